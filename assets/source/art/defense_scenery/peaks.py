"""What stands among the peaks, in snow or in ash, with the pivot at the foot."""

import math
import random
from functools import cache

import numpy as np

from art.defense.fittings import FITTINGS
from art.defense.masonry import roof, wall
from art.defense_scenery.nature import pine, rock
from kit import Canvas, Field, ball, cells, chance, edge, limb, move, noise, puff, shade
from kit.palette import colours

BASALT = "012345"
RUST = "UVWXYN"
SNOW_ROOF = "FGHIf"
BONE = "pMNf"
_COLD_ROCK = "23FGHI"


@cache
def snow_pine(seed: int, height: int = 32) -> Canvas:
    """Snow lies on each tier, above its dark hem."""
    tree = pine(seed, height).swapped("ijk", "hii")
    needles = tree.where("hi")
    x, y = tree.pivot
    tier = (height - 9) // (height // 8)
    phase = (y - 5 - tree.ys - abs(tree.xs - x) // 3 + (tree.xs + seed) % 3 // 2) % tier
    snow = tree.fill(needles & (phase >= tier / 2) & (tree.ys < y - 6), "f")
    tree.fill(snow & (tree.xs > x), "I")
    tree.fill(snow & (tree.xs > x + 3), "H")
    return tree


@cache
def snow_rock(seed: int, radius: int = 6) -> Canvas:
    return rock(seed, radius).swapped("abcde", "2FGff")


@cache
def crag(seed: int, height: int, ramp: str = _COLD_ROCK, snowy: bool = True, spread: float = 0.5) -> Canvas:
    """A peak with a lit and a dark face, which meet along a crooked ridge."""
    luck = random.Random(seed)
    half = round(height * spread) + 4
    peak = Canvas(2 * half + 3, height + 12, pivot=(half + 1, height + 2))
    x, y = peak.pivot
    down = (peak.ys - 2) / height

    def wobble(size: float) -> Field:
        return noise(1, peak.height, 1, 5, luck.randrange(999)) * size * np.clip(down * 3, 0, 1)

    reach = half * np.clip(down, 0, 1) ** 0.8 + 0.6
    across = peak.xs - x - luck.uniform(-4, 4) * (1 - down)
    foot = peak.ys < y + 4 - abs(across) * 5 / half + noise(peak.width, 1, 5, 1, seed) * min(height / 6, 6)
    shape = (down >= 0) & foot & (across > wobble(5) - reach) & (across < reach + wobble(5))
    dark = across > wobble(7) + down * half * 0.15
    # Facets fan out from the summit.
    fan = across / (reach + 4) * (1.6 + height / 36) + 9
    from_cleft, facet = cells(fan, down * (1.3 + height / 60) + abs(across) / half, seed)
    shade(peak, shape, ramp, np.where(dark, 1.0 + (facet > 0.7), 2.0 + (facet > 0.35)))
    peak.darken(shape & ~dark & (from_cleft < (height - 30) / 1400))
    peak.fill(shape & ~dark & move(dark, -1, 0) & (down < 0.8), ramp[4])
    if snowy:
        snow = peak.fill(shape & (down < 0.26 + facet * 0.3), "f")
        peak.fill(snow & dark, "H")
    return peak.cropped().outlined(ramp[0])


def volcano(height: int = 70) -> Canvas:
    """With its tip cut off; the crater is `height * 3 // 4` above the pivot."""
    mountain = crag(3, height, BASALT, snowy=False, spread=0.95).copy()
    x, y = mountain.pivot
    lip = y - height * 3 // 4
    mountain.fill(mountain.ys < lip, ".")
    row = np.nonzero(mountain.solid[lip])[0]
    x, radius = (int(row[0]) + int(row[-1])) // 2, len(row) / 2
    body = mountain.solid
    for side, reach in ((-0.5, 0.6), (0.15, 1), (0.6, 0.5)):
        steps = [
            (
                x + side * (radius + step * height * 0.1) + (step % 2) * 4 - 2,
                lip + step * height * 0.15 * reach,
            )
            for step in range(6)
        ]
        flat = [value for point in steps for value in point]
        for width, colour in ((2.6, "r"), (1.6, "t"), (0.7, "y")):
            mountain.fill(mountain.curve(width * height / 70, *flat) & body, colour)
    for inset, colour in ((0, "0"), (1, "3"), (2.5, "s"), (4, "x"), (7, "z")):
        mountain.fill(mountain.oval(x, lip, max(radius - inset, 1), max(radius - inset, 2) * 0.33), colour)
    return mountain


def cabin() -> Canvas:
    house = Canvas(56, 48, pivot=(28, 42))
    logs = house.fill(house.rect(11, 26, 34, 17), "o")
    house.fill(logs & (house.ys % 3 == 0), "n")
    house.fill(logs & (house.ys % 3 == 1) & (house.xs < 30), "p")
    roof(house, 7, 12, 42, 16, SNOW_ROOF)
    house.stamp(9, 28, "E..E....E.E......E...E.....E..E....E E.......E........E............E.....")
    house.draw(FITTINGS["door"], 34, 42)
    house.stamp(17, 33, "mmmmmmm mzzmyym mmmmmmm myymxxm mmmmmmm")
    wall(house, 36, 6, 6, 9, level=2, brick=(3, 3))
    return house.cropped().outlined()


def skeleton() -> Canvas:
    """What is left of an older wyrm."""
    bones = Canvas(124, 56, pivot=(62, 48))
    spine = [
        (30 + step * 5, 38 - math.sin(min(step / 13, 1) * math.pi) * 22 + step * 0.4) for step in range(18)
    ]
    for x, y in spine[2:11:2]:
        puff(bones, bones.curve(1.3, x, y, x + 9, y + 6, x + 8, 41), "op", "m")
    for x, y in spine:
        ball(bones, round(x), round(y), 3.2 - x / 90, 2.6, BONE, "m")
        bones.stamp(x, y - 5, "N. NM")
    for x, y in spine[2:11:2]:
        puff(bones, bones.curve(1.7, x, y + 2, x - 8, y + 10, x - 6, 44, x - 2, 49), BONE, "m")
    puff(bones, bones.curve(1.8, 25, 34, 29, 25, 36, 21), BONE, "m")
    puff(bones, bones.blob(2, 46, 2, 37, 14, 35, 20, 28, 34, 32, 33, 47, 20, 45), BONE, "m")
    bones.stamp(19, 35, ".mmmm m000m m00m. .mm..")
    bones.stamp(
        5,
        39,
        "m............ ............. ............. ............. mmmmmmmmmmmmm fmfmfmfmfmfm. f.f.f.f.f.f..",
    )
    return bones.cropped()


def nest() -> Canvas:
    """A drake asleep round her eggs, on a stack of rock."""
    stack = Canvas(120, 96, pivot=(60, 90))
    for seed, x, y, height in ((1, 32, 84, 44), (2, 88, 85, 48), (4, 60, 88, 60)):
        stack.draw(crag(seed, height, spread=0.55), x, y)
    stack.fill(stack.ys < 48, ".")
    puff(stack, stack.oval(60, 52, 40, 13), "mnop", "m", cast=3)
    for twig in range(110):
        angle = chance("twig", twig) * math.tau
        x, y = 60 + round(math.cos(angle) * 36), 53 + round(math.sin(angle) * 10) + twig % 2
        stack.fill(stack.line(x - 5, y + twig % 3 - 1, x + 5, y - twig % 3 + 1), "nopM"[twig % 4])
    stack.fill(stack.oval(60, 49, 31, 7), "m")
    for x, y in ((48, 27), (56, 24), (64, 23), (72, 24), (80, 28), (87, 34)):
        puff(stack, stack.facet(x - 3, y + 5, x + 1, y - 3, x + 3, y + 5), "xyz", "q")
    puff(stack, stack.oval(66, 38, 24, 12) | stack.curve(6, 54, 36, 38, 30, 33, 44), "qrst", "1")
    puff(stack, stack.polygon(56, 36, 62, 12, 78, 17, 94, 32, 85, 33, 81, 41, 74, 37, 67, 43), "rtu", "1")
    for rib in ((57, 35), (67, 41), (81, 39), (92, 31)):
        stack.fill(stack.line(62, 13, *rib), "r")
    tail = stack.curve(3.6, 86, 42, 99, 52, 80, 59) | stack.curve(2.2, 80, 59, 70, 61, 60, 59)
    puff(stack, tail | stack.facet(52, 58, 62, 54, 61, 63), "qrst", "1")
    for x, y in ((58, 48), (74, 49), (66, 50)):
        ball(stack, x, y, 4.2, 5.4, BONE, "m")
        stack.dots("t", x - 1, y + 1, x + 2, y - 2, x + 1, y + 3)
    for horn in ((31, 42, 30, 33, 35, 27), (37, 43, 41, 36, 48, 34)):
        puff(stack, stack.curve(1.5, *horn), BONE, "m")
    puff(stack, stack.blob(14, 58, 14, 48, 24, 46, 29, 38, 43, 41, 42, 57), "qrst", "1")
    stack.stamp(28, 47, "1...1 .111.")
    stack.stamp(17, 50, "1.......... ........... ........... ........... 11111111111 .f..f..f...")
    return stack.cropped()


def headframe() -> Canvas:
    """The timber tower over a shaft. Its wheel, a prop, turns 46 pixels above the pivot."""
    frame = Canvas(64, 60, pivot=(26, 54))
    frame.fill(frame.oval(26, 52, 13, 5), "c")
    frame.fill(frame.oval(26, 52, 10, 3), "0")
    frame.box(26, 10, 1, 42, "d")
    for beam in ((15, 40, 34, 24), (37, 40, 18, 24), (14, 40, 38, 40), (18, 24, 34, 24)):
        limb(frame, beam, 2, "nop")
    for beam in ((12, 54, 22, 10), (40, 54, 30, 10), (56, 54, 32, 14), (18, 12, 34, 12)):
        limb(frame, beam, 3, "nop", "m")
    return frame.cropped().outlined()


def basalt_columns(seed: int) -> Canvas:
    cluster = Canvas(28, 28, pivot=(14, 23))
    for number, (x, y) in enumerate(((11, 19), (17, 20), (7, 22), (20, 24), (13, 24))):
        top = y - (13, 9, 6, 3, 4)[number] - round(chance(seed, number) * 3)
        cluster.box(x - 3, top - 1, 7, y - top + 2, "0")
        for dx, colour in enumerate("baa11", -2):
            cluster.box(x + dx, top, 1, y - top, colour)
        cluster.stamp(x - 2, top - 1, ".ccc. cccbb .bbb.")
    return cluster.cropped()


def crystals(seed: int) -> Canvas:
    cluster = Canvas(22, 20, pivot=(11, 17))
    dark, mid, light = colours(("rtu", "wyz", "rtu")[seed % 3])
    for x, tall, lean in ((11, 13, 0), (6, 7, -2), (15, 8, 2)):
        shard = cluster.facet(
            x - 2, 17, x - 2 + lean, 19 - tall, x + lean, 16 - tall, x + 2 + lean, 19 - tall, x + 2, 17
        )
        cluster.fill(move(shard, -1, 0) & cluster.solid, "q")
        cluster.fill(shard, mid)
        cluster.fill(edge(shard, 2, 0), dark)
        cluster.fill(edge(shard, -1, 0), light)
    return cluster.cropped().outlined()
