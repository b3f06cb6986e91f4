"""Mods that draw sprites as plain squares, so that a test can read from the screen what is shown where."""

import io
from itertools import product

from PIL import Image


def inks_for(names):
    """Far enough apart to be told under a shadow."""
    return dict(zip(names, product((0, 127, 254), repeat=3), strict=False))


def square(ink):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), ink).save(file, "PNG")
    return file.getvalue()


def name_at(picture, point, inks):
    seen = picture.getpixel(point)
    return min(inks, key=lambda name: sum(abs(a - b) for a, b in zip(seen, inks[name], strict=True)))
