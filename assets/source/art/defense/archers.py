"""Archer towers: a timber lookout, a stone tower with a hoarding, and a roofed keep."""

from collections.abc import Iterator, Sequence
from functools import partial

from art.defense.crews import CREW, X, Y, aimed_animations, breath, finished, footing
from art.defense.fittings import FITTINGS, FLAG
from art.defense.masonry import GILT, cone, drum, hoop, merlons, overhang
from kit import Art, Canvas, limb
from kit.palette import RED, WOOD

_VOLLEY = (1, 1, 2, 3)  # a shooter's poses through a shot
_PLANKS = (3, 9)


def _wearing(hat: str) -> list[Canvas]:
    poses = [pose.padded(5) for pose in CREW["archer"]]
    for number, pose in enumerate(poses):
        x, y = pose.pivot[0] - (number == _VOLLEY[0]), pose.pivot[1]
        pose.draw(CREW[hat][0].outlined(), x, y, clip=~pose.solid)
        pose.draw(CREW[hat][0], x, y)
    return poses


def _post(tower: Canvas, archers: Sequence[Canvas], floor: int) -> None:
    """The archer on the left stands a little further back."""
    for archer, (dx, dy) in zip(archers, ((-6, -1), (5, 0)), strict=True):
        tower.draw(archer, X + dx, floor + dy)


def _lookout(archers: Sequence[Canvas], flag: Canvas) -> Canvas:
    tower = footing(12)
    for left, right in ((Y - 1, Y - 15), (Y - 15, Y - 1)):
        limb(tower, (X - 8, left, X + 8, right), 2, "mno")
    for x in (X - 8, X + 8):
        limb(tower, (x, Y - 1, x, Y - 17), 3, "nop")
    drum(tower, X, Y - 17, 11, 5, WOOD, _PLANKS, "Mo")
    tower.box(X - 9, Y - 37, 1, 14, "n")
    tower.draw(flag, X - 9, Y - 37)
    tower.draw(archers[0], X - 1, Y - 21)
    return finished(tower)


def _watchtower(archers: Sequence[Canvas], flag: Canvas) -> Canvas:
    tower = footing(13)
    drum(tower, X, Y - 2, 10, 21)
    tower.draw(FITTINGS["door"], X - 1, Y + 2)
    overhang(tower, X, Y - 21, 12)
    drum(tower, X, Y - 22, 13, 6, WOOD, _PLANKS, "Mo")
    tower.box(X, Y - 40, 1, 8, "n")
    tower.draw(flag, X, Y - 40)
    _post(tower, archers, Y - 27)
    tower.draw(FITTINGS["banner"], X, Y - 21)
    return finished(tower)


def _keep(archers: Sequence[Canvas], flag: Canvas) -> Canvas:
    tower = footing(15)
    drum(tower, X, Y - 2, 12, 25)
    tower.draw(FITTINGS["door"], X - 1, Y + 3)
    overhang(tower, X, Y - 25, 14)
    drum(tower, X, Y - 26, 15, 6, top="eb")
    hoop(tower, X, Y - 26, 15, GILT)
    merlons(tower, X, Y - 32, 15, front=False)
    drum(tower, X, Y - 35, 7, 14, "aabbcc")
    cone(tower, X, Y - 51, 14, 11, RED)
    tower.draw(flag, X, Y - 60)
    for x in (X - 8, X + 8):
        tower.draw(FITTINGS["banner"], x, Y - 19)
    tower.draw(FITTINGS["slit"], X, Y - 15)
    _post(tower, archers, Y - 32)
    merlons(tower, X, Y - 29, 15, front=True)
    return finished(tower)


_LEVELS = (_lookout, _watchtower, _keep)
_ARCHERS = (_wearing("straw-hat"), CREW["archer"], _wearing("plumed-helm"))


def at_ease(poses: Sequence[Canvas], frame: int, *, watching_behind: bool) -> tuple[Canvas, Canvas]:
    x, y = poses[0].pivot
    back, front = (poses[0].pivoted(x, y - breath(frame, phase)) for phase in (0, 3))
    return back.flipped() if watching_behind else back, front


def volley(poses: Sequence[Canvas], frame: int, left: bool) -> list[Canvas]:
    return [poses[pose].flipped() if left else poses[pose] for pose in (_VOLLEY[frame], _VOLLEY[frame - 1])]


def _idle(level: int, frame: int) -> Canvas:
    return _LEVELS[level](at_ease(_ARCHERS[level], frame, watching_behind=level > 0), FLAG[frame % len(FLAG)])


def shooting(level: int, frame: int, left: bool = False) -> Canvas:
    return _LEVELS[level](volley(_ARCHERS[level], frame, left), FLAG[frame])


def sprites() -> Iterator[Art]:
    for level in range(len(_LEVELS)):
        yield from aimed_animations(f"archer-{level + 1}", partial(_idle, level), partial(shooting, level))
