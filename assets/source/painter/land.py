"""Grass, roads, clearings and fields: dark woods, mid grass, and a pale and nearly empty road."""

import numpy as np

from kit import DARK, LIGHT, Mask, edge, grow, move, swap
from painter.regions import ROADS, SAND
from painter.site import PLOT_CLEARANCE, Site, put
from painter.stamps import STAMPS
from painter.tiled import MapObject

_TRODDEN = 15  # however ragged the verge, grass stays this far from the middle of the road
_RUT_OFFSET = 6.5
_FURROW = 9
# With the least distance between two.
_LITTER = {"leaf": 4, "petal": 4, "bone": 26, "mushroom": 13}


def paint_grass(site: Site) -> None:
    ground = site.ground
    from_forest = site.distance([spot] * 2 for spot in site.spots(site.forest, 600, 20))
    light = site.noise(54, 30, "meadow") * 1.1 + site.noise(14, 8, "patches") * 0.35
    light += np.clip(from_forest - 32, -30, 14) / 40
    light += ~site.ash * site.region.brightness
    gloom = from_forest + site.noise(12, 8, "gloom") * 12 < 17
    ground.fill(site.tufted(light > 0.52), "k")
    ground.fill(site.tufted(light < -0.2), "i")
    ground.fill(site.tufted(gloom & (light < -0.2)), "h")
    if site.region.grassy:
        _sow(site)


def _sow(site: Site) -> None:
    ground = site.ground
    rough = site.noise(22, 14, "blades") > 0.08
    site.scatter(rough, STAMPS["blade"], 700, 9, DARK)
    site.scatter(rough & ~ground.where("k"), STAMPS["blade"], 400, 11, LIGHT)
    lush = site.noise(30, 20, "tussocks") > 0.2
    for grass, tones in (("k", "ijjl"), ("j", "hiik"), ("i", "ghhj")):
        tussocks = [tussock.swapped("ijkl", tones) for tussock in STAMPS["tussock"]]
        site.scatter(lush & ground.where(grass), tussocks, 60, 13)


def _pave(site: Site, road: Mask) -> None:
    """Flagstones in the road's own tones, which thin out toward the edge of each ellipse."""
    ground, pavings = site.ground, site.objects("paving")
    if not pavings:
        return
    outward = np.minimum.reduce([ground.distance(*paving.oval) for paving in pavings])
    from_joint, luck = site.plates(9, 6, "flagstones")
    laid = road & ~edge(road, 0, -2) & (outward < 0.7 + luck * 0.55)
    ground.fill(laid, "p")
    stones = ground.fill(laid & (from_joint > 0.07), "M")
    ground.fill(edge(stones, 0, -1) & (luck < 0.45), "N")


def paint_roads(site: Site) -> None:
    """A road is sunk one step, so its north lip is in shadow."""
    ground = site.ground
    ground.fill(site.tufted((site.from_road < 3) & ground.where("j")), "k")
    road = ground.fill(~site.tufted(site.from_road >= 0, 0.13) | (site.from_route < _TRODDEN), "p")
    ground.fill(road & (site.from_road + site.noise(9, 3, "dust") * 7 < -4.5), "M")
    ruts = abs(site.from_route - _RUT_OFFSET) < 0.6
    ground.fill(road & ruts & (site.noise(16, 12, "ruts") > 0.08), "p")
    ground.fill(edge(road, 0, -2), "o")
    ground.fill(move(road, 0, -1) & ~road, "i")
    site.scatter(site.from_road < -3, STAMPS["pebble"], 260, 9)
    _pave(site, road)
    ground.fill(ground.everywhere, swap(SAND, ROADS[site.region.road]))


def paint_plots(site: Site) -> None:
    """A clearing, even in deep woods, with worn grass in its middle. The plot itself is a sprite."""
    ground = site.ground
    ground.fill(site.tufted(site.from_plot < PLOT_CLEARANCE) & ground.where("ghi"), "j")
    ground.darken(site.tufted(site.from_plot < 17) & ground.where("jk"))


def _sow_vegetables(site: Site, field: MapObject) -> None:
    for row, y in enumerate(range(field.y + 7, field.y + field.height, _FURROW)):
        for x in range(field.x + 5 + row % 2 * 3, field.x + field.width - 2, 10):
            put(site.ground, STAMPS["crop"][row % 2], x, y)


def _sow_wheat(site: Site, field: MapObject) -> None:
    for y in range(field.y + 3, field.y + field.height, 6):
        for x in range(field.x + site.luck.randint(1, 4), field.x + field.width, 3):
            put(site.ground, site.luck.choice(STAMPS["wheat"]), x, y + site.luck.randint(0, 1))


def paint_fields(site: Site) -> None:
    ground = site.ground
    for patch in site.objects("dirt"):
        outward = ground.distance(*patch.oval) + site.noise(11, 5, "trampled") * 0.6
        earth = ground.fill(~site.tufted(outward > 1) & ground.where("hijkl"), "p")
        ground.fill(edge(earth, 0, -1), "o")
        ground.fill(earth & (outward + site.noise(6, 2, "dust") < 0.4), "M")
    for field in site.objects("field"):
        wheat = field.choice("crop", ("vegetables", "wheat"), "vegetables") == "wheat"
        soil = site.tufted(ground.rect(field.x, field.y, field.width, field.height), 0.1)
        ground.fill(grow(soil), "i")
        ground.fill(soil, "o")
        furrow, clods = (ground.ys - field.y - 6) % _FURROW, site.noise(4, 2, "clods")
        ground.fill(soil & (furrow < 3) & (clods > -0.3), "n")
        ground.fill(soil & (furrow == 4) & (clods < 0), "p")
        (_sow_wheat if wheat else _sow_vegetables)(site, field)


def paint_litter(site: Site) -> None:
    """Heaps of what has fallen, off the road."""
    ground = site.ground
    heaps = site.noise(26, 15, "litter") > 0.1
    for patch in site.objects("litter"):
        area = ground.ellipse(*patch.oval) & heaps & (site.from_road > 1) & (site.from_water > 2)
        name = patch.choice("picture", _LITTER)
        tries = int(area.sum()) // _LITTER[name] ** 2 // 2
        site.scatter(
            area & ground.where("hijk") & (site.from_plot > PLOT_CLEARANCE),
            STAMPS[name],
            tries,
            _LITTER[name],
        )


def paint_light(site: Site) -> None:
    for pool in site.objects("light"):
        outward = site.ground.distance(*pool.oval)
        for reach in (1, 0.55):
            site.ground.lighten(site.ground.pool(outward / reach, 0.25))
