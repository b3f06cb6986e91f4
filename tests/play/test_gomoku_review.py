"""Gomoku's library and review, played in the real program."""

import json
import time

from driver import BUTTONS, PlayTest
from gomoku_play import names, points

# White's sixth move leaves Black's open three alone.
GAME = "h8h9i8i9j8c3k8l8g8"
LOSING_MOVE = 6
BLOCKS = ("f8", "g8", "k8", "l8", "g9", "j9")


class ReviewTest(PlayTest):
    def finished(self):
        arcade = self.start("play", "gomoku", "--new")
        return arcade.click(*points(GAME)).idle()

    def library(self, *arguments):
        return self.start(*arguments).click("game/gomoku").idle().click("library").idle()

    def pasted(self, text=GAME):
        return self.library().do(f"clipboard {text}").click("paste").idle()

    def test_the_results_lead_to_a_review_and_back(self):
        arcade = self.finished().click("review")
        self.assertIsNone(arcade.view()["chances"][0])
        view = arcade.idle().view()
        self.assertEqual((len(view["chances"]), view["chances"][-1]), (10, 1000))
        self.assertTrue(all(0 < chances < 1000 for chances in view["chances"][:3]), view["chances"])
        self.assertEqual(arcade.click("back").idle().scene(), "results")

    def test_the_losing_move_is_marked_and_a_better_one_shown(self):
        arcade = self.pasted()
        view = arcade.click("key-move").view()
        self.assertEqual((view["move"], view["grade"]), (view["losing_move"], "losing"))
        self.assertEqual(view["losing_move"], LOSING_MOVE)
        self.assertIn(view["better"], BLOCKS)
        self.assertIn(view["better"].upper(), view["remark"])
        self.assertEqual(arcade.click("next").view()["grade"], "winning")
        self.assertEqual(arcade.click("next").view()["grade"], "hopeless")

    def test_a_missed_win_is_named(self):
        view = self.pasted("h8h9i8i9j8c3m13").view()
        self.assertEqual((view["grade"], view["losing_move"]), ("missed", None))
        self.assertIn(view["better"], ("g8", "k8"))

    def test_a_win_thrown_into_a_loss_is_told_as_both(self):
        remark = self.pasted("h8c3i8d3j8e3o15f3b3g3").click("key-move").view()["remark"]
        self.assertRegex(remark, r"turns a win into a loss\. [GK]8 wins")

    def test_a_swap2_opening_is_not_judged_either_at_once_or_from_the_library(self):
        def unjudged(arcade):
            moves = range(1, 8)
            return [n for n in moves if arcade.idle().click(f"move/{n}").view()["grade"] == "opening"]

        with self.start("play", "gomoku", "--opening", "swap2") as arcade:
            arcade.click(*points("h8a1i8"), "choose/add-two", *points("o15j8"), "choose/black")
            arcade.click(*points("o1k8a15l8")).idle()
            self.assertEqual(unjudged(arcade.click("review")), [1, 2, 3, 4, 5])
        self.assertEqual(unjudged(self.library().click("game/0")), [1, 2, 3, 4, 5])

    def test_a_game_given_up_while_level_has_no_losing_move(self):
        view = self.pasted("(;GM[4]SZ[15]RE[B+R];B[hh];W[aa];B[oo])").view()
        self.assertEqual((view["remark"], view["losing_move"]), ("White resigned.", None))

    def test_every_device_steps_through(self):
        arcade = self.pasted()
        for first, forward, backward, last in (
            ("click first", "click next", "click previous", "click last"),
            ("key Q", "key Right", "key Left", "key E"),
            ("pad leftshoulder", "pad dpright", "pad dpleft", "pad rightshoulder"),
        ):
            self.assertEqual(arcade.do(first, backward).game()["moves"], "")
            self.assertEqual(arcade.do(forward, forward, forward, backward).game()["moves"], "h8h9")
            self.assertEqual(arcade.do(last, forward).game()["result"], "black")
        self.assertEqual(arcade.click("move/3").game()["moves"], "h8h9i8")
        self.assertEqual(arcade.click("325 183").game()["moves"], "h8")
        x, y, width, _ = arcade.widgets()["graph"]["rect"]
        for move in (0, 6, 9):
            self.assertEqual(arcade.click(f"{x + (width - 1) * move // 9} {y + 9}").view()["move"], move)

    def test_every_finished_game_is_listed_for_its_profile(self):
        self.finished().quit()
        with self.library() as arcade:
            (row,) = arcade.view()["rows"]
            self.assertEqual((row["black"], row["result"], row["rule"]), ("Player 1", "Won", "Freestyle"))
            self.assertEqual(row["date"][:4], time.strftime("%Y"))
            self.assertEqual(arcade.press("pad", "game/0").idle().game()["moves"], GAME)
            self.assertEqual(arcade.pad("b").idle().scene(), "gomoku-library")
        self.assertEqual(self.library("--profile", "Bo").view()["games"], 0)

    def test_a_long_library_turns_its_pages(self):
        with self.start("play", "gomoku", "--new") as arcade:
            for row in range(2, 13):
                moves = [f"{column}{line}" for column in "abcde" for line in (row, 15)][:-1]
                arcade.click(*(f"point/{move}" for move in moves)).idle().click("again")
        arcade = self.library().press("key", "page/next", "game/10").idle()
        self.assertEqual(arcade.game()["moves"][:2], "a2")

    def test_the_losing_move_is_played_again_against_the_computer_unrated(self):
        for device in BUTTONS:
            with self.subTest(device), self.finished() as arcade:
                arcade.press(device, "review").idle().press(device, "key-move", "key-move").idle()
                arcade.press(device, "computer").idle()
                # The first run has the game's card, and the second a game to replace.
                arcade.press(device, "yes" if arcade.scene() == "question" else "ok").idle()
                self.assertEqual(arcade.game()["moves"], "h8h9i8i9j8")
                game = arcade.click("point/k8").idle().game()
                self.assertEqual((len(names(game["moves"])), game["stakes"]), (7, "unrated"))
                self.assertEqual(arcade.click("pause", "title").idle().scene(), "title")

    def test_playing_on_asks_before_it_replaces_a_game(self):
        self.start("play", "gomoku").click("point/a1").quit()
        arcade = self.pasted()
        self.assertFalse(arcade.widgets()["play-on"]["enabled"])
        arcade.click("move/2", "play-on", "friend", "no").quit()
        with self.start("play", "gomoku") as arcade:
            self.assertEqual(arcade.game()["moves"], "a1")
        arcade = self.pasted().click("move/2", "play-on", "friend", "yes").idle().click("ok")
        self.assertEqual(arcade.click("point/a1", "point/a2").game()["moves"], "h8h9a1a2")

    def test_a_game_is_saved_copied_and_opened_again(self):
        arcade = self.pasted().click("export")
        self.assertEqual(arcade.click("copy").dump()["copied"], GAME)
        paths = [arcade.click(kind).view()["detail"] for kind in ("sgf", "psq", "sgf")]
        self.assertEqual(sorted(map(str, (self.data / "records").iterdir())), sorted(set(paths)))
        for path in paths[:2]:
            self.assertEqual(
                json.loads(self.run_program("gomoku", "show", path, "--json").stdout)["moves"], GAME
            )
            arcade.do(f"drop {path}").idle()
            self.assertEqual((arcade.scene(), arcade.game()["moves"]), ("gomoku-review", GAME))
        self.assertEqual(arcade.click("back").idle().scene(), "title")

    def test_a_save_that_fails_says_why(self):
        arcade = self.pasted().click("export")
        arcade.dump()
        (self.data / "records").write_text("in the way")
        view = arcade.click("sgf").view()
        self.assertEqual(view["heading"], "That did not work")
        self.assertIn("records", view["detail"])

    def test_a_wrong_record_is_refused_with_its_line_and_cause(self):
        arcade = self.pasted("h8 i9 h8")
        self.assertEqual(arcade.scene(), "gomoku-library")
        self.assertRegex(arcade.dump()["notices"][-1], "line 1.*h8.*already taken")
        path = self.write("wrong.sgf", "(;GM[4]SZ[15]\n;B[hh]\n;W[hh])")
        self.assertRegex(arcade.do(f"drop {path}").dump()["notices"][-1], "wrong.sgf.*line 3.*already taken")

    def test_a_board_too_wide_for_the_engine_is_still_shown(self):
        arcade = self.pasted("26x26 z26a1")
        self.assertEqual(arcade.view()["chances"], [None] * 3)
        self.assertFalse(arcade.widgets()["play-on"]["enabled"])

    def test_a_resigned_game_shows_its_cost_and_is_played_on_in_ones_own_colour(self):
        arcade = self.start("play", "gomoku", "--mode", "computer").click("point/h8").idle()
        arcade.click("point/a1", "resign", "yes").idle().click("title").idle().click("library").idle()
        self.assertRegex(arcade.view()["rows"][0]["result"], r"^Lost -\d+$")
        arcade.click("game/0").idle().click("play-on")
        self.assertEqual(arcade.view()["colour"], "black")
        game = arcade.click("computer").idle().click("ok").idle().game()
        self.assertEqual((game["own"], game["turn"], len(names(game["moves"]))), ("black", "black", 4))
