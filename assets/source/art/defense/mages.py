"""Mage towers: each level is taller, more gilded, and keeps more crystals in the air."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from art.defense.crews import CREW, IDLE_FRAMES, X, Y, animations, breath, finished, footing
from art.defense.fittings import FITTINGS
from art.defense.masonry import GILT, TILT, cone, drum, hoop, overhang
from kit import Art, Canvas, ball, grid, sparkle
from kit.palette import PINK

_VIOLET = "12345e"
_FINIAL = grid(".z. zyx yxw", 1, 2).outlined()
_CRYSTAL = CREW["crystal"][0]
_ORB_RADII = (5.4, 4, 2.4, 1.6)  # through a cast


class Spire(NamedTuple):
    keeper: str
    radius: int
    height: int
    bands: tuple[int, ...]  # heights of the gold rings
    crystals: int
    turrets: bool = False


_LEVELS = (
    Spire("apprentice", 8, 13, (), 0),
    Spire("mage", 9, 22, (10,), 2),
    Spire("archmage", 10, 33, (10, 24), 4, turrets=True),
)


def _crystals(tower: Canvas, spire: Spire, turn: float, *, front: bool) -> None:
    """One `turn` brings each crystal to the next one's place, so that the animation loops."""
    for number in range(spire.crystals):
        angle = (number + turn) * math.tau / spire.crystals
        if (math.sin(angle) > 0) == front:
            reach = spire.radius + 7
            y = Y - spire.height * 0.6 + math.sin(angle) * reach * TILT
            tower.draw(_CRYSTAL, X + math.cos(angle) * reach, y + 3)


def _orrery(tower: Canvas, y: int, turn: float) -> None:
    """A gold ring round a piece of the night sky, whose stars wheel."""
    ball(tower, X, y, 14.4, 14.4, "wxyz", "1")
    tower.fill(tower.oval(X, y, 12.4), "A")
    tower.fill(tower.oval(X, y + 2, 9.4), "B")
    for star in range(6):
        angle = (star + turn) * math.tau / 6
        sparkle(tower, round(X + math.cos(angle) * 10), round(y + math.sin(angle) * 10), 1, "D")
    for dx, dy in ((-14, -1), (-10, -11), (0, -15), (10, -11), (14, -1)):
        tower.draw(_FINIAL, X + dx, y + dy + 1)


def _spire(spire: Spire, turn: float) -> Canvas:
    tower = footing(spire.radius + 5)
    top = Y - 3 - spire.height
    _crystals(tower, spire, turn, front=False)
    if spire.turrets:
        _orrery(tower, top - 11, turn)
    drum(tower, X, Y - 2, spire.radius, spire.height, _VIOLET)
    for height in spire.bands:
        hoop(tower, X, Y - height, spire.radius, GILT)
        tower.draw(FITTINGS["slit"].swapped("yxw", "EDC"), X - 1, Y - height - 5)
    tower.draw(FITTINGS["door"].swapped("pony", "EDCf"), X - 1, Y + 1)
    for side in (-1, 1) if spire.turrets else ():
        drum(tower, X + side * 13, Y, 4, 9, _VIOLET, (4, 3))
        cone(tower, X + side * 13, Y - 9, 6, 8, PINK)
    overhang(tower, X, top + 2, spire.radius + 1)
    drum(tower, X, top + 2, spire.radius + 3, 4, _VIOLET, top="y4" if spire.bands else "54")
    for side in (-1, 1) if spire.bands else ():
        tower.draw(_FINIAL, X + side * (spire.radius + 2), top - 2)
    _crystals(tower, spire, turn, front=True)
    return tower


def _idle(spire: Spire, frame: int) -> Canvas:
    tower = _spire(spire, frame / IDLE_FRAMES)
    floor = Y - 5 - spire.height + breath(frame)
    tower.draw(CREW[spire.keeper][0], X - 1, floor)
    ball(tower, X + 5, floor - 12, 2.4, 2.4, "CDEf", "1")
    tower = finished(tower)
    if frame % 4 < 2:
        sparkle(tower, X + 7, floor - 15, 2 - frame % 4, "E")
    return tower


def _shoot(spire: Spire, frame: int) -> Canvas:
    tower = _spire(spire, frame / len(_ORB_RADII))
    floor = Y - 5 - spire.height
    casting = frame < 3
    tower.draw(CREW[spire.keeper][casting], X - 1, floor - (frame == 0))
    tower = finished(tower)
    orb = (X + 5, floor - (16 if casting else 12))
    ball(tower, *orb, _ORB_RADII[frame], _ORB_RADII[frame], "DEff", "B")
    if frame < 2:
        sparkle(tower, *orb, 9 - 3 * frame, "E")
    return tower


def sprites() -> Iterator[Art]:
    for level, spire in enumerate(_LEVELS, 1):
        yield from animations(f"mage-{level}", partial(_idle, spire), partial(_shoot, spire))
