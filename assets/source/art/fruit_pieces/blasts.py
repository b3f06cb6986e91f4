"""Fire and light. Each draws breath, strikes in one frame, and takes its time to clear."""

from collections.abc import Iterator

from art.fruit_pieces.figures import RAINBOW, disc, heading, ring, spikes, square, streak
from kit import Animation, Art, Canvas, chance, move, sparkle

_FRAME_MS = 40
# Shadow, body and light of a fireball as it cools.
_COOLING = ("yzf", "xyz", "txy", "stx", "4tu", "45e", "45e", "345")


def _inrush(c: Canvas, reach: float, age: float, rays: int = 8) -> None:
    """Rays and a ring that close on the middle as `age` nears 1."""
    far = reach * (1 - 0.6 * age)
    for ray in range(rays):
        c.fill(streak(c, (ray + 0.5) / rays, far, far * 0.5, 4), "gold4")
    c.fill(ring(c, far * 0.75, 1 + 2 * age), "stone5")
    c.fill(disc(c, 0, 3 + 6 * age), "stone5")


def _bang(c: Canvas, reach: float, points: int) -> None:
    for colour, share in (("red2", 1), ("gold2", 0.92), ("gold3", 0.8), ("gold4", 0.62), ("stone5", 0.42)):
        size = reach * share
        c.fill(
            spikes(c, points, size, size * 0.52) | spikes(c, points, size * 0.78, 1, 0.5 / points - 0.25),
            colour,
        )


def _puff(c: Canvas, at: complex, radius: float, ramp: str, bite: float = 0) -> None:
    """A ball of fire or smoke, which thins to a crescent as `bite` nears 1."""
    body = disc(c, at, radius)
    if bite > 0:
        inward = -at / abs(at) if at else 1j
        body &= ~disc(c, at + inward * radius * (1.5 - 1.2 * bite), radius * (0.6 + 0.4 * bite))
    c.fill(body, ramp[0])
    c.fill(body & disc(c, at - radius * (0.12 + 0.18j), radius * 0.86), ramp[1])
    c.fill(body & disc(c, at - radius * (0.28 + 0.36j), radius * 0.5), ramp[2])


def _fireball(c: Canvas, reach: float, age: float, puffs: int) -> None:
    out = 1 - (1 - age) ** 2.4
    if age < 0.5:
        c.fill(ring(c, reach * (0.84 + 0.32 * age), 5 - 8 * age), "gold4" if age < 0.3 else "gold3")
    for count, near, far, heat in ((puffs, 0.46, 0.74, 0), (puffs * 2 // 3, 0.2, 0.5, 0.16)):
        for number in range(count):
            luck = chance("puff", count, number)
            own = min(1.0, age * (0.95 + 0.3 * luck + 2 * heat))
            at = heading(
                (number + 0.5 * luck) / count, reach * (near + (far - near) * out) * (0.9 + 0.2 * luck)
            )
            radius = reach * (0.17 + 0.08 * chance("size", count, number)) * (1 - own**3 * 0.7)
            ramp = _COOLING[int(max(0.0, own * 0.99 - heat) * len(_COOLING))]
            if own < 1:
                _puff(c, at - 7j * age**2, radius, ramp, (own - 0.45) / 0.55)
    c.fill(disc(c, 0, reach * (0.3 - 1.3 * age)), "stone5")
    for ember in range(puffs):
        tip = reach * (0.72 + 0.28 * out) * (0.85 + 0.15 * chance("ember", ember))
        c.fill(
            streak(c, (ember + 0.7) / puffs, tip - 18 * (1 - age), tip, 4 - 2 * age), RAINBOW[ember % 6][2]
        )


def _blast(reach: int, breaths: int, frames: int, puffs: int) -> list[Canvas]:
    pictures = [square(2 * reach + 8) for _ in range(frames)]
    for frame, c in enumerate(pictures):
        since = frame - breaths
        if since < 0:
            _inrush(c, reach * 0.7, frame / (breaths - 1))
        elif since == 0:
            _bang(c, reach, puffs - 2)
        else:
            _fireball(c, reach, (since - 1) / (frames - breaths - 1), puffs)
    return pictures


def _merge(frame: int) -> Canvas:
    c = square(77)
    if frame < 5:
        _inrush(c, 36, frame / 4)
        return c
    age = (frame - 5) / 5
    out = 1 - (1 - age) ** 2
    if age < 0.7:
        c.fill(ring(c, 21 + 13 * out, 5 - 6 * age), "stone5" if age < 0.3 else "gold4")
    if frame == 5:
        c.fill(spikes(c, 4, 36, 9), "stone5")
    for number in range(6):
        at = heading((number + 0.3 * age) / 6, 24 + 11 * out)
        sparkle(c, 38 + round(at.real), 38 + round(at.imag), round(5 - 5 * age), RAINBOW[number][2])
    return c


def _trail(frame: int) -> Canvas:
    c = square(30)
    age = frame / 9
    for number in range(3):
        at = heading(number / 3 + 0.1, 2 + 5 * age) - 3j * age
        radius = (4, 6, 6.5, 6, 5.5, 5, 4, 3, 2)[frame] - number * 0.6
        _puff(c, at, radius, ("zff", "yzf", "xyz", "tuN", "def")[min(frame, 4)], (age - 0.45) / 0.55)
    return c


def _spark(frame: int) -> Canvas:
    c = square(27)
    reach = (4, 2, 13, 10, 7, 4, 0)[frame]
    if reach:
        c.fill(spikes(c, 4, reach + 1, 1 + reach * 0.26), "gold3")
        c.fill(spikes(c, 4, reach * 0.7 + 1, 0.6 + reach * 0.18), "stone5")
    for corner in range(4 if frame > 2 else 0):
        c.fill(disc(c, heading((corner + 0.5) / 4, 3 + 1.4 * frame), 2.6 - 0.28 * frame), "gold4")
    return c


def _bead(frame: int) -> Canvas:
    c = square(12)
    dark, middle, light = RAINBOW[frame]
    c.fill(move(disc(c, 0, 5), 0, 1), dark)
    for colour, radius in ((middle, 5), (light, 3.8), ("stone5", 2.4)):
        c.fill(disc(c, 0, radius), colour)
    return c


def sprites() -> Iterator[Art]:
    yield Animation("fruit/effect/blast", _blast(62, 2, 12, 11), _FRAME_MS)
    yield Animation("fruit/effect/big-blast", _blast(104, 4, 15, 15), _FRAME_MS)
    yield Animation("fruit/effect/merge", [_merge(frame) for frame in range(10)], _FRAME_MS)
    yield Animation("fruit/effect/rocket-trail", [_trail(frame) for frame in range(9)], _FRAME_MS)
    yield Animation("fruit/effect/spark", [_spark(frame) for frame in range(7)], _FRAME_MS)
    yield Animation("fruit/effect/beam", [_bead(frame) for frame in range(len(RAINBOW))], 170)
