"""A glyph is a set of inked pixels, x from its left edge and y down from the top of the capitals."""

from dataclasses import dataclass

import numpy as np

from kit import Canvas, read_frames
from kit.sources import SourceError


@dataclass(frozen=True)
class Glyph:
    width: int
    ink: frozenset[tuple[int, int]] = frozenset()

    @staticmethod
    def of(canvas: Canvas) -> "Glyph":
        return Glyph(canvas.width, frozenset((int(x), int(y)) for y, x in np.argwhere(canvas.solid)))

    @property
    def top(self) -> int:
        return min(y for _, y in self.ink)

    @property
    def bottom(self) -> int:
        return max(y for _, y in self.ink) + 1

    def plus(self, other: "Glyph", dx: int, dy: int = 0) -> "Glyph":
        """Widens on either side if `other` sticks out."""
        ink = self.ink | {(x + dx, y + dy) for x, y in other.ink}
        left = min(0, *(x for x, _ in ink))
        right = max(self.width, *(x + 1 for x, _ in ink))
        return Glyph(right - left, frozenset((x - left, y) for x, y in ink))

    def thickened(self) -> "Glyph":
        """Smeared one pixel to the right, unless that would close a gap."""
        if any((x + 1, y) not in self.ink and (x + 2, y) in self.ink for x, y in self.ink):
            return self
        return self.plus(self, 1)

    def doubled(self) -> "Glyph":
        corners = ((0, 0), (1, 0), (0, 1), (1, 1))
        ink = frozenset((2 * x + dx, 2 * y + dy) for x, y in self.ink for dx, dy in corners)
        return Glyph(2 * self.width, ink)


def read_glyphs(file: str) -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    for characters, frames in read_frames(__file__, file).items():
        if len(characters) != len(frames):
            raise SourceError(f"{file}: @{characters} names {len(characters)} glyphs but has {len(frames)}")
        glyphs.update(zip(characters, map(Glyph.of, frames), strict=True))
    return glyphs
