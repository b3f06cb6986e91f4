"""The names of what is shipped, and the code that asks for it."""

import json
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def code_in(folder):
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.rglob("*.?pp")))


SHEETS = [read(path) for path in ASSETS.glob("sprites/*.json")]
SPRITES = {name for sheet in SHEETS for name in (*sheet["frames"], *sheet.get("animations", ()))}
SOUNDS = {f"{path.parent.name}/{path.stem}" for path in ASSETS.glob("sounds/*/*.ogg")}
