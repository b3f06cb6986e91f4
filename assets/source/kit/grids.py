"""Grid files: pictures typed with one legend letter a pixel.

    # A comment.
    @coin pivot=centre ms=90 outline=v
    .yy. .y.
    yzyx .z.
    .xx. .x.

"@name" starts a picture. Its frames stand side by side, or below one another after a blank line. Options:
pivot=X,Y|centre|foot, ms=N[,N...], outline=COLOUR (added around it), borders=LEFT,TOP,RIGHT,BOTTOM.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from kit.canvas import Canvas
from kit.palette import LEGEND
from kit.sources import SourceError, read_text
from kit.sprites import DEFAULT_MS, Animation, Art, Sprite

_OPTIONS = ("pivot", "ms", "outline", "borders")


@dataclass
class _Entry:
    line: int
    options: dict[str, str]
    blocks: list[list[list[str]]] = field(default_factory=lambda: [[]])  # block, row, frame


def _start_entry(entries: dict[str, _Entry], words: list[str], line: int) -> None:
    name = words[0][1:]
    if not name or name in entries:
        raise ValueError(f"{name!r} is already defined" if name else "a name must follow the @")
    options = {key: value for key, _, value in (word.partition("=") for word in words[1:])}
    for key in options:
        if key not in _OPTIONS:
            raise ValueError(f"unknown option {key!r}; the options are {', '.join(_OPTIONS)}")
    entries[name] = _Entry(line, options)


def _add_row(entries: dict[str, _Entry], words: list[str]) -> None:
    if not entries:
        raise ValueError("a row of pixels comes before any @name")
    for letter in "".join(words):
        if letter not in LEGEND + ".":
            raise ValueError(f"{letter!r} is not in the legend")
    block = next(reversed(entries.values())).blocks[-1]
    if block and len(words) != len(block[0]):
        raise ValueError(f"this row has {len(words)} frames, the one above has {len(block[0])}")
    block.append(words)


def _entries(path: Path) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for line, text in enumerate(read_text(path).splitlines(), 1):
        words = text.split()
        try:
            if not words:
                if entries:
                    next(reversed(entries.values())).blocks.append([])
            elif words[0].startswith("@"):
                _start_entry(entries, words, line)
            elif not words[0].startswith("#"):
                _add_row(entries, words)
        except ValueError as error:
            raise SourceError(f"{path}:{line}: {error}") from None
    return entries


def _numbers(options: dict[str, str], key: str, count: int | None = None) -> list[int]:
    words = options[key].split(",")
    if not all(word.removeprefix("-").isdecimal() for word in words) or count not in (None, len(words)):
        raise ValueError(
            f"{key}={options[key]} should be {count or 'some'} whole numbers with commas between"
        )
    return [int(word) for word in words]


def _frame(rows: tuple[str, ...], options: dict[str, str]) -> Canvas:
    canvas = Canvas.typed(" ".join(rows))
    if "outline" in options:
        canvas = canvas.outlined(options["outline"])
    if "pivot" not in options:
        return canvas.pivoted(0, 0)
    if options["pivot"] in ("centre", "foot"):
        return canvas.centred() if options["pivot"] == "centre" else canvas.footed()
    x, y = _numbers(options, "pivot", 2)
    return canvas.pivoted(canvas.pivot[0] + x, canvas.pivot[1] + y)


def _animation(name: str, entry: _Entry) -> Animation:
    frames = [_frame(rows, entry.options) for block in entry.blocks for rows in zip(*block, strict=True)]
    if not frames:
        raise ValueError(f"{name!r} has no rows")
    ms = _numbers(entry.options, "ms") if "ms" in entry.options else [DEFAULT_MS]
    if len(ms) not in (1, len(frames)):
        raise ValueError(f"{name!r} has {len(frames)} frames but {len(ms)} durations")
    borders = None
    if "borders" in entry.options:
        left, top, right, bottom = _numbers(entry.options, "borders", 4)
        borders = (left, top, right, bottom)
    return Animation(name, frames, ms[0] if len(ms) == 1 else ms, borders)


@cache
def _read(path: Path) -> dict[str, Animation]:
    animations = {}
    for name, entry in _entries(path).items():
        try:
            animations[name] = _animation(name, entry)
        except ValueError as error:
            raise SourceError(f"{path}:{entry.line}: {error}") from None
    return animations


def _beside(module: str | Path, name: str | None) -> Path:
    return Path(module).with_name(name) if name else Path(module).with_suffix(".grid")


def read_frames(module: str | Path, name: str | None = None) -> dict[str, list[Canvas]]:
    """Each picture's frames from the file `name` beside `module` (`__file__`), or else its own .grid."""
    return {key: [frame.copy() for frame in art.frames] for key, art in _read(_beside(module, name)).items()}


def read_grids(module: str | Path, name: str | None = None) -> dict[str, Canvas]:
    """Like `read_frames`, but only each picture's first frame."""
    return {key: art.frames[0].copy() for key, art in _read(_beside(module, name)).items()}


def grid_sprites(prefix: str, module: str | Path, name: str | None = None) -> Iterator[Art]:
    """Every picture of a grid file as the sprite, or with several frames the animation, `prefix/NAME`."""
    for key, art in _read(_beside(module, name)).items():
        if len(art.frames) == 1:
            yield Sprite(f"{prefix}/{key}", art.frames[0], art.borders)
        else:
            yield Animation(f"{prefix}/{key}", art.frames, art.ms, art.borders)


def grid(rows: str, x: int = 0, y: int = 0) -> Canvas:
    """A few rows typed in code, with the pivot at (x, y)."""
    return Canvas.typed(rows).pivoted(x, y)
