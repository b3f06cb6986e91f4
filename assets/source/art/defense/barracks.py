"""Barracks: a log hut, a stone house and a fort, then the wardens' citadel or the reavers' hall.

Each is painted for a frame of its idle loop and for how far its door stands open, 0 to 3.
"""

from collections.abc import Callable, Iterator

from art.defense.crews import CREW, IDLE_FRAMES, X, Y, finished, footing
from art.defense.fittings import FITTINGS, FLAG
from art.defense.masonry import GILT, MARBLE, cone, drum, hoop, roof, wall
from art.defense.motion import billow, cloud
from kit import Animation, Art, Canvas, bands, grow, limb, read_grids, sparkle
from kit.palette import BLUE, RED, STONE, WOOD

_PARTS = read_grids(__file__)
_SILL = Y + 3
_DOOR = ((1, 50), (2, 50), (3, 420), (2, 90), (1, 90))  # how far open, and for how long
_LOG = (40, 3)


def _door(house: Canvas, opening: int, frame: str = "e", leaves: str = "nop", height: int = 12) -> None:
    """Two leaves part on a firelit room."""
    way = house.rounded(X - 4, _SILL - height, 9, height + 6, 4) & (house.ys <= _SILL)
    house.fill(grow(way, 2) & (house.ys <= _SILL), frame)
    house.fill(grow(way) & (house.ys <= _SILL), "1")
    bands(house, way, "0vwxy")
    shut = way & (abs(house.xs - X) >= opening * 1.4)
    house.fill(shut, leaves[1])
    house.fill(shut & (house.xs % 2 == 1) & (house.xs < X), leaves[2])
    house.fill(shut & ((house.xs == X) | (house.ys % 5 == 0)), leaves[0])
    house.stamp(X - 5, _SILL + 1, "MzzzzzzzzMM pMMMMMMMMpp" if opening > 1 else "feeeeeeeedd dccccccccbb")


def _flag(house: Canvas, frame: int, x: int, y: int) -> None:
    house.draw(FLAG[frame % len(FLAG)], x, y)


def _battlements(house: Canvas, x: int, y: int, count: int) -> None:
    house.box(x, y - 4, count * 5 - 2, 4, "b")
    for number in range(count):
        house.stamp(x + number * 5, y - 3, "fff fee fec")


def _hut(frame: int, opening: int) -> Canvas:
    house = footing(17)
    wall(house, X - 12, Y - 13, 25, 17, WOOD, brick=_LOG)
    for x in (X - 13, X + 12):
        limb(house, (x, Y - 12, x, _SILL - 1), 3, "nop")
    _door(house, opening, "n", height=10)
    roof(house, X - 16, Y - 25, 33, 13, "vwxyz", 6)
    _flag(house, frame, X - 7, Y - 26)
    house.draw(_PARTS["shield"], X, Y - 14)
    house.draw(_PARTS["dummy"], X + 17, Y + 7)
    return finished(house)


def _house(frame: int, opening: int) -> Canvas:
    house = footing(18)
    wall(house, X - 15, Y - 16, 31, 20)
    roof(house, X - 18, Y - 30, 37, 15, RED, 5)
    wall(house, X + 7, Y - 35, 6, 9, brick=(4, 3))
    house.stamp(X + 6, Y - 36, "feeeeedd e11111dc")
    house.fill(house.facet(X - 8, Y - 14, X, Y - 25, X + 8, Y - 14), "N")
    limb(house, (X - 9, Y - 14, X, Y - 26, X + 9, Y - 14), 2, "qtu")
    house.draw(_PARTS["shield"], X, Y - 17)
    _door(house, opening, height=11)
    for dx in (-11, 10):
        house.draw(FITTINGS["slit"], X + dx, Y - 10)
    _flag(house, frame, X - 11, Y - 31)
    house.draw(_PARTS["spears"], X - 15, Y + 6)
    house.draw(FITTINGS["keg"], X + 15, Y + 6)
    house = finished(house)
    age = (frame + 0.5) / IDLE_FRAMES
    cloud(house, X + 10 + age * 3, Y - 38 - age * 8, billow(age) * 2.6)
    return house


def _turrets(house: Canvas, height: int, stone: str, tiles: str) -> None:
    for side in (-1, 1):
        turret = Canvas(house.width, house.height)
        drum(turret, X + side * 14, Y + 2, 5, height, stone, (5, 4))
        cone(turret, X + side * 14, Y + 2 - height, 7, 10, tiles)
        turret.draw(FITTINGS["banner"], X + side * 14, Y + 10 - height)
        house.draw(turret.outlined())


def _fort(frame: int, opening: int) -> Canvas:
    house = footing(18)
    wall(house, X - 10, Y - 33, 21, 16, level=2)
    roof(house, X - 13, Y - 44, 27, 11, RED, 6)
    for dx in (-5, 3):
        house.draw(FITTINGS["slit"], X + dx, Y - 31)
    _flag(house, frame, X, Y - 45)
    _battlements(house, X - 11, Y - 20, 5)
    wall(house, X - 12, Y - 20, 25, 24)
    _turrets(house, 23, STONE, RED)
    _door(house, opening, leaves="abc")
    house.draw(_PARTS["shield"], X, Y - 15)
    return finished(house)


def _citadel(frame: int, opening: int) -> Canvas:
    house = footing(19)
    drum(house, X, Y - 25, 10, 14, MARBLE)
    hoop(house, X, Y - 38, 11, GILT)
    rise = ((Y - 38 - house.ys) / 17).clip(0, 1)
    across = (house.xs - X) / (0.6 + 11 * (1 - rise * rise) ** 1.3)
    dome = (abs(across) < 1) & (rise < 1) & (house.ys < Y - 35 - 4 * across * across)
    bands(house, dome, "wxyz", 1.05 - abs(across + 0.4) * 0.7)
    house.darken(dome & (abs(abs(across) - 0.42) < 0.06))
    for dx in (-6, -1, 4):
        house.draw(FITTINGS["slit"].swapped("yxw", "EDC"), X + dx + 1, Y - 31 + (dx == -1))
    _flag(house, frame, X, Y - 53)
    wall(house, X - 12, Y - 22, 25, 26, MARBLE, 4)
    house.stamp(X - 8, Y - 24, " ".join(colour * 17 for colour in "1zx"))
    _turrets(house, 29, MARBLE, BLUE)
    _door(house, opening, "y", "ABC")
    house.draw(_PARTS["great-shield"], X, Y - 17)
    house = finished(house)
    if frame < 3:
        sparkle(house, X - 4, Y - 46, (2, 4, 2)[frame])
    return house


def _hall(frame: int, opening: int) -> Canvas:
    house, peak = footing(19), Y - 38
    for depth in range(10, 0, -1):
        for side, ramp in ((-1, "BCD"), (1, "AAB")):
            slope = house.line(X, peak - depth, X + side * 20, Y - 8 - depth, width=3)
            house.fill(slope, ramp[1 if depth % 3 else 0])
            house.fill(slope & ((house.xs + depth // 3 * 2) % 4 == 0), ramp[2 if depth % 3 else 0])
    planks = Canvas(house.width, house.height)
    wall(planks, X - 16, peak, 33, _SILL + 1 - peak, WOOD, 2, (4, 60))
    house.draw(planks, clip=house.ys > peak + abs(house.xs - X) * 1.5)
    house.darken(house.line(X - 16, Y - 10, X, peak + 4, X + 16, Y - 10, width=3))
    for side in (-1, 1):
        limb(house, (X + side * 20, Y - 8, X - side * 4, peak - 6), 3, "opM", "m")
        head = _PARTS["dragon-head"]
        house.draw(head if side > 0 else head.flipped(), X + side * 4, peak - 6)
        house.draw(_PARTS["targe"], X + side * 10, Y - 8)
        house.stamp(X + side * 15 - 3, Y + 1, "eddddcb .cbbba. ..bba.. ..bba.. .cbbaa.")
    _door(house, opening, "p", "qrs")
    house.draw(_PARTS["axes"], X, Y - 18)
    house = finished(house)
    for side in (-1, 1):
        house.draw(CREW["flame"][(frame + side) % 4].outlined("r"), X + side * 15, Y)
    return house


_HOUSES: dict[str, Callable[[int, int], Canvas]] = {
    "barracks-1": _hut,
    "barracks-2": _house,
    "barracks-3": _fort,
    "wardens": _citadel,
    "reavers": _hall,
}


def sprites() -> Iterator[Art]:
    for name, paint in _HOUSES.items():
        yield Animation(f"defense/tower/{name}/idle", [paint(frame, 0) for frame in range(IDLE_FRAMES)], 140)
        frames = [paint(frame, opening) for frame, (opening, _) in enumerate(_DOOR)]
        yield Animation(f"defense/tower/{name}/shoot", frames, [ms for _, ms in _DOOR])
