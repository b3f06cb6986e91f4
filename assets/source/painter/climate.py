"""Turns the painted grass into the region's ground: marsh turf, snow, or ash that glows beside lava."""

from kit import edge, move, swap
from kit.palette import GREEN
from painter.regions import TURFS
from painter.site import Site
from painter.stamps import STAMPS


def _drifts(site: Site) -> None:
    ground = site.ground
    snow = ground.where("jk") & (site.from_road > 3) & ~site.ash
    swell = site.noise(36, 11, "drifts") > 0.2
    ground.fill(edge(swell, 0, -2) & snow, "k")
    ground.darken(edge(swell, 1, 2) & snow)
    site.scatter(snow, STAMPS["frost"], 110, 24)


def _scorch(site: Site) -> None:
    """Baked plates, whose cracks glow near lava."""
    ground = site.ground
    baked = ground.where("jk") & (site.from_road > 4) & site.ash
    from_crack, _ = site.plates(15, 8, "baked")
    cracks = baked & (from_crack < 0.045) & (site.noise(30, 18, "baked") > 0.08)
    ground.darken(cracks)
    site.scatter(baked, STAMPS["grit"], 200, 17)
    if "lava" in site.waters:
        heat = site.waters["lava"] + site.noise(20, 12, "veins") * 40
        veins = baked & (from_crack < 0.05) & (site.from_plot > 24)
        ground.fill(veins & (heat < 28), "r")
        ground.fill(veins & (heat < 15), "t")


def paint_climate(site: Site) -> None:
    ground = site.ground
    if not site.region.grassy:
        _drifts(site)
    if site.ash.any():
        _scorch(site)
    turf = ground.where(GREEN)
    if "lava" in site.waters:
        heat = site.waters["lava"] + site.noise(5, 3, "glow") * 6
        ground.fill(turf & (heat < 7), swap(GREEN, "1qqqrr"))
        ground.fill(turf & (heat < 3), swap(GREEN, "1qrrss"))
    ground.fill(site.ash, swap(GREEN, TURFS[site.region.ash]))
    ground.fill(turf & ~site.ash & move(site.ash, 0, -2), "i")
    ground.fill(~site.ash, swap(GREEN, TURFS[site.region.turf]))
