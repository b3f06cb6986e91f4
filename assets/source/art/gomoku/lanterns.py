"""Paper lanterns, and the light and dusk that the game lays over the room and the board."""

from collections.abc import Iterator

import numpy as np

from kit import Animation, Art, Canvas, Sprite, grid, shade

CORD = 24
BLOSSOM = grid("...r.r... ..rrrrr.. rr.rrr.rr rrrr.rrrr .rr.y.rr. ..rr.rr.. .rrr.rrr. .rr...rr.", 4, 4)
TASSEL = grid(".y. .s. yzx tsr tsr tsr tsr s.r", 1, 0)
# How far the tassel trails and how high the flame burns, frame by frame.
SWAY = ((0, 0.0), (1, 0.3), (2, 0.1), (1, 0.4), (0, 0.1), (-1, 0.0), (-2, 0.3), (-1, 0.2))


def lantern(lean: int, flicker: float, ramp: str = "fzyxtsr") -> Canvas:
    """The pivot is the middle of the paper."""
    x, y = 22, CORD + 23
    c = Canvas(45, y + 33, pivot=(x, y))
    u, v = (c.xs - x) / 16.5, (c.ys - y) / 21
    paper = abs(u) ** 2.3 + abs(v) ** 2.6 < 1
    ribs = (c.ys - np.round(np.sqrt(np.clip(1 - u * u, 0, 1)) * 2.4)) % 4 == 0
    shade(c, paper, ramp, np.hypot(u + 0.08, (v - 0.08) * 0.9) * (5.4 - flicker) + ribs * 0.9)
    for top in (y - 23, y + 19):
        c.box(x - 7, top, 15, 4, "m")
        c.box(x - 7, top + 1, 15, 1, "x")
    c.draw(TASSEL.leaned(lean * 0.16), x, y + 23)
    c.draw(BLOSSOM, x, y)
    c.outline("q")
    c.box(x, 0, 1, CORD, "0")
    return c


def lamplight(radius: int) -> Canvas:
    """The game tints it and draws it faintly."""
    c = Canvas(2 * radius, 2 * radius).centred()
    c.fill(c.pool(c.distance(radius, radius, radius), 9 / radius), "f")
    return c


def dusk(radius_x: int, radius_y: int) -> Canvas:
    """Whatever lies beyond the lanterns' reach. The game draws it faintly, as a warm shade."""
    c = Canvas(640, 360)
    c.fill(~c.pool(c.distance(320, 40, radius_x, radius_y), 10 / radius_y), "q")
    return c


def sprites() -> Iterator[Art]:
    yield Animation("gomoku/lantern/lit", [lantern(*frame) for frame in SWAY], 190)
    yield Animation("gomoku/lantern/dim", [lantern(*frame, "xtssrrq") for frame in SWAY], 190)
    for name, radius in {"spot": 48, "near": 96, "middle": 150, "far": 204}.items():
        yield Sprite(f"gomoku/lamplight/{name}", lamplight(radius))
    for name, reach in {"near": (330, 190), "middle": (345, 255), "far": (365, 310)}.items():
        yield Sprite(f"gomoku/dusk/{name}", dusk(*reach))
