"""Masks: boolean arrays, indexed [y, x], that combine with & | ~. Beyond its border a mask is empty."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[Any]  # a number for each pixel
_Cell = TypeVar("_Cell", bound=np.generic)

NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def move(cells: NDArray[_Cell], dx: int, dy: int) -> NDArray[_Cell]:
    height, width = cells.shape
    reach = max(abs(dx), abs(dy))
    return np.pad(cells, reach)[reach - dy : reach - dy + height, reach - dx : reach - dx + width]


def grow(mask: Mask, steps: int = 1) -> Mask:
    """Alternates four and eight neighbours, which keeps corners round."""
    for step in range(steps):
        wide = mask | move(mask, 1, 0) | move(mask, -1, 0)
        tall = wide if step % 2 else mask
        mask = wide | move(tall, 0, 1) | move(tall, 0, -1)
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~np.pad(mask, 1), steps)[1:-1, 1:-1]


def rim(mask: Mask, steps: int = 1) -> Mask:
    """The ring just outside a mask."""
    return grow(mask, steps) & ~mask


def edge(mask: Mask, dx: int, dy: int) -> Mask:
    """The pixels of a mask that face (dx, dy): (0, -1) is its top row, (0, 2) its bottom two."""
    return mask & ~move(mask, -dx, -dy)


def bounds(mask: Mask) -> tuple[int, int, int, int]:
    """The x, y, width and height of what is set; the first pixel if nothing is."""
    if not mask.any():
        return 0, 0, 1, 1
    ys, xs = np.nonzero(mask)
    return int(xs.min()), int(ys.min()), int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1
