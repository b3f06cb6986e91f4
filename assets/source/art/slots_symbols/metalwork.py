"""The horseshoe, crown, coin, star and cog."""

from art.slots.symbols import SIZE
from art.slots_symbols.figures import across, around, gear, mirrored, ring, slope, star
from kit import Canvas, bands, bevel, edge, grow, move, puff, sparkle


def horseshoe() -> Canvas:
    c = Canvas(SIZE, SIZE)
    outer = c.ellipse(24, 24, 20.6, 19.6) & (c.ys > 6)
    gap = c.ellipse(24, 23.5, 10.4, 10.6) | mirrored(c.polygon(18.5, 0, 24, 0, 24, 24, 14, 21, 18.5, 10))
    shoe = (outer & ~gap) | mirrored(c.rounded(6, 3, 13, 6, 2) | c.rect(10, 8, 7, 4))
    c.fill(move(shoe, 1, 1) | move(shoe, 1, 2), "3")
    c.fill(shoe, "G")
    c.fill(edge(shoe, -4, -3), "H")
    c.fill(edge(shoe, 1, 0) | edge(shoe, 0, 2), "F")
    c.fill(edge(shoe, -1, 0) | edge(shoe, 0, -1), "I")
    c.fill(c.curve(0, 5, 24, 5, 18, 8, 13) | c.line(8, 4, 12, 4) | c.line(31, 4, 35, 4), "f")
    for x, y in ((11, 13), (7, 21), (10, 30), (17, 36)):
        for left in (x, SIZE - 3 - x):
            c.stamp(left, y, "11F 12I FII")
    return c.outline("1")


def crown() -> Canvas:
    c = Canvas(SIZE, SIZE)
    puff(c, c.ellipse(24, 26, 17, 13), "qrs", "m")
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
    for x, drop, ramp in ((12, 38.5, "BCE"), (24, 40, "ijl"), (36, 38.5, "BCE")):
        puff(c, c.ellipse(x, drop, 2.8, 2.3), ramp, "v")
    puff(c, c.polygon(24, 20, 28.5, 26.5, 24, 33, 19.5, 26.5), "rst", "v")
    c.dots("f", 22, 25, 23, 24)
    return c


def coin() -> Canvas:
    c = Canvas(SIZE, SIZE)
    side = c.fill(c.oval(25, 24, 19, 20), "w")
    c.fill(side & (c.ys % 3 == 0), "v")
    bands(c, c.oval(22, 23, 19, 20), "zzzyyyx", slope(c, 22.5, 23.5, 20))
    field = c.oval(22, 23, 15, 16)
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
    sparkle(c, 34, 12, 3)
    return c


def wild_star() -> Canvas:
    """Enamelled in every colour, since it stands in for any symbol."""
    c = Canvas(SIZE, SIZE)
    setting = grow(star(c, 24, 25.5, 22.6, 12.2))
    c.fill(move(setting, 0, 1), "v")
    bands(c, setting, "zyyx", slope(c, 24, 25.5, 18))
    enamel = star(c, 24, 25.5, 19, 9.8)
    c.fill(grow(enamel), "1")
    for point, facets in enumerate(("ts", "zy", "kj", "CD", "RS")):
        for side, colour in zip((-1, 1), facets, strict=True):
            tip, notch = around(24, 25.5, 40, 72 * point), around(24, 25.5, 40, 72 * point + 36 * side)
            c.fill(c.polygon(24, 25.5, *tip, *notch) & enamel, colour)
    c.outline("1")
    c.fill(star(c, 24, 25.5, 8, 3.6), "f")
    return c


def cog() -> Canvas:
    c = Canvas(SIZE, SIZE)
    wheel = gear(c, 23, 23, 21.4, 15.2) & ~c.ellipse(23, 23, 5)
    c.fill(move(wheel, 1, 1) | move(wheel, 1, 2), "b")
    bands(c, wheel, "edddc", slope(c, 23, 23, 21))
    c.fill(edge(wheel, 1, 0) | edge(wheel, 0, 1), "c")
    c.fill(edge(wheel, -1, 0) | edge(wheel, 0, -1), "e")
    well = c.fill(ring(c, 23, 23, 11.8, 6), "b")
    c.fill(well & edge(c.ellipse(23, 23, 11.8), -1, -2), "a")
    c.fill(edge(c.ellipse(23, 23, 12.8), 1, 1), "e")
    bevel(c, ring(c, 23, 23, 8.6, 5), "wyz")
    c.dots("f", 21, 3, 22, 3, 8, 10, 9, 9, 3, 21, 3, 22)
    return c.outline("1")
