"""The pictures around the game: its title's backdrop, its mode card and its first-run card."""

from collections.abc import Iterator

from art.slots.drum import burst, drum, pointer
from art.slots.metal import brass, rays
from art.slots.room import room
from art.slots.symbols import symbols
from art.slots_mini.cabinet import icons
from kit import Art, Canvas, Sprite, bands, chance, grid_sprites, move, read_grids, rim, shrink, sparkle

# From the back: each stack's distance from the middle, its base and its number of coins.
_HOARD = (
    (252, 296, 24), (229, 298, 19), (206, 298, 16), (274, 304, 15), (182, 304, 9),
    (246, 312, 11), (220, 314, 8), (196, 318, 4), (266, 320, 5), (164, 316, 3), (134, 320, 1),
)  # fmt: skip


def _stack(c: Canvas, x: int, base: int, coins: int) -> None:
    c.darken(c.ellipse(x + 4, base + 4, 15, 4))
    coin = read_grids(__file__, "coins.grid")["coin-flat"]
    for level in range(coins):
        c.draw(coin, x + round(2 * chance(x, level)) - 1, base - 4 * level)


def _backdrop() -> Canvas:
    c = room(320, 70, 286)
    for side in (-1, 1):
        for offset, base, coins in _HOARD:
            _stack(c, 320 + side * offset, base, coins)
        for offset, y, reach in ((243, 203, 4), (198, 234, 3), (176, 268, 2)):
            sparkle(c, 320 + side * offset, y, reach)
    return c


def _mode_card() -> Canvas:
    c = Canvas(64, 48, "P")
    c.fill(rays(c, 32, 24, 12), "Q")
    brass(c, c.rounded(2, 7, 60, 34, 4), 1)
    c.box(4, 9, 56, 30, "0")
    small = icons()
    for reel, (above, below) in enumerate((("bell", "cherry"), ("clover", "diamond"), ("cherry", "bell"))):
        paper = bands(c, c.rect(5 + reel * 18, 10, 18 - (reel < 2), 28), "pMNfffffNMp")
        for row, name in enumerate((above, "four", below)):
            c.draw(small[name], 13 + reel * 18, 6 + row * 18, clip=paper)
    sparkle(c, 57, 7, 4)
    sparkle(c, 8, 41, 2)
    return c


def _help_card() -> Canvas:
    """Three bells side by side on the pay line, lit as a win is."""
    c = Canvas(204, 80)
    brass(c, c.rounded(2, 1, 200, 77, 5))
    window = c.fill(c.rect(6, 5, 192, 69), "0")
    prizes = symbols()
    rows = (("four", "bell", "clover"), ("cherry", "bell", "diamond"), ("diamond", "bell", "four"))
    for reel, names in enumerate(rows):
        x = 38 + reel * 64
        c.draw(drum(), x, 39, clip=window)
        c.draw(burst(0), x, 39)
        for row, name in enumerate(names):
            c.draw(prizes[name], x, 39 + (row - 1) * 53, clip=window)
    line = c.rounded(6, 11, 192, 56, 4)
    c.fill(rim(line), "S")
    c.fill(line & ~shrink(line), "f")
    c.draw(pointer("RSf"), 14, 39)
    c.draw(pointer("RSf").flipped(), 189, 39)
    c.underlay(move(c.solid, 1, 1))
    return c


def sprites() -> Iterator[Art]:
    yield from grid_sprites("slots", __file__, "coins.grid")
    yield Sprite("slots/backdrop", _backdrop())
    yield Sprite("slots/mode/classic", _mode_card())
    yield Sprite("slots/help", _help_card())
