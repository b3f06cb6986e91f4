"""Scenery that moves. A map places these with `prop` objects; each is one looping animation."""

import math
from collections.abc import Iterator

import numpy as np

from art.defense.crews import CREW
from art.defense.fittings import ROYAL_FLAG
from art.defense.motion import billow, cloud, rotated
from art.defense_scenery.decor import grounded
from kit import Animation, Art, Canvas, ball, chance, grid, grow, noise, read_frames, shade, shrink

_TYPED = read_frames(__file__)
_FALL_HEIGHT = 40
_FALL_FRAMES = 8
_SPRAY = (
    (-17, -3, 4), (17, -2, 4.6), (-9, -2, 5), (7, -3, 4), (-21, 2, 3), (22, 3, 3),
    (-13, 3, 4.6), (12, 3, 4.6), (-1, 2, 5.6), (-6, 7, 3), (6, 7, 3),
)  # fmt: skip
_GRAZING = ((0, 1300), (1, 300), (2, 220), (1, 220), (2, 220), (1, 700))


def _waterfall(phase: float) -> Canvas:
    fall = Canvas(80, 64, pivot=(40, 46))
    x, y = fall.pivot
    for age in (phase / 2, phase / 2 + 0.5):
        disc = fall.oval(x, y + 3, 22 + age * 12, 9 + age * 6)
        broken = noise(80, 64, 5, 3, 2) > age * 0.6 - 0.4
        fall.fill(disc & ~shrink(disc) & broken & (fall.ys > y + 2), "E")
    down = fall.ys - y + _FALL_HEIGHT
    columns = np.array([chance("fall", column // 2) for column in range(fall.width)])
    sheet = (abs(fall.xs - x + 1) < 13.5 + down / 14) & (down > columns * 2.4) & (fall.ys < y)
    fall.fill(grow(sheet) & (down > 3), "A")
    streaks = np.sin((down / 24 - phase + columns * 3) * math.tau)
    shade(fall, sheet, "BCDEf", 1.7 + streaks * 0.9 + columns + (down < 5) * 1.3 + (down > 30) * 0.6)
    for dx, dy, radius in _SPRAY:
        swell = math.sin((phase + chance("spray", dx)) * math.tau)
        ball(fall, x + dx, y - 2 + dy - round(swell), radius + swell * 0.7, radius * 0.85, "DEff")
    for drop in range(12):
        age, reach = (phase + chance("drop", drop)) % 1, (14 + drop) * (1 if drop % 2 else -1)
        fall.dot(x + reach * (0.7 + 0.4 * age), y - 3 - math.sin(age * math.pi) * (15 - drop / 2), "f")
    return fall


def _glints(frame: int, count: int) -> Canvas:
    """Sparkles that drift south with the stream."""
    water = Canvas(24, 24).centred()
    for number, (x, y) in enumerate(((7, 4), (16, 9), (10, 14))):
        age = (frame + number * count // 3) % count
        if age < 2 * len(_TYPED["glint"]):
            water.draw(_TYPED["glint"][age // 2], x, y + age // 2)
    return water


def _smoke(phase: float) -> Canvas:
    smoke = Canvas(26, 34, pivot=(5, 31))
    for number in range(4):
        age = (phase + number) / 4
        cloud(smoke, 5 + age * age * 13, 30 - age * 25, 3.4 * billow(age**1.5))
    return smoke


def torch(flame: Canvas) -> Canvas:
    sconce = Canvas(9, 14, pivot=(4, 13))
    sconce.draw(grid("dcb .n. .n. .m.", 1, 3).outlined(), *sconce.pivot)
    sconce.draw(flame, 4, 9)
    return sconce


def _butterfly(frame: int, count: int) -> Canvas:
    """On a lopsided figure of eight above its pivot."""
    angle = frame * math.tau / count
    x, y = math.sin(angle) * 20, math.sin(2 * angle) * 7 + math.sin(5 * angle) * 2 - 12
    wings = _TYPED["butterfly"][(0, 1, 2, 1)[frame % 4]]
    return Canvas(48, 28, pivot=(24, 26)).placed(wings, 24 + x, 26 + y)


def _duck(frame: int, count: int) -> Canvas:
    """Paddles to and fro, and dabbles at one end."""
    pond = Canvas(44, 16, pivot=(22, 11))
    angle = frame * math.tau / count
    x = 22 + round(math.cos(angle) * 10)
    duck = _TYPED["duck"][2 if frame < 3 else frame % 2]
    wake = pond.oval(x, 11, 6.4 + frame % 2, 2.6)
    pond.fill(wake & ~shrink(wake), "D")
    pond.draw(duck.flipped() if frame < count / 2 else duck, x, 11)
    return pond


def _fish(frame: int) -> Canvas:
    """Frame 0 is the long wait between leaps."""
    pond = Canvas(36, 26, pivot=(18, 19))
    for x, age in ((11, frame - 1), (25, frame - 6)):
        if 0 <= age < 4:
            ring = pond.oval(x, 19, 2.4 + age * 1.5, 1.4 + age * 0.6)
            pond.fill(ring & ~shrink(ring), "fEDC"[age])
    if 0 < frame < 6:
        along = (frame - 3) / 2.5
        pond.draw(rotated(_TYPED["fish"][0], (frame - 3) * 30), 18 + along * 7, 8 + along * along * 11)
    return pond


def _eyes(rows: str) -> Canvas:
    return grid(rows, 3, 0)


def sprites() -> Iterator[Art]:
    sheep = [grounded(_TYPED["sheep"][pose], 5) for pose, _ in _GRAZING]
    grazing_ms = [ms for _, ms in _GRAZING]
    butterfly = [_butterfly(frame, 64) for frame in range(64)]
    props: dict[str, tuple[list[Canvas], int | list[int]]] = {
        "waterfall": ([_waterfall(frame / _FALL_FRAMES) for frame in range(_FALL_FRAMES)], 80),
        "glint": ([_glints(frame, 15) for frame in range(15)], 110),
        "flag": (ROYAL_FLAG, 140),
        "smoke": ([_smoke(frame / 6) for frame in range(6)], 150),
        "torch": ([torch(flame) for flame in CREW["flame"]], 110),
        "sheep": (sheep, grazing_ms),
        "ram": ([frame.flipped() for frame in reversed(sheep)], [ms + 130 for ms in reversed(grazing_ms)]),
        "butterfly": (butterfly, 90),
        "blue-butterfly": ([frame.swapped("yz", "DE").flipped() for frame in butterfly], 100),
        "duck": ([_duck(frame, 24) for frame in range(24)], 330),
        "fish": ([_fish(frame) for frame in range(10)], [4200] + [90] * 9),
        "mine-eyes": (
            [_eyes(rows) for rows in ("000000", "0t00t0", "0r00r0", "0t00t0", "t00t00")],
            [2600, 900, 120, 700, 800],
        ),
    }
    for name, (frames, ms) in props.items():
        yield Animation(f"defense/prop/{name}", frames, ms)
