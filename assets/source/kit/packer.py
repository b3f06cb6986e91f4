"""Packs sprites into a PNG and its TexturePacker JSON. Frames are trimmed, and equal ones stored once."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from kit.canvas import Canvas
from kit.masks import bounds
from kit.palette import RGBA
from kit.sprites import Animation, Art

EXTRUSION = 2  # repeated edge pixels, so that scaling never samples a neighbour
_SHEET_WIDTHS = (64, 128, 256, 512, 768, 1024, 1536, 2048)
_NAME = re.compile(r"[a-z0-9-]+(/[a-z0-9-]+)+")
_Picture = tuple[int, int, bytes]  # height, width, pixels


@dataclass(frozen=True)
class Frame:
    name: str
    canvas: Canvas
    borders: tuple[int, int, int, int] | None
    ms: int | None = None

    @property
    def kept(self) -> tuple[int, int, int, int]:
        return (0, 0, self.canvas.width, self.canvas.height) if self.borders else bounds(self.canvas.painted)

    @property
    def picture(self) -> _Picture:
        part = self.canvas.part(*self.kept)
        return part.height, part.width, part.pixels.tobytes()


def frames_of(art: Art) -> Iterator[Frame]:
    if isinstance(art, Animation):
        for number, (canvas, ms) in enumerate(zip(art.frames, art.durations, strict=True)):
            yield Frame(f"{art.name}/{number}", canvas, art.borders, ms)
    else:
        yield Frame(art.name, art.canvas, art.borders)


def png(canvas: Canvas) -> bytes:
    """With indexed colour, which takes less than half the room."""
    used = np.flatnonzero(np.bincount(canvas.pixels.ravel()))
    image = Image.fromarray(np.searchsorted(used, canvas.pixels).astype(np.uint8))
    image.putpalette(RGBA[used, :3].tobytes())
    data = io.BytesIO()
    image.save(data, "PNG", bits=8, compress_level=9, transparency=RGBA[used, 3].tobytes())
    return data.getvalue()


def _check_names(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if not _NAME.fullmatch(name):
            raise ValueError(f"{name!r} is not a sprite name: use area/name in lower case with hyphens")
        if name in seen:
            raise ValueError(f"{name} is drawn twice")
        seen.add(name)


def _shelve(pictures: list[_Picture], sheet_width: int) -> tuple[dict[_Picture, tuple[int, int]], int]:
    """Puts each picture, tallest first, on the first shelf with room. Returns the places and the height."""
    places = {}
    shelves: list[list[int]] = []  # the next free x, y
    bottom = 0
    for picture in pictures:
        height, width = picture[0] + 2 * EXTRUSION, picture[1] + 2 * EXTRUSION
        shelf = next((shelf for shelf in shelves if shelf[0] + width <= sheet_width), None)
        if shelf is None:
            shelf = [0, bottom]
            shelves.append(shelf)
            bottom += height
        places[picture] = (shelf[0] + EXTRUSION, shelf[1] + EXTRUSION)
        shelf[0] += width
    return places, bottom


def _lay_out(pictures: list[_Picture]) -> tuple[Canvas, dict[_Picture, tuple[int, int]]]:
    widest = max(width for _, width, _ in pictures) + 2 * EXTRUSION
    for sheet_width in _SHEET_WIDTHS:
        places, sheet_height = _shelve(pictures, sheet_width)
        if widest <= sheet_width and sheet_height <= sheet_width:
            break
    else:
        raise ValueError(f"the sprites do not fit a sheet {_SHEET_WIDTHS[-1]} pixels square: split it")
    sheet = Canvas(sheet_width, sheet_height)
    for (height, width, data), (x, y) in places.items():
        extruded = np.pad(np.frombuffer(data, np.uint8).reshape(height, width), EXTRUSION, mode="edge")
        sheet.pixels[y - EXTRUSION : y + height + EXTRUSION, x - EXTRUSION : x + width + EXTRUSION] = extruded
    return sheet, places


def _rect(x: int, y: int, width: int, height: int) -> dict[str, int]:
    return {"x": x, "y": y, "w": width, "h": height}


def _describe(frame: Frame, x: int, y: int) -> dict[str, object]:
    canvas, kept = frame.canvas, frame.kept
    trimmed = kept[2:] != (canvas.width, canvas.height)
    entry: dict[str, object] = {
        "frame": _rect(x, y, *kept[2:]),
        **({"trimmed": True, "spriteSourceSize": _rect(*kept)} if trimmed else {}),
        "sourceSize": {"w": canvas.width, "h": canvas.height},
        "pivot": {
            "x": round(canvas.pivot[0] / canvas.width, 6),
            "y": round(canvas.pivot[1] / canvas.height, 6),
        },
    }
    if frame.ms is not None:
        entry["duration"] = frame.ms
    if frame.borders:
        left, top, right, bottom = frame.borders
        if left + right >= canvas.width or top + bottom >= canvas.height:
            raise ValueError(f"the borders of {frame.name} leave no centre")
        entry["scale9Borders"] = _rect(left, top, canvas.width - left - right, canvas.height - top - bottom)
    return entry


def _json(sections: dict[str, dict[str, object]]) -> bytes:
    """One line an entry, which keeps diffs readable."""
    compact = json.JSONEncoder(separators=(",", ":")).encode
    parts = []
    for title, entries in sections.items():
        lines = ",".join(f"\n    {compact(key)}: {compact(value)}" for key, value in entries.items())
        parts.append(f'  "{title}": {{{lines}\n  }}')
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


def pack(sheet_name: str, arts: Iterable[Art]) -> Iterator[tuple[str, bytes]]:
    """The paths under assets/ and the contents of a sheet's two files."""
    ordered = sorted(arts, key=lambda art: art.name)
    if not ordered:
        raise ValueError(f"the sheet {sheet_name} has no sprites")
    animations = [art for art in ordered if isinstance(art, Animation)]
    frames = [frame for art in ordered for frame in frames_of(art)]
    _check_names([frame.name for frame in frames] + [art.name for art in animations])
    sheet, places = _lay_out(sorted({frame.picture for frame in frames}, reverse=True))
    sections: dict[str, dict[str, object]] = {
        "frames": {frame.name: _describe(frame, *places[frame.picture]) for frame in frames},
        "animations": {art.name: [frame.name for frame in frames_of(art)] for art in animations},
        "meta": {
            "app": "fourcade",  # lets the game put off reading the sheet
            "image": f"{sheet_name}.png",
            "size": {"w": sheet.width, "h": sheet.height},
            "scale": "1",
        },
    }
    yield f"sprites/{sheet_name}.png", png(sheet)
    yield f"sprites/{sheet_name}.json", _json(sections)
