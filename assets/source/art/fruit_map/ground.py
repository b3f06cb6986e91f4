"""Paints each land from its plan: the distance, then ground, water, fields and path, then all that stands."""

import math
from collections.abc import Iterator

import numpy as np

from art.fruit_map.lands import LANDS
from art.fruit_map.life import THINGS
from art.fruit_map.plan import HEIGHT, HORIZON, WIDTH, Plan, legs
from kit import Art, Canvas, Mask, Sprite, bands, chance, edge, grow, move, noise, rim, shrink
from kit.shapes import flatten, pairs

Standing = tuple[Canvas, int, int]


def _distance(c: Canvas, plan: Plan, seed: int) -> None:
    bands(c, c.ys < HORIZON, plan.sky, c.ys / (HORIZON - 14), soft=0.3)
    # Whole waves across the land, so that the skyline meets its neighbours'.
    turn = c.xs / WIDTH * math.tau
    peaks = 40 - 15 * abs((c.xs / 80 + 0.15 * np.sin(turn * 3)) % 2 - 1) - 5 * np.sin(turn * (2 + seed % 2))
    far = c.fill(c.ys > peaks, plan.hills[0])
    rising = np.gradient(peaks, axis=1) < 0
    c.fill(far & rising & (c.ys < peaks + 7 + 3 * np.sin(c.xs * 0.7)), plan.hills[1])
    near = c.fill(c.ys > 48 + 5 * np.sin(turn * 4) + 2 * np.sin(turn * (7 + seed)), plan.hills[2])
    c.fill(edge(near, -6, -3) & (c.xs > 5) | edge(near, 0, -2), plan.hills[3])


def _meadow(c: Canvas, plan: Plan, seed: int) -> Mask:
    land = c.fill(c.ys > HORIZON + 2 * np.sin(c.xs / WIDTH * math.tau * 5), plan.ground[1])
    swell = noise(WIDTH, HEIGHT, 70, 30, seed) + 0.22 * noise(WIDTH, HEIGHT, 7, 2.5, seed + 9)
    c.fill(land & (swell < -0.2), plan.ground[0])
    c.fill(land & (swell > 0.33), plan.ground[2])
    return land


def _water(c: Canvas, plan: Plan, land: Mask, seed: int) -> Mask:
    wobble = noise(WIDTH, HEIGHT, 26, 16, seed + 3) * 0.22
    water = c.curve(8, *plan.river) if plan.river else c.nowhere
    for pond in plan.ponds:
        water |= c.distance(*pond) + wobble < 1
    water &= land
    c.fill(grow(water, 5 if plan.shore == "N" else 2) & land, plan.shore)
    c.fill(water, plan.water[2])
    c.fill(shrink(water, 4), plan.water[1])
    c.fill(edge(water, 0, -3) & move(land, 0, 3), plan.water[0])
    c.fill(edge(water, 0, 1), plan.water[3])
    c.fill(shrink(water, 5) & (noise(WIDTH, HEIGHT, 9, 1.4, seed) > 0.46), plan.water[2])
    if plan.shore == "f":
        c.fill(shrink(water, 4) & ((c.xs + 2 * c.ys) % 46 < 5), plan.water[3])
    return water


def _fields(c: Canvas, plan: Plan) -> tuple[Mask, list[Standing]]:
    tilled, crops = c.nowhere, []
    for (x, y, width, height), kinds in plan.fields:
        soil = c.fill(c.rounded(x, y, width, height, 5), "o")
        c.darken(rim(soil))
        c.fill(edge(soil, 0, 2), "n")
        tilled |= soil
        across, down = kinds[0].width + 1, kinds[0].height + 1
        for row, foot in enumerate(range(y + 7, y + height - 2, down)):
            c.fill(soil & (c.ys == foot + 1), "n")
            lefts = range(x + across // 2 + 2 + row % 2 * 2, x + width - across // 2, across)
            crops += [(kinds[row % len(kinds)], left, foot) for left in lefts]
    return tilled, crops


def _path(c: Canvas, plan: Plan, water: Mask, seed: int) -> Mask:
    way = [point for leg in legs(plan) for point in leg]
    road = c.stroke(7, *flatten(way))
    for x, y in pairs(plan.stops):
        road |= c.ellipse(x, y + 1, 21, 12)
    verge, ruts, dust = list(plan.road)
    c.fill(grow(road) & ~water, verge)
    c.fill(road, dust)
    c.fill(edge(road, 0, -2) | road & (noise(WIDTH, HEIGHT, 3, 1.5, seed + 5) > 0.42), ruts)
    deck = grow(road, 2) & grow(water, 6)
    c.darken(move(deck, 1, 4) & water)
    c.fill(grow(deck), "m")
    c.fill(deck, "p")
    c.fill(deck & ((c.xs + c.ys) % 6 == 0), "n")
    c.fill(deck & ((c.xs + c.ys) % 6 == 1), "M")
    c.fill(deck & ~road, "r")
    c.fill(edge(deck & ~road, 0, -1), "t")
    return road


def _plant(c: Canvas, plan: Plan, taken: Mask, seed: int) -> list[Standing]:
    """Woods crowd the borders and thin out inward. Nothing hides what is `taken`."""
    density = noise(WIDTH, HEIGHT, 60, 50, seed + 7)
    planted: list[Standing] = []
    for row, top in enumerate(range(HORIZON + 6, HEIGHT + 10, 13)):
        for left in range(row % 2 * 10 - 6, WIDTH + 10, 21):
            luck, pick, u, v = (chance(plan.name, left, top, what) for what in ("luck", "pick", "u", "v"))
            x, y = left + round(u * 10) - 5, top + round(v * 6)
            inward = min(x / 46, (WIDTH - x) / 46, (y - HORIZON) / 34, (HEIGHT - 14 - y) / 26, 1)
            thickness = density[min(y, HEIGHT - 1), min(max(x, 0), WIDTH - 1)] * 1.3 + 1.02 - 0.8 * inward
            kinds = plan.trees if luck < thickness else plan.shrubs if luck > 0.9 else ()
            if kinds:
                plant = kinds[int(pick * len(kinds))]
                if not (c.placed(plant, x, y).solid & taken).any():
                    planted.append((plant, x, y))
    return planted


def _paint(plan: Plan, seed: int) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    _distance(c, plan, seed)
    land = _meadow(c, plan, seed)
    water = _water(c, plan, land, seed)
    tilled, crops = _fields(c, plan)
    taken = grow(_path(c, plan, water, seed) | water, 3) | tilled
    for speck in range(420):
        x, y = int(chance(seed, speck, "x") * WIDTH), int(chance(seed, speck, "y") * HEIGHT)
        if y > HORIZON + 8 and not taken[y - 4 : y + 1, max(x - 3, 0) : x + 4].any():
            c.draw(THINGS[plan.litter[speck % len(plan.litter)]], x, y)
    for stop_x, stop_y in pairs(plan.stops):
        taken |= c.rect(stop_x - 21, stop_y - 24, 42, 46)
    for fixture, x, y in plan.fixtures:
        taken |= grow(c.placed(fixture, x, y).solid, 4)
    for sprite, x, y in plan.props:
        taken |= c.ellipse(x, y - 30, 40, 46) if sprite.endswith("fir") else c.ellipse(x, y - 4, 16, 12)
    standing = [*plan.fixtures, *_plant(c, plan, taken, seed)]
    shade = c.nowhere
    for thing, x, y in standing:
        reach = thing.cropped().width * 0.45
        shade |= c.ellipse(x + 3, y, reach, 2 + reach / 6) & (thing.pivot[0] > 2)
    c.darken(shade & ~water)
    for thing, x, y in sorted([*crops, *standing], key=lambda placed: placed[2]):
        c.draw(thing, x, y)
    return c


def sprites() -> Iterator[Art]:
    for seed, plan in enumerate(LANDS):
        yield Sprite(f"fruit/map/land/{plan.name}", _paint(plan, seed))
