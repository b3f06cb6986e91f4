"""What stands on the ground: the map's decor and fences, its forests, and undergrowth in between."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from art.defense_scenery.decor import DECOR, grounded
from kit import Canvas, Mask, grow, move, rim
from kit.shapes import flatten
from painter.cliffs import cliff_faces
from painter.regions import ASH_UNDERGROWTH
from painter.site import MARGIN, PLOT_CLEARANCE, Site, put, window
from painter.stamps import STAMPS
from painter.stands import STANDS, Stand

_TREE_GAP = 18
_FENCE_PANEL = 9
_VERGE = 24  # nearer the road, a bush would be taken for a goblin
_SMALL_THING = 30  # decor lower than this would be lost behind a tree
_WADERS = ("dead-tree", "boat", "stilt-hut", "wreck", "sunken-king")  # ringed by ripples when in water


class Plant(NamedTuple):
    y: int  # first, because plants are sorted by their foot
    x: int
    kind: str
    picture: Canvas


def play_area(site: Site) -> Mask:
    """What nothing scattered may cover."""
    built = site.area("bridge", 12) | site.area("field", 2) | site.area("dirt", 6) | site.area("prop", 6)
    built |= site.distance(item.path for kind in ("rails", "walkway") for item in site.objects(kind)) < 9
    return (site.from_road < 1) | (site.from_plot < PLOT_CLEARANCE) | built


def covers(site: Site, area: Mask, plant: Plant) -> bool:
    left, top, width, height = window(site.ground, plant.picture, plant.x, plant.y)
    under = area[top : top + height, left : left + width]
    placed = Canvas(under.shape[1], under.shape[0]).placed(plant.picture, plant.x - left, plant.y - top)
    return bool((under & placed.solid).any())


def _decor(site: Site) -> Iterator[Plant]:
    for item in site.objects("decor"):
        name = item.choice("picture", DECOR)
        yield Plant(item.y, item.x, name, DECOR[name](item.x + item.y))


def _fences(site: Site) -> Iterator[Plant]:
    for fence in site.objects("fence"):
        for (ax, ay), (bx, by) in pairwise(fence.path):
            length = math.hypot(bx - ax, by - ay)
            for along in range(0, int(length), _FENCE_PANEL):
                x, y = ax + (bx - ax) * along / length, ay + (by - ay) * along / length
                yield Plant(round(y), round(x), "fence", STAMPS["fence"][0])


def _stands(site: Site) -> list[tuple[Mask, Stand, str]]:
    """Each forest's area, stand and stopgap, from the last in the map, which wins where they overlap."""
    return [
        (
            site.ground.polygon(*flatten(forest.path)),
            *STANDS[forest.choice("stand", STANDS, site.region.stand)],
        )
        for forest in reversed(site.objects("forest"))
    ]


def _forest(site: Site, keep_clear: Mask) -> Iterator[Plant]:
    soil, stands = site.noise(60, 50, "stands"), _stands(site)
    bottom = site.ground.height - 1
    rooted = site.forest & (site.from_water > 6)
    # Trees rooted below the canvas still reach into the picture.
    beyond = [(x, bottom + 10) for x in range(0, site.ground.width, _TREE_GAP) if site.forest[bottom, x]]
    for x, y in site.spots(rooted, 4000, _TREE_GAP) + beyond:
        row = min(y, bottom)
        stand, stopgap = next((stand, stopgap) for area, stand, stopgap in stands if area[row, x])
        from_frame = min(x, site.ground.width - x, y, site.ground.height + 14 - y) - MARGIN
        kind, picture = stand(site.luck, soil[row, x], from_frame < 14)
        choices = Plant(y, x, kind, grounded(picture, 12)), Plant(y, x, "bush", DECOR[stopgap](x % 5))
        yield from [plant for plant in choices if not covers(site, keep_clear, plant)][:1]


def silhouettes(site: Site, standing: list[Plant]) -> Mask:
    layer = Canvas(site.ground.width, site.ground.height)
    for plant in standing:
        put(layer, plant.picture, plant.x, plant.y, "f")
    return layer.solid


def _open_ground(site: Site, standing: list[Plant]) -> Mask:
    canopy = silhouettes(site, standing)
    taken = canopy | move(canopy, 0, -6) | play_area(site) | cliff_faces(site) | site.forest
    return ~grow(taken, 6)


def _undergrowth(site: Site, free: Mask) -> Iterator[Plant]:
    dry = free & (site.from_water > 4)
    sheltered = grow(site.forest | cliff_faces(site), 22) | (site.from_water < 12)
    for number, (x, y) in enumerate(site.spots(dry & sheltered & (site.from_road > _VERGE), 60, 28)):
        kinds = ASH_UNDERGROWTH if site.ash[y, x] else site.region.undergrowth
        kind = kinds[number % len(kinds)]
        yield Plant(y, x, kind, DECOR[kind](number % 7))
    if site.region.grassy:
        yield from _flowers(site, dry & ~site.ash)
        yield from _reeds(site, free)


def _flowers(site: Site, dry: Mask) -> Iterator[Plant]:
    for x, y in site.spots(dry & (site.from_road > _VERGE), 30, 34):
        flower = site.luck.choice(STAMPS["flower"])
        for stem in range(site.luck.randint(2, 4)):
            picture = flower if stem < 2 else flower.part(1, 2, 1, 2)
            yield Plant(y + site.luck.randint(-4, 4), x + stem * 5 - 8, "flower", picture)


def _reeds(site: Site, free: Mask) -> Iterator[Plant]:
    for x, y in site.spots(free & rim(site.from_water < 0), 26, 20):
        yield Plant(y, x, "reeds", STAMPS["reeds"][0])
    for fill in sorted(site.waters.keys() & {"bog", "mere"}):
        beds = free & (abs(site.waters[fill] + 6) < 5) & (site.noise(30, 20, "reed beds") > 0.1)
        for x, y in site.spots(beds, 260, 6):
            yield Plant(y, x, "reeds", DECOR["cattails"](x))


def plants(site: Site) -> list[Plant]:
    """Everything that stands on the site, from back to front."""
    clear = play_area(site)
    standing = [*_decor(site), *_fences(site)]
    small_things = grow(
        silhouettes(site, [plant for plant in standing if plant.picture.height < _SMALL_THING])
    )
    standing += _forest(site, clear | small_things | (site.from_water < -8))
    standing += [
        plant for plant in _undergrowth(site, _open_ground(site, standing)) if not covers(site, clear, plant)
    ]
    return sorted(standing, key=lambda plant: (plant.y, plant.x))


def paint_plants(site: Site, standing: list[Plant]) -> None:
    """All shadows go first and as one, so that they neither stack nor fall on leaves."""
    shadows = Canvas(site.ground.width, site.ground.height)
    for plant in standing:
        put(shadows, plant.picture.swapped("=", "0"), plant.x, plant.y)
    site.ground.fill(shadows.where("0") & site.ground.where("f"), "I")  # shadows on snow are blue
    site.ground.darken(shadows.where("0"))
    for plant in standing:
        if plant.kind in _WADERS:
            ring = site.ground.oval(plant.x, plant.y, min(plant.picture.width * 0.4, 34), 5)
            site.ground.lighten(rim(ring) & (site.from_water < -3) & (site.ground.xs % 9 > 1))
    for plant in standing:
        put(site.ground, plant.picture.swapped("=", "."), plant.x, plant.y)
