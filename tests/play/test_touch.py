"""A finger does all that the mouse does, and sees a preview before it pays for anything."""

from driver import PlayTest
from tour import stop_called


class TouchTest(PlayTest):
    def visit(self, name):
        arcade = stop_called(name).visit(self.data)
        self.addCleanup(arcade.quit)
        return arcade

    def test_one_tap_presses_a_button_and_two_place_a_stone(self):
        arcade = (
            self.start().tap("game/gomoku").idle().tap("start").idle().tap("play").idle().tap("ok").idle()
        )
        self.assertEqual((arcade.tap("point/g8").view()["pending"], arcade.game()["moves"]), ("g8", ""))
        self.assertEqual(arcade.tap("point/h8").do("tap-again point/h8").game()["moves"], "h8")
        self.assertEqual(arcade.click("point/a1").game()["moves"], "h8a1")

    def test_a_nudge_is_shown_before_it_is_spent(self):
        arcade = self.visit("run-landed").tap("nudge/0/up", "nudge/1/up")
        self.assertEqual((arcade.game()["nudges"], arcade.view()["preview"] is None), (2, False))
        self.assertEqual(arcade.do("tap-again nudge/1/up").game()["nudges"], 1)
        self.assertEqual(arcade.idle().tap("nudge/1/up", "charm/0", "nudge/1/up").game()["nudges"], 1)
        self.assertEqual(arcade.tap("charm/0").view()["card"], "Jam Jar")

    def test_the_shop_shows_a_ware_and_a_place_on_a_strip_before_it_charges(self):
        arcade = self.visit("shop")
        tokens = arcade.game()["tokens"]
        self.assertEqual(
            (arcade.tap("charm/1").view()["card"], arcade.game()["tokens"]), ("Hourglass", tokens)
        )
        left = arcade.do("tap-again charm/1").idle().game()["tokens"]
        self.assertLess(left, tokens)
        self.assertEqual(arcade.tap("symbol/0", "gap/0/1", "gap/1/1").game()["tokens"], left)
        self.assertEqual([len(strip) for strip in arcade.tap("gap/1/1").game()["strips"]], [7, 8, 7, 7])

    def test_a_tower_and_a_wave_are_shown_before_they_come(self):
        arcade = self.start("play", "defense").tap("plot/0").idle()
        self.assertEqual(arcade.tap("build/mage", "build/archer").game()["towers"], [])
        self.assertEqual(len(arcade.tap("build/archer").game()["towers"]), 1)
        self.assertEqual(arcade.idle().tap("next-wave").game()["wave"], 0)
        self.assertEqual(arcade.tap("next-wave").game()["wave"], 1)

    def test_a_spells_reach_is_shown_before_it_is_cast(self):
        arcade = self.visit("battle").tap("spell/meteor", "420 220", "250 120")
        self.assertEqual(arcade.view()["cursor"], [250, 120])
        self.assertIsNone(arcade.tap("255 125").view()["cursor"])
        self.assertFalse(arcade.widgets()["spell/meteor"]["enabled"])

    def test_a_tap_on_the_tag_confirms(self):
        with self.start("play", "defense") as arcade:
            arcade.tap("plot/0").idle().tap("build/archer", "85 184")
            self.assertEqual(len(arcade.game()["towers"]), 1)
        arcade = self.visit("shop")
        tokens = arcade.game()["tokens"]
        self.assertLess(arcade.tap("charm/1", "195 116").idle().game()["tokens"], tokens)

    def test_a_tap_on_a_spells_tag_casts_it(self):
        arcade = self.visit("battle").tap("spell/meteor", "420 220", "250 120", "250 152")
        self.assertFalse(arcade.widgets()["spell/meteor"]["enabled"])

    def test_after_a_tap_the_help_speaks_of_touch(self):
        arcade = self.start()
        for game in ("gomoku", "fruit", "slots", "defense"):
            controls = arcade.click(f"game/{game}").idle().tap("help").idle().view()["controls"]
            self.assertEqual({control["mouse"].split()[0] for control in controls}, {"Tap"})
            shown = arcade.dump_text()
            self.assertEqual(("Touch" in shown["texts"], shown["misfits"]), (True, []))
            arcade.key("Escape", "Escape").idle()

    def test_an_upgrade_is_explained_before_it_takes_stars(self):
        arcade = self.visit("upgrades")
        stars, rung = arcade.game()["stars_left"], arcade.focused()
        self.assertEqual(arcade.tap(rung).game()["stars_left"], stars)
        self.assertLess(arcade.tap(rung).game()["stars_left"], stars)
