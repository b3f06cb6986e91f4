"""The emblems of the five ways, and the counters of a run's stock."""

from collections.abc import Iterator

from kit import Art, grid_sprites


def sprites() -> Iterator[Art]:
    yield from grid_sprites("slots", __file__)
