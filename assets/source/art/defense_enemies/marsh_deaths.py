"""How each enemy of the marsh dies."""

from dataclasses import replace

from art.defense_enemies.old_cap import OldCap, cap
from art.defense_enemies.parts import PARTS
from art.defense_enemies.poses import Pose
from art.defense_enemies.rigs import Beast, Biped
from art.defense_enemies.shapeless import OOZE, Slime, Wisp
from art.defense_enemies.tracks import after_flash, blank, burst, fall_apart, land, limp, play, spore_cloud
from kit import DARK, Canvas, ball


def pop(rig: Biped) -> list[Canvas]:
    """Swells and bursts; its cap sails up and lands upside down."""
    frames = blank(rig)
    play(frames[:1], [rig.walking(1)], ((0, 0, 0, 4),))
    burst(frames[1:6], 0, 5, 10, 2.8, "pMNf")
    hat = ((0, 11), (1, 15, 20), (2, 15, 90), (3, 10, 160), (4, -1, 180), (4, 0, 170), (4, -1, 180))
    play(frames[1:], [PARTS[rig.hat or rig.head]], hat)
    return after_flash(rig, frames)


def divide(rig: Slime) -> list[Canvas]:
    """Pulls apart into two puddles, and lets go of what it had swallowed."""
    frames = blank(rig)
    for number, frame in enumerate(frames):
        x, y = frame.pivot
        tall = max(1.6, 7.5 - 1.3 * number)
        if number < 3:
            ball(frame, x, y - tall, 9, 4 - number, OOZE)
        for side in (-1, 1):
            ball(frame, x + side * min(5 + 2 * number, 12), y - tall, 7, tall, OOZE)
        frame.outline("0")
    play(frames, [PARTS["skull"]], ((0, 8), (0, 13, 90), (0, 14, 180), (0, 9, 270), (0, -1), (0, 1), (0, -1)))
    burst(frames[1:5], 0, 9, 17, 2.2, OOZE)
    return after_flash(rig, frames)


def splat(rig: Slime) -> list[Canvas]:
    """Flattens to a stain in a spray of drops."""
    frames = blank(rig)
    play(frames[:2], [rig.walking(0)], ((0, 1, 0, -3), (0, 0, 0, 4)))
    for number, frame in enumerate(frames[2:]):
        ball(frame, frame.pivot[0], frame.pivot[1] - 1, 9 - number, 2.4 - number / 5, OOZE, "0")
    burst(frames[2:6], 0, 5, 12, 1.9, OOZE)
    return after_flash(rig, frames)


def flop(rig: Biped) -> list[Canvas]:
    """Flaps on the ground like a landed fish, while its ward breaks."""
    frames, bare = blank(rig), replace(rig, weapon=None, shield=None, arm=1)
    body = ((-1, 2, 20), (0, -2, 65, 3), (1, 5, 40), (2, -2, 65, 3), (2, 2, 90), (3, -1, 65), (3, -2, 65, 3))
    play(frames, [limp(bare.walking(frame)) for frame in (0, 2, 4, 2, 4, 1)], body)
    play(frames, [PARTS[rig.weapon or rig.head]], ((9, 4, 20), (11, 2, 45), (13, 0, 70), (14, -2, 90)))
    burst(frames[:4], -4, 8, 12, 2, "CDEf")
    return after_flash(rig, frames)


def plough(rig: Beast) -> list[Canvas]:
    """Digs its snout in, stands on it, and comes down on its armour."""
    frames = blank(rig)
    body = (
        (2, -1, 12),
        (5, -2, 30),
        (7, -2, 65),
        (9, 0, 120),
        (11, -5, 180, 3),
        (11, -2, 180),
        (11, -5, 180, 1),
    )
    play(frames, [limp(rig.walking(frame)) for frame in (1, 2, 0, 0, 2)], body)
    land(frames, 3, 11, 15, 4)
    return after_flash(rig, frames)


def gutter(rig: Wisp) -> list[Canvas]:
    """Flares and goes out, and a cold skull drops."""
    frames, skull = blank(rig), PARTS["wisp-skull"].swapped("AD", "00")
    burst(frames[:5], 0, rig.height, 13, 4, "BCDE")
    drop = ((0, 16), (0, 17), (0, 14, 20), (1, 8, 45), (2, -1, 90), (3, 2, 45), (4, -1))
    play(frames, [skull, skull, skull.swapped("Ef", "de")], drop)
    return after_flash(rig, frames)


def give_up_the_ghost(rig: Biped) -> list[Canvas]:
    """The shroud falls empty as what wore it rises."""
    frames, figure = blank(rig), replace(rig, weapon=None).walking(1).swapped("l", "0").cropped()
    heights = (1, 0.85, 0.65, 0.45, 0.3, 0.24)
    play(
        frames,
        [figure.resized(figure.width + n, round(figure.height * h)) for n, h in enumerate(heights)],
        ((0, 0),),
    )
    play(
        frames,
        [PARTS[rig.weapon or rig.head]],
        ((11, 1), (12, 1, 10), (14, 0, 25), (16, 0, 50), (17, -4, 90)),
    )
    ghost = PARTS["skull"].swapped("def", "jkl")
    play(frames[1:5], [ghost], ((1, 19), (-1, 23), (1, 27), (0, 31, 0, -2)), "h")
    burst(frames[4:6], 0, 34, 7, 2, "jklz")
    return after_flash(rig, frames)


def clatter(rig: Biped) -> list[Canvas]:
    """Comes unstrung; the skull hangs a moment, then bounces off the heap."""
    frames, figure = blank(rig), rig.walking(0)
    figure.fill((figure.ys < figure.pivot[1] - 11) & (figure.xs < figure.pivot[0] + 6), ".")
    fall_apart(frames, figure, 4, 0.6)
    skull = ((1, 11), (1, 13), (1, 13), (1, 9), (1, 2), (-4, 5, -45), (-8, -1, -90))
    play(frames, [PARTS[rig.head].swapped("l", "0")], skull)
    return after_flash(rig, frames)


def wither(rig: OldCap) -> list[Canvas]:
    """Gives up his last spores and shrivels away under his cap, which turns brown."""
    frames = blank(rig)
    poses = (Pose(2, -2, -4, fierce=True), Pose(2, 2, 3, fierce=True), Pose(2, -1, 8, fierce=True))
    play(frames[:3], [rig.posed(pose) for pose in poses], ((0, 0),))
    dry = cap().swapped("PQRS", "mnop")
    caps = [cap().recoloured(DARK), dry, dry, dry]
    play(frames[3:], caps, ((0, 8, 8), (0, -3, 0, 7), (0, -1, 0, 1), (0, -3, 0, 4)))
    play(frames[3:], [PARTS["crook"]], ((34, 0, 30), (38, 0, 65), (40, -6, 90)))
    spore_cloud(frames[1:6], 26)
    land(frames, 4, 0, 30, 6)
    return after_flash(rig, frames)
