"""The eight fruit at 22 px, for large boards, goals and the heart of a rainbow fruit."""

from collections.abc import Iterator
from functools import cache

from art.fruit.juice import juices
from art.fruit.kinds import KINDS
from art.fruit.tiles import CELL, cells
from kit import Art, Canvas, Sprite, read_grids

_MEDIUM_CELL = 25


@cache
def medium_fruit(kind: str) -> Canvas:
    c = Canvas(22, 22).centred()
    c.draw(read_grids(__file__)[kind], 1, 1)
    return c.outline()


def sprites() -> Iterator[Art]:
    yield from cells("fruit/medium", _MEDIUM_CELL)
    yield from juices("fruit/medium", _MEDIUM_CELL / CELL)
    for kind in KINDS:
        yield Sprite(f"fruit/medium/{kind}", medium_fruit(kind))
        yield Sprite(f"fruit/goal/{kind}", medium_fruit(kind))
