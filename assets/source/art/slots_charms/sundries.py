"""The charms of no way."""

from art.slots_symbols.figures import across, mirrored, star
from kit import Canvas, bands, bevel, edge, grow, puff, shrink, sparkle


def hourglass(c: Canvas) -> None:
    glass = mirrored(c.polygon(9, 4, 16, 4, 16, 28, 9, 28, 9, 22, 14.5, 16, 9, 10))
    bands(c, glass, "EfEDDC", across(c, glass))
    sand = shrink(glass) & ((c.ys > 8) & (c.ys < 16) | c.polygon(16, 21, 25, 28, 7, 28))
    bands(c, sand, "zyyx", across(c, sand))
    c.box(15, 15, 1, 8, "y")
    for x in (5, 25):
        c.box(x, 4, 2, 24, "o")
        c.box(x, 4, 1, 24, "M")
    for y in (1, 27):
        bevel(c, c.rounded(3, y, 26, 4, 1.5), "opM")


def ticket(c: Canvas) -> None:
    along = (c.xs - 15.5) * 0.894 - (c.ys - 15.5) * 0.447
    aside = (c.xs - 15.5) * 0.447 + (c.ys - 15.5) * 0.894
    paper = (abs(along) < 13.6) & (abs(aside) < 7) & ((abs(along) - 13.4) ** 2 + aside**2 > 8)
    bevel(c, paper, "wyz")
    panel = c.fill((abs(along) < 8.6) & (abs(aside) < 4.9), "s")
    c.fill(edge(panel, 0, -1) | edge(panel, -1, 0), "r")
    c.stamp(12, 12, "...f... ...f... fffffff .fffff. ..fff.. .ff.ff. .f...f.")


def top_hat(c: Canvas) -> None:
    brim = c.ellipse(16, 23, 14.8, 7) & ~c.ellipse(16, 14, 15, 7)
    bevel(c, brim, "abd")
    crown = c.polygon(6.5, 5, 25.5, 5, 24, 23, 8, 23) | c.ellipse(16, 23, 8, 2.6)
    c.fill(grow(crown) & c.solid, "0")
    bands(c, crown, "cbdcbbaaab", across(c, crown))
    band = crown & c.ellipse(16, 21, 12, 3.6) & ~c.ellipse(16, 15.5, 14, 4)
    bands(c, band, "stutsssrrr", across(c, band))
    bevel(c, c.ellipse(16, 5, 9.6, 3), "bcd")


def firework(c: Canvas) -> None:
    c.fill(c.line(15, 20, 8, 30, width=2), "M")
    along = ((c.xs - 16) - (c.ys - 15)) * 0.707
    aside = ((c.xs - 16) + (c.ys - 15)) * 0.707
    tube = (along > -7) & (along < 8) & (abs(aside) < 4.4)
    bands(c, tube, "tussr", aside / 8.8 + 0.5)
    bands(c, tube & (along // 3.6 % 2 == 0), "fffed", aside / 8.8 + 0.5)
    nose = c.polygon(17, 4.5, 29.5, 2, 27, 14.5)
    c.fill(grow(nose) & c.solid, "A")
    bands(c, nose, "DEDCB", aside / 14 + 0.5)
    c.fill(c.line(10, 20, 7, 22, 5, 21), "e")
    c.fill(star(c, 5.5, 21.5, 4.9, 2, 8), "x")
    sparkle(c, 5, 21, 2)
    sparkle(c, 7, 7, 2, "S")
    sparkle(c, 25, 24, 2, "D")


def tuning_fork(c: Canvas) -> None:
    tines = c.rounded(10, -8, 12, 28, 6) & ~c.rounded(13.5, -8, 5, 24.5, 2.5) & (c.ys > 1)
    bevel(c, tines | c.rect(14, 19, 4, 7), "cef")
    puff(c, c.ellipse(16, 27.5, 3.2), "xyz")
    c.fill(mirrored(c.curve(0, 7, 5, 5, 8, 7, 11)), "E")
    c.fill(mirrored(c.curve(0, 4, 2, 1, 6, 1, 10, 4, 14)), "D")


def coupon(c: Canvas) -> None:
    paper = c.rect(1, 7, 30, 19) & ~(((c.xs == 1) | (c.xs == 30)) & (c.ys % 3 == 1))
    bevel(c, paper, "ijl")
    c.fill(c.rect(22, 8, 1, 17) & (c.ys % 3 != 1), "g")
    c.fill(c.rect(25, 11, 3, 11) & (c.ys % 2 == 1), "l")
    sign = c.line(16, 10, 7, 22, width=2)
    for x, y in ((7.5, 12.5), (16.5, 20.5)):
        sign |= c.ellipse(x, y, 2.8) & ~c.ellipse(x, y, 1.1)
    c.fill(edge(grow(sign), 0, 1) | edge(grow(sign), 1, 0), "h")
    c.fill(sign, "f")


CHARMS = (hourglass, ticket, top_hat, firework, tuning_fork, coupon)
