"""The eight fruit, 32 px each. No two share a silhouette, so colour is never needed to tell them apart."""

from collections.abc import Iterator
from functools import cache

from art.fruit.foliage import leaf
from kit import Art, Canvas, Sprite, bevel, edge, grow, move, puff
from kit.shapes import pairs

_GLOSS = "..aff .affa affa. afa.. .a... ..... f...."
# Grapes are pale and blueberries dark, since without red and green both are bunches of blue balls.
_GRAPE = (
    "...QQQQ... .QQTTTTQQ. .QffTTTSQ. QTfTTTTSSP QTTTTTSSSP "
    "QTTTTSSSRP QSSSSSSSRP .PSSSSRRP. .PPRRRRPP. ...PPPP..."
)


def _strawberry(c: Canvas) -> None:
    body = puff(c, c.blob(16, 7, 6, 4, 1, 14, 8, 25, 16, 33, 24, 25, 31, 14, 26, 4), "rst", share=(0.27, 0.8))
    for x, y in pairs((14, 14, 20, 14, 25, 13, 11, 18, 17, 18, 23, 18, 14, 22, 20, 22, 9, 22, 16, 26)):
        c.darken(c.rect(x, y + 1, 2, 2) & body)
        c.fill(c.rect(x, y, 1, 2), "gold4" if x + y < 38 else "gold2")
    cap = c.polygon(
        16, 4, 9, 3, 11, 6, 4, 9, 11, 9, 10, 13, 14, 10, 17, 14, 19, 9, 24, 12, 22, 8, 28, 8, 21, 5, 23, 3
    )
    c.darken(move(cap, 0, 2) & body)
    bevel(c, cap, "ijl", "green0")
    c.stamp(15, 1, ".ki ki. ki. ki. ii.")
    c.stamp(6, 12, ".ff ffu fu. u.. .u.")
    c.outline()


def _orange(c: Canvas) -> None:
    puff(c, c.ellipse(16, 18, 13.6, 12.8), "wxy", share=(0.24, 0.78))
    c.fill(edge(c.solid, 1, 1) & (c.ys > 15), "red3")
    c.dots("gold2", 23, 25, 26, 21, 19, 28, 14, 14, 11, 16)
    c.dots("gold1", 20, 21, 17, 24, 23, 17, 13, 25)
    c.dots("gold3", 18, 15, 15, 19, 9, 21, 12, 20)
    c.stamp(7, 10, _GLOSS, a="gold4")
    c.stamp(13, 7, "w...w .www. w.w..")
    leaf(c, 16, 6, 13, -10)
    c.stamp(14, 3, "pn pn pn nn")
    c.outline()


def _banana(c: Canvas) -> None:
    puff(c, c.blob(24, 4, 20, 11, 11, 14, 1, 11, 1, 15, 8, 21, 20, 20, 27, 11), "xyz", share=(0.22, 0.62))
    front = c.blob(24, 4, 23, 15, 15, 22, 2, 22, 2, 25, 12, 32, 26, 28, 32, 16, 28, 5)
    c.fill(grow(front) & c.solid, "gold1")
    puff(c, front, "xyz", share=(0.2, 0.6))
    c.fill(c.curve(0, 27, 11, 27, 19, 19, 26, 7, 26) & c.solid, "gold2")
    c.fill(edge(c.solid, 0, 1), "gold1")
    c.fill(c.line(21, 20, 18, 22, 15, 23) | c.line(8, 15, 12, 15, 15, 14), "stone5")
    c.stamp(23, 1, ".pooo .poon .lkj. .lkj. lkkj. lkkjj .kk.j")
    c.box(1, 12, 2, 2, "wood1")
    c.box(2, 23, 2, 2, "wood1")
    c.outline()


def _pear(c: Canvas) -> None:
    body = c.blob(16, 4, 12, 5, 12, 14, 5, 19, 5, 29, 16, 32, 27, 29, 27, 19, 20, 14, 20, 5)
    puff(c, body, "ijkl", share=(0.13, 0.34, 0.72))
    c.stamp(9, 18, _GLOSS, a="gold4")
    c.stamp(14, 8, ".f ff z. z.")
    c.dots("green2", 22, 24, 19, 27)
    c.dots("green3", 19, 21, 16, 25, 21, 20)
    leaf(c, 18, 4, 10, 8, "hik")
    c.stamp(14, 1, "pn. .pn .pn .pn .nn")
    c.outline()


def _grapes(c: Canvas) -> None:
    """The bunch lies on a slant, or it would be the strawberry's triangle."""
    leaf(c, 8, 7, 12, -18)
    c.stamp(2, 1, "ppo.... .opo... ..opo.. ...opo. ....opo .....oo")
    for x, y in pairs((21, 21, 12, 21, 20, 13, 4, 18, 16, 6, 1, 10, 12, 14, 8, 8)):
        c.stamp(x, y, _GRAPE)


def _blueberry(c: Canvas) -> None:
    leaf(c, 15, 9, 14, 200)
    for x, y, radius in ((23, 9, 7.6), (25, 24, 6), (9.6, 22, 8.6)):
        puff(c, c.ellipse(x, y, radius, radius - 0.4), "ABCD", "night1", share=(0.16, 0.66, 0.95))
        c.stamp(x - 1, y - 4, ".A.A. A111A .111. A1A1C .C.C.")
        c.stamp(x - radius * 0.62, y - radius * 0.52, ".ED ED. D..")


def _melon(c: Canvas) -> None:
    depth = c.distance(15, 1, 29.5)
    face = c.polygon(15, 0, -1, 27, 15, 40, 31, 27) & (depth < 1) & (c.xs > 0)
    side = (move(face, 2, -1) | move(face, 3, -1) | move(face, 1, 0)) & ~face & (c.xs < 31) & (c.ys > 1)
    wedge = face | side
    for start, colour in zip((0, 0.6, 0.71, 0.77, 0.82, 0.88), "Stuflj", strict=True):
        c.fill(wedge & (depth > start), colour)
    c.fill(wedge & (depth > 0.88) & ((c.xs + 1) % 6 < 2), "green1")
    c.darken(side)
    c.fill(side & (depth < 0.71), "red2")
    c.fill(edge(face, -1, 0) & (depth < 0.7), "pink4")
    c.fill(c.line(13, 7, 11, 10), "stone5")
    for x, y in pairs((14, 10, 10, 15, 18, 14, 14, 17)):
        c.stamp(x, y, "q. qq qq .T")
    c.outline()


def _coconut(c: Canvas) -> None:
    """Half a shell with a straw in it: a bowl, where the orange is a ball."""
    shell = puff(c, c.ellipse(16, 15, 15, 16) & (c.ys > 14), "nopM", share=(0.14, 0.55, 0.9))
    for x, y in pairs((5, 22, 9, 24, 13, 26, 18, 26, 22, 24, 26, 22)):
        c.fill(c.line(x, y, x + (16 - x) / 5, y + 3) & shell, "wood1")
    bevel(c, c.ellipse(16, 15, 15, 7), "noM")
    bevel(c, c.ellipse(16, 14.6, 13.6, 5.8), "Nff")
    milk = c.fill(c.ellipse(16, 14.6, 9.6, 3.2), "blue4")
    c.fill(milk & ~move(milk, 1, 2), "stone3")
    straw = c.stroke(1.5, 14, 14.5, 9, 3.5, 3, 2.5)
    c.fill(grow(straw) & c.solid, "red1")
    c.fill(straw, "stone5")
    c.fill(straw & ((c.xs + c.ys) // 3 % 2 == 0), "red2")
    c.stamp(18, 15, "..fff fff..")
    c.outline("wood0")


_PAINTERS = {
    "strawberry": _strawberry,
    "orange": _orange,
    "banana": _banana,
    "pear": _pear,
    "grapes": _grapes,
    "blueberry": _blueberry,
    "melon": _melon,
    "coconut": _coconut,
}
KINDS = tuple(_PAINTERS)


@cache
def fruit(kind: str) -> Canvas:
    canvas = Canvas(32, 32).centred()
    _PAINTERS[kind](canvas)
    return canvas


def sprites() -> Iterator[Art]:
    for kind in KINDS:
        yield Sprite(f"fruit/{kind}", fruit(kind))
