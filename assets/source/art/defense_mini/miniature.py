"""The first level at the size of a cabinet's screen, painted from the same map, and its tiny pieces."""

from collections.abc import Iterator

import numpy as np

from kit import Art, Canvas, Mask, Sprite, edge, grid_sprites, grow, move, read_grids, shrink
from painter import LEVELS
from painter.cliffs import cliff_faces
from painter.planting import plants
from painter.site import MARGIN, Site
from painter.tiled import Level, read_level

WIDTH, HEIGHT = 112, 63

_LANDMARKS = read_grids(__file__, "landmarks.grid")


def _small(mask: Mask) -> Mask:
    inner = mask[MARGIN:-MARGIN, MARGIN:-MARGIN]
    rows = (2 * np.arange(HEIGHT) + 1) * inner.shape[0] // (2 * HEIGHT)
    columns = (2 * np.arange(WIDTH) + 1) * inner.shape[1] // (2 * WIDTH)
    return inner[np.ix_(rows, columns)]


def _terrain(site: Site) -> Canvas:
    view = Canvas(WIDTH, HEIGHT, "j")
    view.fill(_small(site.noise(54, 30, "meadow") > 0.2), "k")
    view.fill(grow(_small(site.forest), 2), "i")
    view.fill(_small(site.forest), "h")
    view.fill(_small(site.area("field")) & (view.ys % 2 == 0), "o")
    road = view.fill(_small(site.from_route < 17), "M")
    view.fill(edge(road, 0, -1) | edge(road, 0, 1), "p")
    water = view.fill(_small(site.from_water < 0), "C")
    view.fill(shrink(water, 2), "B")
    view.fill(edge(water, -1, 0), "D")
    rock = view.fill(_small(cliff_faces(site)), "c")
    view.fill(rock & ((view.xs + view.ys // 3 * 2) % 3 == 0), "b")
    view.fill(edge(rock, 0, -1), "d")
    view.fill(edge(rock, 0, 1), "a")
    falls = rock & np.logical_or.accumulate(water & move(rock, 0, -1))
    view.fill(falls, "D")
    view.fill(falls & (view.xs % 2 == 0), "E")
    view.fill(edge(falls, 0, 1), "f")
    deck = view.fill(_small(site.area("bridge", 2)), "p")
    view.fill(deck & (view.xs % 2 == 0), "M")
    view.fill(edge(deck, 0, -1) | edge(deck, 0, 1), "e")
    view.fill(move(deck, 0, 1) & ~deck, "b")
    return view


def miniature(level: Level) -> Canvas:
    site = Site(level)
    view, scale = _terrain(site), WIDTH / level.width
    for plant in plants(site):
        if plant.kind in _LANDMARKS:
            view.draw(_LANDMARKS[plant.kind], (plant.x - MARGIN) * scale, (plant.y - MARGIN) * scale)
    return view


def sprites() -> Iterator[Art]:
    yield from grid_sprites("defense/mini", __file__, "pieces.grid")
    yield Sprite("defense/mini/greenford", miniature(read_level(LEVELS / "greenford.tmx")))
