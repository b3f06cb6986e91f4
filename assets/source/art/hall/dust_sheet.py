"""A cabinet under a dust sheet, which stands in for a hidden game. It is drawn for the right of the hall."""

from collections.abc import Iterator

import numpy as np

from art.hall.cabinet import DECK_TOP, HEIGHT, MARQUEE_TOP, STRIP_TOP
from kit import Art, Canvas, Mask, Sprite, bands, bevel, edge, move, shade, shrink

WIDTH, MIDDLE = 180, 94
CORNER, BACK, FAR = 32, 9, 158  # columns: the front's near edge, the side's far one, the front's far one
ROPE = 180
CLOTH = "1abcd"
# Each hangs from a point, and has a width and a drift where it ends.
FOLDS = [
    (CORNER + 2, MARQUEE_TOP + 6, DECK_TOP, 7, 12),
    (CORNER + 6, MARQUEE_TOP + 8, DECK_TOP - 14, 6, 38),
    (FAR - 4, MARQUEE_TOP + 6, DECK_TOP, 7, -12),
    (FAR - 8, MARQUEE_TOP + 8, DECK_TOP - 20, 6, -40),
    (CORNER - 4, MARQUEE_TOP + 10, HEIGHT, 5, -8),
    (BACK + 6, MARQUEE_TOP + 22, HEIGHT, 4, 0),
    *((x, STRIP_TOP + 2, HEIGHT, 7, (x - MIDDLE) // 16) for x in (44, 63, 85, 108, 128, 150)),
]


def _cloth(c: Canvas) -> Mask:
    top = MARQUEE_TOP
    outline = c.polygon(
        *(BACK + 2, top + 15, CORNER - 2, top + 1, CORNER + 3, top - 1, MIDDLE, top + 1, FAR - 3, top - 1),
        *(
            FAR + 1,
            top + 3,
            FAR + 2,
            top + 32,
            FAR,
            DECK_TOP - 14,
            FAR + 7,
            STRIP_TOP,
            FAR + 6,
            STRIP_TOP + 12,
        ),
        *(FAR + 1, ROPE, FAR + 7, HEIGHT, BACK - 3, HEIGHT, BACK + 2, ROPE - 8, BACK, top + 60),
    )
    hem = HEIGHT - 12 + 3 * np.sin(c.xs * 0.29) + np.sin(c.xs * 0.11) - np.maximum(CORNER - c.xs, 0) * 0.7
    return outline & (c.ys < hem)


def _drape(c: Canvas, cloth: Mask) -> None:
    sag = 7 * np.cos((c.xs - MIDDLE) / 42)
    level = 0.74 - (c.xs - CORNER) / 900 - c.ys / 1500
    level += 0.2 * (c.ys < MARQUEE_TOP + 3 + sag / 2)
    level -= 0.2 * np.exp(-(((c.ys - MARQUEE_TOP - 36 - sag) / 7) ** 2))
    level += 0.36 * np.clip((c.ys - DECK_TOP + 12 - sag) / 22, 0, 1) * (c.ys < STRIP_TOP + sag / 3)
    level -= 0.12 * (c.ys >= STRIP_TOP + sag / 3)
    level = np.where(c.xs < CORNER, 0.36 - c.ys / 2000, level)
    for x, top, bottom, width, drift in FOLDS:
        fall = np.clip((c.ys - top) / (bottom - top), 0, 1)
        across = (c.xs - x - drift * fall**1.6) / (1.5 + width * fall)
        fading = np.clip((bottom - c.ys) / 24, 0, 1) if bottom < HEIGHT else 1
        level -= 0.62 * across * np.exp(-2 * across**2) * (c.ys > top) * fading
    shade(c, cloth, CLOTH, level * len(CLOTH))
    c.darken(move(edge(cloth, 0, 1), 0, -4) & cloth & (c.xs % 4 < 2) & (c.ys > ROPE + 4))


def _rope(c: Canvas, cloth: Mask) -> None:
    rope = c.curve(1.4, BACK, ROPE - 9, CORNER, ROPE, MIDDLE, ROPE + 4, FAR + 2, ROPE)
    rope |= c.curve(1.2, 132, ROPE + 2, 129, ROPE + 12, 131, ROPE + 20)
    rope |= c.curve(1.2, 132, ROPE + 2, 138, ROPE + 9, 139, ROPE + 16)
    c.darken(move(rope, 1, 2) & cloth)
    c.fill(rope, "p")
    c.fill(rope & ((c.xs + c.ys) % 4 == 0), "n")
    bevel(c, c.ellipse(132, ROPE + 2, 3.5), "opM", "m")


def _signboard(c: Canvas) -> None:
    """The launcher writes on it; see src/launcher/cabinet.cpp."""
    board = c.rounded(MIDDLE - 32, 86, 64, 22, 3)
    c.darken(move(board, 3, 3))
    c.fill(c.line(MIDDLE - 22, 86, MIDDLE, 68, MIDDLE + 22, 86), "p")
    c.stamp(MIDDLE - 1, 66, ".e. efc .c.")
    bevel(c, board, "nop", "m")
    bevel(c, shrink(board, 2), "onm")


def dust_sheet() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, pivot=(MIDDLE, HEIGHT))
    bands(c, c.rect(CORNER, HEIGHT - 20, FAR - CORNER - 2, 19), "0000000111111cbaa1")
    c.fill(c.polygon(BACK + 1, ROPE, CORNER, ROPE, CORNER, HEIGHT - 1, BACK + 1, HEIGHT - 20), "1")
    cloth = _cloth(c)
    _drape(c, cloth)
    _rope(c, cloth)
    _signboard(c)
    return c.outline("0")


def sprites() -> Iterator[Art]:
    yield Sprite("hall/dust-sheet", dust_sheet())
