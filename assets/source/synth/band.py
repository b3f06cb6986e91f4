"""The instruments and drums that a source file may use: those of band.txt, and its own."""

from dataclasses import dataclass, field
from pathlib import Path

from .effect import Effect, parse_effect
from .instrument import Instrument
from .text import Block, configure_from_block, read_blocks

SHARED = Path(__file__).with_name("band.txt")


@dataclass
class Band:
    instruments: dict[str, Instrument] = field(default_factory=dict)
    drums: dict[str, Effect] = field(default_factory=dict)


def read_source(path: Path, kinds: tuple[str, ...]) -> tuple[Band, list[Block]]:
    """A file's band, and its other blocks, which must be of the given kinds."""
    band = Band()
    others = []
    for block in read_blocks(SHARED) + read_blocks(path):
        block.head.find("heading", block.kind, dict.fromkeys(("instrument", "drum", *kinds)))
        if block.kind == "instrument":
            band.instruments[block.new_name(band.instruments)] = configure_from_block(Instrument(), block, 2)
        elif block.kind == "drum":
            band.drums[block.new_name(band.drums)] = parse_effect(block, band.instruments)
        else:
            others.append(block)
    return band, others


def read_effects(path: Path) -> dict[str, Effect]:
    band, blocks = read_source(path, ("effect",))
    effects: dict[str, Effect] = {}
    for block in blocks:
        effects[block.new_name(effects)] = parse_effect(block, band.instruments)
    return effects
