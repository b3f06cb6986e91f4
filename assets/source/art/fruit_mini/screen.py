"""The miniature's stall and the small pieces of its board, named as the full-size ones are."""

import math
from collections.abc import Iterator

from art.fruit.juice import JUICES
from art.fruit.tiles import highlight
from kit import Animation, Art, Canvas, Sprite, bands, bevel, edge, grow, read_grids

_CELL = 12


def small_fruit() -> dict[str, Canvas]:
    return {kind: picture.outlined("night0") for kind, picture in read_grids(__file__, "kinds.grid").items()}


def stall(width: int, height: int) -> Canvas:
    c = Canvas(width, height)
    bands(c, c.everywhere, "CDDEkj")
    c.box(8, 0, width - 16, height, "night1")
    for x in (4, width - 8):
        bevel(c, c.rect(x, 0, 4, height), "opM")
    bevel(c, c.rect(2, height - 4, width - 4, 4), "opM")
    return c


def awning(width: int) -> Canvas:
    c = Canvas(width, 12)
    cloth = c.ys < 10 - (c.xs % 8 % 7 == 0) * 2 - (abs(c.xs % 8 - 3.5) == 2.5)
    c.fill(grow(cloth), "red0")
    c.fill(cloth, "stone5")
    c.fill(cloth & (c.xs // 8 % 2 == 0), "red3")
    c.darken((cloth & (c.ys > 4) & c.where("t")) | edge(cloth, 0, 1))
    return c


def _burst(ramp: str, frame: int) -> Canvas:
    c = Canvas(25, 25).centred()
    reach = 4 + 2 * frame
    for drop in range(8):
        angle = drop * math.tau / 8
        spot = c.ellipse(12.5 + reach * math.cos(angle), 12.5 + reach * math.sin(angle), 2.2 - 0.4 * frame)
        c.fill(spot, ramp[1 + drop % 2])
    if frame == 0:
        c.fill(c.oval(12, 12, 4), "stone5")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/mini/stall", stall(112, 63))
    yield Sprite("fruit/mini/awning", awning(112))
    yield Sprite("fruit/mini/tile/dark", Canvas(_CELL, _CELL, "night1").centred())
    yield Sprite("fruit/mini/tile/light", Canvas(_CELL, _CELL, "night2").centred())
    yield from highlight("fruit/mini", 2)
    for kind, picture in small_fruit().items():
        yield Sprite(f"fruit/mini/{kind}", picture)
        yield Animation(f"fruit/mini/burst/{kind}", [_burst(JUICES[kind], frame) for frame in range(4)], 70)
