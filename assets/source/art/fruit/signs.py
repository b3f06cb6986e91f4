"""The hanging signs that carry the figures, the juice tube, and the keeper's speech bubble."""

from collections.abc import Iterator

import numpy as np

from art.fruit.timber import nails, plank, rope, slate
from kit import Animation, Art, Canvas, Sprite, bands, bevel, edge, shrink

_ROPE_SPREAD = 42
_TUBE = (108, 20)
_JUICE = (104, 16)
_JUICE_FRAMES = 8
_TAIL = (
    "fffffffffff MMffffffffM mMMffffffMm .mmMfffffm. ...mMffffm. "
    "....mMfffm. .....mMffm. ......mMfm. .......mMm. ........mm."
)


def hung(width: int, height: int, drop: int) -> Canvas:
    """Room for a sign under two ropes `drop` long. The pivot is the middle of the sign's top edge."""
    canvas = Canvas(width + 2, height + drop + 1, pivot=(width // 2 + 1, drop))
    for side in (-1, 1):
        rope(canvas, width // 2 + side * _ROPE_SPREAD, 0, drop)
    return canvas


def _slate(width: int, height: int, drop: int) -> Canvas:
    canvas = hung(width, height, drop)
    slate(canvas, 1, drop, width, height)
    return canvas


def _stage_sign() -> Canvas:
    canvas = hung(118, 26, 18)
    plank(canvas, 1, 18, 118, 26, "rst")
    nails(canvas, 2, 30, 116)
    return canvas


def _tube() -> Canvas:
    """Drawn over the juice: a rim, a glint, and clear glass between."""
    canvas = Canvas(*_TUBE).padded(1)
    glass = bevel(canvas, canvas.rounded(1, 1, *_TUBE, 8), "cef", "night0")
    canvas.fill(shrink(glass, 2), ".")
    canvas.box(10, 5, 24, 1, "stone5")
    canvas.box(37, 5, 4, 1, "stone5")
    for mark in range(1, 4):
        canvas.box(3 + mark * _JUICE[0] // 4, 16, 1, 3, "shine")
    return canvas


def _juice(ramp: str, frame: int | None = None) -> Canvas:
    canvas = Canvas(*_JUICE)
    body = bands(canvas, canvas.rounded(0, 0, *_JUICE, 6), ramp)
    if frame is not None:
        for bubble in range(9):
            rise = (bubble * 5 + frame * 2) % (2 * _JUICE_FRAMES)
            ring = Canvas.typed(".u. u.u .u." if bubble % 2 else "T")
            canvas.draw(ring, 5 + bubble * 11 + round(np.sin(rise)), 14 - rise, clip=body)
    return canvas


def _bubble() -> Canvas:
    canvas = Canvas(24, 24)
    bevel(canvas, canvas.rounded(1, 1, 22, 22, 6), "Mff", "wood0", 2)
    return canvas


def _price_tag() -> Canvas:
    canvas = Canvas(182, 39).centred()
    frame = bevel(canvas, canvas.rounded(1, 1, 180, 37, 10), "xyz", "gold0")
    face = bands(canvas, shrink(frame, 3), "11223", soft=0.5)
    canvas.fill(edge(face, 0, -1), "gold1")
    return canvas


def _badge() -> Canvas:
    canvas = Canvas(13, 13)
    rim = canvas.fill(canvas.rounded(0, 0, 13, 13, 4), "stone5")
    canvas.fill(shrink(rim), "blue0")
    return canvas


def _prompt_strip() -> Canvas:
    canvas = Canvas(20, 20)
    bevel(canvas, canvas.rounded(1, 1, 18, 18, 4), "mno", "wood0")
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/sign/stage", _stage_sign())
    yield Sprite("fruit/sign/score", _slate(128, 48, 9))
    yield Sprite("fruit/sign/record", _slate(128, 42, 9))
    yield Sprite("fruit/sign/target", _slate(132, 72, 18))
    yield Sprite("fruit/sign/worth", _price_tag())
    yield Sprite("fruit/badge", _badge(), (5, 5, 5, 5))
    yield Sprite("fruit/tube/glass", _tube().pivoted(3, 3))
    yield Sprite("fruit/tube/empty", _juice("011111"))
    yield Sprite("fruit/tube/promise", _juice("yzyyyxxw"))
    yield Animation("fruit/tube/juice", [_juice("tuttsssr", frame) for frame in range(_JUICE_FRAMES)], 110)
    yield Sprite("fruit/prompt-strip", _prompt_strip(), (6, 6, 6, 6))
    yield Sprite("fruit/bubble", _bubble(), (8, 8, 8, 8))
    yield Sprite("fruit/bubble-tail", Canvas.typed(_TAIL).pivoted(5, 3))
