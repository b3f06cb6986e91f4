"""Spring: a watermill among cherry trees, and tulip fields under a rainbow."""

import cmath
import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from art.fruit.foliage import clump
from art.fruit_scenery.sky import sky
from art.fruit_scenery.trees import Bough, boughs
from art.fruit_seasons.parts import (
    arch,
    below,
    courses,
    heaped_cloud,
    hill,
    loop,
    prop,
    roof,
    screen,
    smoke,
    spire_tree,
    spots,
    stand,
    strew,
    tree,
    window,
)
from kit import Art, Canvas, Mask, Sprite, bands, bevel, cells, edge, grid_sprites, grow, move, shrink

_FOLDER = "fruit/season/spring"
_BLOSSOM = "QRSTff"
_BARK = "UVW"
_TULIPS = ("rst", "xyz", "RST", "eff", "QRS")
_HUB = 97 + 256j
_WHEEL_RADIUS = 19
_PADDLES = 16


def _sky() -> Canvas:
    c = sky("CCDDDDEEEI")
    bow = (c.distance(590, 232, 1) - 80) / 15
    bands(c, (bow >= 0) & (bow < 1), "5Dlzut", bow)
    heaped_cloud(
        c, "HIf", (494, 174, 13), (520, 182, 13), (470, 186, 12), (140, 170, 14), (112, 180, 11), (8, 176, 13)
    )
    return c


def _village(c: Canvas) -> None:
    for x, y in ((586, 188), (620, 187), (598, 191)):
        c.stamp(x, y - 8, "..ttttsr.. .ttttsffr. ttttsffffr .NNNMffff. .NnNMfnff. .NNNMfnff.")
    bevel(c, c.rect(610, 168, 8, 21), "Mff")
    bands(c, c.polygon(608, 169, 614, 150, 620, 169), "ttsr", (c.xs - 608) / 12)
    c.stamp(613, 172, "nn nn nn .. .. .. .. n. n.")
    for x, y in ((580, 190), (634, 189), (609, 193)):
        c.draw(clump(4, "Ljk", x), x, y - 2)


def _tulip_fields(c: Canvas) -> None:
    field = below(c, 150, 262, 300, 226, 480, 208, 560, 206, 640, 212) & (c.ys < 276)
    row = (c.xs - 566) / np.maximum(c.ys - 180, 1) * 3.1 + 100
    c.fill(field, "green2")
    for number, shades in enumerate(_TULIPS):
        dark, face, light = list(shades)
        bed = c.fill(field & (row.astype(int) % len(_TULIPS) == number) & (row % 1 < 0.76), face)
        c.fill(bed & ((c.xs + c.ys // 2 * 3) % 5 == 0) & (c.ys % 2 == 0), light)
        c.fill(bed & (((c.xs + c.ys * 2) % 7 == 0) & (c.ys > 226) | edge(bed, 0, 1)), dark)
    c.fill(edge(field, 0, -1), "green2")


def _mill(c: Canvas) -> None:
    base = c.rect(14, 248, 70, 26)
    c.fill(grow(base), "stone1")
    c.fill(base, "stone3")
    c.fill(move(courses(c, base, 9, 5), 0, 1) & base, "stone4")
    c.fill(courses(c, base, 9, 5), "stone2")
    c.fill(arch(c, 25, 254, 14, 20), "wood0")
    door = c.fill(arch(c, 26, 255, 12, 19), "fen2")
    c.fill(door & (c.xs % 3 == 1), "fen1")
    c.dot(35, 265, "gold3")
    window(c, 56, 256, 9, 7, "BD", "wood1")

    bevel(c, c.rect(68, 190, 8, 16), "bcd", "stone0")
    plaster = c.fill(c.rect(11, 222, 76, 26), "stone5")
    timber = (
        edge(plaster, 0, 2)
        | plaster & ((c.xs - 11) % 15 < 2)
        | c.line(42, 246, 56, 226)
        | c.line(72, 226, 86, 246)
    )
    c.fill(timber | edge(plaster, 1, 0), "wood1")
    c.darken(c.rect(14, 248, 70, 2))
    roof(c, c.polygon(6, 226, 18, 199, 80, 199, 92, 226), "JKLO")
    gable = c.fill(c.polygon(17, 226, 34, 203, 51, 226), "stone5")
    c.fill(gable & ((c.ys == 225) | (c.xs == 34)), "wood1")
    bevel(c, c.stroke(1.6, 15, 227, 34, 201, 53, 227), "nop", "wood0")
    window(c, 31, 214, 7, 7, "BD", "wood1")
    for x in (16, 31, 61):
        window(c, x, 232, 7, 7, "BD", "wood1")
        c.stamp(x - 1, 239, ".S.s.T.s. sjSjsjSjS ooooooooo nnnnnnnnn")


def _pond(c: Canvas) -> Mask:
    return c.blob(-40, 274, 60, 272, 130, 268, 200, 276, 190, 304, 100, 312, -40, 306)


def _water(c: Canvas) -> None:
    pond = _pond(c)
    c.fill(move(grow(pond), 0, -2), "wood2")
    c.fill(grow(pond) & ~move(pond, 0, -2), "green2")
    bands(c, pond, "BCCCDD", soft=0.4)
    c.fill(pond & c.rect(14, 270, 70, 14) & (c.ys % 3 > 0) & ((c.xs + c.ys * 7) % 23 > 3), "blue1")
    for x, y in ((8, 294), (18, 299), (134, 296), (146, 290)):
        c.stamp(x, y, ".kkl.kk. jkkkkkkj .iijjii.")
    c.stamp(135, 293, ".T.T. TfyfT .STS.")
    for x in (122, 150):
        bevel(c, c.rect(x, 236, 3, 32), "mno")
    race = bevel(c, c.rect(103, 229, 90, 6), "nop", "wood0")
    c.fill(race & (c.xs % 14 == 0), "wood1")


def _tulip(c: Canvas, x: int, y: int, ramp: str) -> None:
    rows = "c.c.a cbcba cbbba .bba. ..i.. k.i.j kji.i .jiih ..ih."
    c.stamp(x - 2, y - 8, rows, a=ramp[0], b=ramp[1], c=ramp[2])


def _foreground(c: Canvas) -> None:
    lane = below(c, 0, 334, 100, 330, 300, 336, 500, 314, 640, 318)
    crack, luck = cells(c.xs / 15, c.ys / 8, 3)
    c.fill(lane, "ash3")
    cobbles = c.fill(lane & (crack > 0.07), "ash4")
    c.fill(cobbles & (luck > 0.7), "wood4")
    c.fill(edge(cobbles, 0, -1), "wood5")
    c.fill(edge(lane, 0, -2), "green2")
    verge = ~lane & (c.ys > 278) & ~grow(_pond(c), 4)
    strew(c, verge, 150, "k..k .kk.", "i.i.i .iii.", ".f. fyf .f.", "TS")
    bed = move(lane, 0, -16) & ~move(lane, 0, -2)
    for x, y in spots(bed, 260, "tulips"):
        _tulip(c, x, y, _TULIPS[(x + y) // 26 % len(_TULIPS)])
    strew(c, lane, 40, "TS", "fT")
    for x, y in ((2, 312), (151, 308)):
        c.draw(prop("reeds"), x, y)


def _land() -> Canvas:
    c = screen()
    hill(c, "fen3", "blue4", 0, 186, 60, 170, 150, 196, 300, 176, 470, 196, 550, 180, 640, 176)
    hill(c, "green4", "green5", 0, 204, 130, 192, 300, 204, 480, 192, 560, 194, 610, 184, 640, 188)
    _village(c)
    for x in range(170, 480, 37):
        stand(c, tree(7, _BLOSSOM, _BARK, x), x, 206 + x % 9)
    _tulip_fields(c)
    for x, y, height in ((492, 206, 26), (502, 205, 20), (98, 204, 24)):
        stand(c, spire_tree(height, "ijkl", x), x, y)
    meadow = hill(c, "green3", "green5", 0, 232, 150, 240, 260, 266, 480, 274, 640, 268)
    strew(c, meadow & (c.ys < 280), 90, "k..k .kk.", "z", "f")
    stand(c, tree(21, _BLOSSOM, _BARK, 1), 134, 238)
    stand(c, tree(18, _BLOSSOM, _BARK, 8), 0, 250)
    _water(c)
    _mill(c)
    stand(c, tree(23, _BLOSSOM, _BARK, 15), 634, 290)
    stand(c, prop("hive"), 497, 290)
    _foreground(c)
    return c


def _wheel(c: Canvas, turn: float) -> None:
    x, y = _HUB.real, _HUB.imag
    c.fill(c.ellipse(x + 4, y, _WHEEL_RADIUS + 1) & ~c.ellipse(x + 3, y, _WHEEL_RADIUS - 7), "wood0")
    for paddle in range(_PADDLES):
        along = cmath.rect(1, -(paddle + 2 * turn) * math.tau / _PADDLES)
        inner, tip = _HUB + along * (_WHEEL_RADIUS - 6), _HUB + along * _WHEEL_RADIUS
        c.fill(
            c.polygon(
                inner.real,
                inner.imag,
                tip.real,
                tip.imag,
                tip.real + 4,
                tip.imag + 1,
                inner.real + 4,
                inner.imag + 1,
            ),
            "wood2",
        )
        root = inner if paddle % 2 else _HUB
        bevel(c, c.stroke(0.9, root.real, root.imag, tip.real, tip.imag), "opp")
    for radius in (_WHEEL_RADIUS + 1, _WHEEL_RADIUS - 5):
        bevel(c, c.ellipse(x, y, radius) & ~c.ellipse(x, y, radius - 2), "oMM")
    bevel(c, c.ellipse(x, y, 3), "bcd", "stone0")
    c.fill(c.ys > y + _WHEEL_RADIUS - 2, ".")
    fall = c.fill(c.curve(2, 104, 230, 96, 230, 90, 238) | c.rect(103, 228, 90, 2), "blue3")
    c.fill(fall & ((c.xs - c.ys + round(turn * 16)) % 8 < 3), "stone5")
    for bubble in range(9):
        swell = math.sin((2 * turn + bubble * 0.37) * math.tau)
        foam = c.fill(c.ellipse(x - 17 + bubble * 4, y + 19 - swell, 3, 2 + swell / 2), "blue4")
        c.fill(edge(foam, 0, -2), "stone5")


def _ripples(c: Canvas, turn: float) -> None:
    for number, (x, y) in enumerate(spots(shrink(_pond(c), 5) & (c.ys > 280), 26, "ripples")):
        reach = round(3 * math.sin((turn + number * 0.31) * math.tau))
        c.box(x - reach, y, 2 * reach, 1, "blue4")


def sprites() -> Iterator[Art]:
    yield Sprite(f"{_FOLDER}/sky", _sky())
    yield Sprite(f"{_FOLDER}/land", _land())
    yield loop(f"{_FOLDER}/wheel", _wheel, 8, 130)
    yield loop(f"{_FOLDER}/smoke", lambda c, turn: smoke(c, 72, 188, turn, "If", 22), 5, 190)
    yield loop(f"{_FOLDER}/ripples", _ripples, 6, 260)
    yield from boughs(
        _FOLDER, Bough(partial(clump, 24, "RSS"), partial(clump, 17, "STf"), prop("flower"), _BARK)
    )
    yield from grid_sprites(_FOLDER, __file__)
