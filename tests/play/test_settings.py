"""The settings screen and settings.json, through the real program."""

import json
import re

from driver import CHECKOUT, PlayTest

# For each row: its page, the key that it sets, and the value after one step to the left or right.
ROWS = {
    "music": ("general", "left", "music-volume", 7),
    "effects": ("general", "right", "effects-volume", 9),
    "hints": ("general", "left", "hints", False),
    "language": ("general", "right", "language", "en"),
    "scaling": ("display", "right", "scaling", "whole"),
    "filter": ("display", "right", "filter", "smooth"),
    "vsync": ("display", "left", "vsync", False),
    "fullscreen": ("display", "right", "fullscreen", True),
    "reduced-motion": ("comfort", "right", "reduced-motion", True),
    "shake": ("comfort", "left", "shake", False),
    "flashes": ("comfort", "left", "flashes", False),
    "blood": ("comfort", "left", "blood", False),
}


class Settings(PlayTest):
    def stored(self):
        return json.loads((self.data / "settings.json").read_text(encoding="utf-8"))

    def store(self, text):
        return self.write(f"{self.data.name}/settings.json", text)

    def test_the_first_run_writes_every_default_as_the_manual_gives_it(self):
        self.start().quit()
        manual = (CHECKOUT / "docs/settings.md").read_text(encoding="utf-8")
        rows = re.findall(r"^\| `([a-z-]+)` \| `([^`]+)` \|", manual, re.MULTILINE)
        self.assertEqual(self.stored(), {key: json.loads(default) for key, default in rows})

    def test_each_row_sets_its_own_key_at_once_and_shows_it_at_the_next_start(self):
        shown = {}
        with self.start("play", "gomoku") as arcade:
            arcade.click("pause", "settings").dump()
            expected = self.stored()
            for row, (page, way, key, value) in ROWS.items():
                shown[row] = arcade.click(f"tab/{page}").hover(row).pad(f"dp{way}").widgets()[row]["value"]
                expected[key] = value
                self.assertEqual(self.stored(), expected)
        arcade = self.start().click("settings")
        for row, (page, *_) in ROWS.items():
            self.assertEqual(arcade.click(f"tab/{page}").widgets()[row]["value"], shown[row], row)

    def test_a_choice_goes_round_when_pressed_and_back_by_its_left_arrow(self):
        arcade = self.start().click("settings", "tab/display").idle()
        seen = [arcade.click("filter").widgets()["filter"]["value_text"] for _ in range(3)]
        self.assertEqual(seen, ["Smooth", "Scanlines", "Sharp"])
        x, y, width, height = arcade.widgets()["filter"]["rect"]
        arcade.click(f"{x + width - 136} {y + height // 2}")
        self.assertEqual(arcade.widgets()["filter"]["value_text"], "Scanlines")
        self.assertEqual(arcade.key("Return").widgets()["filter"]["value_text"], "Sharp")

    def test_up_from_the_first_row_finds_the_open_page(self):
        arcade = self.start().click("settings").idle()
        self.assertEqual(arcade.key("Down", "Up").focused(), "tab/general")
        self.assertEqual(arcade.key("Left").idle().key("Down", "Up").focused(), "tab/comfort")

    def test_each_language_is_shown_by_its_own_name(self):
        self.write("mod/strings/de.json", json.dumps({"language": {"name": "Deutsch"}}))
        arcade = self.start("--mod", self.scratch / "mod").click("settings")
        seen = [arcade.click("language").widgets()["language"]["value_text"] for _ in range(2)]
        self.assertEqual((seen, self.stored()["language"]), (["English", "Deutsch"], "de"))

    def test_the_display_follows_at_once(self):
        arcade = self.start("--size", "1000x600").click("settings", "tab/display")
        self.assertEqual(arcade.dump()["window"]["picture"], [0, 19, 1000, 562])
        self.assertEqual(arcade.click("scaling").dump()["window"]["picture"], [180, 120, 640, 360])
        for row, values in (("fullscreen", [True, False]), ("vsync", [False, True, False])):
            self.assertEqual([arcade.click(row).dump()["window"][row] for _ in values], values)

    def test_flags_override_the_file_and_are_not_saved(self):
        for flags, fullscreen in ((["--fullscreen"], False), (["--size", "800x450"], True)):
            before = {"fullscreen": fullscreen, "language": "auto", "music-volume": 5}
            self.store(json.dumps(before))
            with self.start(*flags, "--lang", "en", "--mute") as arcade:
                self.assertEqual(arcade.dump()["window"]["fullscreen"], not fullscreen)
                self.assertEqual(
                    arcade.click("settings", "hints").widgets()["language"]["value_text"], "English"
                )
            self.assertEqual(self.stored(), before | {"hints": False})

    def test_a_mistake_is_told_on_screen_and_the_rest_holds(self):
        self.store('\ufeff{\r\n  "filter": "crt", // retro\r\n  "musik-volume": 1,\r\n  "hints": false,\r\n}')
        arcade = self.start(clean=False).click("settings")
        bad_value, unknown_key = arcade.dump()["notices"]
        self.assertIn('filter: expected "sharp", "smooth" or "scanlines", found "crt"', bad_value)
        self.assertIn('did you mean "music-volume"?', unknown_key)
        self.assertEqual(arcade.widgets()["hints"]["value"], 0)
        self.assertEqual(arcade.click("tab/display").widgets()["filter"]["value_text"], "Sharp")

    def test_an_edit_made_while_it_runs_is_not_overwritten(self):
        arcade = self.start().click("settings")
        arcade.dump()
        path = self.store('{"blood": false, /* for Sam */ "hints": true}')
        arcade.click("hints").quit()
        self.assertEqual(path.read_text(encoding="utf-8"), '{"blood": false, /* for Sam */ "hints": false}')

    def test_a_save_that_fails_is_told_and_made_up_for(self):
        path = self.data / "settings.json"
        (path / "in-the-way").mkdir(parents=True)
        arcade = self.start(clean=False).click("settings")
        self.assertEqual(arcade.dump()["notices"], [])
        self.assertIn("settings.json", arcade.click("hints").dump()["notices"][0])
        path.rename(self.scratch / "elsewhere")
        arcade.click("tab/comfort", "blood").quit()
        self.assertEqual((self.stored()["hints"], self.stored()["blood"]), (False, False))
