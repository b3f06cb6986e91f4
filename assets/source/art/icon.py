"""The application's icon, a neon 4 on the sign's board: for the window, and in each size for the desktop."""

import io
from collections.abc import Iterator

from PIL import Image

from art.hall.neon import PINK_TUBE, light
from kit import Canvas, edge, grow, shrink
from kit.packer import png

# For each size: the rim's colours from the outside in, and the 4's pen, left, top, stem and bar.
DRAWN = {
    16: ("D", 1.0, 4, 4, 10, 10),
    24: ("0D", 1.1, 5.5, 5.5, 14.5, 14.5),
    32: ("0CE", 1.5, 8, 8, 19, 20),
    48: ("0CEB", 2.5, 12, 12, 29, 30),
    64: ("0ACEEB", 3.6, 16, 15, 38, 39),
}
ENLARGED = (128, 256, 512)


def icon(size: int) -> Canvas:
    rim, pen, left, top, stem, bar = DRAWN[size]
    canvas = Canvas(size, size)
    plate = canvas.rounded(0, 0, size, size, round(size / 5))
    face = canvas.fill(shrink(plate, len(rim)), "1")
    tube = canvas.stroke(pen, stem, size - top, stem, top, left, bar, size - left, bar)
    if size >= 48:
        canvas.fill(edge(face, 0, -2), "0")
        light(canvas, tube, PINK_TUBE)
    else:
        # The sign's wide glow would fill a small board.
        canvas.fill(grow(tube), "R" if size > 16 else "P")
        canvas.fill(tube, "T")
        canvas.fill(shrink(tube), "f")
    for depth, colour in enumerate(rim):
        canvas.fill(shrink(plate, depth) & ~face, colour)
    return canvas


def enlarged(canvas: Canvas, size: int) -> Canvas:
    times = size // canvas.width
    large = Canvas(size, size)
    large.pixels[:] = canvas.pixels.repeat(times, 0).repeat(times, 1)
    return large


def icon_file(kind: str, sizes: list[int]) -> bytes:
    """Windows' ICO or macOS's ICNS. Each size is given, since Pillow would blur those that it made."""
    canvases = [icon(size) if size in DRAWN else enlarged(icon(64), size) for size in sizes]
    *smaller, largest = (Image.open(io.BytesIO(png(canvas))).convert("RGBA") for canvas in canvases)
    file = io.BytesIO()
    largest.save(file, kind, append_images=smaller, sizes=[(size, size) for size in sizes])
    return file.getvalue()


def outputs() -> Iterator[tuple[str, bytes]]:
    yield "icon.png", png(icon(64))
    for size in DRAWN:
        yield f"icons/{size}.png", png(icon(size))
    for size in ENLARGED:
        yield f"icons/{size}.png", png(enlarged(icon(64), size))
    yield "icons/fourcade.ico", icon_file("ICO", [*DRAWN, 256])
    yield "icons/fourcade.icns", icon_file("ICNS", [32, 64, *ENLARGED, 1024])
