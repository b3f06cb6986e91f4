"""Tengen, a fox spirit, named after the board's middle point."""

from collections.abc import Iterator

from art.gomoku.players import SIZE, SORRY, backdrop
from art.gomoku_portraits.sitter import PONDERING, both, centre, pair, portraits, shoulders
from kit import Art, Canvas, move, read_frames

FLAMES = ((1, 10), (1, 31))


def body(mood: int) -> Canvas:
    c = backdrop("1", "A")
    c.fill(c.oval(24, 22, 21) & ~c.oval(24, 22, 20), "x" if mood != PONDERING else "D")
    for x, y in FLAMES:
        pair(c, read_frames(__file__)["foxfire"][mood % 2], x, y)
    c.draw(shoulders("GHII", 15, 33))
    c.fill(c.oval(25, 36, 9, 7), "F")
    c.fill(both(c.line(13, 39, 23, 47, width=3)), "r")
    c.fill(both(c.line(13, 38, 23, 46)), "s")
    centre(c, read_frames(__file__)["jewel"][0], 43)
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    if mood == SORRY:
        ear, lining = c.facet(4, 6, 13, 8, 20, 14, 12, 21), c.facet(8, 9, 15, 13, 12, 16)
    else:
        ear, lining = c.facet(10, 1, 16, 5, 21, 13, 11, 20, 9, 9), c.facet(12, 5, 17, 12, 12, 15)
    cheek = c.facet(24, 11, 16, 13, 11, 19, 6, 27, 10, 27, 8, 31, 15, 33, 19, 36, 22, 40, 24, 40)
    fur = c.fill(both(ear | cheek), "H")
    c.fill(fur & move(fur, -2, -2), "I")
    c.fill(fur & move(fur, -2, -3) & (c.xs < 27), "f")
    c.fill(both(lining), "s")
    c.fill(both(lining) & move(both(lining), 0, 3), "r")
    c.fill(c.line(21, 26, 21, 30), "I")
    c.fill(c.line(27, 26, 27, 30), "H")
    centre(c, parts["crest"][mood == PONDERING], 13)
    pair(c, parts["eye"][mood], 12, 19)
    c.fill(both(c.line(11, 27, 15, 28) | c.line(14, 30, 17, 30)), "s")
    centre(c, parts["muzzle"][mood], 31)
    return c.outlined("1")


def sprites() -> Iterator[Art]:
    yield from portraits("tengen", body, head)
