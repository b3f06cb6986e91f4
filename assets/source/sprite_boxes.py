"""Each built frame's box, pivot, timing and nine-slice, to outlast a sheet that a modder overwrites."""

import json
from collections.abc import Iterator
from pathlib import Path

SHEETS = Path(__file__).resolve().parents[1] / "sprites"
HEADING = "# Built by source/build.py. NAME WIDTH HEIGHT PIVOT-X PIVOT-Y MS [NINE-SLICE X Y WIDTH HEIGHT]"


def _lines(path: Path) -> Iterator[str]:
    sheet = json.loads(path.read_text(encoding="utf-8"))
    animated = [name for names in sheet.get("animations", {}).values() for name in names]
    for name in [*sorted(sheet["frames"].keys() - animated), *animated]:
        frame = sheet["frames"][name]
        width, height = frame["sourceSize"]["w"], frame["sourceSize"]["h"]
        pivot = round(frame["pivot"]["x"] * width), round(frame["pivot"]["y"] * height)
        ms = frame.get("duration", 100) if name in animated else 0
        centre = [frame["scale9Borders"][key] for key in "xywh"] if "scale9Borders" in frame else []
        yield " ".join(map(str, (name, width, height, *pivot, ms, *centre)))


def outputs() -> Iterator[tuple[str, bytes]]:
    built = [path for path in sorted(SHEETS.glob("*.json")) if b'"app": "fourcade"' in path.read_bytes()]
    lines = [HEADING, *(line for path in built for line in _lines(path))]
    yield "sprites/boxes.txt", "".join(line + "\n" for line in lines).encode()
