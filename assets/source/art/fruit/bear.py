"""The bear who keeps the stall: one jointed figure, posed for each of its moods."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from kit import Animation, Art, Canvas, bevel, edge, puff, read_grids

_FUR = "nop"
Arm = tuple[int, int, int, int]  # elbow and paw, outward and down from the shoulder
_DOWN: Arm = (9, 9, 2, 18)
_UP: Arm = (13, -6, 15, -23)
_UP_WIDE: Arm = (14, -3, 22, -17)
_HALF_UP: Arm = (13, 2, 17, -9)
_POINTING: Arm = (11, 1, 24, -4)
_POINTING_UP: Arm = (12, 0, 24, -7)
_APART: Arm = (11, 8, 3, 2)
_TOGETHER: Arm = (6, 11, -13, 4)
_AT_EAR: Arm = (16, -8, 9, -27)
_AT_TEMPLE: Arm = (16, -6, 7, -23)
_AT_CHEEK: Arm = (8, 8, -1, -8)


@dataclass(frozen=True)
class Pose:
    eyes: str = "open"
    mouth: str = "smile"
    left: Arm = _DOWN
    right: Arm = _DOWN
    rise: int = 0  # of the whole bear
    nod: int = 0  # the head, down
    turn: int = 0  # the face, to the right
    hat: int = 0  # off the head


@cache
def _body() -> Canvas:
    c = Canvas(60, 66, pivot=(30, 12))
    puff(c, c.ellipse(30, 30, 25, 27) | c.rounded(9, 36, 42, 30, 8), _FUR)
    apron = c.polygon(17, 12, 43, 12, 45, 26, 53, 32, 51, 66, 9, 66, 7, 32, 15, 26)
    puff(c, apron, "BCD", "blue0", share=(0.3, 0.9))
    c.fill(c.rounded(23, 4, 14, 13, 5), "wood1")
    for x in (18, 39):
        c.stamp(x, 18, ".y. yzy .y.")
    bevel(c, c.rounded(22, 24, 16, 13, 3), "MNf", "blue0")
    c.draw(read_grids(__file__)["badge"], 30, 30)
    return c


@cache
def _head(eyes: str, mouth: str, turn: int) -> Canvas:
    parts = read_grids(__file__)
    c = Canvas(64, 54, pivot=(32, 30))
    for x in (12 - turn // 2, 52 - turn // 2):
        puff(c, c.ellipse(x, 13, 7.5), _FUR, "wood0")
        c.fill(c.ellipse(x + turn // 2, 13, 3.6), "red4")
    puff(c, c.ellipse(32, 30, 22, 18) | c.ellipse(32, 36, 25, 15), _FUR, "wood0", share=(0.2, 0.68))
    x = 31 + turn
    puff(c, c.ellipse(x + 0.5, 39, 10.5, 8.5), "MN", share=(0.3,))
    c.draw(parts[f"mouth-{mouth}"], x + turn // 2, 33)
    for side in (-1, 1):
        c.draw(parts[f"eyes-{eyes}"], x + 11 * side, 29)
        c.fill(c.ellipse(x + 0.5 + 17 * side, 37, 3.6, 2.2), "red3")
    return c


@cache
def _hat() -> Canvas:
    c = Canvas(40, 24, pivot=(20, 16))
    puff(c, c.ellipse(20, 16, 17, 4.5, -6), "pMN", "wood0")
    crown = puff(c, c.ellipse(19.5, 13, 10, 11, -6) & c.ellipse(19, 0, 20, 16, -6), "pMN", "wood1")
    c.fill(edge(crown, 0, 4), "red2")
    c.fill(edge(crown, 0, 1), "red1")
    c.darken(c.where("MN") & (c.ys % 3 == 0) & ((c.xs + c.ys) % 5 < 2))
    return c


@cache
def _arm(arm: Arm, side: int) -> Canvas:
    c = Canvas(68, 68).centred()
    x, y = 34 + side * arm[2], 34 + arm[3]
    puff(c, c.curve(5.6, 34, 34, 34 + side * arm[0], 34 + arm[1], x, y) | c.ellipse(x, y, 6.4), _FUR, "wood0")
    if arm in (_UP, _UP_WIDE, _HALF_UP, _POINTING, _POINTING_UP):
        c.stamp(x - 4, y - 4, "...uu... u..uu..u u......u ..uuuu.. .uuuuut. .uuuutt. ..tttt..")
    return c


def bear(pose: Pose) -> Canvas:
    """The pivot is at its waist, where the crates begin to hide it."""
    canvas = Canvas(104, 134, pivot=(52, 118))
    y = 80 - pose.rise
    canvas.draw(_body(), 52, y)
    head_x, head_y = 52 + pose.turn // 2, y - 22 + pose.nod
    canvas.draw(_head(pose.eyes, pose.mouth, pose.turn), head_x, head_y, shadow=(1, 2))
    canvas.draw(_hat(), head_x, head_y - 15 - pose.hat, shadow=(1, 2))
    for arm, side in ((pose.left, -1), (pose.right, 1)):
        canvas.draw(_arm(arm, side), 52 + 20 * side, y + 5)
    return canvas.outline("wood0")


def _idle() -> list[tuple[Pose, int]]:
    rest, blink = Pose(), Pose(eyes="shut")
    breath = [(rest, 420), (Pose(rise=1, nod=1), 140), (Pose(rise=1), 420), (Pose(nod=-1), 140)]
    glance = [
        (Pose(turn=-2), 90),
        (Pose(turn=-4), 600),
        (Pose(turn=-4, rise=1), 500),
        (Pose(turn=-2, eyes="shut"), 100),
    ]
    return [*breath, (rest, 300), (blink, 110), *breath, *glance]


def _moods() -> dict[str, list[tuple[Pose, int]]]:
    wave = Pose("happy", "grin", left=_UP, turn=-1)
    keen = Pose("wide", "grin", left=_POINTING, turn=-4)
    clap = Pose("happy", "grin", _APART, _APART)
    cheer = Pose("starry", "shout", _UP, _UP)
    puzzle = Pose("open", "wry", right=_AT_EAR, turn=-3)
    gasp = Pose("wide", "oh", _AT_CHEEK, _AT_CHEEK, turn=-2, hat=5)
    return {
        "idle": _idle(),
        "wave": [(wave, 160), (replace(wave, left=_UP_WIDE, turn=0, rise=1), 160)],
        "eager": [
            (keen, 170),
            (replace(keen, rise=2, nod=1, left=_POINTING_UP), 90),
            (replace(keen, rise=2, left=_POINTING_UP), 170),
            (replace(keen, hat=1), 90),
        ],
        "clap": [
            (replace(clap, rise=2), 120),
            (replace(clap, left=_TOGETHER, right=_TOGETHER, nod=1, hat=1), 120),
        ],
        "cheer": [
            (Pose("happy", "grin", _HALF_UP, _HALF_UP, rise=-3, nod=2), 100),
            (replace(cheer, rise=6, nod=1), 70),
            (replace(cheer, rise=10, hat=5), 100),
            (replace(cheer, left=_UP_WIDE, right=_UP_WIDE, rise=8, hat=11), 90),
            (replace(cheer, left=_UP_WIDE, right=_UP_WIDE, rise=2, nod=-1, hat=9), 70),
        ],
        "puzzled": [(puzzle, 140), (replace(puzzle, right=_AT_TEMPLE, nod=1), 140)],
        "startled": [(replace(gasp, rise=3), 110), (replace(gasp, rise=2, turn=-4, hat=7), 110)],
    }


def sprites() -> Iterator[Art]:
    for mood, steps in _moods().items():
        yield Animation(f"fruit/bear/{mood}", [bear(pose) for pose, _ in steps], [ms for _, ms in steps])
