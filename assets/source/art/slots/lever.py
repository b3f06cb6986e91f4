"""The lever, from upright to pulled right down. Its pivot is the axle."""

import math
from collections.abc import Iterator

from art.slots.metal import CHROME, GILT, brass, gloss
from kit import Animation, Art, Canvas, Sprite, bands, grow, puff

_AXLE = (32, 126)
_LENGTH = 104
_PULL_DEGREES = (0, 24, 44, 62, 82, 104, 122)


def _hub(c: Canvas) -> None:
    x, y = _AXLE
    for left, width, height, ramp in ((x + 6, 8, 18, GILT), (x - 13, 22, 32, CHROME), (x - 27, 16, 54, GILT)):
        part = c.rounded(left, y - height // 2, width, height, 4)
        c.fill(grow(part), "0")
        bands(c, part, ramp)
    for offset in (-19, -1, 17):
        c.stamp(x - 19, y + offset, "fy. yyv .vv")


def _arm(c: Canvas, degrees: float) -> None:
    """It swings toward the eye, so it shortens while its knob grows."""
    angle = math.radians(degrees)
    x, y = _AXLE
    rise = _LENGTH * math.cos(angle)
    root_y = y - 14 * math.cos(angle)
    knob_x, knob_y = x + 12 + round(4 * math.sin(angle)), round(y - rise)
    rod = c.stroke(3.4, x - 1, root_y, knob_x, knob_y)
    c.fill(grow(rod), "0")
    middle = x - 1 + (c.ys - root_y) * (knob_x - x + 1) / (knob_y - root_y)
    bands(c, rod, "dfecb", (c.xs - middle + 4) / 7)
    brass(c, c.rounded(x - 7, round(root_y) - 5, 13, 6, 2), 1)
    radius = 14 + round(4 * math.sin(angle))
    puff(c, c.ellipse(knob_x, knob_y, radius), "qrst", "0", share=(0.1, 0.36, 0.85))
    gloss(c, knob_x - radius * 3 // 5, knob_y - radius * 2 // 3, "u")


def _lever(degrees: float) -> Canvas:
    c = Canvas(70, 204, pivot=_AXLE)
    _hub(c)
    _arm(c, degrees)
    return c


def sprites() -> Iterator[Art]:
    swing = [_lever(degrees) for degrees in _PULL_DEGREES]
    yield Sprite("slots/lever", swing[0])
    down = [swing[2], swing[4], swing[6]]
    up = [swing[5], swing[4], swing[3], swing[2], swing[1], swing[0]]
    yield Animation("slots/lever-pull", down + up, [17, 33, 100, 50, 33, 33, 33, 50, 50])
