"""Brass, jewels and bulbs: what the machine and its furniture are trimmed with."""

import numpy as np

from kit import Canvas, Field, Mask, edge, grow, move, puff

GILT = "xzyyxxwv"
CHROME = "cefdcbac"
RUBY = "rsu"

_LIT_BULB = "..xxx.. .xzzzx. xzfffzx xzfffzx xzzfzyx .xzzyx. ..xxx.."
_DARK_BULB = "..mmm.. .mwwwm. mwxxwvm mwxxwvm mwwwwvm .mvvvm. ..mmm.."


def brass(canvas: Canvas, mask: Mask, depth: int = 2) -> Mask:
    """A rounded moulding that casts a shadow."""
    canvas.darken(move(grow(mask), 1, 2))
    canvas.fill(grow(mask), "m")
    canvas.fill(mask, "x")
    canvas.fill(edge(mask, -depth, 0) | edge(mask, 0, -depth), "y")
    canvas.fill(edge(mask, depth, 0) | edge(mask, 0, depth), "w")
    canvas.fill(edge(mask, 0, -1) | edge(mask, -1, 0), "z")
    canvas.fill(edge(mask, 0, 1), "v")
    return mask


def jewel(canvas: Canvas, x: int, y: int, radius: int, ramp: str = RUBY) -> None:
    brass(canvas, canvas.ellipse(x, y, radius + 2), 1)
    puff(canvas, canvas.ellipse(x, y, radius), ramp, "m")
    canvas.box(x - radius // 2, y - radius // 2 - 1, 2, 2, "f")


def bulb(lit: bool) -> Canvas:
    picture = Canvas.typed(_LIT_BULB if lit else _DARK_BULB).centred().padded(3)
    if lit:
        picture.underlay(picture.oval(6, 6, 5.4), "s")
    return picture


def gloss(canvas: Canvas, x: int, y: int, tint: str) -> None:
    canvas.stamp(x, y, "..aff .affa affa. afa.. .a... ..... f....", a=tint)


def rays(canvas: Canvas, x: float, y: float, count: int, turn: float = 0) -> Mask:
    """Every other wedge of a sunburst; `turn` rotates it by that share of one pair of wedges."""
    angle: Field = np.arctan2(canvas.ys + 0.5 - y, canvas.xs + 0.5 - x)
    return np.asarray((angle * count / (2 * np.pi) + turn) % 1 < 0.5)
