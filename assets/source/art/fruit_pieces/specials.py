"""What a large group leaves: a rocket, a bomb or a rainbow fruit."""

from collections.abc import Iterator

import numpy as np

from art.fruit.kinds import KINDS
from art.fruit_pieces.figures import RAINBOW, flat, haloed, heading, radii, spikes, square, transposed, turns
from art.fruit_pieces.medium import medium_fruit
from kit import Animation, Art, Canvas, Mask, ball, bands, bevel, edge, grow, move, puff, shade, sparkle

_SIZE = 38
_STRIPE = 8
# How far a resting rocket's heads strain outward, frame by frame.
_STRAIN = (0, 0, 0, 0, -1, 1, 1, 0)
# The radius of the fuse's spark, and how far the bomb swells.
_SPUTTER = ((4.6, 0), (3.4, 0), (5.4, 0), (3.8, 0), (5, 0.6), (3.4, 0.6))


def _tube(c: Canvas, tube: Mask, twist: int) -> None:
    """Paper, wound with a blue ribbon."""
    c.fill(grow(tube), "night0")
    bands(c, tube, "effffffeeddc")
    ribbon = tube & ((c.xs + c.ys // 2 - twist) % _STRIPE < _STRIPE // 2)
    bands(c, ribbon, "CDEDCCCCBBBA")


def _nose(c: Canvas, base: float, length: float) -> None:
    """A cone on the middle row. A negative length points it left."""
    y = c.height / 2
    along = (c.xs + 0.5 - base) / length
    girth = 9.6 * (1 - np.clip(along, 0, 1) ** 1.25) + 0.4
    across = (c.ys + 0.5 - y) / girth
    cone = (along > 0) & (along < 1) & (abs(across) < 1)
    c.fill(grow(cone), "red0")
    bands(c, cone, "tuttssssrr", (across + 1) / 2)
    c.fill(cone & (abs(across + 0.6) < 0.13) & (along > 0.25) & (along < 0.65), "stone5")
    bands(c, cone & (along * abs(length) < 2), "yzfzyyyxxw")


def rocket(frame: int = 0) -> Canvas:
    """Two heads, since it splits and flies both ways."""
    c = square(_SIZE)
    reach = 6 + _STRAIN[frame]
    _tube(c, c.rect(12, 13, 14, 12), frame)
    for side in (-1, 1):
        _nose(c, 19 + side * reach, side * 10)
    return haloed(c)


def _rocket_head(frame: int) -> Canvas:
    c = Canvas(64, 24, pivot=(44, 12))
    length = (30, 24, 33, 26)[frame]
    for colour, share in (("red3", 1), ("gold3", 0.78), ("gold4", 0.56), ("stone5", 0.34)):
        along = (36 - c.xs) / (length * share)
        lick = 1 + 0.22 * np.sin(c.xs * 0.7 + frame * np.pi / 2)
        girth = 8 * share**0.7 * np.sin(np.pi * np.clip(along, 0, 1) ** 0.5) * lick
        c.fill(abs(c.ys - 11.5) < girth, colour)
    bevel(c, c.polygon(41, 7, 35, 2, 30, 2, 34, 8, 34, 16, 30, 22, 35, 22, 41, 17), "rst", "red0")
    _tube(c, c.rect(34, 6, 15, 12), 2 * frame)
    _nose(c, 48, 13)
    return c


def bomb(frame: int = 0) -> Canvas:
    c = square(_SIZE)
    spark, swell = _SPUTTER[frame]
    c.fill(c.curve(1.1, 24, 11, 26, 6.5, 31, 6.5), "wood4")
    c.fill(c.solid & ((c.xs - c.ys) % 3 == 0), "wood2")
    bevel(c, c.polygon(18.5, 10, 21.5, 6.5, 28.5, 12, 26, 16), "wyz", "night0")
    body = puff(
        c,
        c.ellipse(17, 23, 12.6 + swell, 12.4 + swell),
        "abcde",
        "night0",
        share=(0.3, 0.58, 0.82, 0.95),
        bounce=False,
    )
    c.fill(edge(body, 1, 1) & (c.xs + c.ys > 46), "blue2")
    c.stamp(8, 14, "...5ff ..fff5 .fff5. 5ff5.. ff5... 55.... ...... f.....")
    emblem = spikes(c, 8, 7.4, 4, at=-0.5 + 5.5j)
    c.fill(move(emblem, 1, 1), "night0")
    c.fill(emblem, "red3" if swell else "red2")
    ball(c, 18, 24, 3.4, 3.4, "yzf" if swell else "xyz")
    haloed(c.outline("night0"))
    for colour, share in (("red3", 1.25), ("gold3", 0.95), ("stone5", 0.5)):
        c.fill(spikes(c, 6, spark * share, spark * share / 2, frame / 12, 12.5 - 12.5j), colour)
    return c


def rosette(size: int, frame: int = 0) -> Canvas:
    """Twelve swirling petals, whose colours chase one another round."""
    c = square(size)
    outer = size / 2 - 2
    petal = (turns(c) - radii(c) / outer / 9) * 12
    wheel = radii(c) < outer + 0.3 - outer * 0.42 * (petal % 1 - 0.5) ** 2
    for number, ramp in enumerate(RAINBOW):
        mine = wheel & ((np.floor(petal) - frame) % len(RAINBOW) == number)
        shade(c, mine, ramp, 1 + edge(wheel, -1, -1) - edge(wheel, 1, 1).astype(int))
    return c.outline("night0")


def rainbow(kind: str, frame: int = 0) -> Canvas:
    c = rosette(_SIZE, frame)
    c.fill(radii(c) < 11.8, "night0")
    c.draw(medium_fruit(kind), 19, 19)
    haloed(c)
    angle = frame / len(RAINBOW) / 2
    for glint in (angle, angle + 0.5):
        x, y = flat(c, [heading(glint + 0.1, 14)])
        sparkle(c, int(x), int(y), 3, "stone5")
    return c


def sprites() -> Iterator[Art]:
    rockets = [rocket(frame) for frame in range(len(_STRAIN))]
    yield Animation("fruit/special/rocket-row", rockets, 110)
    yield Animation("fruit/special/rocket-column", [transposed(frame) for frame in rockets], 110)
    yield Animation("fruit/special/bomb", [bomb(frame) for frame in range(len(_SPUTTER))], 120)
    for kind in KINDS:
        frames = [rainbow(kind, frame) for frame in range(len(RAINBOW))]
        yield Animation(f"fruit/special/rainbow/{kind}", frames, 170)
    heads = [_rocket_head(frame) for frame in range(4)]
    yield Animation("fruit/effect/rocket-head-row", heads, 40)
    yield Animation("fruit/effect/rocket-head-left", [head.flipped() for head in heads], 40)
    yield Animation("fruit/effect/rocket-head-down", [transposed(head) for head in heads], 40)
    yield Animation("fruit/effect/rocket-head-column", [transposed(head.flipped()) for head in heads], 40)
