"""Small diagrams of positions, and the badges that grade moves, puzzles and opponents."""

from collections.abc import Iterator

from kit import Art, Canvas, Sprite, bevel, grid_sprites


def sprites() -> Iterator[Art]:
    board = Canvas(16, 16)
    bevel(board, board.rounded(1, 1, 14, 14, 2), "pMN", "m")
    yield Sprite("gomoku/diagram/board", board, (4, 4, 4, 4))
    yield from grid_sprites("gomoku", __file__)
