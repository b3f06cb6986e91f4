"""The machine's case, painted where it stands on the screen, with a hole for the reels."""

from collections.abc import Iterator

from art.slots.marquee import chase, marquee_bulbs, paint_marquee
from art.slots.metal import brass
from kit import Animation, Art, Canvas, Sprite, bands, edge, grow, move

CENTRE = 352
_WINDOW = (223, 92, 258, 164)
_PILLARS = (186, 496)


def _body(c: Canvas) -> None:
    body = c.rounded(186, 66, 332, 240, 10)
    c.fill(grow(body), "0")
    c.fill(body, "r")
    c.fill(body & (((c.xs + c.ys) % 8 == 0) | ((c.xs - c.ys) % 8 == 0)), "q")


def _pillar(c: Canvas, x: int) -> None:
    shaft = c.rect(x, 80, 22, 184)
    c.darken(move(shaft, 3, 0))
    c.fill(grow(shaft), "m")
    bands(c, shaft, "xzyxqrsrrrrrrrqqqqyxwv", (c.xs - x + 0.5) / 22)
    for y, height, overhang in ((76, 6, 5), (83, 4, 2), (256, 4, 2), (261, 6, 5)):
        brass(c, c.rounded(x - overhang, y, 22 + 2 * overhang, height, 2), 1)


def _window(c: Canvas) -> None:
    x, y, width, height = _WINDOW
    brass(c, c.rounded(x - 9, y - 7, width + 18, height + 14, 6))
    for bead in range(x, x + width, 5):
        for row in (y - 6, y + height + 2):
            c.stamp(bead, row, ".yy. yfyv .vv.")
    for bead in range(y, y + height, 5):
        for column in (x - 7, x + width + 3):
            c.stamp(column, bead, ".yy. yfyv yyyv .vv.")
    c.box(x - 2, y - 2, width + 4, height + 4, "0")
    c.box(x, y, width, height, ".")


def _deck(c: Canvas) -> None:
    fascia = c.rect(184, 267, 336, 33)
    c.fill(grow(fascia), "0")
    bands(c, fascia, "tssssrrr", soft=0.4)
    deck = c.polygon(184, 300, 520, 300, 534, 332, 170, 332)
    c.fill(grow(deck), "0")
    bands(c, deck, "qrrss", soft=0.4)
    c.fill(edge(deck, -3, 0), "y")
    c.fill(edge(deck, 3, 0), "w")
    c.box(184, 300, 336, 1, "y")
    rail = c.rounded(168, 331, 368, 6, 3)
    c.fill(grow(rail), "0")
    bands(c, rail, "zfyxwv")


def sprites() -> Iterator[Art]:
    c = Canvas(548, 342)
    _body(c)
    for x in _PILLARS:
        _pillar(c, x)
    paint_marquee(c, CENTRE)
    _deck(c)
    c.underlay(move(c.solid, 6, 4))
    _window(c)
    yield Sprite("slots/machine", c)

    pillars = [[(x + 11, y) for y in range(248, 97, -15)] for x in _PILLARS]
    yield Animation("slots/bulbs", chase(c, [marquee_bulbs(c, CENTRE), *pillars]), 170)
