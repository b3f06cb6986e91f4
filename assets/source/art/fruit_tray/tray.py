"""The stall's back wall, and the tray's slabs: each is laid under every cell before the next."""

from collections.abc import Iterator

from art.fruit.tiles import CELL
from kit import Art, Canvas, Sprite, bevel, chance

_WALL = 8 * CELL
_PLANK = CELL // 2


def _wall() -> Canvas:
    """Dim, so that nobody takes it for a place to play. The pivot is its top left corner."""
    canvas = Canvas(_WALL, _WALL, "wood1")
    for left in range(0, _WALL, _PLANK):
        canvas.box(left, 0, 1, _WALL, "wood0")
        joint = 30 + int(240 * chance(left, "joint"))
        canvas.box(left, joint, _PLANK, 1, "wood0")
        for y in (joint - 4, joint + 4):
            canvas.dots("wood2", left + 4, y, left + _PLANK - 4, y)
        for streak in range(9):
            across, down, length = (chance(left, streak, what) for what in ("x", "y", "length"))
            canvas.box(
                left + 3 + int(across * (_PLANK - 5)), int(down * _WALL), 1, 5 + int(length * 14), "wood0"
            )
    canvas.fill(canvas.pool(canvas.ys / 30, 0.5), "wood0")
    return canvas


def _slab(colour: str, radius: int) -> Canvas:
    canvas = Canvas(12, 12)
    canvas.fill(canvas.rounded(0, 0, 12, 12, radius), colour)
    return canvas


def _rim() -> Canvas:
    canvas = Canvas(12, 12)
    bevel(canvas, canvas.rounded(0, 0, 12, 12, 2), "opM")
    return canvas


def _chute() -> Canvas:
    """Light and dashed rails, for each cell under a basket."""
    canvas = Canvas(CELL, CELL).centred()
    canvas.box(0, 0, CELL, CELL, "glow")
    for x in (0, CELL - 1):
        for y in range(1, CELL, CELL // 2):
            canvas.box(x, y, 1, CELL // 2 - 6, "gold2")
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/tray/wall", _wall())
    yield Sprite("fruit/tray/chute", _chute())
    slabs = {
        "shadow": _slab("wood0", 4),
        "edge": _slab("night0", 3),
        "rim": _rim(),
        "well": _slab("night0", 0),
    }
    for name, canvas in slabs.items():
        yield Sprite(f"fruit/tray/{name}", canvas, (5, 5, 5, 5))
