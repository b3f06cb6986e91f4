"""The screens that every game shares, through the real program."""

import json

from driver import BUTTONS, GAMES, PlayTest
from moves import make_a_move, start_game

PAUSE = {"mouse": "click pause", "key": "key P", "pad": "pad start"}
LOBBIES = {"gomoku": ("click play",), "defense": ("click level/greenford", "click play")}


class Menus(PlayTest):
    def test_each_device_alone_goes_from_the_hall_into_each_game_and_back(self):
        for device in PAUSE:
            arcade = self.start(data=self.scratch / device)
            for game in GAMES:
                with self.subTest(device=device, game=game):
                    self.assertEqual(arcade.press(device, f"game/{game}").scene(), "title")
                    self.assertEqual(start_game(arcade, device).scene(), "intro")
                    self.assertEqual(arcade.press(device, "ok").scene(), game)
                    self.assertEqual(arcade.do(PAUSE[device]).scene(), "pause")
                    for page in ("help", "settings"):
                        self.assertEqual(arcade.press(device, page).scene(), page)
                        arcade.press(device, "back")
                    self.assertEqual(arcade.press(device, "hall").scene(), "launcher")
            arcade.press(device, "quit").process.stdin.flush()
            self.assertEqual(arcade.process.wait(), 0)

    def test_directions_reach_every_widget_of_the_shared_screens(self):
        arcade = self.start()
        for step in ("game/fruit", "start", "ok", "pause"):
            if arcade.click(step).scene() != "fruit":
                for name in arcade.widgets():
                    self.assertEqual(arcade.steer("pad", name).focused(), name)

    def test_the_first_run_card_shows_once_for_each_profile(self):
        for profile, expected in (("Ada", "intro"), ("Ada", "gomoku"), ("Bo", "intro")):
            with self.start("--profile", profile) as arcade:
                self.assertEqual(start_game(arcade.click("game/gomoku")).scene(), expected)

    def test_replacing_a_game_in_progress_asks_first(self):
        for game in GAMES:
            with self.subTest(game), self.start("play", game, "--seed", 1) as arcade:
                played = make_a_move(arcade, game).key("P").game()
                self.assertEqual(arcade.click("restart").scene(), "question")
                self.assertEqual(arcade.key("Return").scene(), "pause")
                self.assertEqual(arcade.click("title").focused(), "continue")
                self.assertEqual(start_game(arcade).scene(), "question")
                if arcade.click("no").scene() == "gomoku-lobby":
                    arcade.click("back")
                self.assertEqual(arcade.click("continue").game(), played)

                arcade.click("ok")
                if arcade.scene() != "pause":
                    arcade.key("P")
                self.assertNotEqual(arcade.click("restart", "yes").game(), played)
                self.assertEqual(arcade.scene(), game)
                self.assertNotIn("continue", arcade.key("P").click("title").widgets())

    def test_a_title_opens_at_the_mode_in_progress_until_another_is_chosen(self):
        with self.start("play", "gomoku", "--mode", "computer") as arcade:
            self.assertEqual(make_a_move(arcade, "gomoku").click("pause", "title").view()["mode"], "computer")
        arcade = self.start().click("game/gomoku")
        self.assertEqual((arcade.view()["mode"], arcade.focused()), ("computer", "continue"))
        self.assertEqual(arcade.click("mode/puzzles", "help", "back").view()["mode"], "puzzles")

    def test_back_closes_each_screen_in_turn(self):
        for device, buttons in BUTTONS.items():
            arcade = self.start("play", "gomoku", data=self.scratch / device)
            back = f"{device} {buttons['back']}"
            self.assertEqual(arcade.do(back).click("settings").do(back).scene(), "pause")
            self.assertEqual(arcade.do(back).scene(), "gomoku")
            self.assertEqual(arcade.do(back).click("title").do(back).scene(), "launcher")
            self.assertEqual(arcade.focused(), "game/gomoku")

    def test_no_screen_is_ever_quite_still(self):
        for game in GAMES:
            arcade = self.start(data=self.scratch / game)
            lobby = LOBBIES.get(game, ())
            for step in ("wait 1", f"click game/{game}", "click start", *lobby, "click ok"):
                arcade.do(step).idle()
                second = {arcade.wait(20).shot().tobytes() for _ in range(3)}
                self.assertGreater(len(second), 1, (game, step))

    def test_tapping_at_a_game_does_not_dismiss_its_result(self):
        arcade = self.start("play", "gomoku")
        arcade.click(*(f"point/{column}{row}" for column in "abcd" for row in (1, 2)), "point/e1")
        for _ in range(30):
            arcade.pad("a").wait(9)
        self.assertEqual(arcade.scene(), "results")
        self.assertEqual(arcade.idle().pad("a").game()["moves"], "")

    def test_fullscreen_comes_and_goes_and_clicks_still_land(self):
        arcade = self.start("play", "gomoku")
        for point, fullscreen in (("a1", True), ("o15", False)):
            arcade.key("F11").do("system focus-lost", "system targets-reset").click(f"point/{point}")
            self.assertTrue(arcade.game()["moves"].endswith(point))
            self.assertIs(json.loads((self.data / "settings.json").read_text())["fullscreen"], fullscreen)
