"""The flags and badges that show a player's progress."""

import math
from collections.abc import Iterator

from kit import Animation, Art, Canvas, ball, grid_sprites, shrink, tone
from kit.palette import BLUE, RED

_FRAMES = 6
_SWORDS = "f.....f .f...f. ..f.f.. ...f... .yf.fy. .yy.yy. y.....y"
_CROWN = "z..z..y zy.z.yx zyzyyyx zyyyyxx ....... yyyyxxx"
_LOCK = ".eee. .e.d. eeedd ee1dd ed1dc dddcc"


def _flag(phase: float, ramp: str, emblem: str, tall: int, swing: float) -> Canvas:
    """A swallow-tailed cloth, which ripples more toward its tails."""
    flag = Canvas(28, 38, pivot=(5, 34))
    cloth = Canvas(18, 11, ramp[2])
    cloth.box(0, 0, 18, 1, ramp[3])
    cloth.box(0, 10, 18, 1, ramp[1])
    cloth.fill(cloth.xs > 13 + abs(cloth.ys - 5), ".")
    cloth.stamp(3, 2, emblem)
    for x in range(cloth.width):
        angle = (x / 13 - phase) * math.tau
        strip = cloth.part(x, 0, 1, cloth.height)
        if math.cos(angle) > 0.6:
            strip.fill(strip.where(ramp[2]), tone(ramp, 1))
        flag.draw(strip, 7, 37 - tall + math.sin(angle) * swing * min(x / 14, 1))
    ball(flag, 5, 33, 4.4, 2.4, "bcde")
    flag.box(5, 35 - tall, 1, tall - 2, "N")
    flag.box(6, 35 - tall, 1, tall - 2, "o")
    flag.stamp(4, 33 - tall, ".zy. zzyx .yx.")
    return flag.outlined()


def _focus(phase: float) -> Canvas:
    ring = Canvas(44, 28).centred()
    swell = math.sin(phase * math.tau)
    disc = ring.fill(ring.oval(22, 14, 16 + swell * 1.5, 9.5 + swell), "+")
    ring.fill(disc & ~shrink(disc, 4), "v")
    ring.fill(shrink(disc) & ~shrink(disc, 3), "y")
    ring.fill(shrink(disc) & ~shrink(disc, 2), "f")
    return ring


def sprites() -> Iterator[Art]:
    phases = [frame / _FRAMES for frame in range(_FRAMES)]
    for name, look, ms in (
        ("locked", ("1abcd", _LOCK, 21, 0.7), 260),
        ("open", (RED, _SWORDS, 28, 1.7), 100),
        ("won", (BLUE, _CROWN, 28, 1.4), 150),
    ):
        yield Animation(f"defense/world/flag-{name}", [_flag(phase, *look) for phase in phases], ms)
    yield Animation("defense/world/flag-focus", [_focus(phase) for phase in phases], 120)
    yield from grid_sprites("defense/world", __file__)
