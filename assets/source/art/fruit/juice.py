"""What a popped fruit leaves, in its own colours: a burst, flying drops and a stain."""

import cmath
import math
from collections.abc import Iterator

from kit import Animation, Art, Canvas, Mask, Sprite, bevel, chance, puff
from kit.shapes import pairs

# Dark, middle and light.
JUICES = {
    "strawberry": "rsu",
    "orange": "wxz",
    "banana": "yzf",
    "pear": "ikl",
    "grapes": "QRT",
    "blueberry": "BCE",
    "melon": "tST",
    "coconut": "Mff",
}
# A frame each: the pool's radius, where the jets begin and end, and the radius of their tips.
_BURST = (
    (12, 0, 15, 3.5),
    (11, 0, 22, 4.6),
    (7, 8, 26, 4.2),
    (3, 17, 28, 3.3),
    (0, 24, 29, 2.4),
    (0, 28, 30, 1.4),
)
_JETS = 11
_JET_SIZES = (1, 0.55, 0.85, 0.62, 0.95, 0.7)


def _splash(canvas: Canvas, kind: str, pool: float, start: float, end: float, tip: float) -> Mask:
    """Uneven jets that swell toward their tips, as thrown liquid does."""
    x, y = canvas.pivot
    mask = canvas.ellipse(x, y, pool) if pool else canvas.nowhere
    for jet in range(_JETS):
        size = _JET_SIZES[jet % len(_JET_SIZES)]
        heading = cmath.rect(size, (jet + 0.6 * chance(kind, jet)) * math.tau / _JETS)
        for step in range(1, 9):
            spot = heading * (start + (end - start) * step / 8)
            mask |= canvas.ellipse(x + spot.real, y + spot.imag, tip * size * (0.2 + step / 10))
    return mask


def _burst(kind: str, scale: float) -> list[Canvas]:
    frames = []
    for number, shape in enumerate(_BURST):
        canvas = Canvas(68, 68).centred()
        bevel(canvas, _splash(canvas, kind, *(scale * size for size in shape)), JUICES[kind])
        if number < 2:
            heart = _splash(canvas, kind, scale * (8 - 4 * number), 0, scale * 11, 2)
            canvas.fill(heart, JUICES[kind][2] if number else "f")
        frames.append(canvas)
    return frames


def splat(kind: str) -> Canvas:
    """A plump splash for a still picture, where the burst's thin jets would look like legs."""
    canvas = Canvas(44, 44).centred()
    puff(canvas, _splash(canvas, kind, 11, 0, 13, 4.6), JUICES[kind], share=(0.22, 0.9))
    for x, y in pairs((4, 9, 34, 6, 37, 30, 7, 34)):
        canvas.draw(_drop(kind)[1], x + 2, y + 1)
    canvas.stamp(15, 15, "..ff .ff. ff.. f...")
    return canvas


def _stain(kind: str, scale: float) -> Canvas:
    canvas = Canvas(40, 40).centred()
    canvas.fill(_splash(canvas, kind, scale * 10, 0, scale * 15, scale * 4), JUICES[kind][0])
    return canvas


def _drop(kind: str) -> list[Canvas]:
    shapes = (".bbb. bcbba bbbba bbbaa .aaa.", ".bb. bcba bbba .aa.", ".b. bca .a.", "cb ba")
    return [Canvas.typed(rows).swapped("abc", JUICES[kind]).centred() for rows in shapes]


def juices(prefix: str, scale: float) -> Iterator[Art]:
    for kind in JUICES:
        yield Animation(f"{prefix}/burst/{kind}", _burst(kind, scale), 50)
        yield Animation(f"{prefix}/drop/{kind}", _drop(kind)[0 if scale == 1 else 1 :], 160)
        yield Sprite(f"{prefix}/stain/{kind}", _stain(kind, scale))


def sprites() -> Iterator[Art]:
    yield from juices("fruit", 1)
