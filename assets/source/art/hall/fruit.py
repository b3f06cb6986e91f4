"""FruitFest's cabinet: a market stall with a striped awning and a heap of fruit."""

import math
from collections.abc import Iterator

import numpy as np

from art.hall.cabinet import (
    CONTROLS_ROW,
    LEFT,
    MIDDLE,
    Design,
    blank,
    blank_side,
    button,
    cabinet_sprites,
    joystick,
    receded,
)
from kit import Art, Canvas, Mask, bands, edge, grow, logo, move, puff, read_frames, read_grids

DRESSING = read_grids(__file__, "dressing.grid")
BUTTERFLY = read_frames(__file__, "dressing.grid")["butterfly"]
FLIGHT_FRAMES = 32
VINE_FRUIT = ("cherries", "orange", "plum")


def _heap(canvas: Canvas) -> None:
    melon = puff(canvas, canvas.ellipse(MIDDLE + 2, 18, 17, 13), "ijkl", "g")
    bulge = np.sqrt(np.clip(1 - ((canvas.ys - 18) / 15) ** 2, 0.05, 1))
    canvas.darken(melon & (((canvas.xs - MIDDLE - 2) / bulge + canvas.ys % 3 // 2) % 8 < 3), 2)
    canvas.draw(DRESSING["leaf"].flipped(), 44, 9)
    for x, y, ramp, ink in ((34, 19, "rstu", "q"), (48, 16, "wxyz", "v"), (122, 19, "xyzf", "v")):
        puff(canvas, canvas.ellipse(x, y, 8, 7.5), ramp, ink)
        canvas.stamp(x - 4, y - 5, ".ff f..")
        canvas.stamp(x, y - 9, ".o n. n.")
    canvas.draw(DRESSING["leaf"], 105, 9)
    for x, y in ((104, 11), (110, 15), (98, 14), (104, 17), (110, 21), (97, 20)):
        canvas.draw(DRESSING["grape"], x, y)
    canvas.draw(DRESSING["strawberry"], 64, 22)


def _awning(canvas: Canvas, box: Mask) -> None:
    along = (canvas.xs + 0.5 - MIDDLE) / (1 + (canvas.ys - 28) * 0.009) + 71.5
    scallops = 4.5 * np.sqrt(np.clip(1 - (along % 13 / 6.5 - 1) ** 2, 0, 1))
    cloth = (along > 0) & (along < 143) & (canvas.ys > 20) & (canvas.ys < 28 + scallops)
    canvas.darken(move(cloth, 0, 3) & box)
    canvas.fill(grow(cloth), "q")
    canvas.fill(cloth, "f")
    canvas.fill(cloth & (along // 13 % 2 == 0), "t")
    canvas.darken(cloth & (canvas.ys > 26))


def marquee(canvas: Canvas, box: Mask) -> None:
    bands(canvas, box, "jjkk", soft=0.5)
    canvas.lighten(box & ((np.arctan2(canvas.ys - 64, canvas.xs - MIDDLE) * 7).round() % 2 == 0))
    _heap(canvas)
    _awning(canvas, box)
    canvas.draw(logo("FRUITFEST", 8, 11, 1.5, "ffz", "s", "q", 2, 2), MIDDLE, 44)


def deck(canvas: Canvas, top: Mask) -> None:
    across, down = canvas.xs // 6 % 2 == 0, canvas.ys // 3 % 2 == 0
    canvas.fill(top, "f")
    canvas.fill(top & (across | down), "u")
    canvas.fill(top & across & down, "t")
    canvas.darken(edge(top, 0, -2))
    joystick(canvas, 42)
    for number, ramp in enumerate(("wyz", "ikl", "QRS", "BCD")):
        button(canvas, 74 + number * 15, CONTROLS_ROW + 2 - number % 2 * 4, ramp)


def base(canvas: Canvas, front: Mask) -> None:
    bands(canvas, front, "Mpppppppn", canvas.ys % 9 / 9 + 0.01)
    canvas.fill(front & (canvas.ys % 9 == 4) & ((canvas.xs + canvas.ys * 5) % 29 < 11), "o")


def side() -> Canvas:
    """A vine that climbs a trellis."""
    canvas = blank_side("i")
    canvas.fill(((canvas.xs + canvas.ys) % 10 == 0) | ((canvas.xs - canvas.ys) % 10 == 0), "h")
    canvas = receded(canvas)
    stem = canvas.fill(abs(canvas.xs - 17 - 4 * np.sin(canvas.ys / 7.3)) < 1.1, "k")
    canvas.fill(move(stem, 1, 1) & ~stem, "g")
    for number, y in enumerate(range(50, 196, 23)):
        leaf, way = (DRESSING["leaf"], 1) if number % 2 else (DRESSING["leaf"].flipped(), -1)
        canvas.draw(leaf, 17 - way * 2, y + 13)
        canvas.draw(DRESSING[VINE_FRUIT[number % len(VINE_FRUIT)]], 17 - way * 2, y, shadow=(1, 1))
    return canvas


def butterfly(frame: int) -> Canvas:
    canvas = blank()
    turn = 2 * math.pi * frame / FLIGHT_FRAMES
    canvas.draw(BUTTERFLY[(0, 1, 2, 1)[frame % 4]], 128 + 12 * math.sin(turn), 7 + 3 * math.sin(2 * turn))
    return canvas


def sprites() -> Iterator[Art]:
    design = Design("fruit", LEFT, "hij", "xyz", marquee, deck, base, side, butterfly, FLIGHT_FRAMES, 100)
    return cabinet_sprites(design)
