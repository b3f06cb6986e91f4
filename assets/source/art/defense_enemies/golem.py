"""The golem: slabs of rock that have learnt to walk, held together by fire."""

from functools import cache

from art.defense_enemies.parts import GROUND, PARTS, X, stage
from art.defense_enemies.poses import Pose
from art.defense_enemies.rigs import Rig, smear
from kit import DARK, Canvas, edge, limb, move


@cache
def _slab(width: int, height: int) -> Canvas:
    """Chipped at the corners, with a lit top and a dark flank."""
    slab, right, foot = Canvas(width, height), width - 1, height - 1
    shape = slab.facet(
        2, 0, right - 3, 0, right, 3, right, foot - 2, right - 2, foot, 1, foot, 0, foot - 2, 0, 2
    )
    slab.fill(shape, "c")
    slab.fill(edge(shape, max(2, width // 4), 0) | edge(shape, 0, 2), "b")
    slab.fill(edge(shape, 0, -max(2, height // 4)), "d")
    slab.fill(edge(shape, 0, -1) & (slab.xs < width * 0.6), "e")
    slab.fill(edge(shape, 0, 1), "a")
    if height > 7:
        seam = slab.line(1, foot - 3, 3, height // 2 + 1, width // 2, height // 2 + 2, right - 2, foot - 1)
        slab.fill(move(seam, 0, -1) & shape, "a")
        slab.fill(seam, "s")
        slab.fill(seam & (abs(slab.xs - width // 2 + 1) < width / 4), "y")
    return slab.outlined().centred()


def _arm(figure: Canvas, shoulder: tuple[int, int], fist: tuple[int, int], *, near: bool) -> None:
    limb(figure, (*shoulder, *fist), 3, "sxy")
    elbow = ((shoulder[0] + fist[0]) // 2 - near, (shoulder[1] + fist[1]) // 2)
    for slab, place in ((_slab(6, 5), elbow), (_slab(10, 10), fist), (_slab(11, 9), shoulder)):
        figure.draw(slab if near else slab.recoloured(DARK), *place)


class Golem(Rig):
    def face(self) -> Canvas:
        return PARTS["golem-head"]

    def posed(self, pose: Pose) -> Canvas:
        figure, swing = stage(), round(pose.swing * 3)
        x, y = X + pose.push, GROUND - 21 + pose.bob
        far, near = (x + 17 + swing, y + 10), (x - 15 - swing, y + 10)
        if pose.tilt is not None:
            far = (x + 18, y + 13 + 3 * pose.hand[1])
        _arm(figure, (x + 10, y - 4), far, near=False)
        for is_near in (False, True):
            step, leg = pose.step(near=is_near), _slab(7, 8)
            foot = (X + (-4 if is_near else 6) + round(step.reach * 2), GROUND - 3 - step.lift)
            figure.draw(leg if is_near else leg.recoloured(DARK), *foot)
        figure.draw(_slab(13, 5), x, y + 11)
        figure.box(x - 6, y + 8, 13, 2, "x")
        figure.draw(_slab(21, 18), x, y - 1)
        figure.draw(PARTS["ember-crystals"].outlined(), x - 5, y - 9)
        core = "x....... .x...s.. ..xyx... .syzyxs. ..xzy..s ..sxx... .s...x.. ......s."
        figure.stamp(x - 5, y - 1, core, **({"z": "f", "y": "z", "x": "y"} if pose.bob > 0 else {}))
        figure.draw(self.face().outlined(), x + 6, y - 4 + (pose.bob > 0), shadow=(0, 2))
        _arm(figure, (x - 11, y - 4), near, near=True)
        if pose.smear:
            smear(figure, x + 12, y + 9, 17)
        return figure
