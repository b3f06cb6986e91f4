"""The rankings and medals screens."""

from driver import BUTTONS, GAMES, PlayTest
from gomoku_play import win_against
from saves import add_scores, win_bronze


class RankingsTest(PlayTest):
    def test_each_device_alone_can_page_and_tell_standard_from_modded(self):
        for name in ("Bob", "Ann"):
            self.start("--profile", name).quit()
        add_scores(
            self.data, ("fruit", "classic", "", False), [("Bob", 10 + n) for n in range(400)] + [("Ann", 5)]
        )
        add_scores(self.data, ("fruit", "classic", "", True), [("Ann", 9999)])
        for device in ("mouse", "key", "pad"):
            with self.subTest(device), self.start() as arcade:
                arcade.idle().press(device, "rankings").idle().press(device, "tab/fruit")
                shown = arcade.view()
                self.assertEqual((shown["rows"][0]["score"], shown["own_place"]), (409, 401))
                if device != "mouse":
                    # Sideways from a tab is the next game, so go down past the two rows of arrows.
                    arcade.do(*[f"{device} {BUTTONS[device]['down']}"] * 3)
                self.assertEqual(arcade.press(device, "page/next").view()["rows"][0]["place"], 11)
                rows = arcade.press(device, "modded").view()["rows"]
                self.assertEqual(rows, [{"place": 1, "player": "Ann", "score": 9999}])
                self.assertEqual(arcade.press(device, "back").idle().scene(), "launcher")

    def test_a_level_that_only_a_mod_had_keeps_its_ranking(self):
        self.start("--profile", "Ann").quit()
        add_scores(self.data, ("defense", "campaign", "moon", True), [("Ann", 7)])
        arcade = self.start().idle().click("rankings").idle().click("tab/defense", "modded")
        arcade.click("mode/next", "board/previous")
        self.assertEqual((arcade.view()["level"], arcade.view()["own_place"]), ("moon", 1))

    def test_a_title_opens_both_screens_at_its_own_game(self):
        arcade = self.start().idle()
        for game in GAMES:
            arcade.click(f"game/{game}").idle()
            for screen in ("rankings", "medals"):
                self.assertEqual(arcade.click(screen).idle().view()["game"], game)
                arcade.click("back").idle()
            arcade.click("back").idle()

    def test_medals_show_their_conditions_and_this_profiles_progress(self):
        win_bronze(self.start("play", "fruit", "--seed", 1, "--profile", "Ann")).quit()
        for name, stage in (("Ann", 3), ("Bob", 0)):
            with self.start("--profile", name) as arcade:
                view = arcade.idle().click("medals").idle().click("tab/fruit").view()
                bronze, silver, _ = view["medals"]
                market_day = next(goal for goal in view["achievements"] if goal["id"] == "market-day")
                self.assertEqual(
                    (bronze["earned"], silver["earned"], market_day["have"]), (stage == 3, False, stage)
                )
                self.assertIn(str(silver["need"]), silver["text"])
                self.assertEqual(
                    [arcade.pad("rightshoulder").view()["game"] for _ in GAMES], [*GAMES[2:], *GAMES[:2]]
                )

    def test_a_games_achievements_come_twelve_to_a_page_and_give_way_to_its_statistics(self):
        arcade = self.start().click("medals").idle()
        for game in GAMES:
            count = len(arcade.click(f"tab/{game}").view()["achievements"])
            self.assertEqual("page/next" in arcade.widgets(), count > 12, game)
        self.assertEqual(arcade.game(), {})
        for device in ("mouse", "key", "pad"):
            arcade.key("Down")
            shown = [arcade.press(device, "statistics").view()["showing"] for _ in range(2)]
            self.assertEqual(shown, ["statistics", "achievements"])

    def test_a_toast_says_what_was_won(self):
        notices = win_bronze(self.start("play", "fruit", "--seed", 1)).dump()["notices"]
        self.assertRegex("\n".join(notices), "(?m)^Bronze medal won!: Goal met: .")
        arcade = self.start("play", "gomoku", "--mode", "computer", "--seed", 1, data=self.scratch / "club")
        win_against(arcade)
        self.assertRegex("\n".join(arcade.dump()["notices"]), "(?m)^Achievement: First bow: Goal met: .")
