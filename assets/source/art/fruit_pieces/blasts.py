"""Fire and light. Each draws breath, strikes in one frame, and takes its time to clear."""

from collections.abc import Iterable, Iterator

import numpy as np

from art.fruit_pieces.figures import RAINBOW, disc, flat, heading, radii, ring, spikes, square, streak, turns
from kit import Animation, Art, Canvas, bands, chance, edge, move, sparkle
from kit.palette import colours

_FRAME_MS = 40
# From the rim of a fireball to its heart, as it cools.
_COOLING = ("txyzf", "stxyz", "rtxyz", "qstxy", "3rsst", "33455", "34555", "34455")


def _inrush(c: Canvas, reach: float, age: float, rays: int = 8) -> None:
    """Rays and a ring that close on the middle as `age` nears 1."""
    far = reach * (1 - 0.6 * age)
    for ray in range(rays):
        c.fill(streak(c, (ray + 0.5) / rays, far, far * 0.5, 4), "gold4")
    c.fill(ring(c, far * 0.75, 1 + 2 * age), "stone5")
    c.fill(disc(c, 0, 3 + 6 * age), "stone5")


def _bang(c: Canvas, reach: float, points: int) -> None:
    for colour, share in (("red2", 1), ("gold2", 0.92), ("gold3", 0.8), ("gold4", 0.62), ("stone5", 0.42)):
        size = reach * share
        c.fill(
            spikes(c, points, size, size * 0.52)
            | spikes(c, points, size * 0.8, size * 0.4, 0.5 / points - 0.25),
            colour,
        )


def _cloud(c: Canvas, puffs: Iterable[tuple[complex, float]], ramp: str, hollow: float) -> None:
    """Puffs (place, radius) as one mass, since separate balls would look like fruit.

    It is eaten away from the middle, out to `hollow`.
    """
    depth = np.full(c.pixels.shape, -1.0)
    lit = depth.copy()
    for at, radius in puffs:
        x, y = flat(c, [at])
        lumps = 1 + 0.1 * abs(np.sin(3.5 * np.arctan2(c.ys - y, c.xs - x) + at.real))
        depth = np.maximum(depth, radius * lumps - c.distance(x, y, 1))
        lit = np.maximum(lit, lumps - c.distance(x - 0.2 * radius, y - 0.3 * radius, radius * 1.1))
    room = radii(c) - hollow * (1 + 0.14 * abs(np.sin(turns(c) * 7 * np.pi)))
    mass = (depth > 0) & (room > 0)
    level = np.minimum(lit * 1.2, room / 9 + 0.1 if hollow else 1)
    bands(c, mass, ramp, level)
    c.fill(edge(mass, 0, 1), ramp[0])


def _fireball(c: Canvas, reach: float, age: float, puffs: int) -> None:
    out = 1 - (1 - age) ** 2.4
    if age < 0.5:
        c.fill(ring(c, reach * (0.9 + 0.3 * age), 5 - 8 * age), "gold4" if age < 0.3 else "gold3")
    billows = []
    for count, near, far in ((puffs, 0.52, 0.74), (puffs // 2, 0.22, 0.48)):
        for number in range(count):
            luck = chance("puff", count, number)
            place = heading((number + 0.5 * luck) / count, reach * (near + (far - near) * out))
            radius = reach * (0.17 + 0.1 * chance("size", count, number)) * (1 - 0.6 * age**2)
            billows.append((place * (0.9 + 0.2 * luck) - 5j * age**2, radius))
    _cloud(c, billows, _COOLING[int(age * len(_COOLING))], reach * 0.8 * max(0.0, age - 0.15) ** 0.6)
    c.fill(disc(c, 0, reach * (0.34 - 1.5 * age)), "stone5")
    for ember in range(puffs):
        tip = reach * (0.72 + 0.28 * out) * (0.85 + 0.15 * chance("ember", ember))
        c.fill(
            streak(c, (ember + 0.7) / puffs, tip - 18 * (1 - age), tip, 4 - 2 * age), RAINBOW[ember % 6][2]
        )


def _blast(reach: int, breaths: int, frames: int, puffs: int) -> list[Canvas]:
    pictures = [square(2 * reach + 8) for _ in range(frames)]
    for frame, c in enumerate(pictures):
        since = frame - breaths
        if since < 0:
            _inrush(c, reach * 0.7, frame / (breaths - 1))
        elif since == 0:
            _bang(c, reach, puffs - 2)
        else:
            _fireball(c, reach, (since - 1) / (frames - breaths - 1), puffs)
    return pictures


def _merge(frame: int) -> Canvas:
    c = square(77)
    if frame < 5:
        _inrush(c, 36, frame / 4)
        return c
    age = (frame - 5) / 5
    out = 1 - (1 - age) ** 2
    if age < 0.7:
        c.fill(ring(c, 21 + 13 * out, 5 - 6 * age), "stone5" if age < 0.3 else "gold4")
    if frame == 5:
        c.fill(spikes(c, 4, 36, 9), "stone5")
    for number in range(6):
        at = heading((number + 0.3 * age) / 6, 24 + 11 * out)
        sparkle(c, 38 + round(at.real), 38 + round(at.imag), round(5 - 5 * age), RAINBOW[number][2])
    return c


def _trail(frame: int) -> Canvas:
    c = square(30)
    age = frame / 9
    radius = (4, 6, 6.5, 6.5, 6, 5.5, 4.6, 3.6, 2.6)[frame]
    puffs = [(heading(n / 3 + 0.1, 2 + 6 * age) - 2j * age, radius - 0.7 * n) for n in range(3)]
    _cloud(c, puffs, ("yzff", "xyzf", "txyz", "5def")[min(frame, 3)], max(0, 1.6 * (frame - 4)))
    return c


def _spark(frame: int) -> Canvas:
    c = square(27)
    reach = (4, 2, 13, 10, 7, 4, 0)[frame]
    if reach:
        c.fill(spikes(c, 4, reach + 1, 1 + reach * 0.26), "gold3")
        c.fill(spikes(c, 4, reach * 0.7 + 1, 0.6 + reach * 0.18), "stone5")
    for corner in range(4 if frame > 2 else 0):
        c.fill(disc(c, heading((corner + 0.5) / 4, 3 + 1.4 * frame), 2.6 - 0.28 * frame), "gold4")
    return c


def _bead(frame: int) -> Canvas:
    c = square(12)
    dark, middle, light = colours(RAINBOW[frame])
    c.fill(move(disc(c, 0, 5), 0, 1), dark)
    for colour, radius in ((middle, 5), (light, 3.8), ("stone5", 2.4)):
        c.fill(disc(c, 0, radius), colour)
    return c


def sprites() -> Iterator[Art]:
    yield Animation("fruit/effect/blast", _blast(62, 2, 12, 11), [50] * 2 + [38] * 10)
    yield Animation("fruit/effect/big-blast", _blast(104, 4, 15, 15), _FRAME_MS)
    yield Animation("fruit/effect/merge", [_merge(frame) for frame in range(10)], _FRAME_MS)
    yield Animation("fruit/effect/rocket-trail", [_trail(frame) for frame in range(9)], _FRAME_MS)
    yield Animation("fruit/effect/spark", [_spark(frame) for frame in range(7)], _FRAME_MS)
    yield Animation("fruit/effect/beam", [_bead(frame) for frame in range(len(RAINBOW))], 170)
