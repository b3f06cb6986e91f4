"""Ways to fill a mask with a ramp so that it looks lit from the top left. Each returns the mask it filled."""

from collections.abc import Sequence

import numpy as np

from kit.canvas import Canvas, Ink
from kit.masks import NEIGHBOURS, Field, Mask, bounds, edge, grow, move, rim, shrink
from kit.palette import colours, indices
from kit.shapes import pairs

# Where one tone gives way to the next, as shares of the area, by the length of the ramp.
_TONE_SHARES = {2: (0.4,), 3: (0.3, 0.76), 4: (0.17, 0.43, 0.83), 5: (0.1, 0.28, 0.62, 0.89)}
_SMALLEST_AREA_WITH_BOUNCE = 120
_MOST_INFLATION_ROUNDS = 500


def shade(canvas: Canvas, mask: Mask, ramp: str, level: Field) -> Mask:
    """Gives each pixel the tone `level` steps along the ramp."""
    tones = indices(ramp)
    np.copyto(canvas.pixels, tones[np.clip(level, 0, len(tones) - 1).astype(int)], where=mask)
    return mask


def bands(canvas: Canvas, mask: Mask, ramp: str, along: Field | None = None, soft: float = 0) -> Mask:
    """A stepped gradient as `along` runs from 0 to 1, by default top to bottom. `soft` chequers the seams."""
    if along is None:
        _, top, _, height = bounds(mask)
        along = (canvas.ys - top + 0.5) / height
    return shade(canvas, mask, ramp, along * len(colours(ramp)) + (canvas.checker - 0.5) * soft)


def bevel(canvas: Canvas, mask: Mask, ramp: str, outline: str | None = None, depth: int = 1) -> Mask:
    """A flat face with a lit and a dark edge, from a ramp of three."""
    dark, face, light = colours(ramp)
    if outline:
        canvas.fill(grow(mask), outline)
    canvas.fill(mask, face)
    canvas.fill(edge(mask, -1, 0) | edge(mask, 0, -depth), light)
    canvas.fill(edge(mask, 1, 0) | edge(mask, 0, depth), dark)
    return mask


def _inflated_brightness(shape: Mask) -> Field:
    """Blows the shape up like a membrane under pressure and lights its slopes."""
    height = np.zeros(shape.shape)
    for _ in range(min(min(shape.shape) ** 2, _MOST_INFLATION_ROUNDS)):
        height[1:-1, 1:-1] = (
            height[2:, 1:-1] + height[:-2, 1:-1] + height[1:-1, 2:] + height[1:-1, :-2] + 1
        ) / 4
        height *= shape
    down, across = np.gradient(2 * np.sqrt(height))
    return np.asarray((0.48 * across + 0.6 * down + 0.66) / np.sqrt(across * across + down * down + 1))


def _without_lone_pixels(levels: Field, shape: Mask) -> Field:
    around = np.array([move(levels, dx, dy) for dx, dy in NEIGHBOURS])
    lone = (around != levels).all(axis=0) & shrink(shape)
    return np.where(lone, np.median(around, axis=0).astype(int), levels)


def puff(
    canvas: Canvas,
    mask: Mask,
    ramp: str,
    outline: str | None = None,
    *,
    share: Sequence[float] | None = None,
    bounce: bool = True,
    cast: int = 0,
) -> Mask:
    """Rounds any silhouette, giving each of two to five tones a set share of its area.

    `bounce` lightens the dark rim of a large shape; `cast` drops a shadow that many pixels below it.
    """
    if not mask.any():
        return mask
    x, y, width, height = bounds(mask)
    window = np.s_[y : y + height, x : x + width]
    shape = np.pad(mask[window], 1)
    tones = indices(ramp)
    brightness = _inflated_brightness(shape)
    levels = np.digitize(brightness, np.quantile(brightness[shape], share or _TONE_SHARES[len(tones)]))
    if bounce and shape.sum() > _SMALLEST_AREA_WITH_BOUNCE:
        levels[(levels == 0) & ~shrink(shape)] = 1
    if cast:
        canvas.darken(move(grow(mask), cast // 2, cast) & ~mask)
    if outline:
        canvas.fill(grow(mask), outline)
    canvas.pixels[window][mask[window]] = tones[_without_lone_pixels(levels, shape)[shape]]
    return mask


def ball(
    canvas: Canvas, x: float, y: float, rx: float, ry: float, ramp: str, outline: Ink | None = None
) -> Mask:
    """An oval shaded in rings about its highlight."""
    mask = canvas.oval(x, y, rx, ry)
    if outline is not None:
        canvas.fill(rim(mask), outline)
    from_highlight = np.hypot((canvas.xs - x) / rx + 0.36, (canvas.ys - y) / ry + 0.46)
    return bands(canvas, mask, ramp, 1.12 - from_highlight * 0.74)


def limb(canvas: Canvas, flat: Sequence[float], width: int, ramp: str, outline: str | None = None) -> Mask:
    """An arm, leg or beam along a path of x, y. `outline` parts it from what it crosses."""
    tones = colours(ramp)
    thick = width > 2
    mask = canvas.line(*flat, width=width)
    if thick:
        for x, y in pairs(flat):
            mask |= canvas.oval(x, y, width / 2)
    if outline:
        canvas.fill(rim(mask) & canvas.solid, outline)
    canvas.fill(mask, tones[1])
    canvas.fill(edge(mask, 1, 1), tones[0])
    if thick:
        canvas.fill(edge(mask, -1, -1) & move(mask, -1, 0), tones[-1])
    return mask


def sparkle(canvas: Canvas, x: int, y: int, reach: int = 3, colour: str = "gold4") -> None:
    """A four-pointed glint with a white heart."""
    if reach > 3:
        canvas.box(x - 1, y - 1, 3, 3, colour)
    for arm, ink in ((reach, colour), (reach // 2, "stone5")):
        canvas.box(x - arm, y, 2 * arm + 1, 1, ink)
        canvas.box(x, y - arm, 1, 2 * arm + 1, ink)
