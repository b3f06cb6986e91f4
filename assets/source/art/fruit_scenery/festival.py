"""What makes the orchard a fair: bunting and a strawberry balloon."""

import math
from collections.abc import Iterator

import numpy as np

from kit import Animation, Art, Canvas, Sprite, bevel, puff

_FLAGS = ("rst", "xyz", "Nff", "ikl", "QRS")
_SPAN = 380
_FRAMES = 6


def _bunting(frame: int) -> Canvas:
    """Two swags that meet above the middle of the screen, which is the pivot."""
    c = Canvas(_SPAN, 44, pivot=(_SPAN // 2, 0))
    aside = abs(np.arange(_SPAN) - _SPAN / 2) / (_SPAN / 2)
    sag = (16 * aside + 14 * np.sin(aside * math.pi) - 2).round()
    for number, x in enumerate(range(13, _SPAN - 16, 18)):
        sway = 2 * math.sin((frame / _FRAMES - number / 5) * math.tau)
        flag = c.polygon(x, sag[x], x + 13, sag[x + 13], x + 6.5 + sway, sag[x + 6] + 15)
        bevel(c, flag, _FLAGS[number % len(_FLAGS)], "blue0")
    c.fill(c.ys == sag, "wood5")
    c.fill(c.ys == sag + 1, "wood1")
    return c


def _balloon() -> Canvas:
    c = Canvas(28, 40).centred()
    c.fill(c.line(9, 23, 11, 33) | c.line(18, 23, 16, 33), "wood1")
    puff(c, c.blob(14, 2, 3, 2, 0, 13, 8, 24, 14, 30, 20, 24, 28, 13, 25, 2), "rst", "red1")
    c.dots("gold4", 7, 12, 13, 12, 19, 12, 10, 16, 16, 16, 21, 16, 13, 20, 17, 21, 10, 21)
    bevel(c, c.polygon(5, 4, 10, 1, 18, 1, 23, 4, 23, 8, 18, 6, 14, 10, 10, 6, 5, 8), "ijl")
    bevel(c, c.rect(11, 33, 6, 4), "opM", "wood1")
    return c


def sprites() -> Iterator[Art]:
    yield Animation("fruit/scenery/bunting", [_bunting(frame) for frame in range(_FRAMES)], 150)
    yield Sprite("fruit/scenery/balloon", _balloon())
