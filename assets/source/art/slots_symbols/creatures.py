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
    for x in (16, 23, 29):
        c.fill(c.line(x, 38, x, 43, x + 2, 44, width=2), "2")
    body = puff(c, c.ellipse(21, 30, 15, 11.5, -8), "wxyz", "1", share=(0.08, 0.3, 0.76))
    for x in (21, 30):
        stripe = c.ellipse(x, 29.5, 11, 17, -8) & ~c.ellipse(x + 4.5, 29.5, 11, 17, -8)
        c.fill(stripe & body, swap("wxyz", "1124"))
    for feeler, (x, y) in (((34, 19, 33, 12, 34, 8), (34, 7)), ((39, 19, 40, 14, 43, 11), (43, 10))):
        c.fill(c.curve(0, *feeler), "1")
        puff(c, c.ellipse(x + 0.5, y + 0.5, 2), "24")
    puff(c, c.ellipse(36.5, 27, 9.5, 9.8), "xyz", "1", share=(0.18, 0.68))
    for x in (33, 40):
        c.stamp(x, 23, ".1. 1f1 111 111 .1.")
    c.stamp(35, 30, "1...1 .111.")
    c.stamp(31, 29, "tt")
    c.stamp(42, 29, "tt")
    return c.outline("1")


def magpie() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for x in (25, 31):
        c.fill(c.line(x, 34, x - 1, 44) | c.line(x - 3, 44, x + 3, 44), "w")
    tail = puff(c, c.polygon(20, 25, 22, 32, 5, 45, 1.5, 43, 1.5, 39), "KLO")
    c.fill(c.line(3, 42, 18, 30) & tail, "J")
    body = c.ellipse(27, 25, 14, 9.5, -48) | c.ellipse(33, 10.5, 7.5, 7.5) | c.stroke(6, 33, 12, 32, 20)
    puff(c, body, "1234", share=(0.2, 0.62, 0.9))
    puff(c, body & c.ellipse(29, 32, 12, 9.5), "GIf", share=(0.2, 0.5))
    wing = puff(c, c.blob(31, 15, 32, 25, 23, 32, 11, 35, 11, 35, 17, 22, 23, 15), "ABCD", "1")
    c.fill((c.line(14, 33, 25, 25) | c.line(20, 32, 28, 26)) & wing, "A")
    c.fill(wing & c.ellipse(24, 19, 8, 3.6, -42), "f")
    bevel(c, c.polygon(39, 7.5, 47, 11, 39, 13.5), "bcd")
    c.stamp(34, 7, ".ff. ff1f ff1f .ff.")
    c.outline("1")
    bevel(c, c.ellipse(43, 17, 3.5) & ~c.ellipse(43, 17, 1.8), "xyz", "m")
    c.fill(c.ellipse(43, 17, 1), ".")
    return c


def skull() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for bone in ((6, 26, 42, 41), (42, 26, 6, 41)):
        knobs = c.nowhere
        for x, y in (bone[:2], bone[2:]):
            lean = 1 if (x < 24) == (y < 30) else -1
            knobs |= c.ellipse(x - lean, y + 2.4, 3.1) | c.ellipse(x + lean, y - 2.4, 3.1)
        puff(c, c.stroke(2.3, *bone) | knobs, "GHf", "2")
    head = c.ellipse(24, 17.5, 16, 15) | c.rounded(15, 24, 18, 15, 4) | mirrored(c.ellipse(14, 26, 4.6))
    puff(c, head, "GHIf", "1", share=(0.1, 0.27, 0.48), cast=2)
    for x, y, radius in ((17, 19, 5.6), (31, 20, 4.6)):
        c.fill(edge(grow(c.ellipse(x, y, radius)), 0, -1), "H")
        c.fill(c.ellipse(x, y, radius), "1")
    c.stamp(17, 18, ".SS. SfSS SSSR .SR.")
    c.stamp(28, 19, "fS. SSR .R.")
    c.stamp(22, 25, ".11. 1111 1..1")
    c.stamp(15, 30, "2................2 .22............22. ...222222222222...")
    for x in (19, 23, 27):
        c.box(x, 33, 1, 5, "3")
    c.stamp(24, 33, "zzy zyy yyx yxx")
    c.fill(c.line(30, 3, 28, 7, 31, 9, 30, 11), "F")
    return c.outline("1")


def cat() -> Canvas:
    c = Canvas(SIZE, SIZE)
    fur, share = "1234", (0.12, 0.62, 0.9)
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
    c.stamp(11, 13, "llll... lzf0ll. lzl0llk kll0lkk .kk0kk.")
    c.stamp(24, 13, "...llll .lf0lll lzl0llk kll0lkk .kk0kk.")
    c.stamp(17, 19, "..SSSS.. ...SS... 5..55..5 .55..55.")
    puff(c, c.ellipse(21, 31.5, 2.6), "xyz", "0")
    c.outline("0")
    for whisker in ((2, 18, 10, 20), (3, 24, 10, 22), (39, 18, 31, 20), (36, 23, 31, 22)):
        c.fill(c.line(*whisker), "5")
    return c
