"""Gomoku's cabinet: red lacquer under a tiled roof, with paper lanterns."""

from collections.abc import Iterator

import numpy as np

from art.hall.cabinet import (
    CONTROLS_ROW,
    LEFT,
    MIDDLE,
    Design,
    blank,
    blank_side,
    cabinet_sprites,
    joystick,
    receded,
)
from kit import Art, Canvas, Mask, ball, bands, bevel, edge, grow, logo, puff, read_grids

DRESSING = read_grids(__file__, "dressing.grid")
BLOSSOMS = ((23, 66), (13, 78), (23, 84), (17, 97), (11, 109), (23, 117), (15, 126), (9, 143), (21, 139))
LANTERN_SWING = (0, 0.1, 0.16, 0.1, 0, -0.1, -0.16, -0.1)


def _roof(canvas: Canvas) -> None:
    across = abs(canvas.xs + 0.5 - MIDDLE)
    curl = (across / 76) ** 5 * 10
    ridge = 11 + np.clip(across - 48, 0, 17) * 0.8 - curl * 0.6
    roof = (canvas.ys < 28 - curl) & (canvas.ys > ridge) & (across < 73)
    canvas.fill(grow(roof), "0")
    bands(canvas, roof, "kjih", canvas.xs % 5 / 5)
    canvas.darken(roof & (canvas.ys % 5 == 0))
    canvas.fill(edge(roof, 0, 2), "x")
    canvas.fill(edge(roof, 0, 1), "v")
    finials = (abs(across - 50) < 2) & canvas.rect(0, 5, canvas.width, 6)
    bevel(canvas, canvas.rect(MIDDLE - 50, 9, 100, 4) | finials, "wxz", "0")


def marquee(canvas: Canvas, box: Mask) -> None:
    bands(canvas, box, "sstt", soft=0.5)
    canvas.fill(box & (canvas.ys > 52 + 2 * np.sin(canvas.xs / 4)), "r")
    for side, ramp in ((-1, "0abd"), (1, "cdef")):
        ball(canvas, MIDDLE + side * 53 - (side > 0), 42, 5.5, 5.5, ramp, "q")
    _roof(canvas)
    canvas.draw(logo("GOMOKU", 8, 12, 1.5, "ffN", "q", "0", 2, 3), MIDDLE, 41)


def deck(canvas: Canvas, top: Mask) -> None:
    canvas.fill(top, "M")
    canvas.fill(top & (canvas.ys % 5 == 0), "p")
    canvas.fill(top & (canvas.ys % 5 == 2) & ((canvas.xs + canvas.ys * 7) % 31 < 9), "N")
    canvas.darken(edge(top, 0, -2))
    joystick(canvas, MIDDLE)
    for side, stones in ((-1, "0ac"), (1, "def")):
        x = MIDDLE + side * 38
        puff(canvas, canvas.ellipse(x, CONTROLS_ROW + 1, 12, 6.5), "nop", "m")
        canvas.fill(canvas.ellipse(x, CONTROLS_ROW - 2, 9, 3.5), "m")
        canvas.draw(DRESSING["stones"].swapped("def", stones), x, CONTROLS_ROW - 2)


def base(canvas: Canvas, front: Mask) -> None:
    canvas.fill(front, "s")
    waves = np.hypot((canvas.xs + canvas.ys // 7 * 7) % 14 - 6.5, canvas.ys % 7 - 7)
    canvas.fill(front & (abs(waves - 6.5) < 0.6), "t")


def side() -> Canvas:
    """A plum branch across the moon, above the sea."""
    canvas = blank_side("r")
    bands(canvas, canvas.everywhere, "rsstssr", soft=0.3)
    canvas = receded(canvas)
    sea = canvas.fill(canvas.ys >= 160 + 1.5 * np.sin(canvas.xs / 2), "B")
    swell = np.hypot((canvas.xs + canvas.ys // 7 * 6) % 12 - 5.5, canvas.ys % 7 - 7)
    canvas.fill(sea & (abs(swell - 3) < 0.6), "C")
    canvas.fill(sea & (abs(swell - 6.3) < 0.6) | edge(sea, 0, -1), "D")
    canvas.fill(canvas.ellipse(17, 60, 8.5), "N")
    canvas.dots("M", 13, 56, 14, 56, 13, 57, 19, 55, 12, 62)
    canvas.fill(canvas.curve(1.4, 28, 146, 14, 132, 22, 108, 12, 90, 19, 66), "0")
    for twig in ((19, 112, 10, 110), (15, 92, 24, 84), (17, 132, 9, 140), (19, 68, 24, 60)):
        canvas.fill(canvas.line(*twig), "0")
    for x, y in BLOSSOMS:
        canvas.draw(DRESSING["blossom"], x, y)
    return canvas


def lanterns(frame: int) -> Canvas:
    canvas = blank()
    for x, delay in ((9, 0), (canvas.width - 9, 3)):
        canvas.draw(DRESSING["lantern"].leaned(LANTERN_SWING[(frame + delay) % len(LANTERN_SWING)]), x, 22)
    return canvas


def sprites() -> Iterator[Art]:
    return cabinet_sprites(Design("gomoku", LEFT, "rst", "wxy", marquee, deck, base, side, lanterns, 8, 220))
