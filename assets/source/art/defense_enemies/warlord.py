"""The first boss: an orc in black plate, under his own banner, with a war drum on his belly."""

from dataclasses import dataclass

from art.defense.motion import rotated
from art.defense_enemies.parts import BOSS_GROUND, BOSS_X, PARTS, boss_stage, part
from art.defense_enemies.poses import Pose
from art.defense_enemies.rigs import Rig, smear
from kit import DARK, Canvas, ball, edge, limb, puff

_SKIN = "hijk"


def _cape(figure: Canvas, x: int, y: int, flutter: int) -> None:
    hem = (x - 25 - flutter, y + 17, x - 20, y + 15, x - 18 - flutter, y + 21, x - 13, y + 17, x - 9, y + 21)
    cape = puff(figure, figure.polygon(x - 4, y - 13, x - 14, y - 9, *hem, x, y + 10), "qrs")
    figure.darken(cape & (figure.line(x - 13, y, x - 19, y + 15) | figure.line(x - 10, y, x - 13, y + 17)))


def _leg(figure: Canvas, hip: int, pose: Pose, *, near: bool) -> None:
    step, root = pose.step(near=near), BOSS_X + (-7 if near else 6)
    raised = pose.knee * near
    x, y = root + round(step.reach * 4) + raised, BOSS_GROUND - step.lift - raised
    knee = ((root + x) / 2 + step.lift + raised / 2, (hip + y) / 2 - 2 - raised / 3)
    limb(figure, (root + pose.push, hip, *knee, x, y - 4), 7, _SKIN[1:] if near else _SKIN[:3], "1")
    figure.draw(PARTS["iron-boot"] if near else PARTS["iron-boot"].recoloured(DARK), x, y)


def _torso(figure: Canvas, x: int, y: int) -> None:
    skirt = puff(
        figure, figure.polygon(x - 10, y + 8, x + 11, y + 8, x + 12, y + 18, x - 12, y + 18), "abc", "1"
    )
    figure.darken(skirt & ((figure.xs - x) % 4 == 0))
    figure.fill(edge(skirt, 0, 1), "x")
    plate = ball(figure, x, y - 1, 14, 13, "1abcd", "1")
    figure.fill(plate & (figure.ys > y + 7), "n")
    figure.fill(plate & figure.line(x - 6, y - 12, x + 8, y + 4, width=3), "o")


@dataclass(frozen=True)
class Warlord(Rig):
    equipped: bool = True

    def face(self) -> Canvas:
        return PARTS["warlord-portrait"]

    def _maul_arm(self, figure: Canvas, x: int, y: int, pose: Pose) -> None:
        hand = (x + 23 + pose.hand[0], y - 4 - round(pose.swing) + round(1.6 * pose.hand[1]))
        if pose.push > 2:
            hand = (hand[0], hand[1] + 10)
        limb(figure, (x + 9, y - 7, x + 17, (y + hand[1]) / 2, *hand), 6, _SKIN[:3])
        if self.equipped:
            figure.draw(rotated(PARTS["maul"], pose.tilt or 0).outlined(), *hand)
        ball(figure, *hand, 3.4, 3.2, _SKIN[1:], "1")
        if pose.smear:
            smear(figure, *hand, 20)

    def _drum_arm(self, figure: Canvas, x: int, y: int, pose: Pose) -> None:
        rise = pose.hand[1] if pose.tilt is not None else -2 * (pose.frame % 3)  # he beats time as he marches
        hand = (x - 2 + rise // 4, y + 3 + rise * 3 // 4)
        limb(figure, (x - 11, y - 6, x - 13, y + 3, *hand), 6, _SKIN[1:], "1")
        if self.equipped:
            figure.draw(rotated(PARTS["drumstick"], 90 + 5 * rise).outlined(), *hand)
        ball(figure, *hand, 3.4, 3.2, "jkl", "1")
        figure.draw(PARTS["great-pauldron"], x - 12, y - 9)

    def posed(self, pose: Pose) -> Canvas:
        figure = boss_stage()
        x, y = BOSS_X + pose.push, BOSS_GROUND - 27 + pose.bob
        if self.equipped:
            figure.draw(PARTS["war-banner"].leaned(pose.swing * 0.06), x - 13, y - 35)
        _cape(figure, x, y, pose.frame % 3)
        self._maul_arm(figure, x, y, pose)
        _leg(figure, y + 14, pose, near=False)
        _leg(figure, y + 14, pose, near=True)
        _torso(figure, x, y)
        if self.equipped:
            figure.draw(PARTS["war-drum"].outlined(), x + 10, y + 8 + (pose.bob < 0))
        figure.draw(part("warlord-head", fierce=pose.fierce).outlined(), x + 3, y - 5)
        self._drum_arm(figure, x, y, pose)
        if pose.knee:
            _leg(figure, y + 14, pose, near=True)  # raised in front of everything
        return figure
