"""Rigs without bones: slimes, which hop, and wisps, which burn."""

import math
from dataclasses import dataclass

from art.defense_enemies.parts import GROUND, PARTS, X, part, stage
from art.defense_enemies.poses import WALK_FRAMES, Pose
from art.defense_enemies.rigs import Rig
from kit import Canvas, puff, shrink

OOZE = "iklz"
# Of the wisp's flame: where each starts, how far it reaches, and its girth.
_TONGUES = ((0, -5, -14, 5), (3, 0, -10, 2.5), (-4, -6, -8, 2.5), (0, -9, 11, 3.5))
_HOP = (
    (1.2, 0),
    (0.85, 0.3),
    (0.92, 1),
    (1, 0.8),
    (0.95, 0.1),
    (1.1, 0),
)  # its width, and its height in the air


@dataclass(frozen=True)
class Slime(Rig):
    eyes: str
    radius: int
    hop: int
    budding: bool  # with a second body growing from its back; otherwise it is shaped like a drop

    def face(self) -> Canvas:
        if self.budding:
            return PARTS["slime-portrait"]
        face = Canvas(14, 14)
        puff(face, face.oval(7, 9, 5.5, 4.5) | face.polygon(3, 8, 5, 1, 11, 7), OOZE)
        face.draw(PARTS[self.eyes], 8, 8)
        return face

    def posed(self, pose: Pose) -> Canvas:
        figure, (stretch, air) = stage(), _HOP[pose.frame]
        stretch += pose.sink / 10
        wide, tall = self.radius * stretch, self.radius * 0.85 / stretch
        x, base = X + pose.push, GROUND + 1 - round(air * self.hop) + min(pose.sink, 0)
        y = round(base - tall)
        body = figure.ellipse(x + 1, y + 1, wide, tall + 1) & (figure.ys < base)
        if self.budding:
            body |= figure.ellipse(x, base - 2, wide + 3 - 3 * air, 2.4)
            bud = (round(x - wide * 0.75), round(y - tall * 0.55 + air * 2))
            puff(figure, body | figure.oval(*bud, 5.4), OOZE)
            figure.draw(PARTS["swallowed-sword"], x + 4, y - tall + 3)
            figure.draw(PARTS["swallowed-skull"], x - 4, y + 4)
            figure.stamp(bud[0] - 2, bud[1] - 2, ".h..h. hfhhfh h0hh0h ...... ..hh..")
        else:
            puff(figure, body | figure.polygon(x - 3, y, x - 1 - air * 3, y - tall - 5, x + 4, y - 1), OOZE)
        figure.draw(part(self.eyes, fierce=pose.fierce), x + self.radius // 2, y + 1)
        return figure


@dataclass(frozen=True)
class Wisp(Rig):
    height: int = 20

    def face(self) -> Canvas:
        return PARTS["wisp-portrait"]

    def posed(self, pose: Pose) -> Canvas:
        figure, phase = stage(), math.tau * pose.frame / WALK_FRAMES
        x, y = X + 2 + pose.push, GROUND - self.height + pose.sink + round(1.4 * math.sin(phase))
        flame = figure.oval(x, y, 7 if pose.fierce else 6.2)
        for tongue, (root, dx, dy, girth) in enumerate(_TONGUES):
            for step in range(11):
                along = step / 10
                waver = 1.8 * along * math.sin(phase - 6 * along + 2 * tongue)
                centre = (x + root + dx * along**2 + waver, y + dy * along)
                flame |= figure.oval(*centre, 0.8 + girth * (1 - along))
        for depth, tone in enumerate("CDE"):
            figure.fill(shrink(flame, depth), tone)
        figure.draw(PARTS["wisp-skull"], x + 1, y + 1)
        figure.stamp(x - 7 - pose.frame, y - 4 - pose.frame, "E D" if pose.frame < 4 else "D")  # a spark
        return figure
