"""An enlarged, labelled contact sheet, for looking at sprites while drawing them."""

from collections.abc import Iterable

from PIL import Image, ImageDraw

from kit.canvas import Canvas
from kit.packer import frames_of
from kit.sprites import Art

_WIDTH = 1500
_GAP = 8
_LABEL_HEIGHT = 12
_LETTER_WIDTH = 6


def _tile(art: Art, zoom: int, ground: str) -> Image.Image:
    """The frames in a row with their pivots level, under the name."""
    canvases = [frame.canvas for frame in frames_of(art)]
    above = max(canvas.pivot[1] for canvas in canvases)
    height = above + max(canvas.height - canvas.pivot[1] for canvas in canvases)
    strip = Canvas(sum(canvas.width + 2 for canvas in canvases), height + 2, ground).image()
    x = 1
    for canvas in canvases:
        strip.alpha_composite(canvas.image(), (x, 1 + above - canvas.pivot[1]))
        x += canvas.width + 2
    label = art.name.partition("/")[2]
    size = (strip.width * zoom, strip.height * zoom)
    tile = Image.new("RGB", (max(size[0], len(label) * _LETTER_WIDTH), size[1] + _LABEL_HEIGHT))
    tile.paste(strip.resize(size, Image.Resampling.NEAREST), (0, _LABEL_HEIGHT))
    ImageDraw.Draw(tile).text((0, 0), label)
    return tile


def contact_sheet(arts: Iterable[Art], zoom: int, ground: str) -> Image.Image:
    places = []
    x = y = right = bottom = 0
    for tile in (_tile(art, zoom, ground) for art in arts):
        if x and x + tile.width > _WIDTH:
            x, y = 0, bottom + _GAP
        places.append((tile, (x, y)))
        right, bottom = max(right, x + tile.width), max(bottom, y + tile.height)
        x += tile.width + _GAP
    sheet = Image.new("RGB", (right, bottom))
    for tile, place in places:
        sheet.paste(tile, place)
    return sheet
