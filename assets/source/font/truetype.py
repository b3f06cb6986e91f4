"""Turns a face into a TrueType file that is pixel-exact when its size is the face's line height."""

import io
from collections.abc import Iterator
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

from font.faces import CHARACTERS, MISSING, Face
from font.glyphs import Glyph

_UNITS = 64  # to a pixel
_FIXED_DATE = 3_786_912_000  # seconds since 1904; a real date would make every build differ


def _runs(glyph: Glyph) -> Iterator[tuple[int, int, int]]:
    """The left, right and y of each horizontal run of ink."""
    for left, y in sorted(glyph.ink):
        if (left - 1, y) not in glyph.ink:
            right = left + 1
            while (right, y) in glyph.ink:
                right += 1
            yield left, right, y


def _outline(glyph: Glyph, cap_height: int) -> Any:
    pen = TTGlyphPen(None)
    for left, right, y in _runs(glyph):
        top = (cap_height - y) * _UNITS
        pen.moveTo((left * _UNITS, top))
        pen.lineTo((right * _UNITS, top))
        pen.lineTo((right * _UNITS, top - _UNITS))
        pen.lineTo((left * _UNITS, top - _UNITS))
        pen.closePath()
    return pen.glyph()


def _metrics(glyph: Glyph, gap: int) -> tuple[int, int]:
    return (glyph.width + gap) * _UNITS, min((x for x, _ in glyph.ink), default=0) * _UNITS


def _forbid_autohinting(font: Any) -> None:
    """FreeType reshapes the glyphs of a font that has no hinting program, so this adds an idle one."""
    font["fpgm"] = newTable("fpgm")
    font["fpgm"].program = Program()
    font["fpgm"].program.fromAssembly(["PUSHB[ ]", "0", "FDEF[ ]", "ENDF[ ]"])
    font["maxp"].maxFunctionDefs = font["maxp"].maxStackElements = font["maxp"].maxSizeOfInstructions = 1


def build(face: Face) -> bytes:
    names = {ord(key): f"uni{ord(key):04X}" for key in CHARACTERS}
    glyphs = {".notdef": face.glyphs[MISSING]} | {
        name: face.glyphs[chr(code)] for code, name in names.items()
    }
    ascent, descent = face.baseline * _UNITS, (face.line_height - face.baseline) * _UNITS
    builder = FontBuilder(face.line_height * _UNITS, isTTF=True)
    builder.updateHead(created=_FIXED_DATE, modified=_FIXED_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: _outline(glyph, face.cap_height) for name, glyph in glyphs.items()})
    builder.setupHorizontalMetrics({name: _metrics(glyph, face.gap) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable({"familyName": f"Fourcade {face.name.title()}", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent, fsType=0
    )
    builder.setupPost(keepGlyphNames=False)
    _forbid_autohinting(builder.font)
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()
