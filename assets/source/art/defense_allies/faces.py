"""The heroes' likenesses: a card to choose them by, and the same face cut round for the HUD."""

from collections.abc import Iterator

from art.defense.hud import FACE_RADIUS, greyed
from kit import Art, Canvas, Sprite, ball, bands, bevel, limb, move, puff, read_grids, shrink

_FEATURES = read_grids(__file__)
_SIZE = 48


def _face(bust: Canvas, name: str, jaw: int) -> None:
    """`jaw` is half the width of the chin."""
    bust.fill(bust.rect(20, 30, 9, 8), "t")
    skin = bust.blob(13, 8, 36, 8, 36, 27, 24.5 + jaw, 35, 24.5 - jaw, 35, 13, 27)
    bust.fill(move(skin, 0, 1), "r")
    bust.fill(skin, "t")
    bust.fill(skin & move(skin, -1, -1), "u")
    bust.fill(skin & move(skin, -5, -4) & move(skin, 1, 0), "N")
    bust.draw(_FEATURES[name], 16, 17)


def _knight() -> Canvas:
    bust = Canvas(_SIZE, _SIZE)
    limb(bust, (39, 36, 42, 14), 3, "mno")
    limb(bust, (35, 25, 46, 27), 3, "wyz", "1")
    ball(bust, 42, 13, 2.6, 2.6, "wyz", "1")
    puff(bust, bust.ellipse(24.5, 47, 16, 12), "cdef", "1")
    puff(bust, bust.blob(10, 5, 24, 1, 39, 5, 38, 27, 11, 27), "wxy", "v")
    for x in (12, 36):
        ball(bust, x, 23, 2, 3, "tu", "r")
    _face(bust, "knight", 7)
    for lock in (
        (24, 3, 39, 6, 37, 20, 32, 12, 26, 11),
        (8, 8, 22, 0, 33, 4, 27, 16, 22, 11, 15, 14, 12, 21),
    ):
        puff(bust, bust.blob(*lock), "xyz", "w", cast=1)
    for x in (15, 21):
        bust.fill(bust.curve(0, x + 6, 4, x + 1, 6, x - 1, 10), "x")
    limb(bust, (16, 36, 24, 39, 32, 36), 4, "BCD", "1")
    for x in (7, 41):
        ball(bust, x, 44, 9, 8, "wxyz", "1")
        ball(bust, x, 46, 7, 6.5, "cdef", "w")
    bust.draw(_FEATURES["clasp"], 24, 43)
    return bust


def _ranger() -> Canvas:
    bust = Canvas(_SIZE, _SIZE)
    for x, y in ((3, 20), (7, 17)):
        limb(bust, (x + 2, y + 4, x + 7, 40), 2, "pMN")
        bust.stamp(x, y, ".f... fft.. ftts. .ttss .tsr. ..sr.")
    puff(bust, bust.ellipse(24.5, 48, 20, 13), "ABC", "1")
    puff(bust, bust.blob(24, -3, 38, 7, 44, 32, 24, 43, 5, 32, 11, 7), "BCD", "1")
    opening = bust.blob(24.5, 4, 37, 11, 39, 32, 24, 39, 10, 32, 12, 11)
    bust.fill(opening, "y")
    bust.fill(shrink(opening), "A")
    _face(bust, "ranger", 3)
    for lock in ((26, 6, 36, 11, 37, 28, 33, 16, 26, 12), (28, 6, 15, 9, 11, 20, 14, 30, 16, 17, 27, 13)):
        puff(bust, bust.blob(*lock), "rst", "q", cast=1)
    for plait in range(5):
        ball(bust, 35 + plait % 2, 30 + 3 * plait, 3, 2.4, "rst", "q")
    bust.stamp(34, 45, "zyx yxw")
    limb(bust, (11, 39, 20, 48), 3, "nop", "1")
    bust.draw(_FEATURES["clasp"].swapped("sr", "ki"), 24, 41)
    return bust


def _before_sky(bust: Canvas, sky: str) -> Canvas:
    picture = Canvas(_SIZE, _SIZE)
    bands(picture, picture.everywhere, sky, 1 - picture.distance(24, 22, 34), 0.3)
    picture.draw(bust.outlined())
    return picture


def sprites() -> Iterator[Art]:
    for name, bust, sky in (("knight", _knight(), "qrs"), ("ranger", _ranger(), "ghi")):
        picture = _before_sky(bust, sky)
        face = picture.pivoted(24, 20)
        face.fill(~face.oval(*face.pivot, FACE_RADIUS), ".")
        yield Sprite(f"defense/{name}/face", face.cropped())
        yield Sprite(f"defense/{name}/face-off", greyed(face.cropped()))
        card = Canvas(_SIZE, _SIZE, "0").centred()
        bevel(card, card.rect(1, 1, _SIZE - 2, _SIZE - 2), "wyz")
        card.draw(picture, clip=card.rect(2, 2, _SIZE - 4, _SIZE - 4))
        yield Sprite(f"defense/{name}/card", card)
