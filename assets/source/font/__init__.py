"""The three pixel fonts: glyphs typed in grid files, accents composed, built into TrueType."""

from collections.abc import Iterator

from font import faces, truetype


def outputs() -> Iterator[tuple[str, bytes]]:
    for face in (faces.regular(), faces.bold(), faces.display()):
        yield f"fonts/{face.name}.ttf", truetype.build(face)
