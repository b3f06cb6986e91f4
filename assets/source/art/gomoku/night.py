"""Pieces of the view outside: sky, moon, mountain, pagoda and cherry blossom."""

from collections.abc import Sequence

import numpy as np

from kit import Canvas, Mask, bands, chance, grid
from kit.shapes import pairs

FLOWER = grid(".TT.. TTTTS TTzSS .SSSR ..R..", 2, 2)


def sky(c: Canvas, horizon: int, stars: int) -> None:
    bands(c, c.everywhere, "1A345", c.ys / horizon, soft=12 / horizon + 0.1)
    for star in range(stars):
        c.dot(chance(star, "x") * c.width, chance(star, "y") * horizon * 0.6, "5e4"[star % 3])


def moon(c: Canvas, x: int, y: int, radius: float) -> None:
    c.lighten(c.pool(c.distance(x + 0.5, y + 0.5, radius * 1.4), 0.12))
    disc = c.fill(c.oval(x, y, radius), "N")
    c.fill(c.oval(x - 1, y - 1, radius - 1) & disc, "f")
    for dx, dy, size in ((-0.2, -0.25, 0.2), (0.4, 0.05, 0.16), (0.0, 0.42, 0.13), (-0.5, 0.2, 0.09)):
        c.fill(c.oval(round(x + dx * radius), round(y + dy * radius), size * radius), "N")


def mountain(c: Canvas, x: int, summit: int, height: int) -> Mask:
    across = abs(c.xs - x) / height
    body = c.ys > summit + height * 1.25 * (1 - 1 / (1 + (across - 0.12).clip(0) * 1.1))
    c.fill(body, "3")
    gullies = abs((c.xs - x) / (0.3 + (c.ys - summit).clip(0) / height) / height * (3 + height / 22) % 2 - 1)
    snow = c.fill(
        body & (c.ys < summit + height * (0.17 + 0.11 * gullies + 0.05 * np.sin(c.xs / height * 17))), "e"
    )
    shaded = body & (c.xs - x > (c.ys - summit) * (0.2 + 0.2 * gullies) + 1)
    c.fill(shaded, "2")
    c.fill(shaded & snow, "5")
    return body


def pagoda(c: Canvas, x: int, top: int, storeys: int, storey: int) -> None:
    """In silhouette, each storey `storey` pixels tall with one lit window."""
    c.box(x, top - storey, 1, storey + 1, "1")
    for index in range(storeys):
        y, eaves = top + index * storey, storey + index * storey // 6 + 1
        c.box(x - storey // 2, y + storey // 2, storey // 2 * 2 + 1, storey + 1, "1")
        low = y + storey * 0.8
        c.fill(c.facet(x, y, x + eaves * 0.6, low - 2, x + eaves, low - 2, x + eaves - 1, low,
                       x - eaves + 1, low, x - eaves, low - 2, x - eaves * 0.6, low - 2), "1")  # fmt: skip
        c.box(x - storey // 10, round(low) + 1, storey // 10 * 2 + 1, storey // 5, "y")


def bough(c: Canvas, radius: float, path: Sequence[float], flowers: int, spread: int) -> None:
    """A cherry branch with `flowers` around each bend but the first."""
    c.fill(c.curve(radius, *path), "0")
    for x, y in pairs(path)[1:]:
        for index in range(flowers):
            dx, dy = (chance(x, y, index, axis) * 2 - 1 for axis in "xy")
            in_shade = index < flowers // 3
            flower = FLOWER.swapped("TSRz", "RQPS") if in_shade else FLOWER
            c.draw(flower, x + dx * spread, y + dy * spread * 0.6)
