"""Lucky Four's cabinet: quilted velvet under an arch of chasing bulbs.

It is not on the hall's sheet, so that a build without the game has none of its art.
"""

import math
from collections.abc import Iterator

import numpy as np

from art import hall
from art.hall.cabinet import CONTROLS_ROW, MIDDLE, RIGHT, Design, blank, blank_side, cabinet_sprites, receded
from kit import Art, Canvas, Mask, bands, bevel, edge, grow, logo, puff, read_frames, shrink, sparkle

DRESSING = read_frames(hall.__file__, "dressing.grid")
ARCH_BULBS = 11
CHASE = 3


def marquee(canvas: Canvas, box: Mask) -> None:
    above = canvas.ys < 25
    bevel(canvas, canvas.ellipse(MIDDLE, 36, 55, 31) & above, "xqy", "0")
    fan = canvas.ellipse(MIDDLE, 36, 45, 22) & above
    canvas.fill(grow(fan) & above, "y")
    canvas.fill(fan, "h")
    canvas.fill(fan & ((np.arctan2(canvas.ys - 30, canvas.xs - MIDDLE) * 5).round() % 2 == 0), "i")
    coin = bevel(canvas, canvas.ellipse(MIDDLE, 20, 9), "xyf", "m")
    bevel(canvas, shrink(coin, 2), "zyx")
    canvas.draw(DRESSING["four"][0], MIDDLE, 19)
    bands(canvas, box, "PQQQP", soft=0.6)
    canvas.draw(logo("LUCKY FOUR", 6, 12, 1.5, "fzyy", outline="0", gap=2), MIDDLE, 41)


def deck(canvas: Canvas, top: Mask) -> None:
    canvas.fill(top, "s")
    canvas.fill(top & ((canvas.xs + canvas.ys * 2) % 12 == 0), "r")
    canvas.darken(edge(top, 0, -2))
    for x in range(26, 98, 18):
        canvas.box(x, CONTROLS_ROW + 3, 14, 3, "v")
        bevel(canvas, canvas.rect(x, CONTROLS_ROW - 3, 14, 6), "xyf", "m")
    canvas.fill(canvas.ellipse(118, CONTROLS_ROW + 2, 11, 6), "0")
    puff(canvas, canvas.ellipse(118, CONTROLS_ROW, 9, 5.5), "ijl", "g")


def base(canvas: Canvas, front: Mask) -> None:
    rising, falling = (canvas.xs + canvas.ys) % 12 == 0, (canvas.xs - canvas.ys) % 12 == 0
    canvas.fill(front, "Q")
    canvas.fill(front & (rising | falling), "P")
    canvas.fill(front & rising & falling, "y")


def side() -> Canvas:
    """Coins that tumble down a harlequin cloth."""
    canvas = blank_side("P")
    canvas.fill(((canvas.xs * 2 + canvas.ys) // 20 + (canvas.xs * 2 - canvas.ys) // 20) % 2 == 0, "Q")
    canvas = receded(canvas)
    for number, y in enumerate(range(52, 190, 22)):
        x, width = 17 + (3 if number % 2 else -2), (6.5, 4, 6.5, 2.5)[number % 4]
        coin = bevel(canvas, canvas.ellipse(x, y, width, 6.5), "xyf", "m")
        bevel(canvas, shrink(coin, 2), "zyx")
        sparkle(canvas, 35 - x, y + 11, 2)
    return canvas


def bulbs(frame: int) -> Canvas:
    canvas = blank()
    for number, angle in enumerate(np.linspace(0.6, math.pi - 0.6, ARCH_BULBS)):
        lit = (abs(number - ARCH_BULBS // 2) + frame) % CHASE > 0
        canvas.draw(
            DRESSING["bulb"][0 if lit else 1], MIDDLE + 50 * math.cos(angle), 35 - 27 * math.sin(angle)
        )
    for number, x in enumerate(range(19, 138, 5)):
        canvas.box(x, 29, 2, 1, "z" if (number - frame) % CHASE else "w")
        canvas.box(x, 54, 2, 1, "z" if (number + frame) % CHASE else "w")
    return canvas


def sprites() -> Iterator[Art]:
    return cabinet_sprites(Design("slots", RIGHT, "PRS", "wyz", marquee, deck, base, side, bulbs, CHASE, 200))
