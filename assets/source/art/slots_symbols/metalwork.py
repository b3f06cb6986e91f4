"""The horseshoe, crown, coin, star and cog."""

from art.slots.symbols import SIZE
from art.slots_symbols.figures import across, around, gear, mirrored, ring, slope, star
from kit import Canvas, bands, bevel, edge, grow, move, puff, shrink, sparkle


def horseshoe() -> Canvas:
    c = Canvas(SIZE, SIZE)
    outer = c.ellipse(24, 25, 19.5, 19) | mirrored(c.polygon(9, 4, 24, 4, 24, 25, 5, 20))
    gap = c.ellipse(24, 24.5, 9.5, 10) | mirrored(c.polygon(18.5, 0, 24, 0, 24, 24, 14.8, 22, 18.5, 9))
    shoe = (outer & ~gap) | mirrored(c.rounded(5, 3, 13, 6, 2))
    c.fill(move(shoe, 1, 1) | move(shoe, 1, 2), "3")
    bands(c, shoe, "HHGHGG", slope(c, 24, 24, 22), soft=0.3)
    c.fill(edge(shoe, 2, 0) | edge(shoe, 0, 2), "F")
    c.fill(edge(shoe, -2, 0) | edge(shoe, 0, -2), "I")
    c.fill(edge(shoe, -1, 0) | edge(shoe, 0, -1), "f")
    c.fill(mirrored(c.rect(9, 9, 9, 1)) & shoe, "F")
    for x, y in ((11, 13), (8, 22), (11, 31), (18, 37)):
        for left in (x, SIZE - 3 - x):
            c.stamp(left, y, "22F 21I FII")
    c.outline("1")
    sparkle(c, 40, 5, 4, "E")
    return c


def crown() -> Canvas:
    c = Canvas(SIZE, SIZE)
    puff(c, c.ellipse(24, 26, 17, 13), "qrs")
    points = mirrored(c.polygon(24, 7, 20, 20, 15, 27, 4, 14, 8, 37, 24, 37))
    c.fill(grow(points), "m")
    bands(c, points, "yzzyyyyxxxw", c.xs / 40 - 0.1)
    c.fill(edge(points, 1, 0), "w")
    c.fill(edge(points, -1, 0) | edge(points, 0, -1), "z")
    for x, y, radius in ((5, 13, 3.2), (24, 6, 3.8), (43, 13, 3.2)):
        puff(c, c.ellipse(x, y, radius), "xyz", "m")
        c.dot(x - 2, y - 2, "f")
    band = c.ellipse(24, 39, 19, 6) | c.rect(5, 33, 38, 6)
    band &= ~c.ellipse(24, 31, 19, 4.4)
    c.fill(grow(band), "m")
    bands(c, band, "xyzfzyyyyxxwwx", across(c, band))
    c.fill(edge(band, 0, -1), "z")
    c.fill(edge(band, 0, 1), "w")
    for x, y, ramp in ((12, 38.5, "BCE"), (24, 40, "ijl"), (36, 38.5, "BCE")):
        puff(c, c.ellipse(x, y, 2.8, 2.3), ramp, "v")
    puff(c, c.polygon(24, 20, 28.5, 26.5, 24, 33, 19.5, 26.5), "rst", "v")
    c.dots("f", 22, 25, 23, 24)
    return c.outline("m")


def coin() -> Canvas:
    c = Canvas(SIZE, SIZE)
    side = c.fill(c.ellipse(26, 25, 19, 20), "w")
    c.fill(side & (c.ys % 3 == 0), "v")
    bands(c, c.ellipse(22.5, 23.5, 19, 20), "zzzyyyx", slope(c, 22.5, 23.5, 20))
    field = c.ellipse(22.5, 23.5, 15, 16)
    c.fill(field, "x")
    c.fill(field & (abs(c.xs + c.ys - 38) < 4) | field & (abs(c.xs + c.ys - 46) < 1), "y")
    c.fill(edge(field, -1, -1) | edge(field, 0, -1), "w")
    c.fill(edge(field, 1, 1), "z")
    four = c.polygon(22, 13, 28, 13, 28, 26, 31, 26, 31, 30, 28, 30, 28, 35, 23, 35, 23, 30, 13, 30, 13, 26)
    four &= ~c.polygon(23, 19, 23, 26, 18, 26)
    c.fill(grow(four), "w")
    c.fill(move(four, 1, 1), "v")
    bevel(c, four, "yzf")
    c.fill(c.curve(0, 6, 17, 9, 10, 16, 6), "f")
    c.outline("m")
    sparkle(c, 37, 8, 4)
    return c


def wild_star() -> Canvas:
    """Enamelled in every colour, since it stands in for any symbol."""
    c = Canvas(SIZE, SIZE)
    setting = grow(star(c, 24, 25.5, 23, 11))
    c.fill(move(setting, 0, 1), "v")
    bevel(c, setting, "xzf")
    enamel = shrink(setting, 2)
    for point, (lit, dark) in enumerate(("ts", "yx", "kj", "DC", "SR")):
        for side, colour in zip((-1, 1), (lit, dark) if point < 3 else (dark, lit), strict=True):
            tip, notch = around(24, 25.5, 40, 72 * point), around(24, 25.5, 40, 72 * point + 36 * side)
            c.fill(c.polygon(24, 25.5, *tip, *notch) & enamel, colour)
    c.fill(grow(enamel) & ~enamel, "v")
    c.outline("1")
    c.fill(star(c, 24, 25.5, 8, 3.6), "f")
    return c


def cog() -> Canvas:
    c = Canvas(SIZE, SIZE)
    wheel = gear(c, 23.5, 23, 21.5, 16) & ~c.ellipse(23.5, 23, 4.5)
    c.fill(move(wheel, 1, 1) | move(wheel, 1, 2), "a")
    bands(c, wheel, "dddccc", slope(c, 23.5, 23, 21), soft=0.25)
    c.fill(edge(wheel, 1, 0) | edge(wheel, 0, 1), "b")
    c.fill(edge(wheel, -1, 0) | edge(wheel, 0, -1), "e")
    well = c.fill(ring(c, 23.5, 23, 12.5, 6), "b")
    c.fill(well & edge(c.ellipse(23.5, 23, 12.5), -1, -2), "a")
    c.fill(edge(c.ellipse(23.5, 23, 13.5), 1, 1), "e")
    bevel(c, ring(c, 23.5, 23, 8.5, 4.5), "wxz", "a")
    c.dots("f", 21, 2, 22, 2, 8, 10, 9, 9, 3, 20, 3, 21)
    return c.outline("1")
