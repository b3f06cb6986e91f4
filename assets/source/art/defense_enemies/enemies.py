"""The sprites of every enemy in the roster."""

from collections.abc import Iterator
from dataclasses import replace

from art.defense.effects import shadow
from art.defense.motion import flashed
from art.defense_enemies import burrowing
from art.defense_enemies.peaks_deaths import petrify
from art.defense_enemies.poses import ATTACK_MS, WALK_FRAMES, Action, Pose
from art.defense_enemies.rigs import Rig
from art.defense_enemies.roster import DIGGER, FLYING_WYRM, Enemy, Power, breath, enemies
from art.defense_enemies.tracks import DEATH_MS, MARGIN
from kit import LIGHT, Animation, Art, Canvas, Sprite

_PORTRAIT = 16
_PALE = LIGHT[LIGHT]
_POWER_MS, _BOSS_POWER_MS, _FLIGHT_MS = 100, 135, 115
_BOSS_DEATH_MS = (120, 200, 180, 160, 140, 130, 150, 600)


def _acted(rig: Rig, action: Action) -> list[Canvas]:
    return [rig.posed(pose).outlined("0") for pose in action]


def walk(rig: Rig) -> list[Canvas]:
    return _acted(rig, tuple(Pose(frame) for frame in range(WALK_FRAMES)))


def _portrait(rig: Rig) -> Canvas:
    """A face that is too tall loses the top of its hat."""
    frame, face = Canvas(_PORTRAIT, _PORTRAIT).centred(), rig.face().cropped()
    room = _PORTRAIT - 2
    face = face.part(max(0, face.width - room) // 2, max(0, face.height - room), room, room)
    return frame.placed(face.outlined("0").cropped().centred(), *frame.pivot)


def _hit(frames: list[Canvas], *, boss: bool) -> list[Canvas]:
    """A boss is struck so often that it only pales: white, it would hardly be seen."""
    return [frame.recoloured(_PALE) if boss else flashed(frame) for frame in frames]


def _power(prefix: str, rig: Rig, power: Power, ms: int) -> Animation:
    frames = [frame.padded(MARGIN) for frame in _acted(rig, power.action)]
    power.flourish(frames)
    return Animation(f"{prefix}/{power.name}", frames, ms)


def _common(enemy: Enemy) -> Iterator[Art]:
    name, frames = f"defense/{enemy.name}", walk(enemy.rig)
    yield Animation(f"{name}/walk", frames, enemy.frame_ms)
    yield Animation(f"{name}/hit", _hit(frames, boss=enemy.boss), enemy.frame_ms)
    yield Animation(f"{name}/attack", _acted(enemy.rig, enemy.attack), ATTACK_MS)
    yield Animation(f"{name}/death", enemy.death, _BOSS_DEATH_MS if enemy.boss else DEATH_MS)
    yield Sprite(f"{name}/portrait", _portrait(enemy.rig))
    for power in enemy.powers:
        yield _power(name, enemy.rig, power, _BOSS_POWER_MS if enemy.boss else _POWER_MS)


def _underground(name: str) -> Iterator[Art]:
    yield Animation(f"{name}/burrow", burrowing.burrow(DIGGER), 83)
    yield Animation(f"{name}/mound", burrowing.mound(), 80)
    yield Animation(f"{name}/emerge", burrowing.emerge(DIGGER), 83)


def _in_flight(name: str) -> Iterator[Art]:
    frames = walk(FLYING_WYRM)
    yield Animation(f"{name}/fly", frames, _FLIGHT_MS)
    yield Animation(f"{name}/fly-hit", _hit(frames, boss=True), _FLIGHT_MS)
    yield Animation(f"{name}/fly-death", petrify(FLYING_WYRM), _BOSS_DEATH_MS)
    yield _power(name, FLYING_WYRM, breath(FLYING_WYRM, "fly-cast"), _BOSS_POWER_MS)
    rising = [
        replace(FLYING_WYRM, height=height).walking(frame).outlined("0")
        for frame, height in enumerate((1, 1, 5, 11, 17, 20))
    ]
    yield Animation(f"{name}/take-off", rising, _POWER_MS)
    yield Animation(f"{name}/land", rising[::-1], _POWER_MS)


def sprites() -> Iterator[Art]:
    for enemy in enemies():
        yield from _common(enemy)
    yield from _underground("defense/digger")
    yield from _in_flight("defense/wyrm")
    yield Sprite("defense/shadow/huge", shadow(23, 7))
