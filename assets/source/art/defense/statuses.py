"""What shows that a unit or a tower is under some effect, and the marks of the player's orders."""

import math
from collections.abc import Iterator
from functools import partial

from art.defense.motion import billow, ground, ground_ring, played, vapour
from kit import Art, Canvas, grid_sprites, grow, limb, read_frames, shrink, sparkle

MOTES = read_frames(__file__, "motes.grid")
_TOWER_TOP = 38


def rising(canvas: Canvas, mote: str, age: float, count: int, reach: float, height: float) -> None:
    """Motes that float up from round the pivot and dwindle. One round of `age` loops."""
    x, y = canvas.pivot
    for number in range(count):
        life = (age + number / count) % 1
        size = MOTES[mote][max(0, int(life * 5) - 2)]
        canvas.draw(size, x + math.cos(number * 2.4) * reach, y - life * height)


def _poisoned(age: float) -> Canvas:
    mark = ground(24)
    rising(mark, "venom", age, 3, 7, 20)
    return mark


def _stunned(age: float) -> Canvas:
    mark = ground(14)
    x, y = mark.pivot
    for number in range(3):
        angle = (number + age) * math.tau / 3
        mark.draw(MOTES["star"][math.sin(angle) < 0], x + math.cos(angle) * 8, y + math.sin(angle) * 2.5)
    return mark


def _hasted(age: float) -> Canvas:
    mark = ground(26)
    x, y = mark.pivot
    for number, rise in enumerate((3, 8, 13)):
        life = (age + number * 0.4) % 1
        length = round(8 - life * 6)
        mark.stamp(x - 6 - length - life * 10, y - rise, "t" * (length - 2) + "zz " + "r" * length)
    return mark


def thorns(canvas: Canvas, x: float, y: float, height: float, lean: int) -> None:
    """A briar that has grown `height` out of the ground at (x, y)."""
    briar = MOTES["briar"][0] if lean > 0 else MOTES["briar"][0].flipped()
    canvas.draw(briar, x, y + max(0, briar.height - height), clip=canvas.ys <= y)


def _snared(age: float) -> Canvas:
    mark = ground(16)
    x, y = mark.pivot
    for number, (dx, dy) in enumerate(((-6, 0), (6, 0), (0, 3))):
        thorns(mark, x + dx, y + dy, 10 - dy + (age + number / 3) % 1 // 0.5, -1 if dx < 0 else 1)
    return mark


def _rallied(age: float) -> Canvas:
    mark = ground(20)
    ground_ring(mark, 9, "wy")
    rising(mark, "chevron", age, 2, 10, 16)
    return mark


def _blessing(mote: str, ramp: str, height: int, age: float) -> Canvas:
    """A ring opens at the feet, and streaks of light carry motes up from it."""
    mark = ground(height + 6)
    x, y = mark.pivot
    if age < 0.7:
        ground_ring(mark, 6 + age * 13, ramp)
    for number in range(4):
        life = age * 1.5 - (0.1, 0.5, 0, 0.3)[number]
        if 0 < life < 1:
            u, v = x + round((number - 1.5) * 7), y - round(life * height * (1 - number % 2 * 0.3))
            mark.box(u, v, 1, round((1 - life) * life * height), ramp[1])
            mark.draw(MOTES[mote][max(0, int(life * 5) - 2)], u, v)
    return mark


def _level_up(age: float) -> Canvas:
    mark = _blessing("chevron", "wzf", 44, age)
    x, y = mark.pivot
    half, top = 11 * billow(age), y - 44 * min(1, age * 3)
    beam = (abs(mark.xs - x) < half) & (mark.ys > top + abs(mark.xs - x)) & (mark.ys < y + 3)
    mark.underlay(beam & ~shrink(beam) & (abs(mark.xs - x) >= half - 1), "z")
    mark.underlay(beam, "shine")
    mark.draw(MOTES["big-star" if age < 0.85 else "star"][0], x, y - 26 - 16 * age**0.5)
    return mark


def _scatter(mote: str, age: float) -> Canvas:
    mark = ground(24)
    x, y = mark.pivot
    for number in range(6):
        angle, reach = (number + 0.3) * math.tau / 6, 7 + age * 10
        u, v = x + math.cos(angle) * reach, y + math.sin(angle) * reach * 0.6 - 9 * math.sin(age * math.pi)
        mark.draw(MOTES[mote][int(age * 3)], u, v)
    if age < 0.3:
        sparkle(mark, x, y - 2, 7)
    return mark


def _asleep(age: float) -> Canvas:
    mark = ground(76)
    x, y = mark.pivot
    for number, (dx, dy) in enumerate(((-11, -24), (10, -17), (-5, -9), (12, 2), (-14, 3))):
        mark.draw(MOTES["toadstool"][int(age * 2 + number) % 2], x + dx, y + dy)
    for number in range(8):
        life = (age + number / 8) % 1
        mark.stamp(x + math.cos(number * 2.4 + life) * 17, y - 6 - number * 3 - life * 10, "TS SR")
    for number in range(2):
        life = (age + number) / 2
        mark.draw(MOTES["snore"][1 - number], x + 10 + life * 14, y - _TOWER_TOP - life * 26)
    return mark


def _sabotaged(age: float) -> Canvas:
    mark = ground(76)
    x, y = mark.pivot
    lives = [(age + number / 7) % 1 for number in range(7)]
    smoke = [
        (x + math.cos(number * 2.4) * 6 + life * 7, y - 22 - life * 34, 7 * billow(life))
        for number, life in enumerate(lives)
    ]
    vapour(mark, smoke, "1abc")
    for side in (-1, 1):
        limb(mark, (x - side * 13, y - 22, x + side * 13, y - 6), 4, "qst", "0")
    mark.draw(MOTES["spanner"][0], x, y - 15 - (age > 0.5))
    sparkle(mark, x + round(math.cos(age * 20) * 12), y - 20 + round(math.sin(age * 31) * 9), 3)
    return mark


def _hero_marker(age: float) -> Canvas:
    mark = ground(18)
    ground_ring(mark, 12.4 + (age >= 0.5), "xzf")
    return mark.outline("v")


def _move_marker(age: float) -> Canvas:
    mark = ground(24)
    x, y = mark.pivot
    ground_ring(mark, 14 - age * 10, "vyz")
    mark.draw(MOTES["chevron"][int(age * 2.5)].upended(), x, y - 14 + age * 13)
    return mark


def _aim(ramp: str, radius: int, age: float) -> Canvas:
    """A ring with four darts that close on its middle, under an arrow. Dark rims make it show on sand."""
    mark = ground(radius + 22)
    x, y = mark.pivot
    ground_ring(mark, radius, ramp)
    mark.outline("0")
    dart = Canvas.typed("ccccc .cbb. ..b..", b=ramp[1], c=ramp[2]).footed()
    gap = 2 * abs(age - 0.5) * 3
    for quarter, (dx, dy) in enumerate(((0, -0.7), (1, 0), (0, 0.7), (-1, 0))):
        reach = radius - 3 + gap
        mark.draw(dart.turned(quarter).outlined("0"), x + dx * reach, y + dy * reach)
    mark.fill(grow(mark.rect(x, y, 1, 1)), ramp[0])
    mark.dot(x, y, "f")
    arrow = "...fffb... ...fffb... ...fffb... fffffffffb .fffffffb. ..fffffb.. ...fffb... ....fb...."
    mark.draw(Canvas.typed(arrow, b=ramp[1]).footed().outlined("0"), x, y - radius * 0.7 - 5 - gap)
    return mark


def sprites() -> Iterator[Art]:
    yield from grid_sprites("defense", __file__)
    yield played("poisoned", _poisoned, 8, 100)
    yield played("stunned", _stunned, 6, 70)
    yield played("hasted", _hasted, 5, 60)
    yield played("snared", _snared, 4, 160)
    yield played("rallied", _rallied, 8, 90)
    yield played("heal", partial(_blessing, "cross", "ilf", 26), 9, 60)
    yield played("summon", partial(_blessing, "ghost", "PRT", 28), 9, 70)
    yield played("level-up", _level_up, 12, 65)
    yield played("split", partial(_scatter, "bubble"), 6, 55)
    yield played("sunder", partial(_scatter, "shard"), 6, 55)
    yield played("asleep", _asleep, 8, 130)
    yield played("sabotaged", _sabotaged, 8, 100)
    yield played("hero-marker", _hero_marker, 2, 300)
    yield played("move-marker", _move_marker, 7, 55)
    for name, ramp, radius in (
        ("meteor", "qty", 15),
        ("militia", "ADf", 13),
        ("rally", "ADf", 10),
        ("hero", "vyf", 10),
    ):
        yield played(f"aim/{name}", partial(_aim, ramp, radius), 6, 90)
