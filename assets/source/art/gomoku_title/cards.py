"""The logo, and the pictures on the mode and first-run cards."""

from collections.abc import Iterator

from art.gomoku import board, marks, stones
from art.gomoku.players import CALM, mio_head, ren_head
from art.gomoku.stones import NARROW_RADIUS, SIDES, beam, halo, shadow, stone
from art.gomoku_portraits import pip, tengen
from kit import Animation, Art, Canvas, Sprite, ball, logo, read_grids, rim

LETTER, PEN, GAP = 24, 4, 4
# Black makes a three, then a four with both ends free, of which White can block only one.
LESSON = ((2, 3), (3, 1), (3, 2), (4, 3), (4, 2), (5, 1), (5, 2), (6, 3), (2, 2), (1, 2), (6, 2))


def title_logo() -> Canvas:
    """Both Os are stones."""
    c = logo("GOMOKU", LETTER, 28, PEN, "f N N M", "w", "q", 4, GAP, rim="s")
    advance = LETTER + 2 * PEN + GAP
    first = 7 + advance + LETTER // 2 + PEN
    for x, ramp in ((first, "001ab"), (first + 2 * advance + LETTER // 3, "cdeff")):
        c.fill(rim(ball(c, x, 27, 18.4, 18.4, "q"), 2) & ~c.solid, "s")
        ball(c, x, 26, 17.4, 17.4, ramp)
        c.fill(c.ellipse(x - 6, 18, 5, 2.6, -35), "f")
    c.outline("q")
    return c


def divided(left: str, right: str) -> Canvas:
    c = Canvas(64, 48, left)
    c.fill(c.polygon(36, 0, 64, 0, 64, 48, 28, 48), right)
    return c


def behind_board(c: Canvas) -> Canvas:
    c.box(0, 38, 64, 10, "M")
    c.box(0, 37, 64, 1, "m")
    c.draw(board.ruled(8, 2, 10, 7, "o"), -3, 42)
    for index in range(5):
        ball(c, 7 + 10 * (index + index // 3), 42, 4.4, 4, "def" if index > 2 else "01b", "m")
    return c


def two_player() -> Canvas:
    c = divided("i", "x")
    c.draw(ren_head(CALM), -9, -1)
    c.draw(mio_head(CALM), 24, 0)
    return behind_board(c)


def computer() -> Canvas:
    """The first opponent and the last."""
    c = divided("C", "2")
    c.draw(tengen.head(CALM), 23, -3)
    c.draw(pip.head(CALM), -8, -3)
    return behind_board(c)


def puzzles() -> Canvas:
    """Black has a four to make, and the hint shows where."""
    c = Canvas(64, 48, "M")
    c.draw(board.ruled(6, 5, 16, 15), -8, -6)
    for side, points in (
        ("white", ((8, 9), (40, 9), (24, 39))),
        ("black", ((8, 24), (24, 24), (56, 24), (56, 39))),
    ):
        for x, y in points:
            c.draw(shadow(NARROW_RADIUS), x, y)
            c.draw(stone(side, NARROW_RADIUS), x, y)
    c.draw(read_grids(marks.__file__)["hint"], 40, 24)
    return c


def lesson(played: int, hinted: bool = False) -> Canvas:
    """The first moves of `LESSON`. With all of them, the line is lit."""
    c = Canvas(200, 80, "M").centred()
    c.draw(board.ruled(11, 5, board.PITCH_X, board.PITCH_Y), -10, 0)
    points = [(12 + column * board.PITCH_X, row * board.PITCH_Y) for column, row in LESSON]
    line = sorted(points[2::2]) if played == len(LESSON) else []
    for x, y in points[:played]:
        c.draw(shadow(), x, y)
    for x, y in line[1:]:
        c.draw(beam(1, 0), x - board.PITCH_X // 2, y)
    for index, (x, y) in enumerate(points[:played]):
        c.draw(stone(SIDES[index % 2]), x, y)
    for index, (x, y) in enumerate(line):
        c.draw(halo(index * 3).swapped("glow", "."), x, y)
    if not line:
        c.draw(read_grids(stones.__file__)["last-move"], *points[played - 1])
    if hinted:
        c.draw(read_grids(marks.__file__)["hint"], *points[played])
    c.fill(~c.rect(1, 1, 198, 78), "m")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("gomoku/logo", title_logo())
    yield Sprite("gomoku/mode/two-player", two_player().centred())
    yield Sprite("gomoku/mode/computer", computer().centred())
    yield Sprite("gomoku/mode/puzzles", puzzles().centred())
    replay = [lesson(11), *map(lesson, range(6, 11)), lesson(10, hinted=True)]
    yield Animation("gomoku/help", replay, [2400, 600, 700, 600, 800, 600, 700])
