"""The badges of the five tiers, each grander than the last and numbered in Roman figures."""

from collections.abc import Iterator

from art.slots_charms.painters import painted
from art.slots_symbols.figures import around, mirrored, slope, star
from kit import Art, Canvas, Mask, bands, bevel, edge, grow, move, puff, shrink, sparkle

SIZE = 48


def _plate(c: Canvas, shape: Mask, ramp: str, border: int = 3) -> None:
    """A raised border round a sunken field, from a ramp of five."""
    darkest, dark, middle, light, lightest = tuple(ramp)
    c.fill(grow(shape) & c.solid, "0")
    bevel(c, shape, dark + light + lightest)
    field = shrink(shape, border)
    bands(c, field, middle * 3 + dark * 2, slope(c, 24, 24, 18))
    c.fill(edge(field, -1, 0) | edge(field, 0, -1), darkest)


def _bars(c: Canvas, y: int, *lefts: int) -> Mask:
    mask = c.nowhere
    for x in lefts:
        mask |= c.rect(x, y, 3, 13) | c.rect(x - 1, y, 5, 2) | c.rect(x - 1, y + 11, 5, 2)
    return mask


def _vee(c: Canvas, x: int, y: int) -> Mask:
    return c.polygon(x - 7, y, x - 2.5, y, x, y + 8, x + 2.5, y, x + 7, y, x + 2, y + 13, x - 2, y + 13)


def _emboss(c: Canvas, figure: Mask, colour: str, shadow: str) -> None:
    c.fill(grow(figure) | move(figure, 1, 2), shadow)
    c.fill(figure, colour)


def _tin(c: Canvas) -> None:
    """A bottle cap."""
    for crimp in range(0, 360, 30):
        puff(c, c.ellipse(*around(24.5, 24.5, 14.6, crimp), 3.6), "bcd")
    c.fill(c.oval(24, 24, 15), "c")
    _plate(c, c.oval(24, 24, 13), "abcde", 2)
    _emboss(c, _bars(c, 18, 23), "e", "a")


def _copper(c: Canvas) -> None:
    """A riveted hexagon on a ribbon."""
    bevel(c, mirrored(c.polygon(14, 30, 23, 34, 19, 46, 15, 42, 9, 44)), "KLO")
    _plate(c, mirrored(c.polygon(24, 3, 24, 41, 7, 31.5, 7, 12.5)), "mvvwu", 4)
    c.fill(c.where("w") & (c.xs + c.ys < 42), "t")
    for corner in range(0, 360, 60):
        c.stamp(*around(23.5, 21.5, 16.4, corner), "Nu uv")
    _emboss(c, _bars(c, 16, 19, 26), "u", "m")


def _silver(c: Canvas) -> None:
    """A shield on a banner."""
    bevel(c, mirrored(c.polygon(1, 28, 24, 28, 24, 38, 1, 38, 5, 33)), "BCD")
    shield = mirrored(c.polygon(24, 2, 16, 7, 7, 6, 7, 25, 11, 35, 17, 42, 24, 46.5))
    _plate(c, shield, "3FGIf")
    _emboss(c, _bars(c, 16, 16, 22, 28) | c.rect(15, 16, 17, 2) | c.rect(15, 27, 17, 2), "f", "3")
    puff(c, c.polygon(24, 33, 27.5, 36.5, 24, 40, 20.5, 36.5), "CDE", "3")
    sparkle(c, 39, 7, 3, "E")


def _gold(c: Canvas) -> None:
    """A sunburst between ribbons."""
    bevel(c, mirrored(c.polygon(12, 30, 23, 36, 17, 47, 13, 42, 5, 44)), "rst")
    burst = star(c, 24, 23, 23, 15.5, 12)
    c.fill(grow(burst) & c.solid, "0")
    bevel(c, burst, "wyz")
    for ray in range(0, 360, 30):
        c.darken(c.polygon(24, 23, *around(24, 23, 24, ray), *around(24, 23, 24, ray + 15)) & shrink(burst))
    _plate(c, c.ellipse(24, 23, 15), "qqryz", 2)
    _emboss(c, _bars(c, 16, 15) | _vee(c, 27, 16), "z", "q")
    sparkle(c, 38, 8, 4)


def _obsidian(c: Canvas) -> None:
    """A cut black stone, winged and crowned."""
    for x, y, root in ((7, 30, 38), (3, 22, 33), (1, 13, 28), (1, 3, 22)):
        feather = mirrored(
            c.polygon(x, y, x + 6, y + 3, 18, root - 7, 18, root + 5, x + 6, y + 11, x + 1, y + 6)
        )
        c.fill(grow(feather) & c.solid, "P")
        c.fill(feather, "R")
        c.fill(edge(feather, 0, 3), "Q")
        c.fill(edge(feather, 0, -1), "T")
    bevel(c, mirrored(c.polygon(24, 1, 20, 7, 14, 2, 16, 14, 24, 14)), "xyz")
    c.stamp(23, 7, "ts sr")
    setting = mirrored(c.polygon(24, 11, 16, 11, 11, 19, 12, 32, 24, 47))
    c.fill(grow(setting) & c.solid, "0")
    bevel(c, setting, "wyz")
    stone = c.fill(shrink(setting, 2), "1")
    c.fill(stone & c.polygon(0, 0, 40, 0, 8, 34), "3")
    c.fill(stone & c.polygon(24, 48, 24, 30, 8, 30), "2")
    c.fill(edge(stone, -1, 0) | edge(stone, 0, -1), "5")
    c.fill(edge(stone, 1, 0), "Q")
    _emboss(c, _vee(c, 24, 20), "T", "0")
    sparkle(c, 35, 15, 4, "S")


def sprites() -> Iterator[Art]:
    for paint in (_tin, _copper, _silver, _gold, _obsidian):
        yield painted("tier", SIZE, paint)
