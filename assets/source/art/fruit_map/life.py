"""What moves on the map. Each is one looping animation."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from art.fruit_map.buildings import festive_fir
from kit import Animation, Art, Canvas, grid_sprites, puff, read_grids, shrink

THINGS = read_grids(__file__)


def _smoke(phase: float) -> Canvas:
    c = Canvas(26, 34, pivot=(6, 32))
    for number in range(3):
        age = (phase + number) / 3
        size = 1.5 + 3.4 * math.sin(age**1.3 * math.pi)
        puff(c, c.ellipse(6 + 12 * age * age, 31 - 27 * age, size), "def", bounce=False)
    return c


def _ripple(phase: float) -> Canvas:
    c = Canvas(20, 8).centred()
    c.fill(c.line(3, 4, 6, 3, 9, 4, 12, 3, 15, 4) & (abs(c.xs - phase * 30 + 4) < 4), "E")
    return c


def _fish(phase: float) -> Canvas:
    """A leap, and then the rings that it leaves."""
    c = Canvas(36, 24, pivot=(18, 18))
    if phase < 0.5:
        along = phase * 2
        body = Canvas.typed("x..yy. xxyy1y x.xxx.").centred()
        c.draw(body, 10 + 14 * along, 17 - 12 * math.sin(along * math.pi))
    elif phase < 0.9:
        ring = c.oval(24, 18, 2 + (phase - 0.5) * 18, 1.5 + (phase - 0.5) * 6)
        c.fill(ring & ~shrink(ring), "E")
    return c


def _bees(phase: float) -> Canvas:
    c = Canvas(40, 24).centred()
    for number in range(3):
        angle = (phase + number / 3) * math.tau
        c.stamp(18 + 14 * math.sin(angle), 10 + 6 * math.sin(2 * angle + number), ".f. ymy")
    return c


def _afloat(name: str, phase: float) -> Canvas:
    thing = THINGS[name]
    c = Canvas(thing.width + 10, thing.height + 6, pivot=(thing.width // 2 + 5, thing.height + 1))
    swell = math.sin(phase * math.tau)
    wake = c.oval(c.pivot[0], thing.height, thing.width / 2 + 1.5 + swell, 2.6)
    c.fill(wake & ~shrink(wake), "E")
    c.draw(thing, c.pivot[0], c.pivot[1] + swell * 0.7)
    return c


def _skater(phase: float) -> Canvas:
    c = Canvas(80, 44).centred()
    angle = phase * math.tau
    figure = THINGS["skater"].leaned(0.2)
    c.draw(figure if math.cos(angle) > 0 else figure.flipped(),
           40 + 30 * math.sin(angle), 26 + 9 * math.sin(2 * angle))  # fmt: skip
    return c


_LOOPS: dict[str, tuple[Callable[[float], Canvas], int, int | list[int]]] = {
    "smoke": (_smoke, 8, 170),
    "ripple": (_ripple, 10, 190),
    "fish": (_fish, 12, [90] * 11 + [2600]),
    "bees": (_bees, 18, 110),
    "duck": (partial(_afloat, "duck"), 4, 330),
    "boat": (partial(_afloat, "boat"), 6, 260),
    "skater": (_skater, 48, 110),
    "festive-fir": (lambda phase: festive_fir(round(phase * 4)), 4, 600),
}
_TYPED = ("sheep", "hen", "squirrel", "snowflake")


def sprites() -> Iterator[Art]:
    for name, (frame, count, ms) in _LOOPS.items():
        yield Animation(f"fruit/map/{name}", [frame(number / count) for number in range(count)], ms)
    for art in grid_sprites("fruit/map", __file__):
        if art.name.rpartition("/")[2] in _TYPED:
            yield art
