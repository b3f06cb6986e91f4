"""Parchment, picture frames, choices and small marks."""

from collections.abc import Iterator

from kit import Animation, Art, Canvas, Sprite, bevel, sparkle

BOOK = """
.111111111.
1rssssssss1
1rsyyyyyss1
1rssssssss1
1rssszssss1
1rsszyzsss1
1rssszssss1
1rssssssss1
1rrrrrrrrr1
1qffffffe1.
.111111111.
"""

MAP = """
111.111.111
1N11NMN11N1
1NNMNNNMsN1
1NjMNNsMNs1
1jjMNNNMsN1
1NjMNoNMNN1
1NNMoNNMDD1
1NoMNNNMDC1
1N11NMN11C1
111.111.111
"""


SWORDS = """
11.........11
1f1.......1f1
.1f1.....1e1.
..1f1...1e1..
...1f1.1e1...
....1f1e1....
.....1f1.....
..11.1e1f11..
..1y1e1f1y1..
...1y1.1y1...
..1o1y1y1o1..
.1o1.111.1o1.
.11.......11.
"""

STAR = """
.....1.....
....1z1....
....1z1....
1111zzy1111
1zzzzyyyyx1
.1zyyyyyx1.
..1yyyyx1..
..1yyxyx1..
.1yyx1xxx1.
.1xx1.1xx1.
.111...111.
"""


def glinting(picture: str, x: int, y: int) -> list[Canvas]:
    """For a mark that asks to be noticed: it hops, and catches the light at (x, y)."""
    frames = []
    for lift, glint in ((0, 0), (1, 2), (2, 3), (1, 2), (0, 0), (0, 0), (0, 0), (0, 0)):
        canvas = Canvas(19, 19, pivot=(9, 9))
        canvas.draw(Canvas.typed(picture).centred(), 9, 9 - lift)
        if glint:
            sparkle(canvas, x, y - lift, glint)
        frames.append(canvas)
    return frames


def page() -> Canvas:
    """Singed at the edge, with a fold in two corners."""
    canvas = Canvas(32, 32)
    canvas.fill(canvas.rounded(0, 0, 32, 32, 3), "wood0")
    canvas.fill(canvas.rounded(1, 1, 30, 30, 2), "wood3")
    canvas.fill(canvas.rounded(2, 2, 28, 27, 2), "wood4")
    canvas.fill(canvas.rounded(3, 3, 26, 25, 4), "wood5")
    canvas.dots("wood2", 1, 7, 8, 1, 30, 6, 7, 30, 30, 24, 23, 1, 1, 23)
    canvas.dots("wood4", 5, 4, 4, 6, 7, 3, 26, 4, 27, 7, 4, 24, 6, 26, 24, 26)
    canvas.fill(canvas.facet(25, 30, 30, 25, 25, 25), "wood4")
    canvas.fill(canvas.line(25, 29, 25, 25, 29, 25), "wood2")
    return canvas


def tile(rim: str, ground: str) -> Canvas:
    shade, face, glint = ground.split()
    canvas = Canvas(20, 20)
    canvas.fill(canvas.rounded(0, 0, 20, 20, 2), "night0")
    bevel(canvas, canvas.rect(1, 1, 18, 18), rim)
    canvas.box(2, 2, 16, 16, shade)
    canvas.fill(canvas.rounded(3, 3, 15, 15, 2), face)
    canvas.dots(glint, 15, 16, 16, 15, 16, 14)
    return canvas


def option(rim: str, face: str, gleam: str) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.fill(canvas.rounded(0, 0, 16, 16, 3), "night0")
    bevel(canvas, canvas.rounded(1, 1, 14, 14, 2), rim)
    canvas.box(2, 2, 12, 12, face)
    canvas.box(2, 2, 12, 1, gleam)
    return canvas


def seal(frame: int) -> Canvas:
    """The disc behind an upgrade that is bought. A glint comes and goes."""
    canvas = Canvas(31, 31, pivot=(15, 15))
    canvas.fill(canvas.oval(15, 15, 14), "gold0")
    bevel(canvas, canvas.oval(15, 15, 13), "gold1 gold3 gold4")
    canvas.fill(canvas.oval(15, 15, 10), "blue0")
    canvas.fill(canvas.oval(15, 16, 9), "blue1")
    if frame < 3:
        sparkle(canvas, 6, 6, (2, 4, 2)[frame])
    return canvas


def beacon(frame: int) -> Canvas:
    """Rings that spread from the foot of a flag that is yet to be won."""
    canvas = Canvas(64, 44, pivot=(32, 22))
    for age in (frame, frame + 6):
        reach = 10 + 1.7 * age
        ring = canvas.oval(32, 22, reach, reach * 0.6) & ~canvas.oval(32, 22, reach - 2, reach * 0.6 - 2)
        canvas.fill(ring & canvas.checker if age > 8 else ring, "stone5" if age < 5 else "gold4")
    return canvas


def tag() -> Canvas:
    canvas = Canvas(13, 13)
    canvas.fill(canvas.rounded(0, 0, 13, 13, 4), "night0")
    canvas.fill(canvas.rounded(1, 1, 11, 11, 3), "night2")
    return canvas


def tail() -> Canvas:
    """Hangs from a name plate, whose edge it covers."""
    canvas = Canvas(11, 8, pivot=(5, 3))
    canvas.stamp(
        0,
        0,
        ".MMMMMMMMM. .pMMMMMMMp. mppMMMMMppm .mppMMMppm. ..mppMppm.. ...mpppm... ....mpm.... .....m.....",
    )
    return canvas


def new_mark(lit: bool) -> Canvas:
    return Canvas.typed(".111. 1sXs1 1sXs1 1sss1 1sXs1 .111.", X="stone5" if lit else "gold3").centred()


def sprites() -> Iterator[Art]:
    yield Sprite("defense/book/page", page(), borders=(10, 10, 10, 10))
    yield Sprite("defense/book/tile", tile("wood1 wood2 wood3", "wood3 wood4 wood5"), borders=(8, 8, 8, 8))
    yield Sprite(
        "defense/book/tile-chosen", tile("gold2 gold3 gold4", "blue2 blue3 blue4"), borders=(8, 8, 8, 8)
    )
    yield Sprite(
        "defense/book/option", option("night2 night3 night4", "night1", "night0"), borders=(5, 5, 5, 5)
    )
    yield Sprite(
        "defense/book/option-chosen", option("gold1 gold3 gold4", "blue0", "blue1"), borders=(5, 5, 5, 5)
    )
    yield Animation("defense/book/seal", [seal(frame) for frame in range(18)], 110)
    yield Animation("defense/book/new", [new_mark(True), new_mark(False)], 400)
    yield Animation("defense/book/swords", glinting(SWORDS, 9, 8), 110)
    yield Animation("defense/book/star-waiting", glinting(STAR, 12, 7), 110)
    yield Animation("defense/book/beacon", [beacon(frame) for frame in range(6)], 110)
    yield Sprite("defense/book/tag", tag(), borders=(5, 5, 5, 5))
    yield Sprite("defense/book/tail", tail())
    yield Sprite("defense/book/icon", Canvas.typed(BOOK).centred())
    yield Sprite("defense/book/map", Canvas.typed(MAP).centred())
