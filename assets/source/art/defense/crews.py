"""What every tower is made with: its crews, a canvas to build on, and the footing it stands on."""

from collections.abc import Callable, Iterator

from art.defense.masonry import drum
from kit import Animation, Canvas, read_frames

CREW = read_frames(__file__)
X, Y = 36, 84  # the middle of the plot, on a tower's canvas
IDLE_FRAMES = 8
SHOOT_MS = (70, 80, 90, 110)

Painter = Callable[[int], Canvas]


def footing(radius: int) -> Canvas:
    tower = Canvas(2 * X, Y + 16, pivot=(X, Y))
    drum(tower, X, Y + 1, radius, 4, top="ed")
    return tower


def finished(tower: Canvas) -> Canvas:
    """Outlined, with its shadow."""
    result = tower.outlined().part(1, 1, tower.width, tower.height)
    result.underlay(result.oval(X + 3, Y + 2, 18, 8.5) | result.oval(X + 14, Y + 4, 14, 5.5), "haze")
    return result


def breath(frame: int, phase: int = 0) -> int:
    """How far someone at rest has sunk, 0 or 1."""
    return (frame + phase) % IDLE_FRAMES // (IDLE_FRAMES // 2)


def animations(name: str, idle: Painter, shoot: Painter) -> Iterator[Animation]:
    """The shot leaves on the first frame of `shoot`; the rest is recoil and reloading."""
    yield Animation(f"defense/tower/{name}/idle", [idle(frame) for frame in range(IDLE_FRAMES)], 140)
    yield Animation(f"defense/tower/{name}/shoot", [shoot(frame) for frame in range(len(SHOOT_MS))], SHOOT_MS)


def aimed_animations(name: str, idle: Painter, shoot: Callable[[int, bool], Canvas]) -> Iterator[Animation]:
    """For a crew that turns to its target: `shoot` is also told whether that lies to the left."""
    yield from animations(name, idle, lambda frame: shoot(frame, False))
    frames = [shoot(frame, True) for frame in range(len(SHOOT_MS))]
    yield Animation(f"defense/tower/{name}/shoot-left", frames, SHOOT_MS)
