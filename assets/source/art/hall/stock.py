"""What stands in for a game with no art: a cabinet for each side of the hall, and a mode's picture."""

from collections.abc import Iterator

from art.hall.cabinet import (
    CONTROLS_ROW,
    LEFT,
    MARQUEE_TOP,
    MIDDLE,
    PARTS,
    RIGHT,
    Design,
    blank,
    blank_side,
    button,
    cabinet_sprites,
    joystick,
    receded,
)
from kit import Art, Canvas, Mask, Sprite, bands, bevel, edge, sparkle

STRIPES = "Ryt"


def _stripes(canvas: Canvas, area: Mask, top: int, slope: float) -> None:
    for index, colour in enumerate(STRIPES):
        canvas.fill(area & (abs(canvas.ys + slope * canvas.xs - top - 7 * index) < 2.5), colour)


def marquee(canvas: Canvas, box: Mask) -> None:
    """The launcher writes the game's name on it."""
    bands(canvas, box, "ABBC", soft=0.5)
    bevel(canvas, canvas.rect(MIDDLE - 56, MARQUEE_TOP - 7, 112, 7), "bce", "0")


def deck(canvas: Canvas, top: Mask) -> None:
    canvas.fill(top, "3")
    canvas.darken(edge(top, 0, -2))
    joystick(canvas, MIDDLE - 30)
    for index, ramp in enumerate(("rsu", "wyz", "BDE")):
        button(canvas, MIDDLE + 8 + 15 * index, CONTROLS_ROW, ramp)


def base(canvas: Canvas, front: Mask) -> None:
    canvas.fill(front, "B")
    _stripes(canvas, front, 184, 0)


def side() -> Canvas:
    canvas = blank_side("B")
    for top in (84, 170):
        _stripes(canvas, canvas.everywhere, top, 0.9)
    return receded(canvas)


def bulbs(_frame: int) -> Canvas:
    canvas = blank()
    for x in range(MIDDLE - 50, MIDDLE + 51, 10):
        canvas.stamp(x - 1, MARQUEE_TOP - 5, "zy yx")
    return canvas


def mode_picture() -> Canvas:
    canvas = Canvas(64, 48)
    bands(canvas, canvas.everywhere, "1223", soft=0.5)
    bands(canvas, canvas.rect(0, 30, 64, 18), "DCBBBBBA")
    for x, y, reach in ((9, 9, 2), (37, 13, 3), (55, 7, 2)):
        sparkle(canvas, x, y, reach)
    canvas.draw(PARTS["joystick"], 17, 39)
    for x, ramp in ((37, "wyz"), (52, "rsu")):
        button(canvas, x, 38, ramp)
    return canvas


def sprites() -> Iterator[Art]:
    for name, stands in (("left", LEFT), ("right", RIGHT)):
        design = Design(name, stands, "ABC", "cdf", marquee, deck, base, side, bulbs, 1, 100)
        yield from cabinet_sprites(design, "hall/stock")
    yield Sprite("hall/stock/mode", mode_picture())
