"""Makes a picture smaller without leaving the palette."""

import numpy as np

from kit import Canvas
from kit.palette import CLEAR, RGBA


def reduced(picture: Canvas, factor: int) -> Canvas:
    """Of each square of pixels it keeps the one that is nearest to their mean colour."""
    spare = (0, -picture.height % factor), (0, -picture.width % factor)
    pixels = np.pad(np.where(picture.solid, picture.pixels, CLEAR), spare, constant_values=CLEAR)
    rows, columns = pixels.shape[0] // factor, pixels.shape[1] // factor
    squares = pixels.reshape(rows, factor, columns, factor).swapaxes(1, 2).reshape(rows, columns, -1)
    colours = RGBA[squares].astype(int)
    error = ((colours * factor**2 - colours.sum(axis=2, keepdims=True)) ** 2).sum(axis=3)
    kept = np.take_along_axis(squares, error.argmin(axis=2)[..., None], axis=2)[..., 0]
    return Canvas.of(kept, (picture.pivot[0] // factor, picture.pivot[1] // factor))
