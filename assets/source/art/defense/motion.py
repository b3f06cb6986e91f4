"""Helpers for animating: rotation that keeps pixel art tidy, clouds, and the white flash."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from kit import Animation, Canvas, ball, chance, shrink
from kit.masks import move
from kit.palette import OPAQUE, Pixels

RANGE_TILT = 0.7  # the rules' ratio of an ellipse's height to its width
SMOKE = "cdef"
DUST = "opMN"
_DOUBLINGS = 2


def _doubled(pixels: Pixels) -> Pixels:
    """Twice the size, with diagonal edges kept diagonal (Scale2x)."""
    result = pixels.repeat(2, 0).repeat(2, 1)
    for row, dy in enumerate((1, -1)):
        for column, dx in enumerate((1, -1)):
            beside, above = move(pixels, dx, 0), move(pixels, 0, dy)
            corner = (beside == above) & (beside != move(pixels, 0, -dy)) & (above != move(pixels, -dx, 0))
            result[row::2, column::2] = np.where(corner, beside, pixels)
    return result


def rotated(picture: Canvas, degrees: float) -> Canvas:
    """Clockwise about the pivot. Outline it afterwards: a rotated outline has holes."""
    if degrees % 90 == 0:
        return picture.turned(round(degrees / 90))
    source = picture.cropped().padded(2)
    fine = source.pixels
    for _ in range(_DOUBLINGS):
        fine = _doubled(fine)
    reach = source.width + source.height + abs(source.pivot[0]) + abs(source.pivot[1])
    v, u = np.indices((2 * reach, 2 * reach)) - reach
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    columns = np.clip((u * cos + v * sin + source.pivot[0] + 0.5) * 2**_DOUBLINGS, 1, fine.shape[1] - 2)
    rows = np.clip((v * cos - u * sin + source.pivot[1] + 0.5) * 2**_DOUBLINGS, 1, fine.shape[0] - 2)
    return Canvas.of(fine[rows.astype(int), columns.astype(int)], (reach, reach)).cropped()


def flashed(picture: Canvas) -> Canvas:
    """White, but for its outline and pupils."""
    return picture.swapped(OPAQUE[2:], "f" * len(OPAQUE[2:]))


def cloud(canvas: Canvas, x: float, y: float, radius: float, ramp: str = SMOKE) -> None:
    if radius >= 1.4:
        ball(canvas, round(x), round(y), radius, radius * 0.9, ramp)
    elif radius > 0.5:
        canvas.dot(x, y, ramp[-2])


def billow(age: float) -> float:
    """The size of a puff, up to 1, as its age runs from 0 to 1: quick to swell, slow to thin."""
    return math.sin(math.pi * min(max(age, 0), 1) ** 0.55)


def kicked_dust(canvas: Canvas, x: float, y: float, reach: float, size: float, age: float) -> None:
    """Puffs rolling left and right from something that has landed on (x, y)."""
    for number, side in enumerate((-1, 1, -0.6, 0.6)):
        radius = size * billow(age) * (0.7 + 0.4 * chance("dust", number))
        cloud(canvas, x + side * reach * (0.6 + 0.5 * age), y - age * size + number // 2 * 2, radius, "MNf")


def ground(reach: int) -> Canvas:
    """Room for an effect that goes `reach` pixels from its pivot."""
    return Canvas(2 * reach + 1, 2 * reach + 1).centred()


def ground_ring(canvas: Canvas, radius: float, ramp: str) -> None:
    """A ring lying round the pivot. `ramp` is its shadow, its body and, if it is thick, its lit edge."""
    disc = canvas.oval(*canvas.pivot, radius, radius * RANGE_TILT)
    band = disc & ~shrink(disc, len(ramp) - 1)
    canvas.fill(move(band, 0, 1), ramp[0])
    canvas.fill(band, ramp[1])
    canvas.fill(band & ~move(band, 0, 1), ramp[-1])


def played(name: str, paint: Callable[[float], Canvas], frames: int, ms: int) -> Animation:
    """An effect painted at evenly spaced ages between 0 and 1."""
    return Animation(f"defense/{name}", [paint((frame + 0.5) / frames) for frame in range(frames)], ms)


def vapour(canvas: Canvas, puffs: Iterable[tuple[float, float, float]], ramp: str) -> None:
    """Puffs (x, y, radius) that melt into one mass, where `cloud` would leave a heap of balls."""
    mass, tops = canvas.nowhere, canvas.nowhere
    for x, y, radius in puffs:
        if radius > 1:
            mass |= canvas.oval(x, y, radius * 1.15, radius * 0.85)
            crown = canvas.oval(x - 1, y - 1, radius * 0.9, radius * 0.65)
            tops |= crown & ~move(crown, 1, 2)
    canvas.fill(mass, ramp[0])
    canvas.fill(mass & move(mass, 0, -1), ramp[1])
    body = canvas.fill(mass & move(mass, -1, -3), ramp[2])
    canvas.fill(body & tops, ramp[3])
