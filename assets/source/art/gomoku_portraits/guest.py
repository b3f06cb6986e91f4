"""A visitor without a profile, hidden by a straw hat and a scarf."""

from collections.abc import Iterator

from art.gomoku.players import SIZE, backdrop
from art.gomoku_portraits.sitter import pair, portraits, shoulders
from kit import Art, Canvas, ball, move, puff, read_frames, shade


def body(mood: int) -> Canvas:
    c = backdrop("3", "4")
    c.draw(shoulders("JKLO"))
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    ball(c, 24, 26, 11.4, 11, "011", "0")
    pair(c, read_frames(__file__, "creatures.grid")["lamp-eye"][mood], 17, 25)
    scarf = c.facet(12, 31, 24, 33, 36, 31, 36, 37, 24, 41, 12, 37) | c.facet(30, 38, 35, 37, 37, 47, 32, 47)
    puff(c, scarf, "rst", "0")
    c.fill(c.line(14, 35, 24, 37, 33, 35), "r")
    hat = c.facet(24, 5, 45, 20, 38, 22, 10, 22, 3, 20)
    puff(c, hat, "op", "0")
    shade(c, hat & move(hat, 0, -1), "MNMMpMppo", (c.xs - 24) / (c.ys - 3.5) * 3.2 + 4.5)
    return c


def sprites() -> Iterator[Art]:
    yield from portraits("guest", body, head)
