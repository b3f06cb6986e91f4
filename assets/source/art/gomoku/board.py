"""The thick wooden board. The game rules it, for any number of lines."""

from collections.abc import Iterator

import numpy as np

from kit import Art, Canvas, Sprite, edge, grid, move, noise

WIDTH, FACE_HEIGHT, THICKNESS = 348, 314, 13
PITCH_X, PITCH_Y = 22, 20
LINES = 15


def slab(width: int, height: int, thickness: int) -> Canvas:
    """A board without lines; its pivot is the top left of the playing face."""
    c = Canvas(width, height + thickness)
    body = c.fill(c.rounded(0, 0, width, height + thickness, 3), "o")
    end_grain = np.hypot((c.xs - width * 0.42) / 4, c.ys - height - 60) % 3.6 < 1
    c.fill(body & end_grain, "n")
    c.fill(body & (c.ys < height + 3), "p")
    c.darken(edge(body, 0, 2))
    face = c.fill(c.rounded(0, 0, width, height, 3), "M")
    c.fill(edge(face, 0, -1) | edge(face, -1, 0) | edge(face, 0, 1), "N")
    c.fill(edge(face, 1, 0), "p")
    return c.outlined("m")


def grain() -> Canvas:
    """Straight and pale: dark or slanted grain would fake lines and diagonals."""
    c = Canvas(WIDTH - 4, FACE_HEIGHT - 4, pivot=(-2, -2))
    drift = noise(c.width, c.height, 34, 400, 6) * 20 + noise(c.width, c.height, 40, 60, 7) * 2.5
    ring = ((c.xs + drift + 20) / 5.3).astype(int)
    c.fill((ring != move(ring, 1, 0)) & (ring * 7 % 11 < 6), "glow")
    c.fill(ring % 9 == 4, "glow")
    return c


def ruled(columns: int, rows: int, pitch_x: int, pitch_y: int, colour: str = "n") -> Canvas:
    """Lines with the pivot on the top left crossing."""
    c = Canvas((columns - 1) * pitch_x + 1, (rows - 1) * pitch_y + 1)
    c.fill((c.xs % pitch_x == 0) | (c.ys % pitch_y == 0), colour)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("gomoku/board/slab", slab(WIDTH, FACE_HEIGHT, THICKNESS))
    yield Sprite("gomoku/board/grain", grain())
    yield Sprite("gomoku/board/star", grid(".nnn. nnnnn nnnnn nnnnn .nnn.", 2, 2))
