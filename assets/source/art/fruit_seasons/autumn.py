"""Autumn: a barn and its pumpkins at sundown, and a train on the viaduct beyond the vineyard."""

from collections.abc import Iterator
from functools import partial

from art.fruit.foliage import clump, leaf
from art.fruit_scenery.sky import sky
from art.fruit_scenery.trees import Bough, boughs
from art.fruit_seasons.parts import (
    arch,
    courses,
    hill,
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
from kit import (
    Animation,
    Art,
    Canvas,
    Sprite,
    bands,
    bevel,
    cells,
    chance,
    edge,
    grid_sprites,
    grow,
    move,
    puff,
)

_FOLDER = "fruit/season/autumn"
_MAPLE, _BEECH = "qqrstu", "vvwxyz"
_RAILS = 176
_ENGINE = """
    ..............aaa. aaaaaaa........a.. .iyziii..yx....a.. .iyyihjjjjjjjjjaa. .iiiihiiyiiiyiiaaz
    .hhhhhhhxhhhxhhaa. sssssssssssssssssr .aca.aca..aca.aa.. .aaa.aaa..aaa.aa..
"""
_COACH = """
    .aaaaaaaaaaaaaaa. .sssssssssssssss. .szysszysszysszs. .syyssyyssyyssys. .rrrrrrrrrrrrrrr.
    aqqqqqqqqqqqqqqqa ..aa.........aa..
"""


def _sky() -> Canvas:
    c = sky("rsttxxyyyzz")
    c.lighten(c.pool(c.distance(530, 160, 46, 36), 0.15))
    bands(c, c.ellipse(530, 160, 21), "f")
    for x, y, reach in (
        (500, 146, 34),
        (590, 134, 44),
        (566, 152, 24),
        (120, 160, 46),
        (20, 140, 40),
        (610, 60, 50),
        (40, 70, 60),
        (320, 120, 70),
    ):
        streak = c.fill(c.ellipse(x, y, reach, 2.6) | c.ellipse(x - reach / 4, y - 3, reach / 2, 3), "red3")
        c.fill(edge(streak, 0, 1), "gold4")
    return c


def _far_hills() -> Canvas:
    c = screen()
    hill(c, "night5", "pink4", 0, 170, 50, 182, 130, 172, 300, 190, 480, 176, 540, 186, 606, 154, 640, 166)
    c.draw(prop("castle"), 610, 164)
    hill(c, "night4", "pink3", 0, 196, 100, 186, 300, 200, 500, 202, 570, 196, 640, 184)
    c.fill(c.ys > 230, ".")
    return c


def _viaduct(c: Canvas) -> None:
    stone = c.rect(470, _RAILS + 1, 170, 50)
    for x in range(474, 640, 22):
        stone &= ~arch(c, x, _RAILS + 8, 15, 50)
    c.fill(stone, "ash2")
    c.fill(courses(c, stone, 8, 4) & (c.xs % 7 < 4), "ash3")
    c.fill(edge(stone, -2, 0), "ash3")
    c.fill(edge(stone, 1, 0) | edge(stone, 0, 2), "ash0")
    bevel(c, c.rect(470, _RAILS + 1, 171, 3), "UXN")


def _woods(c: Canvas) -> None:
    """The hill that hides the mouth of the railway's tunnel."""
    slope = hill(
        c, "gold1", "gold2", 0, 206, 150, 200, 300, 170, 400, 138, 470, 156, 500, 212, 560, 218, 640, 208
    )
    for number, (x, y) in enumerate(spots(slope & ~move(slope, 0, 20), 190, "woods")):
        c.draw(clump(7, ("qrs", "vwx", "wxy", "rst", "wxy", "hij")[number % 6], number), x, y + 2)


def _vineyard(c: Canvas) -> None:
    slope = hill(c, "green2", "green3", 0, 232, 150, 226, 300, 236, 480, 226, 640, 222)
    strew(c, slope, 500, "j.j .j.", "x", "jj", "tx")
    for row, y in enumerate((232, 245, 262)):
        radius = 4 + row
        c.darken(c.rect(300, y + radius + 1, 340, 3))
        for x in range(300 + 7 * row, 650, 4 * radius):
            bevel(c, c.rect(x, y - radius - 3, 2, 2 * radius + 6), "mnn")
            c.fill(
                c.line(x + radius * 2, y, x + radius * 2 - 1, y + radius, x + radius * 2, y + radius + 2),
                "wood0",
            )
        for x in range(300, 650, radius + 1):
            lump = clump(radius - 1, "xyz" if chance(row, x) < 0.45 else "jkl", x)
            c.draw(lump, x, y - 2 + 2 * chance(x, row))
        for x in range(300 + row, 650, 2 * radius + 1):
            c.stamp(x, y - x % 3, "SRQ RQP .Q." if row < 2 else "SRQR RQPQ .RQP .QP. ..P.")


def _barn(c: Canvas) -> None:
    silo = c.rect(2, 206, 20, 60)
    c.fill(grow(silo), "ash0")
    bands(c, silo, "YNYXXW", (c.xs - 2) / 20)
    c.darken(silo & (c.ys % 8 == 0))
    puff(c, c.ellipse(12, 207, 11, 12) & (c.ys < 207), "KLO", "fen0", bounce=False)

    side = c.rect(78, 236, 32, 30)
    c.fill(grow(side), "red0")
    c.fill(side, "red1")
    c.fill(side & (c.xs % 4 == 0), "red0")
    for x in (85, 99):
        window(c, x, 245, 5, 7, "yz", "wood4")
    roof(c, c.polygon(50, 198, 86, 200, 104, 212, 114, 238, 80, 238, 70, 210), "UVWX")
    gable = (19, 237, 29, 210, 50, 198, 71, 210, 81, 237)
    front = c.fill(c.polygon(*gable, 79, 237, 79, 267, 21, 267, 21, 237), "red2")
    c.fill(front & (c.xs % 4 == 1), "red1")
    c.darken(front & move(c.stroke(2, *gable), 0, 3))
    bevel(c, c.stroke(1.5, *gable), "MNf", "red0")
    c.fill(c.rect(35, 240, 31, 27) | c.rect(21, 238, 2, 29) | c.rect(77, 238, 2, 29), "wood5")
    for x in (37, 51):
        c.box(x, 242, 13, 24, "red1")
        c.fill(c.line(x, 242, x + 12, 265) | c.line(x + 12, 242, x, 265), "wood5")
    c.box(43, 214, 15, 16, "wood5")
    c.box(45, 216, 11, 13, "wood0")
    c.stamp(44, 223, "....zy....... ..zzyyzy.y... .zyyzyyxzyx.. zyxyyxyxyxxy. yxyxwyxxywxwx .x..x.w.x..w.")
    c.stamp(
        46, 186, ".....ms. m...mmmy mm.mmm.. .mmmmm.. ..mmm... ...m.... mmmmmmm. ...m.... ...m.... ...m...."
    )


def _scarecrow(c: Canvas, x: int, y: int) -> None:
    bevel(c, c.rect(x - 1, y - 22, 3, 22), "nop", "wood0")
    for side in (-1, 1):
        c.stamp(x + side * 17 - 2, y - 34, "zy.yz .zyx. yxyxy .x.x.")
    coat = c.rect(x - 15, y - 35, 31, 5) | c.polygon(
        x - 5, y - 32, x + 6, y - 32, x + 8, y - 15, x, y - 18, x - 7, y - 15
    )
    bevel(c, coat, "ABC", "blue0")
    c.stamp(x - 4, y - 25, "tts tss ssr")
    c.dots("gold3", x + 1, y - 30, x + 1, y - 26, x + 1, y - 22)
    puff(c, c.ellipse(x + 0.5, y - 40, 5.5), "pMN", "wood1")
    c.stamp(x - 3, y - 41, ".m...m. ...t... n.....n .nnnnn.")
    bevel(
        c,
        c.ellipse(x, y - 44, 10, 1.8) | c.polygon(x - 5, y - 44, x - 2, y - 52, x + 4, y - 51, x + 5, y - 44),
        "wxy",
        "gold0",
    )
    c.box(x - 4, y - 47, 9, 1, "red1")


def _pumpkin(radius: int) -> Canvas:
    c = Canvas(3 * radius, 2 * radius + 4).footed()
    x, y = c.width / 2, c.height - radius * 0.8 - 1
    for aside in (0.62, -0.62, 0.3, -0.3, 0):
        puff(
            c,
            c.ellipse(
                x + aside * radius, y, radius * (0.34 + abs(aside) * 0.2), radius * (0.8 - abs(aside) * 0.15)
            ),
            "wxy",
            "gold1",
            share=(0.15, 0.8),
            bounce=False,
        )
    c.stamp(x - 1, y - radius * 0.8 - 3, ".jj ji. ih. hh.")
    return c.outline("gold0")


def _wall(c: Canvas) -> None:
    crack, luck = cells(c.xs / 10, c.ys / 6, 4)
    wall = (c.ys > 279 + 3 * luck) & (c.ys < 298) & (c.xs > 200)
    c.darken(move(wall, 3, 4))
    c.fill(grow(wall), "ash0")
    stones = c.fill(wall & (crack > 0.06), "ash2")
    c.fill(stones & (luck > 0.45), "ash3")
    c.lighten(edge(stones, 0, -1))


def _land() -> Canvas:
    c = screen()
    _viaduct(c)
    _woods(c)
    _vineyard(c)
    stand(c, spire_tree(52, "vwxy", 3), 112, 244)
    stand(c, tree(22, _MAPLE, "mno", 4), 142, 252)
    field = hill(c, "wood2", "wood3", 0, 260, 150, 262, 300, 276, 640, 276)
    c.fill(field & ((c.ys + c.xs // 14) % 7 < 2) & (c.ys > 270), "wood1")
    strew(c, field, 420, "y.y .x.", "p", "i.j .ii")
    c.darken(c.polygon(4, 266, 110, 266, 122, 272, 12, 272))
    _barn(c)
    stand(c, tree(21, _BEECH, "mno", 9), 636, 286)
    _wall(c)
    lane = hill(c, "wood3", "wood1", 0, 322, 80, 318, 160, 324, 500, 312, 640, 316)
    strew(c, lane, 110, "ooo", ".MM. oMMo .oo.")
    strew(c, lane | (c.ys > 300), 420, ".ts tsr", "zy. .yx", "xx. .ww", "s.s .r.")
    _scarecrow(c, 128, 312)
    for x, y, radius in (
        (62, 286, 6),
        (90, 290, 7),
        (12, 290, 7),
        (38, 304, 9),
        (75, 308, 8),
        (14, 320, 13),
        (102, 316, 9),
        (496, 300, 8),
    ):
        leaf(c, x + radius - 2, y - 3, 9, -15, "hij")
        stand(c, _pumpkin(radius), x, y)
    c.draw(prop("toadstools"), 146, 324)
    return c


def _train(frame: int) -> Canvas:
    c = Canvas(76, 44, pivot=(75, 43))
    smoke(c, 72, 33, frame / 4, "uf", -44)
    c.stamp(57, 35, _ENGINE)
    for x in (6, 23, 40):
        c.stamp(x, 37, _COACH)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite(f"{_FOLDER}/sky", _sky())
    yield Sprite(f"{_FOLDER}/far-hills", _far_hills())
    yield Sprite(f"{_FOLDER}/land", _land())
    yield Animation(f"{_FOLDER}/train", [_train(frame) for frame in range(4)], 110)
    yield from boughs(
        _FOLDER, Bough(partial(clump, 24, "qrs"), partial(clump, 17, "wxy"), prop("grapes"), "mno")
    )
    yield from grid_sprites(_FOLDER, __file__)
