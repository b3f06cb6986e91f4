"""The charms of the jackpot."""

from art.slots_symbols.figures import across, mirrored
from kit import Canvas, bands, bevel, grow, puff, sparkle


def trumpet(c: Canvas) -> None:
    bevel(c, c.rounded(5, 15, 17, 10, 4.5) & ~c.rounded(7, 17, 13, 6, 2.5), "wyz")
    horn = c.rect(2, 14, 18, 3) | c.polygon(18, 14, 23, 12, 28, 6, 28, 25, 23, 19, 18, 17)
    c.fill(grow(horn) & c.solid, "v")
    puff(c, horn, "xyz")
    bevel(c, c.ellipse(28, 15.5, 3, 10), "xzf")
    c.fill(c.ellipse(28.5, 15.5, 1.4, 7.5), "v")
    bevel(c, c.rect(1, 13, 2, 5), "cef")
    for x in (9, 12, 15):
        c.stamp(x, 9, "fe .d zx zx zx zx zx zx zx zx zx zx xw")
    c.stamp(19, 1, "..EE. ..E.E ..E.. EEE.. ED...")


def dice(c: Canvas) -> None:
    bevel(c, c.polygon(21, 1, 31, 9, 23, 20, 12, 12), "rst", depth=2)
    for x, y in ((20, 5), (21, 9), (22, 13)):
        c.box(x, y, 2, 2, "f")
    side = c.rounded(4, 13, 17, 17, 3)
    c.fill(grow(side | c.rounded(2, 11, 17, 17, 3)), "0")
    c.fill(side, "G")
    bevel(c, c.rounded(2, 11, 17, 17, 3), "Hff")
    for x, y in ((4, 13), (13, 13), (4, 22), (13, 22)):
        c.stamp(x, y, ".11. 1111 1112 .12.")


def wishbone(c: Canvas) -> None:
    arm = c.curve(1.7, 16, 9, 9, 13, 5, 21, 7, 27) | c.ellipse(7.5, 27.5, 3, 2.5)
    puff(c, mirrored(arm) | c.ellipse(16, 6, 2.6, 4.6), "pMNf", share=(0.1, 0.36, 0.76))
    sparkle(c, 16, 21, 3)
    sparkle(c, 26, 5, 2)


def telescope(c: Canvas) -> None:
    for leg in ((16, 18, 9, 30), (16, 18, 23, 30), (16, 18, 16, 29)):
        bevel(c, c.stroke(1.1, *leg) & (c.ys < 30), "opM")
    along = (c.xs - 16) * 0.87 - (c.ys - 13) * 0.5
    aside = (c.xs - 16) * 0.5 + (c.ys - 13) * 0.87
    tubes = ((-16, -9, 2, "zyw"), (-9, -1, 3.2, "zzyxw"), (-1, 10, 4.2, "CEDCCB"), (10, 14, 5.2, "yfzyxw"))
    for start, end, radius, ramp in tubes:
        tube = (along >= start) & (along < end) & (abs(aside) < radius)
        c.fill(grow(tube) & c.solid, "m")
        bands(c, tube, ramp, aside / radius / 2 + 0.5)
    puff(c, c.ellipse(16.5, 18.5, 2.4), "xyz", "m")
    sparkle(c, 6, 5, 2)


def ladybird(c: Canvas) -> None:
    for leg in ((7, 14, 3, 11), (6, 20, 1, 20), (7, 25, 3, 29), (13, 5, 11, 2, 9, 2)):
        c.fill(mirrored(c.line(*leg)), "d")
    puff(c, c.ellipse(16, 9.5, 6.6, 5.4), "abc")
    shell = puff(c, c.ellipse(16, 20, 11.5, 10.5), "rst", "0", share=(0.25, 0.8))
    c.fill(c.rect(15, 9, 2, 22) & shell, "q")
    for x, y, radius in ((11.5, 15.5, 1.8), (8.5, 21, 2.3), (12, 26, 2)):
        c.fill(mirrored(c.ellipse(x, y, radius)), "1")
    c.stamp(12, 6, "ff....ff f1....1f")
    c.dots("f", 8, 14, 9, 13, 10, 12)


def trophy(c: Canvas) -> None:
    bevel(c, mirrored(c.ellipse(7, 9.5, 5.6, 5.8) & ~c.ellipse(7, 9.5, 3.4, 3.6)), "wyz")
    cup = c.ellipse(16, 6, 9, 13) & (c.ys > 2) | c.rect(14, 18, 4, 4) | c.rounded(11, 21, 10, 4, 1.5)
    c.fill(grow(cup) & c.solid, "v")
    bands(c, cup, "yzfzyyyxxw", across(c, cup))
    bevel(c, c.rect(6, 2, 20, 3), "wzf")
    c.stamp(13, 7, "..ww.. ..ww.. wwwwww .wwww. .wwww. .w..w.")
    bevel(c, c.rect(8, 24, 16, 6), "nop")
    c.stamp(12, 26, "zzzzzzzy yyyyyyxx")


CHARMS = (trumpet, dice, wishbone, telescope, ladybird, trophy)
