"""Pip, a chick who has not quite left his egg."""

from collections.abc import Iterator

from art.gomoku.players import GLAD, SIZE, SORRY, backdrop
from art.gomoku_portraits.sitter import PONDERING, both, centre, pair, portraits
from kit import Art, Canvas, ball, move, puff, read_frames


def body(mood: int) -> Canvas:
    c = backdrop("B", "C")
    wing = c.ellipse(6, 25, 7, 3.4, 60) if mood == GLAD else c.ellipse(8, 37, 6, 3.4, -50)
    puff(c, wing if mood == PONDERING else both(wing), "xyz", "v")
    return c


def head(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    parts = read_frames(__file__)
    down = ball(c, 24, 29, 15.4, 17, "xxyyyz")
    c.fill(both(c.facet(10, 27, 7, 31, 10, 31, 8, 34, 12, 34)) & ~down, "y")
    slip = 3 if mood == SORRY else -2 if mood == GLAD else 0
    crack = 15 + slip + abs((c.xs + 1) % 8 - 4) - (c.xs - 24) // 7
    shell = c.ellipse(23, 19 + slip, 14, 15, -10) & (c.ys < crack)
    c.fill(move(shell, 1, 2) & down, "x")
    puff(c, shell, "deff", "v")
    c.stamp(19, 7 + slip, "......M.. ......... M.......M ...MM.... ...MM....")
    pair(c, parts["eye"][mood], 14, 23)
    c.fill(both(c.oval(13, 32, 2.4, 1.4)), "t")
    centre(c, parts["beak"][mood], 29)
    return c.outlined("v")


def egg(mood: int) -> Canvas:
    c = Canvas(SIZE, SIZE)
    puff(c, c.ellipse(24.5, 36, 18, 22) & (c.ys > 39 + abs(c.xs % 8 - 4)), "deff", "v")
    c.fill(c.line(32, 44, 31, 46, 33, 47), "c")
    if mood == PONDERING:
        c.draw(read_frames(__file__)["wing"][0], 28, 32)
    return c


def sprites() -> Iterator[Art]:
    yield from portraits("pip", body, head, egg)
