"""Ground tiles for maps that are made in Tiled alone, painted by the same steps as the campaign's maps.

A terrain has a tile for each way in which it can hold a tile's four corners, and is clear elsewhere.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from kit import DARK, LIGHT, Canvas, Field, Mask, cells, noise
from kit.canvas import Ink
from kit.palette import GREEN
from painter.land import paint_roads
from painter.regions import FILLS, REGIONS, ROADS, TURFS
from painter.site import MARGIN, ROAD_RADIUS, Site
from painter.stamps import STAMPS
from painter.tiled import Level
from painter.water import paint_water

TILE = 20
ALL_CORNERS = 15  # bits: 1 top left, 2 top right, 4 bottom left, 8 bottom right
_BARE = ("snow", "ash", "slag", "ice", "lava")
_TILES_A_MAP = 300  # a step asks for enough stamps to cover a whole map


class TileSite(Site):
    """One tile, whose noise meets that of every other tile along their edges."""

    def __init__(self, terrain: str, corners: int, variant: int) -> None:
        self.own_seed = corners * 100 + variant
        region = replace(REGIONS["meadow"], grassy=terrain not in _BARE)
        super().__init__(Level(terrain, TILE, TILE, (), region))
        self.luck.seed(f"{terrain} {self.own_seed}")
        across, down = self._within()
        shares = (1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down
        held = sum((share * (corners >> bit & 1) for bit, share in enumerate(shares)), np.zeros(across.shape))
        self.depth: Field = (held - 0.5) * 24 + self.noise(7, 7, "edge") * 2 + self.noise(14, 14, "bays") * 7

    def _within(self) -> tuple[Field, Field]:
        """From 0 to 1 across and down the tile."""
        across, down = (np.clip((at - MARGIN + 0.5) / TILE, 0, 1) for at in (self.ground.xs, self.ground.ys))
        return across, down

    def noise(self, cell_width: float, cell_height: float, purpose: str) -> Field:
        """Hills too large to repeat in a tile only show in its middle."""
        across, down = self._within()
        size, seed = self.ground.width, self.seed(purpose)
        hills = noise(2 * TILE, 2 * TILE, cell_width, cell_height, seed)
        x, y = self.ground.xs % TILE, self.ground.ys % TILE
        upper, lower = (hills[row, x] * x + hills[row, x + TILE] * (TILE - x) for row in (y, y + TILE))
        shared = (upper * y + lower * (TILE - y)) / TILE**2 * (cell_width < TILE / 2)
        middle = np.sqrt(np.sin(across * np.pi) * np.sin(down * np.pi))
        own = noise(size, size, cell_width, cell_height, (seed + self.own_seed + 1) % 2**31)
        return np.asarray(shared * (1 - middle) + own * middle)

    def plates(self, width: float, height: float, purpose: str) -> tuple[Field, Field]:
        columns, rows = (max(round(TILE / side), 2) for side in (width, height))
        xs, ys = self.ground.xs * columns / TILE, self.ground.ys * rows / TILE
        from_crack, luck = cells(xs, ys, self.seed(purpose), (columns, rows))
        return from_crack + self.noise(TILE, TILE / 2, purpose) * 0.2, luck

    def spots(self, mask: Mask, tries: int, gap: int = 0) -> list[tuple[int, int]]:
        return super().spots(mask & self.ground.rect(MARGIN + 1, MARGIN + 1, TILE - 2, TILE - 2), tries, gap)

    def scatter(
        self, mask: Mask, stamps: Sequence[Canvas], tries: int, gap: int, ink: Ink | None = None
    ) -> None:
        inner = self.ground.rect(MARGIN + 3, MARGIN + 3, TILE - 9, TILE - 8)
        super().scatter(mask & inner, stamps, int(tries / _TILES_A_MAP + self.luck.random()), gap, ink)

    def cut_out(self, outside: Mask) -> Canvas:
        """The grass outside becomes clear, or a shadow where it was darkened."""
        self.ground.fill(outside & self.ground.where("jkl"), ".")
        self.ground.fill(outside & self.ground.where("ghi"), "=")
        return self.finished()


def _turf(tone: str, site: TileSite) -> Canvas:
    patch = site.ground.fill(site.tufted(site.depth > 0), tone)
    if site.region.grassy:
        site.scatter(site.depth > 3, STAMPS["blade"], 240, 8, DARK)
        site.scatter(site.depth > 3, STAMPS["blade"], 90, 8, LIGHT)
    else:
        site.scatter(site.depth > 3, STAMPS["crack"], 40, 8, DARK)
        site.scatter(site.depth > 3, STAMPS["grit"], 60, 8)
    site.ground.fill(~patch, ".")
    return site.finished().swapped(GREEN, TURFS[site.level.name])


def _road(site: TileSite) -> Canvas:
    site.region = replace(site.region, road=site.level.name)
    site.from_road = -site.depth
    site.from_route = ROAD_RADIUS - np.minimum(
        site.depth, 10
    )  # too shallow for ruts, which would not join up
    paint_roads(site)
    return site.cut_out(site.ground.everywhere)


def _water(site: TileSite) -> Canvas:
    # Shallower than it is, since deeps would show the grid.
    site.waters = {site.level.name: -np.minimum(site.depth, 9.5)}
    paint_water(site)
    return site.cut_out(site.depth < 2)


# Maps refer to a tile by its row, so a new terrain goes after the last.
_TONES = {"": "j", "light ": "k", "dark ": "i"}
_Terrain = tuple[str, Callable[[TileSite], Canvas]]
TERRAINS: dict[str, _Terrain] = {
    **{f"{shade}{turf}": (turf, partial(_turf, tone)) for turf in TURFS for shade, tone in _TONES.items()},
    **{f"{road} road": (road, _road) for road in ROADS},
    # A chasm's wall is taller than a tile.
    **{fill: (fill, _water) for fill in FILLS if fill != "chasm"},
}


def tile(terrain: str, corners: int, variant: int = 0) -> Canvas:
    material, paint = TERRAINS[terrain]
    return paint(TileSite(material, corners, variant))
