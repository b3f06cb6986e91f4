"""The market stall that holds the board: posts and counter, a fluttering awning, its name board, crates."""

from collections.abc import Iterator

import numpy as np

from art.fruit.foliage import leaf
from art.fruit.kinds import fruit
from art.fruit.tiles import CELL
from art.fruit.timber import nails, plank
from art.fruit_mini.screen import small_fruit
from kit import Animation, Art, Canvas, Sprite, bands, bevel, edge, grow, logo, move, shrink, swap

_BOARD = 8 * CELL
_STRIPE = 18
_STRIPES = 19
_FLUTTER_FRAMES = 6


def _frame() -> Canvas:
    """The pivot is the board's top left corner."""
    left, top = 16, 22
    canvas = Canvas(_BOARD + 2 * left, _BOARD + top + 14, pivot=(left, top))
    canvas.box(left, 0, _BOARD, _BOARD + top, "night0")
    for x in (left - 11, left + _BOARD + 1):
        plank(canvas, x, 0, 10, canvas.height)
    plank(canvas, 1, top + _BOARD + 1, _BOARD + 30, 12)
    nails(canvas, 4, top + _BOARD + 6, _BOARD + 24)
    return canvas


def _awning(frame: int) -> Canvas:
    canvas = Canvas(352, 46, pivot=(176, 0))
    across = (canvas.xs - 176) / (1 + (np.minimum(canvas.ys, 24) - 24) * 0.003) + _STRIPE * _STRIPES / 2
    stripe = across // _STRIPE
    breeze = 1.3 * np.sin((frame / _FLUTTER_FRAMES - stripe / 7) * 2 * np.pi)
    scallop = np.sqrt(np.clip(1 - (across % _STRIPE / 9 - 1) ** 2, 0, 1))
    cloth = (stripe >= 0) & (stripe < _STRIPES) & (canvas.ys < 31 + (7 + breeze) * scallop)
    red, valance = stripe % 2 == 0, cloth & (canvas.ys > 23)
    canvas.fill(grow(cloth), "red0")
    for mask, colour in ((cloth, "f"), (cloth & red, "t"), (valance & red, "s"), (valance & ~red, "N")):
        canvas.fill(mask, colour)
    canvas.darken(edge(cloth, 0, 2))
    canvas.fill(cloth & red & (canvas.ys == 23), "red4")
    canvas.fill(cloth & canvas.pool(canvas.ys / 7, 0.5), swap("tf", "sN"))
    canvas.underlay(move(cloth, 1, 4))
    return canvas


def _name_board() -> Canvas:
    canvas = Canvas(220, 39).centred()
    for x, degrees in ((23, 200), (23, 150), (197, -20), (197, 30)):
        leaf(canvas, x, 19, 19, degrees)
    frame = bevel(canvas, canvas.rounded(20, 1, 180, 37, 10), "opN", "wood0")
    face = bands(canvas, shrink(frame, 3), "ghhhi", soft=0.5)
    canvas.fill(edge(face, 0, -1), "wood1")
    canvas.draw(logo("FRUITFEST", 11, 16, 2.5, "fzyy", "gold0", "night1", gap=2), 110, 18)
    return canvas


def crate(kind: str) -> Canvas:
    """Heaped with one kind. The pivot is the middle of its foot."""
    canvas = Canvas(84, 60, pivot=(40, 52))
    canvas.box(6, 24, 68, 26, "wood0")
    for x, y in ((22, 19), (58, 19), (40, 23)):
        canvas.draw(fruit(kind), x, y, clip=canvas.ys < 33)
    for x, y, width, height in ((5, 28, 70, 10), (5, 41, 70, 10), (5, 28, 7, 24), (68, 28, 7, 24)):
        plank(canvas, x, y, width, height)
    for y in (32, 45):
        nails(canvas, 5, y, 70)
    label = canvas.rounded(30, 33, 20, 15, 2)
    canvas.darken(move(label, 2, 2))
    bevel(canvas, label, "Nff", "wood1")
    canvas.draw(small_fruit()[kind], 40, 40)
    canvas.underlay(canvas.ellipse(43, 52, 41, 5))
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/stall/frame", _frame())
    yield Animation("fruit/stall/awning", [_awning(frame) for frame in range(_FLUTTER_FRAMES)], 160)
    yield Sprite("fruit/stall/name", _name_board())
    for kind in ("strawberry", "orange", "pear", "blueberry"):
        yield Sprite(f"fruit/crate/{kind}", crate(kind))
