"""Rex, a tiger in a fighter's jacket."""

from collections.abc import Iterator

from art.gomoku.players import SIZE, SORRY, backdrop
from art.gomoku_portraits.sitter import both, centre, pair, portraits, shoulders
from kit import Art, Canvas, ball, puff, read_frames, swap


def body(mood: int) -> Canvas:
    c = backdrop("g", "h")
    c.draw(shoulders("01ab", 26, 34))
    c.fill(c.facet(14, 36, 34, 36, 27, 47, 21, 47), "e")
    c.fill(c.line(12, 37, 21, 48, width=3), "s")
    c.fill(c.line(36, 37, 27, 48, width=3), "r")
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    droop = 4 if mood == SORRY else 0
    for x in (11 - droop // 2, 37 + droop // 2):
        ball(c, x, 8 + droop, 5, 5, "vwx")
        ball(c, x, 9 + droop, 2.6, 3, "meN")
    ruff = both(c.facet(10, 17, 4, 25, 7, 25, 3, 31, 8, 31, 7, 36, 13, 35, 15, 39, 24, 38, 24, 17))
    puff(c, ruff, "deff")
    coat = puff(c, c.oval(24, 20, 15.4, 14), "wxxy", share=(0.16, 0.5, 0.88))
    c.fill(both(c.oval(17, 18, 4.4, 4)) & coat, swap("wxy", "MNN"))
    ball(c, 24, 36, 6.4, 4.4, "def")
    c.fill(both(c.oval(20, 31, 5.4, 4)), "f")
    c.fill(c.rect(22, 19, 5, 8), "y")
    c.fill(c.rect(26, 20, 1, 7), "x")
    centre(c, parts["brow"][0], 7)
    pair(c, parts["stripes"][0], 6, 18)
    pair(c, parts["eye"][mood], 13, 16)
    centre(c, parts["mouth"][mood], 30)
    centre(c, parts["nose"][0], 26)
    c.fill(c.line(34, 12, 33, 15) | c.line(31, 23, 30, 25), "r")
    return c.outlined("0")


def sprites() -> Iterator[Art]:
    yield from portraits("rex", body, head)
