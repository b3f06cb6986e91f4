"""The other avatars of `ui/avatars.grid`, at the size of a portrait."""

from collections.abc import Iterator

from art.gomoku.players import SIZE, SORRY
from art.gomoku_portraits import momo
from art.gomoku_portraits.sitter import avatar_portraits, both, centre, pair, shoulders
from kit import Art, Canvas, ball, bevel, puff, read_frames


def cat_body() -> Canvas:
    c = shoulders("wxxy")
    c.fill(c.oval(24, 47, 7, 9), "N")
    puff(c, c.oval(24, 36, 12, 6), "rst", "q")
    ball(c, 24, 43, 2.4, 2.4, "xyz", "v")
    return c


def cat(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    ear = c.facet(2, 18, 9, 15, 16, 14, 10, 25) if mood == SORRY else c.facet(8, 4, 10, 4, 20, 13, 9, 22)
    puff(c, c.oval(24, 25, 16.4, 13.4) | both(ear), "wxxy", share=(0.12, 0.5, 0.86))
    c.fill(both(c.facet(5, 19, 10, 18, 9, 22) if mood == SORRY else c.facet(10, 8, 15, 13, 11, 16)), "S")
    c.fill(
        both(c.rect(20, 13, 2, 4) | c.rect(24, 12, 1, 7) | c.line(8, 26, 11, 27) | c.line(9, 30, 12, 30)), "w"
    )
    c.fill(c.oval(24, 32, 8.4, 5.4), "N")
    pair(c, read_frames(__file__)["cat-eye"][mood], 13, 20)
    centre(c, read_frames(momo.__file__)["muzzle"][mood].swapped("b", "v"), 28)
    c = c.outlined("m").part(1, 1, SIZE, SIZE)
    c.fill(both(c.line(3, 29, 13, 32) | c.line(4, 35, 14, 34)), "f")
    return c


def robot_body() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for x in (8, 40):
        ball(c, x, 46, 5, 5, "wxyz", "0")
    c.box(19, 35, 11, 6, "b")
    c.box(19, 38, 11, 1, "a")
    bevel(c, c.rounded(11, 40, 27, 12, 3), "cdf", "0")
    for x, ramp in ((18, "stu"), (24, "jkl"), (30, "xyz")):
        ball(c, x, 44, 1.6, 1.6, ramp, "b")
    return c


def robot(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    bulb = (31, 6) if mood == SORRY else (24, 4)
    c.fill(c.line(24, 11, 24, 7, *bulb), "d")
    ball(c, *bulb, 2.6, 2.6, "qrr" if mood == SORRY else "stuf")
    for x in (5, 39):
        puff(c, c.rounded(x, 19, 5, 10, 2), "wxyz")
    bevel(c, c.rounded(9, 11, 31, 26, 4), "cef", depth=2)
    c.fill(c.rounded(12, 15, 25, 13, 3), "b")
    c.fill(c.rounded(13, 16, 23, 11, 2), "1")
    pair(c, parts["robot-eye"][mood], 15, 18)
    centre(c, parts["robot-mouth"][mood], 29)
    c.fill(both(c.rect(12, 32, 1, 1)), "b")
    return c.outlined("0")


def knight_body() -> Canvas:
    c = shoulders("ABCC")
    c.box(23, 40, 3, 8, "y")
    c.box(19, 44, 11, 2, "y")
    for x in (8, 40):
        ball(c, x, 45, 8, 6, "bcdf", "0")
    return c


def knight(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    fall = 6 if mood == SORRY else 0
    puff(c, c.blob(21, 11, 20, 1, 33, fall / 2, 44, 6 + fall, 44, 21 + fall, 36, 11), "BCDE")
    helm = c.oval(24, 20, 13.4, 12) | c.facet(11, 20, 37, 20, 37, 35, 24, 40, 11, 35)
    puff(c, helm, "bcde", share=(0.1, 0.3, 0.66))
    c.fill(c.rect(24, 9, 1, 31), "f")
    c.fill(c.rect(25, 9, 1, 31), "c")
    c.stamp(15, 11, "...ff .fff. fff.. ff...")
    bevel(c, c.rect(10, 17, 29, 3), "wyz")
    c.fill(c.facet(13, 20, 35, 20, 35, 25, 24, 28, 13, 25), "0")
    pair(c, read_frames(__file__)["lamp-eye"][mood].swapped("zy", "fH"), 16, 21)
    c.fill(both(c.rect(15, 30, 1, 4) | c.rect(18, 31, 1, 4) | c.rect(21, 32, 1, 4)), "a")
    return c.outlined("0")


def frog_body() -> Canvas:
    c = shoulders("hijk")
    ball(c, 24, 47, 10.4, 10, "MMN")
    return c


def frog(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    centre(c, parts["crown"][0], 9 if mood == SORRY else 7)
    puff(c, c.oval(24, 28, 19.4, 11.4) | both(c.oval(13, 17, 6.6, 7)), "ijkl", share=(0.1, 0.3, 0.88))
    pair(c, parts["frog-eye"][mood], 9, 13)
    c.fill(both(c.rect(21, 24, 1, 2)), "h")
    c.fill(both(c.oval(9, 27, 2.4, 1.4)), "S")
    centre(c, parts["frog-mouth"][mood], 28)
    return c.outlined("g")


def sprites() -> Iterator[Art]:
    yield from avatar_portraits("c", cat_body(), cat)
    yield from avatar_portraits("d", robot_body(), robot)
    yield from avatar_portraits("e", knight_body(), knight)
    yield from avatar_portraits("f", frog_body(), frog)
