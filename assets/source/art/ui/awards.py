"""Medals, badges and stars. Each metal has its own ribbon and emblem, so they differ by more than colour."""

import math
from collections.abc import Iterator

import numpy as np

from kit import (
    Animation,
    Art,
    Canvas,
    Mask,
    Sprite,
    bands,
    bevel,
    edge,
    grow,
    move,
    read_grids,
    shrink,
    sparkle,
)

EMBLEMS = read_grids(__file__)
# Five tones of metal, then three of ribbon.
METALS = {"bronze": ("mvwpN", "hik"), "silver": ("bcdef", "BCE"), "gold": ("wxyzf", "rsu")}
EMPTY = ("01233", "233")


def _star(canvas: Canvas, x: float, y: float, outer: float, inner: float, points: int = 5) -> Mask:
    corners = []
    for corner in range(2 * points):
        angle, radius = corner * math.pi / points, inner if corner % 2 else outer
        corners += [x + radius * math.sin(angle), y - radius * math.cos(angle)]
    return canvas.polygon(*corners)


def _big_emblem(canvas: Canvas, name: str) -> Mask:
    """The small medal's, drawn large: two chevrons, a lozenge or a star."""
    if name == "bronze":
        upper = canvas.polygon(9, 25.5, 16.5, 18, 24, 25.5, 24, 29.5, 16.5, 22.5, 9, 29.5)
        return (upper | move(upper, 0, 7)) & canvas.ellipse(16.5, 26.5, 9.6)
    if name == "silver":
        return canvas.polygon(16.5, 17, 24, 26.5, 16.5, 36, 9, 26.5)
    return _star(canvas, 16.5, 27, 10, 4.6)


def medal(name: str, metal: str, ribbon: str) -> Canvas:
    canvas = Canvas(15, 19).centred()
    canvas.draw(EMBLEMS["ribbon"].swapped("BCE", ribbon), 1, 1)
    disc = canvas.ellipse(7.5, 11.5, 6.6)
    bevel(canvas, disc, metal[1:4], "0")
    canvas.draw(EMBLEMS[name].swapped("xz", metal[0] + metal[3]), 7, 11)
    canvas.dots(metal[4], 4, 7, 3, 8)
    return canvas.outline("0")


def big_medal(name: str, metal: str, ribbon: str) -> Canvas:
    canvas = Canvas(33, 42).centred()
    for side in (1, -1):
        across = (canvas.xs - 16) * side + canvas.ys * 0.55 - 4
        strap = (across >= 0) & (across < 10) & (canvas.ys > 0) & (canvas.ys < 16)
        canvas.darken(grow(strap))
        bands(canvas, strap, "".join(ribbon[tone] for tone in (0, 1, 1, 1, 2, 2, 1, 1, 1, 0)), across / 10)
    disc = canvas.ellipse(16.5, 26.5, 14.4)
    canvas.fill(grow(disc), "0")
    slant = (canvas.xs + canvas.ys - 22) / 42
    bands(canvas, disc, "".join(metal[tone] for tone in (3, 4, 3, 3, 2, 2, 1, 2, 1)), slant)
    canvas.fill(edge(disc, 1, 1), metal[0])
    face = canvas.ellipse(16.5, 26.5, 11.3)
    bevel(canvas, face, metal[3] + metal[1] + metal[0])
    emblem = _big_emblem(canvas, name)
    canvas.fill(move(emblem, 1, 1), metal[0])
    bevel(canvas, emblem, metal[2:])
    if name != "bronze":
        canvas.dots(metal[3], 11, 19, 21, 19, 8, 29, 24, 29, 16, 35)
    canvas.outline("0")
    if name == "gold":
        sparkle(canvas, 27, 16, 4)
    return canvas


def locked_medal(name: str, metal: str, big: bool) -> Canvas:
    """An empty setting, whose rim is of the metal that belongs there. The small one has its emblem too."""
    canvas = (big_medal if big else medal)("empty", *EMPTY)
    x, y, radius = (16.5, 26.5, 14.4) if big else (7.5, 11.5, 6.6)
    disc = canvas.ellipse(x, y, radius)
    if big:
        bevel(canvas, disc, metal[1:4])
        bevel(canvas, shrink(disc, 3), "210", metal[0])
        canvas.draw(EMBLEMS["padlock"].swapped("wxyzf", metal), 16, 26)
    else:
        canvas.fill(shrink(disc), "1")
        canvas.draw(EMBLEMS[name].swapped("xz", "41"), 7, 11)
        canvas.fill(disc & ~shrink(disc), metal[1])
    return canvas


def rays(turn: float) -> Canvas:
    """What shines behind a medal that is won."""
    canvas = Canvas(61, 61).centred()
    angle = np.arctan2(canvas.ys - 30, canvas.xs - 30) / (2 * math.pi)
    spokes = (angle * 10 - turn) % 1 < 0.5
    for radius, ink in ((30, "glow"), (24, "x"), (20, "y")):
        canvas.fill(spokes & canvas.pool(canvas.distance(30.5, 30.5, radius), 0.16), ink)
    return canvas


def step(metal: str) -> Canvas:
    """One of a podium's three."""
    canvas = Canvas(16, 16, "0")
    bevel(canvas, canvas.rect(2, 1, 12, 15), "123")
    bands(canvas, canvas.rect(1, 1, 14, 6), metal[4] + metal[3] + metal[2] + metal[1] + "01")
    canvas.fill(canvas.rect(0, 6, 16, 10) & ~canvas.rect(1, 0, 14, 16), ".")
    canvas.fill(canvas.rect(1, 6, 14, 1) & ~canvas.rect(2, 0, 12, 16), "0")
    return canvas


def badge(locked: bool) -> Canvas:
    canvas = Canvas(18, 18).centred()
    shield = canvas.polygon(1, 2, 9, 0.6, 17, 2, 17, 10, 14, 14.5, 9, 17.4, 4, 14.5, 1, 10)
    bevel(canvas, shield, "45e" if locked else "wyf")
    field = canvas.fill(shrink(shield, 2), "2" if locked else "R")
    canvas.darken(field & (canvas.xs > 8))
    canvas.draw(EMBLEMS["keyhole" if locked else "badge-star"], 9, 8)
    return canvas.outline("0")


def star(empty: bool) -> Canvas:
    """Cut in ten facets, each as bright as it faces the light."""
    canvas = Canvas(29, 28).centred()
    shape = grow(_star(canvas, 14.5, 15, 13.6, 6.2))
    if empty:
        bevel(canvas, shape, "410")
        return canvas.outline("2")
    angle = np.arctan2(canvas.xs - 14, 14.5 - canvas.ys) % (2 * math.pi)
    bands(canvas, shape, "yzxyxyxzyz", angle / (2 * math.pi))
    canvas.fill(edge(shape, 0, 1) | edge(shape, 1, 0), "w")
    canvas.fill(edge(shape, 0, -1) & (canvas.xs < 15), "f")
    return canvas.outline("m")


def sprites() -> Iterator[Art]:
    for name, (metal, ribbon) in METALS.items():
        yield Sprite(f"ui/medal/{name}", medal(name, metal, ribbon))
        yield Sprite(f"ui/big-medal/{name}", big_medal(name, metal, ribbon))
        yield Sprite(f"ui/medal/{name}-locked", locked_medal(name, metal, big=False))
        yield Sprite(f"ui/big-medal/{name}-locked", locked_medal(name, metal, big=True))
        yield Sprite(f"ui/podium/{name}", step(metal), (4, 8, 4, 2))
    yield Animation("ui/rays", [rays(frame / 6) for frame in range(6)], 110)
    yield Sprite("ui/badge", badge(locked=False))
    yield Sprite("ui/badge-locked", badge(locked=True))
    yield Sprite("ui/star", star(empty=False))
    yield Sprite("ui/star-empty", star(empty=True))
