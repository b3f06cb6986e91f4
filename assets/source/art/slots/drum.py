"""One reel: the drum that its symbols ride on, the shade and glass over them, and the marks of a win."""

from collections.abc import Iterator

import numpy as np

from art.slots.metal import rays
from kit import Animation, Art, Canvas, Field, Mask, Sprite, bands, bevel, edge, grow, rim, shrink

WIDTH, HEIGHT = 64, 164


def _from_middle(c: Canvas) -> Field:
    """0 on the pay line and 1 at the top and bottom of the window."""
    return np.asarray(abs(c.ys + 0.5 - HEIGHT / 2) / (HEIGHT / 2))


def _barrel(c: Canvas, inset: float) -> Mask:
    """It narrows as it turns away from the eye."""
    return np.asarray(abs(c.xs + 0.5 - WIDTH / 2) < WIDTH / 2 - inset - 4.4 * _from_middle(c) ** 2.4)


def drum() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, "0")
    lit_from_above = abs(c.ys + 0.5 - HEIGHT * 0.47) / (HEIGHT * 0.53)
    flange = bands(c, _barrel(c, 0.6), "zzyyyxxwwv", lit_from_above, 0.4)
    c.darken(edge(flange, 1, 0))
    paper = _barrel(c, 3.6)
    c.fill(grow(paper), "n")
    bands(c, paper, "ffffffNNNMMppo", lit_from_above, 0.5)
    return c.centred()


def shade() -> Canvas:
    """Over the symbols too, so that they turn into the dark with the paper."""
    c = Canvas(WIDTH, HEIGHT)
    depth = _from_middle(c) + (c.checker - 0.5) * 0.025
    for start, ink in ((0.85, "haze"), (0.93, "shadow"), (0.975, "gloom")):
        c.fill(depth > start, ink)
    c.fill(_barrel(c, 1) & (c.rect(0, 44, WIDTH, 5) | c.rect(0, 51, WIDTH, 1)), "glow")
    return c.centred()


def burst(turn: float) -> Canvas:
    c = Canvas(WIDTH, 56, "1")
    c.fill(rays(c, WIDTH / 2, 28, 8, turn), "A")
    c.lighten(c.pool(c.distance(WIDTH / 2, 28, 34), 0.15))
    return c.centred()


def win_frame() -> Canvas:
    c = Canvas(28, 28)
    tube = c.rounded(4, 4, 20, 20, 6)
    tube &= ~shrink(tube, 2)
    c.fill(grow(tube, 2) & ~shrink(c.rounded(4, 4, 20, 20, 6), 3), "P")
    c.fill(rim(tube), "S")
    c.fill(tube, "f")
    return c


def pointer(ramp: str) -> Canvas:
    """It points right, with the pivot at its tip."""
    c = Canvas(17, 22, pivot=(15, 11))
    bevel(c, c.polygon(2, 1, 16, 11, 2, 21), ramp, "0", 2)
    return c


def _pay_line() -> Canvas:
    """Two rails that set the middle row apart."""
    c = Canvas(258, 60)
    for y in (0, 58):
        c.box(0, y, c.width, 1, "C")
        c.box(0, y + 1, c.width, 1, "haze")
    return c.centred()


def sprites() -> Iterator[Art]:
    yield Sprite("slots/drum", drum())
    yield Sprite("slots/drum-shade", shade())
    yield Sprite("slots/pay-line", _pay_line())
    yield Sprite("slots/pointer", pointer("CDf"))
    yield Sprite("slots/pointer-lit", pointer("RSf"))
    yield Sprite("slots/win-frame", win_frame(), (12, 12, 12, 12))
    yield Animation("slots/burst", [burst(step / 8) for step in range(8)], 90)
