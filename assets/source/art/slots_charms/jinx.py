"""The charms of the jinx."""

from art.slots_symbols.figures import across, mirrored, ring, slope
from kit import Canvas, bands, bevel, edge, grow, puff, read_grids


def candle(c: Canvas) -> None:
    bevel(c, ring(c, 26, 23, 4.4, 2.2), "wyz")
    puff(c, c.ellipse(15, 27, 12, 3.4), "wxyz", "v")
    wax = c.rounded(10, 13, 10, 15, 1.5)
    c.fill(grow(wax) & c.solid, "v")
    bands(c, wax, "NNNMMp", across(c, wax))
    c.draw(read_grids(__file__)["drips"], 9, 12)
    c.draw(read_grids(__file__)["flame"], 11, 1)


def cracked_mirror(c: Canvas) -> None:
    frame = c.ellipse(16, 12.5, 10.5, 11.4) | c.stroke(2, 16, 22, 16, 28) | c.ellipse(16, 28.5, 3.2, 2.4)
    puff(c, frame, "wxyz")
    glass = c.ellipse(16, 12.5, 7.6, 8.6)
    c.fill(grow(glass), "v")
    bands(c, glass, "EfEEDEDDC", slope(c, 16, 12.5, 8))
    for crack in (
        (19, 4, 16, 9, 18, 12, 14, 16, 15, 21),
        (18, 12, 23, 14),
        (16, 9, 12, 10, 9, 8),
        (14, 16, 10, 16),
    ):
        c.fill(c.line(*crack) & glass, "A")
    c.fill(c.polygon(18.5, 12, 24, 14, 22, 9, 21, 8) & glass, "1")


def umbrella(c: Canvas) -> None:
    c.box(15, 1, 2, 24, "d")
    c.box(15, 1, 1, 24, "f")
    bevel(c, c.curve(1.3, 16, 23, 16, 29.5, 9.5, 29.5, 9.5, 25), "xyz")
    canopy = c.ellipse(16, 17, 15, 13.5) & (c.ys < 18)
    for x in (5, 16, 27):
        canopy &= ~c.ellipse(x, 19.5, 5.6, 4)
    puff(c, canopy, "QRS")
    puff(c, canopy & c.ellipse(16, 17, 6, 14), "STf")
    c.fill(edge(canopy, 0, 1), "Q")
    for x, y in ((3, 22), (22, 21), (26, 26)):
        c.stamp(x, y, ".E ED DC")


def ladder(c: Canvas) -> None:
    for y in (5, 11, 17, 23):
        bands(c, c.rect(13 - y / 4, y, 13, 3), "NMo")
    for x in (11, 25):
        rail = c.polygon(x - 1, 1, x + 3, 1, x - 4, 31, x - 8, 31)
        c.fill(grow(rail) & c.solid, "n")
        bands(c, rail, "Mppo", across(c, rail))
    for y in (6, 12, 18, 24):
        c.dots("m", 11.4 - y / 4.3, y, 25.4 - y / 4.3, y)


def witch_hat(c: Canvas) -> None:
    puff(c, c.ellipse(16, 25, 15, 4.8, -5), "QRS", share=(0.5, 0.9))
    cone = c.polygon(8, 23, 12, 10, 17, 2, 23, 2, 29, 9, 21, 7, 21, 13, 24, 22) | c.ellipse(16, 22.5, 8, 3)
    puff(c, cone, "QRS", "1", share=(0.45, 0.88))
    band = cone & c.ellipse(16, 20.5, 12, 4.6) & ~c.ellipse(16, 15.5, 12, 4.6)
    bands(c, band, "klkkji", across(c, band))
    c.stamp(13, 19, "zzzzzy z1111x z1yy1x z1111x yxxxxx")
    c.fill(c.line(13, 13, 16, 14) | c.line(17, 7, 20, 7), "P")


def spider(c: Canvas) -> None:
    c.box(15, 1, 1, 7, "e")
    legs = ((11, 13, 6, 5, 2, 9), (10, 16, 5, 12, 1, 17), (11, 20, 5, 19, 2, 25), (12, 22, 7, 25, 7, 30))
    for leg in legs:
        c.fill(mirrored(c.stroke(0.9, *leg)) & (c.ys < 31) & (c.xs > 0) & (c.xs < 31), "G")
    puff(c, c.ellipse(16, 13, 7.5), "4FG", "0")
    c.stamp(14, 8, "tsss .ss. .ss. sssr")
    puff(c, c.ellipse(16, 21.5, 6.4, 5), "4FG", "0")
    c.stamp(11, 19, ".ff....ff. ff1f..f1ff ff1f..f1ff .ff....ff.")
    c.stamp(13, 25, "f....f f....f")


CHARMS = (candle, cracked_mirror, umbrella, ladder, witch_hat, spider)
