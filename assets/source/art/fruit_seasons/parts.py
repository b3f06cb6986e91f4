"""What the four places are built from."""

from collections.abc import Callable, Iterator

import numpy as np

from art.fruit.foliage import clump
from kit import Animation, Canvas, Mask, bevel, chance, edge, grow, move, puff, read_grids, smooth
from kit.shapes import pairs

# Lumps of a crown, back to front: across and down in radii, and the first of its three tones.
_CROWN = (
    (0.7, 0.25, 0), (-0.7, 0.3, 0), (0.05, 0.3, 0), (0.45, -0.25, 1), (-0.5, -0.15, 1), (-0.05, -0.5, 2),
)  # fmt: skip


def screen() -> Canvas:
    return Canvas(640, 360)


def prop(name: str) -> Canvas:
    return read_grids(__file__, "props.grid")[name]


def loop(name: str, paint: Callable[[Canvas, float], None], frames: int, ms: int) -> Animation:
    """`paint` is given the screen, and how far through the loop it is."""
    canvases = [screen() for _ in range(frames)]
    for frame, canvas in enumerate(canvases):
        paint(canvas, frame / frames)
    return Animation(name, canvases, ms)


def below(c: Canvas, *flat: float) -> Mask:
    """All that lies under a smoothed skyline."""
    xs, ys = zip(*smooth(pairs(flat)), strict=True)
    return np.asarray(c.ys > np.interp(c.xs[0], xs, ys))


def hill(c: Canvas, face: str, crest: str, *flat: float) -> Mask:
    mask = c.fill(below(c, *flat), face)
    c.fill(edge(mask, 0, -1), crest)
    return mask


def spots(area: Mask, count: int, seed: str) -> Iterator[tuple[int, int]]:
    """Chance places within an area, from the back to the front."""
    ys, xs = np.nonzero(area)
    for at in sorted(int(chance(seed, number) * len(xs)) for number in range(count)):
        yield int(xs[at]), int(ys[at])


def strew(c: Canvas, area: Mask, count: int, *details: str) -> None:
    for number, (x, y) in enumerate(spots(area, count, details[0])):
        c.stamp(x, y, details[number % len(details)])


def courses(c: Canvas, mask: Mask, width: int, height: int) -> Mask:
    """The joints between bricks or tiles laid over a mask."""
    return np.asarray(mask & ((c.ys % height == 0) | ((c.xs + c.ys // height * (width // 2)) % width == 0)))


def arch(c: Canvas, x: int, y: int, width: int, height: int) -> Mask:
    return c.rounded(x, y, width, height + width, width / 2) & (c.ys < y + height)


def window(c: Canvas, x: int, y: int, width: int, height: int, glass: str, frame: str) -> None:
    """Four panes. `glass` is a dark and a light tone."""
    c.box(x - 1, y - 1, width + 2, height + 2, frame)
    c.box(x, y, width, height, glass[0])
    c.box(x, y, width, height // 2, glass[1])
    c.box(x + width // 2, y, 1, height, frame)
    c.box(x, y + height // 2, width, 1, frame)


def tree(radius: int, leaves: str, bark: str, seed: int) -> Canvas:
    """A broad tree on a forked trunk. `leaves` is an outline and then five tones."""
    c = Canvas(4 * radius, 3 * radius + 6).footed()
    x, foot, heart = c.width / 2, c.height, c.height - 1.7 * radius
    girth = max(1, radius / 9)
    wood = c.curve(girth, x, foot, x + girth, foot - radius * 0.5, x - radius * 0.4, heart)
    wood |= c.curve(
        girth * 0.7, x, foot - radius * 0.4, x + radius * 0.4, foot - radius * 0.8, x + radius * 0.5, heart
    )
    bevel(c, wood | c.polygon(x, foot - 4 * girth, x + 2.4 * girth, foot, x - 2.4 * girth, foot), bark)
    crown = Canvas(c.width, c.height)
    for number, (u, v, first) in enumerate(_CROWN):
        lump = clump(max(3, int(radius * 0.56)), leaves[1 + first : 4 + first], seed + number)
        crown.draw(lump, x + u * radius, heart + v * radius, shadow=(1, 2) if radius > 10 else None)
    c.draw(crown.outline(leaves[0]))
    return c


def spire_tree(height: int, ramp: str, seed: int) -> Canvas:
    """A cypress or a poplar, from a ramp of four."""
    reach = height / 6.5
    c = Canvas(height // 2 + 4, height + 2).footed()
    x = c.width / 2
    c.box(int(x) - 1, height - 3, 2, 5, "wood1")
    flame = c.blob(
        x,
        -height / 8,
        x + reach,
        height * 0.45,
        x + reach * 1.1,
        height - 1,
        x - reach * 1.1,
        height - 1,
        x - reach,
        height * 0.45,
    )
    puff(c, flame, ramp[1:], ramp[0], bounce=False)
    for u, v in spots(flame, height // 2, str(seed)):
        c.darken(c.rect(u, v, 1, 2) & flame & ~c.where(ramp[:2]))
    return c


def stand(c: Canvas, thing: Canvas, x: int, y: int) -> None:
    """Draws it with a shadow at its foot."""
    c.darken(c.ellipse(x + 3, y, thing.cropped().width * 0.42, max(1.5, thing.width / 22)))
    c.draw(thing, x, y)


def heaped_cloud(c: Canvas, ramp: str, *lumps: tuple[int, int, int]) -> None:
    """Each lump is a billow with smaller ones round its top. `ramp` is shade, body and light."""
    for x, y, radius in lumps:
        billow = c.ellipse(x, y, radius * 1.15, radius)
        for turn in np.linspace(2.9, 6.5, 6):
            size = radius * (0.3 + 0.2 * chance(x, turn))
            billow |= c.ellipse(
                x + np.cos(turn) * radius, y + np.sin(turn) * radius * 0.85, size * 1.15, size
            )
        c.fill(billow, ramp[0])
        c.fill(billow & move(billow, -2, -3), ramp[1])
        c.fill(billow & move(billow, -radius // 5, -radius // 3), ramp[2])


def roof(c: Canvas, mask: Mask, ramp: str) -> None:
    """Tiles, with the shadow of their eaves. `ramp` is an outline and then three tones."""
    c.darken(move(mask, 1, 3) & ~mask & c.where("fNestr"))
    c.fill(grow(mask), ramp[0])
    bevel(c, mask, ramp[1:])
    c.fill(courses(c, mask, 6, 4) & ~edge(mask, 0, -1), ramp[1])


def smoke(c: Canvas, x: int, y: int, turn: float, ramp: str, drift: float = 14) -> None:
    """Puffs that swell and then thin as they rise from (x, y)."""
    for number in range(5, -1, -1):
        age = (number + turn) / 6
        radius = 1.2 + 3.4 * np.sin(np.pi * age**1.3)
        lump = c.fill(c.ellipse(x + drift * age**2 + np.sin(age * 9), y - 28 * age, radius), ramp[0])
        c.fill(lump & move(lump, -1, -1), ramp[1])
