"""The sign. Each letter's light is a sprite of its own, laid over dead tubes, so that it can flicker."""

from collections.abc import Iterator

import numpy as np

from kit import Art, Canvas, Mask, Sprite, bevel, edge, grow, lettering, move, shrink

NAME = "FOURCADE"
PINK_TUBE, GOLD_TUBE = "PQRST", "qrxyz"
LETTER_WIDTH, LETTER_HEIGHT, PEN, GAP, SLANT = 18, 25, 3, 7, 0.17
PITCH = LETTER_WIDTH + 2 * PEN + GAP


def light(canvas: Canvas, tube: Mask, ramp: str) -> None:
    canvas.fill(grow(tube, 5) & (canvas.checker | grow(tube, 3)), ramp[0])
    for mask, colour in zip((grow(tube, 2), grow(tube), tube, shrink(tube)), ramp[1:], strict=True):
        canvas.fill(mask, colour)
    canvas.fill(shrink(tube, 2), "f")


def _name() -> tuple[Canvas, Mask]:
    return lettering(NAME, LETTER_WIDTH, LETTER_HEIGHT, PEN, GAP, slant=SLANT)


def letter(number: int) -> Canvas:
    canvas, tubes = _name()
    upright = canvas.xs - SLANT * (canvas.height - 10 - canvas.ys)
    own = np.clip((upright - 3) // PITCH, 0, len(NAME) - 1) == number
    light(canvas, tubes & own, PINK_TUBE if number < len("FOUR") else GOLD_TUBE)
    canvas.fill(~own, ".")
    return canvas


def board() -> Canvas:
    canvas = Canvas(296, 84, pivot=(148, 38))
    for x in (44, 250):
        canvas.fill(canvas.rect(x, 4, 2, 10) & (canvas.ys % 3 > 0), "b")
    plate = canvas.rounded(6, 12, 284, 54, 14)
    canvas.fill(move(grow(plate, 2), 2, 4), "shadow")
    canvas.fill(plate, "1")
    # The tube stops either side of the tagline, which the launcher writes on a tab.
    tab = canvas.fill(canvas.rounded(70, 56, 156, 17, 5), "1")
    canvas.fill(edge(tab, 0, 1), "0")
    tube = plate & ~shrink(plate, 2) & ~grow(tab, 2)
    for reach, colour in ((3, "A"), (1, "C"), (0, "E")):
        canvas.fill(grow(tube, reach), colour)
    dead, tubes = _name()
    dead.fill(move(tubes, 1, 2), "0")
    bevel(dead, tubes, "223")
    canvas.draw(dead, *canvas.pivot)
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("hall/sign", board())
    for number in range(len(NAME)):
        yield Sprite(f"hall/sign/letter-{number + 1}", letter(number))
