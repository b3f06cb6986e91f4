"""The cards of Orchard, Clear and Daily."""

from collections.abc import Iterator

from art.fruit.foliage import clump
from art.fruit_mini.screen import small_fruit
from art.fruit_pieces.medium import medium_fruit
from art.fruit_pieces.signs import star
from kit import Art, Canvas, Sprite, bands, bevel, edge, grow, move, puff, sparkle
from kit.shapes import pairs

_SIZE = (64, 48)
# Columns, from the bottom up.
_LAST_FRUIT = (("pear", "grapes", "orange"), ("pear", "grapes"), ("strawberry",), ("strawberry",))


def _orchard() -> Canvas:
    """A path over a hill, from tree to tree, under three stars."""
    c = Canvas(*_SIZE)
    bands(c, c.everywhere, "CCDDEEEE", soft=0.4)
    for x, y, rx, ry, ramp in ((50, 36, 34, 14, "ij"), (14, 50, 62, 20, "jk")):
        hill = c.fill(c.ellipse(x, y, rx, ry), ramp[0])
        c.fill(edge(hill, 0, -2), ramp[1])
    path = c.curve(2.6, 20, 52, 44, 42, 24, 35, 38, 27) & (c.ys > 24)
    bevel(c, path, "pMN", "green2")
    for x, y, radius in ((55, 27, 7), (10, 26, 10)):
        c.darken(c.oval(x + 2, y + radius + 6, radius - 1, 2))
        bevel(c, c.rect(x - 1, y, 3, radius + 6), "nop", "wood0")
        c.draw(clump(radius, "hij", x).outline(), x, y)
        for u, v in pairs((-0.6, 0, 0.1, -0.5, 0.4, 0.25)):
            c.stamp(x + u * radius, y + v * radius, "ut. tss .sr")
    for x, y, size in ((18, 10, 13), (46, 10, 13), (32, 10, 19)):
        c.draw(star(size), x, y)
    for x, y in ((33, 43), (31, 35)):
        c.stamp(x - 2, y - 2, ".qqqq. qtttsq qsssrq .qqqq.")
    return c


def _clear() -> Canvas:
    """The last few fruit of a board, swept into a corner."""
    c = Canvas(*_SIZE, "night1")
    c.fill(((c.xs - 2) // 12 + (c.ys + 2) // 12) % 2 == 0, "night2")
    c.box(26, 34, 24, 12, "gold3")
    for column, kinds in enumerate(_LAST_FRUIT):
        for row, kind in enumerate(kinds):
            c.draw(small_fruit()[kind], 8 + 12 * column, 40 - 12 * row)
    handle = c.stroke(1.2, 59, 2, 50, 17)
    bevel(c, handle, "opM", "wood0")
    straw = c.polygon(47, 15, 53, 19, 51, 26, 46, 33, 40, 30, 33, 25, 41, 21)
    bevel(c, straw, "xyz", "gold0")
    c.fill(straw & (c.line(46, 21, 38, 27) | c.line(48, 22, 42, 30) | c.line(50, 23, 46, 31)), "gold1")
    c.fill(grow(straw) & c.stroke(1.2, 44, 17.5, 52, 22.5), "red2")
    for x, y, reach in ((28, 11, 4), (56, 33, 3), (39, 7, 2)):
        sparkle(c, x, y, reach)
    bevel(c, c.everywhere & ~c.rect(2, 2, 60, 44), "opM")
    return c


def _daily() -> Canvas:
    """A calendar's leaf, with a fruit for a date, against the sunrise."""
    c = Canvas(*_SIZE)
    bands(c, c.everywhere, "QRSuyz", soft=0.4)
    for ray in range(-4, 5):
        c.lighten(c.polygon(32, 46, 32 + 26 * ray - 6, -4, 32 + 26 * ray + 6, -4))
    puff(c, c.ellipse(32, 52, 44, 12), "ijk", "green1")
    page = c.rounded(15, 6, 34, 38, 2)
    c.darken(move(grow(page), 2, 2))
    bevel(c, page, "Mff", "wood0", 2)
    bevel(c, page & (c.ys < 15), "rst")
    for x in (21, 30, 39):
        c.stamp(x, 2, ".11. 1fd1 1fd1 1fd1 1ec1 1dc1 .11.")
    c.draw(medium_fruit("strawberry"), 32, 27)
    for day in range(6):
        c.box(18 + 5 * day, 38, 3, 3, "green3" if day < 4 else "stone3")
    return c


def sprites() -> Iterator[Art]:
    for name, paint in (("orchard", _orchard), ("clear", _clear), ("daily", _daily)):
        yield Sprite(f"fruit/mode/{name}", paint().centred())
