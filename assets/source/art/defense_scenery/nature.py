"""Trees, bushes and rocks, each different for every seed, with the pivot at the foot."""

import random
from functools import cache

from kit import DARK, Canvas, grid, tone
from kit.palette import GREEN

AUTUMN = "mvwxyz"

_LEAVES = [
    grid(rows, 2, 2)
    for rows in (".fff. fffff ff.ff .f...", "..ff. .ffff fff.f f.f..", ".ff. ffff f.ff", "fff. ffff .f.f")
]
_TRUNK = grid(".mmmm. .nmmm. .onnm. .onnm. .ponm. oonnmm n.nm.m", 3, 6)
# Back to front: x, y and radius, as shares of the crown's radius.
_LOBES = (
    (0.42, 0.42, 0.46), (-0.44, 0.44, 0.46), (0.62, -0.02, 0.44), (0, 0.26, 0.5),
    (-0.6, -0.02, 0.46), (0.26, -0.5, 0.46), (-0.22, -0.48, 0.5),
)  # fmt: skip
_ROCK_CORNERS = (
    (-1, 0), (-0.85, -0.8), (-0.2, -1.3), (0.6, -1.05), (1.05, -0.1), (0.3, 0.25), (-0.5, 0.2), (0.2, -0.6),
)  # fmt: skip


def _lobe(
    tree: Canvas, luck: random.Random, x: float, y: float, radius: float, ramp: str, level: float
) -> None:
    """Smooth shading would look like clay, so each leaf is one flat tone over its own shadow."""
    tree.darken(tree.oval(x + 1, y + 2, radius, radius * 0.9))
    tree.fill(tree.oval(x, y, radius, radius * 0.9), tone(ramp, level - 1))
    leaves = []
    for row in range(-9, 10, 3):
        for column in range(-12, 12, 4):
            u = (column + row % 2 * 2 + luck.uniform(-1, 1)) / radius
            v = (row + luck.uniform(-0.7, 0.7)) / radius
            if u * u + v * v * 1.25 < 0.95:
                leaves.append((level - u * 0.7 - v * 1.35 + luck.uniform(-0.1, 0.45), u, v))
    for light, u, v in sorted(leaves):
        leaf = luck.choice(_LEAVES)
        tree.draw(leaf, x + u * radius, y + v * radius + 1, tone(ramp, light - 1))
        tree.draw(leaf, x + u * radius, y + v * radius, tone(ramp, light))


def _crown(tree: Canvas, seed: int, radius: int, lift: float, ramp: str) -> Canvas:
    luck = random.Random(seed)
    for u, v, size in _LOBES:
        x = tree.pivot[0] + u * radius + luck.uniform(-1, 1)
        y = tree.pivot[1] - lift + v * radius + luck.uniform(-1, 1)
        _lobe(tree, luck, x, y, size * radius, ramp, 2.8 - u * 0.8 - v * 0.9)
    return tree.cropped().outlined(ramp[0])


@cache
def oak(seed: int, radius: int = 13, ramp: str = GREEN) -> Canvas:
    tree = Canvas(60, 64, pivot=(30, 58))
    tree.draw(_TRUNK, *tree.pivot)
    return _crown(tree, seed, radius, radius + 4, ramp)


@cache
def bush(seed: int, radius: int = 6) -> Canvas:
    return _crown(Canvas(32, 32, pivot=(16, 24)), seed, radius, radius * 0.6, GREEN)


@cache
def pine(seed: int, height: int = 32) -> Canvas:
    tree = Canvas(44, 56, pivot=(22, 50))
    tree.box(21, 44, 3, 7, "m")
    tree.box(21, 47, 1, 4, "n")
    tiers = height // 8
    for tier in range(tiers):
        y = 44 - tier * (height - 9) // tiers
        reach = height * 0.37 * (1 - tier / (tiers + 0.5))
        for dx in range(-int(reach), int(reach) + 1):
            across = dx / reach
            hem = y - round(abs(across) * 2) + (dx + tier + seed) % 3 - 1
            tree.box(22 + dx, hem + 1, 1, 2, DARK)
            level = 1.75 - across * 1.2 + tier * 0.16 - ((dx + seed) % 4 == 0) * 0.2
            for row in range(y - 12 + round(abs(across) ** 0.9 * 10), hem + 1):
                tree.dot(22 + dx, row, tone("ghijk", level + (hem - row < 2 and across < 0.2) * 0.8))
    return tree.cropped().outlined("g")


@cache
def rock(seed: int, radius: int = 5) -> Canvas:
    luck = random.Random(seed)
    stone = Canvas(40, 32, pivot=(20, 24))
    left, shoulder, peak, back, right, front, toe, ridge = (
        (20 + (u + luck.uniform(-0.14, 0.14)) * radius, 24 + (v + luck.uniform(-0.1, 0.1)) * radius)
        for u, v in _ROCK_CORNERS
    )
    stone.fill(stone.facet(*left, *shoulder, *peak, *back, *right, *front, *toe), "b")
    stone.fill(stone.facet(*left, *shoulder, *ridge, *front, *toe), "c")
    stone.fill(stone.facet(*shoulder, *peak, *back, *ridge), "d")
    stone.fill(stone.line(*shoulder, *ridge), "e")
    return stone.cropped().outlined("a")
