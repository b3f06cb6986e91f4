"""The lemon and the slice of melon."""

from art.slots.metal import gloss
from art.slots.symbols import SIZE
from kit import Canvas, Mask, bevel, edge, puff


def lemon() -> Canvas:
    c = Canvas(SIZE, SIZE)
    body = c.ellipse(24, 28, 18.5, 14.5, -24) | c.ellipse(24, 28, 21, 9, -24) | c.stroke(3, 5, 36.5, 43, 19.5)
    puff(c, body, "wxyz", share=(0.05, 0.2, 0.56))
    c.dots("y", 22, 20, 27, 18, 26, 23, 31, 21, 20, 27, 14, 32)
    c.dots("x", 30, 31, 34, 27, 25, 35, 35, 31, 20, 37, 29, 35)
    gloss(c, 12, 20, "f")
    c.outline("v")
    leaf = puff(c, c.blob(37, 15, 37, 15, 31, 3, 20, 2, 13, 6, 13, 6, 22, 14), "ijkl", "g", cast=2)
    c.fill(c.curve(0, 36, 14, 27, 8, 18, 6) & leaf, "i")
    bevel(c, c.curve(1.1, 37, 16, 38, 12, 41, 8), "hik", "g")
    return c


def melon() -> Canvas:
    c = Canvas(SIZE, SIZE)
    wedge = c.polygon(24, 2, -3, 43, -3, 48, 51, 48, 51, 43)

    def within(depth: float) -> Mask:
        return wedge & c.ellipse(24, 14, depth * 0.94, depth)

    slice_ = within(31.5) & c.polygon(24, 2, 0, 38, 0, 48, 48, 48, 48, 38)
    c.fill(slice_, "i")
    c.fill(edge(slice_, 0, 1) | edge(slice_, 1, 1), "h")
    c.fill(slice_ & within(28.5), "k")
    c.fill(slice_ & within(27), "l")
    c.fill(slice_ & within(26), "f")
    flesh = c.fill(slice_ & within(24.5), "u")
    c.fill(flesh & within(23.5), "t")
    c.fill(flesh & within(21), "s")
    c.darken(edge(slice_, 3, 0) & (c.xs > 24))
    c.fill(edge(slice_, -2, 0) & flesh & (c.xs < 24), "t")
    c.fill(edge(slice_, -1, 0) & flesh & (c.xs < 25), "u")
    for x, y in ((23, 13), (18, 20), (27, 20), (13, 27), (22, 28), (31, 27)):
        c.stamp(x, y, ".1. 141 111 .1t")
    return c.outline("1")
