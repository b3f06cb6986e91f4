"""Rebinding keys and pad buttons, and the prompts that follow them."""

import json
import shutil
import subprocess
import unittest

from desktop import DesktopTest
from driver import BUTTONS, PlayTest
from texts import CHINESE, NO_FONT, can_show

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
