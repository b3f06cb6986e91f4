"""The setting that hides Lucky Four, through the real program."""

import json

from PIL import ImageChops

from driver import PlayTest
from saves import database

SWITCH = "show/slots"
CABINET = (335, 90, 470, 240)


def mentions_slots(arcade):
    return any("slots" in name for name in arcade.widgets())


class HiddenGamesTest(PlayTest):
    def write_settings(self, settings):
        self.data.mkdir(exist_ok=True)
        (self.data / "settings.json").write_text(json.dumps(settings))

    def test_every_device_hides_the_cabinet_and_brings_it_back(self):
        arcade = self.start()
        for device in ("mouse", "key", "pad"):
            with self.subTest(device):
                arcade.hover("game/slots").wait(1).press(device, "settings").idle()
                self.assertFalse(mentions_slots(arcade.press(device, SWITCH, "back").idle()))
                self.assertEqual(arcade.key("Up").focused(), "game/fruit")
                self.assertEqual(arcade.key("Right").focused(), "game/defense")
                self.assertEqual(arcade.key("Left").focused(), "game/fruit")
                arcade.press(device, "settings").idle().press(device, SWITCH, "back").idle()
                self.assertIn("game/slots", arcade.widgets())

    def test_nothing_shows_a_hidden_game_and_nothing_of_it_is_lost(self):
        with self.start("play", "slots", "--mode", "classic", "--seed", 9) as arcade:
            played = arcade.click("spin").idle().game()
        with database(self.data) as db:
            db.execute("INSERT INTO awards SELECT id, 'slots.gold', 1700000000 FROM profiles")
        with self.start() as arcade:
            self.assertEqual(arcade.widgets()["medals"]["text"], "Medals 1/12")
            arcade.click("settings", SWITCH)

        arcade = self.start().idle()
        self.assertFalse(mentions_slots(arcade))
        self.assertEqual(arcade.widgets()["medals"]["text"], "Medals 0/9")
        first, later = arcade.shot().crop(CABINET), arcade.wait(100).shot().crop(CABINET)
        self.assertIsNone(ImageChops.difference(first, later).crop((20, 20, 120, 150)).getbbox())
        for page in ("rankings", "medals"):
            self.assertFalse(mentions_slots(arcade.click(page)))
            self.assertEqual(
                {arcade.key("E").view()["game"] for _ in range(4)}, {"gomoku", "fruit", "defense"}
            )
            arcade.key("Escape").idle()

        arcade.click("settings", SWITCH, "back").idle()
        self.assertEqual(arcade.widgets()["medals"]["text"], "Medals 1/12")
        self.assertEqual(arcade.click("continue/slots").game(), played)

    def test_hiding_the_game_in_hand_lets_it_be_put_down_and_then_skips_its_title(self):
        arcade = self.start("play", "slots", "--mode", "classic").key("P").click("settings", SWITCH, "back")
        self.assertEqual(arcade.idle().click("title").idle().scene(), "launcher")
        self.assertEqual(arcade.focused(), "game/fruit")

    def test_the_command_line_does_not_open_a_hidden_game(self):
        self.write_settings({"hidden-games": ["slots"]})
        result = self.run_program("--mute", "--script", "-", "play", "slots", stdin="dump\n")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("Lucky Four is hidden", result.stderr)

    def test_a_game_without_a_switch_cannot_be_hidden_by_the_file(self):
        self.write_settings({"hidden-games": ["gomoku", "fruit", "slots", "defense", "pinball"]})
        cabinets = [name for name in self.start().widgets() if name.startswith("game/")]
        self.assertEqual(cabinets, ["game/gomoku", "game/fruit", "game/defense"])
