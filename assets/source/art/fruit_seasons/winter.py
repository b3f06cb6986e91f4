"""Winter: a cabin and a glasshouse of orange trees by a frozen lake, under the northern lights."""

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
    hill,
    loop,
    prop,
    screen,
    smoke,
    spots,
    stand,
    strew,
    window,
)
from kit import Art, Canvas, Mask, Sprite, bands, bevel, chance, edge, grid_sprites, grow, move, noise, puff

_FOLDER = "fruit/season/winter"
_BULBS = ("st", "yz", "DE", "kl", "ST")


def _sky() -> Canvas:
    c = sky("0111AAAA3F")
    strew(c, c.ys < 170, 260, "G", "I", "F", "4")
    return c


def _aurora(c: Canvas, turn: float) -> None:
    """A curtain whose folds travel along it. It fills half the screen, and joins on to itself."""
    wave, along = turn * math.tau, c.xs // 2 * math.tau / 160
    hem = 146 + 9 * np.sin(2 * along + 2.4) + 2.5 * np.sin(5 * along + wave)
    rays = 1 + 0.12 * np.sin(37 * along) + 0.1 * np.sin(59 * along) + 0.2 * np.sin(9 * along - wave)
    height = (hem - c.ys) / (58 * rays)
    curtain = (height > 0) & (height < 1) & ((height < 0.8) | (c.xs % 2 == 0)) & (c.xs < c.width // 2)
    bands(c, curtain, "OEOOLLLKKK33PP22", height, soft=0.6)


def _peaks(c: Canvas) -> None:
    c.fill(c.ys > 196, "night3")
    rough = noise(c.width, c.height, 6, 9, 4)
    for x, y in (
        (40, 160),
        (130, 166),
        (220, 150),
        (330, 164),
        (420, 150),
        (622, 158),
        (560, 168),
        (506, 150),
    ):
        peak = c.fill((c.ys > y + abs(c.xs - x) * 0.95 + 4 * rough) & (c.ys < 226), "frost0")
        shaded = c.xs > x + (c.ys - y) * 0.2 + 12 * rough
        snow = peak & (c.ys < y + 24 + 26 * rough)
        for mask, colour in ((peak & shaded, "night3"), (snow, "frost3"), (snow & shaded, "frost1")):
            c.fill(mask, colour)


def _fir(height: int, ramp: str = "gKL", snow: str = "HI") -> Canvas:
    c = Canvas(height, height + 2).footed()
    x, tiers = c.width / 2, max(3, height // 11)
    c.box(int(x) - 1, height - 6, 3, 8, "wood0")
    for tier in range(tiers, 0, -1):
        foot, reach = (
            height * 0.9 * (tier + 0.4) / (tiers + 0.4),
            height * 0.33 * (tier + 0.5) / (tiers + 0.5),
        )
        top = max(1, foot - height * 1.9 / tiers)
        skirt = c.polygon(x, top, x + reach, foot, x, foot + 2, x - reach, foot) & (
            c.ys < foot + 2 - c.xs % 3
        )
        c.darken(move(skirt, 1, 2) & c.solid)
        bands(c, skirt, ramp[::-1], (c.xs - x + reach) / (2 * reach))
        cap = c.fill(skirt & (c.ys < foot - height / 18 - abs((c.xs + tier * 2) % 6 - 3)), snow[1])
        c.fill(cap & (c.xs > x + 1), snow[0])
    return c.outline("night1") if height > 24 else c


def _snowcap(c: Canvas, mask: Mask) -> None:
    """With icicles along its lower edge."""
    ys, xs = np.nonzero(edge(mask, 0, 1))
    puff(c, mask, "HIf", "frost0", bounce=False)
    for x, y in zip(xs[::3], ys[::3], strict=True):
        c.box(x, y + 1, 1, int(7 * chance(x) ** 2), "blue4")


def _cabin(c: Canvas) -> None:
    stack = bevel(c, c.rect(66, 204, 10, 28), "bcd", "night1")
    c.fill(courses(c, stack, 5, 4), "stone1")
    puff(c, c.rounded(64, 201, 14, 5, 2), "HIf", "frost0")
    walls = c.polygon(16, 272, 16, 236, 50, 208, 84, 236, 84, 272)
    c.fill(grow(walls), "wood0")
    bands(c, walls, "oonnm", c.ys % 5 / 5)
    for y in range(240, 272, 5):
        for x in (13, 82):
            c.stamp(x, y, ".mmm. mpMpm mpopm mopom .mmm.")
    eaves = (8, 241, 50, 207, 92, 241)
    c.darken(walls & move(c.stroke(3, *eaves), 0, 5))
    bevel(c, c.stroke(2, *eaves), "mno", "wood0")
    _snowcap(c, move(c.stroke(3.6, *eaves), 0, -4))
    c.fill(arch(c, 55, 247, 17, 25), "wood0")
    door = c.fill(arch(c, 56, 248, 15, 24), "red1")
    c.fill(door & (c.xs % 4 == 3), "red0")
    c.stamp(60, 252, "..jji.. .js.ii. ji...sh ji...ih .ii.ih. ..tss.. ..s.s..")
    c.dot(68, 263, "gold3")
    c.lighten(walls & c.pool(c.distance(35, 254, 16, 13), 0.3))
    window(c, 28, 248, 15, 11, "yz", "wood0")
    window(c, 46, 225, 9, 9, "yz", "wood0")
    bevel(c, c.rounded(25, 260, 21, 3, 1), "HIf")
    c.fill(c.polygon(27, 275, 45, 275, 50, 288, 18, 288) & (c.xs != 35) & (c.ys != 280), "wood5")


def _glasshouse(c: Canvas) -> None:
    x, foot = 604, 228
    nave = c.ellipse(x, 200, 15, 19) | c.rect(x - 15, 200, 30, 10)
    glass = (nave | arch(c, x - 34, 204, 68, 80) | c.rounded(x - 34, 204, 68, 60, 12)) & (c.ys < foot)
    c.fill(c.pool(c.distance(x, foot + 2, 44, 9), 0.3) & (c.ys > foot), "wood5")
    c.fill(grow(glass), "night2")
    bands(c, glass, "zzyyx", c.distance(x, 210, 40, 34), soft=0.5)
    for aside, y, radius in ((-21, 216, 6), (0, 205, 9), (21, 216, 6)):
        c.box(x + aside - 1, y, 2, foot - y, "wood1")
        c.draw(clump(radius, "hij", aside), x + aside, y)
        c.dots("red3", x + aside - 3, y - 1, x + aside + 2, y + 1, x + aside + 1, y - 3)
    ribs = ((c.xs - x + 5) % 10 == 0) & (c.ys > 198) | np.isin(c.ys, (198, 211))
    ribs |= (c.ys < 198) & (abs(c.distance(x, 200, 6, 20) - 1) < 0.09)
    c.fill(glass & ribs, "stone5")
    c.fill(glass & ~move(glass, 0, 3), "frost3")
    bevel(c, c.rect(x - 35, foot - 3, 70, 4), "3FG")
    c.stamp(x - 2, 175, ".z. zfy .y. .2. .2.")


def _lake(c: Canvas) -> None:
    ice = c.blob(84, 262, 110, 238, 300, 232, 540, 236, 590, 260, 540, 292, 300, 296, 110, 286)
    c.fill(move(grow(ice), 0, -2), "frost0")
    bands(c, ice, "FBBCC", soft=0.5)
    c.lighten(ice & np.isin((c.xs + 2 * c.ys) % 46, (0, 1, 2, 3, 4, 8, 9)))
    for x, y in ((126, 268), (506, 272), (512, 256)):
        c.fill(edge(c.ellipse(x, y, 19, 5), 0, 1) & ice, "blue4")


def _fence(c: Canvas) -> None:
    for left, right in ((-8, 48), (480, 650)):
        for y in (291, 299):
            rail = bevel(c, c.rect(left, y, right - left, 3), "mno")
            c.fill(move(edge(rail, 0, -1), 0, -1), "stone5")
        for x in range(left + 10, right, 20):
            c.darken(c.ellipse(x + 5, 307, 6, 1.5))
            bevel(c, c.rect(x, 287, 4, 20), "nop", "wood0")
            c.stamp(x - 1, 284, ".ffI.. ffIIIH IIHHHG")


def _lamp(c: Canvas, x: int, y: int) -> None:
    c.fill(c.pool(c.distance(x, y, 22, 6), 0.35), "wood5")
    bevel(c, c.rect(x - 1, y - 30, 3, 30) | c.rect(x - 3, y - 4, 7, 4), "123")
    c.draw(prop("lantern"), x, y - 31)


def _land() -> Canvas:
    c = screen()
    _peaks(c)
    forest = below(c, 0, 212, 150, 216, 480, 214, 640, 208)
    for x, y in spots(forest & ~move(forest, 0, 12), 170, "forest"):
        c.draw(_fir(14 + x % 7, "1JK", "FG"), x, y + 2)
    hill(c, "frost1", "frost2", 0, 224, 150, 226, 480, 224, 640, 220)
    drift = hill(c, "frost2", "frost3", 0, 244, 80, 240, 300, 260, 560, 250, 640, 238)
    strew(c, drift, 130, "GGG", "II", ".II. G..G")
    _lake(c)
    _glasshouse(c)
    for x, y, height in ((98, 240, 44), (150, 236, 34), (4, 252, 62), (490, 238, 32)):
        stand(c, _fir(height), x, y)
    _cabin(c)
    stand(c, _fir(60), 628, 298)
    bank = hill(c, "frost3", "stone5", 0, 298, 60, 294, 130, 304, 300, 306, 480, 298, 640, 300)
    c.fill(bank & (noise(c.width, c.height, 34, 7, 2) > 0.2), "frost2")
    strew(c, bank, 90, "f", "HH", "f")
    for step in range(9):
        c.stamp(70 + step * step / 5 + step % 2 * 5, 276 + step * 6, ".FF. FGGG" if step < 4 else ".GG. GHHH")
    _fence(c)
    stand(c, prop("snowman"), 28, 326)
    stand(c, prop("sledge"), 100, 326)
    _lamp(c, 140, 326)
    return c


def _chimney(c: Canvas, turn: float) -> None:
    smoke(c, 71, 200, turn, "GH", 26)


def _fairy_lights(c: Canvas, turn: float) -> None:
    for number in range(13):
        aside = (number - 6) * 6
        dim, bright = list(_BULBS[number % len(_BULBS)])
        lit = (number + round(turn * 3)) % 3 == 0
        rows = ".a. abb .b." if lit else "... .a. .a."
        c.stamp(49 + aside, 211 + abs(aside) * 0.81, rows, a=dim, b=bright)


def _needles(ramp: str, reach: int, snowy: bool, seed: int) -> Canvas:
    c = Canvas(64, 64).centred()
    c.fill(c.ellipse(32, 28, reach, reach * 0.6), ramp[0])
    for spray in range(7):
        turn = 0.15 + spray * 0.47 + 0.2 * chance(seed, spray)
        for step in range(reach // 3, reach, 2):
            x, y = 32 + 1.2 * step * math.cos(turn), 28 + step * math.sin(turn)
            barbs = [(x + 5 * math.cos(turn + side), y + 5 * math.sin(turn + side)) for side in (-0.7, 0.7)]
            c.fill(c.line(*barbs[0], x, y, *barbs[1]), ramp[1 + step // 2 % 2])
    if snowy:
        load = c.ellipse(32, 29, reach, 6) & (c.ys < 28 + 5 * noise(64, 64, 3, 64, seed) + abs(c.xs % 6 - 3))
        puff(c, load, "GHI", bounce=False)
    return c


def _frost_bough(c: Canvas, wood: Mask) -> None:
    ys, xs = np.nonzero(edge(wood, 0, 1))
    for x, y in zip(xs, ys, strict=True):
        if x % 9 == 0:
            c.stamp(x, y + 1, " ".join(["EG"] * int(1 + 4 * chance(x)) + ["E"] * 3))
    top = edge(wood, 0, -2)
    bevel(c, top | move(top, 0, -2), "HIf")


def sprites() -> Iterator[Art]:
    yield Sprite(f"{_FOLDER}/sky", _sky())
    yield Sprite(f"{_FOLDER}/land", _land())
    yield loop(f"{_FOLDER}/aurora", _aurora, 8, 240)
    yield loop(f"{_FOLDER}/smoke", _chimney, 5, 170)
    yield loop(f"{_FOLDER}/fairy-lights", _fairy_lights, 3, 600)
    yield from boughs(
        _FOLDER,
        Bough(
            partial(_needles, "gJK", 22, False),
            partial(_needles, "JKL", 15, True),
            prop("bauble"),
            "mno",
            _frost_bough,
        ),
    )
    yield from grid_sprites(_FOLDER, __file__)
