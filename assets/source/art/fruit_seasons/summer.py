"""Summer: a terrace above the sea, between a white village and a lighthouse."""

import math
from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from art.fruit.foliage import clump, leaf
from art.fruit_scenery.sky import sky
from art.fruit_scenery.trees import Bough, boughs
from art.fruit_seasons.parts import (
    arch,
    below,
    heaped_cloud,
    loop,
    prop,
    roof,
    screen,
    spire_tree,
    spots,
    strew,
)
from kit import (
    Animation,
    Art,
    Canvas,
    Mask,
    Sprite,
    bands,
    bevel,
    cells,
    edge,
    grid_sprites,
    grow,
    move,
    puff,
    rim,
    shrink,
)

_FOLDER = "fruit/season/summer"
_HORIZON = 190
_WALL_TOP = 284
# Left, top, width, height and what covers it, from the top of the hill to the quay.
_HOUSES = (
    (-4, 192, 24, 22, "tiles"), (24, 203, 22, 22, "dome"), (48, 216, 20, 18, "flat"),
    (-2, 219, 20, 20, "flat"), (18, 230, 26, 19, "tiles"), (66, 232, 22, 18, "dome"),
    (45, 240, 22, 19, "pink"), (-4, 247, 24, 18, "pink"), (82, 250, 24, 15, "tiles"),
)  # fmt: skip


def _sky() -> Canvas:
    c = sky("BBCCCCCDDE")
    heaped_cloud(
        c,
        "GHf",
        (530, 158, 19),
        (506, 174, 16),
        (556, 176, 15),
        (528, 186, 16),
        (480, 190, 13),
        (584, 192, 11),
    )
    heaped_cloud(c, "HIf", (132, 172, 14), (154, 184, 13), (110, 188, 11), (300, 180, 18), (330, 190, 13))
    return c


def _cliff(c: Canvas, mask: Mask, seed: int) -> None:
    crack, luck = cells(c.xs / 9, c.ys / 14, seed)
    c.fill(grow(mask), "ash1")
    c.fill(mask, "ash2")
    slabs = c.fill(mask & (crack > 0.06), "wood3")
    c.fill(slabs & (luck > 0.5), "wood4")
    c.lighten(edge(slabs, -1, -1))
    c.darken(edge(mask, 0, 3))


def _house(c: Canvas, x: int, y: int, width: int, height: int, top: str) -> None:
    light, shade = ("red4", "red3") if top == "pink" else ("stone5", "frost2")
    if top == "dome":
        middle = x + width / 2
        puff(c, c.ellipse(middle, y, 8, 10) & (c.ys < y), "BCCD", "blue0", bounce=False)
        c.stamp(middle - 1, y - 14, ".z. zyx .y. .x.")
    walls = c.rect(x, y, width, height)
    c.fill(grow(walls), "frost0")
    c.fill(walls, light)
    c.fill(edge(walls, 5, 0), shade)
    c.box(x, y + 2, width - 5, 1, shade)
    for left in range(x + 3, x + width - 8, 7):
        c.stamp(left, y + 5, "CAC CAC CAB")
    c.fill(arch(c, x + width - 12, y + height - 8, 5, 8), "blue1")
    if top == "tiles":
        roof(c, c.polygon(x - 2, y + 1, x + 4, y - 7, x + width - 4, y - 7, x + width + 2, y + 1), "vwtu")


def _village(c: Canvas) -> None:
    headland = c.blob(-60, 170, 20, 196, 76, 226, 112, 254, 128, 278, 60, 276, -60, 284)
    c.fill(c.ellipse(30, 282, 104, 17), "wood5")
    _cliff(c, headland, 2)
    c.fill(headland & ~move(headland, -2, 7) & (c.ys < 256), "green3")
    for x, y, height in ((22, 206, 28), (56, 220, 26), (64, 226, 20), (97, 248, 24)):
        c.draw(spire_tree(height, "ghij", x), x, y)
    for house in _HOUSES:
        _house(c, *house)
    for x, y, ramp in (
        (20, 226, "QRS"),
        (45, 236, "hik"),
        (72, 255, "QRS"),
        (26, 254, "hik"),
        (36, 257, "hik"),
        (110, 263, "hik"),
    ):
        c.draw(clump(6, ramp, x), x, y)


def _lighthouse(c: Canvas) -> None:
    x = 613
    islet = c.blob(578, 226, 590, 206, 606, 196, 680, 190, 690, 230, 620, 228)
    _cliff(c, islet, 5)
    _cliff(c, c.blob(566, 220, 573, 205, 581, 220), 6)
    c.fill(islet & ~move(islet, 0, 6) & (c.xs > 593), "green3")
    c.fill(edge(islet, 0, -1) & (c.xs > 593), "green5")
    tower = c.polygon(x - 6, 156, x + 6, 156, x + 9, 203, x - 9, 203)
    across = (c.xs - x + 0.5) / (12 + (c.ys - 156).clip(0) / 8) + 0.5
    c.fill(grow(tower), "night3")
    bands(c, tower, "IffIHG", across)
    bands(c, tower & ((c.ys - 156) // 9 % 2 == 1), "sttssr", across)
    c.fill(arch(c, x - 3, 196, 5, 7) | c.rect(x - 2, 177, 2, 4) | c.rect(x - 2, 159, 2, 4), "blue0")
    c.box(x - 5, 144, 10, 11, "night3")
    c.stamp(x - 4, 145, "EfE3EEDD fEz3zEDD Ezf3fzDD Ezf3zyDC EEz3yDCC")
    c.stamp(
        x - 9,
        151,
        "333333333333333333 3.3.3.3.33.3.3.3.3 3.3.3.3.33.3.3.3.3 ffffffffIIIIIHHHGG .3333333333333333.",
    )
    puff(c, c.polygon(x - 7, 145, x, 136, x + 7, 145), "rst", "red0")
    _house(c, 624, 191, 22, 13, "tiles")


def _terrace(c: Canvas) -> None:
    for x in range(3, c.width, 11):
        rows = "fffIH .fIH. .fIH. ..I.. .fIH. ffIHG ffIHG ffIHG ffIHG .fIG. ..H.. .fIH. fffIH"
        c.draw(Canvas.typed(rows).outlined("frost0"), x, _WALL_TOP + 4)
    for y, height in ((_WALL_TOP, 4), (_WALL_TOP + 17, 5)):
        bevel(c, c.rect(-2, y, c.width + 4, height), "HIf", "frost0")
    floor = c.ys > _WALL_TOP + 22
    rising, falling = c.xs + 3 * c.ys, c.xs - 3 * c.ys
    c.fill(floor, "wood5")
    c.fill(floor & ((rising // 30 + falling // 30) % 2 == 0), "red4")
    c.fill(floor & ((rising % 30 < 3) | (falling % 30 < 3)), "stone5")
    c.darken(floor & (c.ys < _WALL_TOP + 26))


def _pot(c: Canvas, x: int, y: int) -> None:
    c.darken(c.ellipse(x + 5, y - 1, 14, 3))
    clay = c.polygon(x - 10, y - 15, x + 10, y - 15, x + 7, y, x - 7, y)
    c.fill(grow(clay), "gold0")
    bands(c, clay, "tuttww", (c.xs - x + 10) / 20)
    bevel(c, c.rect(x - 11, y - 18, 22, 4), "wtu", "gold0")


def _sunflower(c: Canvas, x: int, y: int, foot: int) -> None:
    bevel(c, c.stroke(1, x, y, (x + foot) / 2, y + 16, foot, 314), "hij", "green0")
    leaf(c, (x + foot) / 2, y + 17, 9, -20 if x > foot else 200)
    petals = c.nowhere
    for petal in range(10):
        turn = petal * math.tau / 10
        petals |= c.ellipse(x + 5 * math.cos(turn), y + 5 * math.sin(turn), 3.4, 1.5, math.degrees(turn))
    bevel(c, petals, "xyz", "gold1")
    c.fill(c.fill(c.ellipse(x, y, 3.4), "wood1") & c.checker & c.ellipse(x - 1, y - 1, 3), "wood2")


def _lemon_tree(c: Canvas, x: int, y: int) -> None:
    bevel(c, c.rect(x - 1, y - 34, 3, 18), "nop", "wood0")
    c.draw(clump(14, "hik", x).outline("green0"), x, y - 42)
    for u, v in ((-9, -44), (-1, -51), (5, -42), (-4, -38)):
        c.stamp(x + u, y + v, ".zz. zfzy zzyx .yx.")
    _pot(c, x, y)


@cache
def _land() -> Canvas:
    c = screen()
    bevel(
        c,
        below(c, 0, 200, 60, 192, 90, 182, 120, 187, 150, 184, 200, 200, 640, 200) & (c.ys <= _HORIZON),
        "GGH",
    )
    bands(c, c.rect(0, _HORIZON, c.width, 118), "BBCCCCCDDD", soft=0.5)
    _village(c)
    _lighthouse(c)
    return c


def _front() -> Canvas:
    c = screen()
    _terrace(c)
    for x, y in ((12, 282), (33, 287), (22, 297)):
        _sunflower(c, x, y, 22)
    _pot(c, 22, 330)
    for x, y in ((138, 331), (630, 312)):
        _lemon_tree(c, x, y)
    for x, y in ((484, 284), (498, 286), (491, 295), (58, 286), (68, 284), (62, 294)):
        c.draw(clump(7, "hij", x), x, y + 1)
        strew(c, c.ellipse(x - 1, y - 1, 6, 5), 6, ".S. STR .R.", "SR RQ")
    return c


def _surf(c: Canvas, turn: float) -> None:
    land = _land()
    shore = land.where("NV") & (c.ys > np.where(c.xs < 320, 266, 214))
    sea = shrink(land.where("BCD") & (c.ys > _HORIZON)) & ~c.polygon(0, 180, 112, 240, 112, 268, 0, 268)
    for number, (x, y) in enumerate(spots(sea, 190, "glints")):
        reach = round((1.2 + (y - _HORIZON) / 30) * math.sin((turn + number * 0.37) * math.tau))
        c.box(x - reach, y, 2 * reach, 1, "blue3" if y < 240 and number % 4 else "blue4")
    c.fill(~sea, ".")
    swell = round(3 + math.sin(turn * math.tau))
    wash = c.fill(rim(shore, swell) & land.where("BCD") & grow(sea, 2), "blue4")
    c.fill(wash & ~grow(shore, swell - 1) & (c.xs % 9 > 1), "stone5")


def _yacht(frame: int) -> Canvas:
    c = Canvas(26, 30).footed()
    dip = frame % 2
    jib = c.polygon(14, 4 + dip, 23, 21 + dip, 14, 21 + dip)
    bevel(c, jib, "stu")
    main = bevel(c, c.polygon(12, dip, 12, 22 + dip, 2, 22 + dip, 6, 10 + dip), "Hff")
    c.fill(main & (c.ys // 2 == 8), "gold3")
    c.box(12, dip, 1, 24, "wood1")
    bevel(c, c.polygon(2, 24 + dip, 25, 23 + dip, 20, 28, 4, 28), "noN")
    c.stamp(frame, 28, "EE.EffEEEE.EEEffEEEEff")
    return c


def _dolphin() -> Animation:
    frames = [screen() for _ in range(13)]
    for frame, c in enumerate(frames[:-1]):

        def on_leap(along: float, rise: float = 0) -> tuple[float, float]:
            radius = 17 + rise
            return 506 - radius * math.cos(along), 254 - radius * math.sin(along)

        nose = 0.5 + frame * 0.36
        body = c.polygon(*on_leap(nose - 0.45), *on_leap(nose - 0.75, 6), *on_leap(nose - 0.8))
        body |= c.polygon(*on_leap(nose - 1.1), *on_leap(nose - 1.4, 4), *on_leap(nose - 1.4, -4))
        for step, girth in enumerate((0.9, 2.2, 2.9, 3, 2.7, 2, 1.3, 1)):
            body |= c.stroke(girth, *on_leap(nose - step * 0.15), *on_leap(nose - step * 0.15 - 0.1))
        bevel(c, body, "IFG", "blue0")
        c.dot(*on_leap(nose - 0.2, 0.5), "night0")
        c.fill(c.ys > 250, ".")
        if frame < 4 or frame > 6:
            c.stamp(484 if frame < 4 else 517, 247 + frame % 2, "f..E...f.. .f.f.E.f.E EfffEfffE.")
    return Animation(f"{_FOLDER}/dolphin", frames, [100] * 12 + [6500])


def _leaves(ramp: str, reach: int, seed: int) -> Canvas:
    c = Canvas(64, 64).centred()
    c.draw(clump(reach, ramp, seed), 32, 32)
    for degrees in range(10 + seed * 9 % 20, 180, 30):
        turn = math.radians(degrees)
        leaf(c, 32 + reach * 0.7 * math.cos(turn), 32 + reach * 0.55 * math.sin(turn), 12, degrees, ramp)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite(f"{_FOLDER}/sky", _sky())
    yield Sprite(f"{_FOLDER}/land", _land())
    yield Sprite(f"{_FOLDER}/terrace", _front())
    yield loop(f"{_FOLDER}/surf", _surf, 6, 320)
    yield Animation(f"{_FOLDER}/yacht", [_yacht(frame) for frame in range(2)], 800)
    yield _dolphin()
    yield from boughs(
        _FOLDER, Bough(partial(_leaves, "ghi", 21), partial(_leaves, "hik", 13), prop("lemon"), "WXY")
    )
    yield from grid_sprites(_FOLDER, __file__)
