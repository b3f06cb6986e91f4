"""What is built on the map, with the pivot at the foot."""

import math

from art.fruit_map.plants import fir
from kit import Canvas, bands, bevel, edge, grow, puff, sparkle

_WINDOW = "nnnnnnn nbanaan naanaan nnnnnnn naanaan naanaan NNNNNNN"
_DOOR = "..mmmm.. .mpoopm. mpoooonm mpoooonm mpoooonm mpoooynm mpoooonm mpoooonm mpoooonm mpoooonm mnnnnnnm"


def house(walls: str, roof: str, *, logs: bool = False) -> Canvas:
    """Both ramps have three tones. The chimney's mouth is at (12, -44). A log house is lit and snowed on."""
    c = Canvas(58, 50, pivot=(29, 47))
    front = bevel(c, c.rect(7, 27, 44, 20), walls, "m")
    if logs:
        c.fill(front & (c.ys % 4 == 2), walls[0])
    else:
        c.fill(front & (c.ys > 43), "c")
        c.fill(front & (c.ys > 43) & ((c.xs + c.ys // 2 * 2) % 5 == 0), "b")
    tiles = bevel(c, c.polygon(10, 9, 48, 9, 55, 29, 3, 29), roof, "F" if logs else "m")
    if logs:
        c.fill(c.rect(4, 30, 50, 2) & (c.xs % 5 == 0), "E")
        c.fill(tiles & (c.ys > 24 + (c.xs // 4) % 2), roof[0])
    else:
        c.fill(tiles & ((c.ys % 4 == 0) | ((c.xs + c.ys // 4 * 3) % 6 == 0) & (c.ys % 4 == 3)), roof[0])
        c.fill(tiles & (c.ys % 4 == 1) & (c.xs + c.ys < 44) & (c.xs % 6 < 4), roof[2])
    c.darken(front & (c.ys > 29) & (c.ys < 32) & ~c.where("E"))
    bevel(c, c.rect(38, 4, 6, 10), "bcd", "a")
    c.stamp(25, 36, _DOOR)
    for x in (12, 39):
        c.stamp(x, 34, _WINDOW, a="y" if logs else "C", b="z" if logs else "E")
        c.stamp(x, 41, "fffffff" if logs else "SjyjsjS")
    return c


def barn() -> Canvas:
    c = Canvas(64, 58, pivot=(32, 55))
    gable = (7, 31, 15, 16, 32, 9, 49, 16, 57, 31)
    puff(c, c.polygon(3, 30, 12, 9, 32, 1, 52, 9, 61, 30, 32, 34), "bcd", "a", bounce=False)
    front = bevel(c, c.polygon(*gable, 57, 55, 7, 55), "rst", "q")
    c.fill(front & (c.xs % 4 == 0), "r")
    c.fill(c.line(*gable, width=2), "f")
    door = c.rect(21, 35, 22, 20)
    c.fill(grow(door), "f")
    c.fill(door, "r")
    c.fill(c.line(21, 35, 42, 54) | c.line(42, 35, 21, 54) | c.rect(31, 35, 2, 20), "N")
    c.fill(grow(c.rect(28, 19, 8, 9)), "f")
    c.box(28, 19, 8, 9, "q")
    c.stamp(28, 24, "..z..y.. .zyyzyx. yyxyyxxy y.x..x.x")
    return c


def windmill() -> Canvas:
    """The sails turn about (0, -38)."""
    c = Canvas(36, 56, pivot=(18, 53))
    tower = c.polygon(10, 16, 26, 16, 31, 53, 5, 53)
    c.fill(grow(tower), "n")
    bands(c, tower, "ffNMp", (c.xs - 5) / 26)
    c.stamp(14, 42, _DOOR)
    c.stamp(16, 29, "nnnn nDBn nBBn nnnn")
    puff(c, c.polygon(6, 18, 18, 3, 30, 18), "rst", "q")
    return c


def tent(stripe: str) -> Canvas:
    c = Canvas(44, 46, pivot=(22, 43))
    wall = c.rect(6, 26, 32, 17)
    c.fill(wall, "f")
    c.fill(wall & (c.xs // 4 % 2 == 0), stripe)
    c.darken(wall & ((c.xs > 31) | (c.ys < 30)))
    c.fill(c.polygon(22, 29, 28, 43, 16, 43), "1")
    top = c.polygon(22, 8, 31, 19, 41, 25, 41, 28, 3, 28, 3, 25, 13, 19)
    c.fill(top, "f")
    c.fill(top & (((c.xs - 21.5) / (c.ys - 5.5) * 3.4 // 1) % 2 == 0), stripe)
    c.darken(edge(top, 3, 0))
    c.stamp(21, 2, "nyyy. nyyxx nxx.. n.... n.... n....")
    return c.outline("1")


def haystack() -> Canvas:
    c = Canvas(24, 22, pivot=(12, 19))
    straw = puff(c, c.ellipse(12, 17, 9, 14) & (c.ys < 19), "wxyz", "v")
    c.darken(straw & (c.ys % 5 < 2) & ((c.xs + c.ys // 5 * 2) % 4 == 0))
    return c


def parasol(stripe: str) -> Canvas:
    c = Canvas(28, 26, pivot=(12, 21))
    c.box(13, 19, 12, 4, "f")
    c.fill(c.rect(13, 19, 12, 4) & (c.xs // 2 % 2 == 0), "C")
    c.box(12, 8, 1, 14, "n")
    dome = c.ellipse(12.5, 10, 10, 7) & (c.ys < 10)
    c.fill(grow(dome), "q")
    c.fill(dome, "f")
    c.fill(dome & (((c.xs - 12) / (c.ys + 0.5) * 2.2 // 1) % 2 == 0), stripe)
    return c


def fence(length: int) -> Canvas:
    """It runs to the right of its pivot."""
    c = Canvas(length + 5, 11, pivot=(1, 9))
    c.box(1, 3, length, 1, "N")
    c.box(1, 6, length, 1, "M")
    for x in range(1, length + 2, 8):
        c.stamp(x, 1, "fN NM NM NM NM NM NM Mp")
    return c.outline("n")


def lamp() -> Canvas:
    return Canvas.typed(
        "..fff.. .fffHH. .11111. .1zfz1. .1yzy1. .11111. ...1... ...1... ...1... ...1... "
        "...1... ...1... ...1... ...1... ..111.. .HHHHH."
    ).footed()


def festive_fir(frame: int) -> Canvas:
    """The end of the road. Its lights change places from frame to frame."""
    tall = fir(70, snowy=True)
    c = tall.padded(6)
    x = c.pivot[0]
    for swag, y in enumerate(range(24, 72, 12)):
        reach = 3 + (y - 12) * 0.36
        for bulb, u in enumerate(range(-round(reach), round(reach), 5)):
            dip = 4 * math.cos(u / reach * 1.5) + u * 0.2
            c.stamp(x + u, y + dip, ".a. afa .a.", a="syCS"[(bulb + swag + frame) % 4])
    sparkle(c, x, 8, 5 + frame % 2, "y")
    for left, ramp in ((x - 24, "rst"), (x + 13, "BCD"), (x - 13, "QRS")):
        bevel(c, c.rect(left, 76, 9, 7), ramp, "1")
        c.box(left + 4, 75, 1, 8, "z")
    return c
