"""The mountain of Wyrmhold, which is the head of something asleep."""

from art.defense_scenery.peaks import BASALT, crag
from kit import Canvas, Mask, cells, edge, puff, shade, shrink
from kit.shapes import pairs

_SIZE = 160, 112
_MIDDLE, _FOOT = 80, 106
_HIDE = "12345"
# The right half of each part, from the middle of the face.
_HORN = (13, 30, 24, 15, 40, 6, 60, 3, 46, 12, 37, 23, 30, 40)
_FRILL = (26, 40, 54, 32, 41, 47, 58, 52, 39, 60, 50, 72, 22, 72)
_JAW = (0, 60, 28, 60, 26, 88, 17, 103, 0, 106)
_MAW = (0, 66, 22, 66, 20, 87, 13, 99, 0, 101)
_SKULL = (0, 18, 12, 21, 28, 33, 35, 50, 28, 66, 18, 73, 0, 73)
_CREST = (0, 5, 6, 23, 3, 33, 0, 35)
_SOCKET = (9, 52, 13, 45, 29, 38, 28, 48, 18, 54)
_BROW = (4, 47, 11, 35, 34, 28, 30, 38, 9, 49)
_SNOUT = (0, 40, 6, 44, 10, 59, 18, 66, 17, 75, 8, 78, 0, 79)
_NOSTRIL = (6, 71, 12, 66, 13, 71)


def _both(canvas: Canvas, half: tuple[int, ...]) -> Mask:
    right = canvas.polygon(*(value for x, y in pairs(half) for value in (_MIDDLE + x, y)))
    return right | right[:, ::-1]


def _carve(head: Canvas, half: tuple[int, ...], ramp: str = _HIDE) -> None:
    part = puff(head, _both(head, half), ramp, "0", cast=2)
    from_crack, luck = cells(head.xs / 8, head.ys / 7, len(half))
    head.darken(shrink(part) & (from_crack < 0.06) & (luck > 0.3))


def mountain() -> Canvas:
    head = Canvas(*_SIZE, pivot=(_MIDDLE, _FOOT))
    for seed, dx, y, height in ((1, -34, 72, 60), (2, 36, 72, 62), (3, -48, 82, 40), (5, 50, 84, 42)):
        head.draw(crag(seed, height, BASALT, snowy=False), _MIDDLE + dx, y)
    _carve(head, _HORN, "VWXYN")
    _carve(head, _FRILL, "1qrs")
    _carve(head, _JAW)
    maw = shade(head, _both(head, _MAW), "0qrsxy", (head.ys - 72) / 4.4)
    for dx, length in ((19, 10), (13, 7)):
        puff(
            head,
            _both(
                head, (dx - 3, 104 - dx * 2 // 3, dx, 100 - dx * 2 // 3 - length, dx + 2, 101 - dx * 2 // 3)
            ),
            "XYN",
            "q",
        )
    lava = (abs(head.xs - _MIDDLE + 0.5) < 5 + (head.ys - 90) / 5) & (head.ys > 90)
    shade(head, lava, "xyzy", (head.xs * 5 // 3 + head.ys // 7) % 4)
    for part in (_SKULL, _CREST):
        _carve(head, part)
    head.fill(_both(head, _SOCKET), "0")
    for dx, length in ((16, 14), (9, 9), (3, 7)):
        puff(head, _both(head, (dx - 3, 74, dx + 3, 73, dx, 77 + length)), "YNf", "q")
    for part in (_BROW, _SNOUT):
        _carve(head, part)
    head.fill(_both(head, _NOSTRIL), "t")
    head.fill(edge(maw, 0, 1) & ~lava, "s")
    return head.cropped()


def eyes(opening: float) -> Canvas:
    """With the same pivot as the mountain. `opening` runs from 0 to 1."""
    face = Canvas(*_SIZE, pivot=(_MIDDLE, _FOOT))
    aside = abs(face.xs - _MIDDLE + 0.5)
    socket = _both(face, _SOCKET) & ~_both(face, _BROW)
    eye = face.fill(shrink(socket) & (abs(face.ys - 55 + aside * 0.42) < opening * 5), "t")
    face.fill(shrink(eye), "y")
    face.fill(shrink(eye, 2), "z")
    face.fill(shrink(eye) & (abs(aside - 20) < 1), "q")
    return face.cropped()
