"""The pictures that a map's `decor` objects can name, which the level painter sets into the ground."""

from collections.abc import Callable

from art.defense.fittings import FITTINGS
from art.defense_scenery import buildings, landmarks, marsh, peaks, village, wyrm
from art.defense_scenery.nature import AUTUMN, bush, oak, pine, rock
from art.defense_scenery.strongholds import STRONGHOLDS, stronghold
from kit import Canvas, read_grids
from kit.palette import BLUE, GOLD, RED, STONE

_TYPED = read_grids(__file__)


def grounded(picture: Canvas, radius: float) -> Canvas:
    """With a shadow that falls to the right of its foot."""
    result = picture.padded(round(radius))
    x, y = result.pivot
    result.underlay(result.oval(x + radius * 0.35, y + 1, radius, radius * 0.42))
    return result.cropped()


def _river_rock(seed: int) -> Canvas:
    stone = rock(seed).padded(4)
    stone.underlay(stone.oval(*stone.pivot, 8, 3), "E")
    return stone


Picture = Callable[[int], Canvas]  # it takes a seed, so that two of a kind differ


def _typed(name: str, shadow: int) -> Picture:
    return lambda _: grounded(_TYPED[name], shadow)


def _stronghold(name: str) -> Picture:
    return lambda _: stronghold(STRONGHOLDS[name])


_MEADOW: dict[str, Picture] = {
    "autumn-oak": lambda seed: grounded(oak(seed, 13, AUTUMN), 11),
    "bush": lambda seed: grounded(bush(seed), 6),
    "castle": lambda _: buildings.castle(),
    "cottage": lambda _: grounded(buildings.cottage(), 16),
    "hay": lambda _: grounded(_TYPED["hay"], 9),
    "keg": lambda _: grounded(FITTINGS["keg"], 4),
    "lily": lambda _: _TYPED["lily"],
    "mine": lambda _: buildings.mine(),
    "oak": lambda seed: grounded(oak(seed, 12 + seed % 3), 11),
    "pine": lambda seed: grounded(pine(seed, 30 + seed % 4 * 3), 11),
    "river-rock": _river_rock,
    "rock": lambda seed: grounded(rock(seed, 4 + seed % 4), 6),
    "ruin": lambda _: buildings.ruin(),
    "signpost": lambda _: grounded(_TYPED["signpost"], 5),
    "stump": lambda _: grounded(_TYPED["stump"], 6),
    "toadstools": lambda _: grounded(_TYPED["toadstools"], 5),
    "shrub": lambda seed: grounded(bush(seed, 7), 7),
    "house": lambda seed: grounded(village.timbered_house(23, (GOLD, RED)[seed % 2]), 16),
    "inn": lambda _: grounded(village.inn(), 28),
    "palisade": lambda _: grounded(village.palisade(), 16),
    "stall": lambda seed: grounded(village.stall(seed), 13),
    "war-pole": _typed("war-pole", 6),
    "war-tent": lambda seed: grounded(village.war_tent(seed), 19),
    "watermill": lambda _: grounded(village.watermill(), 20),
    "statue": lambda _: grounded(landmarks.statue(), 14),
    "war-gate": lambda _: grounded(landmarks.war_gate(), 28),
    "catapult": lambda _: grounded(landmarks.catapult(), 20),
    "scarecrow": _typed("scarecrow", 5),
    "stakes": _typed("stakes", 8),
    "well": lambda _: grounded(village.well(), 9),
    "windmill": lambda _: grounded(village.windmill(), 16),
}
_MARSH: dict[str, Picture] = {
    "barrow": lambda seed: grounded(marsh.barrow(seed), 26),
    "boat": _typed("boat", 11),
    "cattails": lambda seed: _TYPED["cattails"].flipped() if seed % 2 else _TYPED["cattails"],
    "dark-bush": lambda seed: grounded(marsh.dark_bush(seed), 7),
    "dead-tree": lambda seed: grounded(marsh.dead_tree(seed), 8),
    "fern": _typed("fern", 5),
    "giant-toadstool": lambda seed: grounded(
        marsh.giant_toadstool(seed, 22, (RED, marsh.ORCHID, BLUE)[seed % 3]), 18
    ),
    "glowcaps": _typed("glowcaps", 5),
    "grave": lambda seed: grounded(_TYPED["grave" if seed % 3 else "cross"], 5),
    "menhir": lambda seed: grounded(marsh.menhir(seed, 17 + seed % 4 * 2), 7),
    "stilt-hut": lambda _: grounded(marsh.stilt_hut(), 18),
    "sunken-king": lambda _: landmarks.sunken_king(),
    "trilithon": lambda seed: grounded(landmarks.trilithon(seed), 14),
    "wreck": lambda _: landmarks.wreck(),
    "willow": lambda seed: grounded(marsh.willow(seed), 14),
    "witch-hut": lambda _: grounded(marsh.witch_hut(), 20),
}
_PEAKS: dict[str, Picture] = {
    "cabin": lambda _: grounded(peaks.cabin(), 19),
    "cinder": lambda seed: grounded(rock(seed, 4 + seed % 4).swapped(STONE, peaks.BASALT), 6),
    "crystals": lambda seed: grounded(peaks.crystals(seed), 7),
    "headframe": lambda _: grounded(peaks.headframe(), 14),
    "hoard": _typed("hoard", 10),
    "mountain": lambda seed: peaks.crag(seed, 62 + seed % 3 * 8, spread=0.75),
    "nest": lambda _: grounded(peaks.nest(), 26),
    "ore-cart": _typed("ore-cart", 7),
    "pit-mouth": lambda _: buildings.pit_mouth(),
    "skeleton": lambda _: peaks.skeleton(),
    "snow-pine": lambda seed: grounded(peaks.snow_pine(seed, 30 + seed % 4 * 3), 11),
    "snow-rock": lambda seed: grounded(peaks.snow_rock(seed, 4 + seed % 4), 6),
    "snow-sapling": lambda seed: grounded(peaks.snow_pine(seed, 19), 7),
    "snowman": _typed("snowman", 6),
    "basalt-columns": lambda seed: grounded(peaks.basalt_columns(seed), 9),
    "frozen-fall": lambda _: landmarks.frozen_fall(),
    "mammoth": lambda _: grounded(landmarks.mammoth(), 32),
    "wyrm-mountain": lambda _: wyrm.mountain(),
}
DECOR = _MEADOW | _MARSH | _PEAKS | {name: _stronghold(name) for name in STRONGHOLDS}
