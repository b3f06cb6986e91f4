"""Bars, the pips of a hundred spins, and a brass rule."""

from collections.abc import Iterator

from kit import Art, Canvas, Sprite, bands, edge, shrink


def _track() -> Canvas:
    c = Canvas(6, 6)
    c.fill(c.rounded(0, 0, 6, 6, 1), "3")
    c.fill(edge(c.solid, 0, -1) | edge(c.solid, -1, 0), "2")
    c.fill(shrink(c.solid), "0")
    return c


def _bar(ramp: str) -> Canvas:
    c = Canvas(1, 3)
    bands(c, c.everywhere, ramp)
    return c


def _rule() -> Canvas:
    c = Canvas(15, 13)
    c.box(2, 6, 11, 1, "w")
    for x in (0, 12):
        c.stamp(x, 5, ".y. yzx .x.")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("slots/odds/track", _track(), (2, 2, 2, 2))
    yield Sprite("slots/odds/bar-gold", _bar("zyx"), (0, 1, 0, 1))
    yield Sprite("slots/odds/bar-blue", _bar("EDC"), (0, 1, 0, 1))
    yield Sprite("slots/odds/rule", _rule(), (4, 0, 4, 0))
    yield Sprite(
        "slots/odds/pip-paid", Canvas.typed("..yyy.. .yzzyx. yzfyyxw yzyyyxw yyyyxxw .xxxxw. ..www..")
    )
    yield Sprite("slots/odds/pip", Canvas.typed("....... ....... ..443.. ..433.. ..333.. ....... ......."))
