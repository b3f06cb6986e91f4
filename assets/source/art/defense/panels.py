"""The HUD's frames for the hero and the spells, their cooldowns, and the tiles of the star upgrades."""

import math
from collections.abc import Iterator

import numpy as np

from art.defense.hud import COUNTDOWN_STEPS, FACE_RADIUS, ICONS, WAR_SKULL, greyed
from art.defense.motion import ground, played
from kit import Animation, Art, Canvas, Mask, Sprite, ball, bands, bevel, edge, move, shrink, sparkle

_SPELL_SIZE = 26
_SKIES = {
    "archer": "ghi",
    "mage": "123",
    "artillery": "vwx",
    "barracks": "qrs",
    "meteor": "1qr",
    "militia": "ABC",
}


def _medallion(radius: float, bezel: str) -> Canvas:
    frame = ground(24)
    ball(frame, *frame.pivot, radius + 3, radius + 3, bezel, "0")
    frame.fill(frame.oval(*frame.pivot, radius + 1), "1")
    frame.underlay(move(frame.solid, 1, 2))
    return frame


def _square_frame(size: int, bezel: str) -> Canvas:
    frame = Canvas(size + 2, size + 2).centred()
    frame.fill(frame.rounded(2, 3, size, size - 1, 2), "shadow")
    frame.fill(frame.rounded(1, 1, size, size, 2), "0")
    bevel(frame, frame.rounded(2, 2, size - 2, size - 2, 2), bezel)
    frame.box(4, 4, size - 6, size - 6, "1")
    return frame


def _picture(name: str, size: int) -> Canvas:
    picture = Canvas(size, size).centred()
    bands(picture, picture.everywhere, _SKIES[name], 1.1 - picture.distance(*picture.pivot, size * 0.7), 0.3)
    picture.draw(ICONS[name], *picture.pivot, shadow=(1, 1))
    return picture


def _cooldown(dial: Canvas, face: Mask) -> list[Canvas]:
    """The dark clears clockwise from the top, behind a bright hand."""
    x, y = dial.pivot
    turn = np.arctan2(dial.xs - x, y - dial.ys) / math.tau % 1
    frames = []
    for step in range(COUNTDOWN_STEPS + 1):
        frame, share = dial.copy(), step / COUNTDOWN_STEPS
        frame.fill(face & (turn >= share), "gloom")
        if 0 < share < 1:
            tip = (x + math.sin(share * math.tau) * 30, y - math.cos(share * math.tau) * 30)
            frame.fill(face & frame.line(x, y, *tip), "z")
        frames.append(frame)
    return frames


def _ready(age: float) -> Canvas:
    flash = Canvas(52, 52).centred()
    size = 32 + 2 * round(age * 6)
    square = flash.rounded(26 - size / 2, 26 - size / 2, size, size, 4)
    flash.fill(square & (age < 0.4), "shine")
    flash.fill(square & ~shrink(square, 2 if age < 0.6 else 1), "f" if age < 0.4 else "y")
    sparkle(flash, 39, 13, round(8 * math.sin(age * math.pi)))
    return flash


def _fill(ramp: str, height: int) -> Canvas:
    bar = Canvas(3, height, ramp[1])
    bar.fill(edge(bar.everywhere, 0, 1 + height // 8), ramp[0])
    bar.fill(edge(bar.everywhere, 0, -1), ramp[2])
    return bar


def _bars() -> Iterator[Art]:
    for name, ramp in (("health", "ikl"), ("experience", "xyz")):
        yield Sprite(f"defense/hud/bar-{name}", _fill(ramp, 3), (1, 1, 1, 0))
    yield Sprite("defense/health/ally", Canvas.typed("EEE CCC"), (1, 0, 1, 0))
    frame = Canvas(24, 14)
    bevel(frame, frame.polygon(1, 7, 6, 1, 18, 1, 23, 7, 18, 13, 6, 13), "wxz", "0")
    frame.box(7, 2, 10, 10, "0")
    frame.box(8, 3, 8, 8, "q")
    for x in (4, 18):
        frame.stamp(x, 6, "ut sr")
    yield Sprite("defense/boss/frame", frame, (9, 4, 9, 4))
    yield Sprite("defense/boss/fill", _fill("rsu", 8), (1, 1, 1, 2))
    yield Sprite("defense/boss/lost", _fill("zff", 8), (1, 1, 1, 2))
    crest = _medallion(7.4, "wxyz")
    ball(crest, *crest.pivot, 7.4, 7.4, "qrs")
    crest.draw(WAR_SKULL.centred(), *crest.pivot)
    yield Sprite("defense/boss/crest", crest)


def sprites() -> Iterator[Art]:
    yield from _bars()
    yield Sprite("defense/hud/hero", _medallion(FACE_RADIUS, "wxyy"))
    yield Sprite("defense/hud/hero-focus", _medallion(FACE_RADIUS, "zfff"))
    yield Sprite("defense/hud/hero-level", _medallion(4.4, "wxyz"))
    dial = ground(17)
    yield Animation("defense/hud/hero-cooldown", _cooldown(dial, dial.oval(*dial.pivot, FACE_RADIUS)))
    for name, bezel in (("spell", "wxz"), ("spell-focus", "zff"), ("spell-off", "bcd")):
        yield Sprite(f"defense/hud/{name}", _square_frame(_SPELL_SIZE + 6, bezel))
    dial = Canvas(_SPELL_SIZE, _SPELL_SIZE).centred()
    yield Animation("defense/hud/cooldown", _cooldown(dial, dial.everywhere))
    yield played("hud/ready", _ready, 6, 55)
    pictures = {f"spell/{name}": _picture(name, _SPELL_SIZE) for name in ("meteor", "militia")}
    for name in _SKIES:
        tile = pictures[f"track/{name}"] = _square_frame(28, "wxz")
        tile.draw(_picture(name, 22), *tile.pivot)
    for name, picture in pictures.items():
        yield Sprite(f"defense/{name}", picture)
        yield Sprite(f"defense/{name}-off", greyed(picture))
