"""What moves on the world map. Each is one looping animation."""

import math
from collections.abc import Callable, Iterator

from art.defense_scenery.workings import LOOPS, plume, sails
from kit import Animation, Art, Canvas, read_frames, shrink

_TYPED = read_frames(__file__)


def _wake(sea: Canvas, x: float, y: float, radius: float) -> None:
    ring = sea.oval(x, y, radius, 2.4)
    sea.fill(ring & ~shrink(ring), "E")


def _ship(phase: float) -> Canvas:
    sea = Canvas(32, 28, pivot=(16, 22))
    swell = math.sin(phase * math.tau)
    _wake(sea, 16, 18, 11 + swell)
    sea.draw(_TYPED["ship"][0], 16, 22 + swell * 0.7)
    return sea


def _serpent(phase: float) -> Canvas:
    sea = Canvas(48, 22, pivot=(24, 17))
    for number, part in enumerate(("serpent", "hump", "hump")):
        x, sunk = 9 + number * 13, 1.5 + math.sin((phase - number / 3) * math.tau) * 1.5
        _wake(sea, x + 1, 16, 5.5)
        sea.draw(_TYPED[part][0], x, 17 + sunk, clip=sea.ys < 17)
    return sea


def _wave(phase: float) -> Canvas:
    sea = Canvas(20, 8).centred()
    crest = sea.line(3, 4, 6, 2, 9, 4, 12, 2, 15, 4)
    sea.fill(crest & (abs(sea.xs - phase * 34 + 4) < 4), "E")
    return sea


def _circling(name: str, phase: float, beats: int, count: int) -> Canvas:
    sky = Canvas(84, 40).centred()
    for number in range(count):
        angle = (phase - number * 0.07) * math.tau
        flyer = _TYPED[name][(0, 1, 2, 1)[(round(phase * beats * 4) + number) % 4]]
        x, y = 42 + math.cos(angle) * 32, 17 + math.sin(angle) * 10 + number % 2 * 6
        sky.draw(flyer.flipped() if math.sin(angle) > 0 else flyer, x, y)
    return sky


_LOOPS: dict[str, tuple[Callable[[float], Canvas], int, int]] = {
    "ship": (_ship, 6, 260),
    "serpent": (_serpent, 9, 190),
    "wave": (_wave, 14, 170),
    "gulls": (lambda phase: _circling("gull", phase, 18, 3), 72, 120),
    "dragon": (lambda phase: _circling("dragon", phase, 16, 1), 64, 130),
    "sails": (lambda phase: sails(phase, 12).pivoted(33, 52), 8, 150),
    "plume": (lambda phase: plume(phase, 6), 8, 190),
    **{name: LOOPS[name] for name in ("cloud", "embers", "marsh-light", "snowfall")},
}


def sprites() -> Iterator[Art]:
    for name, (frame, count, ms) in _LOOPS.items():
        yield Animation(f"defense/world/{name}", [frame(number / count) for number in range(count)], ms)
