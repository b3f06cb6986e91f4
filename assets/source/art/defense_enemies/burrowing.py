"""Going underground, travelling there and coming up again, for any rig."""

import math

from art.defense.motion import rotated
from art.defense_enemies.parts import PARTS, stage
from art.defense_enemies.poses import WALK_FRAMES
from art.defense_enemies.rigs import Rig
from kit import Canvas, chance

_CLODS = 5


def heap(height: int) -> Canvas:
    mound = PARTS["mound"]
    return mound.resized(min(mound.width, 6 + 2 * height), height).footed().outlined("0")


def throw_clods(frame: Canvas, phase: float, height: float) -> None:
    """Earth in flight; one round of `phase` loops."""
    x, y = frame.pivot
    for number in range(_CLODS):
        age = (phase + number / _CLODS) % 1
        reach = (7 + chance("clod", number) * 8) * (1 if number % 2 else -1)
        frame.draw(PARTS["clod"], x + reach * (0.3 + age), y - 3 - math.sin(age * math.pi) * height)


def half_buried(figure: Canvas, depth: int, heap_height: int) -> Canvas:
    """`figure`, outlined, with its pivot `depth` below the ground and a heap of earth in front."""
    frame = stage()
    x, y = frame.pivot
    frame.draw(figure.outlined("0"), x, y + depth, clip=frame.ys < y - 1)
    if heap_height:
        frame.draw(heap(heap_height), x, y + 1)
    return frame


def burrow(rig: Rig) -> list[Canvas]:
    """A hop, then in head first, legs kicking."""
    frames = []
    for number, (degrees, depth, earth) in enumerate(
        ((0, -12, 0), (45, -15, 0), (135, -11, 2), (180, -5, 4), (180, -1, 6), (180, 5, 7))
    ):
        figure = rotated(rig.walking(number).cropped().centred(), degrees)
        frame = half_buried(figure, depth, earth)
        if earth:
            throw_clods(frame, number / WALK_FRAMES, 12)
        frames.append(frame)
    return frames


def mound() -> list[Canvas]:
    frames = []
    for number, height in enumerate((6, 7, 8, 8, 7, 6)):
        frame = stage()
        x, y = frame.pivot
        frame.draw(heap(3), x - 11 - number // 2, y)
        frame.draw(heap(height) if number % 3 else heap(height).flipped(), x, y + 1)
        throw_clods(frame, number / WALK_FRAMES, 7)
        frames.append(frame)
    return frames


def emerge(rig: Rig) -> list[Canvas]:
    frames = []
    for number, (depth, earth) in enumerate(((13, 8), (8, 7), (-1, 6), (-6, 4), (-4, 3), (0, 2))):
        frame = half_buried(rig.walking(1), depth, earth)
        throw_clods(frame, number / WALK_FRAMES, 14 - number)
        frames.append(frame)
    return frames
