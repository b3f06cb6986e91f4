"""The board's cells, and the highlight: three slabs, each laid over all of a group before the next."""

import math
from collections.abc import Iterator

import numpy as np

from kit import Animation, Art, Canvas, Sprite, bevel, edge, shrink

CELL = 38
_RAYS = 8
_RAY_FRAMES = 6


def tile(light: bool) -> Canvas:
    canvas = Canvas(CELL, CELL, "night1").centred()
    if light:
        face = canvas.fill(canvas.rounded(0, 0, CELL, CELL, 4), "night2")
        canvas.fill(edge(face, 0, -1) & (abs(canvas.xs - 12) < 8), "night3")
    return canvas


def highlight(prefix: str, radius: int) -> Iterator[Art]:
    for name, colour in (("edge", "gold1"), ("rim", "stone5"), ("fill", "gold3")):
        canvas = Canvas(2 * radius + 2, 2 * radius + 2)
        canvas.fill(canvas.rounded(0, 0, canvas.width, canvas.height, radius), colour)
        yield Sprite(f"{prefix}/highlight/{name}", canvas, (radius, radius, radius, radius))


def _rays(frame: int) -> Canvas:
    canvas = Canvas(CELL, CELL).centred()
    turn = np.arctan2(canvas.ys + 0.5 - CELL / 2, canvas.xs + 0.5 - CELL / 2) / math.tau
    spokes = (turn * _RAYS - frame / _RAY_FRAMES) % 1 < 0.5
    canvas.fill(spokes & canvas.rounded(2, 2, CELL - 4, CELL - 4, 9), "gold4")
    return canvas


def _cursor(reach: int) -> Canvas:
    """Ice blue, which shows on the dark cells and on the golden highlight alike."""
    canvas = Canvas(CELL + 8, CELL + 8).centred()
    middle = canvas.width / 2
    outer = canvas.rounded(middle - reach, middle - reach, 2 * reach, 2 * reach, 6)
    corners = (abs(canvas.xs + 0.5 - middle) > reach - 11) & (abs(canvas.ys + 0.5 - middle) > reach - 11)
    bevel(canvas, outer & ~shrink(outer, 3) & corners, "DEf", "blue0")
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/tile/dark", tile(light=False))
    yield Sprite("fruit/tile/light", tile(light=True))
    yield Animation("fruit/cursor", [_cursor(CELL // 2 + 1), _cursor(CELL // 2 + 2)], 380)
    yield from highlight("fruit", 7)
    yield Animation("fruit/highlight/rays", [_rays(frame) for frame in range(_RAY_FRAMES)], 70)
