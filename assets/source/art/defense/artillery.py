"""Artillery: an iron mortar on planks, a brass-hooped one on a bastion, and a gilded bombard."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from art.defense.crews import CREW, IDLE_FRAMES, X, Y, animations, breath, finished, footing
from art.defense.fittings import FITTINGS, FLAG
from art.defense.masonry import drum, merlons
from art.defense.motion import billow, cloud
from kit import Art, Canvas, ball, bands, sparkle
from kit.palette import STONE, WOOD

_RECOIL = (-2, 4, 2, 1)  # how much shorter the barrel is through a shot
_LEAN = 0.45


class Battery(NamedTuple):
    radius: int
    height: int
    bore: float
    length: int
    metal: str
    hoops: str
    stone: bool = True
    flags: bool = False


_LEVELS = (
    Battery(13, 4, 4.8, 11, "abcd", "bde", stone=False),
    Battery(16, 9, 6.5, 13, "1abc", "wxz"),
    Battery(17, 14, 7.5, 17, "1234", "wyz", flags=True),
)


def _barrel(tower: Canvas, battery: Battery, recoil: int) -> tuple[int, int]:
    """Tipped a little to the left, and fatter as it recoils. Returns its mouth."""
    gun = Canvas(tower.width, tower.height)
    bore, length = battery.bore + recoil / 4, battery.length - recoil
    x, y = X + 3, Y - battery.height - 6
    mouth = (round(x - length * _LEAN), y - length)
    ball(gun, x, y, bore + 0.6, bore, battery.metal)
    across = (gun.xs - x + (y - gun.ys) * _LEAN) / bore
    tube = (abs(across) < 1) & (gun.ys >= mouth[1]) & (gun.ys < y - 1)
    bands(gun, tube, battery.metal, 1 - abs(across + 0.45) * 0.7)
    sag = gun.ys + across * across * 2 + across * bore * _LEAN
    for height in range(2, length - 3, 7):
        bands(gun, tube & (abs(sag - y + height) < 1.1), battery.hoops, 1 - abs(across + 0.45) * 0.7)
    lip = gun.ellipse(mouth[0] + 0.5, mouth[1] + 0.5, bore + 1.4, bore * 0.5 + 1, -22)
    bands(gun, lip, battery.hoops, 0.7 - (gun.xs - mouth[0]) / bore * 0.35)
    gun.fill(gun.ellipse(mouth[0] + 0.5, mouth[1] + 0.2, bore - 0.6, bore * 0.5 - 0.5, -22), "0")
    tower.draw(gun.outlined("0"))
    tower.draw(CREW["wheel"][0], x + 1, y + 4)
    return mouth


def _battery(battery: Battery, frame: int, recoil: int) -> tuple[Canvas, tuple[int, int]]:
    tower, floor = footing(battery.radius), Y - battery.height - 1
    if battery.stone:
        drum(tower, X, Y, battery.radius, battery.height + 1, STONE, top="ed")
        merlons(tower, X, floor, battery.radius, front=False)
        ball(tower, X, floor, battery.radius - 4, 4.6, "opM", "n")
    else:
        drum(tower, X, Y - 1, battery.radius - 1, battery.height, WOOD, (3, 9), "Mo")
    for x in (X - 13, X + 13) if battery.flags else ():
        tower.box(x, floor - 14, 1, 10, "n")
        flag = FLAG[(frame + x) % len(FLAG)]
        tower.draw(flag.flipped() if x < X else flag, x, floor - 14)
    mouth = _barrel(tower, battery, recoil)
    gunner = CREW["gunner"][recoil not in (0, 1)]
    tower.draw(gunner.flipped(), X + battery.radius - 2, floor + 2 + breath(frame))
    if battery.stone:
        tower.draw(gunner, X - battery.radius + 3, floor + 2 + breath(frame, 3))
        for dx in (-7, 7) if battery.flags else (0,):
            tower.draw(FITTINGS["banner"], X + dx, floor + 8)
        tower.draw(FITTINGS["keg"], X + 15, Y + 6)
    for dx, dy in ((-16, 4), (-11, 6), (-13, 2)):
        tower.draw(FITTINGS["cannonball"], X + dx, Y + dy)
    return finished(tower), mouth


def _idle(battery: Battery, frame: int) -> Canvas:
    tower, (x, y) = _battery(battery, frame, 0)
    age = (frame + 0.5) / IDLE_FRAMES
    cloud(tower, x + age * 3, y - 2 - age * 9, billow(age) * 1.9)
    return tower


def _shoot(battery: Battery, frame: int) -> Canvas:
    tower, (x, y) = _battery(battery, frame, _RECOIL[frame])
    size = battery.bore * (0.9, 0.85, 0.7, 0.4)[frame]
    for dx, dy in ((-1, 0), (1, -0.2), (0, -0.8)):
        ramp = ("xyzf", "dxyz", "cdef", "cdef")[frame]
        cloud(tower, x + dx * (3 + frame * 1.6), y - 4 - frame * 2 + dy * (5 + frame), size, ramp)
    if frame == 0:
        sparkle(tower, x, y - 6, 11)
    return tower


def sprites() -> Iterator[Art]:
    for level, battery in enumerate(_LEVELS, 1):
        yield from animations(f"artillery-{level}", partial(_idle, battery), partial(_shoot, battery))
