"""What deaths are made of: tracks of keyframes, one for the body and one for each thing it drops."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from art.defense.motion import billow, cloud, flashed, kicked_dust, rotated
from art.defense_enemies.rigs import Rig
from kit import Canvas, chance, puff

DEATH_MS = (60, 70, 70, 70, 70, 80, 90, 200)
MARGIN = 16  # around a figure, for what it drops and conjures


class Key(NamedTuple):
    x: int
    lift: int  # of the lowest pixel, above the ground
    degrees: int = 0
    squash: int = 0


Keys = Sequence[tuple[int, ...]]


def play(frames: list[Canvas], pictures: Sequence[Canvas], keys: Keys, outline: str = "0") -> None:
    """Draws a track over the frames; its last picture and its last key hold to the end."""
    for number, frame in enumerate(frames):
        key = Key(*keys[min(number, len(keys) - 1)])
        picture = rotated(pictures[min(number, len(pictures) - 1)], key.degrees).cropped()
        picture = picture.resized(picture.width + key.squash, picture.height - key.squash)
        frame.draw(picture.outlined(outline).footed(), frame.pivot[0] + key.x, frame.pivot[1] - key.lift)


def blank(rig: Rig) -> list[Canvas]:
    """The frames that follow the flash, with more room than the rig has."""
    room = rig.walking(0).padded(MARGIN)
    return [Canvas(room.width, room.height, pivot=room.pivot) for _ in DEATH_MS[1:]]


def land(frames: list[Canvas], first: int, x: int, reach: int, size: float) -> None:
    """Dust from the frame `first` on, gone by the last."""
    for number in range(first, len(frames) - 1):
        frame = frames[number]
        age = (number - first + 0.6) / (len(frames) - first - 0.6)
        kicked_dust(frame, frame.pivot[0] + x, frame.pivot[1] - 1, reach, size, age)


def after_flash(rig: Rig, frames: list[Canvas]) -> list[Canvas]:
    return [flashed(rig.walking(0).leaned(-0.2).outlined("0")), *frames]


def limp(figure: Canvas) -> Canvas:
    """With the light gone from its eyes."""
    result = figure.copy()
    pupils = figure.where("0")
    result.pixels[:, :-1][pupils[:, 1:] & figure.where("fyt")[:, :-1]] = 0
    result.pixels[:, 1:][pupils[:, :-1] & figure.where("zt")[:, 1:]] = 0
    return result


def burst(frames: Sequence[Canvas], x: int, lift: int, reach: float, size: float, ramp: str) -> None:
    """A ring of puffs that spreads and thins over `frames`."""
    puffs = 7
    for number, frame in enumerate(frames):
        age = (number + 0.6) / (len(frames) + 0.1)
        for index in range(puffs):
            angle, far = math.tau * index / puffs + 0.4, reach * (0.3 + 0.7 * age)
            across, up = x + math.cos(angle) * far, lift + math.sin(angle) * far * 0.7 + age * 3
            radius = size * billow(age) * (0.6 + 0.5 * chance("burst", index))
            cloud(frame, frame.pivot[0] + across, frame.pivot[1] - up, radius, ramp)


def spore_cloud(frames: Sequence[Canvas], lift: int) -> None:
    """Billows out on both sides of a cap at `lift`, and thins to specks."""
    for number, frame in enumerate(frames):
        age, mist = (number + 1) / (len(frames) + 1), frame.nowhere
        for index in range(18):
            far = (22 + age * (6 + 26 * chance("far", index))) * (1 if index % 2 else -1)
            x, y = frame.pivot[0] + far, frame.pivot[1] - lift + 8 - age * (34 * chance("up", index) - 10)
            mist |= frame.oval(x, y, 1 + 6 * billow(age) * (0.5 + chance("size", index) / 2))
            frame.stamp(x + far / 5, y - 9 * age, "zT TS")
        puff(frame, mist & frame.checker if age > 0.7 else mist, "ST" if age > 0.7 else "RST", bounce=False)


def fall_apart(frames: Sequence[Canvas], figure: Canvas, size: int, spread: float) -> None:
    """Breaks a figure into lumps about `size` across, which drop into a heap."""
    left, ground = figure.pivot
    for y in range(ground - size // 2, 0, -size):
        for x in range(y // size % 2 * size // 2, figure.width, size):
            lump = figure.copy()
            lump.fill(~figure.oval(x, y, size * 0.62), ".")
            if lump.solid.sum() < size * size / 4:
                continue
            lump, height = lump.cropped().centred().outlined("a"), ground - y
            drift = (x - left) * spread + (chance("lump", x, y) - 0.5) * height * spread
            for number, frame in enumerate(frames):
                age = min(1, number / (len(frames) - 2))
                lift = height + (size / 3 + height / 6 - height) * age**2
                frame.draw(
                    lump.turned(x * (age > 0.5)),
                    frame.pivot[0] + x - left + drift * age,
                    frame.pivot[1] - lift,
                )
