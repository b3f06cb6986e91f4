"""The paytable: a brass easel with a ribbon, the lights of a prize won, and the record's plate."""

from collections.abc import Iterator

from art.slots.metal import brass, jewel
from kit import Art, Canvas, Sprite, bevel, edge, grow, move, shrink

_WIDTH, _HEIGHT = 158, 314


def _ribbon(c: Canvas, centre: int) -> None:
    for side in (-1, 1):
        inner, outer, notch = centre + side * 50, centre + side * 68, centre + side * 62
        bevel(c, c.polygon(inner, 8, outer, 8, notch, 17, outer, 26, inner, 26), "qrs", "0")
    band = c.rounded(centre - 56, 1, 112, 24, 2)
    c.darken(move(band, 1, 3))
    bevel(c, band, "rst", "q", 2)


def _board() -> Canvas:
    c = Canvas(_WIDTH, _HEIGHT)
    left, top, width, height = 4, 17, 146, 291
    frame = brass(c, c.rounded(left, top, width, height, 8))
    felt = shrink(frame, 5)
    c.fill(grow(felt), "m")
    c.fill(felt, "1")
    c.darken(edge(felt, 0, -2) | edge(felt, -2, 0))
    for y in (top + 3, top + height - 4):
        for x in (left + 2, left + width - 2):
            jewel(c, x, y, 2)
    _ribbon(c, left + width // 2)
    c.underlay(move(c.solid, 4, 4))
    return c


def _rule() -> Canvas:
    c = Canvas(126, 1, pivot=(63, 0))
    c.fill(c.xs % 3 < 2, "3")
    return c


def _lit_plaque() -> Canvas:
    c = Canvas(16, 16)
    plate = c.fill(c.rounded(0, 0, 16, 16, 4), "S")
    c.fill(shrink(plate), "P")
    return c


def _lit_prize() -> Canvas:
    c = Canvas(8, 8)
    c.fill(c.rounded(0, 0, 8, 8, 2), "z")
    return c


def _record_plate() -> Canvas:
    """It hangs by two chains from the top of the screen, where its pivot is."""
    c = Canvas(84, 68, pivot=(40, 0))
    for x in (14, 63):
        for y in range(-2, 28, 4):
            c.stamp(x, y, ".y. y0w y0w .w.")
    frame = brass(c, c.rounded(1, 26, 78, 38, 6))
    c.fill(shrink(frame, 2), "m")
    bevel(c, shrink(frame, 3), "110")
    c.underlay(move(c.solid, 3, 3))
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("slots/paytable", _board())
    yield Sprite("slots/paytable-rule", _rule())
    yield Sprite("slots/plaque-lit", _lit_plaque(), (5, 5, 5, 5))
    yield Sprite("slots/prize-lit", _lit_prize(), (3, 3, 3, 3))
    yield Sprite("slots/record-plate", _record_plate())
