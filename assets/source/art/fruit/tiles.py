"""The board's cells, and the highlight: three slabs, each laid over all of a group before the next."""

import math
from collections.abc import Iterator

import numpy as np

from kit import Animation, Art, Canvas, Sprite, bevel, edge, shrink

CELL = 38
_RAYS = 8
_RAY_FRAMES = 6


def tile(light: bool, cell: int = CELL) -> Canvas:
    canvas = Canvas(cell, cell, "night1").centred()
    if light:
        face = canvas.fill(canvas.rounded(0, 0, cell, cell, cell // 8), "night2")
        canvas.fill(edge(face, 0, -1) & (abs(canvas.xs - cell // 3) <= cell // 5), "night3")
    return canvas


def highlight(prefix: str, radius: int) -> Iterator[Art]:
    for name, colour in (("edge", "gold1"), ("rim", "stone5"), ("fill", "gold3")):
        canvas = Canvas(2 * radius + 2, 2 * radius + 2)
        canvas.fill(canvas.rounded(0, 0, canvas.width, canvas.height, radius), colour)
        yield Sprite(f"{prefix}/highlight/{name}", canvas, (radius, radius, radius, radius))


def _rays(cell: int, frame: int) -> Canvas:
    canvas = Canvas(cell, cell).centred()
    turn = np.arctan2(canvas.ys + 0.5 - cell / 2, canvas.xs + 0.5 - cell / 2) / math.tau
    spokes = (turn * _RAYS - frame / _RAY_FRAMES) % 1 < 0.5
    canvas.fill(spokes & canvas.rounded(2, 2, cell - 4, cell - 4, cell // 4), "gold4")
    return canvas


def _cursor(cell: int, margin: int) -> Canvas:
    """Ice blue, which shows on the dark cells and on the golden highlight alike."""
    canvas = Canvas(cell + 8, cell + 8).centred()
    middle, reach = canvas.width / 2, cell / 2 + margin
    outer = canvas.rounded(middle - reach, middle - reach, 2 * reach, 2 * reach, cell // 6)
    gap = reach - cell * 3 // 10
    corners = (abs(canvas.xs + 0.5 - middle) > gap) & (abs(canvas.ys + 0.5 - middle) > gap)
    bevel(canvas, outer & ~shrink(outer, 3) & corners, "DEf", "blue0")
    return canvas


def cells(prefix: str, cell: int) -> Iterator[Art]:
    yield Sprite(f"{prefix}/tile/dark", tile(light=False, cell=cell))
    yield Sprite(f"{prefix}/tile/light", tile(light=True, cell=cell))
    yield Animation(f"{prefix}/cursor", [_cursor(cell, 1), _cursor(cell, 2)], 380)
    yield from highlight(prefix, cell // 5)
    yield Animation(f"{prefix}/highlight/rays", [_rays(cell, frame) for frame in range(_RAY_FRAMES)], 70)


def sprites() -> Iterator[Art]:
    yield from cells("fruit", CELL)
