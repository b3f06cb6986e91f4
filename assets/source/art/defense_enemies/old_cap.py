"""The second boss: an ancient toadstool with a beard and a lantern, who walks on his roots."""

from functools import cache

from art.defense.motion import rotated
from art.defense_enemies.parts import BOSS_GROUND, BOSS_X, PARTS, boss_stage, part
from art.defense_enemies.poses import Pose
from art.defense_enemies.rigs import Rig, smear
from kit import Canvas, ball, edge, limb, move, puff, swap

_FLESH = "45ef"
_FIBRE = swap(_FLESH, "345e")
_SPOTS = (
    (19, 14, 5, 3.2),
    (34, 11, 3.4, 2.2),
    (42, 18, 4.4, 2.8),
    (29, 20, 3, 2),
    (9, 22, 3, 2),
    (51, 24, 2, 1.6),
)
_MOSS = ((4, 6), (9, 9), (13, 4), (47, 5), (53, 7))  # where a strand hangs from the rim, and how far


@cache
def cap() -> Canvas:
    """With its pivot where the stalk joins it."""
    picture = Canvas(60, 40, pivot=(30, 30))
    gills = picture.fill(picture.ellipse(30, 27, 26, 6), "4")
    for x in range(2, 60, 4):
        picture.fill(gills & picture.line(30 + (x - 30) * 0.6, 24, x, 33), "2")
    dome = picture.blob(-3, 31, 4, 17, 17, 5, 38, 4, 54, 16, 63, 31, 44, 26, 18, 26)
    puff(picture, dome, "PQRS", cast=1, share=(0.14, 0.52, 0.9))
    for x, y, rx, ry in _SPOTS:
        picture.darken(move(picture.oval(x, y, rx, ry), 1, 1) & dome)
        ball(picture, x, y, rx, ry, "MNf" if x < 40 else "pMN")
    for x, length in _MOSS:
        picture.box(x, 27, 2, length - 2, "j")
        picture.box(x, 26, 1, length + 1, "k")
    for x, y in ((13, 11), (40, 8), (47, 13)):
        picture.draw(PARTS["sprout"], x, y)
    return picture


def _roots(figure: Canvas, hip: int, pose: Pose) -> None:
    for near, root in ((False, BOSS_X + 8), (True, BOSS_X - 8)):
        step, ramp = pose.step(near=near), _FLESH[:3] if near else "345"
        x, y = root + round(step.reach * 5), BOSS_GROUND - step.lift
        limb(figure, (root + pose.push, hip, x, y - 4), 7, ramp)
        for toe in (-6, 1, 7):
            limb(figure, (x, y - 3, x + toe * 0.7, y - 2, x + toe, y), 2, ramp)


def _beard(figure: Canvas, x: int, y: int, sway: int) -> None:
    outline = (
        x - 8,
        y,
        x + 8,
        y,
        x + 7,
        y + 8,
        x + 4,
        y + 7,
        x + 1 + sway,
        y + 16,
        x - 3,
        y + 9,
        x - 6 + sway,
        y + 11,
    )
    beard = puff(figure, figure.polygon(*outline), "ijk", cast=1)
    figure.darken(beard & ((figure.xs - x) % 3 == 0) & (figure.ys > y + 3))
    figure.fill(edge(beard, 0, 1), "h")


class OldCap(Rig):
    def face(self) -> Canvas:
        return PARTS["old-cap-portrait"]

    def posed(self, pose: Pose) -> Canvas:
        figure, sway = boss_stage(), round(pose.swing)
        x, y = BOSS_X + pose.push, BOSS_GROUND - 25 + pose.bob
        hand = (x + 26 + sway + pose.hand[0], y + 11 + pose.hand[1] - (sway > 0) * 2)
        limb(figure, (x + 9, y + 4, x + 17, y + 11, *hand), 4, "345")
        _roots(figure, y + 15, pose)
        foot = min(y + 19, BOSS_GROUND)
        stalk = puff(
            figure,
            figure.blob(x - 10, y - 16, x + 11, y - 16, x + 12, y, x + 18, foot, x - 18, foot, x - 11, y),
            _FLESH,
        )
        for dx in range(-9, 12, 5):
            fibre = stalk & figure.curve(0, x + dx, y + 3, x + dx, y + 12, x + dx * 1.6, foot)
            figure.fill(fibre, _FIBRE)
        for dx, dy in ((-12, 15), (12, 12)):
            figure.draw(PARTS["sprout"], x + dx, y + dy)
        limb(figure, (x - 10, y + 2, x - 17 - sway, y + 8, x - 15 - 3 * sway, y + 14), 4, _FLESH[1:], "3")
        figure.fill(figure.oval(x + 3, y - 2, 8, 6), "e")  # so that the face is not lost in the shade
        _beard(figure, x + 4, y + 4, -sway)
        squash = 2 * pose.sink
        hat = cap().resized(cap().width + squash, cap().height - squash // 2)
        figure.draw(hat.outlined(), x - sway, y - 10 + (pose.bob < 0), shadow=(0, 2))
        figure.draw(part("old-face", fierce=pose.fierce), x + 4, y + 1)
        figure.draw(rotated(PARTS["crook"], pose.tilt or 0).outlined(), *hand)
        ball(figure, *hand, 2.6, 2.6, _FLESH[1:], "1")
        if pose.smear:
            smear(figure, *hand, 24)
        return figure
