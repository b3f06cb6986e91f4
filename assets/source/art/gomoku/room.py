"""The tea room: two walls with a bay between them, where the board stands on tatami."""

from collections.abc import Iterator

import numpy as np

from art.gomoku import night
from kit import Art, Canvas, Field, Mask, Sprite, ball, noise, shade

WIDTH, HEIGHT = 640, 360
WALL_WIDTH, WALL_HEIGHT, BAY_HEIGHT = 134, 118, 14
LANTERNS = ((116, 46), (524, 46))
BOARD = (146, 22, 348, 327)
MAT = 92  # a mat's short side


def lamp_distance(c: Canvas) -> Field:
    return np.asarray(np.minimum(*(np.hypot(c.xs - x, c.ys - y) for x, y in LANTERNS)) + c.checker * 4)


def timber(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    c.darken(c.rect(x, y, width + 1, height + 2))
    c.box(x, y, width, height, "m")
    c.box(x, y, width - 1, height - 1, "n")
    cell = (30, 1.5) if width > height else (1.5, 30)
    c.fill(c.rect(x, y, width - 1, height - 1) & (noise(c.width, c.height, *cell, 1) > 0.22), "m")
    c.box(x, y, *((width - 1, 1) if width > height else (1, height - 1)), "o")


def tatami(c: Canvas) -> None:
    """Mats of woven rush, their long sides bound in patterned cloth."""
    row, down = np.divmod(c.ys + 58, MAT)
    across = (c.xs + row * MAT + 130) % (2 * MAT)
    rush = noise(c.width, c.height, 34, 1.5, 8)
    c.fill(c.everywhere, "o")
    c.fill((down % 3 == 1) & (rush > -0.3), "p")
    c.fill((down % 3 == 0) & (rush < -0.25), "n")
    c.fill(across % 23 == 0, "o")
    c.fill(across == 0, "m")
    c.fill(across == 1, "p")
    c.fill(down < 9, "g")
    c.fill((down < 9) & (abs(c.xs % 8 - 4) + abs(down - 4) == 3), "h")
    c.fill(down == 4, "0")
    c.darken(down == 9)


def window(c: Canvas) -> None:
    view = Canvas(100, 110)
    night.sky(view, 88, 24)
    night.moon(view, 36, 44, 11.5)
    night.mountain(view, 57, 60, 28)
    view.fill(view.ys > 83 + noise(100, 110, 14, 200, 4) * 12, "1")
    view.fill(view.ys > 90, "A")
    for y in range(92, 101, 2):
        view.box(34 + y % 3 * 2, y, 10 - y % 5, 1, "5")
    night.pagoda(view, 24, 65, 3, 6)
    night.bough(view, 1, (92, 54, 78, 45, 66, 35, 55, 30), 5, 7)
    c.darken(c.oval(50, 61, 44))
    ball(c, 49, 59, 42.4, 42.4, "mnnop", "0")
    c.fill(c.oval(49, 59, 38.4), "0")
    c.draw(view, 0, -2, clip=c.oval(49, 59, 37.4))


def bamboo(c: Canvas) -> Mask:
    canes = c.nowhere
    for index, x in enumerate((586, 610, 628)):
        canes |= c.line(x, 104, x + 4 - index * 3, 10, width=3) & ((c.ys + index * 9) % 27 != 25)
        for y in range(26 + index * 9, 96, 27):
            for dx, dy in ((-19, 3), (-13, 12), (14, 7)):
                canes |= c.facet(
                    x, y, x + dx * 0.5, y + dy * 0.5 - 3, x + dx, y + dy, x + dx * 0.4, y + dy * 0.5 + 1
                )
    return canes


def walls(c: Canvas) -> None:
    right = WIDTH - WALL_WIDTH
    wall = (c.ys < BAY_HEIGHT) | ((c.ys < WALL_HEIGHT) & ((c.xs < WALL_WIDTH) | (c.xs >= right)))
    c.darken(np.roll(wall, 5, axis=0))
    shade(c, wall, "Mponn", (lamp_distance(c) - 6) / 21)
    c.darken(wall & (noise(WIDTH, HEIGHT, 2, 2, 3) > 0.47))
    screen = shade(c, c.rect(right, 10, WALL_WIDTH, 94), "NMMppoo", lamp_distance(c) / 19)
    c.darken(screen & bamboo(c))
    c.fill(screen & ((c.xs % 20 == 0) | (c.ys % 15 == 13)), "n")
    timber(c, 568, 10, 5, 94)
    window(c)
    for left in (0, right):
        c.box(left, 104, WALL_WIDTH, 14, "n")
        c.fill(c.rect(left, 104, WALL_WIDTH, 14) & (c.xs % 11 == 0), "m")
        timber(c, left, 103, WALL_WIDTH, 4)
        timber(c, left, WALL_HEIGHT - 4, WALL_WIDTH, 5)
    timber(c, WALL_WIDTH, BAY_HEIGHT - 4, right - WALL_WIDTH, 4)
    for left in (WALL_WIDTH - 4, right - 4):
        timber(c, left, 0, 9, WALL_HEIGHT + 3)
    timber(c, 0, 0, WIDTH, 9)


def board_stand(c: Canvas) -> None:
    """The board's shadow and carved feet."""
    x, y, width, height = BOARD
    c.fill(c.rect(WALL_WIDTH + 5, BAY_HEIGHT, WIDTH - 2 * WALL_WIDTH - 9, WALL_HEIGHT - 10), "n")
    c.darken(c.rounded(x - 3, y - 3, width + 12, height + 21, 8))
    c.darken(c.rounded(x - 1, y + 10, width + 6, height + 8, 5), 2)
    for foot in (x + 26, x + width - 26):
        ball(c, foot, y + height + 5, 7, 3.4, "mno", "0")
        ball(c, foot, y + height, 13, 5.4, "mnop", "0")


def room() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    tatami(c)
    walls(c)
    board_stand(c)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("gomoku/room", room())
