"""The charms of the harvest."""

from art.slots_symbols.figures import across, ring
from kit import Canvas, bands, bevel, edge, grow, puff, shrink


def jam_jar(c: Canvas) -> None:
    jar = c.rounded(6, 9, 20, 21, 4)
    bands(c, jar, "stusssssrrrq", across(c, jar))
    c.fill(edge(jar, 0, 1), "r")
    bevel(c, c.rounded(11, 16, 12, 11, 2), "MNf", "q")
    c.stamp(13, 17, "....jj.. ...j.j.. ..j..j.. .ss..j.. sfss.ss. sssrsfss .rr.sssr .....rr.")
    cloth = c.rounded(7, 2, 18, 7, 2) | c.polygon(7, 7, 25, 7, 29, 13, 22, 11, 16, 14, 10, 11, 3, 13)
    c.fill(grow(cloth) & jar, "q")
    c.fill(cloth, "f")
    columns, rows = c.xs // 2 % 2 == 0, c.ys // 2 % 2 == 0
    c.fill(cloth & (columns | rows), "u")
    c.fill(cloth & columns & rows, "s")
    c.fill(c.rect(7, 7, 18, 1), "y")
    c.fill(c.rect(7, 8, 18, 1), "w")


def fruit_bowl(c: Canvas) -> None:
    puff(c, c.ellipse(15, 11, 4, 6) | c.ellipse(15, 14, 6, 5), "jkl")
    c.stamp(15, 2, ".o.jk o.jj. o....")
    for x, y in ((24, 9), (27, 12), (22, 12), (25, 15), (28, 16)):
        puff(c, c.ellipse(x, y, 2.4), "QRS", "P")
    puff(c, c.ellipse(8, 14.5, 5.5), "rst", "q")
    c.stamp(5, 8, "...o ...o .... .f.. f...")
    puff(c, c.ellipse(18, 17, 5), "xyz", "v")
    puff(c, c.rounded(10, 26, 12, 4, 1.5), "BCD")
    bowl = c.ellipse(16, 18, 14.6, 9) & (c.ys >= 18)
    c.fill(grow(bowl) & c.solid, "A")
    bands(c, bowl, "CDDCCCCBB", across(c, bowl))
    c.fill(edge(bowl, 0, -1), "E")
    c.fill(bowl & (c.ys == 22) & (c.xs % 3 != 0), "f")


def lemonade(c: Canvas) -> None:
    puff(c, c.ellipse(24, 9, 6), "xyz")
    c.fill(c.ellipse(24, 9, 4.6), "f")
    c.fill(c.ellipse(24, 9, 3.8) & (c.xs != 24) & (c.ys != 8), "y")
    glass = c.polygon(6, 9, 24, 9, 22, 30, 8, 30)
    c.fill(grow(glass) & c.solid, "B")
    bands(c, glass, "IHHG", across(c, glass))
    drink = shrink(glass) & (c.ys > 11)
    bands(c, drink, "zfzzzzzyy", across(c, drink))
    c.fill(edge(drink, 0, -1) | edge(glass, 0, -1), "f")
    straw = c.fill(c.stroke(1.1, 13, 12, 11, 3, 5, 2.5), "f")
    c.fill(straw & ((c.xs + c.ys) // 2 % 2 == 0), "s")
    c.stamp(15, 15, "fffE fEED fEED EDDD")
    c.stamp(12, 20, "fffE fEED EDDD")
    c.dots("f", 18, 23, 16, 26, 19, 20)


def watering_can(c: Canvas) -> None:
    bevel(c, c.ellipse(24.5, 18, 6.4, 7.5) & ~c.ellipse(24.5, 18, 4, 5), "hik")
    bevel(c, ring(c, 19, 12, 7, 5) & (c.ys < 13), "hjl")
    bevel(c, c.polygon(13, 21, 13, 27, 5, 12, 7.5, 10), "ijl")
    body = c.polygon(12.5, 12, 25.5, 12, 27, 29, 11, 29)
    c.fill(grow(body) & c.solid, "g")
    bands(c, body, "jklkjjjiih", across(c, body))
    c.darken(body & ((c.ys == 15) | (c.ys == 26)))
    c.lighten(body & ((c.ys == 12) | (c.ys == 27)))
    puff(c, c.ellipse(6, 10, 5, 2.6, -40), "xyz", "v")
    c.dots("w", 4, 11, 6, 9, 8, 8)
    for x, y in ((1, 16), (4, 20), (2, 25)):
        c.stamp(x, y, ".E ED DC")


def honey_pot(c: Canvas) -> None:
    bevel(c, c.stroke(1.3, 19, 10, 26, 3) | c.ellipse(27, 3.5, 2.3), "oMN")
    pot = puff(c, c.ellipse(16, 20.5, 13, 10) & (c.ys < 30), "nopM")
    c.darken(pot & edge(c.ellipse(16, 19, 15, 8), 0, 1))
    honey = c.rounded(6, 8, 20, 6, 2.5)
    for x, end in ((9, 17), (15, 22), (22, 16)):
        honey |= c.stroke(1.9, x, 12, x, end)
    puff(c, honey | c.rect(9, 12, 13, 3), "xyz", "v")
    c.fill(c.ellipse(16.5, 10, 7, 1.3), "w")
    c.stamp(19, 8, "MMo Mo.")
    c.dots("f", 8, 10, 8, 15, 14, 19, 14, 20)


def cornucopia(c: Canvas) -> None:
    horn = c.blob(20, 9, 20, 9, 11, 13, 6, 10, 10, 2, 10, 2, 2, 5, 1, 19, 8, 29, 20, 29, 20, 29)
    puff(c, horn, "opMN")
    for seam in ((2, 11, 7, 10), (3, 20, 6, 15, 9, 12), (9, 26, 9, 18, 12, 12)):
        c.darken(c.curve(0, *seam) & horn)
    bevel(c, c.ellipse(19, 19, 6.5, 10.6), "pMN", "n")
    c.fill(c.ellipse(19.5, 19, 4.2, 8.6), "m")
    puff(c, c.ellipse(25.5, 11, 4.5, 2.2, -45), "jkl", "g")
    puff(c, c.ellipse(22, 16.5, 4.4), "rst", "q")
    puff(c, c.ellipse(20.5, 24.5, 4.2), "xyz", "v")
    for x, y in ((26, 20), (24, 24), (28, 23), (26, 27)):
        puff(c, c.ellipse(x, y, 2.1), "QRS", "P")
    c.dots("f", 20, 14, 19, 22)


CHARMS = (jam_jar, fruit_bowl, lemonade, watering_can, honey_pot, cornucopia)
