"""What the portraits share: their moods, the pairing of features, and their animations.

A face is symmetrical about column 24. The frames of a typed feature are its moods, in the order calm,
blinking, glad, sorry, pondering.
"""

from collections.abc import Callable, Iterator

from art.gomoku.players import BLINKING, CALM, GLAD, SIZE, SORRY, backdrop
from art.ui.icons import AVATAR_GROUNDS
from kit import Animation, Art, Canvas, Mask, move, puff, read_frames, sparkle

PONDERING = 4
MIDDLE = SIZE // 2

Pose = Callable[[int], Canvas]


def both(mask: Mask) -> Mask:
    """A shape on the left of the face, and its twin on the right."""
    return mask | move(mask[:, ::-1], 1, 0)


def pair(c: Canvas, feature: Canvas, x: int, y: int) -> None:
    """A feature with a symmetrical outline is repeated, not mirrored, so that two eyes look the same way."""
    c.draw(feature, x, y)
    twin = feature.flipped().pivoted(0, 0)
    c.draw(feature if (twin.solid == feature.solid).all() else twin, SIZE + 1 - x - feature.width, y)


def centre(c: Canvas, feature: Canvas, y: int) -> None:
    c.draw(feature, MIDDLE - feature.width // 2, y)


def shoulders(ramp: str, reach: float = 20, top: int = 36) -> Canvas:
    """Painted whole and then cropped, or the frame's edge would be shaded as theirs."""
    c = Canvas(SIZE, 2 * SIZE)
    puff(c, c.ellipse(MIDDLE + 0.5, top + 15, reach, 15), ramp, "0", share=(0.12, 0.5, 0.88))
    return c.part(0, 0, SIZE, SIZE)


def portraits(name: str, body: Pose, head: Pose, front: Pose | None = None) -> Iterator[Art]:
    """The head nods between the body and whatever is held in front of it."""
    signs = read_frames(__file__)

    def frame(mood: int, nod: int, beat: int = 0) -> Canvas:
        c = body(mood)
        c.draw(head(mood), 0, nod)
        if front:
            c.draw(front(mood))
        if mood == GLAD:
            for index, (x, y) in enumerate(((4, 4), (43, 4))):
                sparkle(c, x, y, 2 + (index + beat) % 2)
        elif mood == SORRY:
            c.draw(signs["sweat"][0], 39, 8 + 2 * beat)
        elif mood == PONDERING:
            for dot in range(beat):
                c.draw(signs["dot"][0], 4 * dot, 0)
        return c

    def play(mood: str, frames: list[Canvas], ms: int | list[int]) -> Animation:
        return Animation(f"gomoku/portrait/{name}/{mood}", frames, ms)

    yield play("idle", [frame(CALM, 0), frame(CALM, 1), frame(BLINKING, 1)], [1600, 1200, 140])
    yield play("thinking", [frame(PONDERING, beat // 2, beat) for beat in (1, 2, 3)], [400, 400, 900])
    yield play("happy", [frame(GLAD, beat, beat) for beat in range(2)], 220)
    yield play("sad", [frame(SORRY, 1 + beat, beat) for beat in range(2)], [900, 1200])


def avatar_portraits(avatar: str, body: Canvas, head: Pose) -> Iterator[Art]:
    """On the ground that the profile's small avatar has."""
    seated = backdrop(*AVATAR_GROUNDS[avatar])
    seated.draw(body)
    return portraits(f"avatar/{avatar}", lambda _: seated.copy(), head)
