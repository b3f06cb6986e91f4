"""Blasts, rings, smoke and shadows."""

import math
from collections.abc import Iterator

import numpy as np

from art.defense.motion import RANGE_TILT, billow, cloud
from kit import (
    Animation,
    Art,
    Canvas,
    Sprite,
    chance,
    grid_sprites,
    move,
    noise,
    read_frames,
    shrink,
    sparkle,
)

# How far each reaches in the rules' tables.
SHOCKWAVE_RADII = {"shockwave": 78, "stomp": 56}
AURA_RADII = {"ember-totem": 30, "frost-totem": 32}

_BLAST_FRAMES = 9
_COOLING = ("yzff", "xyzf", "sxyz", "rsxy", "brsx", "abcd", "bcde", "cdde", "cdde")
# Back to front: x, y and radius, as shares of the blast's size.
_FIREBALLS = (
    (-0.4, -0.62, 0.28), (0.38, -0.7, 0.3), (0, -0.85, 0.32), (-0.62, -0.25, 0.26), (0.64, -0.28, 0.26),
    (-0.26, -0.42, 0.34), (0.26, -0.45, 0.34), (-0.42, -0.06, 0.28), (0.42, -0.06, 0.28), (0, -0.1, 0.34),
)  # fmt: skip
_MAGICS = {"bolt": "CDE", "spirit": "jkl"}
_TRAIL = read_frames(__file__, "projectiles.grid")["trail"]
_SHADOWS = {"small": (6.5, 2.6), "medium": (9.5, 3.4), "large": (14, 5)}


def starburst(canvas: Canvas, x: float, y: float, radius: float) -> None:
    for scale, colour in ((1, "y"), (0.8, "z"), (0.55, "f")):
        reaches = [radius * scale * (1 - point % 3 * 0.14 if point % 2 else 0.45) for point in range(18)]
        corners = [reach * np.exp(1j * point * math.tau / 18) for point, reach in enumerate(reaches)]
        flat = [value for corner in corners for value in (x + corner.real, y + corner.imag * 0.85)]
        canvas.fill(canvas.facet(*flat), colour)


def _blast(size: int, frame: int) -> Canvas:
    blast = Canvas(3 * size, 3 * size, pivot=(3 * size // 2, 2 * size))
    x, y = blast.pivot
    age = frame / (_BLAST_FRAMES - 1)
    spread = size * (0.55 + 0.55 * age**0.6)
    for number, (u, v, radius) in enumerate(_FIREBALLS if frame else ()):
        ramp = _COOLING[min(frame + (number < 5), _BLAST_FRAMES - 1)]  # the outside cools first
        swell = billow(age * (0.8 + 0.14 * chance("fire", number)))
        cloud(blast, x + u * spread, y + v * spread - age * age * size * 0.3, radius * size * swell, ramp)
    if frame < 3:
        starburst(blast, x, y - size * 0.22, size * (0.62, 0.7, 0.36)[frame])
    blast = blast.outlined("q" if frame < 5 else "b")
    x, y = blast.pivot
    if frame < 4:
        reach = size * (0.5 + frame * 0.17)
        disc = blast.oval(x, y, reach, reach * RANGE_TILT)
        blast.underlay(disc & ~shrink(disc, 1 + (frame < 2)), "f" if frame < 3 else "shine")
    for number in range(10 if 0 < frame < 7 else 0):
        angle, reach = (
            math.pi * (1.05 + number / 10),
            size * (0.6 + age) * (0.7 + 0.3 * chance("ember", number)),
        )
        ember = ("zy yx", "on nm", "z")[number % 3]
        blast.stamp(x + math.cos(angle) * reach, y + math.sin(angle) * reach + age * age * size * 0.8, ember)
    return blast


def _scorch() -> Canvas:
    mark = Canvas(44, 26).centred()
    outward = mark.distance(*mark.pivot, 17, 9) + noise(44, 26, 3, 2, 5) * 0.5
    mark.fill(outward < 1, "haze")
    mark.fill(outward < 0.62, "shadow")
    return mark


def _shockwave(age: float, reach: int) -> Canvas:
    wave = Canvas(2 * reach + 16, 2 * reach).centred()
    x, y = wave.pivot
    radius = reach * min(1, 0.3 + age * 1.15)
    inward = (1 - wave.distance(x, y, radius, radius * RANGE_TILT)) * radius
    whole = noise(wave.width, wave.height, 6, 4, 3) > age * 1.5 - 1.2
    wave.fill((inward > 0) & (inward < 12 * (1 - age)) & whole, "shine")
    crest = (inward > 0) & (inward < 4.5 - 3 * age) & whole
    wave.fill(move(crest, 0, 2) & ~crest, "shadow")
    wave.fill(crest, "f")
    wave.fill(crest & (inward > 2), "z")
    for number in range(22):
        angle = (number + chance("quake", number)) * math.tau / 22
        u, v = x + math.cos(angle) * (radius - 3), y + math.sin(angle) * (radius - 3) * RANGE_TILT
        if number % 2:
            cloud(wave, u, v - age * 4, 4 * billow(age), "pMNf")
        else:
            wave.stamp(u, v - math.sin(age * math.pi) * 11, "po nm")
    return wave


def _aura(age: float, reach: int, ramp: str) -> Canvas:
    """A steady boundary with a ripple running out to it, so that it also serves as a loop."""
    aura = Canvas(2 * reach + 8, 2 * reach + 8).centred()
    x, y = aura.pivot
    area = aura.fill(aura.oval(x, y, reach, reach * RANGE_TILT), "glow")
    aura.fill(area & ~shrink(area, 2), "S")
    aura.fill(area & ~shrink(area), "Q")
    radius = 6 + (reach - 6) * age**0.7
    ripple = aura.oval(x, y, radius, radius * RANGE_TILT)
    aura.fill(ripple & ~shrink(ripple, 3) & aura.checker, "S")
    aura.fill(ripple & ~shrink(ripple), "T")
    for number in range(7):
        angle, rise = number * math.tau / 7, (age + chance("mote", number)) % 1
        mote = ".S. STS .S." if rise < 0.6 else "... .S."
        aura.stamp(x + math.cos(angle) * 21 - 1, y + math.sin(angle) * 14 - rise * 10, mote)
    return aura.swapped("QST", ramp)


def _shackle(phase: float) -> Canvas:
    """Circles the feet of an enemy that a totem holds back."""
    shackle = Canvas(25, 15).centred()
    x, y = shackle.pivot
    loop = shackle.oval(x, y, 9.5, 4.5)
    shackle.fill(loop & ~shrink(loop), "C")
    for number in range(3):
        angle = (number + phase) * math.tau / 3
        shackle.stamp(
            round(x + math.cos(angle) * 9) - 1, round(y + math.sin(angle) * 4) - 2, ".E. DfD DEC .B."
        )
    return shackle


def _bolt_hit(frame: int) -> Canvas:
    burst = Canvas(29, 29).centred()
    x, y = burst.pivot
    disc = burst.oval(x, y, 5.4 + frame * 1.8)
    if frame < 3:
        burst.fill(disc & ~shrink(disc, (6, 2, 1)[frame]), "fED"[frame])
        sparkle(burst, x, y, (11, 7, 2)[frame], "E")
    for number in range(6 if frame else 0):
        angle, reach = (number + 0.3) * math.tau / 6, 6 + frame * 1.7
        mote = ".C. CfC .C." if frame < 4 else "... .D."
        burst.stamp(x + math.cos(angle) * reach - 0.5, y + math.sin(angle) * reach - 0.5, mote)
    return burst


def _smoke(frame: int) -> Canvas:
    smoke = Canvas(11, 13).centred()
    cloud(smoke, 5, 6 - frame // 2, (1.6, 2.6, 3.4, 2.8, 1.8, 1)[frame], "cdef" if frame else "xyz")
    return smoke


def shadow(rx: float, ry: float) -> Canvas:
    blot = Canvas(31, 13).centred()
    blot.fill(blot.oval(*blot.pivot, rx, ry), "haze")
    blot.fill(blot.oval(*blot.pivot, rx * 0.72, ry * 0.66), "shadow")
    return blot.cropped()


def sprites() -> Iterator[Art]:
    yield from grid_sprites("defense", __file__)
    for name, size in (("blast", 27), ("small-blast", 18), ("meteor-blast", 42)):
        yield Animation(f"defense/{name}", [_blast(size, frame) for frame in range(_BLAST_FRAMES)], 55)
    yield Sprite("defense/scorch", _scorch())
    for name, reach in SHOCKWAVE_RADII.items():
        yield Animation(f"defense/{name}", [_shockwave((frame + 0.5) / 8, reach) for frame in range(8)], 50)
    for name, ramp in (("ember-totem", "rty"), ("frost-totem", "BDE")):
        yield Animation(
            f"defense/{name}/aura",
            [_aura((frame + 1) / 10, AURA_RADII[name], ramp) for frame in range(10)],
            70,
        )
    yield Animation("defense/slowed", [_shackle(frame / 6) for frame in range(6)], 80)
    for name, colours in _MAGICS.items():
        burst = [_bolt_hit(frame).swapped(_MAGICS["bolt"], colours) for frame in range(5)]
        yield Animation(f"defense/{name}-hit", burst, 50)
        trail = [mote.swapped(_MAGICS["bolt"], colours) for mote in _TRAIL]
        yield Animation(f"defense/{name}-trail", trail, 55)
    yield Animation("defense/missile-smoke", [_smoke(frame) for frame in range(6)], 70)
    for name, radii in _SHADOWS.items():
        yield Sprite(f"defense/shadow/{name}", shadow(*radii))
