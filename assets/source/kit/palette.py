"""The palette, its one-letter legend, and tables that turn one colour into another.

A colour is written as its letter ("s") or its name ("red2"). A ramp is a run of letters ("qrs") or of
names ("red0 red1 red2"), usually dark to light. "." is clear.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Table = NDArray[np.uint8]

NIGHT = "012345"
STONE = "abcdef"
RED = "qrstu"
GOLD = "vwxyz"
GREEN = "ghijkl"
BLUE = "ABCDE"
PINK = "PQRST"
WOOD = "mnopMN"
FROST = "FGHI"
FEN = "JKLO"
ASH = "UVWXY"
RAMPS = (NIGHT, STONE, RED, GOLD, GREEN, BLUE, PINK, WOOD, FROST, FEN, ASH)
OPAQUE = "".join(RAMPS)

# Translucent inks, for shadows and light that fall on other sprites: name, base colour, opacity.
VEILS = {
    "-": ("haze", "0", 56),
    "=": ("shadow", "0", 104),
    "%": ("gloom", "0", 168),
    "+": ("glow", "z", 40),
    "*": ("shine", "f", 104),
    "~": ("chill", "D", 88),
}
LEGEND = OPAQUE + "".join(VEILS)
CLEAR = 255


def _read_palette() -> list[tuple[str, list[int]]]:
    lines = (Path(__file__).parents[1] / "palette.gpl").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if line.strip()[:1].isdigit()]
    return [(row[3], [int(value) for value in row[:3]]) for row in rows]


_INDEX = {letter: position for position, letter in enumerate(LEGEND)} | {".": CLEAR}
RGBA = np.zeros((256, 4), np.uint8)
for _letter, (_name, _rgb) in zip(OPAQUE, _read_palette(), strict=True):
    _INDEX[_name] = _INDEX[_letter]
    RGBA[_INDEX[_letter]] = [*_rgb, 255]
for _letter, (_name, _base, _opacity) in VEILS.items():
    _INDEX[_name] = _INDEX[_letter]
    RGBA[_INDEX[_letter]] = [*RGBA[_INDEX[_base], :3], _opacity]


def index(colour: str) -> int:
    if colour not in _INDEX:
        raise ValueError(f"{colour!r} is not a palette colour")
    return _INDEX[colour]


@cache
def colours(ramp: str) -> tuple[str, ...]:
    """Splits a ramp into its colours."""
    return tuple(colour for word in ramp.split() for colour in ([word] if word in _INDEX else word))


def indices(ramp: str) -> Pixels:
    return np.array([index(colour) for colour in colours(ramp)], np.uint8)


def tone(ramp: str, level: float) -> str:
    """The colour at `level` steps along a ramp, held at its ends."""
    steps = colours(ramp)
    return steps[max(0, min(len(steps) - 1, int(level)))]


def swap(old: str, new: str) -> Table:
    """A table that turns each colour of `old` into its partner in `new` and leaves the rest."""
    if len(colours(old)) != len(colours(new)):
        raise ValueError(f"cannot swap {old!r} for {new!r}: their lengths differ")
    table = np.arange(256, dtype=np.uint8)
    table[indices(old)] = indices(new)
    return table


# One step along each ramp, with a chosen exit at its end.
DARK = swap(OPAQUE, "001234 1abcde 1qrst mvwxy 1ghijk 1ABCD 1PQRS 1mnopM 3FGH 1JKL 1UVWX")
LIGHT = swap(OPAQUE, "12345e bcdeff rstuN wxyzf hijklz BCDEf QRSTf nopMNf GHIf KLOE VWXYN")
DARKEST = swap(OPAQUE, "000000 111111 qqqqq vvvvv gggggg AAAAA PPPPP mmmmmm 2222 1111 11111")

# What a translucent ink does to a colour on its own canvas, so that the result stays in the palette.
VEIL_TABLES = {
    index("-"): DARK,
    index("="): DARK,
    index("%"): DARK[DARK],
    index("+"): LIGHT,
    index("*"): LIGHT,
    index("~"): LIGHT,
}
