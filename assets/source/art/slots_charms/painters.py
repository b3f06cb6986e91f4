"""Turns a function that paints on a blank canvas into a sprite."""

from collections.abc import Callable

from kit import Canvas, Sprite


def painted(folder: str, size: int, paint: Callable[[Canvas], None]) -> Sprite:
    """Named after its painter, and outlined within `size`: the painter leaves the outermost pixels clear."""
    c = Canvas(size, size)
    paint(c)
    name = paint.__name__.strip("_").replace("_", "-")
    return Sprite(f"slots/{folder}/{name}", c.outlined("0").part(1, 1, size, size).centred())
