"""Classic's five symbols, sharp and blurred."""

import cmath
import math
from collections.abc import Iterator

import numpy as np

from art.slots.metal import gloss
from kit import Art, Canvas, Sprite, bands, bevel, edge, grow, move, puff, shrink, sparkle

SIZE = 48
_STREAKS = (3, 3, 11, 5, 5, 8, 2, 2, 10, 6, 6)


def _cherry() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for stalk in ((13, 26, 16, 13, 27, 4), (34, 28, 33, 14, 27, 4)):
        bevel(c, c.curve(1.2, *stalk), "ijl")
    leaf = puff(c, c.polygon(27, 5, 32, 2, 37, 2.5, 42, 6, 46, 11, 38, 13, 33, 12, 29, 9), "ijl", "g")
    c.fill(c.line(27, 5, 37, 8) & leaf, "i")
    for x, y in ((13, 32), (34, 35)):
        fruit = c.ellipse(x - 2, y, 9.5, 10.4) | c.ellipse(x + 2, y, 9.5, 10.4)
        puff(c, fruit, "qrst", "q", share=(0.1, 0.36, 0.85), cast=2)
        gloss(c, x - 8, y - 6, "u")
        c.stamp(x - 3, y - 11, "..ki.. ..ki.. q.ki.q .qqqq.")
        c.fill(c.line(x + 3, y + 8, x + 6, y + 6, x + 8, y + 3), "t")
    return c.outline("1")


def _bell() -> Canvas:
    c = Canvas(SIZE, SIZE)
    puff(c, c.ellipse(24, 6, 4.6) & ~c.ellipse(24, 6, 1.6), "wyz")
    half_width = np.interp(c.ys, (7, 8, 10, 13, 18, 26, 31, 35, 38), (4, 7, 10, 12, 13.3, 14.5, 16.5, 20, 21))
    across = (c.xs + 0.5 - 24) / half_width / 2 + 0.5
    body = bands(c, (across > 0) & (across < 1) & (c.ys > 6) & (c.ys < 39), "xyzfzyyyyxxwwx", across)
    for y in (11, 26):
        groove = edge(c.ellipse(24, y, 24, 5), 0, 1) & body
        c.darken(groove)
        c.lighten(move(groove, 0, 1) & body)
    bevel(c, c.ellipse(24, 38, 22, 5.5), "xyz", "w")
    c.fill(c.ellipse(24, 39, 18.5, 3.2), "v")
    puff(c, c.ellipse(25, 41.5, 5, 4.8), "wxyz", "m")
    c.dots("f", 23, 39, 7, 35, 8, 35, 9, 34)
    return c.outline("m")


def _clover_leaf(c: Canvas, degrees: float) -> None:
    def at(along: float, aside: float) -> tuple[float, float]:
        point = complex(24, 24) + complex(along, aside) * cmath.rect(1, math.radians(degrees))
        return point.real, point.imag

    lobes = c.ellipse(*at(16, -4.8), 6) | c.ellipse(*at(16, 4.8), 6)
    heart = lobes | c.polygon(*at(0, 0), *at(12.5, -9.6), *at(17, 0), *at(12.5, 9.6))
    puff(c, heart, "ijkl", "g", share=(0.22, 0.55, 0.88))
    c.fill(c.line(*at(3, 0), *at(14, 0)) & heart, "i")


def _clover() -> Canvas:
    c = Canvas(SIZE, SIZE)
    bevel(c, c.curve(1.7, 24, 24, 31, 36, 40, 43), "hik")
    for degrees in (10, 100, 190, 280):
        _clover_leaf(c, degrees)
    c.stamp(18, 4, ".ff f..")
    c.stamp(5, 14, ".ff f..")
    puff(c, c.ellipse(24, 24, 2.6), "kl", "h")
    return c.outline("g")


_FACETS = (
    ("E", (12, 7, 2, 19, 14, 19)),
    ("f", (12, 7, 14, 19, 24, 7)),
    ("E", (24, 7, 14, 19, 34, 19)),
    ("D", (24, 7, 34, 19, 36, 7)),
    ("C", (36, 7, 34, 19, 46, 19)),
    ("C", (2, 19, 14, 19, 24, 44)),
    ("D", (14, 19, 34, 19, 24, 44)),
    ("B", (34, 19, 46, 19, 24, 44)),
    ("D", (12, 7, 2, 19, 8, 19)),
    ("C", (24, 19, 34, 19, 24, 44)),
    ("E", (14, 19, 24, 19, 18, 29)),
    ("A", (34, 19, 40, 19, 29, 32)),
    ("B", (8, 19, 14, 19, 18, 30)),
    ("D", (24, 19, 34, 19, 30, 25)),
)


def _diamond() -> Canvas:
    c = Canvas(SIZE, SIZE)
    for colour, corners in _FACETS:
        c.fill(c.polygon(*corners), colour)
    c.lighten(c.rect(0, 19, SIZE, 1) & c.solid, 2)
    c.lighten(edge(c.solid, 1, 0) | edge(c.solid, -1, 0))
    c.outline("A").outline("1")
    sparkle(c, 36, 9, 5, "E")
    return c


def _four() -> Canvas:
    c = Canvas(SIZE, SIZE)
    right_side = (23, 3, 37, 3, 37, 26, 43, 26, 43, 35, 37, 35, 37, 39, 40, 39, 40, 42)
    left_side = (21, 42, 21, 39, 25, 39, 25, 35, 4, 35, 4, 26)
    enamel = c.polygon(*right_side, *left_side) & ~c.polygon(25, 14, 25, 26, 15, 26)
    setting = grow(enamel, 2)
    c.fill(move(setting, 1, 1) | move(setting, 1, 2), "v")
    bevel(c, setting, "xyz")
    bands(c, enamel, "SRRQQ", soft=0.4)
    c.fill(edge(enamel, -1, 0) | edge(enamel, 0, -1), "P")
    c.fill(c.line(23, 6, 8, 24) | c.line(24, 5, 29, 5), "T")
    c.outline("1")
    sparkle(c, 37, 4, 3)
    return c


def symbols() -> dict[str, Canvas]:
    painters = {"cherry": _cherry, "clover": _clover, "bell": _bell, "diamond": _diamond, "four": _four}
    return {name: paint().centred() for name, paint in painters.items()}


def _blurred(symbol: Canvas) -> Canvas:
    """Stretched, without its outline, and trailing streaks of its own colours both ways."""
    body = symbol.copy()
    body.fill(body.solid & ~shrink(body.solid), ".")
    body = body.resized(SIZE, SIZE // 6).resized(SIZE, SIZE + 8)
    c = Canvas(SIZE, body.height + 2 * max(_STREAKS)).centred()
    streak = np.array(_STREAKS)[c.xs % len(_STREAKS)]
    for reach in range(max(_STREAKS), -1, -1):
        for step in (-reach, reach):
            c.draw(body, c.pivot[0], c.pivot[1] + step, clip=streak >= reach)
    return c


def reel_sprites(name: str, symbol: Canvas) -> Iterator[Art]:
    """A centred symbol at rest on the drum, and spinning."""
    sharp = symbol.padded(2)
    sharp.underlay(move(sharp.solid, 2, 2), "haze")
    yield Sprite(f"slots/symbol/{name}", sharp)
    yield Sprite(f"slots/blur/{name}", _blurred(symbol))


def sprites() -> Iterator[Art]:
    for name, symbol in symbols().items():
        yield from reel_sprites(name, symbol)
