"""What towers throw. Frame i of N points i/N of a turn clockwise from the right."""

import math
from collections.abc import Iterator, Sequence

from kit import Animation, Art, Canvas, ball, read_frames, rim, sparkle

_TYPED = read_frames(__file__)
# Other arrows, by the colours of their feathers, shaft and head.
_FLETCHINGS = {"long-arrow": "EDCfff", "deadeye-arrow": "fzyzzy", "thorn": "SRQklk", "foe-arrow": "543cts"}
_CHARMS = {"ember-totem": "rstxyz", "frost-totem": "BCDdEf"}
_STUCK_DIRECTIONS = (3, 5, 8, 11, 13)  # of the arrow's 32


def compass(octant: Sequence[Canvas]) -> list[Canvas]:
    """A full turn from the pictures that point from right to the first diagonal, both included."""
    steep = [picture.upended().turned() for picture in reversed(octant[1:-1])]
    return [picture.turned(quarter) for quarter in range(4) for picture in (*octant, *steep)]


ARROWS = compass(_TYPED["arrow"])


def _haloed(shot: Canvas) -> Canvas:
    """A dark outline alone is lost over towers and crowds."""
    result = shot.padded(1)
    result.fill(rim(result.solid), "shine")
    return result


def _stuck(direction: int) -> Canvas:
    """With its head in the ground, at the pivot."""
    angle = direction * math.tau / len(ARROWS)
    patch = Canvas(28, 20, pivot=(14, 15))
    x, y = patch.pivot
    patch.stamp(x - 2, y, "onmno .ooo.")
    exposed = (patch.xs - x) * math.cos(angle) + (patch.ys - y) * math.sin(angle) < 1.6
    patch.draw(ARROWS[direction], x - math.cos(angle), y - math.sin(angle), clip=exposed)
    return patch


def _bolt(frame: int) -> Canvas:
    bolt = Canvas(17, 17).centred()
    x, y = bolt.pivot
    bolt.fill(bolt.oval(x, y, 6.4 - frame % 2), "shine")
    ball(bolt, x, y, 3.6, 3.6, "DEff", "B")
    sparkle(bolt, x, y, (3, 6, 3, 5)[frame], "E")
    return bolt


def sprites() -> Iterator[Art]:
    yield Animation("defense/arrow", [_haloed(arrow) for arrow in ARROWS])
    for name, colours in _FLETCHINGS.items():
        yield Animation(f"defense/{name}", [_haloed(arrow.swapped("tsrNfe", colours)) for arrow in ARROWS])
    yield Animation("defense/stuck-arrow", [_stuck(direction) for direction in _STUCK_DIRECTIONS])
    yield Animation("defense/missile", [_haloed(missile) for missile in compass(_TYPED["missile"])])
    yield Animation("defense/chevron", compass(_TYPED["chevron"]))
    yield Animation("defense/bomb", [_haloed(bomb) for bomb in _TYPED["bomb"]], 70)
    yield Animation("defense/spirit", [_haloed(frame) for frame in _TYPED["spirit"]], 60)
    for name, colours in _CHARMS.items():
        charm = _haloed(_TYPED["charm"][0].swapped(_CHARMS["ember-totem"], colours))
        yield Animation(f"defense/{name}/charm", [charm.turned(quarter) for quarter in range(4)], 70)
    yield Animation("defense/bolt", [_bolt(frame) for frame in range(4)], 50)
