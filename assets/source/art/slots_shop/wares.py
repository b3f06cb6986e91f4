"""The shop's tools, tags and papers."""

import math
from collections.abc import Iterator

from art.slots.metal import brass, rays
from kit import Animation, Art, Canvas, Sprite, bevel, edge, grid_sprites, grow, puff, shrink


def _shears(size: int, degrees: float) -> Canvas:
    c = Canvas(size, size)
    unit = size / 48
    for side in (-1, 1):
        sin, cos = math.sin(math.radians(side * degrees)), math.cos(math.radians(side * degrees))

        def at(across: float, along: float, sin: float = sin, cos: float = cos) -> tuple[float, float]:
            return (24 + across * cos + along * sin) * unit, (25 - along * cos + across * sin) * unit

        bevel(
            c, c.polygon(*at(-side, 24), *at(side * 4, 12), *at(side * 3, -4), *at(-side * 2, -4)), "cef", "1"
        )
        ring = c.ellipse(*at(-side * 2.5, -15), 6.6 * unit, 7.4 * unit)
        handle = (ring | c.stroke(2 * unit, *at(0, -4), *at(-side, -9))) & ~shrink(ring, round(3 * unit))
        bevel(c, handle, "rst", "q")
    puff(c, c.ellipse(24 * unit, 25 * unit, 2.2 * unit), "wyz")
    return c.centred()


def _bell() -> Canvas:
    c = Canvas(26, 24)
    brass(c, c.rect(12, 3, 2, 4) | c.rounded(10, 2, 6, 2, 1), 1)
    puff(c, c.ellipse(13, 17, 10, 10.5) & (c.ys < 17), "wxyz", "m")
    c.stamp(7, 9, "..ff .ff. ff.. f...")
    bevel(c, c.rounded(1, 18, 24, 4, 2), "123", "0")
    return c.centred()


def _easel() -> Canvas:
    """It frames a large diagram of a pay line."""
    c = Canvas(48, 44, pivot=(24, 23))
    for x in (10, 35):
        bevel(c, c.rect(x, 36, 3, 7), "opM", "m")
    brass(c, c.rounded(2, 5, 45, 35, 3), 1)
    return c


def _halo(turn: float) -> Canvas:
    c = Canvas(56, 56)
    c.fill(c.ellipse(28, 28, 27) & (rays(c, 28, 28, 8, turn) | c.ellipse(28, 28, 17)), "glow")
    return c.centred()


def _token_pile() -> Canvas:
    c = Canvas(38, 32)
    for x, foot, count in ((19, 22, 6), (9, 26, 3), (28, 27, 4)):
        for token in range(count):
            y = foot - 3 * token
            side = c.ellipse(x, y + 1, 8, 3.4) | c.ellipse(x, y - 1, 8, 3.4)
            c.fill(grow(side), "J")
            c.fill(side, "K")
            c.fill(side & ((c.xs + 2 * token) % 6 < 2), "e")
            top = c.fill(c.ellipse(x, y - 1, 8, 3.4), "O")
            c.fill(top & c.ellipse(x, y - 1, 4.5, 1.8), "L")
    return c.centred()


def _plate(ramp: str, outline: str, radius: int = 3) -> Canvas:
    c = Canvas(14, 14)
    bevel(c, c.rounded(1, 1, 12, 12, radius - 1), ramp, outline)
    return c


def _receipt() -> Canvas:
    """As wide as it is shown, so that its torn edge is not stretched."""
    c = Canvas(130, 20)
    paper = c.fill((c.ys >= 2) & (c.ys < 17 + abs(c.xs % 6 - 3)) & (c.xs > 1) & (c.xs < 128), "f")
    c.fill(edge(paper, 0, 1) | edge(paper, 1, 0), "M")
    c.fill(paper & (c.ys < 6), "N")
    brass(c, c.rounded(1, 1, 128, 3, 1), 1)
    return c


def _bill_icon() -> Canvas:
    c = Canvas(22, 26)
    bevel(c, c.rect(1, 1, 20, 24), "MNf", "m")
    c.box(3, 3, 16, 5, "s")
    for y, width in ((11, 16), (15, 12), (19, 14)):
        c.box(3, y, width, 2, "o")
    return c.centred()


def sprites() -> Iterator[Art]:
    snipping = (20, 13, 5, 13)
    yield Animation("slots/shop/shears", [_shears(48, degrees) for degrees in snipping], (320, 60, 120, 60))
    yield Animation("slots/shop/snips", [_shears(28, degrees) for degrees in snipping], (320, 60, 120, 60))
    yield Animation("slots/shop/halo", [_halo(step / 6) for step in range(6)], 110)
    yield Sprite("slots/shop/bell", _bell())
    yield Sprite("slots/shop/easel", _easel())
    yield Sprite("slots/shop/token-pile", _token_pile())
    yield Sprite("slots/shop/bill-icon", _bill_icon())
    yield Sprite("slots/shop/receipt", _receipt(), (4, 7, 4, 5))
    for name, plate in (
        ("tag", _plate("MNf", "m")),
        ("tag-dear", _plate("012", "0")),
        ("deal", _plate("ghh", "i")),
        ("deal-refused", _plate("qqq", "r")),
        ("bubble", _plate("eff", "1", 5)),
    ):
        yield Sprite("slots/shop/" + name, plate, (5, 5, 5, 5))
    yield from grid_sprites("slots/shop", __file__)
