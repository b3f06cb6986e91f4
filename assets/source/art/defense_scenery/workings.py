"""Props of mills, camps, bogs and fires. Like those in `props`, each is one looping animation."""

import math
from collections.abc import Callable, Iterator

from art.defense.masonry import drum
from art.defense.motion import billow, cloud
from art.defense_scenery.decor import DECOR, grounded
from art.defense_scenery.wyrm import eyes
from kit import Animation, Art, Canvas, ball, chance, edge, limb, puff, read_frames, shade, shrink

_TYPED = read_frames(__file__)


def _turn(x: float, y: float, angle: float, out: float, aside: float = 0) -> tuple[float, float]:
    cos, sin = math.cos(angle), math.sin(angle)
    return x + cos * out - sin * aside, y + sin * out + cos * aside


def sails(phase: float, reach: int = 27) -> Canvas:
    """The pivot is on the ground, so that they are sorted with their mill."""
    mill = Canvas(64, 74, pivot=(32, 70))
    for arm in range(4):
        angle = (arm + phase) * math.tau / 4
        corners = ((0.25, 0), (1, 0), (1, 0.3), (0.25, 0.22))
        cloth = [
            value for out, aside in corners for value in _turn(32, 32, angle, out * reach, aside * reach)
        ]
        mill.fill(mill.facet(*cloth), "f")
        for out in range(12, reach, 5):
            mill.fill(mill.line(*_turn(32, 32, angle, out), *_turn(32, 32, angle, out, 7)), "M")
        mill.fill(mill.line(32, 32, *_turn(32, 32, angle, reach), width=1 + reach // 20), "o")
    ball(mill, 32, 32, reach / 10, reach / 10, "nop")
    return mill.outlined("m")


def _wheel(phase: float, radius: int, lift: int, ramp: str) -> Canvas:
    wheel = Canvas(36, 36 + lift, pivot=(18, 18 + lift))
    for spoke in range(8):
        angle = (spoke + phase) * math.tau / 8
        wheel.fill(wheel.line(18, 18, *_turn(18, 18, angle, radius + 2), width=1 + radius // 11), ramp[1])
    tyre = wheel.oval(18, 18, radius) & ~wheel.oval(18, 18, radius - 2.5)
    shade(wheel, tyre, ramp, 2 - (wheel.xs + wheel.ys - 36) / radius)
    ball(wheel, 18, 18, 2.5, 2.5, "bde")
    return wheel.outlined()


def _water_wheel(phase: float) -> Canvas:
    wheel = _wheel(phase, 12, 12, "opM")
    x, y = wheel.pivot
    for dx in (-9, -3, 3, 9):
        cloud(wheel, x + dx, y + 1, 2.6 + math.sin((phase + dx / 7) * math.tau), "DEff")
    return wheel


def _flames(canvas: Canvas, x: int, y: int, size: float, phase: float) -> None:
    for scale, colour in ((1, "s"), (0.78, "x"), (0.52, "y"), (0.28, "z")):
        for tongue in (-1, 1, 0):
            sway = math.sin((phase + tongue * 0.37) * math.tau)
            tall = size * scale * (1.9 - abs(tongue) * 0.7 + sway * 0.3)
            foot, half = x + tongue * size * 0.4 * scale, size * 0.42 * scale
            canvas.fill(
                canvas.facet(
                    foot - half,
                    y,
                    foot - half,
                    y - tall / 3,
                    foot + sway,
                    y - tall,
                    foot + half,
                    y - tall / 3,
                    foot + half,
                    y,
                ),
                colour,
            )
    canvas.dot(x + math.sin(phase * 9) * 3, y - size * (2 + phase), "y")


def _campfire(phase: float) -> Canvas:
    fire = Canvas(26, 30, pivot=(13, 26))
    for log in ((7, 26, 18, 22), (8, 22, 19, 26)):
        limb(fire, log, 3, "mno")
    _flames(fire, 13, 23, 7, phase)
    for x, y in ((4, 24), (8, 27), (13, 28), (18, 27), (22, 24)):
        ball(fire, x, y, 2.2, 1.6, "bcd")
    return fire


def _brazier(phase: float) -> Canvas:
    fire = Canvas(18, 32, pivot=(9, 30))
    _flames(fire, 9, 19, 5, phase)
    fire.draw(_TYPED["brazier"][0], 9, 30)
    return fire


def _cauldron(phase: float) -> Canvas:
    pot = Canvas(26, 40, pivot=(13, 37))
    ball(pot, 13, 29, 8, 6.5, "1abc", "0")
    pot.fill(pot.oval(13, 25, 7.5, 2.6), "c")
    pot.fill(pot.oval(13, 25, 6, 1.6), "k")
    _flames(pot, 13, 37, 3, phase * 2 % 1)
    for number in range(3):
        age = (phase + number) / 3
        cloud(pot, 13 + math.sin(age * 7) * 3, 24 - age * 20, 3 * billow(age), "jkll")
    return pot


def _marsh_light(phase: float) -> Canvas:
    """Small and green, so that it is never taken for a foe."""
    air = Canvas(40, 32, pivot=(20, 30))
    for lag, rows in ((0.08, "j"), (0.05, "k"), (0, ".+++. ++l++ +lzl+ ++l++ .+++.")):
        angle = (phase - lag) * math.tau
        air.draw(Canvas.typed(rows).centred(), 20 + math.sin(angle) * 13, 14 + math.sin(2 * angle + 1) * 6)
    return air


def _bubble(phase: float, ramp: str) -> Canvas:
    """It swells, bursts and leaves a ring."""
    pool = Canvas(22, 16, pivot=(11, 10))
    if 0.1 < phase < 0.55:
        ball(pool, 11, 10, 1 + phase * 5, 1 + phase * 5, ramp)
        pool.fill(pool.ys > 10, ".")
    elif phase >= 0.55:
        ring = pool.oval(11, 10, phase * 9, phase * 3.6)
        pool.fill(ring & ~shrink(ring), ramp[2 if phase < 0.8 else 1])
        for side in (-1, 1):
            pool.dot(11 + side * phase * 6, 10 - math.sin((phase - 0.4) * 5) * 8, ramp[-1])
    return pool


def _drifting(phase: float, colours: str, rise: int) -> Canvas:
    """Specks that rise or fall through a column of air: embers, spores, snow."""
    air = Canvas(90, 70, pivot=(45, 68))
    for speck in range(9):
        age = (phase + chance("speck", speck)) % 1
        x = 6 + speck * 9 + math.sin((age + speck / 3) * math.tau) * 3 + age * 5
        y = 35 + (chance(speck, "height") - 0.5) * 30 - (age - 0.5) * rise
        size = 2 if speck % 3 == 0 and 0.15 < age < 0.8 else 1
        air.box(round(x), round(y), size, size, colours[int(age * len(colours))])
    return air


def _mist(phase: float) -> Canvas:
    air = Canvas(126, 24).centred()
    for number, (x, y, length) in enumerate(((34, 5, 42), (20, 9, 70), (44, 14, 58))):
        drift = round(math.sin((phase + number / 5) * math.tau) * 7)
        air.fill(air.rounded(x + drift, y, length, 4, 2) & air.checker, "*")
    return air


def _lantern(phase: float) -> Canvas:
    post = Canvas(28, 36, pivot=(10, 33))
    limb(post, (10, 33, 9, 18, 11, 8, 17, 8), 2, "opM")
    post.outline("0")
    x = 17 + round(math.sin(phase * math.tau) * 0.8)
    post.stamp(x - 3, 10, "...0... ..000.. .0lll0. 0klzlk0 0lzfzl0 0klzlk0 .0kkk0. ..000..")
    post.underlay(post.oval(x, 14, 8.5 + math.sin(phase * 2 * math.tau)), "+")
    return post


def _war_drum(phase: float) -> Canvas:
    """Its skin shivers, and the ring of each beat spreads."""
    hide = Canvas(52, 44, pivot=(26, 36))
    drum(hide, 26, 31, 13, 13, "1qrsst", (5, 99))
    hide.fill(hide.line(13, 22, 17, 34, 22, 25, 26, 36, 31, 25, 35, 34, 39, 22), "N")
    hide.fill(hide.oval(26, 18, 14, 6.4), "o")
    hide.fill(hide.oval(26, 18 - (phase < 0.15), 12.4, 5), "N" if phase < 0.3 else "M")
    hide.stamp(23, 15, ".rrrrr. rrrrrrr r..r..r .rrrrr. .r.r.r.")
    for side in (-1, 1):
        puff(hide, hide.curve(1.7, 26 + side * 15, 34, 26 + side * 22, 22, 26 + side * 17, 9), "pMNf")
    return grounded(hide.outline("1"), 18)


def _cloud(phase: float) -> Canvas:
    air = Canvas(84, 30).centred()
    drift = round(math.sin(phase * math.tau) * 6)
    for dx, dy, radius in (
        (-5, -3, 9),
        (9, -1, 7),
        (-17, 2, 6),
        (20, 3, 5),
        (-26, 5, 3),
        (1, 4, 7),
        (28, 5, 3),
    ):
        ball(air, 42 + dx + drift, 15 + dy, radius * 1.25, radius, "GHIf")
    air.fill(air.ys > 22, ".")
    air.fill(edge(air.solid, 0, 1), "G")
    return air


def plume(phase: float, size: float = 8) -> Canvas:
    air = Canvas(64, 64, pivot=(18, 60))
    for number in reversed(range(5)):
        age = (phase + number) / 5
        cloud(air, 18 + age * age * size * 4, 60 - age * size * 6, size * billow(age**1.4), "abcd")
    return air


def _cart(phase: float) -> Canvas:
    """Shunts to and fro on level rails."""
    return Canvas(84, 24, pivot=(42, 18)).placed(
        DECOR["ore-cart"](0), 42 + math.sin(phase * math.tau) * 28, 18
    )


LOOPS: dict[str, tuple[Callable[[float], Canvas], int, int]] = {  # with frames, and milliseconds for each
    "sails": (sails, 10, 130),
    "water-wheel": (_water_wheel, 6, 120),
    "pit-wheel": (lambda phase: _wheel(phase, 9, 46, "bde"), 4, 130),
    "campfire": (_campfire, 6, 100),
    "brazier": (_brazier, 6, 100),
    "cauldron": (_cauldron, 8, 130),
    "marsh-light": (_marsh_light, 40, 110),
    "bubbles": (lambda phase: _bubble(phase, "ABCE"), 12, 170),
    "lava-bubble": (lambda phase: _bubble(phase, "stzf"), 12, 140),
    "embers": (lambda phase: _drifting(phase, "zyxtr", 36), 24, 110),
    "spores": (lambda phase: _drifting(phase, "RSTSR", 24), 24, 170),
    "snowfall": (lambda phase: _drifting(phase, "f", -38), 24, 130),
    "leaves": (lambda phase: _drifting(phase, "yxwxs", -34), 24, 150),
    "petals": (lambda phase: _drifting(phase, "TfTST", -28), 24, 170),
    "lantern": (_lantern, 8, 190),
    "war-drum": (_war_drum, 7, 130),
    "vent": (lambda phase: plume(phase, 4), 8, 170),
    "mist": (_mist, 28, 300),
    "cloud": (_cloud, 36, 330),
    "plume": (plume, 8, 170),
    "cart": (_cart, 72, 100),
}


def sprites() -> Iterator[Art]:
    for name, (frame, count, ms) in LOOPS.items():
        yield Animation(f"defense/prop/{name}", [frame(number / count) for number in range(count)], ms)
    yield Animation("defense/prop/frog", _TYPED["frog"], [2100, 260, 160])
    yield Animation("defense/prop/crow", _TYPED["crow"], [1900, 500, 240])
    yield Animation("defense/prop/heron", _TYPED["heron"], [3100, 700])
    blink = [eyes(opening) for opening in (0.15, 0.4, 0.7, 1, 0.7, 0.4)]
    yield Animation("defense/prop/wyrm-eyes", blink, [5200, 200, 200, 2600, 160, 160])
