"""The stage: a sunburst wall, tied-back curtains and a chequered floor."""

from collections.abc import Iterator

import numpy as np

from art.slots.metal import brass, rays
from kit import Art, Canvas, Sprite, bands, edge, move, swap

WIDTH, HEIGHT = 640, 360
_TIE_Y = 215


def _wall(c: Canvas, centre: int, glow_y: int) -> None:
    c.fill(rays(c, centre, glow_y, 24), "2")
    c.fill(c.pool(c.distance(centre, glow_y, 235, 215), 0.02), swap("12", "2P"))


def _curtain(c: Canvas, side: int, inward: int) -> None:
    above = 62 * np.sqrt(np.clip(1 - c.ys / _TIE_Y, 0, 1))
    below = 22 * np.sqrt(np.clip((c.ys - _TIE_Y) / 120, 0, 1))
    across = (c.xs - side) * inward / (26 + above + below)
    cloth = (across < 1) & (c.ys < 330 + 2 * np.sin(across * 25))
    c.darken(move(cloth, 4 * inward, 2))
    bands(c, cloth, "01AABA11", (across * 4 * inward) % 1)
    c.fill(edge(cloth, 2 * inward, 0) & (abs(c.xs - side) > 4), "w")
    brass(c, c.curve(2, side, _TIE_Y - 7, side + 14 * inward, _TIE_Y + 3, side + 29 * inward, _TIE_Y - 1), 1)


def _valance(c: Canvas) -> None:
    for x in range(0, WIDTH + 1, 80):
        distance = c.distance(x, -6, 46, 28)
        swag = distance < 1
        c.darken(move(swag, 0, 5))
        bands(c, swag, "1ABA1", (distance * 3) % 1)
        c.fill(move(swag, 0, 3) & ~swag & (c.ys > 3) & (c.xs % 2 == 0), "x")
        c.fill(edge(swag, 0, 1), "w")


def _floor(c: Canvas, centre: int, top: int) -> None:
    floor = c.fill(c.ys >= top, "1")
    depth = 900 / np.maximum(c.ys - top + 78, 1)
    c.fill(floor & ((np.floor((c.xs - centre) * depth / 330) + np.floor(depth * 1.1)) % 2 == 0), "2")
    c.box(0, top - 1, WIDTH, 1, "0")
    c.lighten(floor & c.pool(c.distance(centre, 335, 290, 345 - top), 0.04))


def room(centre: int, glow_y: int, floor_y: int) -> Canvas:
    c = Canvas(WIDTH, HEIGHT, "1")
    _wall(c, centre, glow_y)
    _floor(c, centre, floor_y)
    _curtain(c, 0, 1)
    _curtain(c, WIDTH - 1, -1)
    _valance(c)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("slots/room", room(352, 170, 312))
