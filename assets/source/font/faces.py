"""The three faces, each with a glyph for every character of `CHARACTERS`."""

from dataclasses import dataclass, field

from font.accents import accented
from font.glyphs import Glyph, read_glyphs

MISSING = "\ufffd"
CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "–—‘’“”…•€←→↑↓" + MISSING
_ALIASES = {"\u00a0": " ", "\u00ad": "-", "Đ": "Ð"}
_LIGATURES = {"Ĳ": "IJ", "ĳ": "ij", "ŉ": "'n"}


@dataclass
class Face:
    name: str
    line_height: int
    baseline: int
    cap_height: int
    gap: int  # between letters
    glyphs: dict[str, Glyph] = field(default_factory=dict)

    def joined(self, text: str) -> Glyph:
        glyph = self.glyphs[text[0]]
        for character in text[1:]:
            glyph = glyph.plus(self.glyphs[character], glyph.width + self.gap)
        return glyph

    def derived(self, character: str) -> Glyph:
        if character in _ALIASES:
            return self.glyphs[_ALIASES[character]]
        if character in _LIGATURES:
            return self.joined(_LIGATURES[character])
        return accented(character, self.glyphs, self.name, self.cap_height)

    def completed(self) -> "Face":
        self.glyphs |= {key: self.derived(key) for key in CHARACTERS if key not in self.glyphs}
        return self


def _typed_bold() -> dict[str, Glyph]:
    thickened = {key: glyph.thickened() for key, glyph in read_glyphs("regular.grid").items()}
    return thickened | read_glyphs("bold.grid") | {" ": Glyph(3)}


def regular() -> Face:
    return Face("regular", 12, 10, 7, 1, read_glyphs("regular.grid") | {" ": Glyph(2)}).completed()


def bold() -> Face:
    return Face("bold", 12, 10, 7, 1, _typed_bold()).completed()


def display() -> Face:
    """Capitals only: lower case shows as upper."""
    face = Face("display", 20, 18, 14, 1)
    floor = face.cap_height + face.line_height - face.baseline
    for key, glyph in _typed_bold().items():
        large = glyph.doubled()
        lift = 0 if key.isalpha() or not large.ink else max(0, large.bottom - floor)
        face.glyphs[key] = Glyph(
            large.width, frozenset((x, y - lift) for x, y in large.ink if y - lift < floor)
        )
    face.glyphs |= read_glyphs("display.grid")
    face.completed()
    for key in CHARACTERS:
        if key.islower() and all(capital in face.glyphs for capital in key.upper()):
            face.glyphs[key] = face.joined(key.upper())
    return face
