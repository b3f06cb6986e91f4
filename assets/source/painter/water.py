"""Rivers, ponds and lakes: a bank on the north side, and what fills them in bands of depth."""

from collections.abc import Callable
from functools import partial

import numpy as np

from kit import LIGHT, Field, Mask, edge, move, rim, shade, shrink
from kit.palette import colours
from painter.site import Site
from painter.stamps import STAMPS

_BANK_HEIGHT = 5
_CHASM_WALL = 26


def _basin(site: Site, depth: Field, bank: str) -> Mask:
    """Digs the bed, with a bank in two tones, and returns its surface."""
    ground = site.ground
    ground.fill(site.tufted(depth > -3) & (site.from_road > 0), "i")
    bed = ground.fill(depth > 0, bank[0])
    ground.fill(bed & (site.noise(2, 6, "bank") > 0.05), bank[1])
    ground.fill(edge(bed, 0, -1) | rim(bed), "h")
    return bed & move(bed, 0, _BANK_HEIGHT)


def _depths(site: Site, depth: Field, wet: Mask, ramp: str) -> None:
    shallows, middle, deeps = colours(ramp)
    site.ground.fill(wet, shallows)
    site.ground.fill(wet & (depth + site.noise(8, 2, "shallows") * 5 > 4), middle)
    site.ground.fill(wet & (depth + site.noise(12, 2, "deeps") * 9 > 13), deeps)


def _water(site: Site, depth: Field) -> None:
    wet = _basin(site, depth, "no")
    _depths(site, depth, wet, "DCB")
    site.ground.fill(edge(wet, -1, -3), "B")
    site.ground.fill(rim(~wet) & (site.noise(5, 4, "foam") > -0.12), "E")
    site.scatter(depth > 7, STAMPS["ripple"], 240, 9, LIGHT)


def _bog(site: Site, depth: Field, ramp: str = "LKJO") -> None:
    """`ramp` is its shallows, its middle, its deeps and its foam."""
    ground, wet = site.ground, _basin(site, depth, "mn")
    shallows, middle, deeps, foam = colours(ramp)
    _depths(site, depth, wet, shallows + middle + middle)
    ground.fill(wet & (depth + site.noise(26, 3, "deeps") * 16 > 24), deeps)
    ground.fill(edge(wet, -1, -3), deeps)
    ground.fill(rim(~wet) & (site.noise(5, 4, "foam") > 0.1), foam)
    weed = site.noise(34, 15, "duckweed") + site.noise(4, 2, "fronds") * 0.3 - depth / 90
    ground.fill(shrink(wet, 2) & (weed > 0.13), "h")
    ground.fill(shrink(wet, 2) & (weed > 0.22), "i")
    site.scatter((depth > 4) & (weed > 0.2), STAMPS["duckweed"], 400, 6)
    site.scatter((depth > 8) & (weed < 0.05), STAMPS["ripple"], 300, 14, shallows)
    site.scatter((depth > 9) & (abs(weed - 0.06) < 0.04), STAMPS["lily-pad"], 70, 12)


def _ice(site: Site, depth: Field) -> None:
    ground, sheet = site.ground, _basin(site, depth, "FG")
    from_crack, luck = site.plates(30, 13, "floes")
    ground.fill(sheet, "E")
    ground.fill(sheet & (depth > 3) & (luck * 26 < depth + 4), "D")
    sheen = (ground.xs + ground.ys * 2) % 20
    ground.lighten(sheet & ((sheen < 3) | (sheen == 5)) & (site.noise(30, 16, "sheen") > 0.1))
    cracks = sheet & (from_crack < 0.028)
    ground.darken(move(cracks, 0, 1) & sheet)
    ground.fill(cracks, "f")
    ground.fill(edge(sheet, -1, -2), "C")


def _lava(site: Site, depth: Field) -> None:
    """Plates of crust drift apart toward the middle."""
    ground, molten = site.ground, _basin(site, depth, "qr")
    from_crack, luck = site.plates(22, 11, "crust")
    gap = 0.02 + np.clip(depth, 0, 30) / 300 + site.noise(40, 20, "heat") * 0.24
    ground.fill(molten, "x")
    ground.fill(molten & (from_crack < gap - 0.05), "y")
    ground.fill(molten & (from_crack < gap - 0.15), "z")
    ground.fill(molten & (from_crack > gap + 0.03), "s")
    crust = ground.fill(shrink(molten, 2) & (from_crack > gap + 0.08) & (luck > 0.12), "r")
    ground.fill(shrink(crust) & (luck > 0.3), "q")
    ground.fill(edge(molten, 0, -1), "y")


def _chasm(site: Site, depth: Field) -> None:
    """The far wall falls away into the dark."""
    ground = site.ground
    gulf = ground.fill(depth > 0, "1")
    ground.fill(gulf & (depth + site.noise(30, 4, "haze") * 16 > 14), "2")
    fallen = np.full(gulf.shape, 2 * _CHASM_WALL)
    for down in range(_CHASM_WALL, 0, -1):
        fallen[move(~gulf, 0, down)] = down
    ribs = site.noise(4, 22, "ribs")
    wall = gulf & (fallen + ribs * 12 < _CHASM_WALL - 5)
    shade(ground, wall, "23FGH", 3.9 - fallen / 6 + ribs * 2.6)
    ground.fill(wall & (abs(ribs) < 0.035), "2")
    ground.fill(rim(gulf), "h")


_FILLS: dict[str, Callable[[Site, Field], None]] = {
    "water": _water,
    "bog": _bog,
    "mere": partial(_bog, ramp="BA1C"),
    "ice": _ice,
    "lava": _lava,
    "chasm": _chasm,
}


def paint_water(site: Site) -> None:
    for fill, from_shore in site.waters.items():
        _FILLS[fill](site, -from_shore)
