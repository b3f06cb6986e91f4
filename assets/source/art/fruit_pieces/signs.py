"""What tells the player something: reward marks, targets, goals, stars and the pointing hand."""

import math
from collections.abc import Iterator

import numpy as np

from art.fruit.tiles import CELL
from art.fruit_pieces.figures import disc, flat, heading, radii, spikes, square, transposed, turns
from art.fruit_pieces.obstacles import crate
from kit import Animation, Art, Canvas, Sprite, bands, bevel, edge, grow, read_grids, shrink

_FLAME_FRAMES = 6
# A star's ten facets, clockwise from the right of its top point.
_FACETS = "yzxyxyxzyz"


def _token(emblem: Canvas) -> Canvas:
    c = square(21)
    c.fill(radii(c) < 10.5, "night0")
    c.fill(radii(c) < 9.5, "stone5")
    c.fill(edge(radii(c) < 9.5, 1, 1), "stone3")
    c.draw(emblem, 10, 10)
    return c


def _arc() -> Canvas:
    c = Canvas(15, 9).centred()
    reach = c.distance(7.5, 8, 1)
    for radius, colour in ((7.7, "s"), (6.5, "x"), (5.5, "y"), (4.6, "j"), (3.6, "B"), (2.3, ".")):
        c.fill((reach < radius) & (c.ys < 8), colour)
    return c.pivoted(7, 5)


def _target(inset: int) -> Canvas:
    c = square(CELL)
    across, down = (CELL / 2 - abs(axis + 0.5 - CELL / 2) - inset for axis in (c.xs, c.ys))
    wedges = (across > 1) & (down > 1) & (across + down < 11)
    bevel(c, wedges, "sst", "red0")
    c.fill(wedges & ((across < 3) | (down < 3)), "stone5")
    return c


def _halo(frame: int) -> Canvas:
    c = square(CELL)
    rays = ((turns(c) * 6 + frame / 6) % 1 < 0.55) & c.rounded(0, 0, CELL, CELL, 8)
    c.fill(c.rounded(0, 0, CELL, CELL, 8), "pink0")
    c.fill(rays, "pink1")
    c.fill(rays & (radii(c) < 17), "pink2")
    return c


def star(size: int, won: bool = True) -> Canvas:
    c = square(size)
    reach = size / 2
    middle = 0.09j * reach
    points = spikes(c, 5, reach * 1.14, reach * 0.55, at=middle)
    body = points & disc(c, middle, reach * 0.97) & c.rect(1, 1, size - 2, size - 2)
    if not won:
        c.fill(grow(body), "night0")
        c.fill(body, "night5")
        hollow = c.fill(shrink(body), "night3")
        c.fill(edge(hollow, -1, -1 - size // 20), "night2")
        return c
    c.fill(grow(body), "gold0")
    c.fill(body, "gold3")
    for number, colour in enumerate(_FACETS if size > 12 else ""):
        corners = (middle + heading((number + side) / 10 - 0.25, size) for side in (0, 1))
        c.fill(body & c.polygon(*flat(c, (middle, *corners))), colour)
    c.fill(edge(body, 0, 1), "gold2" if size < 12 else "gold1")
    c.fill(edge(body, -1, -1) & (c.xs + c.ys < size * 0.85), "gold4" if size < 12 else "stone5")
    return c


def _ice_cube() -> Canvas:
    c = square(22)
    block = bevel(c, c.rounded(1, 1, 20, 20, 4), "DEf", "blue0")
    bands(c, shrink(block, 2), "DCCB", (c.xs + c.ys) / 44)
    c.draw(read_grids(__file__, "emblems.grid")["snowflake"], 11, 11)
    return c


def _hand(lift: int) -> Canvas:
    glove = read_grids(__file__, "emblems.grid")["hand"]
    if lift < 0:
        glove = glove.resized(glove.width, glove.height - 2)
    c = Canvas(48, 52, pivot=(12, 12))
    if lift < 0:
        c.fill(c.oval(12, 12, 4 - 3 * lift) & ~c.oval(12, 12, 1 - 4 * lift), "stone5")
    c.draw(glove, 14 + max(lift, 0), 14 + max(lift, 0), "shadow")
    c.draw(glove, 12 + max(lift, 0) // 2, 12 + max(lift, 0))
    return c


def _flame(frame: int) -> Canvas:
    c = Canvas(18, 22).centred()
    phase = frame * math.tau / _FLAME_FRAMES
    for colour, width, height in (
        ("red2", 7.4, 20),
        ("gold2", 5.8, 16),
        ("gold3", 4.4, 12),
        ("stone5", 2.6, 7),
    ):
        up = np.clip((20.9 - (20 - height) / 8 - c.ys) / height, 0, 1)
        sway = 2.2 * up * np.sin(up * 5 - phase)
        c.fill(abs(c.xs - 8.5 - sway) < width * np.sin(np.pi * up**0.6) - 0.1, colour)
    c.outline("red0")
    c.dot(3 + frame % 2, 8 - frame, "gold3")
    c.dot(14 - frame % 2, 7 - (frame + 3) % _FLAME_FRAMES, "gold2")
    return c


def sprites() -> Iterator[Art]:
    emblems = read_grids(__file__, "emblems.grid")
    yield Sprite("fruit/mark/rocket-row", _token(emblems["rocket"]))
    yield Sprite("fruit/mark/rocket-column", _token(transposed(emblems["rocket"])))
    yield Sprite("fruit/mark/bomb", _token(emblems["bomb"]))
    yield Sprite("fruit/mark/rainbow", _token(_arc()))
    yield Animation("fruit/target", [_target(inset) for inset in (0, 1, 2, 1)], [260, 90, 260, 90])
    yield Animation("fruit/special/halo", [_halo(frame) for frame in range(6)], 90)
    yield Sprite("fruit/goal/crate", crate(1, 22))
    yield Sprite("fruit/goal/ice", _ice_cube())
    for name in ("vine", "basket", "done"):
        yield Sprite(f"fruit/goal/{name}", emblems[name])
    for suffix, size in (("-small", 11), ("", 21)):
        yield Sprite(f"fruit/star{suffix}", star(size))
        yield Sprite(f"fruit/star{suffix}-empty", star(size, won=False))
    yield Animation("fruit/flame", [_flame(frame) for frame in range(_FLAME_FRAMES)], 110)
    yield Sprite("fruit/flame-out", _flame(0).swapped("qsxyf", "acbba"))
    lifts = (3, 5, 6, 2, -1, -2, 1)
    yield Animation("fruit/hand", [_hand(lift) for lift in lifts], [200, 90, 200, 50, 110, 130, 90])
    yield Sprite("fruit/hand-press", _hand(-1))
