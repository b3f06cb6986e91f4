"""What a land is made of, and the path that runs through its stops."""

import math
from dataclasses import dataclass
from itertools import pairwise

from kit import Canvas
from kit.shapes import Point, pairs

WIDTH, HEIGHT = 640, 360
HORIZON = 62
_GATEWAY_Y = 204  # where the path passes from one land to the next
_STEP = 10

Box = tuple[int, int, int, int]


@dataclass(frozen=True)
class Drift:
    """Sprites that cross an area for ever, at a speed in pixels a second."""

    sprite: str
    count: int
    area: Box
    speed: tuple[int, int]
    sway: int = 0


@dataclass(frozen=True)
class Plan:
    name: str
    stops: tuple[int, ...]  # twelve, as x, y
    sky: str  # from the top down
    hills: str  # far shade, far light, near shade, near light
    ground: str  # dark patches, the rest, light patches
    road: str  # verge, ruts, the rest
    trees: tuple[Canvas, ...]
    shrubs: tuple[Canvas, ...]
    litter: tuple[str, ...]
    water: str = "BCDE"
    shore: str = "M"
    ponds: tuple[Box, ...] = ()  # centre and radii
    river: tuple[int, ...] = ()
    fields: tuple[tuple[Box, tuple[Canvas, ...]], ...] = ()  # a crop for each row, in turn
    fixtures: tuple[tuple[Canvas, int, int], ...] = ()
    props: tuple[tuple[str, int, int], ...] = ()  # sprites that the game animates
    drifts: tuple[Drift, ...] = ()


def legs(plan: Plan) -> list[list[Point]]:
    """The way to each stop from the one before, and last the way out: a Catmull-Rom curve."""
    ends = [-60, _GATEWAY_Y, 0, _GATEWAY_Y, *plan.stops, WIDTH, _GATEWAY_Y, WIDTH + 60, _GATEWAY_Y]
    knots = [complex(x, y) for x, y in pairs(ends)]
    ways = []
    for before, (start, end), after in zip(knots, pairwise(knots[1:]), knots[3:], strict=False):
        leaving, arriving = (end - before) * 0.6, (after - start) * 0.6
        count = math.ceil(abs(end - start) / _STEP)
        shares = [step / count for step in range(count + 1)]
        curve = [
            start + (end - start) * t * t * (3 - 2 * t) + (leaving * (1 - t) - arriving * t) * t * (1 - t)
            for t in shares
        ]
        ways.append([(point.real, point.imag) for point in curve])
    return ways
