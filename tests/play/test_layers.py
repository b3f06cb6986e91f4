"""Holds every include under src/ to the table of layers in docs/architecture.md."""

import re
import unittest

from driver import CHECKOUT

BELOW_SHELL = {"core", "anim", "content", "store", "stage"}
BELOW_TOOLS = [["games", "gomoku", folder] for folder in ("rules", "engine", "records")]
MAY_INCLUDE = {
    "core": set(),
    "anim": {"core"},
    "content": {"core"},
    "store": {"core"},
    "stage": {"core", "anim", "content"},
    "shell": BELOW_SHELL,
    "launcher": BELOW_SHELL | {"shell"},
    "platform": {"core", "content", "stage"},
}
LIBRARY_HOMES = {
    "SDL": ("platform/", "app/main.cpp"),
    "sqlite3": ("store/",),
    "nlohmann": ("core/json.cpp",),
    "pugixml": ("content/",),
    "zip.h": ("content/mod_zip.cpp",),
    "CLI/": ("app/parser.cpp", "tools/lab/main.cpp"),
}


def is_allowed(source, included):
    for library, homes in LIBRARY_HOMES.items():
        if included.startswith(f"<{library}"):
            return source.startswith(homes)
    if included.startswith("<"):
        return True
    here, there = source.split("/"), included.strip('"').split("/")
    if here[0] == "games" and here[2] in {"rules", "engine", "records"}:
        return there[0] in {"core", "content"} or there[:3] in (here[:3], [*here[:2], "rules"])
    if here[0] == "tools":
        own = there[:2] == here[:2] or (here[1] == "lab" and there[0] == "tools")
        return there[0] in {"core", "content"} or own or there[:3] in BELOW_TOOLS
    if here[0] == "games":
        return there[0] in BELOW_SHELL | {"shell"} or there[:2] == here[:2]
    return here[0] == "app" or there[0] in MAY_INCLUDE[here[0]] | {here[0]}


class Layers(unittest.TestCase):
    def test_every_include_keeps_to_its_layer(self):
        includes = [
            (path.relative_to(CHECKOUT / "src").as_posix(), included)
            for path in (CHECKOUT / "src").rglob("*.?pp")
            for included in re.findall(r"^#include (\S+)", path.read_text(encoding="utf-8"), re.MULTILINE)
        ]
        self.assertGreater(len(includes), 100)
        self.assertEqual([include for include in includes if not is_allowed(*include)], [])

    def test_the_check_refuses_each_kind_of_trespass(self):
        for source, included in [
            ("stage/scene.cpp", "<SDL.h>"),
            ("core/text.cpp", '"anim/action.hpp"'),
            ("launcher/hall_scene.cpp", '"games/fruit/entry.hpp"'),
            ("games/fruit/view/a.cpp", '"games/slots/view/b.hpp"'),
            ("games/fruit/rules/a.cpp", '"games/fruit/view/b.hpp"'),
            ("games/fruit/rules/a.cpp", '"stage/scene.hpp"'),
            ("games/gomoku/rules/a.cpp", '"games/gomoku/engine/b.hpp"'),
            ("games/gomoku/engine/a.cpp", '"games/gomoku/records/b.hpp"'),
            ("games/gomoku/records/a.cpp", '"store/store.hpp"'),
            ("tools/pbrain/main.cpp", '"games/gomoku/view/b.hpp"'),
            ("tools/train/a.cpp", '"tools/match/b.hpp"'),
        ]:
            self.assertFalse(is_allowed(source, included), (source, included))
