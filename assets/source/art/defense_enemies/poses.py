"""What a figure can be asked to do. Every rig reads the same poses, each in its own way."""

from typing import NamedTuple

WALK_FRAMES = 6
ATTACK_MS = (60, 80, 70, 100, 90)  # the blow lands as the third frame shows


class Step(NamedTuple):
    reach: float  # ahead of the hip, as a share of the stride
    lift: int


# One foot's round: it lands ahead, slides back under the body, pushes off and swings through.
_STEPS = (Step(1, 0), Step(0.1, 0), Step(-0.7, 0), Step(-1, 1), Step(-0.2, 3), Step(0.8, 2))
_SINK = (1, -1, 0)  # the body is lowest as a foot lands and highest as the other passes it


class Pose(NamedTuple):
    frame: int = 0  # of the walk, for legs and wings
    push: int = 0  # the body, ahead of the feet
    sink: int = 0
    hand: tuple[int, int] = (0, 0)  # from where it rests; a dragon moves its head instead
    tilt: int | None = None  # the weapon, in degrees clockwise; by default it sways with the walk
    fierce: bool = False  # jaws open, bow drawn
    smear: bool = False  # the weapon leaves an arc
    thrown: bool = False  # the weapon has left the hand
    knee: int = 0  # a boss's near foot, raised

    def step(self, *, near: bool) -> Step:
        return _STEPS[(self.frame + (0 if near else WALK_FRAMES // 2)) % WALK_FRAMES]

    @property
    def swing(self) -> float:
        return self.step(near=True).reach

    @property
    def bob(self) -> int:
        return _SINK[self.frame % len(_SINK)] + self.sink


Action = tuple[Pose, ...]

CHOP = (
    Pose(2, -1, 0, (1, -4), 0),
    Pose(2, -2, -1, (1, -8), -35, fierce=True),
    Pose(0, 3, 0, (0, 0), 90, fierce=True, smear=True),
    Pose(0, 3, 1, (-1, 1), 110),
    Pose(2, 1, 0, (0, 0), 45),
)
THRUST = (
    Pose(2, -1, 0, (-1, -1), 45),
    Pose(2, -3, 1, (-4, 0), 90),
    Pose(0, 4, 0, (2, 0), 90, fierce=True),
    Pose(0, 3, 0, (0, 0), 90),
    Pose(2, 1, 0, (0, 0), 45),
)
SHOOT = (
    Pose(2, 0, 0, (1, -2), 0, fierce=True),
    Pose(2, -2, 0, (2, -3), 0, fierce=True),
    Pose(2, 1, 0, (4, -3), 0),
    Pose(2, 0, 0, (3, -2), 10),
    Pose(2, 0, 0, (1, 0), 10),
)
POUNCE = (
    Pose(3, -2, 1),
    Pose(3, -4, 2, fierce=True),
    Pose(5, 5, -2, fierce=True),
    Pose(1, 6, 0),
    Pose(2, 2, 0),
)
DIVE = (
    Pose(1, -2, -3),
    Pose(0, -4, -6, (-2, -2), fierce=True),
    Pose(4, 6, 8, (3, 3), fierce=True),
    Pose(3, 5, 6, (2, 2)),
    Pose(2, 2, 2),
)
BITE = (
    Pose(2, -1, 0, (-3, -2)),
    Pose(2, -3, -1, (-7, -4), -20, fierce=True),
    Pose(0, 4, 1, (8, 16), 20, fierce=True),
    Pose(0, 4, 1, (9, 19), 20),
    Pose(2, 1, 0, (3, 6)),
)

RAISE = (
    Pose(2, 0, 1, (0, 0), 0),
    Pose(2, -1, 0, (1, -4), 0),
    Pose(2, -1, -1, (2, -7), 0, fierce=True),
    Pose(2, -1, -1, (2, -8), 0, fierce=True),
    Pose(2, 0, 0, (2, -6), 0, fierce=True),
    Pose(2, 0, 1, (1, -1), 0),
)
LOB = (
    Pose(2, -1, 1, (-1, 1), 0),
    Pose(2, -2, 0, (0, -5), 0),
    Pose(2, -3, -1, (-1, -9), -45),
    Pose(0, 2, -1, (3, -8), 45),
    Pose(0, 3, 1, (1, -2), 90, thrown=True),
    Pose(2, 1, 0, (-2, 0), 0, thrown=True),
)
SHAKE = tuple(
    Pose(2, push, sink, fierce=sink < 0)
    for push, sink in ((0, 1), (-1, 3), (1, -2), (-1, -1), (1, 1), (0, 0))
)
DRUM = tuple(
    Pose(2, 0, sink, (0, rise), 0, fierce=rise == 0) for sink, rise in ((-1, -8), (2, 0), (0, -4)) * 2
)
STOMP = (
    Pose(2, -1, 0, (0, -2), 0, knee=5),
    Pose(2, -3, -3, (0, -6), -20, fierce=True, knee=13),
    Pose(0, 2, 4, (0, 1), 40, fierce=True),
    Pose(0, 2, 3, (0, 1), 40, fierce=True),
    Pose(0, 1, 1, (0, 0), 25),
    Pose(2, 0, 0, (0, 0), 15),
)
BREATHE = (
    Pose(0, -1, 0, (-4, -2), -10),
    Pose(1, -3, -1, (-8, -4), -25),
    Pose(2, 2, 1, (5, 7), 15, fierce=True),
    Pose(3, 2, 1, (6, 8), 15, fierce=True),
    Pose(4, 1, 1, (5, 7), 15, fierce=True),
    Pose(5, 0, 0, (2, 3), 5),
)
