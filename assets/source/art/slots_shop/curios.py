"""What stands on the counter only to be looked at: books under a crystal ball, a candle and a potion."""

import math
from collections.abc import Iterator

from art.slots.metal import brass
from art.slots_shop.booth import COUNTER_Y
from kit import Animation, Art, Canvas, ball, bevel, puff, shrink

_FRAMES = 8
_LEFT, _TOP = 112, COUNTER_Y - 18
_FLAMES = (".y. .y. yzy yfy .z.", "y.. yy. yzy yfy .z.", "... .y. yzy yfy .z.", "..y .yy yzy yfy .z.")


def _books(c: Canvas) -> None:
    for x, y, width, ramp in ((6, 21, 30, "ABC"), (9, 16, 25, "qrs"), (7, 11, 23, "JKL")):
        bevel(c, c.rounded(x, y, width, 5, 1), ramp, "m")
        c.box(x + 4, y + 1, width - 5, 3, "N")
        c.box(x + 4, y + 2, width - 5, 1, "M")


def _crystal_ball(c: Canvas, turn: float) -> None:
    brass(c, c.polygon(46, 26, 49, 20, 60, 20, 63, 26), 1)
    glass = ball(c, 54, 13, 8.5, 8.5, "PQRS", "0")
    for mote in range(3):
        angle = turn + mote * math.tau / 3
        c.fill(
            c.oval(round(54 + 4.5 * math.cos(angle)), round(14 + 3 * math.sin(angle)), 1.2) & shrink(glass),
            "T",
        )
    c.stamp(49, 7, ".ff ff. f..")


def _candle(c: Canvas, frame: int) -> None:
    brass(c, c.rounded(70, 23, 14, 3, 1), 1)
    bevel(c, c.rect(74, 13, 6, 10), "MNf", "m")
    c.stamp(75, 7, _FLAMES[frame % len(_FLAMES)])


def _potion(c: Canvas, frame: int) -> None:
    flask = puff(c, c.ellipse(96, 20, 6.5, 6) | c.rect(94, 9, 4, 7), "GHI", "0")
    c.fill(shrink(flask) & (c.ys > 18), "j")
    c.dot(95 + frame % 2, 24 - frame, "l")
    bevel(c, c.rect(94, 6, 4, 3), "opM", "m")


def _curios(frame: int) -> Canvas:
    c = Canvas(108, 30, pivot=(-_LEFT, -_TOP))
    _books(c)
    _crystal_ball(c, frame * math.tau / 3 / _FRAMES)
    _candle(c, frame)
    _potion(c, frame)
    return c


def sprites() -> Iterator[Art]:
    yield Animation("slots/shop/curios", [_curios(frame) for frame in range(_FRAMES)], 140)
