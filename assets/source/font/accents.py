"""Makes accented letters from a base letter and a mark, as Unicode decomposes them."""

import unicodedata
from collections.abc import Mapping

from font.glyphs import Glyph
from kit import read_frames

_DOTLESS = {"i": "ı", "j": "ȷ"}
_CARON_BESIDE = "ďľťĽ"  # no room above, so it is written as an apostrophe
_COLUMNS = {"regular": (0, 1), "bold": (2, 3), "display": (4, 4)}  # of accents.grid: for odd, even widths


def _mark(name: str, face: str, base_width: int) -> Glyph:
    odd, even = _COLUMNS[face]
    return Glyph.of(read_frames(__file__)[name][odd if base_width % 2 else even])


def _mark_name(combining: str) -> str:
    name = unicodedata.name(combining).removeprefix("COMBINING ").removesuffix(" ACCENT")
    return name.lower().replace(" ", "-")


def accented(letter: str, glyphs: Mapping[str, Glyph], face: str, cap_height: int) -> Glyph:
    plain, combining = tuple(unicodedata.normalize("NFD", letter))
    name = "acute" if letter == "ģ" else _mark_name(combining)  # its tail leaves no room below
    below = name in ("cedilla", "ogonek")
    base = glyphs[plain if below else _DOTLESS.get(plain, plain)]
    if letter in _CARON_BESIDE:
        stem_end = max(x for x, y in base.ink if y == base.top) + 1
        return base.plus(glyphs["'"], stem_end + 1, -1 if plain == "t" else 0)
    mark = _mark(name, face, base.width)
    x = base.width - mark.width if name == "ogonek" else (base.width - mark.width) // 2
    if below:
        return base.plus(mark, x, cap_height)
    gap = 0 if name == "ring-above" and letter.isupper() else 1
    return base.plus(mark, x, base.top - gap - mark.bottom)
