"""One rig for all our troops: typed parts, posed by a table. A figure faces right and has no outline yet."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from art.defense.motion import rotated
from kit import DARK, Canvas, limb, read_frames
from kit.palette import OPAQUE

PARTS = read_frames(__file__)
X, GROUND = 32, 47


class Pose(NamedTuple):
    near: tuple[int, int] = (-2, 0)  # a foot: ahead of the hip, and lifted
    far: tuple[int, int] = (2, 0)
    sink: int = 0
    lunge: int = 0
    hand: tuple[int, int] = (0, 0)  # from where the weapon is carried
    tilt: int = 0  # of the weapon, in degrees clockwise
    flare: int = 0  # how far the cape streams
    smear: bool = False
    drawn: bool = False
    armed: bool = True


def stage() -> Canvas:
    return Canvas(2 * X, GROUND + 9, pivot=(X, GROUND + 1))


@dataclass(frozen=True)
class Figure:
    """`arms`, `legs` and `cape` are ramps of three."""

    head: str
    body: str
    weapon: str
    shield: str | None = None
    arms: str = "cde"
    legs: str = "bcd"
    cape: str | None = None
    leg_length: int = 4
    arm: int = 4  # how far ahead of the shoulder the weapon is held

    def _legs(self, figure: Canvas, pose: Pose, hip: int) -> None:
        for (reach, lift), side in ((pose.far, 1), (pose.near, -1)):
            root, x, y = X + pose.lunge + side, X + reach, GROUND - lift
            ramp = self.legs if side < 0 else self.legs[0] + self.legs[:2]
            limb(figure, (root, hip, (root + x) / 2 + lift * 0.6, (hip + y - 1) / 2, x, y - 1), 2, ramp)
            figure.box(x - 1, y, 4, 1, ramp[2])

    def _cape(self, figure: Canvas, flare: int, x: int, neck: int) -> None:
        if self.cape:
            hem, tip = neck + 10 - flare // 2, x - 8 - flare
            figure.fill(
                figure.facet(x - 4, neck, x, neck, x, hem, tip + 3, hem + 1, tip, hem - 1), self.cape[1]
            )
            figure.fill(figure.line(x - 4, neck, tip, hem - 1), self.cape[2])
            figure.fill(figure.line(x - 2, neck + 3, tip + 4, hem + 1), self.cape[0])

    def _held(self, pose: Pose) -> Canvas:
        if self.weapon != "bow":
            return rotated(PARTS[self.weapon][0], pose.tilt).outlined()
        bow = PARTS["raised-bow" if pose.tilt else "bow"][pose.drawn]
        return bow.upended() if pose.tilt > 0 else bow

    def _weapon(self, figure: Canvas, pose: Pose, shoulder: tuple[int, int]) -> None:
        x, y = shoulder[0] + self.arm + pose.hand[0], shoulder[1] + 1 + pose.hand[1]
        if pose.smear:
            reach = PARTS[self.weapon][0].pivot[1] + 2
            swept = figure.oval(x, y, reach, reach + 2) & ~figure.oval(x - 4, y + 1, reach, reach + 2)
            figure.fill(swept & (figure.ys < y) & (figure.xs > x - 2), "f")
        limb(figure, (*shoulder, x - 1, y), 2, self.arms)
        if pose.armed:
            figure.draw(self._held(pose), x, y)
        figure.box(x - 1, y - 1, 2, 2, self.arms[2])

    def posed(self, pose: Pose) -> Canvas:
        figure, body, head = stage(), PARTS[self.body][0], PARTS[self.head][0]
        x, hip = X + pose.lunge, GROUND - self.leg_length + pose.sink
        neck, side = hip - body.height, body.width // 2
        self._cape(figure, pose.flare, x, neck + 1)
        self._legs(figure, pose, hip)
        self._weapon(figure, pose, (x + max(side, 4) - 1, neck + 3))
        figure.draw(body, x, hip)
        nod = math.ceil(pose.lunge / 3)
        figure.draw(head, x + nod, neck + 1, DARK)
        figure.draw(head, x + nod, neck)
        swing = -pose.near[0] // 3
        if self.shield:
            figure.draw(PARTS[self.shield][0].outlined(), x - side + swing, neck + 5)
        else:
            fist = (x + 2, neck + 3) if pose.drawn else (x - side + swing - 1, neck + 5)
            limb(figure, (x - side + 1, neck + 2, *fist), 2, self.arms)
        return figure


def inked(figure: Canvas) -> Canvas:
    """Outlined. A bowstring is typed translucent to be spared, for an outline would fill the bow."""
    result = figure.outlined("0")
    result.draw(figure.swapped(OPAQUE + "*", "." * len(OPAQUE) + "f"), *result.pivot)
    return result
