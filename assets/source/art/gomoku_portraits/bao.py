"""Bao, the cook."""

from collections.abc import Iterator

from art.gomoku.players import SIZE, SORRY, backdrop
from art.gomoku_portraits.sitter import both, centre, pair, portraits, shoulders
from kit import Art, Canvas, ball, puff, read_frames


def body(mood: int) -> Canvas:
    c = backdrop("q", "r")
    c.draw(shoulders("cdef", 24, 36))
    puff(c, c.ellipse(24.5, 36, 13, 8), "BCD", "A")
    puff(c, both(c.facet(24, 44, 18, 47, 22, 47)), "BCD", "A")
    c.fill(both(c.rect(12, 45, 2, 2)), "x")
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    for x in (9, 39):
        ball(c, x, 25, 2.6, 3.6, "tuN")
    puff(c, c.oval(24, 23, 13, 11) | c.oval(24, 30, 15, 10), "tuuN", share=(0.13, 0.4, 0.62))
    c.fill(both(c.facet(11, 16, 13, 16, 12, 23, 11, 22)), "1")
    sag = 3 if mood == SORRY else 0
    for x, y, radius in ((34 + sag, 8 + sag, 6.4), (14, 8, 6.4), (24 + sag, 6 + sag, 7.4)):
        ball(c, x, y, radius, 5, "deff", "d" if x == 24 + sag else None)
    c.box(12, 10, 25, 6, "f")
    c.box(32, 10, 5, 6, "e")
    c.fill(c.rect(13, 10, 23, 3) & (c.xs % 4 == 0), "d")
    c.box(12, 15, 25, 1, "d")
    c.box(14, 16, 21, 1, "t")
    pair(c, parts["brow"][mood], 14, 18)
    pair(c, parts["eye"][mood], 15, 22)
    c.fill(both(c.oval(13, 29, 2.6, 1.6)), "t")
    centre(c, parts["mouth"][mood], 32)
    pair(c, parts["moustache"][mood == SORRY], 14, 28)
    c.stamp(22, 26, ".NNu. NfNut tuutt .sss.")
    return c.outlined("1")


def sprites() -> Iterator[Art]:
    yield from portraits("bao", body, head)
