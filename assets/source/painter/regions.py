"""What sets the regions apart. All ground is first painted as grass, and then takes its region's colours."""

from dataclasses import dataclass

from kit.palette import GREEN


@dataclass(frozen=True)
class Region:
    """A map may name a `turf`, `road` or `ash` other than its region's."""

    turf: str  # one of TURFS
    road: str  # one of ROADS
    grassy: bool  # whether edges are tufted, and blades and flowers grow
    fill: str  # of rivers, ponds and lakes, unless they name another
    stand: str  # of forests, likewise
    undergrowth: tuple[str, ...]  # decor, scattered in turn
    brightness: float = 0  # more of the ground takes the lightest tone
    ash: str = "ash"  # the turf of scorched ground


FILLS = ("water", "bog", "mere", "ice", "lava", "chasm")
# What each green becomes.
TURFS = {
    "grass": GREEN,
    "moss": "1ghijk",
    "night": "01JKLO",
    "snow": "FGHIff",
    "ash": "01UVWX",
    "slag": "01abcd",
}
# What each tone of a sandy road becomes.
SAND = "opMN"
ROADS = {"sand": SAND, "clay": "WXYN", "loam": "VWXY", "gravel": "bcde"}
ASH_UNDERGROWTH = ("cinder", "cinder", "basalt-columns", "cinder", "crystals")

REGIONS = {
    "meadow": Region("grass", "sand", True, "water", "greenwood", ("rock", "bush", "bush", "bush", "bush")),
    "marsh": Region("moss", "clay", True, "bog", "swamp", ("glowcaps", "fern", "dark-bush", "fern")),
    "peaks": Region(
        "snow", "clay", False, "ice", "snow-pines", ("snow-rock", "snow-rock", "snow-sapling"), 0.12
    ),
}
