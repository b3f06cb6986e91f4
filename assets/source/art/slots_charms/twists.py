"""The signs of a round's twists."""

from collections.abc import Iterator

from art.slots_charms.painters import painted
from art.slots_symbols.figures import around, mirrored, star
from kit import Art, Canvas, bands, bevel, edge, grow, puff, rim, shrink, swap

SIZE = 24


def _power_cut(c: Canvas) -> None:
    """A bulb gone dark, split by a bolt."""
    bands(c, c.rect(8, 17, 8, 5) | c.rect(10, 22, 4, 1), "dbdbdb")
    glass = puff(c, c.ellipse(12, 9, 8.4, 8) | c.rect(8, 14, 8, 3), "34F")
    c.fill(edge(glass, -1, 0) | edge(glass, 0, -1), "H")
    c.fill(edge(glass, 1, 0), "G")
    bolt = c.stamp(
        8, 3, "...zzzz. ..zzzy.. ..zzy... .zzy.... zzzzzzzy yyyzzyx. ...zyx.. ..zyx... ..yx.... .yx....."
    )
    c.fill(rim(bolt) & shrink(glass), "2")


def _rust(c: Canvas) -> None:
    """The arrow of a nudge, eaten away."""
    arrow = mirrored(c.polygon(7, 1, 12, 1, 12, 23.5, 1, 12, 1, 11, 7, 11))
    bevel(c, arrow & ~c.ellipse(17.5, 5, 1.8), "cde")
    for x, y, radius in ((16, 5, 4.4), (7, 16, 4), (14, 19, 4.4), (20, 12, 2.6), (8, 8, 1.6)):
        c.fill(c.ellipse(x, y, radius), swap("cde", "vwx"))
    c.dots("v", 13, 4, 11, 18, 14, 17, 8, 15)
    c.dots("w", 10, 3, 13, 12, 16, 13)
    c.stamp(20, 19, "xw wv")


def _butterfingers(c: Canvas) -> None:
    """A glove, and the butter that has shot out of it."""
    hand = c.rounded(4, 13, 11, 10, 4) | c.stroke(1.6, 13, 20, 18.5, 18)
    for x, top in ((2.5, 11), (5.5, 7.5), (9.5, 7), (13.5, 9)):
        hand |= c.stroke(1.3, x, top, x * 0.7 + 3, 16)
    puff(c, hand, "GIf", share=(0.2, 0.5))
    c.stamp(6, 15, ".zzzy. zzzyyx .yyyx. .y..x. .x....")
    c.stamp(13, 1, "...zzzzzzy ..zffzzzyx .zzzzzzyxx .yyyyyyxxx .yyyyyyxx. .xxyxxxx.. ...y......")
    c.stamp(19, 10, ".z. zzy zyx .x.")


def _high_bar(c: Canvas) -> None:
    for x in (2, 19):
        bevel(c, c.rect(x, 1, 3, 21) | c.rect(x - 1, 21, 5, 2), "cde")
    bar = c.rect(1, 4, 22, 4)
    c.fill(grow(bar) & c.solid, "0")
    bands(c, bar, "fffd")
    bands(c, bar & ((c.xs + c.ys) // 3 % 2 == 0), "tssr")
    bevel(c, mirrored(c.polygon(12, 9.5, 12, 22, 10, 22, 10, 16, 6, 16)), "xyz")


def _frost(c: Canvas) -> None:
    flake = c.nowhere
    for arm in range(0, 360, 60):
        flake |= c.line(11, 11, *around(11, 11, 10, arm))
        for side in (-55, 55):
            root = around(11, 11, 6, arm)
            flake |= c.line(*root, *around(*root, 3.4, arm + side))
    c.fill(grow(flake) & c.rect(1, 1, 22, 22), "C")
    c.fill(flake, "f")
    c.fill(c.oval(11, 11, 2.4), "E")


def _toll(c: Canvas) -> None:
    """A booth, its barrier and a token."""
    booth = bevel(c, c.rect(2, 7, 11, 16), "BCD")
    c.fill(booth & c.rect(4, 9, 7, 6), "A")
    c.stamp(5, 10, "zzzzy zzyyy zyyyy yyyyx")
    bevel(c, c.polygon(7.5, 1, 14.5, 7, 0.5, 7), "rst")
    arm = c.fill(c.stroke(1.7, 11, 19, 21, 6), "f")
    c.fill(arm & ((c.xs - c.ys) // 4 % 2 == 0), "s")
    puff(c, c.ellipse(11, 19, 2.6), "xyz", "A")
    c.stamp(17, 17, ".OffO. OKKKKO fKEOKe fKOLKe OKKKKL .LeeL.")


def _fog(c: Canvas) -> None:
    cloud = c.ellipse(11, 7.5, 6) | c.ellipse(5.5, 10.5, 4) | c.ellipse(18, 10, 4.6)
    puff(c, cloud & (c.ys < 14), "GHI")
    for x, y, width in ((1, 15, 14), (17, 15, 6), (4, 18, 4), (10, 18, 11), (2, 21, 13)):
        bands(c, c.rect(x, y, width, 2), "HF")


def _nap(c: Canvas) -> None:
    puff(c, c.ellipse(10, 13.5, 9, 9.4) & ~c.ellipse(15.5, 9.5, 7.4), "xyz")
    c.stamp(3, 14, "v..v .vv.")
    c.stamp(16, 1, "EEEEEEE EEEEEED ....ED. ...ED.. ..ED... .EEEEEE .DDDDDD")
    c.stamp(11, 8, "ffff ..f. .f.. ffff")


def _happy_hour(c: Canvas) -> None:
    c.fill(star(c, 12, 12, 11.6, 7, 8), "x")
    puff(c, c.ellipse(12, 12, 7.2), "xyz", "w", share=(0.12, 0.6))
    c.stamp(8, 9, ".m....m. .m....m. ........ t......t .mmmmmm. ..mssm.. ...mm...")


def sprites() -> Iterator[Art]:
    for paint in (_power_cut, _rust, _butterfingers, _high_bar, _frost, _toll, _fog, _nap, _happy_hour):
        yield painted("twist", SIZE, paint)
