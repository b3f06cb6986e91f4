"""Each effect NAME in a GROUP.txt here is shipped as sounds/GROUP/NAME.ogg."""

from collections.abc import Iterator
from pathlib import Path

from synth.band import read_effects
from synth.effect import render_effect
from synth.ogg import encode

QUALITY = 6  # sharp attacks smear at less, and the files are tiny anyway


def outputs() -> Iterator[tuple[str, bytes]]:
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for name, effect in read_effects(path).items():
            yield f"sounds/{path.stem}/{name}.ogg", encode(render_effect(effect), QUALITY)
