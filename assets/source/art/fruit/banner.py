"""The banner between two stages: a garlanded board ringed with chasing lamps."""

from collections.abc import Iterator

from art.fruit.foliage import leaf
from art.fruit.kinds import fruit
from kit import Animation, Art, Canvas, bands, bevel, edge, move, shrink

_GARLAND = (
    ("pear", -84, 6),
    ("orange", 84, 6),
    ("grapes", -56, 3),
    ("blueberry", 56, 3),
    ("banana", -28, 1),
    ("melon", 28, 1),
    ("strawberry", 0, 0),
)
_CHASE = 3


def _board() -> Canvas:
    c = Canvas(300, 108, pivot=(150, 64))
    for side in (-1, 1):
        for degrees in (-42, 42, 0):
            leaf(c, 150 + 116 * side, 64, 30, 90 - side * (90 - degrees))
    for kind, x, y in _GARLAND:
        c.draw(fruit(kind), 150 + x, 17 + y)
    c.outline("stone5").outline("night0")
    frame = bevel(c, c.rounded(26, 32, 248, 64, 12), "xyz", "gold0")
    c.fill(shrink(frame, 2), "gold0")
    face = bands(c, bevel(c, shrink(frame, 7), "zyx") & shrink(frame, 8), "rsssr", soft=0.4)
    c.fill(edge(face, 0, -1), "red0")
    c.underlay(move(c.solid, 2, 4))
    return c


def _lit(board: Canvas, frame: int) -> Canvas:
    c = board.copy()
    lamps = [(x, 35) for x in range(41, 260, 9)] + [(x, 90) for x in range(257, 40, -9)]
    for number, (x, y) in enumerate(lamps):
        c.stamp(x, y, "zfz fff zfz" if number % _CHASE == frame else ".w. wxw .w.")
    return c


def sprites() -> Iterator[Art]:
    board = _board()
    yield Animation("fruit/banner", [_lit(board, frame) for frame in range(_CHASE)], 130)
