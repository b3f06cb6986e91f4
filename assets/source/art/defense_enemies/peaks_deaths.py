"""How each enemy of the peaks dies."""

from dataclasses import replace

from art.defense_enemies.golem import Golem
from art.defense_enemies.parts import PARTS
from art.defense_enemies.poses import Pose
from art.defense_enemies.rigs import Biped, Mounted
from art.defense_enemies.tracks import after_flash, blank, burst, fall_apart, land, limp, play
from art.defense_enemies.winged import Dragon, Imp
from kit import Canvas, grow
from kit.palette import GOLD, GREEN, RED, WOOD

_FIRE, _SOOT = "sxyz", "abcd"
_CRACKS = ((-24, -16), (-10, -22), (2, -18), (13, -28), (-16, -44))


def backfire(rig: Biped) -> list[Canvas]:
    """Its keg goes off, and leaves it black and blinking before it keels over."""
    frames = blank(rig)
    sooty = replace(rig, hat=None, weapon=None, pack=None).walking(1).swapped(GREEN + WOOD, "abbccd abbccd")
    play(frames[:1], [rig.walking(1)], ((-3, 0, 0, 3),))
    burst(frames[2:6], -5, 13, 17, 4.5, _SOOT)
    play(frames[1:], [sooty], ((1, 2), (2, 0), (2, 0), (2, 0), (4, -1, 45), (7, -3, 90, 2)))
    burst(frames[1:3], -6, 11, 12, 8, _FIRE)
    return after_flash(rig, frames)


def burn_out(rig: Imp) -> list[Canvas]:
    """Goes up in a flame; only its fork comes down."""
    frames = blank(rig)
    play(
        frames[:2], [rig.walking(0).swapped(RED, "xyzzf"), rig.walking(4).swapped(RED, "aabbc")], ((-2, 12),)
    )
    burst(frames[2:6], 0, 21, 9, 2.8, _SOOT)
    burst(frames[1:4], 0, 18, 8, 3.6, _FIRE)
    fork = ((6, 16), (7, 18, -45), (8, 17, -135), (9, 12, -225), (9, 4, 90), (9, -2, 90), (9, -2, 75))
    play(frames, [PARTS["pitchfork"]], fork)
    return after_flash(rig, frames)


def unseat(rig: Mounted) -> list[Canvas]:
    """The mount bucks, and the two part in a cloud of dust. Both live on, so only the lance is left."""
    frames = blank(rig)
    play(frames[:3], [rig.mount.walking(frame) for frame in (5, 1, 2)], ((0, 0, -25), (2, 0, 20), (3, 0)))
    play(frames[:3], [rig.rider.walking(4)], ((-4, 13, -20), (-7, 16, -90), (-9, 7, -270)))
    lance = (
        (4, 14, 20),
        (7, 19, 70),
        (9, 18, 120),
        (11, 9, 160),
        (12, -2, 180),
        (12, -2, 170),
        (12, -2, 175),
    )
    play(frames, [PARTS[rig.weapon]], lance)
    burst(frames[2:6], 0, 6, 13, 6, "pMNf")
    return after_flash(rig, frames)


def crumble(rig: Golem) -> list[Canvas]:
    """The fire that held it together goes out, and it is a heap of rocks."""
    frames = blank(rig)
    fall_apart(frames, rig.walking(1), 8, 0.35)
    frames[3:] = [frame.swapped("sxyz", "qqrs") for frame in frames[3:]]
    frames[5:] = [frame.swapped("qrs", "aab") for frame in frames[5:]]
    land(frames, 4, 0, 20, 5)
    return after_flash(rig, frames)


def crash(rig: Dragon) -> list[Canvas]:
    """Stalls, dives, and slides along the ground on its back."""
    frames, top = blank(rig), rig.height - 8
    bodies = [limp(rig.posed(Pose(frame, fierce=True))) for frame in (0, 1, 0, 1)]
    bodies.append(limp(rig.posed(Pose(2, hand=(0, 4), fierce=True))).upended())
    body = (
        (0, top, -20),
        (2, top - 2, 10),
        (4, top // 3, 35),
        (6, -2, 25),
        (8, -5, 0, 4),
        (10, -2),
        (11, -5, 0, 2),
    )
    play(frames, bodies, body)
    land(frames, 3, 9, 18, 5)
    return after_flash(rig, frames)


def petrify(rig: Dragon) -> list[Canvas]:
    """Rears for a last roar, turns to stone from the ground up, and breaks."""
    frames, roar = blank(rig), Pose(0, -2, -2, (-5, -7), -40, fierce=True)
    alive = replace(rig, height=0).posed(roar)
    stone = alive.swapped(RED + GOLD, "abcde abcde")
    for number, frame in enumerate(frames[:3]):
        figure = replace(rig, height=rig.height * (2 - number) // 3).posed(roar)
        figure.draw(stone, *figure.pivot, clip=(figure.ys > figure.pivot[1] - 18 * number) & figure.solid)
        frame.draw(figure.outlined("0"), *frame.pivot)
    for x, y in _CRACKS:
        x, y = stone.pivot[0] + x, stone.pivot[1] + y
        crack = stone.line(x - 4, y - 10, x + 1, y - 4, x - 2, y + 1, x + 4, y + 5, x + 2, y + 11)
        stone.fill(grow(crack) & stone.solid, "s")
        stone.fill(crack & stone.solid, "z")
    frames[3].draw(stone.outlined("0"), *frames[3].pivot)
    rubble = blank(rig)
    fall_apart(rubble, stone, 10, 0.15)
    frames[4:] = rubble[2], rubble[4].swapped("sz", "qs"), rubble[6].swapped("sz", "aq")
    land(frames, 5, -4, 40, 7)
    return after_flash(rig, frames)
