"""What must hold on every map of Kingdom Watch."""

import json
import math
from itertools import combinations, pairwise
from xml.etree import ElementTree

from driver import ASSETS, PlayTest
from skirmish import NEW_BATTLE, wave

LORE = json.loads((ASSETS / "strings/en/defense-lore.json").read_text())["defense"]["enemies"]
FIXED_BUTTONS = ("hero", "spell/meteor", "spell/militia", "plan", "speed", "pause")


def overlap(first, second):
    return all(
        first[axis] < second[axis] + second[axis + 2] and second[axis] < first[axis] + first[axis + 2]
        for axis in (0, 1)
    )


def ground_of(level):
    """Boxes that cover a map's plots, and the part of its roads that enemies walk on."""
    boxes = []
    for thing in ElementTree.parse(ASSETS / f"levels/defense/{level}.tmx").iter("object"):
        x, y = (float(thing.attrib[axis]) for axis in "xy")
        if thing.get("type") == "plot":
            boxes.append((x - 18, y - 10, 36, 20))
        elif thing.get("type") == "route" and thing.find("properties/property[@name='air']") is None:
            points = thing.findall("polyline")[0].attrib["points"].split()
            corners = [[float(number) for number in point.split(",")] for point in points]
            for start, end in pairwise(corners):
                steps = math.ceil(math.dist(start, end) / 4)
                for share in (step / steps for step in range(steps + 1)):
                    across, down = (a + (b - a) * share for a, b in zip(start, end, strict=True))
                    boxes.append((x + across - 12, y + down - 12, 24, 22))
    return boxes


def with_the_longest_notice_first(level):
    table = json.loads((ASSETS / f"rules/defense/waves/{level}.json").read_text())
    enemies = sorted({group["enemy"] for entry in table["waves"] for group in entry["groups"]})
    wordiest = max(enemies, key=lambda enemy: len(LORE[enemy]["text"] + LORE[enemy]["counter"]))
    return table | {"waves": [wave(wordiest), *table["waves"]]}


class MapsTest(PlayTest):
    def battles(self):
        levels = json.loads(self.run_program("levels", "defense", "--json").stdout)
        return [(level["id"], level["mode"]) for level in levels]

    def begin(self, level, mode, *options):
        return self.start(
            *NEW_BATTLE, "--mode", mode, "--level", level, *options, data=self.scratch / mode / level
        )

    def test_no_panel_hides_a_road_a_plot_or_another_panel(self):
        for level, mode in self.battles():
            self.write(
                f"mod/rules/defense/waves/{level}.json", json.dumps(with_the_longest_notice_first(level))
            )
            arcade = self.begin(level, mode, "--mod", self.scratch / "mod").click("next-wave").wait(5)
            widgets = arcade.widgets()
            panels = arcade.view()["panels"] | {
                name: widgets[name]["rect"] for name in (*FIXED_BUTTONS, "notice")
            }
            arcade.quit()
            ground = ground_of(level)
            hiding = [name for name, rect in panels.items() if any(overlap(rect, box) for box in ground)]
            clashing = [pair for pair in combinations(panels, 2) if overlap(*map(panels.get, pair))]
            with self.subTest(level=level, mode=mode):
                self.assertEqual((hiding, clashing), ([], []), panels)

    def test_in_any_mode_the_first_wave_waits_and_the_battle_can_end(self):
        for level, mode in self.battles():
            with self.subTest(level=level, mode=mode):
                arcade = self.begin(level, mode, "--challenge").click("speed", "speed").wait(400)
                self.assertEqual((arcade.game()["wave"], arcade.game()["enemies"]), (0, []))
                arcade.click("next-wave")
                while arcade.wait(100).game()["result"] is None:
                    pass
                self.assertEqual(arcade.game()["result"], "lost")
                arcade.quit()
