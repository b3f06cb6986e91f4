"""A whole board, taller than the cabinet's screen, which pans over it."""

from collections.abc import Iterator

from art.gomoku.board import LINES, ruled
from kit import Art, Canvas, Sprite, grid_sprites

PITCH, MARGIN = 7, 7


def small_board() -> Canvas:
    side = (LINES - 1) * PITCH + 2 * MARGIN
    c = Canvas(side, side, "M")
    c.draw(ruled(LINES, LINES, PITCH, PITCH, "p"), MARGIN, MARGIN)
    c.darken(~c.rect(3, 3, side - 5, side - 5))
    c.darken(~c.rect(1, 1, side - 2, side - 2))
    for column, row in ((3, 3), (11, 3), (7, 7), (3, 11), (11, 11)):
        c.fill(c.oval(MARGIN + column * PITCH, MARGIN + row * PITCH, 1.2), "o")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("gomoku/mini/board", small_board())
    yield from grid_sprites("gomoku/mini", __file__)
