"""The hall's cat, on its stool: it swishes its tail and blinks, and arches with pleasure when stroked."""

import math
from collections.abc import Iterator

from kit import Animation, Art, Canvas, Sprite, bevel, grid_sprites, puff, read_grids

PARTS = read_grids(__file__)
IDLE_FRAMES = 16
BLINK_FRAME = 11


def cat(head: str, swish: float, stretch: int = 0) -> Canvas:
    canvas = Canvas(40, 38, pivot=(15, 35))
    puff(canvas, canvas.curve(1.7, 20, 32, 29, 33, 30 + swish, 25, 27 + 4 * swish, 18 + abs(swish)), "wx")
    shoulders = 17 - stretch
    puff(canvas, canvas.blob(9, shoulders, 5, 28, 6, 36, 24, 36, 25, 28, 21, shoulders), "wxy", "v")
    canvas.draw(PARTS["paws"], 15, 35)
    canvas.draw(PARTS["bib"], 15, shoulders + 1)
    canvas.draw(PARTS[head], 15, shoulders)
    return canvas.outline("0")


def stool() -> Canvas:
    canvas = Canvas(30, 38, pivot=(15, 5))
    for leg in ((15, 10, 15, 31), (9, 10, 5, 34), (21, 10, 25, 34)):
        bevel(canvas, canvas.stroke(1.2, *leg), "cde")
    bevel(canvas, canvas.ellipse(15, 24, 10, 3.5) & ~canvas.ellipse(15, 23.5, 8, 2), "bcd")
    bevel(canvas, canvas.ellipse(15, 9, 13, 4.5), "acd")
    puff(canvas, canvas.ellipse(15, 6, 13, 4.5), "rst")
    canvas.outline("0").underlay(canvas.ellipse(15, 34, 14, 3.5))
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("hall/stool", stool())
    idle = [
        cat("blink" if frame == BLINK_FRAME else "head", math.sin(2 * math.pi * frame / IDLE_FRAMES))
        for frame in range(IDLE_FRAMES)
    ]
    yield Animation("hall/cat/idle", idle, 170)
    poses = (("blink", 0, -1), ("happy", 1, 2), ("happy", 1.5, 3), ("happy", 0.3, 3), ("blink", 0, 1))
    yield Animation("hall/cat/stroked", [cat(*pose) for pose in poses], (70, 80, 220, 260, 120))
    yield from grid_sprites("hall", __file__, "specks.grid")
