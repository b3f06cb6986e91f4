"""The vine: a knot of thorny stems round a pair of eyes."""

from collections.abc import Iterator

from art.fruit.foliage import leaf
from art.fruit_pieces.figures import disc, flat, heading, square
from kit import Animation, Art, Canvas, bevel, read_grids

_STEMS = 5
_STEPS = 14
# How far the leaves sway, the eyes, and for how long.
_IDLE = (
    (0, "ahead", 600), (1, "ahead", 400), (1, "left", 500), (0, "left", 300),
    (-1, "right", 500), (-1, "ahead", 400), (0, "ahead", 500), (0, "shut", 130),
)  # fmt: skip
# How much of each stem has grown, how far the knot is flung open, and the eyes.
_GROWTH = (
    (0.15, 1.1, None), (0.3, 1.15, None), (0.22, 1.22, None), (0.5, 1.26, None), (0.8, 1.24, None),
    (1, 1.1, None), (1, 0.84, None), (1, 0.9, "shut"), (1, 1.06, "wide"), (1, 1, "ahead"),
)  # fmt: skip
# Each leaf's bearing, its length, and how far it turns from pointing outward.
_LEAVES = ((0.61, 13, 10), (0.87, 13, 2), (0.11, 13, 10), (0.39, 13, -8))


def _stem(number: int) -> list[complex]:
    """One strand of a wreath: in from the rim, and under the next."""
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [heading(number / _STEMS + 0.42 * along, 12.8 - 4.2 * along**1.5) for along in shares]


def vine(sway: float = 0, eyes: str | None = "ahead", grown: float = 1, spread: float = 1) -> Canvas:
    c = square(52)
    stems = [[spot * spread for spot in _stem(number)] for number in range(_STEMS)]
    last = round(_STEPS * grown)
    if grown == 1:
        c.fill(disc(c, 0, 13 * spread), "night0")
    for number, (turn, length, twist) in enumerate(_LEAVES):
        x, y = flat(c, [heading(turn, 9 * spread)])
        leaf(c, x, y, length * min(1, 0.3 + grown), 360 * turn + twist + 7 * sway * (-1) ** number, "KLO")
    for start, end in ((_STEPS // 2, _STEPS), (0, _STEPS // 2 + 1)):
        for path in stems:
            if min(end, last) > start:
                bevel(c, c.stroke(2.4, *flat(c, path[start : min(end, last) + 1])), "ijl", "green0")
    for path in stems:
        for step in (1, 4):
            out = path[step] / abs(path[step])
            thorn = [path[step] + out * corner for corner in (0.5 - 2.3j, 5.6 + 0.6j, 0.5 + 2.3j)]
            if step < last and (step == 1 or abs(out.real * out.imag) < 0.4):
                bevel(c, c.polygon(*flat(c, thorn)), "RST")
    if eyes:
        c.draw(read_grids(__file__)[eyes], *c.pivot)
    return c.outline("night0")


def sprites() -> Iterator[Art]:
    yield Animation("fruit/vine", [vine(sway, eyes) for sway, eyes, _ in _IDLE], [ms for _, _, ms in _IDLE])
    yield Animation("fruit/vine-grow", [vine(0, eyes, grown, spread) for grown, spread, eyes in _GROWTH], 42)
