"""The signs of a round's twists."""

from collections.abc import Iterator

from art.slots_symbols.figures import around, mirrored, star
from kit import Art, Canvas, Sprite, bands, bevel, grow, puff, swap

SIZE = 24


def _power_cut(c: Canvas) -> None:
    bolt = c.polygon(10, 1, 19, 1, 14, 9, 20, 9, 7, 23.5, 10, 13, 4, 13)
    bevel(c, bolt, "xyz")
    bevel(c, c.stroke(1.5, 3.5, 3.5, 20.5, 20.5), "rst", "0")


def _rust(c: Canvas) -> None:
    """The arrow of a nudge, eaten away."""
    arrow = mirrored(c.polygon(7, 1, 12, 1, 12, 23, 1, 11, 7, 11))
    arrow &= ~c.ellipse(17, 5, 2.4) & ~c.ellipse(5, 16, 2.2) & ~c.ellipse(13.5, 14.5, 1.4)
    bevel(c, arrow, "bde")
    for x, y, radius in ((16, 5, 4.6), (6, 15, 4), (14, 16, 5)):
        c.fill(c.pool(c.distance(x, y, radius + 1), 0.25), swap("bde", "vwx"))
    c.dots("v", 13, 3, 11, 18, 16, 13, 8, 14)
    c.stamp(19, 18, "x.. ... ..w ... w..")


def _butterfingers(c: Canvas) -> None:
    hand = c.rounded(6, 11, 13, 12, 4) | c.stroke(1.7, 7, 18, 2.8, 13)
    for x, top in ((7.5, 4.5), (11.5, 2.5), (15.5, 3.5), (19.5, 7)):
        hand |= c.stroke(1.5, x, top, x * 0.8 + 2, 14)
    puff(c, hand, "GIf", share=(0.2, 0.5))
    c.stamp(
        8, 12, "..zzzzzzy .zffzzzyx zzzzzzyxx yyyyyyyxx yyyyyyyx. xyxxxyx.. .y...y... .y...z... .z......."
    )
    c.stamp(20, 17, ".z. zzy zyx .x.")


def _high_bar(c: Canvas) -> None:
    for x in (2, 19):
        bevel(c, c.rect(x, 1, 3, 21) | c.rect(x - 1, 21, 5, 2), "cde")
    bar = c.rect(1, 4, 22, 4)
    c.fill(grow(bar) & c.solid, "0")
    bands(c, bar, "fffd")
    bands(c, bar & ((c.xs + c.ys) // 3 % 2 == 0), "tssr")
    c.fill(arrow := mirrored(c.polygon(12, 9.5, 12, 22, 10, 22, 10, 16, 6, 16)), "y")
    bevel(c, arrow, "xyz")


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
    arm = c.stroke(2, 6, 14, 20.5, 3.5)
    bevel(c, arm, "dff")
    c.fill(arm & ((c.xs - c.ys) // 4 % 2 == 0), swap("df", "rs"))
    bevel(c, c.rounded(2, 11, 7, 12, 1.5), "wyz", "0")
    c.stamp(4, 13, ".1. 1d1 .1. ... 11. .11 ..1")
    c.stamp(
        13, 14, "..OfffL.. .OOfffLL. OOKKKKKLL ffKEOOKee ffKOOLKee ffKOLLKee LLKKKKKLK .LLeeeLK. ..LeeeK.."
    )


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
        c = Canvas(SIZE, SIZE)
        paint(c)
        yield Sprite(f"slots/twist/{paint.__name__[1:].replace('_', '-')}", c.outline("0").centred())
