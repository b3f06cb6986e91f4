"""The large effects of spells, heroes' skills, towers' abilities and bosses."""

import math
from collections.abc import Iterator

import numpy as np

from art.defense.crews import CREW
from art.defense.effects import starburst
from art.defense.motion import RANGE_TILT, billow, cloud, ground, ground_ring, played, rotated, vapour
from art.defense.statuses import MOTES, thorns
from kit import Art, Canvas, Sprite, ball, bands, chance, grow, move, noise, shrink, sparkle
from kit.shapes import Point, flatten

_STAR_LANDS = 0.4  # as a share of its animation
_FLAME_COOLING = ("yzff", "xyzf", "xyzf", "sxyz", "rsxy", "qrsx", "abcd", "bcd")


def _spread(canvas: Canvas, count: int, radius: float) -> list[Point]:
    """Spots that cover a patch of ground evenly, the furthest first."""
    x, y = canvas.pivot
    spots = [radius * math.sqrt((spot + 0.3) / count) * np.exp(2.4j * spot) for spot in range(count)]
    return sorted(((x + spot.real, y + spot.imag * RANGE_TILT) for spot in spots), key=lambda spot: spot[1])


def _cracks(canvas: Canvas, radius: float, core: str, edge: str) -> None:
    x, y = canvas.pivot
    cracks = canvas.nowhere
    for ray in range(7):
        flat: list[float] = [x, y]
        for share in (0.35, 0.65, 1):
            angle = (ray + chance("crack", ray, share) * 0.7) * math.tau / 7
            flat += [x + math.cos(angle) * radius * share, y + math.sin(angle) * radius * share * RANGE_TILT]
        cracks |= canvas.line(*flat)
    canvas.fill(grow(cracks), edge)
    canvas.fill(cracks, core)


def _burning_ground(age: float) -> Canvas:
    patch = ground(32)
    patch.fill(patch.distance(*patch.pivot, 27, 19) + noise(65, 65, 4, 3, 2) * 0.3 < 1.1, "shadow")
    _cracks(patch, 23, "y" if age < 0.5 else "x", "r")
    for number, spot in enumerate(_spread(patch, 7, 20)):
        patch.draw(CREW["flame"][(int(age * 4) + number) % 4].outlined("r"), *spot)
    return patch


def _crater() -> Canvas:
    crater = ground(34)
    x, y = crater.pivot
    crater.fill(crater.distance(x, y, 30, 20) + noise(69, 69, 4, 3, 6) * 0.4 < 1.1, "haze")
    _cracks(crater, 26, "m", "shadow")
    ball(crater, x, y, 15, 9.5, "mnop")
    bowl = crater.fill(crater.oval(x, y, 11.5, 6.5), "0")
    crater.fill(bowl & move(bowl, 2, 3), "m")
    for number, spot in enumerate(_spread(crater, 5, 7)):
        crater.stamp(*spot, ("yx sr", "s", "xs")[number % 3])
    return crater


def _meteor(age: float) -> Canvas:
    meteor = ground(56)
    x, y = meteor.pivot
    for colour, size in (("s", 1), ("x", 0.85), ("y", 0.66), ("z", 0.46)):
        fire = meteor.oval(x, y, 5 + 5.4 * size)
        for tongue in range(-2, 3):
            length = size * (44 - 9 * abs(tongue)) * (0.8 + 0.25 * math.sin((age + tongue * 0.37) * math.tau))
            u, v = x + tongue * 3.4 * size, y - tongue * 1.7 * size
            fire |= meteor.facet(u - 4, v + 2, u - length / 2, v - length, u + 4, v - 2)
        meteor.fill(fire, colour)
    meteor.outline("q")
    for number in range(5):
        life = (age + number) / 5
        meteor.stamp(x - 10 - life * 16 + (number % 2 * 2 - 1) * 9, y - 20 - life * 32, "zy yx")
    meteor.draw(MOTES["rock"][0].turned(int(age * 4)), x, y)
    return meteor


def _fire_breath(age: float) -> Canvas:
    flame = ground(16)
    x, y = flame.pivot
    size = 2 + 5 * billow(age**1.8)
    for dx, dy in ((0.5, -0.7), (-0.6, 0.1), (0.5, 0.4)):
        cloud(flame, x + dx * size, y + dy * size - age * 3, size, _FLAME_COOLING[int(age * 8)])
    return flame


def _spore_cloud(age: float) -> Canvas:
    fog = ground(46)
    spots = _spread(fog, 12, 24 * (0.4 + 0.6 * age**0.5))
    puffs = [
        (x, y - 4 - age * 10, (6 + 3 * chance("spore", spot)) * billow(age))
        for spot, (x, y) in enumerate(spots)
    ]
    for layer, ramp in enumerate(("2345", "PQRS", "QRST")):
        bank = ground(46)
        vapour(bank, puffs[4 * layer : 4 * layer + 4], ramp)
        fog.draw(bank.outline("P"), *fog.pivot)
    fog.fill(fog.checker & (age > 0.6), ".")
    for number, (x, y) in enumerate(spots):
        fog.stamp(x + number % 3, y - 4 - age * 20, "l" if age > 0.7 else "zl lk")
    return fog


def _spore(age: float) -> Canvas:
    spore = ground(8)
    x, y = spore.pivot
    ball(spore, x, y, 4.4, 4.4, "QRST", "P")
    for number in range(4):
        angle = (number + age) * math.tau / 4
        spore.dot(x + math.cos(angle) * 3, y + math.sin(angle) * 3, "z")
        spore.dot(x - math.sin(angle) * 7, y - math.cos(angle) * 7, "S")
    return spore


def _fissure(age: float) -> Canvas:
    """One jagged rift with a lit far wall, along which the lava pulses."""
    patch = ground(38)
    x, y = patch.pivot
    joints = ((-29, 3, 0.6), (-20, -2, 2), (-11, 3, 3.4), (-2, -3, 5), (8, 3, 4), (17, -3, 2.4), (29, 1, 0.6))
    rift = patch.polygon(
        *flatten([(x + dx, y + dy - half) for dx, dy, half in joints]),
        *flatten([(x + dx, y + dy + half) for dx, dy, half in reversed(joints)]),
    )
    patch.fill(grow(rift, 6), "haze")
    for dx, side in ((-20, -1), (-11, 1), (-2, -1), (8, 1), (17, -1)):
        branch = patch.line(x + dx, y, x + dx - 2, y + 9 * side, x + dx + 3, y + (16 - abs(dx) / 4) * side)
        patch.fill(move(branch, 1, 0), "m")
        patch.fill(branch, "s")
    patch.fill(move(grow(rift), 0, -2) | grow(rift), "m")
    patch.fill(move(rift, 0, -2), "r")
    bands(patch, rift, "sxyz", (np.sin(patch.xs / 3 - age * math.tau) + 1) * 0.2 + shrink(rift) * 0.5)
    for number, (dx, dy, _) in enumerate(joints[1:-1]):
        rise = (age + number * 0.4) % 1
        patch.stamp(x + dx + rise * 3, y + dy - 3 - rise * 14, "zy yx" if rise < 0.6 else "x")
    return patch


def _snare(age: float) -> Canvas:
    patch = ground(38)
    radius = 22
    patch.fill(patch.oval(*patch.pivot, radius, radius * RANGE_TILT), "haze")
    ground_ring(patch, radius, "gkl")
    for number, (x, y) in enumerate(_spread(patch, 9, 20)):
        writhe = round(math.sin((age + number / 9) * math.tau) * 1.4)
        thorns(patch, x, y, 11 + number % 3 * 2 + writhe, number % 2 * 2 - 1)
    return patch


def _starfall(age: float) -> Canvas:
    sky = ground(84)
    x, y = sky.pivot
    if age < _STAR_LANDS:
        height = 56 * (1 - age / _STAR_LANDS)
        u, v = x - height / 4, y - height
        bands(sky, sky.facet(u - 3, v, u - 7, v - 26, u + 3, v), "CDEf")
        sky.draw(MOTES["big-star"][0], u, v)
        return sky
    life = (age - _STAR_LANDS) / (1 - _STAR_LANDS)
    if life < 0.6:
        ground_ring(sky, 7 + life * 14, "Cf")
    if life < 0.3:
        starburst(sky, x, y - 3, 13 - life * 16)
    for number in range(5):
        across = (number - 2) * (6 + life * 4)
        sky.draw(MOTES["star"][int(life * 3)], x + across, y - math.sin(life * 2.6) * (14 - abs(across) / 2))
    return sky


def _sweep(age: float) -> Canvas:
    """A blade's trail at waist height, thickest where the blade is."""
    trail = ground(36)
    x, y = trail.pivot[0], trail.pivot[1] - 6
    bearing = np.arctan2((trail.ys - y) / RANGE_TILT, trail.xs - x) / math.tau
    behind = (age * 1.6 - bearing) % 1 / min(0.75, 0.2 + 2 * age, 2 * (1.05 - age))
    inward = (1 - trail.distance(x, y, 30, 30 * RANGE_TILT)) * 30
    blade = (inward > 0) & (inward < 11 * (1 - behind))
    trail.fill(move(blade, 0, 1), "B")
    bands(trail, blade, "ffED", inward / 11 + behind * 0.6)
    return trail


def _rally_cry(age: float) -> Canvas:
    wave = ground(60)
    x, y = wave.pivot
    radius = 10 + 34 * age**0.6
    ground_ring(wave, radius, "wyzf" if age < 0.6 else "wy")
    if age < 0.7:
        ground_ring(wave, radius * 0.6, "xz")
    for number in range(8):
        angle = (number + 0.5) * math.tau / 8
        u, v = x + math.cos(angle) * radius, y + math.sin(angle) * radius * RANGE_TILT
        wave.draw(MOTES["chevron"][max(0, int(age * 5) - 2)], u, v - 4 - age * 10)
    return wave


def _flak(age: float) -> Canvas:
    burst = ground(34)
    x, y = burst.pivot
    for number in range(7):
        point = np.exp(1j * number * math.tau / 7)
        near, far = point * (6 + age * 22), point * (13 + age * 18)
        burst.fill(
            burst.line(x + near.real, y + near.imag, x + far.real, y + far.imag), "z" if age < 0.6 else "x"
        )
        puff = point * 1j * (5 + age * 9)
        cloud(burst, x + puff.real, y + puff.imag, 7 * billow(age), "sxyz" if age < 0.35 else "1abc")
    if age < 0.4:
        sparkle(burst, x, y, round(20 - age * 30))
    return burst


def sprites() -> Iterator[Art]:
    yield played("burning-ground", _burning_ground, 4, 100)
    yield played("fissure", _fissure, 6, 90)
    yield Sprite("defense/crater", _crater())
    yield played("meteor", _meteor, 4, 50)
    yield played("fire-breath", _fire_breath, 8, 55)
    yield played("spore-cloud", _spore_cloud, 10, 90)
    yield played("spore", _spore, 4, 70)
    yield played("snare", _snare, 8, 110)
    yield played("starfall", _starfall, 10, 50)
    yield played("sweep", _sweep, 9, 45)
    yield played("rally-cry", _rally_cry, 8, 65)
    yield played("flak", _flak, 8, 55)
    yield played("axe", lambda age: rotated(MOTES["axe"][0], age * 360 - 22.5).outlined("0"), 8, 35)
