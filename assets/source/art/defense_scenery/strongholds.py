"""The gates that the levels defend, built from one set of parts. The pivot is on the threshold."""

from collections.abc import Callable
from dataclasses import dataclass

from art.defense.fittings import FITTINGS
from art.defense.masonry import drum, merlons, overhang, roof, wall
from art.defense_scenery.buildings import SANDSTONE, gate, rampart, turret
from art.defense_scenery.marsh import cap
from art.defense_scenery.peaks import SNOW_ROOF
from kit import DARK, Canvas, chance
from kit.palette import BLUE, GOLD, RED, STONE

_X, _Y = 130, 130  # the threshold on the canvas
_TIMBER = "mnopMN"

TowerPainter = Callable[[Canvas, int, int, int, int], None]


def _spire(canvas: Canvas, x: int, y: int, radius: int, height: int) -> None:
    turret(canvas, x, y, radius, height, radius * 2)


def _bastion(canvas: Canvas, x: int, y: int, radius: int, height: int) -> None:
    tower = Canvas(canvas.width, canvas.height)
    drum(tower, x, y, radius, height)
    overhang(tower, x, y - height + 1, radius)
    drum(tower, x, y - height, radius + 2, 6, top="eb")
    for front in (False, True):
        merlons(tower, x, y - height - 6, radius + 2, front=front, count=10)
    tower.draw(FITTINGS["slit"], x - 2, y - height + 11)
    tower.draw(FITTINGS["banner"], x - 2, y - 13)
    canvas.draw(tower.outlined(), shadow=(3, 1))


def _toadstool(canvas: Canvas, x: int, y: int, radius: int, height: int) -> None:
    tower = Canvas(canvas.width, canvas.height)
    drum(tower, x, y, radius, height)
    overhang(tower, x, y - height + 3, radius)
    tower.draw(FITTINGS["slit"], x - 2, y - height + 13)
    cap(tower, x, y - height, radius + 8, BLUE)
    canvas.draw(tower.outlined(), shadow=(3, 1))


def stakes(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """A wall of pointed logs whose face has its top left at (x, y), in stone's letters."""
    for left in range(x, x + width, 5):
        top = y - 3 + int(chance(left) * 3)
        canvas.stamp(left, top - 3, "..e.. .fed. .eec.")
        for dx, colour in enumerate("addcb"):
            canvas.box(left + dx, top, 1, y + height - top, colour)
    for row in (y + 4, y + height - 6):
        canvas.box(x, row, width, 1, "e")
        canvas.box(x, row + 1, width, 1, DARK)


def _lookout(canvas: Canvas, x: int, y: int, radius: int, height: int) -> None:
    tower = Canvas(canvas.width, canvas.height)
    boards = tower.fill(tower.rect(x - radius, y - height, 2 * radius, height + 3), "d")
    tower.fill(boards & (tower.ys % 4 == 0), "b")
    tower.fill(boards & (tower.ys % 4 == 3), "c")
    tower.darken(boards & (tower.xs > x + radius - 4))
    tower.box(x - radius + 2, y - height + 2, 2 * radius - 4, 7, "1")
    tower.box(x - 1, y - height, 2, 9, "d")
    roof(tower, x - radius - 4, y - height - 13, 2 * radius + 8, 14, BLUE, radius)
    tower.draw(FITTINGS["banner"].swapped("ABCD", "qrst"), x - 1, y - height + 16)
    canvas.draw(tower.outlined(), shadow=(3, 1))


@dataclass(frozen=True)
class Stronghold:
    """Towers are x, y, radius and height, from the threshold; with y under -10, they are behind the wall."""

    walls: str
    roofs: str
    span: tuple[int, int]  # the wall's two ends
    tower: TowerPainter
    towers: tuple[tuple[int, int, int, int], ...]
    halls: tuple[tuple[int, int, int], ...] = ()  # x, width and height of roofed buildings behind the wall
    gates: tuple[int, ...] = (0,)
    curtain: Callable[[Canvas, int, int, int, int], None] = rampart


def _pair(x: int, y: int, radius: int, height: int) -> tuple[tuple[int, int, int, int], ...]:
    return (-x, y, radius, height), (x, y, radius, height)


STRONGHOLDS = {
    "village-gate": Stronghold(
        _TIMBER, GOLD, (-62, 98), _lookout,
        _pair(29, -3, 10, 40), ((-2, 44, 52), (62, 40, 42)), curtain=stakes,
    ),
    "town-gate": Stronghold(
        STONE, RED, (-100, 66), _spire,
        (*_pair(29, -3, 10, 38), (66, -6, 8, 26)), ((-70, 44, 46), (0, 40, 56)),
    ),
    "border-fort": Stronghold(
        STONE, BLUE, (-62, 90), _bastion, ((8, -34, 20, 42), *_pair(32, -3, 13, 44), (-64, -6, 9, 30))
    ),
    "stockade": Stronghold(
        _TIMBER, "ghijk", (-70, 70), _lookout, (*_pair(29, -3, 9, 42), *_pair(70, -5, 8, 30)), curtain=stakes
    ),
    "beacon-gate": Stronghold(
        "12cdef", "1PQRS", (-50, 96), _spire, ((-40, -14, 12, 66), *_pair(27, -3, 8, 30)), ((52, 46, 46),)
    ),
    "abbey": Stronghold(
        STONE, "12345", (-84, 84), _spire, (*_pair(80, -4, 10, 36), (0, -2, 14, 56)),
        ((-42, 56, 54), (42, 56, 54)), gates=(-48, 48),
    ),
    "toadstool-keep": Stronghold(
        "nopMNf", RED, (-30, 30), _toadstool, ((0, -22, 17, 46), (-29, -3, 9, 34), (29, -3, 9, 40))
    ),
    "frost-gate": Stronghold(
        "1abcde", SNOW_ROOF, (-66, 90), _spire, (*_pair(30, -3, 12, 42), (-66, -6, 9, 28)), ((0, 52, 60),)
    ),
    "forge-gate": Stronghold(
        STONE, "ghijk", (-90, 56), _bastion, ((-58, -24, 8, 56), *_pair(33, -3, 14, 34)), ((0, 62, 56),)
    ),
    "watch-gate": Stronghold(SANDSTONE, RED, (-30, 30), _spire, ((0, -24, 11, 44), *_pair(29, -3, 9, 34))),
    "citadel": Stronghold(
        "bcdeff", GOLD, (-104, 62), _spire,
        ((-58, -24, 10, 40), *_pair(30, -3, 12, 44), (62, -6, 9, 30), (-86, -6, 9, 30)), ((0, 58, 68),),
    ),
}  # fmt: skip


def _hall(canvas: Canvas, x: int, width: int, height: int) -> None:
    left, eaves = _X + x - width // 2, _Y - height
    wall(canvas, left, eaves, width, height - 10, level=2)
    roof(canvas, left - 3, eaves - 15, width + 6, 17, BLUE, 7)
    for window in range(left + 8, left + width - 4, 12):
        canvas.draw(FITTINGS["slit"], window, eaves + 6)


def stronghold(plan: Stronghold) -> Canvas:
    keep = Canvas(2 * _X, _Y + 14, pivot=(_X, _Y))
    left, right = plan.span
    for hall in plan.halls:
        _hall(keep, *hall)
    for x, y, radius, height in plan.towers:
        if y < -10:
            plan.tower(keep, _X + x, _Y + y, radius, height)
    plan.curtain(keep, _X + left, _Y - 29, right - left, 24)
    for x in plan.gates:
        plan.curtain(keep, _X + x - 24, _Y - 42, 48, 42)
        gate(keep, _X + x, _Y)
    for x, y, radius, height in plan.towers:
        if y >= -10:
            plan.tower(keep, _X + x, _Y + y, radius, height)
    keep = keep.swapped(STONE + BLUE, plan.walls + plan.roofs).outlined()
    shadow = keep.rounded(_X + left - 6, _Y - 14, right - left + 20, 20, 7)
    for x in plan.gates:
        shadow &= ~keep.rect(_X + x - 11, _Y - 5, 25, 12)
    keep.underlay(shadow)
    return keep.cropped()
