"""The tiers' lobby: a banner for each, let down over the stage."""

from collections.abc import Iterator

from art.slots.metal import brass, jewel
from art.slots.room import room
from kit import Animation, Art, Canvas, Sprite, bevel, edge, grid_sprites, grow, move, puff, shrink

_WIDTH, _HEIGHT = 102, 224
_ROPE = 90
_MARGIN = 6


def _banner(cloth: str, trim: str, chase: int | None = None) -> Canvas:
    """`chase` sets a ring of lights running round it."""
    c = Canvas(_WIDTH + 2 * _MARGIN, _HEIGHT + _ROPE + _MARGIN, pivot=(_MARGIN, _ROPE))
    left, right, middle = _MARGIN + 1, _MARGIN + _WIDTH - 1, _MARGIN + _WIDTH // 2
    top, bottom = _ROPE + 3, _ROPE + _HEIGHT - 4
    for x in (left + 10, right - 12):
        c.box(x, 0, 2, top, "v")
        c.fill(c.rect(x, 0, 2, top) & ((c.xs + c.ys) % 3 > 0), "x")
    shape = c.polygon(left, top, right, top, right, bottom - 18, middle, bottom, left, bottom - 18)
    c.fill(move(shape, 0, 4) & (c.xs % 2 == 0), trim[1])
    bevel(c, shape, cloth, "0", 2)
    border = shrink(shape, 3) & ~shrink(shape, 4) & (c.ys > top + 4)
    c.fill(border, trim[0])
    if chase is not None:
        c.fill(border, "y")
        c.fill(grow(border & ((c.ys - 3 * chase) % 12 == 0) & (c.ys < bottom - 20)), "f")
    c.darken(shape & (c.ys < top + 6))
    for y in (top + 80, top + 149):
        c.fill(c.rect(left + 14, y, _WIDTH - 30, 1) | (abs(c.xs - middle) + abs(c.ys - y) < 3), trim[0])
    brass(c, c.rect(left - 1, top - 2, _WIDTH, 4), 1)
    for x in (left, right):
        jewel(c, x, top, 2)
    c.underlay(move(shape, 4, 5))
    return c


def _padlock() -> Canvas:
    c = Canvas(18, 22)
    shackle = c.rounded(4, 1, 10, 16, 5)
    bevel(c, shackle & ~shrink(shackle, 2), "cef", "0")
    body = puff(c, c.rounded(1, 9, 16, 12, 2), "wxyz", "0")
    c.fill(edge(body, 0, -1), "z")
    c.stamp(7, 12, ".mm. mmmm .mm. .mm. .mm.")
    return c.centred()


def sprites() -> Iterator[Art]:
    yield Sprite("slots/lobby/stage", room(320, 170, 290))
    yield Sprite("slots/lobby/banner", _banner("1AB", "wx"))
    yield Sprite("slots/lobby/banner-locked", _banner("012", "33"))
    yield Animation("slots/lobby/banner-chosen", [_banner("qrs", "xy", chase) for chase in range(4)], 130)
    yield Sprite("slots/lobby/padlock", _padlock())
    yield from grid_sprites("slots/lobby", __file__)
