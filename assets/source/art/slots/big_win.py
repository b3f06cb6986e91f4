"""A big win's sign, the digits of its amount, and a searchlight's beam."""

from collections.abc import Iterator

from art.slots.marquee import chase
from art.slots.metal import brass, jewel, rays
from kit import Animation, Art, Canvas, Sprite, bevel, edge, grow, logo, move, shrink

_WIDTH, _HEIGHT = 300, 104
_X, _Y = _WIDTH // 2, 56


def _wings(c: Canvas, outward: int) -> None:
    for reach, rise in ((136, -26), (136, 22), (146, -2)):
        x = _X + outward * 104
        feather = c.polygon(x, _Y + rise // 3 - 13, _X + outward * reach, _Y + rise, x, _Y + rise // 3 + 13)
        bevel(c, feather, "xyz", "m")


def _ribbon(c: Canvas) -> None:
    for side in (-1, 1):
        inner, outer, notch = (_X + side * reach for reach in (60, 84, 77))
        bevel(c, c.polygon(inner, 14, outer, 14, notch, 22, outer, 31, inner, 31), "qrs", "0")
    bevel(c, c.rounded(_X - 68, 9, 136, 24, 3), "rst", "0", 2)


def _sign() -> list[Canvas]:
    """The pivot is the middle of its face."""
    c = Canvas(_WIDTH, _HEIGHT, pivot=(_X, _Y))
    for outward in (-1, 1):
        _wings(c, outward)
    frame = brass(c, c.rounded(_X - 118, _Y - 31, 236, 62, 12), 3)
    c.fill(shrink(frame, 3), "A")
    face = c.rounded(_X - 106, _Y - 21, 212, 42, 6)
    c.fill(grow(face), "y")
    c.fill(face, "1")
    c.fill(face & rays(c, _X, _Y, 20), "P")
    c.darken(edge(face, 0, -2))
    for outward in (-1, 1):
        jewel(c, _X + outward * 126, _Y - 1, 3)
    c.outline("0")
    c.underlay(grow(move(c.solid, 0, 1), 3), "gloom")

    right, left, top, bottom = _X + 111, _X - 112, _Y - 26, _Y + 25
    track = [(x, top) for x in range(left + 10, right, 12)]
    track += [(right, y) for y in range(top + 8, bottom, 12)]
    track += [(x, bottom) for x in range(right - 9, left, -12)]
    track += [(left, y) for y in range(bottom - 7, top, -12)]
    frames = []
    for lights in chase(c, [track]):
        lit = c.copy()
        lit.draw(lights, *c.pivot)
        _ribbon(lit)
        frames.append(lit)
    return frames


def _comma() -> Canvas:
    shape = Canvas.typed(".zzz. zyyyx yyyyx yyyxx wwyxw .wyxw .yxw. yxw.. ww...")
    return shape.outlined("0").pivoted(3, -7)


def _beam() -> Canvas:
    """White, to be tinted. It points right from its pivot."""
    c = Canvas(400, 104, pivot=(0, 52))
    spread = abs(c.ys + 0.5 - 52) / (c.xs + 1)
    c.fill(spread < 0.125, "glow")
    c.fill(spread < 0.075, "shine")
    return c


def sprites() -> Iterator[Art]:
    yield Animation("slots/big-win/sign", _sign(), 110)
    yield Sprite("slots/big-win/beam", _beam())
    yield Sprite("slots/big-win/comma", _comma())
    for digit in "0123456789":
        yield Sprite(f"slots/big-win/digit-{digit}", logo(digit, 14, 23, 3, "ffzzyyx", "w", "0", 3))
