"""What tells the player things: the board's tiles and quota bar, tags, tips and the beads of a pay line."""

from collections.abc import Iterator

from art.slots.metal import brass
from kit import Art, Canvas, Sprite, bands, edge, grid_sprites, shrink


def _tile(rim: str, inside: str) -> Canvas:
    c = Canvas(12, 12)
    plate = c.fill(c.rounded(0, 0, 12, 12, 3), rim)
    c.fill(shrink(plate), inside)
    return c


def _track() -> Canvas:
    c = Canvas(16, 16)
    groove = shrink(brass(c, c.rounded(1, 1, 14, 14, 4), 1), 2)
    c.fill(groove, "0")
    c.fill(edge(groove, 0, 1), "2")
    return c


def _filling(ramp: str) -> Canvas:
    c = Canvas(10, 10)
    bands(c, c.rounded(0, 0, 10, 10, 2), ramp, soft=0)
    return c


def _tag() -> Canvas:
    """Its rim is white, to be tinted."""
    c = Canvas(12, 12)
    plate = c.fill(c.rounded(0, 0, 12, 12, 4), "0")
    c.fill(shrink(plate), "f")
    c.fill(shrink(plate, 2), "0")
    return c


def _tip() -> Canvas:
    c = Canvas(16, 16)
    paper = shrink(c.fill(c.rounded(0, 0, 16, 16, 5), "0"))
    c.fill(paper, "f")
    c.fill(edge(paper, 0, 2), "N")
    return c


def sprites() -> Iterator[Art]:
    yield from grid_sprites("slots/run", __file__)
    yield Sprite("slots/run/tile", _tile("3", "2"), (4, 4, 4, 4))
    yield Sprite("slots/run/tile-dark", _tile("2", "0"), (4, 4, 4, 4))
    yield Sprite("slots/run/tile-alarm", _tile("t", "q"), (4, 4, 4, 4))
    yield Sprite("slots/run/track", _track(), (6, 6, 6, 6))
    yield Sprite("slots/run/banked", _filling("klkkjjjjii"), (3, 3, 3, 3))
    yield Sprite("slots/run/promised", _filling("zfzzyyyyxx"), (3, 3, 3, 3))
    yield Sprite("slots/run/tag", _tag(), (5, 5, 5, 5))
    yield Sprite("slots/run/tip", _tip(), (6, 6, 6, 6))
