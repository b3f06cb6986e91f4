"""Shapes that the run's symbols, charms and badges share."""

import cmath
import math

import numpy as np

from kit import Canvas, Field, Mask


def around(x: float, y: float, reach: float, degrees: float) -> tuple[float, float]:
    """The point `reach` away, clockwise from straight up."""
    point = complex(x, y) + cmath.rect(reach, math.radians(degrees - 90))
    return point.real, point.imag


def ring(c: Canvas, x: float, y: float, outer: float, inner: float) -> Mask:
    return c.ellipse(x, y, outer) & ~c.ellipse(x, y, inner)


def star(c: Canvas, x: float, y: float, outer: float, inner: float, points: int = 5) -> Mask:
    corners = [around(x, y, (outer, inner)[n % 2], n * 180 / points) for n in range(2 * points)]
    return c.polygon(*(value for corner in corners for value in corner))


def gear(c: Canvas, x: float, y: float, outer: float, inner: float, teeth: int = 8) -> Mask:
    pitch = 360 / teeth
    profile = ((inner, -0.31), (outer, -0.19), (outer, 0.19), (inner, 0.31))
    corners = [around(x, y, reach, (n + share) * pitch) for n in range(teeth) for reach, share in profile]
    return c.polygon(*(value for corner in corners for value in corner))


def mirrored(mask: Mask) -> Mask:
    """A mask and its reflection in the middle of the canvas."""
    return np.asarray(mask | mask[:, ::-1])


def across(c: Canvas, mask: Mask) -> Field:
    """From 0 to 1 along each row of a mask, which shades it as a turned shape."""
    left = mask.argmax(axis=1)[:, None]
    right = c.width - mask[:, ::-1].argmax(axis=1)[:, None]
    return np.asarray((c.xs + 0.5 - left) / (right - left))


def slope(c: Canvas, x: float, y: float, reach: float) -> Field:
    """From 0 to 1 over a disc, from its top left to its bottom right."""
    return np.asarray((c.xs + c.ys + 1 - x - y) / (2 * math.sqrt(2) * reach) + 0.5)
