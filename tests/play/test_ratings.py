"""Ratings: how they are earned, what giving up a game costs, and their page of the rankings."""

import json
import re

from driver import ASSETS, BUTTONS, PlayTest
from saves import add_results, challenge, database, win_gomoku

AGAINST_COMPUTER = ("play", "gomoku", "--mode", "computer")


class RatingTest(PlayTest):
    def ratings(self):
        rows = json.loads(self.run_program("scores", "gomoku", "--json").stdout)
        return {row["player"]: (row["score"], row["wins"], row["losses"]) for row in rows}

    def kept(self):
        with database(self.data) as db:
            return db.execute(
                "SELECT name, record FROM kept_games JOIN profiles ON profiles.id = profile"
            ).fetchall()

    def ann_against_bob(self):
        self.start("--profile", "Bob").quit()
        return challenge(self.start("--profile", "Ann"), "Bob")


class Results(RatingTest):
    def test_a_game_between_profiles_moves_both_ratings_and_is_kept_for_both(self):
        win_gomoku(self.ann_against_bob()).quit()
        self.assertEqual(self.ratings(), {"Ann": (1032, 1, 0), "Bob": (968, 0, 1)})
        (first, record), (second, same) = self.kept()
        self.assertEqual((first, second, record), ("Ann", "Bob", same))
        self.assertIn("PB[Ann]", record)

    def test_a_game_with_a_guest_is_kept_but_not_rated(self):
        win_gomoku(self.start("play", "gomoku")).quit()
        self.assertEqual((self.ratings(), len(self.kept())), ({}, 1))

    def test_a_result_stands_when_the_game_is_taken_back_and_ends_another_way(self):
        arcade = win_gomoku(self.ann_against_bob()).click("undo").idle()
        self.assertEqual(arcade.click("point/o15", "point/e2").idle().game()["result"], "white")
        arcade.quit()
        self.assertEqual(self.ratings(), {"Ann": (1032, 1, 0), "Bob": (968, 0, 1)})
        self.assertEqual([name for name, _ in self.kept()].count("Ann"), 2)

    def test_a_game_that_two_copies_finish_counts_once(self):
        self.ann_against_bob().click("point/o15", "point/o1").quit()
        copies = [self.start("play", "gomoku") for _ in range(2)]
        for arcade in copies:
            self.assertEqual(arcade.game()["stakes"], "rated")
        for arcade in copies:
            win_gomoku(arcade).quit()
        self.assertEqual(self.ratings(), {"Ann": (1032, 1, 0), "Bob": (968, 0, 1)})

    def test_a_deleted_rival_takes_its_own_books_and_leaves_a_game_unrated(self):
        win_gomoku(self.ann_against_bob()).click("again").idle().click("point/h8").quit()
        self.start().click("profile").idle().click("delete/0").idle().click("yes").quit()
        with self.start("play", "gomoku") as arcade:
            self.assertEqual((arcade.game()["moves"], arcade.game()["stakes"]), ("h8", "unrated"))
        self.assertEqual((self.ratings(), len(self.kept())), ({"Ann": (1032, 1, 0)}, 1))

    def change_the_opponents(self):
        table = (ASSETS / "rules/gomoku/opponents.json").read_text(encoding="utf-8")
        self.write("mod/rules/gomoku/opponents.json", re.sub(r'"oversight": \d+', '"oversight": 99', table))

    def test_changed_opponents_earn_no_rating_even_in_a_game_begun_without_them(self):
        self.change_the_opponents()
        self.start(*AGAINST_COMPUTER).click("point/h8").idle().quit()
        for extra in ((), ("--new",)):
            with self.start(*AGAINST_COMPUTER, "--mod", self.scratch / "mod", *extra) as arcade:
                self.assertEqual(arcade.game()["stakes"], "unrated")

    def test_a_hint_taken_under_a_mod_leaves_the_game_unrated_without_it(self):
        self.change_the_opponents()
        self.start(*AGAINST_COMPUTER).click("point/h8").idle().quit()
        self.start(*AGAINST_COMPUTER, "--mod", self.scratch / "mod").click("hint").idle().quit()
        self.assertEqual(self.start(*AGAINST_COMPUTER).game()["stakes"], "unrated")


class Abandoning(RatingTest):
    def leave_a_rated_game(self):
        self.start(*AGAINST_COMPUTER, "--profile", "Ann").click("point/h8").idle().quit()

    def losses(self):
        return self.ratings().get("Ann", (0, 0, 0))[2]

    def test_each_way_of_replacing_a_rated_game_says_what_it_costs_and_resigns_it(self):
        for lost, way in enumerate((["restart"], ["title", "start", "play"])):
            self.leave_a_rated_game()
            with self.subTest(way), self.start(*AGAINST_COMPUTER) as arcade:
                warning = arcade.click("pause", *way).view()["text"]
                self.assertIn("resigns", warning)
                arcade.click("no").dump()
                self.assertEqual(self.losses(), lost)
                self.assertIn("resigned", str(arcade.click(way[-1], "yes").dump()["notices"]))
                self.assertEqual(self.losses(), lost + 1)
                self.assertIn(f"to {self.ratings()['Ann'][0]}.", warning)
        self.assertTrue(all("RE[W+R" in record for _, record in self.kept()))

    def test_new_on_the_command_line_resigns_too_and_says_so(self):
        self.leave_a_rated_game()
        self.assertIn("resigned", str(self.start(*AGAINST_COMPUTER, "--new").dump()["notices"]))
        self.assertEqual(self.losses(), 1)
        with database(self.data) as db:
            stats = dict(db.execute("SELECT name, value FROM stats"))
        self.assertEqual((stats["gomoku.games"], stats["gomoku.rated-games"]), (1, 1))

    def test_the_rival_profile_wins_an_abandoned_game(self):
        self.ann_against_bob().click("point/h8", "pause", "restart", "yes").quit()
        self.assertEqual(self.ratings(), {"Ann": (968, 0, 1), "Bob": (1032, 1, 0)})

    def test_putting_a_game_down_costs_nothing_nor_does_replacing_one_with_nothing_at_stake(self):
        self.start(*AGAINST_COMPUTER, "--colour", "white").idle().click("pause", "restart").quit()
        with self.start(*AGAINST_COMPUTER, "--new") as arcade:
            arcade.click("point/h8").idle().click("pause", "hall")
        self.start("play", "gomoku", "--new").click("point/h8").quit()
        with self.start(*AGAINST_COMPUTER) as arcade:
            arcade.click("undo", "yes", "point/a1").idle().click("pause", "restart")
            self.assertNotIn("resigns", arcade.view()["text"])
            arcade.click("yes")
        self.assertEqual((self.ratings(), self.kept()), ({}, []))

    def test_an_unreadable_game_is_replaced_for_nothing(self):
        self.leave_a_rated_game()
        with database(self.data) as db:
            db.execute("UPDATE saved_games SET state = replace(state, 'h8', 'z99')")
        self.assertEqual(self.start(*AGAINST_COMPUTER, "--new").game()["moves"], "")
        self.assertEqual(self.ratings(), {})


class Page(RatingTest):
    def test_it_is_empty_until_a_rated_game_is_played(self):
        arcade = self.start().click("rankings").idle()
        self.assertEqual(arcade.view(), {"game": "gomoku", "rows": [], "own_place": None, "graph": []})
        arcade.shot()

    def test_each_device_alone_can_see_every_players_graph(self):
        for at, name in enumerate("ABCDEFGH"):
            self.start("--profile", name).quit()
            add_results(self.data, name, [-10, 0, 100 - at])
        for device in ("mouse", "key", "pad"):
            with self.subTest(device), self.start() as arcade:
                shown = arcade.click("rankings").idle().view()
                own = {
                    "place": 8,
                    "player": "H",
                    "rating": 1083,
                    "landmark": False,
                    "wins": 1,
                    "losses": 1,
                    "draws": 1,
                }
                self.assertEqual(
                    (shown["rows"][-1], shown["own_place"], shown["graph"]), (own, 8, [990, 990, 1083])
                )
                if device != "mouse":
                    # Sideways from a tab is the next game.
                    arcade.do(f"{device} {BUTTONS[device]['down']}")
                self.assertEqual(arcade.press(device, "page/previous").view()["graph"][-1], 1090)
                self.assertEqual(arcade.press(device, "player/2").view()["graph"][-1], 1088)

    def test_a_lone_player_stands_among_the_nearest_opponents(self):
        self.start("--profile", "Ann").quit()
        add_results(self.data, "Ann", [33])
        arcade = self.start().click("rankings").idle()
        rows = arcade.view()["rows"]
        self.assertEqual([(row["player"], row["place"]) for row in rows if not row["landmark"]], [("Ann", 1)])
        ratings = [row["rating"] for row in rows]
        self.assertEqual((len(ratings), ratings), (5, sorted(ratings, reverse=True)))
        self.assertTrue(ratings[0] > 1033 > ratings[-1], ratings)
        self.assertEqual(sum(name.startswith("player/") for name in arcade.widgets()), 1)

    def test_the_graph_shows_the_latest_games_of_a_long_career(self):
        self.start("--profile", "Ann").quit()
        add_results(self.data, "Ann", [1] * 3000)
        arcade = self.start().click("rankings").idle()
        self.assertEqual(arcade.view()["graph"], list(range(3971, 4001)))
