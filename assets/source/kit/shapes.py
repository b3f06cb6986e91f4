"""Shapes as masks of one size. Points are flat runs of x, y.

`oval`, `line` and `facet` count in whole pixels. The others count from pixel corners, so that the middle of
pixel 3 is 3.5 and a shape can be an even number of pixels wide.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from kit.masks import Field, Mask

Point = tuple[float, float]


def pairs(flat: Sequence[float]) -> list[Point]:
    return list(zip(flat[::2], flat[1::2], strict=True))


def flatten(points: Sequence[Point]) -> list[float]:
    return [value for point in points for value in point]


def smooth(points: Sequence[Point], closed: bool = False, rounds: int = 3) -> list[Point]:
    """Rounds a path by cutting its corners (Chaikin)."""
    path = list(points)
    for _ in range(rounds):
        spans = pairwise(path + path[:1] if closed else path)
        cut = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in spans for t in (0.25, 0.75)]
        path = cut if closed else [path[0], *cut, path[-1]]
    return path


class Shapes:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height

    @cached_property
    def xs(self) -> Field:
        return np.indices((self.height, self.width))[1]

    @cached_property
    def ys(self) -> Field:
        return np.indices((self.height, self.width))[0]

    @property
    def everywhere(self) -> Mask:
        return np.ones((self.height, self.width), bool)

    @property
    def nowhere(self) -> Mask:
        return np.zeros((self.height, self.width), bool)

    @property
    def checker(self) -> Mask:
        return np.asarray((self.xs + self.ys) % 2 == 0)

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        return (self.xs >= x) & (self.xs < x + width) & (self.ys >= y) & (self.ys < y + height)

    def rounded(self, x: float, y: float, width: float, height: float, radius: float) -> Mask:
        dx = np.maximum(abs(self.xs + 0.5 - x - width / 2) - (width / 2 - radius), 0)
        dy = np.maximum(abs(self.ys + 0.5 - y - height / 2) - (height / 2 - radius), 0)
        return np.asarray(dx * dx + dy * dy <= radius * radius)

    def distance(self, x: float, y: float, rx: float, ry: float | None = None, degrees: float = 0) -> Field:
        """0 at the centre of an ellipse and 1 on its rim."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        u, v = self.xs + 0.5 - x, self.ys + 0.5 - y
        return np.asarray(np.hypot((u * cos + v * sin) / rx, (v * cos - u * sin) / (ry or rx)))

    def ellipse(self, x: float, y: float, rx: float, ry: float | None = None, degrees: float = 0) -> Mask:
        return self.distance(x, y, rx, ry, degrees) <= 1

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        """An ellipse centred on a pixel, without single-pixel nubs at its four ends."""
        return self.distance(x + 0.5, y + 0.5, rx, ry) < 0.9995

    def pool(self, distance: Field, soft: float = 0.08) -> Mask:
        """Where `distance` is under 1, with one narrow chequered fringe."""
        return (distance < 1 - soft) | ((distance < 1) & self.checker)

    def polygon(self, *flat: float) -> Mask:
        points = pairs(flat)
        mask = self.nowhere
        x, y = self.xs[:1] + 0.501, self.ys[:, :1] + 0.5
        for (ax, ay), (bx, by) in pairwise(points + points[:1]):
            if ay != by:
                mask ^= ((ay > y) != (by > y)) & (x < (bx - ax) * (y - ay) / (by - ay) + ax)
        return mask

    def blob(self, *flat: float) -> Mask:
        """A polygon with its corners rounded away."""
        return self.polygon(*flatten(smooth(pairs(flat), closed=True)))

    def facet(self, *flat: float) -> Mask:
        """A polygon through whole pixels, its border included."""
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon([round(value) for value in flat], fill=1)
        return np.array(image)

    def line(self, *flat: float, width: int = 1) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line([round(value) for value in flat], fill=1, width=width)
        return np.array(image)

    def stroke(self, radius: float, *flat: float) -> Mask:
        """A path drawn with a round pen."""
        mask = self.nowhere
        for (ax, ay), (bx, by) in pairwise(pairs(flat)):
            u, v = self.xs[:1] + 0.5 - ax, self.ys[:, :1] + 0.5 - ay
            dx, dy = bx - ax, by - ay
            along = np.clip((u * dx + v * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
            mask |= np.hypot(u - along * dx, v - along * dy) <= radius
        return mask

    def curve(self, radius: float, *flat: float) -> Mask:
        """A smoothed stroke; radius 0 gives a one-pixel line."""
        if radius == 0:
            return self.line(*flatten(smooth(pairs(flat), rounds=1)))
        return self.stroke(radius, *flatten(smooth(pairs(flat), rounds=2)))
