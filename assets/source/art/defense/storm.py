"""The storm tower: a copper coil that holds a ball of lightning under a cloud of its own."""

import math
from collections.abc import Iterator

from art.defense.crews import CREW, IDLE_FRAMES, X, Y, animations, breath, finished, footing
from art.defense.fittings import FITTINGS
from art.defense.lightning import arc
from art.defense.masonry import GILT, drum, hoop, overhang
from art.defense.motion import vapour
from kit import Art, Canvas, ball, limb, sparkle

_SLATE = "1abbcd"
_DECK = Y - 18
_ORB = Y - 46
_ORB_RADII = (8.4, 6.8, 3.6, 4.6)  # through a discharge
_CLOUD = ((-13, 1, 4.4), (13, 1, 4.4), (-6, -2, 6), (5, -3, 6.4), (-8, 3, 4), (0, 2, 5), (8, 3, 4))


def _coil(frame: int, *, casting: bool) -> Canvas:
    tower = footing(16)
    drum(tower, X, Y - 2, 11, 14, _SLATE)
    hoop(tower, X, Y - 2, 12, GILT)
    tower.draw(FITTINGS["door"].swapped("pony", "EDCf"), X - 1, Y + 3)
    overhang(tower, X, _DECK + 4, 12)
    drum(tower, X, _DECK + 4, 14, 4, _SLATE, top="ya")
    for side in (-1, 1):
        drum(tower, X + side * 15, Y + 1, 4, 8, "AABCDE", (99, 9), top="yx")
        tower.box(X + side * 15, Y - 12, 1, 5, "y")
        ball(tower, X + side * 15, Y - 13, 1.6, 1.6, "DEf" if frame % 4 == side + 1 else "xyz")
        horn = (X + side * 12, _DECK - 1, X + side * 16, _DECK - 11, X + side * 14, _ORB + 5)
        limb(tower, horn, 3, "wxz")
        ball(tower, X + side * 14, _ORB + 4, 2.6, 2.6, "CEf", "1")
        tower.stamp(X + side * 7 - 2, Y - 5, "..zy .zy. zzzy .zy. .y..")
    tower.box(X - 2, _ORB, 5, 30, "b")
    for turn, radius in enumerate((7, 5)):
        charged = casting or turn == frame % IDLE_FRAMES
        ball(tower, X, _DECK - 15 - 4 * turn, radius + 0.4, 2.4, "zff" if charged else "wxyz", "1")
    puffs = [(X + dx, _ORB - 12 + dy + breath(frame, dx), radius) for dx, dy, radius in _CLOUD]
    vapour(tower, puffs, "45ef" if casting else "2345")
    tower.draw(CREW["storm-keeper"][casting], X - 1, _DECK + 4 + breath(frame))
    return finished(tower)


def _idle(frame: int) -> Canvas:
    tower = _coil(frame, casting=False)
    ball(tower, X, _ORB, 5.4, 5.4, "CDEf", "A")
    if frame % 4 != 3:
        arc(tower, (X, _ORB), (X + (14 if frame % 2 else -14), _ORB + 3), frame)
    return tower


def _discharge(frame: int) -> Canvas:
    tower = _coil(frame, casting=frame < 2)
    ball(tower, X, _ORB, _ORB_RADII[frame], _ORB_RADII[frame], "DEff", "B")
    for ray in range((6, 4, 2, 0)[frame]):
        angle = (ray * 2.4 + frame) % math.tau
        arc(tower, (X, _ORB), (X + math.cos(angle) * 20, _ORB + math.sin(angle) * 15), ray + frame)
    if frame < 2:
        sparkle(tower, X, _ORB, 13 - 4 * frame, "f")
    return tower


def sprites() -> Iterator[Art]:
    yield from animations("storm", _idle, _discharge)
