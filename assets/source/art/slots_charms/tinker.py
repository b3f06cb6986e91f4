"""The tinker's charms."""

from art.slots.metal import CHROME
from art.slots_symbols.figures import across, around, ring
from kit import Canvas, bands, bevel, edge, grow, puff


def oil_can(c: Canvas) -> None:
    bevel(c, ring(c, 25, 21, 5.8, 3.5), "bde")
    bevel(c, c.polygon(14, 14, 19, 13, 15, 6, 4, 2, 3.5, 4, 12.5, 8), "xyz")
    can = c.ellipse(16.5, 27, 10, 13) & (c.ys < 28)
    c.fill(grow(can) & c.solid, "q")
    bands(c, can, "stutssssrrq", across(c, can))
    for part in (c.rect(13, 12, 7, 3), c.rect(5, 27, 23, 3)):
        bands(c, part, CHROME, across(c, part))
    c.stamp(14, 19, "..1.. ..1.. .111. 14111 11111 .111.")
    c.stamp(1, 7, "..z.. .zzy. .zyy. zfyyx zyyxx .xxx.")


def magnet(c: Canvas) -> None:
    shape = ring(c, 16, 14, 12, 4.4) & (c.ys < 14) | c.rect(4, 14, 8, 11) | c.rect(20, 14, 8, 11)
    puff(c, shape, "rst", share=(0.26, 0.8))
    for x in (4, 20):
        bevel(c, c.rect(x, 19, 8, 6), "cef")
    c.fill(c.curve(0, 6, 11, 8, 6, 13, 4), "u")
    for x in (5, 21):
        c.stamp(x, 26, "...zz. ..zz.. .zzzzy ...yy. ..yy..")


def spanner(c: Canvas) -> None:
    tool = c.stroke(2.9, 8, 24, 21, 11) | c.ellipse(22.5, 9.5, 8) | c.ellipse(7, 25, 5.6)
    tool &= ~c.polygon(19, 9, 23, 13, 34, 2, 30, -2) & ~c.ellipse(7, 25, 2.6)
    puff(c, tool, "cdef", share=(0.22, 0.55, 0.88))
    c.fill(c.line(12, 19, 17, 14), "b")
    c.fill(c.line(13, 19, 17, 15), "c")


def padlock(c: Canvas) -> None:
    puff(c, c.rounded(8, 2, 16, 24, 8) & ~c.rounded(12, 6, 8, 20, 4) & (c.ys < 15), "cdf")
    body = bevel(c, c.rounded(4, 14, 24, 16, 3), "wyz", "m", depth=2)
    c.fill(body & c.rect(23, 16, 4, 12), "x")
    c.stamp(13, 18, ".mmmm. .mmmmz .mmmmz ..mmz. ..mmz. ..mmz. .mmmmz ..zzz.")
    c.dots("w", 7, 18, 7, 25, 24, 18, 24, 25)
    c.dots("f", 6, 15, 7, 15, 5, 16)


def spring(c: Canvas) -> None:
    for y in (4, 12, 20):
        c.fill(c.stroke(1.2, 7, y, 25, y + 4), "c")
    for y in (8, 16, 24):
        coil = c.fill(c.curve(1.6, 25, y, 24, y + 2, 14, y + 4, 7, y + 4), "d")
        bands(c, coil & ~edge(coil, 0, 1), "efffeed", (c.xs - 5) / 22)
    for y in (1, 28):
        bevel(c, c.rounded(4, y, 24, 3, 1), "rst")


def pocket_watch(c: Canvas) -> None:
    for x, y in ((21, 3), (24, 3), (27, 5), (28, 8), (28, 11)):
        c.stamp(x, y, "zy yw")
    bevel(c, ring(c, 15.5, 4.5, 3.6, 1.8) | c.rect(13, 6, 5, 3), "wyz")
    puff(c, c.oval(15, 19, 11), "wxyz", "v")
    puff(c, c.oval(15, 19, 8.4), "ef", "v", share=(0.2,))
    for hour in range(12):
        c.dot(*around(15, 19, 7, hour * 30), "d" if hour % 3 else "1")
    c.fill(c.line(15, 14, 15, 19, 19, 21), "1")
    c.dot(15, 19, "s")


def vice(c: Canvas) -> None:
    """A bench vice with a coin in its jaws."""
    puff(c, c.oval(14, 5, 4), "xyz")
    screw = bands(c, c.rect(12, 16, 17, 3), "fdc")
    c.darken(screw & (c.xs % 2 == 0), 2)
    bevel(c, c.rect(8, 20, 16, 3), "bcd")
    fixed = c.ellipse(10, 16, 8, 11) & (c.xs < 10) & (c.ys < 16) | c.rect(2, 15, 9, 9)
    foot = c.rounded(1, 27, 20, 4, 1.5) | c.polygon(4, 23, 14, 23, 17, 28, 3, 28)
    sliding = c.ellipse(19, 16, 7, 11) & (c.xs > 18) & (c.ys < 16) | c.rect(19, 15, 7, 8)
    for casting in (fixed | foot, sliding):
        puff(c, casting, "BCD")
    c.box(4, 26, 12, 1, "B")
    c.dots("E", 3, 28, 17, 28)
    for x in (9, 18):
        bevel(c, c.rect(x, 5, 2, 7), "dff")
    bevel(c, c.rect(28, 11, 2, 14), "cef")
    for y in (10, 26):
        puff(c, c.ellipse(29, y, 2), "rst")


CHARMS = (oil_can, magnet, spanner, padlock, spring, pocket_watch, vice)
