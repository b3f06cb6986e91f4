"""The mode's card: a held reel, a nudged one, and charms above them."""

from collections.abc import Iterator

from art.slots.metal import brass, jewel, rays
from art.slots_mini.cabinet import icons
from kit import Art, Canvas, Sprite, bands, bevel, read_grids, sparkle


def _card() -> Canvas:
    c = Canvas(64, 48, "g")
    c.fill(rays(c, 32, 24, 12), "h")
    brass(c, c.rounded(2, 12, 60, 27, 4), 1)
    c.box(4, 14, 56, 23, "0")
    small = icons()
    for reel, symbols in enumerate(((("bell", 25),), (("bell", 25),), (("bell", 19), ("cherry", 37)))):
        paper = bands(c, c.rect(5 + reel * 18, 15, 18 - (reel < 2), 21), "MNfffffNM")
        for name, y in symbols:
            c.draw(small[name], 13 + reel * 18, y, clip=paper)
    for reel in range(2):
        bevel(c, c.rounded(6 + reel * 18, 39, 15, 7, 2), "xzf", "0")
    c.draw(read_grids(__file__, "signs.grid")["down"], 50, 41)
    for place, ramp in enumerate(("rsu", "BCE", "QRS")):
        jewel(c, 18 + place * 14, 6, 3, ramp)
    sparkle(c, 58, 7, 4)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("slots/mode/run", _card())
