"""The lemon and the slice of melon."""

from art.slots.metal import gloss
from art.slots.symbols import SIZE
from kit import Canvas, Mask, bevel, edge, puff


def lemon() -> Canvas:
    c = Canvas(SIZE, SIZE)
    body = c.ellipse(24, 29, 18, 14.7, -24) | c.ellipse(24, 29, 20.5, 9, -24) | c.stroke(3, 5, 37.5, 43, 20.5)
    puff(c, body, "xyz", share=(0.13, 0.44), bounce=False)
    c.dots("y", 22, 21, 27, 19, 26, 24, 31, 22, 20, 28, 14, 33)
    c.dots("x", 30, 33, 34, 29, 25, 37, 20, 38)
    gloss(c, 12, 21, "f")
    c.outline("v")
    leaf = c.ellipse(25, 17, 15, 14) & c.ellipse(31, -2, 17, 17.5)
    puff(c, leaf, "ijkl", "g", cast=2)
    c.fill(c.curve(0, 38, 13, 27, 10, 19, 8) & leaf, "i")
    bevel(c, c.stroke(1.3, 39, 13, 40, 17), "hik", "g")
    return c


def melon() -> Canvas:
    c = Canvas(SIZE, SIZE)
    wedge = c.polygon(24, 2, -3, 43, -3, 48, 51, 48, 51, 43)

    def within(depth: float) -> Mask:
        return wedge & c.ellipse(24, 14, depth * 0.94, depth)

    piece = within(31.5) & c.polygon(24, 2, 0, 38, 0, 48, 48, 48, 48, 38)
    c.fill(piece, "i")
    c.fill(edge(piece, 0, 1) | edge(piece, 1, 1), "h")
    c.fill(piece & within(28.5), "k")
    c.fill(piece & within(27), "l")
    c.fill(piece & within(26), "f")
    flesh = c.fill(piece & within(24.5), "u")
    c.fill(flesh & within(23.5), "t")
    c.fill(flesh & within(21), "s")
    c.darken(edge(piece, 3, 0) & (c.xs > 24))
    c.fill(edge(piece, -2, 0) & flesh & (c.xs < 24), "t")
    c.fill(edge(piece, -1, 0) & flesh & (c.xs < 25), "u")
    for x, y in ((22, 11), (18, 19), (27, 19), (13, 26), (22, 27), (31, 26)):
        c.stamp(x, y, ".q. .1. 141 111 q1q")
    return c.outline("1")
