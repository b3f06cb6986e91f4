"""The ring menu, the wave flag and the rest of the HUD."""

import math
from collections.abc import Iterator

import numpy as np

from kit import Animation, Art, Canvas, Sprite, ball, edge, grid_sprites, grow, move, read_grids, swap
from kit.palette import OPAQUE

RING_RADIUS = 38
COUNTDOWN_STEPS = 16
FACE_RADIUS = 16.4
ICONS = read_grids(__file__, "icons.grid") | read_grids(__file__, "abilities.grid")

_GREYED = swap(OPAQUE, "01abbc abccdd abccd abccd aabccd abccd abccd abbcdd bcdd abbc abbcd")
WAR_SKULL = Canvas.typed(
    "f...........f fe..efffe..ed .eeeffffeeed. ..defffffed.. ..e000f000d.. ..e0t0e0t0d.. "
    "..deee0eedc.. ...deeeedc... ....f0f0e.... ....ddddc...."
).outlined("0")


def greyed(picture: Canvas) -> Canvas:
    return picture.recoloured(_GREYED)


def _disc(radius: float, face: str, bezel: str) -> Canvas:
    disc = Canvas(37, 37).centred()
    x, y = disc.pivot
    ball(disc, x, y, radius, radius, bezel, "0")
    disc.fill(disc.oval(x, y, radius - 2), "1")
    ball(disc, x, y, radius - 3, radius - 3, face)
    disc.underlay(move(disc.solid, 1, 2))
    return disc


def button() -> Canvas:
    return _disc(13.4, "234", "wxyy")


def _ring() -> Canvas:
    ring = Canvas(2 * RING_RADIUS + 13, 2 * RING_RADIUS + 13).centred()
    band = ring.oval(*ring.pivot, RING_RADIUS + 1.5) & ~ring.oval(*ring.pivot, RING_RADIUS - 1.5)
    ring.fill(move(grow(band), 1, 2), "shadow")
    ring.fill(grow(band), "m")
    ring.fill(band, "x")
    ring.fill(edge(band, -1, -1), "z")
    return ring


def _wave_flag(beat: int, bezel: str) -> Canvas:
    flag = _disc(13.4, "rst" if beat else "qrs", bezel)
    flag.draw(
        (WAR_SKULL.swapped("t", "z") if beat else WAR_SKULL).centred(),
        flag.pivot[0],
        flag.pivot[1] - beat // 2,
    )
    return flag


def _countdown(step: int) -> Canvas:
    """Fills clockwise from the top, just outside the wave flag."""
    dial = Canvas(37, 37).centred()
    x, y = dial.pivot
    band = dial.oval(x, y, 16.4) & ~dial.oval(x, y, 14.4)
    dial.fill(grow(band), "0")
    dial.fill(band, "2")
    turn = np.arctan2(dial.xs - x, y - dial.ys) / math.tau % 1
    filled = dial.fill(band & (turn < step / COUNTDOWN_STEPS), "y")
    dial.fill(filled & edge(band, -1, -1), "z")
    return dial


def sprites() -> Iterator[Art]:
    yield from grid_sprites("defense", __file__)
    yield from grid_sprites("defense", __file__, "traits.grid")
    yield Sprite("defense/stat/resistance", read_grids(__file__, "traits.grid")["trait/resistant"])
    for name, icon in ICONS.items():
        yield Sprite(f"defense/icon/{name}", icon)
        yield Sprite(f"defense/icon/{name}-off", greyed(icon))
    yield Sprite("defense/hud/ring", _ring())
    yield Sprite("defense/hud/button", button())
    yield Sprite("defense/hud/button-focus", _disc(14.4, "ABC", "yzff"))
    yield Sprite("defense/hud/button-off", _disc(13.4, "1aa", "bccd"))
    yield Sprite("defense/hud/button-off-focus", _disc(14.4, "1aa", "deff"))
    for name, bezel in (("wave-flag", "wxyy"), ("wave-flag-focus", "yzff")):
        frames = [_wave_flag(beat, bezel) for beat in (0, 1, 2, 1)]
        yield Animation(f"defense/hud/{name}", frames, (420, 80, 160, 80))
    yield Animation("defense/hud/countdown", [_countdown(step) for step in range(COUNTDOWN_STEPS + 1)])
