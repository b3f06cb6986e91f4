"""The light, sound and smoke of each power, drawn over the outlined frames of its poses."""

from art.defense.motion import kicked_dust
from art.defense_enemies.parts import PARTS
from art.defense_enemies.poses import BREATHE
from art.defense_enemies.tracks import play, spore_cloud
from art.defense_enemies.winged import Dragon
from kit import Canvas, chance, shrink, sparkle


def _rings(frames: list[Canvas], reach: int, colours: str) -> None:
    """One ring spreading on the ground, behind the figure."""
    for number, frame in enumerate(frames):
        radius = reach * (number + 2) / (len(frames) + 1)
        disc = frame.ellipse(*frame.pivot, radius, radius * 0.35)
        ring = disc & ~frame.ellipse(*frame.pivot, radius - 3.5, max(radius * 0.35 - 2, 0.1))
        frame.underlay(ring & ~shrink(disc), colours[0])
        frame.underlay(ring, colours[1])


def regrow(frames: list[Canvas]) -> None:
    for number, frame in enumerate(frames[1:]):
        for index, x in enumerate((-12, 4, -4, 13)):
            cross = Canvas.typed(".l. lfl .l.").outlined("h").centred()
            if 0 <= number - index // 2 < 4:
                frame.draw(cross, frame.pivot[0] + x, frame.pivot[1] - 12 - 3 * number - index % 2 * 5)


def heal(frames: list[Canvas]) -> None:
    _rings(frames[1:5], 22, "il")
    regrow(frames)
    for frame, reach in zip(frames[2:5], (5, 7, 4), strict=True):
        sparkle(frame, frame.pivot[0] + 11, frame.pivot[1] - 25, reach, "l")


def summon(frames: list[Canvas]) -> None:
    _rings(frames[1:], 22, "Ql")
    ghost = PARTS["swallowed-skull"].swapped("i", "0")
    for x in (-15, 20):
        play(frames[1:5], [ghost], ((x, 0), (x + 1, 6), (x - 1, 12), (x, 17)), "h")


def light_fuse(frames: list[Canvas]) -> None:
    for frame, (x, lift) in zip(frames[:4], ((7, 13), (7, 20), (1, 24), (19, 20)), strict=True):
        sparkle(frame, frame.pivot[0] + x, frame.pivot[1] - lift, 3)


def drumbeat(frames: list[Canvas]) -> None:
    for number, frame in enumerate(frames):
        x, y = frame.pivot[0] + 10, frame.pivot[1] - 22
        for radius in ((), (15, 20), (26, 32))[number % 3]:
            wave = (
                frame.oval(x, y, radius) & ~frame.oval(x, y, radius - 2) & (abs(frame.ys - y) < radius * 0.5)
            )
            frame.underlay(wave & frame.oval(x, y, radius - 1), "z")
            frame.underlay(wave, "s")


def tremor(frames: list[Canvas]) -> None:
    _rings(frames[2:], 40, "oN")
    for number, frame in enumerate(frames[2:]):
        kicked_dust(frame, frame.pivot[0] + 2, frame.pivot[1] - 1, 26, 7, (number + 0.5) / 4)


def spores(frames: list[Canvas]) -> None:
    spore_cloud(frames[2:], 44)


def shed(frames: list[Canvas]) -> None:
    for side in (-1, 1):
        fall = ((24 * side, 48, 45 * side), (33 * side, 42, 90 * side), (38 * side, 24, 180), (40 * side, 2))
        play(frames[2:], [PARTS["sprout"]], fall)


def fire(frames: list[Canvas], dragon: Dragon) -> None:
    """A jet from the mouth that licks up where it meets the ground, hottest along its middle."""
    steps = 16
    for number, (start, end) in enumerate(((0, 10), (0, steps), (1, steps), (13, steps)), start=2):
        frame, (x, y) = frames[number], dragon.mouth(BREATHE[number])
        flame = frame.nowhere
        for step in range(start, end + 1):
            along, flicker = step / steps, chance("fire", number, step)
            u, v = frame.pivot[0] + x + 38 * along, frame.pivot[1] - 6 + (y + 6) * (1 - along**1.2)
            radius = 2.5 + 6 * along
            flame |= frame.oval(u, v, radius)
            if step % 3 == 1:
                tip = (u + radius * (0.3 + flicker), v - radius * (1.6 + flicker))
                flame |= frame.polygon(u - radius / 2, v, *tip, u + radius, v)
        if end == steps:
            for side in (-2, -1, 1, 2):
                u, v = frame.pivot[0] + x + 38 + 6 * side, frame.pivot[1] - 3
                tip = (u + 2 * side, v - 8 - 9 * chance("lick", number, side))
                flame |= frame.oval(u, v, 5, 6 - abs(side)) | frame.polygon(u - 4, v, *tip, u + 4, v)
        for depth, tone in ((0, "s"), (1, "x"), (2, "y"), (4, "z"), (6, "f")):
            frame.fill(shrink(flame, depth), tone)
