"""Paints the kingdom. Classes of object in its map:

land, marsh, snow, waste, mere   polygon    the coast, three kinds of country, and marsh water
woods, range                     polygon    trees and mountains, which suit the country under them
stream                           polyline   `width`; through the waste it is lava
trail, flag                      the game's; the painter lays a track and keeps both clear
decor                            point      `picture`, one of `LANDMARKS`
"""

from collections.abc import Iterator

import numpy as np

from art.defense_scenery.marsh import giant_toadstool
from art.defense_scenery.peaks import BASALT, crag
from art.defense_world.landmarks import LANDMARKS, SMALL
from kit import DARK, LIGHT, Art, Canvas, Field, Mask, Sprite, edge, grow, move, rim, shade, shrink, smooth
from kit.palette import GREEN, swap
from kit.shapes import flatten
from painter import LEVELS
from painter.planting import Plant, covers, paint_plants, silhouettes
from painter.regions import TURFS
from painter.site import Site
from painter.stamps import STAMPS
from painter.tiled import read_level

WORLD = LEVELS / "world" / "map.tmx"
_CLIFF = 7  # the height of the coast


def _from_edge(site: Site, kind: str, ragged: float) -> Field:
    """The distance from the polygons of a class, negative inside them."""
    shores = [smooth(item.path, closed=True, rounds=1) for item in site.objects(kind)]
    inside = np.logical_or.reduce([site.ground.nowhere, *(site.ground.polygon(*flatten(s)) for s in shores)])
    distance = site.distance([*shore, shore[0]] for shore in shores) * np.where(inside, -1, 1)
    return np.asarray(distance + (site.noise(22, 13, kind) + site.noise(6, 4, kind) * 0.35) * ragged)


class World:
    def __init__(self) -> None:
        site = self.site = Site(read_level(WORLD))
        self.from_coast = _from_edge(site, "land", 16)
        self.land: Mask = self.from_coast < 0
        self.marsh, self.snow, self.waste = (
            self.land & (_from_edge(site, kind, 26) < 0) for kind in ("marsh", "snow", "waste")
        )
        self.from_trail = site.distance(trail.path for trail in site.objects("trail"))
        self.from_flag = site.distance(([(flag.x, flag.y)] * 2 for flag in site.objects("flag")), 1.3)
        self.wet = site.ground.nowhere

    def paint_sea(self) -> None:
        site, ground = self.site, self.site.ground
        offshore = move(self.from_coast, 0, _CLIFF // 2) + site.noise(14, 3, "swell") * 7
        offshore[: _CLIFF // 2] = offshore[_CLIFF]
        shade(ground, ~self.land, "DCCCBBBBBBA", offshore / 5.5)
        site.scatter(offshore > 14, [SMALL["wave"]], 400, 22, LIGHT)
        cliff = np.logical_or.reduce([move(self.land, 0, down) for down in range(_CLIFF)]) & ~self.land
        shade(ground, cliff, "nop", 1.4 + site.noise(2, 9, "strata") * 3)
        ground.darken(edge(cliff, 0, 2))
        ground.fill(rim(cliff | self.land, 2) & (site.noise(6, 4, "surf") > -0.25), "E")
        ground.fill(rim(cliff | self.land), "m")

    def paint_country(self) -> None:
        site, ground = self.site, self.site.ground
        light = site.noise(40, 20, "downs") + site.noise(8, 4, "patches") * 0.3 + self.snow * 0.2
        ground.fill(self.land & (light > 0.14), "k")
        ground.fill(self.land & (light < -0.27), "i")
        site.scatter(shrink(self.land, 4) & ~self.snow, STAMPS["blade"], 500, 11, DARK)
        ground.fill(edge(self.land, 0, 1) | edge(self.land, -1, -1), "l")
        ground.fill(grow(self.snow, 3) & self.land & ~self.snow & ground.checker, "I")
        ground.fill(self.waste, swap(GREEN, TURFS["ash"]))
        ground.fill(self.snow, swap(GREEN, TURFS["snow"]))
        ground.fill(grow(self.marsh, 3) & ground.checker | self.marsh, swap(GREEN, TURFS["moss"]))

    def paint_waters(self) -> None:
        site, ground = self.site, self.site.ground
        from_mere = np.maximum(
            _from_edge(site, "mere", 22), np.maximum(5 - self.from_trail, 15 - self.from_flag)
        )
        mere = ground.fill((from_mere < 0) & shrink(self.land, 4), "K")
        ground.fill(mere & (from_mere > -2), "L")
        ground.fill(mere & (from_mere + site.noise(14, 3, "deeps") * 8 < -7), "J")
        ground.fill(edge(mere, 0, 1), "O")
        ground.fill(edge(mere, 0, -2), "m")
        site.scatter(shrink(mere, 3), STAMPS["duckweed"], 90, 9)
        site.scatter(shrink(mere, 4), STAMPS["ripple"], 60, 11, "L")
        self.wet |= mere
        for stream in site.objects("stream"):
            inside = (
                stream.number("width", 6) / 2 - site.distance([stream.path]) + site.noise(7, 7, "bank") * 2
            )
            bed = (inside > 0) & (self.land | ground.where("mnopE"))
            ground.darken(rim(bed) & self.land)
            shade(ground, bed, "DC", inside / 1.4)
            shade(ground, bed & self.waste, "sxy", inside / 0.9)
            self.wet |= bed

    def paint_trail(self) -> None:
        ground = self.site.ground
        track = (self.from_trail < 3.2) | (self.from_flag < 10)
        ground.darken(rim(track) & ~self.wet)
        ground.fill(track, "M")
        ground.fill(edge(track, 0, -1), "p")
        planks = grow(track) & grow(self.wet, 2) & ~self.marsh
        ground.fill(rim(planks) & ~track, "m")
        ground.fill(planks & (ground.xs % 2 == 0), "p")

    def _tree(self, x: int, y: int, soil: float) -> Canvas:
        luck = self.site.luck.random()
        if self.snow[y, x]:
            return SMALL["snow-pine"]
        if self.marsh[y, x]:
            if luck < 0.1:
                return giant_toadstool(x % 3, 4) if x > self.site.ground.width * 0.7 else SMALL["snag"]
            return SMALL["willow"].swapped("hijk", "2345") if soil > 0 else SMALL["willow"]
        if soil < -0.1:
            return SMALL["pine"]
        return SMALL["oak"].swapped("ghijkl", "mvwxyz") if luck < soil * 0.7 else SMALL["oak"]

    def _scenery(self) -> Iterator[Plant]:
        site = self.site
        dry = shrink(self.land, 3) & ~grow(self.wet, 2)
        ranges = _from_edge(site, "range", 10)
        for x, y in site.spots(dry & (ranges < 0), 1500, 17):
            seed, height = site.luck.randrange(4), 14 + min(int(-ranges[y, x]) // 4, 4) * 6
            peak = (
                crag(seed, height, BASALT, snowy=False)
                if self.waste[y, x]
                else crag(seed, height, spread=0.6)
            )
            yield Plant(y, x, "peak", peak)
        soil = site.noise(40, 30, "stands")
        woods = dry & (ranges > 4) & ~self.waste
        spots = site.spots(woods & (_from_edge(site, "woods", 14) < 0), 6000, 6) + site.spots(woods, 90, 16)
        for x, y in spots:
            yield Plant(y, x, "tree", self._tree(x, y, soil[y, x]))

    def paint_scenery(self) -> None:
        site = self.site
        standing = [
            Plant(item.y, item.x, "landmark", LANDMARKS[item.choice("picture", LANDMARKS)]())
            for item in site.objects("decor")
        ]
        sights = silhouettes(site, standing)
        clear = (self.from_trail < 5) | (self.from_flag < 17) | (sights & move(sights, 0, 3))
        standing += [plant for plant in self._scenery() if not covers(site, clear, plant)]
        paint_plants(site, sorted(standing, key=lambda plant: (plant.y, plant.x)))


def land() -> Canvas:
    world = World()
    world.paint_sea()
    world.paint_country()
    world.paint_waters()
    world.paint_trail()
    world.paint_scenery()
    return world.site.finished()


def sprites() -> Iterator[Art]:
    yield Sprite("defense/world/land", land())
