"""A level being painted: its canvas, where its roads, water and rock lie, and the brushes all steps share.

The canvas has a margin all round, so that nothing is outlined where it leaves the screen. `objects` gives
coordinates on that canvas.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from kit import Canvas, Field, Mask, cells, chance, grid, noise, rim
from kit.canvas import Ink
from kit.shapes import Point, flatten, smooth
from painter.regions import FILLS
from painter.tiled import Level, MapObject

MARGIN = 8
ROAD_RADIUS = 20
PLOT_CLEARANCE = 22
ROAD_SQUASH = 1.2
ROAD_LIFT = 3  # a route is where feet go; the bodies above them should be seen against the road too
_FAR = 999.0
_SHOULDER = 7  # of land between a lake and a road
_ISLET = 29  # the radius of the land that a lake leaves round a plot
_ABUTMENT = 29  # and round each end of a walkway
_THAW = 22  # no snow lies this near lava
_TUFTS = [
    grid(rows, 2, 2) for rows in ("f.f.f fffff .fff.", "..f.. f.f.f .fff.", ".f..f .ffff ffff.", "f..f ffff")
]


def _shifted(item: MapObject) -> MapObject:
    points = tuple((x + MARGIN, y + MARGIN) for x, y in item.points)
    return replace(item, x=item.x + MARGIN, y=item.y + MARGIN, points=points)


def window(canvas: Canvas, picture: Canvas, x: int, y: int) -> tuple[int, int, int, int]:
    """The x, y, width and height of the part of `canvas` that `picture` would lie on."""
    left, top = x - picture.pivot[0], y - picture.pivot[1]
    x0, y0 = max(left, 0), max(top, 0)
    return x0, y0, max(left + picture.width - x0, 0), max(top + picture.height - y0, 0)


def put(canvas: Canvas, picture: Canvas, x: int, y: int, ink: Ink | None = None) -> None:
    """`Canvas.draw`, but quick enough for thousands of small stamps on a large canvas."""
    left, top, width, height = window(canvas, picture, x, y)
    patch = canvas.part(left, top, width, height)
    patch.draw(picture, x - left, y - top, ink)
    canvas.pixels[top : top + height, left : left + width] = patch.pixels


class Site:
    """Fields named `from_...` are distances in pixels from the edge of something, negative inside it."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.ground = Canvas(level.width + 2 * MARGIN, level.height + 2 * MARGIN, "j")
        self.luck = random.Random(level.name)
        self.region = level.region
        roads = [route for route in self.objects("route") if route.properties.get("air") != "true"]
        lifted = ([(x, y - ROAD_LIFT) for x, y in road.path] for road in roads)
        self.from_route = self.distance(lifted, ROAD_SQUASH)
        ragged = self.noise(20, 14, "road") * 6 + self.noise(5, 4, "verge") * 2.4
        self.from_road = self.from_route - ROAD_RADIUS + ragged
        self.from_plot = self.distance(([(plot.x, plot.y)] * 2 for plot in self.objects("plot")), squash=1.6)
        self.waters = self._waters()
        self.from_water: Field = np.minimum.reduce([self._nowhere_near(), *self.waters.values()])
        self.ash = self._ash()
        self.forest = self.ground.nowhere
        for forest in self.objects("forest"):
            self.forest |= self.ground.polygon(*flatten(forest.path))

    def _nowhere_near(self) -> Field:
        return np.full(self.ground.pixels.shape, _FAR)

    def _from_ellipse(self, item: MapObject) -> Field:
        x, y, rx, ry = item.oval
        return (self.ground.distance(x, y, rx, ry) - 1) * max(rx, ry)

    def _from_lake(self, lake: MapObject) -> Field:
        """It leaves land for islands and plots, and for roads except under walkways."""
        shore = smooth(lake.path, closed=True, rounds=1)
        inside = self.ground.polygon(*flatten(shore))
        from_shore = self.distance([[*shore, shore[0]]]) * np.where(inside, -1, 1)
        walkways = [walkway.path for walkway in self.objects("walkway")]
        from_abutment = self.distance(([path[end]] * 2 for path in walkways for end in (0, -1)), ROAD_SQUASH)
        unbridged = np.maximum(
            (self.distance(walkways) - self.from_route) * 4 - 20, _ABUTMENT - from_abutment
        )
        causeway = np.minimum(_SHOULDER - self.from_road, unbridged)
        islets = _ISLET + np.maximum(self.noise(18, 11, "islets"), 0) * 26 - self.from_plot
        islands = (-self._from_ellipse(island) for island in self.objects("island"))
        return np.asarray(np.maximum.reduce([from_shore, causeway, islets, *islands]))

    def _waters(self) -> dict[str, Field]:
        """The distance from the shore of each fill that the level has."""
        coves = self.noise(24, 15, "coves") / 8
        bodies = [
            *(
                (item, self.distance([item.path]) - item.number("width", 36) / 2)
                for item in self.objects("river")
            ),
            *((item, self._from_ellipse(item) + coves * item.width) for item in self.objects("pond")),
            *((item, self._from_lake(item)) for item in self.objects("lake")),
        ]
        ragged = self.noise(16, 10, "shore") * 9
        waters: dict[str, Field] = {}
        for item, from_shore in bodies:
            fill = item.choice("fill", FILLS, self.region.fill)
            waters[fill] = np.minimum(waters.get(fill, _FAR), from_shore + ragged)
        return waters

    def _ash(self) -> Mask:
        nearest = self.waters.get("lava", self._nowhere_near()) - _THAW
        for patch in self.objects("ash"):
            nearest = np.minimum(nearest, self._from_ellipse(patch))
        return np.asarray(nearest + self.noise(26, 12, "thaw") * 40 + self.noise(6, 4, "slush") * 9 < 0)

    def objects(self, kind: str) -> list[MapObject]:
        return [_shifted(item) for item in self.level.objects if item.kind == kind]

    def area(self, kind: str, margin: int = 0) -> Mask:
        """The rectangles of all objects of a class, each grown by `margin`."""
        mask = self.ground.nowhere
        for item in self.objects(kind):
            mask |= self.ground.rect(
                item.x - margin, item.y - margin, item.width + 2 * margin, item.height + 2 * margin
            )
        return mask

    def seed(self, purpose: str) -> int:
        return int(chance(self.level.name, purpose) * 2**31)

    def noise(self, cell_width: float, cell_height: float, purpose: str) -> Field:
        return noise(self.ground.width, self.ground.height, cell_width, cell_height, self.seed(purpose))

    def plates(self, width: float, height: float, purpose: str) -> tuple[Field, Field]:
        """See `kit.cells`."""
        return cells(self.ground.xs[:1] / width, self.ground.ys[:, :1] / height, self.seed(purpose))

    def distance(self, paths: Iterable[Sequence[Point]], squash: float = 1) -> Field:
        """To the nearest path. `squash` foreshortens north and south."""
        nearest = np.full(self.ground.pixels.shape, _FAR, np.float32)
        xs, ys = self.ground.xs[:1].astype(np.float32), self.ground.ys[:, :1].astype(np.float32)
        for path in paths:
            for (ax, ay), (bx, by) in pairwise(path):
                u, v, dx, dy = xs - ax, (ys - ay) * squash, bx - ax, (by - ay) * squash
                along = np.clip((u * dx + v * dy) / (dx * dx + dy * dy + 1e-6), 0, 1)
                nearest = np.minimum(nearest, np.hypot(u - along * dx, v - along * dy))
        return nearest

    def spots(self, mask: Mask, tries: int, gap: int = 0) -> list[tuple[int, int]]:
        """Up to `tries` random pixels of a mask, at least `gap` apart."""
        ys, xs = np.nonzero(mask)
        found: list[tuple[int, int]] = []
        for _ in range(tries if len(xs) else 0):
            pick = self.luck.randrange(len(xs))
            x, y = int(xs[pick]), int(ys[pick])
            if not gap or all((x - u) ** 2 + ((y - v) * 1.3) ** 2 > gap * gap for u, v in found):
                found.append((x, y))
        return found

    def scatter(
        self, mask: Mask, stamps: Sequence[Canvas], tries: int, gap: int, ink: Ink | None = None
    ) -> None:
        for x, y in self.spots(mask, tries, gap):
            put(self.ground, self.luck.choice(stamps), x, y, ink)

    def tufted(self, mask: Mask, density: float = 0.22) -> Mask:
        """With blades of grass along its edge: nature has no mathematical curves."""
        if not self.region.grassy:
            return mask
        blades = Canvas(self.ground.width, self.ground.height)
        border = rim(mask)
        for x, y in self.spots(border, int(border.sum() * density)):
            put(blades, self.luck.choice(_TUFTS), x, y)
        return mask | blades.solid

    def finished(self) -> Canvas:
        return self.ground.part(MARGIN, MARGIN, self.level.width, self.level.height).pivoted(0, 0)
