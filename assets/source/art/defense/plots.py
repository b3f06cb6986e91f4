"""The empty plot, its highlight, and the dust of building on it."""

import math
from collections.abc import Iterator

from art.defense.crews import CREW
from art.defense.motion import DUST, billow, cloud
from kit import Animation, Art, Canvas, Sprite, chance, move, rim, sparkle

_KERBSTONES = 14
_DUST_FRAMES = 8


def plot() -> Canvas:
    site = Canvas(44, 32).centred()
    x, y = site.pivot
    site.fill(site.oval(x, y, 17, 9), "o")
    site.fill(site.oval(x + 1, y + 1, 15, 7), "p")
    for number in range(_KERBSTONES):
        angle = number * math.tau / _KERBSTONES
        stone = CREW["kerbstone"][int(chance("kerb", number) * 3)]
        site.draw(stone, x + math.cos(angle) * 16.5, y + math.sin(angle) * 8.5)
    for dx, dy in ((-9, 1), (5, 4), (7, -2), (-3, 4)):
        site.stamp(x + dx, y + dy, "MM. .oo")
    site.darken(site.oval(x + 2, y + 1, 4, 1.7))
    site.draw(CREW["plot-sign"][0], x, y)
    return site


def focus(swell: int) -> Canvas:
    ring = Canvas(56, 36).centred()
    inside = ring.oval(*ring.pivot, 19.5 + swell, 10.5 + swell * 0.6)
    band = rim(inside, 2)
    ring.fill(move(band, 0, 1) & ~band, "w")
    ring.fill(band, "y")
    ring.fill(rim(inside), "f" if swell else "z")
    return ring


def _dust(frame: int) -> Canvas:
    dust = Canvas(76, 60, pivot=(38, 44))
    x, y = dust.pivot
    age = (frame + 0.7) / _DUST_FRAMES
    for rise, count, reach in ((20, 3, 9), (10, 4, 14), (0, 6, 18)):
        for number in range(count):
            across = 2 * number / (count - 1) - 1
            size = (6 + 3 * chance("building", rise, number)) * billow(age + rise / 120)
            puff_y = y - rise - age * 7 + (1 - across * across) * 5
            cloud(dust, x + across * reach * (0.8 + age * 0.6), puff_y, size, DUST[1:] + "f")
    dust = dust.outlined("o")
    for number, (dx, dy) in enumerate(((-18, -26), (16, -32), (2, -38))):
        if 0 <= frame - number - 2 < 4:
            sparkle(dust, x + dx, y + dy, (2, 4, 3, 1)[frame - number - 2])
    return dust


def sprites() -> Iterator[Art]:
    yield Sprite("defense/plot", plot())
    yield Animation("defense/plot-focus", [focus(swell) for swell in (0, 1, 2, 1)], (200, 110, 160, 110))
    yield Animation("defense/dust", [_dust(frame) for frame in range(_DUST_FRAMES)], 55)
