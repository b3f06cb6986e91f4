"""The slates for moves and goals, and the easel on which a lesson is shown."""

from collections.abc import Iterator

from art.fruit.signs import hung
from art.fruit.timber import nails, plank, slate
from kit import Animation, Art, Canvas, Sprite, bands, bevel, edge, grow, move, shrink

_WIDTH = 128
_DROP = 9
_MOVES_HEIGHT = 36
_GOALS_HEADING = 28
_GOAL_ROW = 25
_EASEL = (136, 98)


def _slate(height: int) -> Canvas:
    canvas = hung(_WIDTH, height, _DROP)
    slate(canvas, 1, _DROP, _WIDTH, height)
    return canvas


def _moves_low(glow: str) -> Canvas:
    canvas = _slate(_MOVES_HEIGHT)
    face = canvas.fill(canvas.rect(6, _DROP + 5, _WIDTH - 10, _MOVES_HEIGHT - 10), "red1")
    canvas.fill(edge(face, 0, -2) | edge(face, -1, 0), "red0")
    canvas.fill(grow(face) & ~face, glow)
    return canvas


def _goals(rows: int) -> Canvas:
    canvas = _slate(_GOALS_HEADING + rows * _GOAL_ROW)
    for row in range(rows):
        rule = canvas.rect(11, _DROP + 21 + row * _GOAL_ROW, _WIDTH - 20, 1)
        canvas.fill(rule & (canvas.xs % 2 == 0), "green1")
    return canvas


def _easel() -> Canvas:
    """A sheet of paper on a board, with a dark window for the demonstration."""
    width, height = _EASEL
    canvas = Canvas(width + 2, height + 10, pivot=(1, 1))
    for x in (14, width - 19):
        plank(canvas, x, height - 6, 7, 15, "nop")
    plank(canvas, 1, 1, width, height)
    bevel(canvas, canvas.rect(4, 4, width - 6, height - 6), "MNf")
    window = canvas.fill(canvas.rounded(8, 19, width - 14, 50, 3), "night1")
    canvas.fill(edge(window, 0, -1), "night0")
    nails(canvas, 4, 6, width - 6)
    return canvas


def _lit_tile() -> Canvas:
    canvas = Canvas(24, 24).centred()
    canvas.box(0, 0, 24, 24, "gold4")
    canvas.fill((canvas.xs + canvas.ys) % 12 < 4, "gold3")
    return canvas


def _small_ice() -> Canvas:
    canvas = Canvas(24, 24).centred()
    block = canvas.fill(canvas.rounded(0, 0, 24, 24, 3), "blue3")
    canvas.fill(edge(block, 0, -1) | edge(block, -1, 0), "blue4")
    canvas.fill(shrink(block, 2), "shine")
    canvas.stamp(3, 3, "..ff .ff. ff.. f...")
    return canvas


def _notice() -> Canvas:
    """The banner's plain sister, for bad news."""
    canvas = Canvas(252, 70, pivot=(125, 33))
    slate(canvas, 1, 1, 248, 64)
    canvas.underlay(move(canvas.solid, 2, 4))
    return canvas


def _bar(ramp: str) -> Canvas:
    canvas = Canvas(9, 7)
    bands(canvas, canvas.rounded(0, 0, 9, 7, 2), ramp)
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/sign/moves", _slate(_MOVES_HEIGHT))
    yield Animation("fruit/sign/moves-low", [_moves_low(glow) for glow in ("red3", "gold4")], 500)
    for rows in (1, 2, 3):
        yield Sprite(f"fruit/sign/goals-{rows}", _goals(rows))
    yield Sprite("fruit/sign/notice", _notice())
    for name, ramp in (("empty", "23"), ("short", "zyyx"), ("done", "lkkj")):
        yield Sprite(f"fruit/sign/bar-{name}", _bar(ramp), (3, 0, 3, 0))
    yield Sprite("fruit/lesson/ice", _small_ice())
    yield Sprite("fruit/lesson/easel", _easel())
    yield Sprite("fruit/lesson/lit", _lit_tile())
