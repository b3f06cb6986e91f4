"""The arched sign with its plumes and bulbs: the top of the machine, and the game's logo."""

import math
from collections.abc import Iterator

import numpy as np

from art.slots.metal import brass, bulb, jewel, rays
from kit import Animation, Art, Canvas, Mask, bevel, edge, grow, logo, puff, shrink, sparkle

Spot = tuple[int, int]

CHASE_FRAMES = 4
_BULB_PITCH = 12.5


def _sign(c: Canvas, centre: int) -> Mask:
    return (c.ellipse(centre, 62, 138, 58) & (c.ys < 80)) | c.rounded(centre - 140, 48, 280, 34, 8)


def _plumes(c: Canvas, centre: int, outward: int) -> None:
    root = complex(centre + outward * 116, 68)
    for x, y in ((132, 14), (152, 21), (167, 34), (175, 50)):
        reach = (complex(centre + outward * x, y) - root) * 0.88
        tip, aside = root + reach, reach / abs(reach) * 8j
        quill = [part for point in (root, tip + aside, tip - aside) for part in (point.real, point.imag)]
        plume = puff(c, c.polygon(*quill) | c.ellipse(tip.real, tip.imag, 8), "wxyz", "m", cast=1)
        bevel(c, shrink(plume, 4), "jih")
    brass(c, c.ellipse(centre + outward * 156, 66, 11))
    jewel(c, centre + outward * 156, 66, 5)


def _name() -> Canvas:
    return logo("LUCKY FOUR", 13, 19, 3, "fzyyxy", "w", "0", 3, 2, lift=[4, 3, 2, 1, 0, 0, 0, 2, 3, 4])


def paint_face(c: Canvas, centre: int) -> Mask:
    """The green glass inside the ring of bulbs."""
    face = shrink(_sign(c, centre), 13)
    c.fill(grow(face, 2), "y")
    c.fill(grow(face), "w")
    c.fill(face, "g")
    c.fill(face & rays(c, centre, 80, 28), "h")
    c.lighten(face & c.pool(c.distance(centre, 70, 90, 40), 0.2))
    c.darken(edge(face, 0, -3))
    return face


def paint_marquee(c: Canvas, centre: int) -> None:
    for outward in (-1, 1):
        _plumes(c, centre, outward)
    sign = brass(c, _sign(c, centre), 3)
    channel = c.fill(shrink(sign, 2), "q")
    c.fill(edge(channel, 0, -1), "w")
    paint_face(c, centre)
    c.draw(_name(), centre, 49)
    for offset in (-52, 52):
        sparkle(c, centre + offset, 28)
    jewel(c, centre - 18, 25, 2)
    jewel(c, centre + 18, 25, 2)
    jewel(c, centre, 25, 4, "QRS")


def marquee_bulbs(c: Canvas, centre: int) -> list[Spot]:
    """Clockwise round the sign."""
    sign = _sign(c, centre)
    ys, xs = np.nonzero(shrink(sign, 6) & ~shrink(sign, 7))
    track = sorted(
        zip(xs.tolist(), ys.tolist(), strict=True), key=lambda p: math.atan2(p[1] - 60, p[0] - centre)
    )
    spots: list[Spot] = []
    for spot in track:
        if all(math.dist(spot, taken) >= _BULB_PITCH for taken in spots):
            spots.append(spot)
    return spots


def chase(like: Canvas, strings: list[list[Spot]]) -> list[Canvas]:
    """Frames in which light runs along each string. A bulb goes on once in a round of them."""
    frames = [Canvas(like.width, like.height, pivot=like.pivot) for _ in range(CHASE_FRAMES)]
    for phase, frame in enumerate(frames):
        for string in strings:
            for place, (x, y) in enumerate(string):
                frame.draw(bulb((place - phase) % CHASE_FRAMES > 0), x, y)
    return frames


def sprites() -> Iterator[Art]:
    sign = Canvas(360, 86).centred()
    paint_marquee(sign, 180)
    frames = [sign.copy() for _ in range(CHASE_FRAMES)]
    for frame, lights in zip(frames, chase(sign, [marquee_bulbs(sign, 180)]), strict=True):
        frame.draw(lights, *sign.pivot)
    yield Animation("slots/logo", frames, 170)
