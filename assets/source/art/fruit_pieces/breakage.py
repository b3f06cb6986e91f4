"""Obstacles giving way: each flinches, comes apart along its own lines, and falls in pieces."""

from collections.abc import Callable, Iterator

from art.fruit.foliage import leaf
from art.fruit_pieces.figures import flat, heading, radii, spikes, square, streak, turns
from art.fruit_pieces.obstacles import crate, ice
from art.fruit_pieces.vine import vine
from kit import LIGHT, Animation, Art, Canvas, bevel, chance, grow, rim

_FRAME_MS = 40
_ROOM = 96
_FLIGHT = 7
_TUMBLE = 8

# Paints a scrap of the given length, lying at the given share of a turn.
Scrap = Callable[[float, float], Canvas]


def _shard(corners: tuple[complex, ...], length: float, turn: float, ramp: str, outline: str) -> Canvas:
    c = square(2 * round(length / 2) + 6)
    bevel(c, c.polygon(*flat(c, (corner * heading(turn, length / 2) for corner in corners))), ramp, outline)
    return c


def _splinter(length: float, turn: float) -> Canvas:
    corners = (-1 - 0.3j, 1 - 0.3j, 0.55 + 0j, 0.85 + 0.3j, -1 + 0.3j)
    return _shard(corners, length, turn, "pMN", "wood0")


def _sliver(length: float, turn: float) -> Canvas:
    return _shard((-1 + 0j, -0.3 - 0.55j, 1.1 + 0j, -0.5 + 0.5j), length, turn, "DEf", "blue1")


def _clipping(length: float, turn: float) -> Canvas:
    c = square(2 * round(length / 2) + 6)
    x, y = flat(c, [heading(turn, -length / 2)])
    leaf(c, x, y, length, 360 * turn, "jkl")
    return c


def _scatter(c: Canvas, scrap: Scrap, count: int, length: float, age: float) -> None:
    """Thrown out fast, then slowing, falling and dwindling."""
    for number in range(count):
        luck = chance("scrap", count, number)
        turn = (number + 0.6 * luck) / count
        at = heading(turn, 13 + 4 * luck + (12 + 8 * luck) * (1 - (1 - age) ** 2)) + 1j * age * (
            26 * age - 14
        )
        size = length * (1 - 0.35 * (number % 2)) * (1 - 0.75 * age**3)
        x, y = flat(c, [at])
        c.draw(scrap(size, turn + 0.4 * luck + age * (luck - 0.5) * 2), x, y)


def _cracked(whole: Canvas, gap: float) -> Canvas:
    """In six wedges, with light between them."""
    c = square(_ROOM)
    wedges = (turns(whole) * 6 + 0.3 + 0.12 * abs(radii(whole) / 4 % 2 - 1)).astype(int) % 6
    c.fill(spikes(c, 6, 16 + 3 * gap, 6, -0.05), "stone5")
    for number in range(6):
        wedge = whole.copy()
        wedge.fill(wedges != number, ".")
        x, y = flat(c, [heading((number + 0.1) / 6, gap)])
        c.draw(wedge, x, y)
    return c


def _breaking(whole: Canvas, scrap: Scrap, length: float) -> list[Canvas]:
    flinch = whole.recoloured(LIGHT).resized(whole.width + 2, whole.height - 4)
    frames = [flinch, _cracked(whole, 3)]
    for frame in range(_FLIGHT):
        c = square(_ROOM)
        for ray in range(6 if frame < 3 else 0):
            c.fill(streak(c, ray / 6 - 0.05, 6 + 11 * frame, 31 + 3 * frame, 5 - frame), "stone5")
        _scatter(c, scrap, 9, length, frame / _FLIGHT + 0.06)
        frames.append(c)
    return frames


def _chipping(scrap: Scrap) -> list[Canvas]:
    frames = [square(_ROOM) for _ in range(6)]
    for frame, c in enumerate(frames):
        if frame < 2:
            knock = spikes(c, 7, 12 + 8 * frame, 5 + 5 * frame)
            c.fill(knock & ~spikes(c, 7, 15 * frame, 8 * frame), "stone5")
            c.fill(rim(knock), "gold3")
        if frame:
            _scatter(c, scrap, 6, 14, frame / 6 - 0.1)
    return frames


def _cutting() -> list[Canvas]:
    """Wide eyes, a slash, and two halves that slide apart."""
    frames = _breaking(vine(eyes="wide"), _clipping, 13)
    whole = vine(eyes="shut")
    c = frames[1] = square(_ROOM)
    for side in (-1, 1):
        half = whole.copy()
        half.fill((whole.xs + whole.ys - whole.width + 0.5) * side < 0, ".")
        c.draw(half, _ROOM // 2 - side, _ROOM // 2 + 5 * side)
    slash = c.polygon(*flat(c, (-27 + 27j, -2 - 2j, 27 - 27j, 2 + 2j)))
    c.fill(grow(slash), "green5")
    c.fill(slash, "stone5")
    return frames


def sprites() -> Iterator[Art]:
    yield Animation("fruit/effect/crate-break", _breaking(crate(1), _splinter, 19), _FRAME_MS)
    yield Animation("fruit/effect/ice-break", _breaking(ice(1), _sliver, 14), _FRAME_MS)
    yield Animation("fruit/effect/vine-cut", _cutting(), _FRAME_MS)
    yield Animation("fruit/effect/crate-hit", _chipping(_splinter), _FRAME_MS)
    yield Animation("fruit/effect/ice-crack", _chipping(_sliver), _FRAME_MS)
    for name, scrap in (("crate", _splinter), ("ice", _sliver), ("vine", _clipping)):
        for suffix, length in (("", 12), ("-small", 7)):
            frames = [scrap(length, frame / _TUMBLE) for frame in range(_TUMBLE)]
            yield Animation(f"fruit/debris/{name}{suffix}", frames, 60)
