"""Okada, the head of the club, who thinks behind a fan."""

from collections.abc import Iterator

import numpy as np

from art.gomoku.players import SIZE, backdrop
from art.gomoku_portraits.sitter import PONDERING, both, centre, pair, portraits, shoulders
from kit import Art, Canvas, ball, move, puff, read_frames


def body(mood: int) -> Canvas:
    c = backdrop("w", "x")
    c.draw(shoulders("PPQR", 21, 35))
    c.fill(c.line(17, 37, 25, 47, width=3), "f")
    c.fill(c.line(31, 37, 23, 47, width=3), "e")
    c.fill(c.line(14, 38, 21, 47), "y")
    c.stamp(8, 42, ".T. TzT .T.")
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    c.fill(c.line(12, 8, 36, 3), "y")
    ball(c, 37, 3, 2.4, 2.4, "hjl")
    ball(c, 24, 6, 7.4, 5.4, "FGHI")
    c.fill(c.oval(24, 10, 7.4, 3.4), "r")
    c.fill(c.oval(24, 10, 6.4, 2.4), "y")
    puff(c, c.oval(24, 19, 14, 10) | both(c.oval(13, 22, 6, 7)), "FGHI")
    c.fill(both(c.curve(0, 22, 11, 15, 14, 11, 22) | c.curve(0, 12, 17, 9, 21, 9, 25)), "G")
    face = c.oval(24, 27, 11.4, 11) & c.polygon(24.5, 14, 33, 18, 38, 28, 38, 40, 11, 40, 11, 28, 16, 18)
    c.fill(face, "u")
    c.fill(face & move(face, -2, -1) & move(face, 0, 1), "N")
    c.box(22, 19, 5, 1, "u")
    pair(c, parts["eye"][mood], 14, 21)
    c.stamp(23, 27, "..u ..u utt")
    c.fill(both(c.line(20, 30, 18, 33)), "u")
    c.fill(both(c.rect(15, 29, 3, 2)), "T")
    centre(c, parts["mouth"][mood], 32)
    return c.outlined("1")


def fan(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    x, y, radius = (27, 48, 17) if mood == PONDERING else (37, 51, 14)
    angle = np.degrees(np.arctan2(c.xs - x, y - c.ys))
    spread = c.oval(x, y, radius) & (abs(angle) < 58)
    c.fill(spread, "f")
    c.fill(spread & (angle // 14.5 % 2 == 0), "e")
    c.fill(spread & ~c.oval(x, y, radius - 2), "y")
    c.fill(c.oval(x, y - radius + 7, 3.5), "s")
    c.fill(spread & c.oval(x, y, 5), "o")
    return c.outlined("1")


def sprites() -> Iterator[Art]:
    yield from portraits("okada", body, head, fan)
