"""The curio counter in the theatre's wings. The game's `shop_layout.hpp` has the same measures."""

from collections.abc import Iterator

import numpy as np

from art.slots.metal import brass, bulb, jewel
from art.slots.room import HEIGHT, WIDTH, room
from kit import Animation, Art, Canvas, Sprite, bands, bevel, edge, grow, move, noise, puff, shrink, swap

COUNTER_Y = 196
_BOOTH_WIDTH = 328
_COUNTER_WIDTH = 486
_COLUMNS = [142 + 53 * column for column in range(4)]
_STRIPE = 20
_LIGHT_FRAMES = 3


def _timber(c: Canvas, x: int, y: int, width: int, height: int, ramp: str = "nop") -> None:
    board = c.rect(x, y, width, height)
    c.darken(move(board, 1, 3))
    bevel(c, board, ramp, "m")
    grain = noise(WIDTH, HEIGHT, *((30, 1.3) if width > height else (1.3, 30)), seed=width + height + y)
    c.darken(shrink(board) & (grain > 0.27))


def _back_wall(c: Canvas) -> None:
    wall = c.fill(c.rect(0, 0, _BOOTH_WIDTH, COUNTER_Y), "g")
    lozenges = abs(c.xs % 16 - 8) + abs(c.ys % 20 - 10) * 0.8
    c.fill(wall & (lozenges < 2), "h")
    c.fill(wall & c.pool(c.distance(220, 112, 128, 84), 0.06), swap("gh", "hi"))
    nook = c.rounded(8, 44, 98, 200, 46) & wall
    c.fill(grow(nook, 3) & wall, "m")
    bevel(c, grow(nook, 2) & wall, "nop")
    bands(c, nook, "0qqrq", ((c.xs - 8) / 14) % 1)
    c.darken(edge(nook, -3, 0) | edge(nook, 0, -5))
    _timber(c, _BOOTH_WIDTH - 3, 0, 5, COUNTER_Y)
    _timber(c, -1, 0, 4, COUNTER_Y)


def _shelves(c: Canvas) -> None:
    for y in (84, 161):
        for x in (116, 220, 318):
            bevel(c, c.polygon(x - 2, y, x + 3, y, x + 3, y + 12, x + 1, y + 17, x - 2, y + 12), "mno", "0")
        _timber(c, 112, y, 212, 6, "opM")
    for x in _COLUMNS[:3]:
        cushion = puff(
            c, c.blob(x - 24, 73, x, 75, x + 24, 73, x + 22, 87, x - 22, 87) & (c.ys < 84), "qrst", "0"
        )
        c.fill(edge(cushion, 0, 1) & (c.xs % 2 == 0), "y")
        for side in (-1, 1):
            c.stamp(x + side * 21 - 1, 79, ".y. yzx x.x")


def _awning(c: Canvas) -> None:
    across = (c.xs + 6) % _STRIPE + 0.5 - _STRIPE / 2
    cloth = (c.xs < _BOOTH_WIDTH + 6) & (c.ys < 24 + np.sqrt(np.maximum(100 - across**2, 0)) * 0.8)
    c.darken(move(cloth, 2, 6) | move(cloth, 0, 1))
    red = (c.xs + 6) // _STRIPE % 2 == 0
    slope = np.where(c.ys < 19, c.ys / 19, 0.6)
    bands(c, cloth & red, "qrsst", slope, 0.5)
    bands(c, cloth & ~red, "opMNN", slope, 0.5)
    c.darken(cloth & (c.ys >= 19) & (c.ys < 22))
    c.fill(edge(cloth, 0, 2), "y")
    c.fill(edge(cloth, 0, 1), "w")
    brass(c, c.rect(-2, 16, _BOOTH_WIDTH + 8, 3), 1)


def _inset(c: Canvas, x: int, y: int, width: int, height: int, felt: str) -> None:
    hollow = c.rounded(x, y, width, height, 4)
    bevel(c, grow(hollow, 2), "pom")
    c.fill(hollow, felt)
    c.darken(edge(hollow, 0, -3) | edge(hollow, -2, 0))


def _counter(c: Canvas) -> None:
    front = c.fill(c.rect(0, COUNTER_Y, _COUNTER_WIDTH, HEIGHT), "n")
    c.darken(front & (noise(WIDTH, HEIGHT, 1.6, 46, seed=4) > 0.3))
    c.fill(front & (c.xs % 54 == 52), "m")
    c.fill(front & (c.xs % 54 == 53), "o")
    _timber(c, -2, 330, _COUNTER_WIDTH + 2, 10, "mno")
    _timber(c, -2, COUNTER_Y, _COUNTER_WIDTH + 4, 12, "pMN")
    brass(c, c.rect(-2, COUNTER_Y + 12, _COUNTER_WIDTH + 4, 3), 1)
    _inset(c, 13, 231, 86, 40, "1")
    for place in range(5):
        _inset(c, 114 + 42 * place, 232, 38, 38, "P")
        c.darken(c.ellipse(133 + 42 * place, 263, 12, 3))
    _inset(c, 111, 297, 212, 26, "1")
    for line in range(7):
        c.fill(c.oval(127 + 30 * line, 310, 1.6), "3")


def _playbill(c: Canvas) -> None:
    paper = c.rect(334, 216, 144, 116) & ~c.polygon(478, 323, 478, 332, 469, 332)
    c.darken(move(paper, 2, 2), 2)
    bevel(c, paper, "MNf", "m")
    bevel(c, c.polygon(477, 323, 469, 331, 469, 323), "pMM")
    bevel(c, c.rect(336, 218, 140, 16), "rst")
    c.fill(c.rect(340, 275, 132, 1) & (c.xs % 4 < 2), "p")
    for x in (341, 470):
        puff(c, c.oval(x, 225, 2.2), "wyz", "q")


def _slate(c: Canvas) -> None:
    for x in (352, 456):
        for y in range(-2, 14, 4):
            c.stamp(x, y, ".y. y0w y0w .w.")
    frame = brass(c, c.rounded(331, 15, 150, 192, 6))
    c.fill(shrink(frame, 3), "m")
    face = c.fill(shrink(frame, 4), "1")
    c.darken(edge(face, 0, -2) | edge(face, -2, 0))
    jewel(c, 406, 14, 3)


def _booth() -> Canvas:
    c = room(480, 130, 312)
    _back_wall(c)
    _shelves(c)
    _awning(c)
    _counter(c)
    _playbill(c)
    _slate(c)
    return c


def _lights(frame: int) -> Canvas:
    """They chase along the awning's rail."""
    c = Canvas(_BOOTH_WIDTH + 8, 26)
    for index, x in enumerate(range(4, _BOOTH_WIDTH, _STRIPE)):
        c.draw(bulb(index % _LIGHT_FRAMES != frame), x, 17)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("slots/shop/booth", _booth())
    yield Animation("slots/shop/lights", [_lights(frame) for frame in range(_LIGHT_FRAMES)], 420)
