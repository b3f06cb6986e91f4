"""Choosing a language, changing it, and the fonts that it needs."""

import json
import re
import shutil

from driver import PlayTest, not_for_windows
from slots_shop_play import PLAY_RUN, save_run
from texts import CHINESE, NO_FONT, can_show, entries_of
from tour import LANDED, Stop, at_each, play, stop_called

HAN = re.compile("[\u4e00-\u9fff]")
NO_LOCALE = {"LANGUAGE": None, "LC_ALL": None, "LC_MESSAGES": None, "LANG": None}
GERMAN = {"language": {"name": "Deutsch"}, "shell": {"settings": {"heading": "Einstellungen"}}}


class ChoiceTest(PlayTest):
    def setUp(self):
        super().setUp()
        self.mod = self.write("mod/strings/de.json", json.dumps(GERMAN)).parents[1]

    def language(self, *arguments, **locale):
        with self.start("--mod", self.mod, *arguments, env=NO_LOCALE | locale) as arcade:
            return arcade.dump_text()["language"]

    @not_for_windows("there the desktop gives the locale, and LANG does not")
    def test_the_flag_overrules_the_setting_which_overrules_the_system(self):
        self.assertEqual(self.language(LANG="de_AT.UTF-8"), "de")
        self.assertEqual(self.language(LANG="de_AT.UTF-8", LC_ALL="C"), "en")
        self.assertEqual(self.language(LANG="en_GB", LANGUAGE="fi:de:en"), "de")
        (self.data / "settings.json").write_text('{"language": "en"}')
        self.assertEqual(self.language(LANG="de_AT.UTF-8"), "en")
        self.assertEqual(self.language("--lang", "de_CH"), "de")

    def test_an_unknown_flag_is_refused_and_an_unknown_setting_is_explained(self):
        result = self.run_program("--lang", "klingon", "--script", "-")
        self.assertEqual(result.returncode, 2)
        self.assertIn('no language "klingon"; the choices are auto, en, zh-Hans', result.stderr)
        self.write(self.data / "settings.json", '{"language": "de"}')
        self.assertIn('ask for "de"', self.start(clean=False).dump()["notices"][0])

    def test_a_language_comes_and_goes_with_its_mod(self):
        arcade = self.start(env={"LANGUAGE": "de"}).click("settings").idle()
        shutil.copytree(self.mod, self.data / "mods/deutsch")
        self.assertIn("Einstellungen", arcade.idle().wait(1).dump_text()["texts"])
        shutil.rmtree(self.data / "mods/deutsch")
        self.assertIn("Settings", arcade.idle().wait(1).dump_text()["texts"])

    @not_for_windows("there the desktop gives the locale, and LANG does not")
    def test_without_a_font_it_stays_in_english_and_says_what_to_install(self):
        env = NO_LOCALE | {"LANG": "zh_CN.UTF-8", "FOURCADE_FONT_DIRS": str(self.scratch / "none")}
        arcade = (
            self.start(env=env, clean=False)
            .click("settings")
            .click("tab/general", "language", "language")
            .idle()
        )
        self.assertIn("fonts-wqy-zenhei", arcade.dump()["notices"][0])
        shown = arcade.dump_text()
        self.assertEqual((shown["language"], shown["misfits"]), ("en", []))
        self.assertIn(CHINESE, shown["texts"])

    def test_english_opens_no_other_font(self):
        broken = self.write("fonts/fonts/fallback.ttf", "no font").parents[1]
        self.assertEqual(self.start("--mod", broken).dump()["notices"], [])
        arcade = self.start("--mod", broken, "--profile", "玩家", clean=False).wait(1)
        self.assertIn("fallback.ttf: not a readable font", arcade.dump()["notices"][0])


class ChineseTest(PlayTest):
    def setUp(self):
        super().setUp()
        if not can_show(CHINESE, self.scratch / "probe"):
            self.lacks(NO_FONT)

    @not_for_windows("there the desktop gives the locale, and LANG does not")
    def test_a_chinese_desktop_gets_chinese_but_the_same_json(self):
        chinese = NO_LOCALE | {"LANG": "zh_SG.UTF-8"}
        self.assertEqual(self.start(env=chinese).dump_text()["language"], CHINESE)
        simulate = ("simulate", "fruit", "--games", 1, "--seed", 1, "--json")
        signatures = [json.loads(self.run_program(*simulate, env=env).stdout) for env in (chinese, None)]
        self.assertEqual(*signatures)

    def test_each_language_shortens_a_large_amount_in_its_own_units(self):
        save_run(self.data, LANDED | {"banked": 12_345_678, "score": 123_456_789})
        for language, amounts in (("en", {"12.3M", "123.4M"}), (CHINESE, {"1,234万", "1.23亿"})):
            with self.start(*PLAY_RUN, "--lang", language) as arcade:
                self.assertLessEqual(amounts, set(arcade.idle().dump_text()["texts"]))

    def test_the_font_has_every_character(self):
        characters = {c for _, text in entries_of(CHINESE) for c in text if c >= "\u2000"}
        name = {"language": {"name": "".join(sorted(characters))}}
        mod = self.write(f"mod/strings/{CHINESE}.json", json.dumps(name)).parents[1]
        self.assertEqual(self.start("--mod", mod, "--lang", CHINESE).dump_text()["language"], CHINESE)

    def test_a_change_reaches_every_open_screen_and_leaves_the_game_alone(self):
        def change(stop, arcade):
            before = arcade.game()
            in_game = "settings" not in arcade.widgets()
            if in_game:
                arcade.key("P").idle()
            arcade.click("settings").click("tab/general").hover("language").key("Left").wait(1)
            shown = arcade.dump_text()
            self.assertEqual((shown["language"], arcade.game()), ("en", before), stop.name)
            return [text for text in shown["texts"] + shown["dimmed"] if HAN.search(text)]

        names = "hall-with-a-game title gomoku gomoku-swap2 gomoku-puzzle fruit orchard clear daily"
        names += " slots run run-landed shop crowned battle"
        stops = [stop_called(name) for name in names.split()]
        stops.append(Stop("rival", "gomoku", play("gomoku", "--mode", "computer")))
        left = at_each(stops, self.scratch, change, "--lang", CHINESE, "--profile", "Player 1")
        self.assertEqual({name: texts for name, texts in left.items() if texts}, {})
