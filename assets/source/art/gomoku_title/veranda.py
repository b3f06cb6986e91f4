"""The title's backdrop: the view from the tea room's veranda, with a still lake behind the menu."""

from collections.abc import Iterator

import numpy as np

from art.gomoku import board, night, tea
from art.gomoku.room import HEIGHT, WIDTH, timber
from art.gomoku.stones import small_stone
from kit import DARK, Animation, Art, Canvas, Sprite, bands, chance, noise

SHORE, DECK = 176, 284
MOON_X = 132


def landscape() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    night.sky(c, SHORE, 150)
    night.moon(c, MOON_X, 92, 27)
    for x, y, length in ((96, 112, 62), (168, 104, 40), (440, 126, 56), (300, 140, 70)):
        c.fill(c.oval(x, y, length, 3) | c.oval(x - 12, y - 3, length / 2, 3), "4")
        c.fill(c.oval(x - 14, y - 5, length / 3, 1), "5")
    night.mountain(c, 508, 88, 92)
    c.fill(c.ys > SHORE - 16 + noise(WIDTH, HEIGHT, 60, 900, 2) * 30, "2")
    night.pagoda(c, 74, 112, 4, 13)
    trees = noise(WIDTH, HEIGHT, 4, 900, 5) * 6 + noise(WIDTH, HEIGHT, 50, 900, 9) * 12
    c.fill(c.ys > SHORE - 7 + trees, "1")
    return c


def lake(c: Canvas) -> None:
    water = c.ys >= SHORE
    ripple = np.round(np.sin(c.ys * 1.3) * 2).astype(int)
    mirrored = c.pixels[(2 * SHORE - c.ys - 1).clip(SHORE - 50, HEIGHT - 1), (c.xs + ripple) % WIDTH]
    bands(c, water, "2AA1", (c.ys - SHORE) / (DECK - SHORE), soft=0.2)
    near_shore = water & (c.ys < SHORE + 14 + noise(WIDTH, HEIGHT, 40, 2, 3) * 40)
    c.pixels[near_shore] = DARK[mirrored[near_shore]]
    for y in range(SHORE + 8, DECK, 3):
        length = round(6 + chance(y) * (16 + (y - SHORE) / 4))
        c.box(
            round(MOON_X - length / 2 + chance(y, "x") * 16 - 8),
            y,
            length,
            1,
            "N5"[y % 2] if y < 240 else "4",
        )
    for wave in range(60):
        left, top = chance(wave, "x") * WIDTH, SHORE + 20 + chance(wave, "y") * 96
        c.box(round(left), round(top), 6 + wave % 12, 1, "2")


def deck(c: Canvas) -> None:
    planks = c.fill(c.ys >= DECK, "n")
    c.fill(planks & (noise(WIDTH, HEIGHT, 50, 1.5, 4) > 0.25), "m")
    c.fill(planks & ((c.ys - DECK) % 14 == 1), "o")
    c.fill(planks & ((c.ys - DECK) % 14 == 0), "m")
    for left in (0, WIDTH - 14):
        timber(c, left, 0, 14, DECK + 8)
    timber(c, 0, 0, WIDTH, 10)


def game_in_progress() -> Canvas:
    c = board.slab(92, 42, 9).padded(4)
    c.draw(board.ruled(9, 6, 10, 7, "o"), 11, 8)
    for index, (column, row) in enumerate(((4, 2), (5, 1), (3, 3), (5, 3), (5, 2), (3, 2), (6, 2), (2, 4))):
        c.draw(small_stone("white" if index % 2 else "black"), 11 + column * 10, 8 + row * 7, shadow=(1, 1))
    return c


def backdrop() -> Canvas:
    c = landscape()
    lake(c)
    night.bough(c, 2.5, (640, 62, 596, 44, 562, 42, 530, 26, 496, 28, 474, 20), 16, 18)
    night.bough(c, 1.2, (600, 46, 588, 66, 566, 76), 10, 12)
    night.bough(c, 2, (0, 44, 40, 30, 78, 32, 112, 18, 146, 20), 14, 16)
    deck(c)
    c.draw(game_in_progress(), 18, 272, shadow=(3, 4))
    c.draw(tea.bowl("black"), 136, 298)
    c.draw(tea.bowl("white"), 512, 298)
    c.draw(tea.teapot(), 582, 303)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("gomoku/title", backdrop())
    yield Animation("gomoku/glint", [Canvas(length, 1, "N").centred() for length in (3, 9, 15, 9)], 240)
