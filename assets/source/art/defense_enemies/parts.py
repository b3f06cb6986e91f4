"""Every typed part by name, facing right, and the room in which figures are put together.

Heads, hats and bodies stand on their pivot; gear is held at it. A second frame is the part's fierce look.
"""

from kit import Canvas, read_frames

VARIANTS = {
    name: frames
    for region in ("meadow", "marsh", "peaks")
    for name, frames in read_frames(__file__, f"{region}.grid").items()
}
PARTS = {name: frames[0] for name, frames in VARIANTS.items()}

X, GROUND = 40, 55
BOSS_X, BOSS_GROUND = 64, 113


def part(name: str, *, fierce: bool) -> Canvas:
    return VARIANTS[name][-1 if fierce else 0]


def stage() -> Canvas:
    """Room for a figure and whatever it throws about."""
    return Canvas(2 * X, GROUND + 11, pivot=(X, GROUND + 1))


def boss_stage() -> Canvas:
    return Canvas(160, BOSS_GROUND + 15, pivot=(BOSS_X, BOSS_GROUND + 1))
