"""The pads' buttons. An Xbox pad's have no family in their names, and stand in for any that one lacks."""

from collections.abc import Iterator

from font.glyphs import read_glyphs
from kit import Art, Canvas, Sprite, bevel, read_grids

XBOX_COLOURS = {"a": "hik", "b": "rsu", "x": "ABD", "y": "vwy"}
GREY = "abd"
DARK = "12b"
# The words on the left one of each pair, with L for the side.
XBOX_WORDS = {"trigger": "LT", "stick": "LS"}
PLAYSTATION_WORDS = {"shoulder": "L1", "trigger": "L2", "stick": "L3"}
NINTENDO_WORDS = {"shoulder": "L", "trigger": "ZL"}
# The corners' radius tells the three kinds apart.
ROUNDNESS = {"shoulder": 2, "trigger": 4, "stick": 6}


def round_button(ramp: str) -> Canvas:
    canvas = Canvas(13, 13).centred()
    bevel(canvas, canvas.ellipse(6.5, 6.5, 5.7), ramp, "0")
    return canvas


def write(canvas: Canvas, word: str, font: str, left: int) -> Canvas:
    for letter in word:
        glyph = read_glyphs(font)[letter]
        for x, y in glyph.ink:
            canvas.dot(left + x, 3 + y, "f")
        left += glyph.width + 1
    return canvas


def lettered_button(letter: str, ramp: str) -> Canvas:
    return write(round_button(ramp), letter.upper(), "bold.grid" if letter in "ab" else "regular.grid", 4)


def marked_button(mark: Canvas, ramp: str) -> Canvas:
    canvas = round_button(ramp)
    canvas.draw(mark.centred(), 6, 6)
    return canvas


def side_buttons(folder: str, words: dict[str, str]) -> Iterator[Art]:
    glyphs = read_glyphs("regular.grid")
    for kind, left_word in words.items():
        for side, word in (("left", left_word), ("right", left_word.replace("L", "R"))):
            canvas = Canvas(17, 13).centred()
            bevel(canvas, canvas.rounded(1, 1, 15, 11, ROUNDNESS[kind] - 1), GREY, "0")
            width = sum(glyphs[letter].width + 1 for letter in word) - 1
            yield Sprite(f"{folder}/{side}{kind}", write(canvas, word, "regular.grid", (18 - width) // 2))


def sprites() -> Iterator[Art]:
    marks = read_grids(__file__, "pads.grid")
    for letter, ramp in XBOX_COLOURS.items():
        yield Sprite(f"ui/pad/{letter}", lettered_button(letter, ramp))
        yield Sprite(f"ui/pad/nintendo/{letter}", lettered_button(letter, GREY))
        yield Sprite(f"ui/pad/playstation/{letter}", marked_button(marks[f"playstation/{letter}"], DARK))
    for name in ("nintendo/back", "nintendo/start", "playstation/back"):
        yield Sprite(f"ui/pad/{name}", marked_button(marks[name], GREY))
    for name in ("dpup", "dpdown", "dpleft", "dpright", "stick"):
        yield Sprite(f"ui/pad/{name}", marked_button(marks[name], GREY))
    yield from side_buttons("ui/pad", XBOX_WORDS)
    yield from side_buttons("ui/pad/playstation", PLAYSTATION_WORDS)
    yield from side_buttons("ui/pad/nintendo", NINTENDO_WORDS)
