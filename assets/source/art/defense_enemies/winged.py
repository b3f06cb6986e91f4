"""Flyers seen from the side, on one leathery wing of any size: the imp and the dragons."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from art.defense.motion import rotated
from art.defense_enemies.parts import BOSS_GROUND, BOSS_X, GROUND, PARTS, X, boss_stage, stage
from art.defense_enemies.poses import WALK_FRAMES, Pose
from art.defense_enemies.rigs import Rig
from kit import DARK, Canvas, Mask, ball, edge, grow, limb, puff, rim, shrink, smooth
from kit.shapes import Point, pairs

# From the shoulder: the wrist, then three fingertips. Six make a beat; the last is the wing at rest.
_WINGS = (
    (4, -24, -8, -44, -25, -35, -29, -18),
    (5, -18, -17, -33, -31, -22, -30, -9),
    (6, -6, -24, -13, -32, -3, -24, 4),
    (7, 10, -2, 30, -17, 25, -23, 13),
    (8, 3, -10, 20, -22, 16, -23, 7),
    (6, -15, -16, -20, -27, -11, -23, -2),
    (-6, -21, -25, -33, -35, -19, -27, -6),
)
_AT_REST = len(_WINGS) - 1
_SMOULDERING = ("qqr", "1bc", "sxy")
_LIFT = (2, 2, 0, -2, -2, 0)  # the downstroke raises the body


@cache
def wing(beat: int, scale: float, skin: str, bone: str, glow: str = "") -> Canvas:
    """`skin` and `bone` are ramps of three; `glow` lines the trailing edge. The pivot is the shoulder."""
    picture, root = Canvas(80, 120, pivot=(56, 70)), (56, 70)
    wrist, *tips = [(root[0] + x * scale, root[1] + y * scale) for x, y in pairs((*_WINGS[beat], -13, 1))]
    picture.fill(picture.facet(*root, *wrist, *tips[-1]), skin[0])
    for one, other in pairwise(tips):
        middle = [(a + b) / 2 for a, b in zip(one, other, strict=True)]
        scallop = [m + (w - m) * 0.22 for m, w in zip(middle, wrist, strict=True)]
        picture.fill(picture.facet(*wrist, *one, *scallop), skin[1])
        picture.fill(picture.facet(*wrist, *scallop, *other), skin[2])
    membrane = picture.solid
    leading = picture.stroke(1, *tips[-1], *root, *wrist, *tips[0])
    trailing = rim(membrane) & ~grow(leading, 2)
    for depth, colour in enumerate(glow):
        picture.fill(membrane & grow(trailing, 2 * (len(glow) - depth) - 1), colour)
    if scale > 0.5:
        for tip in tips[1:-1]:
            picture.fill(picture.line(*wrist, *tip), bone[0])
        picture.stamp(wrist[0], wrist[1] - 3, ".f fe")
    elbow = (root[0] + 5 * scale, (root[1] + wrist[1]) / 2)
    limb(picture, (*root, *elbow, *wrist), max(1, round(3 * scale)), bone)
    picture.fill(picture.line(*wrist, *tips[0], width=1 + (scale >= 1)), bone[1])
    return picture.cropped()


@dataclass(frozen=True)
class Imp(Rig):
    height: int = 19

    def face(self) -> Canvas:
        return PARTS["imp-head"]

    def posed(self, pose: Pose) -> Canvas:
        figure = stage()
        x, y = X + pose.push, GROUND - self.height + _LIFT[pose.frame] // 2 + pose.sink
        figure.draw(wing(pose.frame, 0.33, "234", "rst"), x - 3, y)
        figure.draw(PARTS["imp-body"], x, y + 1)
        figure.draw(self.face(), x + 2, y)
        figure.draw(PARTS["pitchfork"], x + 6 + pose.hand[0], y + 3)
        return figure


@dataclass(frozen=True)
class Dragon(Rig):
    kind: str  # its parts are KIND-head and KIND-jaw
    hide: str  # a ramp of four
    belly: str  # a ramp of three, as is the next
    membrane: str
    scale: float
    neck: tuple[float, ...]  # two points, from the middle of the body
    height: int  # of its feet above the ground; it walks at 0
    span: float = 1  # of its wings, against its body
    boss: bool = False  # with forelegs, a burnt back and a portrait of its own

    def face(self) -> Canvas:
        if self.boss:
            return PARTS[f"{self.kind}-portrait"]
        return self._head(Pose(fierce=True))

    def _head(self, pose: Pose) -> Canvas:
        head = Canvas(48, 40, pivot=(16, 20))
        jaw = PARTS[f"{self.kind}-jaw"]
        if pose.fierce:
            head.fill(
                head.polygon(16, 20, 14 + jaw.width, 21, 12 + jaw.width * 0.8, 21 + jaw.width * 0.4), "q"
            )
        head.draw(rotated(jaw, 30 * pose.fierce), 16, 21)
        head.draw(PARTS[f"{self.kind}-head"], 16, 20)
        return rotated(head, pose.tilt or 0).cropped()

    def _centre(self, pose: Pose) -> tuple[int, int]:
        sink = _LIFT[pose.frame] + pose.sink if self.height else pose.bob
        return BOSS_X + pose.push, BOSS_GROUND + 1 - round(20 * self.scale) - self.height + sink

    def _spine(self, pose: Pose, x: int, y: int) -> list[tuple[Point, float]]:
        """Points from the tip of the tail to the head, each with the body's radius there."""
        phase, (dx, dy) = math.tau * pose.frame / WALK_FRAMES, pose.hand
        (bend_x, bend_y), (head_x, head_y) = pairs(self.neck)
        path = [
            (-48, -7 + 4 * math.sin(phase)), (-39, 5 + 3 * math.sin(phase + 1)), (-25, 6), (-12, 1), (0, 0),
            (12, -1), (bend_x + dx / 2, bend_y + dy / 2), (head_x + dx, head_y + dy + math.cos(phase)),
        ]  # fmt: skip
        radii = smooth([(radius, 0) for radius in (1.4, 2.2, 4, 9, 11, 9, 5, 4.5)])
        return [
            ((x + px * self.scale, y + py * self.scale), radius * self.scale)
            for (px, py), (radius, _) in zip(smooth(path), radii, strict=True)
        ]

    def _trunk(self, figure: Canvas, spine: list[tuple[Point, float]]) -> None:
        body: Mask = figure.nowhere
        for number, ((one, radius), (other, _)) in enumerate(pairwise(spine)):
            body |= figure.stroke(radius, *one, *other)
            if number % 5 == 2:
                angle = math.atan2(other[1] - one[1], other[0] - one[0]) - math.pi / 2 - 0.3
                reach = radius + 6 * self.scale
                tip = (one[0] + math.cos(angle) * reach, one[1] + math.sin(angle) * reach)
                base = (math.sin(angle) * reach / 2.5, -math.cos(angle) * reach / 2.5)
                spike = figure.polygon(
                    one[0] - base[0], one[1] - base[1], *tip, one[0] + base[0], one[1] + base[1]
                )
                figure.fill(spike, self.membrane[2])
        puff(figure, body, self.hide)
        if self.boss:
            scales = ((figure.xs + figure.ys // 3 * 2) % 4 < 2) & (figure.ys % 3 == 0)
            figure.darken(shrink(body, 2) & scales)
            crust = edge(body, -2, -5) & ~edge(body, 0, 3)
            figure.fill(crust, "a")
            figure.fill(crust & edge(body, -1, -2), "b")
            figure.fill(crust & ((figure.xs + figure.ys // 2) % 6 == 0), "x")
        depth = round(4 * self.scale)
        throat = edge(body, depth, 0) & (figure.xs > spine[len(spine) * 2 // 3][0][0])
        under = (edge(body, 0, depth) & (figure.xs > spine[len(spine) // 3][0][0])) | throat
        figure.fill(under, self.belly[2])
        figure.fill(under & ((figure.xs - figure.ys) % 3 == 0), self.belly[1])
        figure.fill(under & edge(body, 0, 1), self.belly[0])
        x, y = spine[0][0]
        barb = 6 * self.scale
        puff(
            figure,
            figure.polygon(x - barb, y - barb, x + barb, y - 1, x + 1, y + 1, x - 1, y + barb),
            self.membrane,
        )

    def _legs(self, figure: Canvas, pose: Pose, x: int, y: int, *, near: bool) -> None:
        if not self.boss:
            leg = PARTS[f"{self.kind}-leg"]
            figure.draw(leg.outlined("A") if near else leg.recoloured(DARK), x - 3 if near else x + 2, y + 2)
            return
        ramp = self.hide[1:] if near else self.hide[0] + self.hide[:2]
        for root, fore in ((x - 10, False), (x + 10, True)):
            step, hip = pose.step(near=near != fore), root + (0 if near else 4)
            foot = (hip - pose.push + round(step.reach * 5), figure.pivot[1] - 1 - step.lift)
            if self.height:
                foot = (hip - 5, y + 16)
            limb(figure, (hip, y + 4, hip + (-3 if fore else 4), y + 11, foot[0], foot[1] - 2), 5, ramp, "q")
            if near and not fore:
                ball(figure, hip, y + 4, 6, 6.5, self.hide, "q")
            figure.draw(PARTS["talons"] if near else PARTS["talons"].recoloured(DARK), *foot)

    def mouth(self, pose: Pose) -> Point:
        """From the pivot."""
        x, y = self._spine(pose, *self._centre(pose))[-1][0]
        return x + 10 - BOSS_X, y + 6 - BOSS_GROUND

    def posed(self, pose: Pose) -> Canvas:
        figure = boss_stage()
        x, y = self._centre(pose)
        spine = self._spine(pose, x, y)
        beat = pose.frame if self.height else 1 if pose.fierce else _AT_REST
        colours = _SMOULDERING if self.boss else (self.membrane, self.hide[1:])
        spread = wing(beat, self.scale * self.span, *colours)
        if not self.height:
            spread = spread.leaned(pose.swing * 0.08)
        shoulder = y - round(5 * self.scale)
        figure.draw(spread.recoloured(DARK).leaned(0.25), x + 6 * self.scale, shoulder - 2)
        self._legs(figure, pose, x, y, near=False)
        self._trunk(figure, spine)
        self._legs(figure, pose, x, y, near=True)
        figure.draw(spread.outlined(), x, shoulder)
        figure.draw(self._head(pose), *spine[-1][0], shadow=(-1, 1))
        return figure
