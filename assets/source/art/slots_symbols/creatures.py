"""The bee, magpie, skull and cat."""

from art.slots.symbols import SIZE
from art.slots_symbols.figures import mirrored
from kit import Canvas, bevel, edge, grow, puff, swap


def bee() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for x, y, degrees in ((12, 13, 45), (22, 11, 82)):
        wing = puff(c, c.ellipse(x, y, 9.5, 5.6, degrees), "DEf", "B")
        c.fill(c.line(x, y, x + (5 if degrees < 60 else 1), y + 7) & wing, "D")
    c.fill(c.polygon(1, 35, 8, 29, 9, 36), "2")
    body = puff(c, c.ellipse(21, 30, 15, 11.5, -8), "wxyz", "1", share=(0.08, 0.3, 0.76))
    for x in (21, 30):
        stripe = c.ellipse(x, 29.5, 11, 17, -8) & ~c.ellipse(x + 4.5, 29.5, 11, 17, -8)
        c.fill(stripe & body, swap("wxyz", "1124"))
    puff(c, c.ellipse(36.5, 27, 9.5, 9.8), "xyz", "1", share=(0.18, 0.68))
    for x in (33, 40):
        c.stamp(x, 23, ".1. 1f1 111 111 .1.")
    c.stamp(35, 30, "1...1 .111.")
    c.stamp(31, 29, "tt")
    c.stamp(42, 29, "tt")
    c.outline("1")
    for x, y in ((15, 42), (21, 42), (27, 40)):
        c.stamp(x, y, ".11. .11. .111 ..11")
    for feeler in ((34, 17, 33, 12, 34, 9), (39, 17, 40, 13, 43, 11)):
        c.fill(c.curve(0, *feeler), "1")
        c.stamp(feeler[4] - 1, feeler[5] - 3, ".11. 1531 1331 .11.")
    return c


def magpie() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for x in (25, 31):
        c.fill(c.line(x, 34, x - 1, 44) | c.line(x - 3, 44, x + 3, 44), "w")
    tail = puff(c, c.polygon(20, 25, 22, 32, 5, 45, 1.5, 43, 1.5, 39), "KLO")
    c.fill(c.line(3, 42, 18, 30) & tail, "J")
    body = c.ellipse(27, 25, 14, 9.5, -48) | c.ellipse(32, 10, 7.4) | c.stroke(6, 32, 12, 32, 20)
    puff(c, body, "1234", share=(0.2, 0.62, 0.9))
    puff(c, body & c.ellipse(29, 32, 12, 9.5), "GIf", share=(0.2, 0.5))
    wing = puff(c, c.blob(31, 15, 32, 25, 23, 32, 11, 35, 11, 35, 17, 22, 23, 15), "ABCD", "1")
    c.fill((c.line(14, 33, 25, 25) | c.line(20, 32, 28, 26)) & wing, "A")
    c.fill(wing & c.ellipse(24, 19, 8, 3.6, -42), "f")
    bevel(c, c.polygon(38, 8, 41, 8, 47.5, 12, 38, 13), "bcd")
    c.stamp(32, 7, ".ff. ff1f ff1f .ff.")
    c.outline("1")
    c.stamp(40, 13, "..mzym.. .mzmmym. mzm..mxm mym..mxm .mxmmxm. ..mEDm.. ..mDCm.. ...mm...")
    return c


def _grinning_head() -> Canvas:
    c = Canvas(SIZE, SIZE)
    head = c.ellipse(24, 17, 15, 14) | c.rounded(15, 24, 18, 15, 4) | mirrored(c.ellipse(15, 26, 4.4))
    puff(c, head, "GHIf", share=(0.08, 0.24, 0.45))
    for x, y, radius in ((17.5, 19.5, 5.4), (30.5, 20, 4.6)):
        c.fill(edge(grow(c.ellipse(x, y, radius)), 0, -1), "H")
        c.fill(c.ellipse(x, y, radius), "1")
    c.stamp(16, 17, ".fff. fffff ff11f ff11I .III.")
    c.stamp(28, 18, ".ff. 11ff 11fI .II.")
    c.stamp(22, 25, ".11. 1111 1111")
    c.stamp(15, 29, "2................2 .2..............2. ..22..........22.. ....2222222222....")
    for x in (19, 23, 27):
        c.box(x, 33, 1, 4, "3")
    c.stamp(24, 33, "zzy zyy yyx yxx")
    c.fill(c.line(29, 4, 27, 7, 30, 9, 29, 11), "F")
    return c.outline("1")


def skull() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for bone in ((5.5, 7, 42.5, 41), (42.5, 7, 5.5, 41)):
        knobs = c.nowhere
        for x, y in (bone[:2], bone[2:]):
            lean = 1.7 if (x < 24) == (y < 24) else -1.7
            knobs |= c.ellipse(x - lean, y + 2, 2.9) | c.ellipse(x + lean, y - 2, 2.9)
        puff(c, c.stroke(2.2, *bone) | knobs, "GIf")
    c.outline("1").draw(_grinning_head(), 0, 4, shadow=(1, 2))
    return c


def cat() -> Canvas:
    c = Canvas(SIZE, SIZE)
    fur, share = "1234", (0.1, 0.5, 0.84)
    puff(c, c.curve(2.5, 30, 43, 43, 43, 43, 32, 38, 25, 43, 19), fur, share=share)
    puff(c, c.ellipse(21, 38, 12.5, 11) & (c.ys < 46) | c.ellipse(21, 32, 8.5, 10), fur, "0", share=share)
    for x in (17, 25):
        c.fill(c.line(x * 1.5 - 11, 38, x * 1.5 - 11, 44), "0")
        puff(c, c.ellipse(x, 44, 3.2, 2.2), "234", "0")
    c.fill(c.line(20, 37, 20, 44), "0")
    bevel(c, c.ellipse(21, 25.5, 9, 5), "rst", "0")
    ears = c.polygon(7, 14, 7.5, 1, 18, 7) | c.polygon(35, 14, 34.5, 1, 24, 7)
    puff(c, c.ellipse(21, 17, 14.5, 10.8) | ears, fur, "0", share=share)
    c.fill(c.polygon(9.5, 10, 9.5, 4.5, 14.5, 7.5) | c.polygon(32.5, 10, 32.5, 4.5, 27.5, 7.5), "R")
    c.stamp(11, 13, "llll... lf00ll. ll00llk kl00lkk .kkkkk.")
    c.stamp(24, 13, "...llll .lf00ll lll00lk kll00kk .kkkkk.")
    c.stamp(17, 19, "..SSSS.. ...SS... 5..55..5 .55..55.")
    puff(c, c.ellipse(21, 31.5, 2.6), "xyz", "0")
    c.fill(edge(c.solid, -1, 0) & c.where("234"), "4")
    c.fill(edge(c.solid, 1, 0) & c.where("12"), "3")
    c.outline("0")
    for whisker in ((2, 18, 10, 20), (3, 24, 10, 22), (39, 18, 31, 20), (36, 23, 31, 22)):
        c.fill(c.line(*whisker), "5")
    return c
