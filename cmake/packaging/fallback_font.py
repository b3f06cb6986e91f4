"""Makes fallback.ttf for fallback-font.sh: bitmaps of 12 px from Fusion Pixel for text, and of 16 px from
Unifont for headings. Bitmaps take a fraction of the room that outlines of the same pixels would.
"""

import io
import json
import struct
import sys
import tarfile
import unicodedata
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from PIL import Image, ImageDraw, ImageFont

# "Fusion Pixel" is a reserved name, which a font made from it must not bear.
FAMILY = "Fourcade Fallback"
UNITS = 1200
FIXED_DATE = 3_786_912_000  # seconds since 1904; a real date would make every build differ
# Greek, Cyrillic, Chinese punctuation and kana, and full-width forms.
BLOCKS = (range(0x370, 0x500), range(0x3000, 0x3100), range(0xFF01, 0xFF5F))
FIRST_CHINESE = 0x2E80


class Source:
    """One of Fontsource's archives, whose "latin" file holds the whole font."""

    def __init__(self, archive: str, pixels: int) -> None:
        with tarfile.open(archive) as tar:
            files = {Path(entry.name).suffix or Path(entry.name).name: entry for entry in tar}
            woff, licence = (_read(tar, files[kind]) for kind in (".woff", "LICENSE"))
        font = TTFont(io.BytesIO(woff))
        self.pixels = pixels
        self.licence = licence.decode()
        self.copyright = font["name"].getDebugName(0)
        self.characters = {chr(code) for code in font.getBestCmap()}
        self._face = ImageFont.truetype(io.BytesIO(woff), pixels, layout_engine=ImageFont.Layout.BASIC)

    def bitmap(self, character: str) -> bytes:
        """In EBDT's format 2: small metrics, then the bits with no padding between rows."""
        pen = (self.pixels, 2 * self.pixels)
        picture = Image.new("1", (3 * self.pixels, 3 * self.pixels))
        ImageDraw.Draw(picture).text(pen, character, fill=1, font=self._face, anchor="ls")
        left, top, right, bottom = picture.getbbox() or (*pen, pen[0] + 1, pen[1] + 1)
        bits = picture.crop((left, top, right, bottom)).convert("L").tobytes()
        advance = round(self._face.getlength(character))
        metrics = struct.pack(">BBbbB", bottom - top, right - left, left - pen[0], pen[1] - top, advance)
        return metrics + Image.frombytes("1", (len(bits), 1), bits, "raw", "1;8").tobytes()


def _read(tar: tarfile.TarFile, entry: tarfile.TarInfo) -> bytes:
    file = tar.extractfile(entry)
    assert file is not None
    return file.read()


def chinese_in_texts(folder: Path) -> set[str]:
    texts = (json.loads(path.read_text(encoding="utf-8")) for path in folder.rglob("*.json"))
    return {c for text in texts for c in json.dumps(text, ensure_ascii=False) if ord(c) >= FIRST_CHINESE}


def characters_for_names() -> set[str]:
    hanzi = (bytes((row, cell)) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    common = {pair.decode("gb2312", "replace")[0] for pair in hanzi} - {"\ufffd"}
    others = (chr(code) for block in BLOCKS for code in block)
    return common | {c for c in others if unicodedata.category(c)[0] not in "CM"}


def bitmap_tables(sources: Iterable[Source], characters: list[str]) -> dict[str, bytes]:
    """A strike for each source. Glyph 0 is .notdef, and the characters follow in order."""
    sources = list(sources)
    version = struct.pack(">HH", 2, 0)
    data, sizes, indexes = version, b"", b""
    for source in sources:
        bitmaps = [source.bitmap(character) for character in characters]
        index = struct.pack(">HHI", 1, len(characters), 8) + struct.pack(">HHI", 1, 2, len(data))
        index += b"".join(struct.pack(">I", at) for at in accumulate(map(len, bitmaps), initial=0))
        line = struct.pack(">bbB9x", source.pixels, -source.pixels // 4, source.pixels)
        sizes += struct.pack(">IIII", 8 + 48 * len(sources) + len(indexes), len(index), 1, 0) + 2 * line
        sizes += struct.pack(">HHBBBb", 1, len(characters), source.pixels, source.pixels, 1, 1)
        data += b"".join(bitmaps)
        indexes += index
    return {"EBDT": data, "EBLC": version + struct.pack(">I", len(sources)) + sizes + indexes}


def _square() -> Any:
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, UNITS), (UNITS, UNITS), (UNITS, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def build(sources: list[Source], characters: list[str], notice: str) -> bytes:
    names = {ord(character): f"u{ord(character):05X}" for character in characters}
    glyphs = {".notdef": _square()} | {name: TTGlyphPen(None).glyph() for name in names.values()}
    # FreeType calls a font scalable only if it has an outline besides .notdef, and only in a scalable font
    # does SDL_ttf take a size to mean pixels.
    glyphs["square"] = _square()
    builder = FontBuilder(UNITS, isTTF=True)
    builder.updateHead(created=FIXED_DATE, modified=FIXED_DATE)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (UNITS, 0)))
    builder.setupHorizontalHeader(ascent=UNITS, descent=-UNITS // 4)
    builder.setupNameTable(
        {
            "familyName": FAMILY,
            "styleName": "Regular",
            "copyright": notice,
            "licenseDescription": "SIL Open Font License, Version 1.1",
        },
        mac=False,
    )
    builder.setupOS2(fsType=0)
    builder.setupPost(keepGlyphNames=False)
    for tag, data in bitmap_tables(sources, characters).items():
        builder.font[tag] = DefaultTable(tag)
        builder.font[tag].data = data
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def main(small_archive: str, large_archive: str, strings: str, destination: str) -> None:
    small, large = Source(small_archive, 12), Source(large_archive, 16)
    available = small.characters & large.characters
    needed = chinese_in_texts(Path(strings))
    if lacking := needed - available:
        sys.exit(f"the texts use characters that the font's sources lack: {' '.join(sorted(lacking))}")
    characters = sorted(needed | (characters_for_names() & available))
    notice = f"Fusion Pixel: {small.copyright}\nUnifont: {large.copyright}"
    folder = Path(destination)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "fallback.ttf").write_bytes(build([small, large], characters, notice))
    (folder / "fallback.LICENSE").write_text(
        f"{FAMILY} is made from glyphs of Fusion Pixel and of GNU Unifont, both used under the\n"
        f"SIL Open Font License 1.1, which is its licence too.\n\n{notice}\n\n{small.licence}",
        encoding="utf-8",
    )
    print(f"{folder / 'fallback.ttf'}: {len(characters)} characters", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
