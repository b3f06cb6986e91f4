"""Logo lettering: one alphabet of skeletons, stroked with a round pen at any size."""

import math
from collections.abc import Sequence

from kit.canvas import Canvas
from kit.masks import Mask, edge, grow, move
from kit.shading import bands
from kit.shapes import Point

# A point is an x and a y digit from 0 to 8. A trailing "r" rounds that corner, and "/" lifts the pen.
_SKELETONS = {
    "A": "08 00r 80r 88/05 85",
    "B": "08 00 80r 84r 24/24 84r 88r 08",
    "C": "81 80r 00r 08r 88r 87",
    "D": "00 80r 88r 08 00",
    "E": "80 00 08 88/04 64",
    "F": "80 00 08/04 64",
    "G": "70 00r 08r 88r 84 54",
    "H": "00 08/80 88/04 84",
    "I": "00 08",
    "J": "80 88r 08r 06",
    "K": "00 08/80 34 04/34 88",
    "L": "00 08 88",
    "M": "08 00 45 80 88",
    "N": "08 00 88 80",
    "O": "40 80r 88r 08r 00r 40",
    "P": "08 00 80r 85r 05",
    "Q": "40 80r 88r 08r 00r 40/56 89",
    "R": "08 00 80r 84r 04/44 88",
    "S": "70 00r 04r 84r 88r 08",
    "T": "00 80/40 48",
    "U": "00 08r 88r 80",
    "V": "00 48 80",
    "W": "00 08 43 88 80",
    "X": "00 88/80 08",
    "Y": "00 04r 84r 80/44 48",
    "Z": "00 80 08 88",
    "0": "40 80r 88r 08r 00r 40",
    "1": "11 40 48/18 78",
    "2": "00 80r 84r 04r 08 88",
    "3": "00 80r 84r 34/34 84r 88r 08",
    "4": "00 05 85/70 78",
    "5": "80 00 04 84r 88r 08",
    "6": "70 00r 08r 88r 84r 04",
    "7": "00 80 38",
    "8": "44 04r 00r 80r 84r 04r 08r 88r 84r 44",
    "9": "84 04r 00r 80r 88r 18",
    "!": "00 04/08 08",
    "+": "04 84/42 46",
    ",": "08 09",
    " ": "",
}
_MARGIN = 7  # room for outlines and glow
_ARC = [step * math.pi / 10 for step in range(6)]


def _letter_width(letter: str, width: int) -> int:
    if letter in "I!, ":
        return 0
    return width * 4 // 3 if letter in "MW" else width


def _path(skeleton: str, width: int, height: int, corner: float) -> list[Point]:
    words = skeleton.split()
    points = [complex(round(int(word[0]) * width / 8), round(int(word[1]) * height / 8)) for word in words]
    rounded = [word.endswith("r") for word in words]
    path: list[complex] = []
    for at, point in enumerate(points):
        if not rounded[at]:
            path.append(point)
            continue
        back, on = points[at - 1] - point, points[at + 1] - point
        radius = min(corner, abs(back) / (1 + rounded[at - 1]), abs(on) / (1 + rounded[at + 1]))
        back, on = back / abs(back) * radius, on / abs(on) * radius
        path += [point + back * (1 - math.sin(angle)) + on * (1 - math.cos(angle)) for angle in _ARC]
    return [(point.real, point.imag) for point in path]


def lettering(
    text: str, width: int, height: int, pen: float, gap: int, *, lift: Sequence[int] = (), slant: float = 0
) -> tuple[Canvas, Mask]:
    """A clear, centred canvas and the mask of `text`, each letter width x height, the pen of that radius.

    `lift` lowers each letter by its own number of pixels.
    """
    widths = [_letter_width(letter, width) for letter in text]
    drops = lift or [0] * len(text)
    thickness = int(2 * pen)
    canvas = Canvas(
        sum(widths) + (thickness + gap) * len(text) - gap + 2 * _MARGIN + int(slant * height),
        height + thickness + 2 * _MARGIN + max(drops),
    ).centred()
    mask = canvas.nowhere
    left = top = _MARGIN + pen
    for letter, letter_width, drop in zip(text, widths, drops, strict=True):
        for skeleton in _SKELETONS[letter].split("/"):
            path = _path(skeleton, letter_width, height, width * 0.45)
            flat = [value for x, y in path for value in (left + x + slant * (height - y), top + drop + y)]
            mask |= canvas.stroke(pen + 0.1, *flat)
        left += letter_width + thickness + gap
    return canvas, mask


def logo(
    text: str,
    width: int,
    height: int,
    pen: float,
    face: str = "gold4 gold3 gold3 gold2",
    side: str = "gold1",
    outline: str = "red0",
    depth: int = 2,
    gap: int = 1,
    *,
    rim: str | None = None,
    lift: Sequence[int] = (),
    slant: float = 0,
) -> Canvas:
    """Lettering with a banded face, a lit edge, an extruded side, an outline and perhaps a sticker's rim."""
    canvas, front = lettering(text, width, height, pen, gap, lift=lift, slant=slant)
    body = front.copy()
    for step in range(depth):
        body |= move(front, 0, step + 1)
    if rim:
        canvas.fill(grow(body, 3), outline)
        canvas.fill(grow(body, 2), rim)
    canvas.fill(grow(body), outline)
    canvas.fill(body & ~move(front, 0, -1) & ~move(front, 0, -2), side)
    bands(canvas, front, face)
    canvas.lighten(edge(front, 0, -1) | edge(front, -1, 0) if pen > 2 else edge(front, 0, -1))
    return canvas
