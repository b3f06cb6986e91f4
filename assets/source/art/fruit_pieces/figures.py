"""Round and pointed figures about a canvas's pivot, which the pieces and their effects share."""

import cmath
import math
from collections.abc import Iterable

import numpy as np

from kit import Canvas, Field, Mask, rim

# Dark, middle and light, from red to violet.
RAINBOW = ("rst", "wxy", "yzf", "jkl", "BCD", "QRS")


def square(size: int) -> Canvas:
    return Canvas(size, size).centred()


def radii(c: Canvas) -> Field:
    return c.distance(c.width / 2, c.height / 2, 1)


def turns(c: Canvas) -> Field:
    """Each pixel's bearing from the middle, clockwise from the right, from 0 to 1."""
    return np.asarray(np.arctan2(c.ys + 0.5 - c.height / 2, c.xs + 0.5 - c.width / 2) / math.tau % 1)


def heading(turn: float, length: float = 1) -> complex:
    return cmath.rect(length, turn * math.tau)


def flat(c: Canvas, points: Iterable[complex]) -> list[float]:
    """Points about the middle, as the run of x, y that shapes take."""
    return [value for point in points for value in (c.width / 2 + point.real, c.height / 2 + point.imag)]


def disc(c: Canvas, at: complex, radius: float) -> Mask:
    x, y = flat(c, [at])
    return c.ellipse(x, y, radius) if radius > 0.6 else c.nowhere


def ring(c: Canvas, radius: float, width: float) -> Mask:
    return np.asarray(abs(radii(c) - radius + width / 2) <= width / 2)


def spikes(c: Canvas, count: int, outer: float, inner: float, turn: float = -0.25, at: complex = 0) -> Mask:
    corners = (at + heading(turn + n / (2 * count), inner if n % 2 else outer) for n in range(2 * count))
    return c.polygon(*flat(c, corners))


def streak(c: Canvas, turn: float, start: float, end: float, width: float) -> Mask:
    """A ray that is fattest near its far end."""
    belly = start + 0.7 * (end - start)
    corners = (start, complex(belly, width / 2), end, complex(belly, -width / 2))
    return c.polygon(*flat(c, (corner * heading(turn) for corner in corners)))


def transposed(c: Canvas) -> Canvas:
    """Rows become columns, and the light still comes from the top left."""
    return Canvas.of(c.pixels.T, (c.pivot[1], c.pivot[0]))


def haloed(c: Canvas, colour: str = "stone5") -> Canvas:
    """A pale line round the dark one. Only what can be fired has it."""
    c.fill(rim(c.solid), colour)
    return c
