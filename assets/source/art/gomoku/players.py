"""The two players' portraits and the plaques that hold them. Ren plays Black and Mio plays White."""

from collections.abc import Iterator

from kit import Animation, Art, Canvas, Sprite, ball, bevel, grid, move, read_frames, read_grids

SIZE = 48
CALM, BLINKING, GLAD, SORRY = range(4)


def backdrop(outer: str, inner: str) -> Canvas:
    c = Canvas(SIZE, SIZE, outer)
    c.fill(c.oval(24, 22, 21), inner)
    return c


def ren_head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    ball(c, 24, 4, 4.4, 3.4, "cdef")
    c.box(21, 6, 7, 2, "s")
    for x in (11, 37):
        ball(c, x, 23, 2.6, 4, "otu")
    ball(c, 24, 20, 12.4, 13, "ttuuuN")
    c.stamp(17, 10, ".fff ff..")
    c.box(21, 13, 7, 1, "t")
    c.fill(c.facet(12, 13, 14, 12, 13, 20, 11, 19), "f")
    c.fill(c.facet(36, 13, 34, 12, 35, 20, 37, 19), "d")
    c.fill(c.facet(13, 26, 18, 29, 30, 29, 35, 26, 34, 34, 29, 41, 25, 47, 19, 41, 14, 34), "e")
    c.fill(c.facet(35, 26, 34, 34, 29, 41, 25, 47, 27, 38, 31, 30), "d")
    c.fill(c.line(15, 30, 17, 36) | c.line(21, 36, 22, 42) | c.line(24, 36, 24, 40), "f")
    c.fill(c.line(29, 35, 27, 42), "c")
    c.draw(read_frames(__file__)["ren-eyes"][mood], 15, 16)
    c.draw(read_grids(__file__)["ren-whiskers"], 12, 22)
    if mood == GLAD:
        c.stamp(21, 27, "qfffffq .qqqqq. .qrssq. ..qqq..")
    return c.outlined("1")


def ren(mood: int, nod: int) -> Canvas:
    c = backdrop("h", "i")
    c.fill(c.facet(1, 47, 5, 39, 17, 33, 32, 33, 43, 39, 47, 47), "B")
    c.fill(c.facet(32, 33, 43, 39, 47, 47, 32, 47), "A")
    c.fill(c.line(2, 45, 6, 39, 14, 35), "C")
    c.fill(c.line(14, 35, 22, 47, width=2), "y")
    c.fill(c.line(34, 35, 27, 47, width=2), "w")
    c.draw(ren_head(mood), 0, nod)
    return c


def mio_head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    c.fill(c.line(24, 3, 44, 8, width=2), "y")
    ball(c, 33, 7, 7, 6, "1234")
    ball(c, 23, 20, 15, 15.4, "1123")
    c.box(11, 22, 25, 12, "1")
    face = c.fill(c.facet(13, 14, 34, 14, 34, 26, 31, 31, 25, 35, 22, 35, 16, 31, 13, 26), "u")
    c.fill(face & move(face, -3, -1), "N")
    fringe = c.facet(10, 12, 24, 7, 36, 12, 36, 30, 34, 27, 33, 20, 29, 17, 27, 13, 25, 17, 21, 19, 22, 15,
                     17, 19, 14, 20, 13, 29, 11, 32, 10, 24)  # fmt: skip
    c.fill(move(fringe, 0, 2) & face, "u")
    c.fill(fringe, "2")
    c.fill(fringe & (c.xs > 30), "1")
    c.draw(parts["mio-shine"][0], 12, 8)
    c.draw(parts["mio-eyes"][mood], 15, 21)
    c.stamp(16, 26, "........u....... uuu.....t....ttu")
    c.draw(parts["mio-mouth"][mood], 21, 29)
    c.draw(parts["mio-hairpin"][0], 32, 11)
    return c.outlined("0")


def mio(mood: int, nod: int) -> Canvas:
    c = backdrop("w", "x")
    c.fill(c.facet(3, 47, 7, 41, 18, 36, 29, 36, 40, 41, 44, 47), "s")
    c.fill(c.facet(30, 37, 40, 41, 44, 47, 28, 47), "r")
    c.fill(c.line(4, 46, 7, 41, 14, 38), "t")
    c.fill(c.facet(20, 32, 27, 32, 27, 39, 23, 43, 20, 39), "u")
    c.fill(c.line(17, 37, 24, 46, width=3), "f")
    c.fill(c.line(30, 37, 22, 47, width=3), "e")
    for x in (9, 35):
        c.stamp(x, 43, ".T. TyT .T.")
    c.draw(mio_head(mood), 0, nod)
    return c


def plaque(frame: str, paper: str, lining: str) -> Canvas:
    """A paper panel in a wooden lattice, lit from behind on its player's turn."""
    c = Canvas(32, 32)
    c.fill(c.rounded(2, 2, 30, 30, 3), "shadow")
    bevel(c, c.rect(1, 1, 28, 28), frame, "0")
    c.box(4, 4, 22, 22, lining)
    c.box(5, 5, 20, 20, paper)
    for quarter, (x, y) in enumerate(((1, 1), (28, 1), (28, 28), (1, 28))):
        c.draw(Canvas.typed("zyyyyx yxxxw. yxw... yx.... yw.... x.....").turned(quarter), x, y)
    return c


def tile(frame: str, paper: str) -> Canvas:
    """Plainer than a plaque, for a row of choices."""
    c = Canvas(12, 12)
    bevel(c, c.rounded(1, 1, 10, 10, 2), frame, "0")
    c.box(2, 2, 8, 8, paper)
    return c


def speech() -> Canvas:
    c = Canvas(16, 16)
    bevel(c, c.rounded(1, 1, 14, 14, 4), "Mff", "m")
    return c


def notice() -> Canvas:
    c = Canvas(16, 16)
    bevel(c, c.rounded(1, 1, 14, 14, 3), "qrs", "0")
    return c


def sprites() -> Iterator[Art]:
    for side, portrait in (("black", ren), ("white", mio)):
        name = f"gomoku/player/{side}"
        calm = [portrait(CALM, 0), portrait(CALM, 1)]
        yield Animation(f"{name}/thinking", [*calm, calm[0], portrait(BLINKING, 0)], [900, 700, 800, 130])
        yield Animation(f"{name}/waiting", [portrait(BLINKING, 1), portrait(BLINKING, 2)], [1300, 1100])
        yield Animation(f"{name}/won", [portrait(GLAD, 0), portrait(GLAD, 1)], 200)
        yield Animation(f"{name}/lost", [portrait(SORRY, 1), portrait(SORRY, 2)], [900, 1200])
    frame = Canvas(SIZE + 4, SIZE + 4, "m", pivot=(2, 2))
    bevel(frame, frame.rect(1, 1, SIZE + 2, SIZE + 2), "wxy")
    yield Sprite("gomoku/player/frame", frame)
    yield Sprite("gomoku/notice", notice(), (5, 5, 5, 5))
    yield Sprite("gomoku/speech", speech(), (6, 6, 6, 6))
    yield Sprite("gomoku/speech-tail", grid(".Mfffffff. mMffffMmmm .mfffMm .mffMm .mfMm .mMm .mm", 1, 1))
    yield Sprite("gomoku/tile/lit", tile("rst", "N"), (4, 4, 4, 4))
    yield Sprite("gomoku/tile/dim", tile("234", "3"), (4, 4, 4, 4))
    yield Sprite("gomoku/plaque/lit", plaque("rst", "N", "M"), (8, 8, 10, 10))
    yield Sprite("gomoku/plaque/dim", plaque("mno", "3", "1"), (8, 8, 10, 10))
