"""Rigs turn typed parts and a pose into a figure. An enemy is one rig with its own parts and measures.

A figure faces right with its pivot between its feet. It has no outline yet, so that it can still be rotated.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from art.defense.motion import rotated
from art.defense_enemies.parts import GROUND, PARTS, VARIANTS, X, part, stage
from art.defense_enemies.poses import Pose, Step
from kit import DARK, Canvas, ball, limb


class Rig(ABC):
    @abstractmethod
    def posed(self, pose: Pose) -> Canvas: ...

    @abstractmethod
    def face(self) -> Canvas: ...

    def walking(self, frame: int) -> Canvas:
        return self.posed(Pose(frame))


def stacked(*names: str | None) -> Canvas:
    """Parts that share a pivot, such as a head and its hat."""
    pile = Canvas(32, 32, pivot=(16, 24))
    for name in filter(None, names):
        pile.draw(PARTS[name], *pile.pivot)
    return pile.cropped()


def smear(figure: Canvas, x: int, y: int, radius: int) -> None:
    """The arc of a weapon brought down about a hand at (x, y)."""
    arc = figure.oval(x, y - 1, radius, radius + 1) & ~figure.oval(x - 3, y, radius, radius + 1)
    figure.fill(arc & (figure.ys < y) & (figure.xs >= x - 1) & ~figure.solid, "f")


@dataclass(frozen=True)
class Biped(Rig):
    """`skin` and `legs` are ramps of four: the near limb takes the lighter three, the far limb the darker."""

    head: str
    hat: str | None
    body: str
    weapon: str | None
    skin: str | None  # none for a figure without arms
    legs: str | None  # none for one that glides
    leg_length: int = 5
    stride: int = 4
    hunch: int = 1
    arm: int = 4  # how far ahead of the body the weapon is held
    shield: str | None = None
    pack: str | None = None  # worn behind, hung from the hip

    def face(self) -> Canvas:
        return stacked(self.head, self.hat)

    def _legs(self, figure: Canvas, hip: int, pose: Pose, tones: str) -> None:
        for near in (False, True):
            step, ramp = pose.step(near=near), tones[1:] if near else tones[:3]
            x, y = X + round(step.reach * self.stride), GROUND - min(step.lift, self.leg_length - 1)
            x = min(
                max(x, X + pose.push - self.stride - 2), X + pose.push + self.stride + 2
            )  # legs do not stretch
            knee = ((X + pose.push + x) / 2 + step.lift * 0.7, (hip + y - 1) / 2)
            limb(figure, (X + pose.push, hip, *knee, x, y - 1), 2, ramp)
            figure.box(x - 1, y, 4, 1, ramp[2])

    def _weapon_arm(self, figure: Canvas, shoulder: tuple[int, int], pose: Pose, skin: str) -> None:
        sway = round(pose.swing) if pose.tilt is None else 0
        x, y = shoulder[0] + 1 + self.arm + sway + pose.hand[0], shoulder[1] + 1 - sway + pose.hand[1]
        if self.weapon and not pose.thrown:
            weapon = part(self.weapon, fierce=pose.fierce)
            lean = (0.2 - pose.swing * 0.2) * min(1, 9 / weapon.height)
            held = weapon.leaned(lean) if pose.tilt is None else rotated(weapon, pose.tilt)
            figure.draw(held.outlined(), x, y)
            if pose.smear:
                smear(figure, x, y, max(weapon.pivot[1], 6) + 1)
        limb(figure, (*shoulder, x - 1, y), 2, skin[:3])
        figure.box(x - 1, y, 2, 1, skin[3])

    def posed(self, pose: Pose) -> Canvas:
        figure, body, face = stage(), PARTS[self.body], self.face()
        x, hip = X + pose.push, GROUND - self.leg_length + pose.bob
        neck, side = hip - body.pivot[1], min(body.width // 2, body.width - body.pivot[0])
        if self.pack:
            figure.draw(PARTS[self.pack], x, hip + (pose.bob < 0))  # it lags behind the bob
        if self.legs:
            self._legs(figure, hip, pose, self.legs)
        if self.skin:
            self._weapon_arm(figure, (x + side - 1, neck + 2), pose, self.skin)
        figure.draw(body, x, hip)
        nod = x + self.hunch + round(pose.push / 3)
        figure.draw(face, nod, neck + 1, DARK)
        figure.draw(face, nod, neck)
        fist = (x - side - round(pose.swing * 2), neck + 4 - (pose.swing > 0.5))
        if self.shield:
            figure.draw(PARTS[self.shield].outlined(), fist[0], neck + 3)
        elif self.skin:
            limb(figure, (x - side + 1, neck + 1, *fist), 2, self.skin[1:])
        return figure


@dataclass(frozen=True)
class Giant(Rig):
    head: str
    weapon: str | None
    skin: str  # a ramp of four
    belly: int = 9

    def face(self) -> Canvas:
        return PARTS[self.head]

    def _leg(self, figure: Canvas, hip: int, pose: Pose, *, near: bool) -> None:
        step, root = pose.step(near=near), X + (-2 if near else 3)
        x, y = root + round(step.reach * 6), GROUND - 1 - step.lift
        knee = ((root + x) / 2 + step.lift, (hip + y) / 2)
        limb(
            figure, (root + pose.push, hip, *knee, x, y - 1), 5, self.skin[1:] if near else self.skin[:3], "1"
        )
        foot = PARTS["giant-foot"].swapped("rstu", self.skin)
        figure.draw(foot if near else foot.recoloured(DARK), x + 1, y)

    def posed(self, pose: Pose) -> Canvas:
        figure, sink, swing = stage(), pose.bob, pose.swing
        x, y = X + pose.push, GROUND - 18 + sink
        hand = (x + 15 + round(swing) + pose.hand[0], y + 1 - round(swing * 2) + 2 * pose.hand[1])
        limb(figure, (x + 5, y - 6, x + 10, y + pose.hand[1], *hand), 5, self.skin[:3])
        self._leg(figure, y + 8, pose, near=False)
        self._leg(figure, y + 8, pose, near=True)
        ball(figure, x - 1, y - 5, 10, 7, self.skin)
        ball(figure, x + 1, y + 2 + (sink < 0), self.belly, 7.5, self.skin)  # the belly lags behind the bob
        figure.dot(x + 4, y + 3 + (sink < 0), self.skin[0])
        figure.fill(figure.line(x - 5, y - 10, x - 1, y - 3, x + 8, y + 1, width=2), "m")
        figure.draw(PARTS["loincloth"], x, y + 5)
        arm = (x - 8, y - 6, x - 11 - swing * 2, y - 1, x - 9 - swing * 5, y + 5 - abs(swing))
        limb(figure, [round(value) for value in arm], 5, self.skin[1:], "q")
        figure.draw(PARTS["pauldron"], x - 8, y - 10)
        figure.draw(self.face().outlined(), x + 4, y - 5 + (sink > 0))
        if self.weapon:
            tilt = 14 - round(swing) * 14 if pose.tilt is None else pose.tilt
            figure.draw(rotated(PARTS[self.weapon], tilt).outlined(), *hand)
        ball(figure, *hand, 2.6, 2.4, self.skin[1:], "1")
        if pose.smear:
            smear(figure, *hand, 16)
        return figure


class Bound(NamedTuple):
    """One frame of a gallop: how far chest and haunch sink, and where the paws are."""

    chest: int
    haunch: int
    fore: Step
    hind: Step
    tail: int


_GALLOP = (
    Bound(-2, -1, Step(1, 4), Step(-1, 3), 1),
    Bound(0, -2, Step(0.7, 0), Step(-0.7, 5), 0),
    Bound(1, -1, Step(-0.2, 0), Step(0.1, 3), 0),
    Bound(0, 0, Step(-0.7, 1), Step(0.7, 1), 1),
    Bound(-1, 1, Step(-0.1, 3), Step(0.2, 0), 2),
    Bound(-3, 0, Step(0.6, 5), Step(-0.7, 0), 2),
)


@dataclass(frozen=True)
class Beast(Rig):
    head: str
    tail: str
    fur: str  # a ramp of four
    length: int = 6
    leg_length: int = 7
    stride: int = 6
    bulk: int = 0  # a heavier beast is rounder, and hardly leaves the ground
    load: str = "hackles"  # on its back

    def face(self) -> Canvas:
        return PARTS[self.head]

    def _bound(self, frame: int) -> Bound:
        bound = _GALLOP[frame]
        if not self.bulk:
            return bound
        fore, hind = (Step(step.reach, step.lift // 2) for step in (bound.fore, bound.hind))
        return Bound(bound.chest // 2, bound.haunch // 2, fore, hind, 0)

    def _legs(self, figure: Canvas, bound: Bound, shift: int, ramp: str) -> None:
        back, width = GROUND - self.leg_length, 3 if self.bulk else 2
        for root, sink, step, knee in (
            (X + self.length - 4 + shift, bound.chest, bound.fore, 1),
            (X - self.length + 1 + shift, bound.haunch, bound.hind, -1),
        ):
            x, y = root + round(step.reach * self.stride), GROUND - step.lift
            path = (root, back + sink, (root + x) / 2 + knee, (back + sink + y) / 2 + 1, x, y + 2 - width)
            limb(figure, path, width, ramp)
            figure.box(x, y, 2, 1, ramp[2])

    def chest(self, pose: Pose) -> tuple[int, int]:
        back = GROUND - self.leg_length - 2 - self.bulk + pose.sink
        return X + pose.push + self.length - 5, back + self._bound(pose.frame).chest

    def posed(self, pose: Pose) -> Canvas:
        figure, bound, chest = stage(), self._bound(pose.frame), self.chest(pose)
        haunch = (X + pose.push - self.length + 2, chest[1] + 1 - bound.chest + bound.haunch)
        self._legs(figure, self._bound(pose.frame - 1), 2 + pose.push, self.fur[0] * 2 + self.fur[1])
        figure.draw(VARIANTS[self.tail][bound.tail], haunch[0] - 3 - self.bulk, haunch[1] - 1)
        self._legs(figure, bound, pose.push - 1, self.fur[1:])
        limb(figure, (*haunch, *chest), 5 + 2 * self.bulk, self.fur[1:])
        ball(figure, *haunch, 3.4 + self.bulk, 3.2 + self.bulk, self.fur)
        ball(figure, *chest, 4.6 + self.bulk, 4 + self.bulk, self.fur)
        figure.draw(
            PARTS[self.load], chest[0] - 1 - self.bulk, chest[1] - 3, shadow=(0, 1) if self.bulk else None
        )
        head = part(self.head, fierce=pose.fierce)
        x, y = chest[0] + 7 + self.bulk, chest[1] + 2 + self.bulk
        figure.draw(head, x - 1, y + 1, DARK)
        figure.draw(head, x, y)
        return figure


@dataclass(frozen=True)
class Mounted(Rig):
    mount: Beast
    rider: Biped
    seat: str  # the rider's body on its saddle
    weapon: str
    portrait: str

    def face(self) -> Canvas:
        return PARTS[self.portrait]

    def posed(self, pose: Pose) -> Canvas:
        figure = self.mount.posed(pose)
        x, y = self.mount.chest(pose._replace(frame=pose.frame - 1))  # the rider follows a moment later
        lance = rotated(PARTS[self.weapon], 90 if pose.push > 2 else 0).outlined()
        figure.draw(lance, x + 3, y - 6, clip=~figure.solid)
        figure.draw(PARTS[self.seat].outlined(), x - 4, y + 1)
        figure.draw(self.rider.face(), x - 4, y - 7)
        return figure


# The wing's picture, and how far the body sinks.
_WINGBEAT = ((0, 2), (1, 2), (2, 0), (3, -2), (4, -2), (1, 0))


@dataclass(frozen=True)
class Flyer(Rig):
    head: str
    wing: str
    hide: str
    height: int = 20

    def face(self) -> Canvas:
        return PARTS[self.head]

    def posed(self, pose: Pose) -> Canvas:
        figure = stage()
        beat, sink = _WINGBEAT[pose.frame]
        wing, x, y = VARIANTS[self.wing][beat], X + pose.push, GROUND - self.height + sink + pose.sink
        figure.draw(wing, x - 3, y)
        figure.draw(wing.flipped(), x + 3, y)
        ball(figure, x, y + 2, 2.8, 3.6, self.hide)
        figure.stamp(x - 1, y + 6, "y.y x.x")
        figure.draw(self.face().outlined(), x + 1, y + 2)
        return figure
