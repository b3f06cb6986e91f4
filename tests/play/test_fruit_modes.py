"""What every game owes its player, asked of the modes of FruitFest that other tests reach only as Classic."""

import json

from driver import PlayTest
from moves import choose_mode, make_a_move, pop_biggest, start_game
from saves import database

MODES = ("orchard", "clear", "daily")
STOPPED_CLOCK = {"FOURCADE_NOW": "1798761600"}


class FruitModes(PlayTest):
    def play(self, mode, *arguments, **options):
        return self.start("play", "fruit", "--mode", mode, *arguments, env=STOPPED_CLOCK, **options)

    def leave_a_game(self, mode):
        with self.play(mode, "--seed", 5) as arcade:
            return make_a_move(arcade, "fruit").game()

    def test_a_game_that_is_quit_after_each_move_goes_as_an_unbroken_one(self):
        for mode in MODES:
            with self.subTest(mode), self.play(mode, "--seed", 5, data=self.scratch / mode) as whole:
                for _ in range(3):
                    with self.play(mode, "--seed", 5) as broken:
                        pop_biggest(whole)
                        pop_biggest(broken)
                        self.assertEqual(broken.game(), whole.game())

    def test_each_mode_keeps_its_own_game_until_new_replaces_it(self):
        played = {mode: self.leave_a_game(mode) for mode in ("classic", *MODES)}
        for mode, game in played.items():
            with self.subTest(mode):
                with self.play(mode) as arcade:
                    self.assertEqual(arcade.game(), game)
                with self.play(mode, "--new") as arcade:
                    self.assertEqual((game["score"] > 0, arcade.game()["score"]), (True, 0))

    def test_each_device_alone_goes_from_the_title_into_each_mode_and_makes_a_move(self):
        for device, pause in (("mouse", "click pause"), ("key", "key P"), ("pad", "pad start")):
            arcade = self.start(data=self.scratch / device).press(device, "game/fruit")
            for mode in MODES:
                with self.subTest(device=device, mode=mode):
                    if start_game(choose_mode(arcade, mode, device), device).scene() == "intro":
                        arcade.press(device, "ok")
                    pop_biggest(arcade, device)
                    self.assertGreater(arcade.game()["score"], 0)
                    self.assertEqual(arcade.do(pause).press(device, "title").view()["mode"], mode)

    def test_replacing_a_game_in_progress_asks_first(self):
        for mode in MODES:
            played = self.leave_a_game(mode)
            with self.subTest(mode), self.play(mode) as arcade:
                self.assertEqual(arcade.key("P").click("restart").scene(), "question")
                arcade.click("no", "title")
                self.assertEqual(start_game(choose_mode(arcade, mode)).scene(), "question")
                self.assertEqual(arcade.click("no").quit(), 0)
            with self.play(mode) as arcade:
                self.assertEqual(arcade.game(), played)

    def test_an_unreadable_saved_game_is_set_aside(self):
        for mode in MODES:
            for field, value in (("$.state", "{}"), ("$.state.version", "2")):
                self.data = self.scratch / f"{mode}{field}"
                self.leave_a_game(mode)
                with database(self.data) as db:
                    db.execute("UPDATE saved_games SET state = json_set(state, ?, json(?))", (field, value))
                with self.subTest(mode=mode, field=field), self.play(mode) as arcade:
                    self.assertIn("set aside", str(arcade.idle().dump()["notices"]))
                    self.assertEqual(arcade.game()["score"], 0)

    def test_a_stage_saved_under_the_name_of_another_is_set_aside(self):
        self.leave_a_game("orchard")
        with database(self.data) as db:
            db.execute("UPDATE saved_games SET state = json_set(state, '$.level', 'spring-2')")
        self.assertIn("set aside", str(self.play("orchard").idle().dump()["notices"]))

    def test_orchards_card_shows_its_stars(self):
        self.leave_a_game("orchard")
        with database(self.data) as db:
            db.execute(
                "INSERT INTO stats (profile, name, value) SELECT id, 'fruit.orchard-stars', 7 FROM profiles"
            )
        self.assertEqual(
            self.start().click("game/fruit").idle().view(), {"mode": "orchard", "best": "Stars: 7"}
        )

    def test_the_rankings_open_at_the_chosen_mode(self):
        arcade = self.start().click("game/fruit").idle().click("mode/clear")
        self.assertEqual(arcade.click("rankings").idle().view()["mode"], "clear")

    def test_a_simulation_follows_its_seed(self):
        def simulate(mode, seed):
            options = ("--mode", mode, "--bot", "random", "--games", 3, "--seed", seed, "--json")
            return json.loads(self.run_program("simulate", "fruit", *options).stdout)

        for mode in MODES:
            self.assertEqual(simulate(mode, 1), simulate(mode, 1))
            self.assertNotEqual(simulate(mode, 1)["signature"], simulate(mode, 2)["signature"])

    def test_a_broken_list_of_stages_is_named_and_loses_no_game(self):
        played = self.leave_a_game("orchard")
        mod = self.write("mod/levels/fruit/order.json", '{"stages": []}').parents[2]
        with self.start("--mod", mod, clean=False) as arcade:
            arcade.click("rankings").idle().click("tab/fruit", "back").idle()
            self.assertEqual(arcade.click("continue/fruit").game(), played)
        self.assertIn("order.json", arcade.errors)
        self.assertEqual(self.play("orchard").game(), played)
