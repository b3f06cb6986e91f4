"""A typed picture for each row of the settings, and for each of their pages."""

from collections.abc import Iterator

from kit import Art, grid_sprites


def sprites() -> Iterator[Art]:
    yield from grid_sprites("ui/settings", __file__)
