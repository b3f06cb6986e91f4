"""Hana, a pupil with plaits, round glasses and a notebook."""

from collections.abc import Iterator

from art.gomoku.players import SIZE, SORRY, backdrop
from art.gomoku_portraits.sitter import PONDERING, both, centre, pair, portraits, shoulders
from kit import Art, Canvas, ball, bevel, move, read_frames

HAIRLINE = (13, 19, 16, 18, 18, 15, 18, 18, 23, 17, 27, 12, 30, 16, 36, 19, 38, 30, 11, 30)


def body(mood: int) -> Canvas:
    c = backdrop("K", "L")
    c.draw(shoulders("deff", 18, 37))
    c.fill(both(c.facet(10, 41, 19, 37, 24, 45, 24, 47, 20, 47)), "A")
    c.fill(both(c.line(13, 41, 21, 46)), "H")
    c.fill(c.facet(21, 33, 27, 33, 27, 39, 24, 43, 21, 39), "u")
    c.stamp(20, 44, "ts.....sr tsssrsssr .ssrsrsr. ts.....sr")
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    for x in (8, 40):
        c.stamp(x - 2, 41, ".oon. oonnm on.nm")
        for y in (37, 33, 29):
            ball(c, x + (y == 29) * (1 if x < 24 else -1), y, 3.2, 2.6, "mnop")
        c.stamp(x - 2, 39, "zy.yx yyxyx")
    hair = ball(c, 24, 18, 15.4, 15, "mnno")
    crown = c.copy()
    face = c.fill(c.oval(24, 24, 12.4, 12), "u")
    c.fill(face & move(face, -2, -1), "N")
    fringe = hair & ~c.polygon(*HAIRLINE) & (c.ys < 27)
    c.fill(move(fringe, 0, 1) & face, "u")
    c.draw(crown, clip=fringe)
    c.fill(c.line(25, 4, 27, 11) | c.line(22, 10, 18, 15), "m")
    c.stamp(13, 7, ".....pp. ...pMp.. .ppp.o.. pp.o.... p.......")
    c.stamp(32, 12, "zy.... .yyx.. ...yx.")
    pair(c, parts["eye"][mood], 15, 20)
    slip = 1 if mood == SORRY else 0
    pair(c, parts["lens"][0], 13, 19 + slip)
    c.box(23, 22 + slip, 3, 1, "r")
    c.dots("u", 25, 27, 24, 28, 25, 28)
    c.fill(both(c.rect(15, 29, 3, 1)), "u")
    centre(c, parts["mouth"][mood], 30)
    return c.outlined("0")


def notebook(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    if mood == PONDERING:
        bevel(c, c.rect(14, 36, 21, 13), "rst", "q")
        c.box(24, 36, 1, 12, "q")
        c.box(15, 35, 19, 1, "f")
        c.stamp(27, 39, "fffff fcccf fffff")
        for x in (13, 35):
            ball(c, x, 43, 2.4, 3, "uNN", "q")
    return c


def sprites() -> Iterator[Art]:
    yield from portraits("hana", body, head, notebook)
