"""The shipped languages, for the tests of their texts."""

import json

from driver import ASSETS, Arcade

CHINESE = "zh-Hans"
LANGUAGES = sorted(path.stem for path in (ASSETS / "strings").iterdir())
NO_FONT = "no font has Chinese characters: install fonts-wqy-zenhei or fonts-noto-cjk"


def _flattened(group, prefix=""):
    for name, value in group:
        if isinstance(value, str):
            yield prefix + name, value
        else:
            yield from _flattened(value, f"{prefix}{name}.")


def entries_of(language):
    """Every dotted key with its text, as often as the files give it."""
    folder = ASSETS / "strings"
    files = [*folder.glob(f"{language}.json"), *sorted(folder.glob(f"{language}/*.json"))]
    groups = (json.loads(file.read_text(encoding="utf-8"), object_pairs_hook=list) for file in files)
    return [entry for group in groups for entry in _flattened(group)]


def can_show(language, data):
    with Arcade("--lang", language, data=data) as arcade:
        return arcade.dump_text()["language"] == language
