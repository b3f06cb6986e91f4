"""Leaves, singly and in clumps."""

import cmath
import math

import numpy as np

from kit import Canvas, chance, puff

_LEAF = (0j, 0.2 - 0.23j, 0.45 - 0.28j, 0.75 - 0.17j, 1.05 + 0j, 0.7 + 0.2j, 0.4 + 0.27j, 0.15 + 0.18j)


def leaf(canvas: Canvas, x: float, y: float, length: float, degrees: float, ramp: str = "ijl") -> None:
    along = cmath.rect(length, math.radians(degrees))
    corners = [complex(x, y) + corner * along for corner in _LEAF]
    blade = canvas.polygon(*[value for corner in corners for value in (corner.real, corner.imag)])
    puff(canvas, blade, ramp, "green0", bounce=False)
    vein = canvas.line(x - 0.5, y - 0.5, x - 0.5 + 0.6 * along.real, y - 0.5 + 0.6 * along.imag)
    canvas.fill(vein & blade, ramp[0])


def clump(radius: int, ramp: str, seed: int) -> Canvas:
    """A lump of foliage with a leafy, serrated edge between its three tones."""
    middle = radius + 5
    canvas = Canvas(2 * middle, 2 * middle).centred()
    angle = np.arctan2(canvas.ys - middle, canvas.xs - middle)
    scallops = 1 + 0.09 * np.sin(angle * (radius // 2 + 4) + seed)
    body = canvas.fill(canvas.distance(middle, middle, radius, radius * 0.85) < scallops, ramp[0])
    for colour, rows, reach, rise in (
        (ramp[1], ".aaa aaaa aaa. .a..", 0.8, 0.38),
        (ramp[2], ".aa aa.", 0.42, 0.5),
    ):
        for tuft in range(radius * radius // 2):
            u, v = (round((2 * chance(seed, colour, tuft, axis) - 1) * radius) for axis in "uv")
            if math.hypot(u / radius + 0.28, v / radius + rise) < reach and body[middle + v, middle + u]:
                canvas.stamp(middle + u - 2, middle + v - 1, rows, a=colour)
    return canvas
