"""Rebinding keys and pad buttons, and the prompts that follow them."""

import json
import re
import shutil
import subprocess
import unittest

from desktop import DesktopTest
from driver import BUTTONS, PlayTest
from texts import CHINESE, NO_FONT, can_show, entries_of

GOMOKU = ("play", "gomoku", "--new")
BATTLE = ("play", "defense", "--new")


class ControlsTest(PlayTest):
    def screen(self, device="mouse"):
        return self.start().press(device, "settings").idle().press(device, "controls").idle()

    def kept(self):
        settings = json.loads((self.data / "settings.json").read_text(encoding="utf-8"))
        return settings["keys"], settings["pad-buttons"]

    def with_settings(self, settings, *arguments, **options):
        self.data.mkdir(exist_ok=True)
        (self.data / "settings.json").write_text(json.dumps(settings))
        return self.start(*arguments, **options)

    def test_a_new_key_works_at_once_and_after_a_restart(self):
        arcade = self.screen("key").press("key", "key/down")
        self.assertEqual(arcade.view()["listening"], "key/down")
        self.assertEqual(arcade.key("K").focused(), "key/down")
        self.assertEqual(arcade.key("Down").focused(), "key/down")
        self.assertEqual(arcade.key("K").focused(), "key/left")
        arcade.quit()
        self.assertEqual(self.kept(), ({"down": ["K", "S"]}, {}))
        self.assertEqual(self.start(*GOMOKU).key("K").focused(), "point/h7")

    def test_a_pad_alone_swaps_confirm_and_back_and_resets_them(self):
        arcade = self.screen("pad").press("pad", "pad/back").pad("a")
        self.assertEqual(arcade.view()["message"], "Back is now on A. Confirm had that, and is now on B.")
        self.assertEqual(self.kept(), ({}, {"back": ["a"], "confirm": ["b"]}))
        arcade.steer("pad", "reset").pad("b").idle().steer("pad", "yes").pad("b").idle()
        self.assertEqual((arcade.widgets()["reset"]["enabled"], self.kept()), (False, ({}, {})))

    def test_a_controls_last_key_cannot_be_taken_or_removed(self):
        arcade = self.screen().click("remove/confirm", "second-key/hero").key("Return")
        self.assertEqual(
            arcade.view()["message"], "Enter is the only key for Confirm. Give Confirm another first."
        )
        self.assertNotIn("remove/confirm", arcade.widgets())
        self.assertEqual(self.kept(), ({"confirm": ["Return"]}, {}))

    def test_each_device_cancels_either_question(self):
        arcade = self.screen()
        ways = [f"{device} {buttons['back']}" for device, buttons in BUTTONS.items()]
        for way in (*ways, "click cancel", "tap 5 5", "right-click 5 5", "system focus-lost"):
            for cell in ("key/up", "pad/up"):
                with self.subTest(way=way, cell=cell):
                    self.assertEqual(arcade.click(cell).view()["listening"], cell)
                    self.assertEqual((arcade.do(way).view()["listening"], arcade.focused()), (None, cell))
        self.assertEqual(arcade.click("key/up").pad("x").key("Ctrl+C").view()["listening"], "key/up")
        self.assertEqual(self.kept(), ({}, {}))

    def test_a_bad_name_falls_back_with_a_notice_and_the_rest_stands(self):
        settings = {"keys": {"up": ["Retrun"], "down": ["k"]}, "pad-buttons": {"confirm": ["b"]}}
        arcade = self.with_settings(settings, *GOMOKU, clean=False)
        notices = " ".join(arcade.dump()["notices"])
        self.assertIn('settings.json: keys.up: "Retrun" is unknown; did you mean "Return"?', notices)
        self.assertIn('pad-buttons.confirm: "b" is needed for "back"', notices)
        self.assertEqual(arcade.key("Up", "Up", "K").pad("a").game()["moves"], "h9")

    def test_a_key_that_the_settings_would_refuse_is_refused_while_listening(self):
        keys = {"up": "F11", "down": "Left Alt", "left": "Left GUI", "right": "Right GUI"}
        with self.screen() as arcade:
            for key in ("Left Alt", "Left GUI", "Right GUI", "Ctrl+C"):
                self.assertIn("belong to the desktop", arcade.click("key/up").view()["message"])
                view = arcade.key(key).wait(2).view()
                self.assertEqual(view["listening"], "key/up")
                self.assertIn("cannot be given to Up", view["message"])
                arcade.key("Escape")
        self.assertEqual(self.kept(), ({}, {}))
        arcade = self.with_settings({"keys": {name: [key] for name, key in keys.items()}}, clean=False)
        arcade.quit()
        for key in keys.values():
            self.assertIn(f'"{key}" belongs to the desktop', arcade.errors)

    def test_the_settings_take_every_name_that_the_screen_prints(self):
        printed = dict(entries_of("en"))
        keys = [name for key, name in printed.items() if key.startswith("keys.")] + ["Num 7", "page up"]
        buttons = [
            name for key, name in printed.items() if re.fullmatch(r"controls\.pad\.\w+\.(?!stick)\w+", key)
        ]
        # One control cannot have them all, which is only found once every name has been read.
        arcade = self.with_settings({"keys": {"hero": keys}, "pad-buttons": {"hero": buttons}}, clean=False)
        arcade.quit()
        self.assertRegex(arcade.errors, r'keys.hero: "\w+" is needed for')
        self.assertRegex(arcade.errors, r'pad-buttons.hero: "\w+" is needed for')
        settings = {"keys": {"hero": ["lshift"]}, "pad-buttons": {"hero": ["L1"], "previous": ["LT"]}}
        arcade = self.with_settings(settings, *BATTLE)
        self.assertIsNotNone(arcade.key("Left Shift").view()["cursor"])
        self.assertEqual(arcade.pad("guide").prompts()["hero"], "LB")

    def test_long_names_are_short_in_prompts_and_the_help_shows_all_four_directions(self):
        keys = {"hotkey-1": ["Keypad *"], "next": ["PrintScreen"], "previous": ["AudioFastForward"]}
        keys |= {"up": ["I"], "left": ["J"]}
        arcade = self.with_settings({"keys": keys}, "play", "slots", "--mode", "run")
        shown = arcade.click("spin").idle().click("collect").idle().key("F1").prompts()
        self.assertEqual((shown["next"], shown["previous"]), ("PrtSc", "Audio…"))
        self.assertIn("Num *", arcade.dump_text()["texts"])
        self.assertEqual(arcade.dump_text()["misfits"], [])
        self.assertIn("IJ↓→", arcade.click("pause").idle().click("help").idle().dump_text()["texts"])

    def test_the_help_names_the_reels_keys_only_where_there_are_keys(self):
        arcade = self.start().click("game/slots").idle().click("help").idle()
        self.assertIn("three reels (keys 1, 2, 3, 4) still", self.help_texts(arcade, "key"))
        self.assertIn("three reels still", self.help_texts(arcade, "pad"))

    def test_the_sprite_browser_names_the_key_that_copies_there(self):
        arcade = self.with_settings({"keys": {"confirm": ["J"]}}).click("mods").idle().click("sprites").idle()
        texts = arcade.key("F1").dump_text()["texts"]
        self.assertEqual(texts[texts.index("Copy the path") - 1], "Enter")

    def test_down_from_the_last_setting_lands_on_controls(self):
        arcade = self.start().click("settings").idle()
        for tab, last in (("general", "show/slots"), ("display", "vsync"), ("comfort", "blood")):
            self.assertEqual(arcade.click(f"tab/{tab}").idle().hover(last).key("Down").focused(), "controls")

    def test_a_name_can_be_finished_when_every_control_is_on_a_letter(self):
        keys = {"confirm": ["J"], "back": ["K"], "up": ["W"], "down": ["S"], "left": ["A"], "right": ["D"]}
        arcade = self.with_settings({"keys": keys}).click("profile").idle().click("add").idle()
        self.assertEqual(arcade.do("key J", "text J", "key K", "text k").view()["name"], "Jk")
        self.assertEqual(arcade.key("Return").dump()["profile"], "Jk")

    def test_a_battle_obeys_and_shows_the_bindings(self):
        keys = {"hero": ["H"], "plan": ["Left Shift"], "hotkey-1": ["Keypad 7"]}
        arcade = self.with_settings(
            {"keys": keys, "pad-buttons": {"hero": ["y"], "extra": ["lefttrigger"]}}, *BATTLE
        )
        self.assertFalse(arcade.key("C").view()["planning"])
        self.assertTrue(arcade.key("Left Shift").view()["planning"])
        shown = arcade.prompts()
        self.assertEqual([shown[control] for control in keys], ["H", "LShift", "Num 7"])
        self.assertIsNotNone(arcade.pad("y").view()["cursor"])
        self.assertEqual(arcade.prompts()["hero"], "Y")
        arcade.pad("start").press("pad", "help").idle()
        self.assertIn("the hero (Y), the meteor (RT)", self.help_texts(arcade, "pad"))
        self.assertIn("the hero (H), the meteor (Num 7)", self.help_texts(arcade, "key"))

    def help_texts(self, arcade, device):
        texts = []
        for _ in range(3):
            if "page/next" in arcade.widgets():
                arcade.press(device, "page/next")
            texts += arcade.do("key F1" if device == "key" else "pad guide").view()["texts"]
        return " ".join(texts)

    def test_a_reel_follows_its_hotkey_and_the_keypad(self):
        arcade = self.with_settings({"keys": {"hotkey-1": ["F"]}}, "play", "slots", "--mode", "run")
        arcade.click("spin").idle().click("collect").idle()
        self.assertEqual(arcade.key("1", "F", "Keypad 3").game()["held"], [True, False, True, False])


@unittest.skipUnless(shutil.which("setxkbmap"), "needs setxkbmap")
class Layouts(DesktopTest):
    def names_shown(self, layout, env=None):
        subprocess.run(["setxkbmap", layout], env=self.env, check=True)
        with self.start(*GOMOKU, env=self.env | (env or {})) as arcade:
            # The display first reports its own pointer, and key caps are not shown to a mouse.
            shown = arcade.wait(5).key("Return").prompts()
        return shown["previous"], shown["action"]

    def test_azerty_shows_its_own_letters(self):
        self.assertEqual(self.names_shown("fr"), ("A", "W"))

    def test_cyrillic_shows_capitals_or_without_a_font_the_latin_letters(self):
        self.assertEqual(
            self.names_shown("ru", {"FOURCADE_FONT_DIRS": str(self.scratch / "none")}), ("Q", "Z")
        )
        if not can_show(CHINESE, self.scratch / "probe"):
            self.lacks(NO_FONT)
        self.assertEqual(self.names_shown("ru"), ("Й", "Я"))
