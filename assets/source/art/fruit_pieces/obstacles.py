"""Crates, ice and the basket. A layer is something to count: a bar across a crate, a frame of ice."""

from collections.abc import Iterator

from art.fruit_pieces.figures import radii, square
from kit import (
    Animation,
    Art,
    Canvas,
    Mask,
    Sprite,
    bands,
    bevel,
    edge,
    grow,
    move,
    puff,
    rim,
    shrink,
    sparkle,
)
from kit.palette import colours
from kit.shapes import pairs

CRATE_LAYERS = (1, 2, 3)
ICE_LAYERS = (1, 2)
_SIZE = 36


def _bar(c: Canvas, bar: Mask, ramp: str, outline: str) -> None:
    c.darken(move(grow(bar), 0, 1) & c.solid)
    bevel(c, bar, ramp, outline)


def crate(layers: int, size: int = _SIZE) -> Canvas:
    """One brace, two crossed, or an iron bar over both; the frame gains iron too."""
    c = square(size)
    rail = size // 8
    box = c.rounded(1, 1, size - 2, size - 2, 2)
    inside = c.rect(rail + 2, rail + 2, size - 2 * rail - 4, size - 2 * rail - 4)
    dark, face, light = colours(("opM", "mno", "1mn")[layers - 1])
    c.fill(box, face)
    c.fill(inside & (c.xs % 6 == 0), light)
    c.fill(inside & (c.xs % 6 == 5), dark)
    c.darken(edge(inside, 0, -2) | edge(inside, -1, 0))
    for slant in (c.xs + c.ys - size + 1, c.xs - c.ys)[:layers]:
        _bar(c, inside & (abs(slant) <= rail - 1), "pMN", "wood0")
    frame = box & ~grow(inside)
    bevel(c, frame, ("pMN", "opM", "abc")[layers - 1], "wood0")
    from_middle = abs(c.xs + 0.5 - size / 2), abs(c.ys + 0.5 - size / 2)
    if layers > 1:
        bevel(c, frame & (from_middle[0] > 8) & (from_middle[1] > 8), "cdf", "night1")
    else:
        c.fill(frame & (from_middle[1] == size / 2 - rail - 1.5), "wood2")
    if layers > 2:
        _bar(c, box & (from_middle[1] < 3), "cdf", "night1")
        for bolt in (4, 16, 28):
            c.stamp(bolt, 16, ".zy. zfyw yyxw .vv.")
    far = size - rail - 1
    for x, y in pairs((3, 3, far, 3, 3, far, far, far) if size == _SIZE else ()):
        c.stamp(x, y, "fb ba" if layers > 1 else "on nm")
    return c


def ice(layers: int) -> Canvas:
    """Frosted at the corners but clear in the middle, so that the fruit keeps its colour."""
    size = _SIZE
    c = square(size)
    block = c.rounded(1, 1, size - 2, size - 2, 4)
    slant = c.xs + c.ys
    c.fill(block & (radii(c) > size * 0.33), "chill")
    c.fill(block & (abs(slant - size * 0.72) < 2.5), "shine")
    c.fill(block & (slant == round(size * 0.72) + 5), "shine")
    bands(c, block & (radii(c) > size * 0.47), "DDCCB", slant / (2 * size))
    c.fill(rim(block), "blue0")
    for layer in range(layers):
        outer = shrink(block, 3 * layer)
        if layer:
            c.fill(rim(outer), "blue1")
        bands(c, outer & ~shrink(outer, 2), "ffEEEDDC" if layers > 1 else "fEEDDDCC", slant / (2 * size))
        c.fill(edge(outer, 0, -1), "stone5")
    if layers > 1:
        snow = c.rounded(1, 1, size - 2, 4, 2)
        for x, length in pairs((4, 15, 9, 9, 26, 9, 31, 17)):
            snow |= c.polygon(x - 2.6, 3, x + 3.6, 3, x + 0.5, length + 1)
        bevel(c, snow & block, "Hff", "blue1")
    else:
        c.fill(c.line(size - 4, 8, size - 8, 10, size - 9, 14), "blue4")
        c.fill(c.line(4, size - 9, 8, size - 8, 10, size - 4), "blue4")
    sparkle(c, size - 8, size - 8, 2, "blue4")
    return c


def basket() -> Canvas:
    c = square(34)
    handle = c.ellipse(17, 15, 12, 14) & ~c.ellipse(17, 15, 9, 11) & (c.ys < 18)
    bevel(c, handle, "pMN", "wood0")
    c.fill(handle & ((c.xs + c.ys) % 4 == 0), "wood2")
    puff(c, c.ellipse(13, 15, 4.6), "rst", "red0")
    puff(c, c.ellipse(20.5, 15, 4.4), "jkl", "green0")
    c.dots("stone5", 11, 12, 12, 12, 19, 12)
    body = c.polygon(3, 18, 31, 18, 28, 31, 26, 33, 8, 33, 6, 31)
    c.fill(grow(body), "wood0")
    row = c.ys // 3
    along = (c.xs + 3 * row) % 6
    c.fill(body, "gold2")
    c.fill(body & (c.ys % 3 == 0) & (along > 1), "gold4")
    c.fill(body & (c.ys % 3 == 1) & (along > 0), "gold3")
    c.fill(body & (along == 0), "gold0")
    c.darken(edge(body, 4, 0) | edge(body, 0, 1))
    lip = bevel(c, c.rounded(1, 16, 32, 4, 2), "pMN", "wood0")
    c.fill(lip & ((c.xs + c.ys) % 4 == 0), "wood2")
    cloth = c.polygon(8, 16, 26, 16, 25, 20, 17, 28, 9, 20)
    c.darken(move(grow(cloth), 0, 1) & body)
    c.fill(grow(cloth), "blue0")
    c.fill(cloth, "stone5")
    across, down = c.xs // 2 % 2 == 0, c.ys // 2 % 2 == 0
    c.fill(cloth & (across | down), "blue3")
    c.fill(cloth & across & down, "blue2")
    return c


def _exit_arrow(drop: int) -> Canvas:
    c = Canvas(20, 12, pivot=(10, 6 - drop))
    bevel(c, c.polygon(6, 1, 14, 1, 14, 4, 18.6, 4, 10, 11.6, 1.4, 4, 6, 4), "jlf", "green0")
    return c


def sprites() -> Iterator[Art]:
    for layers in CRATE_LAYERS:
        yield Sprite(f"fruit/crate/{layers}", crate(layers))
    for layers in ICE_LAYERS:
        yield Sprite(f"fruit/ice/{layers}", ice(layers))
    yield Sprite("fruit/basket", basket())
    yield Animation("fruit/basket-exit", [_exit_arrow(drop) for drop in (0, -1, -1, 0, 2, 1)], 130)
