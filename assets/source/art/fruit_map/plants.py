"""What grows on the map, with the pivot at the foot."""

from functools import cache

from art.fruit.foliage import clump
from kit import Canvas, bevel, chance, edge, puff

_LUMPS = ((0.5, 0.25, 0), (-0.5, 0.25, 0), (0, 0.35, 0), (0.2, -0.3, 1), (-0.25, -0.2, 1))
_BERRIES = ((-0.7, 0.2), (-0.2, 0.55), (0.1, -0.1), (0.65, 0.3), (-0.4, -0.45), (0.45, -0.5))


@cache
def tree(radius: int, ramp: str, fruit: str, seed: int) -> Canvas:
    """`ramp` has five tones, of which the first is the outline; `fruit` has two, or none."""
    c = Canvas(4 * radius, 4 * radius).footed()
    x, foot = 2 * radius, c.height - 1
    bevel(c, c.rect(x - 2, foot - radius, 4, radius) | c.rect(x - 3, foot - 1, 6, 1), "nop", "m")
    crown = Canvas(4 * radius, 4 * radius).centred()
    for number, (u, v, lit) in enumerate(_LUMPS):
        lump = clump(round(radius * 0.62), ramp[1 + lit : 4 + lit], seed + number)
        crown.draw(lump, (2 + u) * radius, (2 + v) * radius)
    for u, v in _BERRIES if fruit else ():
        crown.stamp((2 + u) * radius - 1, (2 + v) * radius - 1, "ba. aaa .a." if radius > 9 else "ba aa",
                    a=fruit[0], b=fruit[1])  # fmt: skip
    c.draw(crown.outline(ramp[0]), x, foot - 1.35 * radius)
    return c


@cache
def fir(height: int, snowy: bool) -> Canvas:
    c = Canvas(height + 4, height + 6).footed()
    x, tiers = c.width // 2, max(3, height // 9)
    bevel(c, c.rect(x - 2, c.height - 7, 4, 6), "mno")
    for tier in range(tiers):
        bottom = c.height - 5 - tier * height / (tiers + 0.8)
        reach, top = height * 0.4 * (1 - tier / (tiers + 0.7)), bottom - height / (tiers - 0.9)
        top = max(top, 2)
        skirt = c.polygon(x, top, x + reach, bottom - 1, x, bottom + 1, x - reach, bottom - 1)
        c.darken(c.rect(0, bottom, c.width, 3) & c.solid)
        c.fill(skirt, "h")
        c.fill(skirt & (c.xs < x), "i")
        if snowy:
            cap = c.fill(skirt & (c.ys < bottom - 3 - (c.xs // 2 + tier) % 2), "f")
            c.fill(cap & (c.xs > x), "H")
        else:
            c.fill(edge(skirt, -2, 0) & (c.xs < x), "j")
    return c.outline("g")


@cache
def bush(ramp: str, seed: int) -> Canvas:
    lump = clump(6, ramp[1:4], seed).outline(ramp[0])
    return lump.pivoted(lump.pivot[0], lump.pivot[1] + 5)


@cache
def rock(seed: int, ramp: str = "bcde") -> Canvas:
    c = Canvas(18, 13, pivot=(9, 10))
    wide = 4 + 3 * chance("rock", seed)
    puff(c, c.ellipse(9, 8, wide, wide * 0.8) & (c.ys < 11), ramp, "a", bounce=False)
    return c


def bare_tree(seed: int) -> Canvas:
    """An apple tree asleep under snow."""
    c = Canvas(34, 34).footed()
    wood = c.stroke(1.8, 17, 32, 17, 20)
    for number, (x, y) in enumerate(((5, 12), (10, 5), (18, 3), (25, 6), (29, 13))):
        bend = 3 * chance(seed, number)
        wood |= c.curve(0.9, 17, 22, (17 + x) / 2, 17 + bend, x, y + bend)
    c.fill(wood, "n")
    c.fill(edge(wood, 1, 0), "m")
    c.fill(edge(wood, 0, -1), "f")
    return c
