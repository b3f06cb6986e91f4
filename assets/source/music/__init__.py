"""Each NAME.txt here is shipped as music/NAME.ogg."""

from collections.abc import Iterator
from pathlib import Path

from synth.arrange import arrange
from synth.mix import render_piece
from synth.ogg import encode
from synth.score import read_score

QUALITY = 0  # about 400 KB a minute


def outputs() -> Iterator[tuple[str, bytes]]:
    # Reading them all first reports a mistake before the slow part.
    pieces = {path.stem: arrange(read_score(path)) for path in sorted(Path(__file__).parent.glob("*.txt"))}
    for name, piece in pieces.items():
        yield f"music/{name}.ogg", encode(render_piece(piece), QUALITY)
