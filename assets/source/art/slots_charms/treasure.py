"""The charms of treasure."""

from kit import Canvas, bands, bevel, edge, grow, puff, sparkle


def purse(c: Canvas) -> None:
    c.stamp(10, 2, ".zzy....zzy. zfzyx..zfzyx zzyyx..zzyyx .yxxy..yxxw. ....yxyx.... .....yx.....")
    bag = puff(c, c.blob(6, 8, 26, 8, 33, 25, 27, 30, 5, 30, -1, 25), "qrst", share=(0.06, 0.36, 0.85))
    for pleat in ((10, 14, 8, 21), (16, 13, 16, 19), (21, 14, 23, 21)):
        c.darken(c.line(*pleat) & bag)
    frame = c.rounded(5, 8, 22, 16, 6) & ~c.rounded(7.5, 11, 17, 16, 3.5) & (c.ys < 17)
    bevel(c, frame, "xyz", "v")
    c.dots("u", 5, 21, 5, 22, 6, 19)


def piggy_bank(c: Canvas) -> None:
    puff(c, c.oval(13, 5, 4), "xyz")
    c.box(13, 4, 1, 3, "w")
    c.stamp(1, 13, "SS. ..S .SS S.S")
    for x in (8, 19):
        bevel(c, c.rect(x, 24, 5, 6), "QRS")
    puff(c, c.ellipse(15.5, 19, 12, 9), "RST", "P", share=(0.2, 0.76))
    puff(c, c.polygon(19, 13, 24, 6.5, 26, 14), "RS")
    bevel(c, c.rounded(24, 16, 6, 7, 2), "RST", "Q")
    c.dots("P", 26, 19, 28, 19)
    c.stamp(20, 15, "f1 11")
    c.box(10, 12, 8, 1, "P")
    c.dots("f", 7, 15, 8, 14, 6, 16)


def loupe(c: Canvas) -> None:
    puff(c, c.stroke(2.6, 22, 22, 28, 28), "nop")
    bevel(c, c.stroke(2, 19, 19, 21.5, 21.5), "wyz")
    puff(c, c.oval(12, 12, 11), "wxyz")
    c.fill(grow(c.oval(12, 12, 8)), "v")
    puff(c, c.oval(12, 12, 8), "CDE")
    c.stamp(8, 9, "..qqqqq.. .qufutsq. quuutssrq qtttssrrq .qstsrrq. ..qssrq.. ...qsq... ....q....")
    c.fill(c.curve(0, 6, 10, 7, 7, 11, 6), "f")


def nest(c: Canvas) -> None:
    c.fill(c.ellipse(16, 17, 14, 4.5), "n")
    for x, y, lean in ((9.5, 13.5, -18), (22.5, 13.5, 18)):
        puff(c, c.ellipse(x, y, 4.3, 5.8, lean), "CDE", "A")
        c.dots("C", x - 2, y - 1, x, y - 3.4, x + 1, y)
    puff(c, c.ellipse(16, 12, 5, 7.4), "wxyz", "v")
    c.dots("f", 14, 8, 13, 9)
    bowl = puff(c, c.ellipse(16, 19, 14.4, 10) & ~c.ellipse(16, 13, 17, 6) & (c.ys > 15), "nop", "m")
    for twig in ((1, 17, 12, 22), (9, 20, 22, 20), (19, 23, 30, 16), (4, 23, 15, 26), (16, 27, 28, 22)):
        line = c.line(*twig)
        c.fill(edge(grow(line), 0, 1) & bowl, "n")
        c.fill(line, "M")
    c.fill(c.line(1, 25, 7, 22) | c.line(25, 24, 30, 27), "p")


def treasure_map(c: Canvas) -> None:
    sheet = c.polygon(2, 6, 11, 3, 21, 6, 30, 3, 30, 26, 21, 29, 11, 26, 2, 29)
    c.fill(sheet, "N")
    c.fill(sheet & (c.xs >= 11) & (c.xs < 21), "M")
    c.darken(edge(sheet, 0, 1) | edge(sheet, 1, 0))
    c.lighten(edge(sheet, 0, -1))
    c.stamp(4, 8, ".jj.jj. jiijiij i..n..i ...n... ...n... ..ppp..")
    c.stamp(22, 20, ".C..C. C.CC.C")
    for dash in ((5, 23, 6, 22), (9, 20, 11, 20), (14, 21, 16, 20), (17, 17, 18, 16)):
        c.fill(c.line(*dash), "n")
    c.stamp(20, 8, "ss...ss sss.ssr .ssssr. ..ssr.. .sssss. ssr.sss sr...rr")


def chest(c: Canvas) -> None:
    lid = bevel(c, c.rounded(3, 2, 26, 18, 5) & (c.ys < 13), "wyz")
    c.fill(c.rounded(5, 4, 22, 18, 3) & lid, "m")
    heap = puff(c, c.ellipse(16, 16, 12, 8) & (c.ys < 17), "xyz")
    c.fill(heap & ((c.xs + 2 * c.ys) % 5 == 0) & (c.ys % 2 == 0), "w")
    c.stamp(19, 10, ".t. tfs .r.")
    c.stamp(8, 12, "ED DC")
    box = c.rect(2, 16, 28, 14)
    c.fill(grow(box) & c.solid, "m")
    bands(c, box, "ppoon")
    c.fill(box & ((c.ys == 22) | (c.ys == 26)), "n")
    bevel(c, c.rect(2, 16, 28, 3) | c.rect(2, 16, 4, 14) | c.rect(26, 16, 4, 14), "wyz")
    bevel(c, c.rounded(13, 17, 6, 8, 1.5), "xyz", "m")
    c.box(15, 20, 2, 3, "m")
    sparkle(c, 13, 8, 2)


CHARMS = (purse, piggy_bank, loupe, nest, treasure_map, chest)
