"""Randomness that is the same on every run and every machine."""

import hashlib
from itertools import product

import numpy as np
from PIL import Image

from kit.masks import Field


def chance(*key: float | str) -> float:
    """A number in [0, 1) that depends only on the key, such as a brick's row and column."""
    words = [part if isinstance(part, str) else repr(float(part)) for part in key]
    return int.from_bytes(hashlib.blake2s(" ".join(words).encode(), digest_size=4).digest(), "big") / 2**32


def noise(width: int, height: int, cell_width: float, cell_height: float, seed: int) -> Field:
    """Smooth hills of about the cell's size, from about -0.5 to 0.5."""
    rows, columns = int(height / cell_height) + 2, int(width / cell_width) + 2
    coarse = Image.fromarray(np.random.RandomState(seed).rand(rows, columns).astype(np.float32))
    fine = coarse.resize((int(columns * cell_width), int(rows * cell_height)), Image.Resampling.BICUBIC)
    return np.array(fine)[:height, :width] - 0.5


def cells(xs: Field, ys: Field, seed: int, repeat: tuple[int, int] = (97, 97)) -> tuple[Field, Field]:
    """Cracks a plane into plates about one unit across, in a pattern that recurs after `repeat` units.

    Returns each point's distance from the nearest crack, and a number in [0, 1) for its plate.
    """
    table = np.random.RandomState(seed).rand(repeat[1], repeat[0], 3).astype(np.float32)
    left, top = np.floor(xs).astype(int), np.floor(ys).astype(int)
    distances, lucks = [], []
    for column, row in product((left - 1, left, left + 1), (top - 1, top, top + 1)):
        plate = table[row % repeat[1], column % repeat[0]]
        distances.append(
            np.hypot(column + 0.1 + plate[..., 0] * 0.8 - xs, row + 0.1 + plate[..., 1] * 0.8 - ys)
        )
        lucks.append(plate[..., 2])
    nearest, second = np.sort(distances, axis=0)[:2]
    return (second - nearest) / 2, np.choose(np.argmin(distances, axis=0), lucks)
