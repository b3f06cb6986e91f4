"""The land, from the far peaks to the path in front, and the windmill's turning sails."""

import cmath
import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from art.fruit.foliage import clump
from art.fruit_scenery.trees import plant_tree
from kit import Animation, Art, Canvas, Sprite, bands, bevel, chance, edge, grow, puff
from kit.shapes import pairs

_APPLES, _ORANGES = "rsu", "wxz"
_SAIL_FRAMES = 10
_FAR_TREES = [(x, int(208 + 8 * math.sin(x / 61 + 4)), 8, _APPLES) for x in range(6, 590, 28)]
_NEAR_TREES = [
    (76, 246, 17, _ORANGES),
    (138, 260, 22, _APPLES),
    (14, 264, 23, _APPLES),
    (494, 262, 15, _APPLES),
    (626, 272, 24, _ORANGES),
]


def scatter(c: Canvas, count: int, top: int, bottom: int, *tufts: str) -> None:
    for number in range(count):
        y = top + chance(top, number, "y") * (bottom - top)
        c.stamp(chance(top, number, "x") * c.width, y, tufts[number % len(tufts)])


def _peaks(c: Canvas) -> None:
    for x, y in pairs(
        (8, 158, 132, 158, 66, 165, 250, 166, 196, 152, 420, 162, 626, 156, 496, 160, 552, 140)
    ):
        aside = abs(c.xs - x)
        rock = c.fill((c.ys > y + aside * 0.75 + np.sin(aside / 2.5)) & (c.ys < 200), "night5")
        shaded = c.xs > x + (c.ys - y) * 0.25 + abs((c.ys - y) % 12 - 6) - 4
        snow = rock & (c.ys < y + 9 + abs(c.xs % 8 - 4))
        for mask, colour in ((rock & shaded, "night4"), (snow, "stone5"), (snow & shaded, "pink4")):
            c.fill(mask, colour)


def _hills(c: Canvas) -> None:
    field = c.fill(c.ys > 182 + 9 * np.sin(c.xs / 47 + 1), "green3")
    c.fill(field & ((c.ys + c.xs // 3) % 7 < 2), "green4")
    c.fill(edge(field, 0, -1), "green5")
    meadow = c.fill(c.ys > 206 + 8 * np.sin(c.xs / 61 + 4), "green4")
    c.fill(edge(meadow, 0, -2), "green5")
    for tree in _FAR_TREES:
        plant_tree(c, *tree)
    blades = np.array([int(4 * chance(x // 2) ** 2) for x in range(c.width)])
    c.fill(c.ys > 250 + 4 * np.sin(c.xs / 23) - blades, "green3")
    scatter(c, 130, 220, 246, "j.j .j.", "l..l .ll.", "jj")


def _mill(c: Canvas, x: int, y: int) -> None:
    c.darken(c.ellipse(x + 6, y, 18, 3))
    tower = c.polygon(x - 6, y - 27, x + 6, y - 27, x + 10, y, x - 10, y)
    c.fill(grow(tower), "wood2")
    bands(c, tower, "ffNMp", (c.xs - x + 10) / 20)
    c.box(x - 3, y - 7, 5, 7, "wood1")
    c.box(x - 1, y - 16, 2, 3, "blue1")
    puff(c, c.polygon(x - 9, y - 26, x, y - 37, x + 9, y - 26), "rst")
    c.draw(clump(6, "hik", 1), x + 13, y - 2)
    c.draw(clump(5, "hik", 2), x - 12, y)


def _fence(c: Canvas) -> None:
    for y in (266, 277):
        bevel(c, c.rect(0, y, c.width, 3), "cde")
    for x in range(2, c.width, 13):
        c.darken(c.polygon(x, 287, x + 7, 287, x + 13, 292, x + 6, 292))
        bevel(c, c.polygon(x, 263, x + 3.5, 258, x + 7, 263, x + 7, 287, x, 287), "dNf")


def _path(c: Canvas) -> None:
    sand = c.fill(c.ys > 312 + 4 * np.sin(c.xs / 19) + (c.xs * 7 % 5 == 0) * 2, "wood4")
    c.fill(edge(sand, 0, -2), "wood2")
    scatter(c, 120, 320, 358, "ppp", ".NN. pNNp .pp.", "pp..p")
    scatter(c, 150, 288, 306, "i.i.i .iii.", "k..k .kk.", "i..i .ii.", ".f. fyf .f.")


@cache
def land() -> Canvas:
    canvas = Canvas(640, 360)
    _peaks(canvas)
    _hills(canvas)
    _mill(canvas, 614, 204)
    for tree in _NEAR_TREES:
        plant_tree(canvas, *tree)
    _fence(canvas)
    _path(canvas)
    return canvas


def _blossom() -> Canvas:
    """It lies over the land: the leaves of every tree, turned pink."""
    trees = Canvas(640, 360)
    for tree in _FAR_TREES + _NEAR_TREES:
        plant_tree(trees, *tree)
    in_sight = trees.painted & (trees.pixels == land().pixels) & (trees.ys < 250)
    blossom = trees.swapped("ghijkl", "PQRSTf")
    blossom.fill(~(in_sight & trees.where("ghijkl")), ".")
    return blossom


def _sails(frame: int) -> Canvas:
    c = Canvas(49, 49).centred()
    for arm in range(4):
        along = cmath.rect(1, (arm + frame / _SAIL_FRAMES) * math.tau / 4)
        cloth = [24.5 + 24.5j + corner * along for corner in (6 + 0j, 21 + 0j, 21 + 6j, 6 + 5j)]
        bevel(c, c.polygon(*[value for corner in cloth for value in (corner.real, corner.imag)]), "pfN")
        c.fill(c.line(24, 24, 24 + 21 * along.real, 24 + 21 * along.imag), "wood1")
    c.stamp(23, 23, ".m. mpm .m.")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/scenery/land", land())
    yield Sprite("fruit/scenery/blossom", _blossom())
    yield Animation("fruit/scenery/sails", [_sails(frame) for frame in range(_SAIL_FRAMES)], 130)
