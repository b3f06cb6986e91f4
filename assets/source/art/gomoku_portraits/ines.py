"""Inês, a sea captain."""

from collections.abc import Iterator

from art.gomoku.players import SIZE, backdrop
from art.gomoku_portraits.sitter import both, centre, pair, portraits, shoulders
from kit import Art, Canvas, ball, move, puff, read_frames

PLAIT = ((38, 44), (39, 40), (39, 36), (38, 32), (37, 28))


def body(mood: int) -> Canvas:
    c = backdrop("F", "G")
    c.draw(shoulders("1AAB", 22, 37))
    jersey = c.fill(c.facet(18, 38, 30, 38, 27, 47, 21, 47), "f")
    c.fill(jersey & (c.ys % 3 == 1), "s")
    c.fill(c.oval(24, 36, 4.6, 5), "n")
    c.fill(both(c.facet(17, 36, 21, 47, 16, 44, 17, 42, 13, 40)), "B")
    pair(c, read_frames(__file__)["epaulette"][0], 4, 40)
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    for x, y in PLAIT:
        ball(c, x, y, 3.2, 2.8, "bcde")
    c.stamp(36, 44, "tssr .ed. .dc.")
    hair = puff(c, c.oval(24, 20, 14.4, 10) | c.blob(13, 15, 7, 21, 1, 20, 6, 26, 14, 26), "cdef")
    c.fill(hair & (c.line(12, 18, 7, 23) | c.line(37, 18, 37, 24)), "c")
    ball(c, 12, 26, 2, 3, "nop")
    face = c.fill(c.oval(24, 23, 11.4, 10) | c.oval(24, 28, 10.4, 8.6), "o")
    c.fill(face & move(face, -2, -1) & (c.ys > 19), "p")
    c.fill(c.rect(16, 27, 3, 1) | c.rect(23, 24, 1, 4), "M")
    c.stamp(23, 26, "..o ..o oon")
    pair(c, parts["eye"][mood], 15, 20)
    centre(c, parts["mouth"][mood], 31)
    c.draw(parts["earring"][0], 9, 28)
    puff(c, c.oval(24, 8, 16.4, 5.6) | c.rect(13, 8, 23, 5), "deff")
    c.box(13, 12, 23, 4, "A")
    c.fill(c.oval(24, 15, 13.4, 3.6) & (c.ys > 14), "1")
    c.fill(c.line(15, 16, 21, 17), "4")
    c.fill(c.rect(13, 14, 23, 1), "y")
    c.fill(c.rect(13, 14, 23, 1) & c.checker, "x")
    centre(c, parts["anchor"][0], 5)
    return c.outlined("0")


def sprites() -> Iterator[Art]:
    yield from portraits("ines", body, head)
