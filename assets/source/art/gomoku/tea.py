"""What stands beside the board: bowls of stones, tea and sweets."""

import math
from collections.abc import Iterator

import numpy as np

from art.gomoku.stones import SIDES, small_stone
from kit import Animation, Art, Canvas, Sprite, ball, limb, read_frames, read_grids

HEAP = ((-6, -5), (4, -5), (-14, -2), (13, -2), (0, -2), (8, 0), (-8, 1), (-15, 3), (14, 3), (0, 4), (-8, 6),
        (8, 6), (0, 9))  # fmt: skip
STEAM_FRAMES = 10


def bowl(side: str) -> Canvas:
    """The pivot is the middle of its mouth."""
    x, y = 30, 15
    c = Canvas(68, 52, pivot=(x, y))
    body = ball(c, x, y + 9, 28, 20, "mqrrst")
    belly = np.sqrt(np.clip(1 - ((c.xs - x) / 29) ** 2, 0, 1)) * 13
    c.fill(body & (abs(c.ys - y - 6 - belly) < 0.6), "x")
    c.stamp(x - 25, y + 6, "u.. fu. fu. .fu ..u")
    ball(c, x, y, 24, 12.4, "wxyz")
    mouth = c.fill(c.oval(x, y, 22, 10.8), "m")
    for dx, dy in HEAP:
        c.draw(small_stone(side), x + dx, y + dy, clip=mouth | (c.ys < y))
    c.outline("0")
    c.underlay(c.oval(x + 5, y + 22, 28, 12))
    return c


def lid() -> Canvas:
    c = Canvas(56, 36, pivot=(26, 17))
    ball(c, 26, 18, 25, 13, "vwx")
    ball(c, 26, 15, 24.4, 12.4, "qrrst")
    c.fill(c.oval(26, 14, 16, 7.6) & ~c.oval(26, 14, 15, 6.6), "x")
    c.fill(c.oval(27, 14, 5, 3), "q")
    ball(c, 26, 11, 4, 3.4, "wxyz", "q")
    c.stamp(7, 9, "..uu .fu. fu..")
    c.outline("0")
    c.underlay(c.oval(28, 21, 25, 12), "haze")
    return c


def tray() -> Canvas:
    x, y = 33, 38
    c = Canvas(72, 68, pivot=(x, y))
    ball(c, x, y + 3, 31, 19, "011", "0")
    ball(c, x, y, 31, 19, "vwxy")
    c.fill(c.oval(x, y, 29.6, 17.8), "0")
    c.fill(c.oval(x + 1, y + 1, 28, 16.4), "1")
    c.fill(c.oval(x + 1, y + 1, 28, 16.4) & (abs(c.xs + c.ys - 52) < 3), "2")
    c.underlay(c.oval(x + 3, y + 6, 32, 19))
    return c


def sweets() -> Canvas:
    c = tray()
    c.draw(read_grids(__file__)["cup"], 24, 33)
    ball(c, 38, 43, 17, 8, "ABCD", "0")
    c.fill(c.line(22, 47, 54, 37), "N")
    for index, ramp in enumerate(("ijkl", "deff", "RSTT")):
        ball(c, 31 + index * 7, 43 - index * 2, 4.3, 4, ramp, "m")
    return c


def teapot() -> Canvas:
    c = tray()
    pot = Canvas(c.width, c.height)
    limb(pot, (28, 30, 21, 25, 18, 19), 4, "hij")
    ball(pot, 39, 28, 15, 12, "ghijk")
    ball(pot, 39, 19, 8, 3.6, "ijkl", "g")
    ball(pot, 39, 15, 2.4, 2, "wxyz")
    pot.stamp(29, 24, ".fl f.. l..")
    pot.fill(pot.oval(39, 19, 13, 17) & ~pot.oval(39, 20, 11, 16) & (pot.ys < 21), "M")
    c.draw(pot.outlined("0"))
    c.draw(read_grids(__file__)["cup"], 23, 51)
    return c


def steam(frame: int) -> Canvas:
    c = Canvas(15, 30).footed()
    phase = frame / STEAM_FRAMES
    for rise in range(28):
        wave = rise / 20 - phase
        if wave % 1 < 0.86 - rise / 60:
            x = 7 + round(math.sin(wave * math.tau) * (0.8 + rise / 8))
            c.box(x, 29 - rise, 2 if rise < 18 else 1, 1, "e" if rise < 9 else "shine")
    return c


def sprites() -> Iterator[Art]:
    for side in SIDES:
        yield Sprite(f"gomoku/bowl/{side}", bowl(side))
    yield Sprite("gomoku/bowl/lid", lid())
    yield Sprite("gomoku/sweets", sweets())
    yield Sprite("gomoku/teapot", teapot())
    yield Animation("gomoku/steam", [steam(frame) for frame in range(STEAM_FRAMES)], 130)
    yield Animation("gomoku/petal", read_frames(__file__)["petal"], 150)
