"""A picture of palette indices with a pivot.

Verbs (`fill`, `draw`, `outline`) change the canvas; participles (`outlined`, `flipped`) return a new one
whose pivot is still on the same spot of the picture. Whatever falls outside is clipped.
"""

import numpy as np
from PIL import Image

from kit import palette
from kit.masks import NEIGHBOURS, Mask, bounds, grow, move, rim
from kit.palette import CLEAR, DARK, Pixels, Table
from kit.shapes import Shapes, pairs

Ink = str | Table  # a colour, or a table applied to what is already there


class Canvas(Shapes):
    def __init__(self, width: int, height: int, colour: str = ".", pivot: tuple[int, int] = (0, 0)) -> None:
        super().__init__(width, height)
        self.pixels: Pixels = np.full((height, width), palette.index(colour), np.uint8)
        self.pivot = pivot

    @staticmethod
    def of(pixels: Pixels, pivot: tuple[int, int] = (0, 0)) -> "Canvas":
        canvas = Canvas(pixels.shape[1], pixels.shape[0], pivot=pivot)
        canvas.pixels[:] = pixels
        return canvas

    @staticmethod
    def typed(rows: str, /, **key: str) -> "Canvas":
        """Rows of legend letters, separated by white space. `key` gives some letters other colours."""
        lines = rows.split()
        canvas = Canvas(max(map(len, lines)), len(lines))
        for y, line in enumerate(lines):
            canvas.pixels[y, : len(line)] = [palette.index(key.get(letter, letter)) for letter in line]
        return canvas

    @property
    def solid(self) -> Mask:
        """The opaque pixels."""
        return self.pixels < len(palette.OPAQUE)

    @property
    def painted(self) -> Mask:
        """The opaque and the translucent pixels."""
        return np.asarray(self.pixels != CLEAR)

    def where(self, colours: str) -> Mask:
        return np.isin(self.pixels, palette.indices(colours))

    def image(self) -> Image.Image:
        return Image.fromarray(palette.RGBA[self.pixels])

    def fill(self, mask: Mask, ink: Ink) -> Mask:
        """Paints through a mask, and returns it for further use."""
        self.pixels[mask] = palette.index(ink) if isinstance(ink, str) else ink[self.pixels[mask]]
        return mask

    def box(self, x: int, y: int, width: int, height: int, ink: Ink) -> None:
        window = self.pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        window[:] = palette.index(ink) if isinstance(ink, str) else ink[window]

    def dot(self, x: float, y: float, ink: Ink) -> None:
        self.box(round(x), round(y), 1, 1, ink)

    def dots(self, ink: Ink, *flat: float) -> None:
        for x, y in pairs(flat):
            self.dot(x, y, ink)

    def darken(self, mask: Mask, steps: int = 1) -> None:
        for _ in range(steps):
            self.fill(mask, DARK)

    def lighten(self, mask: Mask, steps: int = 1) -> None:
        for _ in range(steps):
            self.fill(mask, palette.LIGHT)

    def underlay(self, mask: Mask, colour: str = "shadow") -> None:
        """Paints only what is still clear: a contact shadow under a finished figure."""
        self.fill(mask & ~self.painted, colour)

    def stamp(self, x: float, y: float, rows: str, /, **key: str) -> Mask:
        """Draws a small typed detail with its top left at (x, y); see `typed`."""
        return self.draw(Canvas.typed(rows, **key), int(x), int(y))

    def placed(self, other: "Canvas", x: float, y: float) -> "Canvas":
        """A clear canvas of this size, holding `other` with its pivot at (x, y)."""
        layer = Canvas(self.width, self.height, pivot=self.pivot)
        left, top = round(x) - other.pivot[0], round(y) - other.pivot[1]
        x0, y0 = max(left, 0), max(top, 0)
        x1, y1 = min(left + other.width, self.width), min(top + other.height, self.height)
        if x1 > x0 and y1 > y0:
            layer.pixels[y0:y1, x0:x1] = other.pixels[y0 - top : y1 - top, x0 - left : x1 - left]
        return layer

    def draw(
        self,
        other: "Canvas",
        x: float = 0,
        y: float = 0,
        ink: Ink | None = None,
        *,
        shadow: tuple[int, int] | None = None,
        clip: Mask | None = None,
    ) -> Mask:
        """Draws `other` with its pivot at (x, y), or only its silhouette in `ink`; returns what it covers.

        Its translucent pixels shade what is opaque here and stay translucent elsewhere.
        """
        layer = self.placed(other, x, y)
        if clip is not None:
            layer.fill(~clip, ".")
        covered = layer.solid
        if shadow:
            self.darken(move(covered, *shadow) & (self.everywhere if clip is None else clip))
        if ink is not None:
            return self.fill(covered, ink)
        veiled = layer.painted & ~covered & self.solid
        if veiled.any():
            for veil, table in palette.VEIL_TABLES.items():
                self.fill(veiled & (layer.pixels == veil), table)
        np.copyto(self.pixels, layer.pixels, where=layer.painted & ~veiled)
        return covered

    def outline(self, colour: str | None = None) -> "Canvas":
        """Outlines in place, in `colour` or else in the darkest tone of whichever ramp it touches."""
        solid = self.solid
        ring = rim(solid)
        if colour:
            self.fill(ring, colour)
            return self
        darkest = palette.DARKEST[self.pixels]
        for dx, dy in NEIGHBOURS:
            np.copyto(self.pixels, move(darkest, dx, dy), where=ring & move(solid, dx, dy))
        return self

    def outlined(self, colour: str = "1") -> "Canvas":
        """One pixel larger all round. What is already near black gets no second outline."""
        result = self.padded(1)
        result.fill(grow(result.solid & ~result.where("01")) & ~result.solid, colour)
        return result

    def copy(self) -> "Canvas":
        return Canvas.of(self.pixels, self.pivot)

    def padded(self, margin: int) -> "Canvas":
        pixels = np.pad(self.pixels, margin, constant_values=CLEAR)
        return Canvas.of(pixels, (self.pivot[0] + margin, self.pivot[1] + margin))

    def part(self, x: int, y: int, width: int, height: int) -> "Canvas":
        return Canvas.of(self.pixels[y : y + height, x : x + width], (self.pivot[0] - x, self.pivot[1] - y))

    def cropped(self) -> "Canvas":
        return self.part(*bounds(self.painted))

    def pivoted(self, x: int, y: int) -> "Canvas":
        return Canvas.of(self.pixels, (x, y))

    def centred(self) -> "Canvas":
        return self.pivoted(self.width // 2, self.height // 2)

    def footed(self) -> "Canvas":
        """With the pivot in the middle of the bottom row."""
        return self.pivoted(self.width // 2, self.height - 1)

    def recoloured(self, table: Table) -> "Canvas":
        return Canvas.of(table[self.pixels], self.pivot)

    def swapped(self, old: str, new: str) -> "Canvas":
        return self.recoloured(palette.swap(old, new))

    def flipped(self) -> "Canvas":
        return Canvas.of(self.pixels[:, ::-1], (self.width - 1 - self.pivot[0], self.pivot[1]))

    def upended(self) -> "Canvas":
        return Canvas.of(self.pixels[::-1], (self.pivot[0], self.height - 1 - self.pivot[1]))

    def turned(self, quarters: int = 1) -> "Canvas":
        """Quarter turns clockwise: the only rotation that loses nothing."""
        result = self.copy()
        for _ in range(quarters % 4):
            result = Canvas.of(
                np.rot90(result.pixels, -1), (result.height - 1 - result.pivot[1], result.pivot[0])
            )
        return result

    def leaned(self, slope: float) -> "Canvas":
        """Sheared about the pivot's row; a positive slope tips the top to the right."""
        margin = int(abs(slope) * (self.height + abs(self.pivot[1]))) + 1
        result = Canvas(self.width + 2 * margin, self.height, pivot=(self.pivot[0] + margin, self.pivot[1]))
        for y in range(self.height):
            x = margin + round((self.pivot[1] - y) * slope)
            result.pixels[y, x : x + self.width] = self.pixels[y]
        return result

    def resized(self, width: int, height: int) -> "Canvas":
        """Nearest-pixel scaling, for squash and stretch by a few pixels."""
        columns = (2 * np.arange(width) + 1) * self.width // (2 * width)
        rows = (2 * np.arange(height) + 1) * self.height // (2 * height)
        pivot = (self.pivot[0] * width // self.width, self.pivot[1] * height // self.height)
        return Canvas.of(self.pixels[np.ix_(rows, columns)], pivot)
