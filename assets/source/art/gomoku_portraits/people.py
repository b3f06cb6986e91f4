"""The human avatars of `ui/avatars.grid`, at the size of a portrait."""

from collections.abc import Iterator

from art.gomoku.players import BLINKING, CALM, SIZE, SORRY
from art.gomoku_portraits.sitter import avatar_portraits, both, centre, pair, shoulders
from kit import Art, Canvas, ball, edge, move, puff, read_frames


def face(c: Canvas, mood: int, skin: str, blush: str) -> None:
    """`skin` is a shadow and a light."""
    parts = read_frames(__file__)
    c.fill(both(c.oval(11, 27, 2.4, 3)), skin[0])
    shape = c.fill(c.oval(24, 25, 12.4, 12), skin[0])
    c.fill(shape & move(shape, -2, -1), skin[1])
    pair(c, parts["brow"][mood], 15, 19)
    pair(c, parts["eye"][mood], 15, 22)
    c.fill(both(c.rect(14, 29, 4, 2)), blush)
    c.dots(skin[0], 25, 28, 24, 29, 25, 29)
    centre(c, parts["mouth"][mood], 31)


def gamer_body() -> Canvas:
    c = shoulders("hijk")
    puff(c, c.oval(24, 38, 13, 5), "ijk", "g")
    c.fill(c.oval(24, 37, 5, 4), "o")
    c.fill(both(c.rect(20, 42, 1, 5)), "f")
    return c


def gamer(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    puff(c, c.oval(24, 19, 17.4, 17) & ~c.oval(24, 20, 15, 15) & (c.ys < 24), "cef")
    ball(c, 24, 21, 14.4, 14, "QQR")
    c.fill(both(c.facet(10, 24, 14, 24, 16, 36, 11, 35, 8, 36)), "Q")
    face(c, mood, "op", "t")
    fringe = c.oval(24, 19, 14.4, 14) & (c.ys < 19 - (c.xs - 9) % 7 // 2 + abs(c.xs - 24) // 11 * 4)
    puff(c, fringe, "QRRS")
    c.stamp(15, 8, "....TT. ..TTS.. .TS....")
    for x in (6, 37):
        puff(c, c.rounded(x, 20, 6, 12, 2.5), "wxyz", "v")
    return c.outlined("0")


def boy_body() -> Canvas:
    c = shoulders("qrst")
    c.fill(c.oval(24, 38, 8, 5.4), "f")
    c.fill(c.oval(24, 37, 5, 4.4), "M")
    return c


def boy(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    c.fill(both(c.facet(11, 15, 8, 22, 10, 21, 11, 25, 15, 20)), "n")
    face(c, mood, "MN", "u")
    c.fill(both(c.facet(11, 17, 14, 17, 12, 24)), "n")
    puff(c, c.oval(24, 17, 14.4, 13) & (c.ys < 17), "BCCD")
    c.fill(c.curve(0, 27, 5, 32, 9, 33, 16), "B")
    c.box(23, 3, 3, 2, "B")
    puff(c, c.oval(20, 16, 16.4, 2.6), "ABC")
    c.stamp(19, 7, "...f... ..fff.. fffffff .fffff. .ff.ff.")
    return c.outlined("0")


def girl_body() -> Canvas:
    c = shoulders("wxyz")
    c.fill(both(c.oval(19, 40, 4.4, 3)), "f")
    c.fill(c.oval(24, 37, 4.4, 3.4), "n")
    return c


def girl(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    for x in (10, 38):
        for dx, dy in ((3, 3), (-3, 3), (4, -1), (-4, -1), (0, -4), (0, 0)):
            ball(c, x + dx, 10 + dy, 3.6, 3.6, "mmno")
    c.fill(both(c.line(12, 15, 17, 10, width=3)), "y")
    hair = c.oval(24, 22, 13.4, 13)
    c.fill(hair, "m")
    face(c, mood, "no", "t")
    puff(c, hair & (c.ys < 25) & ~c.oval(24, 27, 12.4, 11.4), "mmn")
    c.fill(c.rect(24, 10, 1, 6), "0")
    c.fill(c.rect(20, 17, 3, 1) | c.rect(23, 27, 1, 2), "p")
    if mood in (CALM, BLINKING):
        c.stamp(21, 31, "qqqqqqq .qfffq. ..qqq..")
    c.fill(both(c.rect(10, 30, 2, 2)), "z")
    return c.outlined("0")


def wizard(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    puff(c, both(c.facet(12, 18, 8, 32, 11, 37, 18, 34)), "de")
    face(c, mood, "MN", "u")
    beard = c.facet(12, 29, 17, 32, 24, 30, 31, 32, 36, 29, 34, 38, 25, 47, 14, 38)
    puff(c, beard, "deff")
    c.fill(c.line(19, 38, 21, 42) | c.line(27, 39, 26, 43), "d")
    parts = read_frames(__file__)
    centre(c, parts["mouth"][mood], 34)
    moustache = c.fill(both(c.facet(24, 30, 19, 30, 15, 35, 21, 33, 24, 32)), "f")
    c.fill(edge(moustache, 0, 1), "c")
    ball(c, 24, 28, 2.4, 2.4, "tuu")
    pair(c, parts["brow"][mood].swapped("m", "c"), 15, 19)
    tip = (34, 4, 40, 11, 33, 8) if mood == SORRY else (30, 0, 38, 3, 31, 5)
    puff(c, c.facet(13, 15, 19, 5, 24, 1, *tip, 35, 15), "2345")
    puff(c, c.oval(24, 16, 20.4, 2.6), "234")
    c.box(14, 12, 21, 2, "y")
    c.box(30, 12, 5, 2, "x")
    c.stamp(22, 5, "..z.. ..z.. zzfzy .zzy. .z.y.")
    return c.outlined("0")


def sprites() -> Iterator[Art]:
    yield from avatar_portraits("a", gamer_body(), gamer)
    yield from avatar_portraits("b", boy_body(), boy)
    yield from avatar_portraits("g", girl_body(), girl)
    yield from avatar_portraits("h", shoulders("2345"), wizard)
