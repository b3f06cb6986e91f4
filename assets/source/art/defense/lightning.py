"""Lightning: short pieces that are strung along a jump, and the flash where it strikes."""

import math
from collections.abc import Iterator

from kit import Animation, Art, Canvas, chance, move, sparkle
from kit.shapes import Point

_DIRECTIONS = 16
_HALF_PIECE = 5


def arc(canvas: Canvas, start: Point, end: Point, seed: int, width: int = 1) -> None:
    """A white zigzag with a blue edge, which shows on snow as well as on grass."""
    along = complex(*end) - complex(*start)
    kinks = max(1, round(abs(along) / 7))
    flat = list(start)
    for kink in range(kinks):
        swerve = (1.6 + 1.6 * chance("arc", seed, kink)) * (-1) ** (kink + seed)
        point = complex(*start) + along * ((kink + 0.5) / kinks + 1j * swerve / abs(along))
        flat += [point.real, point.imag]
    core = canvas.line(*flat, *end, width=width)
    flat_run = abs(along.real) > abs(along.imag)
    dx, dy = (0, 1) if flat_run else (1, 0)  # edged only at its sides, so that pieces join without a seam
    canvas.fill(move(core, dx, dy) & ~canvas.where("f"), "B")
    canvas.fill(move(core, -dx, -dy) & ~canvas.where("f"), "D")
    canvas.fill(core, "f")


def _piece(direction: int, seed: int) -> Canvas:
    piece = Canvas(21, 21).centred()
    x, y = piece.pivot
    angle = direction * math.tau / _DIRECTIONS
    dx, dy = math.cos(angle) * _HALF_PIECE, math.sin(angle) * _HALF_PIECE
    arc(piece, (x - dx, y - dy), (x + dx, y + dy), seed, 2)
    return piece


def _zap(frame: int) -> Canvas:
    zap = Canvas(33, 33).centred()
    x, y = zap.pivot
    for ray in range(5 - frame):
        angle, near, far = ray * 2.5 + frame, frame * 2.5, 9 + frame * 1.5
        cos, sin = math.cos(angle), math.sin(angle)
        arc(zap, (x + cos * near, y + sin * near), (x + cos * far, y + sin * far), ray)
    if frame < 2:
        sparkle(zap, x, y, 8 - 3 * frame)
    return zap


def sprites() -> Iterator[Art]:
    for seed, name in enumerate(("lightning", "lightning-b")):
        yield Animation(f"defense/{name}", [_piece(direction, seed) for direction in range(_DIRECTIONS)])
    yield Animation("defense/zap", [_zap(frame) for frame in range(4)], 50)
