"""The levels' landmarks at the scale of the world map, with the pivot at the foot."""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.defense.masonry import cone, drum, wall
from art.defense_scenery.buildings import SANDSTONE
from art.defense_scenery.decor import DECOR, grounded
from art.defense_scenery.marsh import giant_toadstool
from art.defense_scenery.peaks import SNOW_ROOF, volcano
from kit import Canvas, read_grids, rim, swap
from kit.palette import BLUE, GOLD, RED, STONE
from painter.reduction import reduced

SMALL = read_grids(__file__)


def _keep(walls: str, roofs: str, size: int) -> Canvas:
    """`size` is the height of its two front towers."""
    keep = Canvas(60, 60, pivot=(30, 54))

    def tower(x: int, y: int, radius: int, height: int) -> None:
        turret = Canvas(keep.width, keep.height)
        drum(turret, x, y, radius, height, walls, (4, 3))
        cone(turret, x, y - height, radius + 2, radius * 2 + 1, roofs)
        turret.box(x - 1, y - height + 6, 1, 2, "z")
        keep.draw(turret.outlined())

    tower(30, 48, size // 3 + 1, size + 4)
    wall(keep, 30 - size, 58 - size, 2 * size, size - 3, walls, brick=(4, 3))
    for x in range(30 - size, 30 + size, 3):
        keep.box(x, 57 - size, 2, 2, walls[5])
    keep.stamp(27, 48, "..111.. .10001. .00000. .00000. .00000. .0mmm0. .mnnnm.")
    for x in (30 - size, 30 + size):
        tower(x, 53, size // 4 + 1, size)
    return grounded(keep.cropped().outlined(), size + 6)


def _halved(name: str) -> Canvas:
    return grounded(reduced(DECOR[name](0), 2).outlined(), 8)


def _compass() -> Canvas:
    """A chart's rose, in the sea's own blues."""
    rose = Canvas(45, 45).centred()
    across, down = rose.xs - 22, rose.ys - 22
    rose.fill(rim(rose.oval(22, 22, 14)) | rim(rose.oval(22, 22, 11)), "C")
    for u, v, reach, ramp in ((across + down, across - down, 21, "CD"), (across, down, 21, "Df")):
        along, aside = np.maximum(abs(u), abs(v)), np.minimum(abs(u), abs(v))
        star = rose.fill(along + aside * 4.5 <= reach, ramp[0])
        rose.fill(star & ((u * v > 0) == (abs(u) > abs(v))), ramp[1])
    rose.fill(rose.where("Df") & (down < -3) & (abs(across) < 4), swap("Df", "st"))
    return rose


_HALVED = (
    "barrow", "cabin", "cottage", "headframe", "inn", "mammoth", "nest", "ruin", "skeleton", "statue",
    "stilt-hut", "sunken-king", "war-gate", "war-tent", "windmill", "witch-hut", "wreck",
)  # fmt: skip
LANDMARKS: dict[str, Callable[[], Canvas]] = {
    "castle": partial(_keep, SANDSTONE, BLUE, 15),
    "fort": partial(_keep, STONE, RED, 11),
    "frost-gate": partial(_keep, "1abcde", SNOW_ROOF, 11),
    "citadel": partial(_keep, "bcdeff", GOLD, 12),
    "compass": _compass,
    "field": lambda: SMALL["field"],
    "toadstool": lambda: grounded(giant_toadstool(1, 13, RED), 10),
    "small-toadstool": lambda: grounded(giant_toadstool(0, 8), 6),
    "volcano": lambda: volcano(60),
    **{name: partial(_halved, name) for name in _HALVED},
}
