"""Fruit trees, and the bough that the signs hang from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from art.fruit.foliage import clump
from kit import Animation, Art, Canvas, Mask, bevel, puff
from kit.shapes import pairs

_CROWN = (
    (0.55, 0.3, "hij"),
    (-0.55, 0.3, "hik"),
    (0, 0.35, "hij"),
    (0.35, -0.2, "ijk"),
    (-0.3, -0.25, "ikl"),
)
_FRUIT_SPOTS = pairs((-0.75, 1.15, -0.3, 1.45, 0.1, 1, 0.3, 1.8, 0.7, 1.3, -0.45, 1.95, 0.2, 1.38))
_APPLE = ".....m.... ..qqqmqq.. .qsssmssq. qsfussssrq qsusssssrq qsssssssrq qssssssrrq .qrsssrrq. ..qqqqqq.."
_FARTHEST_RADIUS = 10


def plant_tree(land: Canvas, x: int, y: int, radius: int, fruit: str) -> None:
    """`fruit` is a ramp of three."""
    far = radius <= _FARTHEST_RADIUS
    land.darken(land.ellipse(x + 4, y, radius * 1.2, radius * 0.22))
    fork = y - radius * 1.3
    bevel(
        land,
        land.polygon(x - 2, fork, x + 2, fork, x + 2, y - 3, x + 5, y + 1, x - 5, y + 1, x - 2, y - 3),
        "nop",
    )
    crown = Canvas(4 * radius, 4 * radius).centred()
    for number, (u, v, ramp) in enumerate(_CROWN):
        crown.draw(
            clump(int(radius * 0.65), "hik" if far else ramp, x + number), (2 + u) * radius, (2 + v) * radius
        )
    land.draw(crown.outline("green1" if far else "green0"), x, y - 1.5 * radius)
    berry = Canvas.typed("cb bb" if far else ".bb. bcbb bbba .aa.").swapped("abc", fruit)
    for u, v in _FRUIT_SPOTS[: 3 if far else None]:
        land.draw(berry, x + u * radius - 1, y - v * radius)


@dataclass(frozen=True)
class Bough:
    """The leaves behind and before its wood, each from a seed, and what else sets one tree's apart."""

    behind: Callable[[int], Canvas]
    before: Callable[[int], Canvas]
    fruit: Canvas
    bark: str = "nop"
    dress: Callable[[Canvas, Mask], None] = lambda _canvas, _wood: None


def _bough(look: Bough, right: bool, sway: tuple[int, int]) -> Canvas:
    """Its parts are placed mirrored on the right, but never flipped, which would turn the light."""
    c = Canvas(176, 72, pivot=(176 if right else 0, 0))

    def at(x: float) -> float:
        return c.width - x if right else x

    for seed, (x, y) in enumerate(pairs((14, 14, 56, 6, 100, 6, 142, 4, -17, 42))):
        c.draw(look.behind(seed), at(x), y)
    wood = c.curve(4, at(-4), 40, at(30), 27, at(70), 31) | c.curve(2.8, at(64), 30, at(100), 32, at(138), 25)
    puff(c, wood, look.bark, "wood0", bounce=False)
    look.dress(c, wood)
    for seed, (x, y) in enumerate(pairs((4, 16, 62, 10, 108, 6, 30, 4, 134, 8, 84, 0, -2, -2))):
        c.draw(look.before(seed), at(x) + sway[seed % 2], y)
    for number, (x, y) in enumerate(pairs((22, 14, 58, 17, 92, 12, 124, 16))):
        c.draw(look.fruit, at(x) - 5 + sway[number % 2], y - 5)
    return c


def boughs(folder: str, look: Bough) -> Iterator[Art]:
    for side in ("left", "right"):
        frames = [_bough(look, side == "right", sway) for sway in ((0, 0), (1, 0), (1, 1), (0, 1))]
        yield Animation(f"{folder}/bough-{side}", frames, 450)


def sprites() -> Iterator[Art]:
    apples = Bough(partial(clump, 24, "ghi"), partial(clump, 17, "ijl"), Canvas.typed(_APPLE))
    yield from boughs("fruit/scenery", apples)
