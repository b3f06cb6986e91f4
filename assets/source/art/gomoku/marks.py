"""Marks on the board's points, the digits of move numbers, and the icons of the club's buttons."""

from collections.abc import Iterator

from kit import Art, Sprite, grid_sprites, read_frames


def sprites() -> Iterator[Art]:
    yield from grid_sprites("gomoku/mark", __file__)
    yield from grid_sprites("gomoku/icon", __file__, "icons.grid")
    for value, digit in enumerate(read_frames(__file__, "digits.grid")["digits"]):
        yield Sprite(f"gomoku/digit/{value}", digit)
