"""Momo, the tea house's calico cat."""

from collections.abc import Iterator

from art.gomoku.players import BLINKING, CALM, SIZE, SORRY, backdrop
from art.gomoku_portraits.sitter import both, centre, pair, portraits, shoulders
from kit import Art, Canvas, ball, puff, read_frames, swap


def body(mood: int) -> Canvas:
    c = backdrop("P", "Q")
    puff(c, c.curve(2.4, 38, 48, 45, 42, 45, 35, 42, 32), "wxy", "1")
    c.draw(shoulders("deff", 16, 33))
    c.fill(c.ellipse(24.5, 33, 13, 8), "r")
    c.fill(c.ellipse(24.5, 32, 13, 8), "s")
    if mood in (CALM, BLINKING):
        c.draw(read_frames(__file__)["snore"][0], 19, 1)
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    if mood == SORRY:
        ear, lining = c.facet(2, 17, 9, 14, 16, 13, 10, 24), c.facet(5, 18, 10, 17, 9, 21)
    else:
        ear, lining = c.facet(9, 5, 11, 5, 20, 12, 8, 20), c.facet(11, 8, 16, 12, 10, 16)
    ruff = both(c.facet(9, 23, 5, 28, 8, 28, 6, 31, 13, 34))
    fur = puff(c, c.oval(24, 24, 16.4, 13) | both(ear) | ruff, "deff", share=(0.08, 0.26, 0.8))
    c.fill(fur & c.ellipse(10, 13, 12, 12), swap("def", "wxx"))
    c.fill(fur & c.ellipse(39, 12, 12, 10, 25), swap("def", "aab"))
    c.fill(c.line(17, 14, 18, 17) | c.line(9, 20, 12, 20), "w")
    c.fill(both(lining), "S")
    pair(c, parts["eye"][mood], 12, 21)
    c.fill(both(c.oval(13, 29, 2.4, 1.2)), "T")
    centre(c, parts["muzzle"][mood], 27)
    c = c.outlined("1").part(1, 1, SIZE, SIZE)
    c.fill(both(c.line(1, 24, 5, 25) | c.line(1, 34, 5, 32)), "e")
    return c


def paws(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    ball(c, 24, 42, 3.4, 3.4, "wxyz", "v")
    c.stamp(22, 42, "wwwww ..v.. ..v..")
    for x in (14, 34):
        ball(c, x, 46, 5, 3.6, "deff", "1")
        c.stamp(x - 1, 46, "c.c c.c")
    return c


def sprites() -> Iterator[Art]:
    yield from portraits("momo", body, head, paws)
