"""The keeper: a fox in a fez and a waistcoat, who leans on the counter."""

import math
from collections.abc import Iterator

from kit import Animation, Art, Canvas, Mask, bevel, edge, grow, move, puff, read_grids, shrink

_WIDTH, _HEIGHT = 104, 110
_MIDDLE = 52
_COUNTER_Y = 98
_FUR, _BIB = "vwxy", "MNf"
_FUR_SHARES = (0.05, 0.3, 0.9)
_FACES = read_grids(__file__)


def _both_sides(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def _tail(c: Canvas, swish: float) -> None:
    x = 89 + 3 * swish
    brush = c.blob(68, 108, 76, 84, x - 12, 66, x - 2, 48, x - 2, 48, x + 11, 62, 101, 86, 90, 108)
    puff(c, brush, _FUR, "m", share=_FUR_SHARES)
    puff(c, brush & (c.ys < 66 + abs((c.xs - round(x)) % 6 - 3)), _BIB)


def _body(c: Canvas, rise: int) -> None:
    top = 60 - rise
    puff(c, _both_sides(c.stroke(7, 35, top + 10, 25, 92)), "GHIf", "1")
    trunk = c.blob(30, top, 74, top, 77, 125, 27, 125)
    puff(c, trunk, "PQR", "1", share=(0.35, 0.92))
    c.fill(shrink(trunk, 2) & (c.xs % 6 == 2) & ((c.ys + rise) % 6 == 3), "R")
    shirt = c.polygon(41, top, 63, top, 52, top + 27)
    c.fill(grow(shirt, 2) & trunk, "y")
    bevel(c, shirt, "HIf", "P")
    for y in (top + 30, top + 35):
        c.stamp(51, y, "zy yw")
    c.fill(c.curve(0, 55, top + 31, 61, top + 36, 68, top + 29), "y")
    bevel(c, _both_sides(c.polygon(52, top + 12, 42, top + 7, 42, top + 17)), "hij", "g")
    puff(c, c.ellipse(52, top + 12, 2.6), "ijk", "g")


def _paws(c: Canvas, tap: int) -> None:
    for side, lift in ((-1, 0), (1, tap)):
        x = _MIDDLE + side * 13
        puff(c, c.stroke(5.5, _MIDDLE + side * 27, 96, x + side * 7, 99), "GHIf", "1")
        puff(c, c.ellipse(x, 99.5 - lift, 6.5, 5), "mno", "0")
        for toe in (-2, 1):
            c.box(x + toe, 101 - lift, 1, 3, "m")
    c.underlay(move(c.solid, 2, 2) & (c.ys >= _COUNTER_Y))


def _fez(c: Canvas, swing: int) -> None:
    hat = puff(c, c.polygon(45, 6, 59, 6, 62, 21, 42, 21) | c.ellipse(52, 20, 10, 3), "qrst", "0", cast=2)
    c.fill(c.ellipse(52, 6.5, 7, 2), "t")
    c.fill(move(edge(hat, 0, 2), 0, -2) & hat, "y")
    c.fill(c.curve(0, 52, 6, 59, 5, 62 + swing, 11), "y")
    c.stamp(61 + swing, 11, ".z. yzx yyx y.x")


def _head(face: str, droop: int, swing: int) -> Canvas:
    c = Canvas(_WIDTH, _HEIGHT)
    tip = (27 - droop, 4 + droop * 1.4)
    ears = puff(c, _both_sides(c.blob(27, 36, *tip, *tip, 48, 23)), _FUR, "m", share=_FUR_SHARES)
    c.fill(ears & (c.ys < tip[1] + 8), "n")
    puff(c, shrink(ears, 3) & (c.ys > tip[1] + 8), "ruN")
    cheeks = _both_sides(c.polygon(32, 34, 22, 45, 27, 46, 23, 52, 31, 53, 31, 56, 52, 65, 52, 34))
    skull = puff(c, c.ellipse(52, 39, 22, 20) | cheeks, _FUR, "m", share=_FUR_SHARES)
    ruff = _both_sides(c.blob(14, 47, 32, 43, 44, 45, 53, 58, 56, 72, 24, 66)) | c.ellipse(52, 58, 10, 8)
    puff(c, ruff & skull, _BIB, share=(0.16, 0.5))
    c.stamp(48, 49, ".111111. 11431111 11111111 .111111. ...11...")
    eye = _FACES["eye-" + face]
    c.draw(eye, 37, 32)
    c.draw(eye.flipped(), 66, 32)
    c.draw(_FACES["mouth-" + ("open" if face == "blink" else face)], 44, 53)
    lens = c.ellipse(62.5, 39.5, 7.6)
    bevel(c, lens & ~shrink(lens), "vzf")
    c.fill(c.curve(0, 69, 44, 73, 54, 70, 64) & c.checker, "z")
    _fez(c, swing)
    return c


def _pose(face: str, swish: float = 0, rise: int = 0, turn: int = 0, droop: int = 0, tap: int = 0) -> Canvas:
    c = Canvas(_WIDTH, _HEIGHT, pivot=(_MIDDLE, _COUNTER_Y + 6))
    _tail(c, swish)
    _body(c, rise // 2)
    c.fill(c.ys >= _COUNTER_Y - 1, ".")
    _paws(c, tap)
    c.draw(_head(face, droop, round(swish)), turn, 3 - rise, shadow=(0, 2))
    return c


def _idle() -> list[Canvas]:
    """Two breaths, with a blink in one and a drumming paw in the other."""
    return [
        _pose(
            "blink" if frame == 5 else "open",
            swish=round(math.sin(frame * math.tau / 10) * 3) / 3,
            rise=frame // 5 % 2,
            tap=2 * (frame in (12, 14, 16)),
        )
        for frame in range(20)
    ]


def sprites() -> Iterator[Art]:
    yield Animation("slots/shop/keeper/idle", _idle(), 170)
    hops = [_pose("pleased", swish=(-1) ** n, rise=rise) for n, rise in enumerate((0, 3, 4, 1, 3, 1, 0, 0))]
    yield Animation("slots/shop/keeper/pleased", hops)
    shakes = [_pose("sorry", rise=-1, turn=turn, droop=6) for turn in (0, -2, 0, 2, 0, -2, 0, 0)]
    yield Animation("slots/shop/keeper/sorry", shakes)
