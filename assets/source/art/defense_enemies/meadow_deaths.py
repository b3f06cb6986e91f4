"""How each enemy of the meadow dies."""

from dataclasses import replace

from art.defense_enemies.burrowing import half_buried, throw_clods
from art.defense_enemies.parts import PARTS
from art.defense_enemies.poses import Pose
from art.defense_enemies.rigs import Beast, Biped, Flyer, Giant
from art.defense_enemies.tracks import after_flash, blank, burst, land, limp, play
from art.defense_enemies.warlord import Warlord
from kit import Canvas, ball


def backflip(rig: Biped) -> list[Canvas]:
    """Knocked head over heels, while its hat floats down after it."""
    frames, bare = blank(rig), replace(rig, hat=None, weapon=None)
    body = (
        (-2, 4, -45),
        (-4, 9, -180),
        (-6, 9, -270),
        (-7, 4, -360),
        (-8, -2, -90, 3),
        (-8, 0, -90),
        (-8, -2, -90, 3),
    )
    play(frames, [limp(bare.walking(3))], body)
    hat = ((1, 18), (2, 24, 90), (4, 26, 180), (5, 23, 270), (4, 15), (6, 7), (6, -1))
    play(frames, [PARTS[rig.hat or rig.head]], hat)
    land(frames, 4, -8, 9, 3)
    return after_flash(rig, frames)


def kneel_and_fall(rig: Biped) -> list[Canvas]:
    """To its knees, then on its face; its helmet rolls away and its weapon sticks in the ground."""
    frames, unarmed = blank(rig), replace(rig, weapon=None)
    if rig.weapon:
        weapon = (
            (4, 16, -45),
            (-2, 22, -90),
            (-7, 20, -180),
            (-10, 11, -270),
            (-11, 1, -180),
            (-11, 0, -180),
        )
        play(frames, [PARTS[rig.weapon]], weapon)
    kneeling = replace(unarmed, leg_length=2, stride=2, hunch=2)
    bodies = [unarmed.walking(0), *[kneeling.walking(2)] * 3, replace(unarmed, hat=None).walking(2)]
    body = ((-2, 0, -15), (-1, 0, 0, 1), (0, 0), (3, -1, 45), (5, -3, 90, 2), (5, -2, 90), (5, -3, 90))
    play(frames, [limp(picture) for picture in bodies], body)
    if rig.hat:
        play(frames[4:], [PARTS[rig.hat]], ((16, 4, 90), (20, 3, 270), (22, -2, 0)))
    land(frames, 4, 5, 11, 3.4)
    return after_flash(rig, frames)


def tumble(rig: Beast) -> list[Canvas]:
    """Trips at full tilt, rolls over and ends with its paws in the air."""
    frames = blank(rig)
    rolling = [rig.walking(frame) for frame in (1, 3, 3)]
    upturned = [rig.walking(frame).upended() for frame in (2, 0, 1, 2)]
    body = ((3, 0, 30), (6, 1, 90), (8, 2, 150), (10, -3, 0, 2), (11, 0), (12, -3), (12, -3, 0, 1))
    play(frames, [limp(picture) for picture in rolling + [picture.flipped() for picture in upturned]], body)
    land(frames, 3, 9, 12, 3.2)
    return after_flash(rig, frames)


def spiral_down(rig: Flyer) -> list[Canvas]:
    """Wings trailing, it spins to the ground and lies spread out."""
    frames = blank(rig)
    bodies = [rig.walking(frame) for frame in (0, 4, 4, 4, 2)]
    top = rig.height
    body = (
        (0, top - 3),
        (2, top - 7, 90),
        (-1, top - 10, 180),
        (1, 2, 270),
        (0, -3, 180, 4),
        (0, -1, 180, 1),
        (0, -3, 180, 3),
    )
    play(frames, [limp(picture) for picture in bodies], body)
    land(frames, 4, 0, 13, 2.6)
    return after_flash(rig, frames)


def own_grave(rig: Biped) -> list[Canvas]:
    """Spins itself into the ground, and its hat drops on the heap."""
    figure, frames = limp(replace(rig, hat=None, weapon=None).walking(1)), []
    for number, depth in enumerate((-2, 0, 3, 7, 11, 20, 20)):
        frames.append(half_buried(figure if number % 2 else figure.flipped(), depth, min(2 + number, 7)))
        if number < 5:
            throw_clods(frames[-1], number / 5, 9)
    play(
        frames,
        [PARTS[rig.hat or rig.head]],
        ((0, 20), (0, 25, 90), (0, 26, 180), (0, 22, 270), (0, 14), (0, 4), (0, 5)),
    )
    return after_flash(rig, frames)


def timber(rig: Giant) -> list[Canvas]:
    """Teeters, then comes down on its back like a tree."""
    frames, unarmed = blank(rig), replace(rig, weapon=None)
    body = (
        (-1, 0, -10),
        (1, 0, 6),
        (-4, 0, -25),
        (-8, -1, -58),
        (-11, -6, -90, 7),
        (-11, -4, -90, 2),
        (-11, -6, -90, 5),
    )
    play(frames, [limp(unarmed.walking(frame)) for frame in (0, 0, 5, 5, 2)], body)
    if rig.weapon:
        weapon = (
            (17, 16, 20),
            (18, 17, 45),
            (19, 13, 90),
            (20, 5, 135),
            (20, -2, 90),
            (21, 0, 80),
            (21, -2, 90),
        )
        play(frames, [PARTS[rig.weapon]], weapon)
    land(frames, 4, -10, 19, 6)
    return after_flash(rig, frames)


def pirouette(rig: Biped) -> list[Canvas]:
    """Spins on its heel and swoons, flinging its weapon away."""
    frames, figure = blank(rig), limp(replace(rig, weapon=None, arm=1).walking(4))
    fallen = limp(replace(rig, weapon=None, arm=1, pack=None).walking(1))  # on its tail
    bow = ((9, 9, 45), (12, 13, 135), (14, 12, 180), (15, 6, 225), (16, -2, 270))
    play(frames, [PARTS[rig.weapon or rig.head]], bow)
    body = ((0, 2), (-1, 3), (-2, 2), (-4, 0, -35), (-7, -5, -90, 3), (-7, -3, -90), (-7, -5, -90, 2))
    play(frames, [figure.flipped(), figure, figure.flipped(), figure, fallen], body)
    land(frames, 4, -7, 11, 3)
    return after_flash(rig, frames)


def melt(rig: Biped) -> list[Canvas]:
    """Sinks into a bubbling puddle, on which its hat is left."""
    frames, figure = blank(rig), limp(replace(rig, weapon=None).walking(1)).outlined("0")
    for number, (frame, depth) in enumerate(zip(frames, (0, 2, 5, 8, 11, 13, 14), strict=True)):
        x, y = frame.pivot
        ball(frame, x, y - 1, 6 + number, 2 + number / 4, "ijkl", "0")
        frame.draw(figure, x + (number % 2 if number < 5 else 0), y + depth, clip=frame.ys < y)
    play(
        frames,
        [PARTS[rig.weapon or rig.head]],
        ((11, 3), (12, 1, 10), (14, 0, 25), (17, 0, 50), (19, -3, 90)),
    )
    burst(frames[1:6], 0, 9, 12, 2.2, "jklz")
    return after_flash(rig, frames)


def last_beat(rig: Warlord) -> list[Canvas]:
    """Roars, drops to his knees and falls on his face, and his drum rolls on without him."""
    frames, bare = blank(rig), replace(rig, equipped=False)
    banner = ((-12, 30, -10), (-16, 26, -25), (-20, 16, -45), (-24, 4, -70), (-26, -2, -90))
    play(frames, [PARTS["war-banner"]], banner)
    poses = (
        Pose(2, -3, -2, (0, -8), fierce=True),
        Pose(2, 0, 4, (0, -3), fierce=True),
        Pose(1, 1, 5, (-9, 6)),
        Pose(1, 0, 0, (-12, 8)),
    )
    body = ((-2, 0, -8), (0, 0), (1, 0), (6, -3, 40), (10, -5, 90, 12), (10, -3, 90, 7), (10, -5, 90, 11))
    play(frames, [limp(bare.posed(pose)) for pose in poses], body)
    drum = ((14, 12, 20), (20, 6, 60), (26, -1, 90), (32, 4, 180), (38, -1, 270), (42, 1, 330), (44, -2))
    play(frames, [PARTS["war-drum"]], drum)
    land(frames, 4, 10, 26, 7)
    return after_flash(rig, frames)
