"""Gomoku's puzzles, played in the real program."""

import json

from driver import ASSETS, BUTTONS, PlayTest
from gomoku_play import names
from moves import choose_mode

PUZZLES = json.loads((ASSETS / "rules/gomoku/puzzles.json").read_text(encoding="utf-8"))["puzzles"]
# Black has an open three on the bottom row, and a three in the corner that can make one four.
OPEN_THREE = {
    "id": "row",
    "rule": "freestyle",
    "size": 15,
    "moves": "h1o15i1m15j1o12a15d15a14f13a13n10",
    "solution": "k1l1g1",
}
# Here White has a four, which must be stopped first.
RACE = OPEN_THREE | {"id": "race", "moves": "h1c12i1d12j1e12a1f12b12o9", "solution": "g12o15k1l1g1"}


def answers(puzzle):
    return names(puzzle["solution"])[::2]


def play(arcade, *moves, device="mouse"):
    for move in moves:
        arcade.press(device, f"point/{move}").idle()
    return arcade


class PuzzleTest(PlayTest):
    def puzzle(self, level, *more):
        return self.start("play", "gomoku", "--mode", "puzzles", "--level", level, *more)

    def own_puzzle(self, puzzle):
        self.write("mod/rules/gomoku/puzzles.json", json.dumps({"puzzles": [puzzle]}))
        return self.puzzle(puzzle["id"], "--mod", self.scratch / "mod")

    def chooser(self, *arguments):
        arcade = self.start(*arguments).click("game/gomoku").idle()
        return choose_mode(arcade, "puzzles").click("start").idle()

    def test_sixty_levels_are_graded_from_a_win_in_two(self):
        levels = json.loads(self.run_program("levels", "gomoku", "--json").stdout)
        expected = [{"id": str(n), "name": f"Puzzle {n}", "mode": "puzzles"} for n in range(1, 61)]
        self.assertEqual(levels, expected)
        grades = [len(answers(puzzle)) for puzzle in PUZZLES]
        self.assertEqual((grades[0], grades), (2, sorted(grades)))

    def test_simulate_sets_a_bot_the_puzzle(self):
        command = (
            "simulate",
            "gomoku",
            "--mode",
            "puzzles",
            "--games",
            "1",
            "--seed",
            "1",
            "--json",
            "--bot",
        )
        result = json.loads(self.run_program(*command, "planner").stdout)
        self.assertEqual((result["wins"], result["mean_score"]), (1, 2))

    def test_each_device_alone_solves_one_and_goes_on(self):
        for puzzle, device in zip(PUZZLES, ("mouse", "key", "pad"), strict=False):
            with self.subTest(device), self.puzzle(puzzle["id"]) as arcade:
                play(arcade, *answers(puzzle), device=device)
                game = arcade.game()
                self.assertEqual((arcade.scene(), game["stage"], game["stars"]), ("results", "solved", 3))
                arcade.press(device, "next").idle()
                self.assertEqual(arcade.game()["puzzle"], str(int(puzzle["id"]) + 1))

    def test_the_hardest_is_defended_to_its_full_length(self):
        puzzle = PUZZLES[-1]
        arcade = self.puzzle(puzzle["id"])
        for left, move in zip(range(len(answers(puzzle)), 0, -1), answers(puzzle), strict=True):
            self.assertEqual(arcade.game()["needed"], left)
            play(arcade, move)
        self.assertEqual(arcade.game()["moves"], puzzle["moves"] + puzzle["solution"])

    def test_another_winning_answer_is_accepted(self):
        arcade = play(self.own_puzzle(OPEN_THREE), "g1")
        play(arcade, "k1" if arcade.game()["moves"].endswith("f1") else "f1")
        self.assertEqual((arcade.game()["result"], arcade.game()["stars"]), ("black", 3))

    def test_a_longer_win_is_accepted_and_a_hint_follows_it(self):
        arcade = play(self.own_puzzle(OPEN_THREE), "a12")
        self.assertEqual(arcade.game()["moves"], OPEN_THREE["moves"] + "a12a11")
        self.assertEqual(arcade.view()["banner"], "That wins too, more slowly: 2 moves to go")
        self.assertEqual(arcade.click("hint", "no").game()["stars"], 3)
        for presses in (("hint", "yes"), ("hint",)):
            play(arcade, arcade.click(*presses).idle().view()["hint"])
        game = arcade.game()
        self.assertEqual((game["result"], game["slips"], game["stars"]), ("black", 0, 1))

    def test_a_wrong_move_is_answered_and_each_device_tries_again(self):
        arcade = self.own_puzzle(OPEN_THREE)
        for slips, device in enumerate(("mouse", "key", "pad"), 1):
            game = play(arcade, "o7", device=device).game()
            self.assertEqual((game["stage"], game["slips"]), ("refuted", slips))
            reply = names(game["moves"])[-1]
            self.assertIn(reply, ("f1", "g1", "k1", "l1"))
            self.assertEqual(
                arcade.view()["banner"], f"O7 fails: White answers {reply.upper()}. Press to try again"
            )
            arcade.do("click retry" if device == "mouse" else f"{device} {BUTTONS[device]['confirm']}")
            self.assertEqual(arcade.game()["moves"], OPEN_THREE["moves"])
        self.assertEqual(play(arcade, *answers(OPEN_THREE)).game()["stars"], 2)

    def test_a_move_that_loses_is_no_result(self):
        arcade = play(self.own_puzzle(RACE), "k1")
        self.assertEqual(arcade.view()["banner"], "K1 loses: White wins with G12. Press to try again")
        self.assertEqual(arcade.scene(), "gomoku")
        self.assertIsNone(arcade.click("retry").game()["result"])

    def test_undo_takes_back_a_turn_and_leaves_no_late_reply(self):
        arcade = play(self.own_puzzle(OPEN_THREE), "k1").click("undo")
        self.assertEqual(arcade.game()["moves"], OPEN_THREE["moves"])
        game = arcade.click("point/k1", "undo").wait(60).game()
        self.assertEqual((game["moves"], game["needed"]), (OPEN_THREE["moves"], 2))

    def test_an_attempt_resumes_with_its_hint_counted(self):
        puzzle = PUZZLES[20]
        first, *rest = answers(puzzle)
        with self.puzzle(puzzle["id"]) as arcade:
            self.assertEqual(arcade.click("hint", "yes").idle().view()["hint"], first)
            before = play(arcade, first).game()
        arcade = self.start("play", "gomoku", "--mode", "puzzles")
        self.assertEqual(arcade.game(), before)
        arcade.click("puzzles").idle()
        self.assertEqual(arcade.focused(), f"puzzle/{puzzle['id']}")
        self.assertEqual(arcade.click("puzzle/1").scene(), "question")
        arcade.click("no", f"puzzle/{puzzle['id']}").idle().key("Return").idle()
        self.assertEqual(play(arcade, *rest).game()["stars"], 1)

    def test_each_profile_keeps_its_best_stars_and_one_place_in_the_ranking(self):
        with self.puzzle("1", "--profile", "Ann") as arcade:
            play(arcade, *answers(PUZZLES[0])).click("again").idle().click("hint", "yes").idle()
            play(arcade, *answers(PUZZLES[0])).click("next").idle().click("hint", "yes").idle()
            view = play(arcade, *answers(PUZZLES[1])).click("puzzles").idle().view()
            self.assertEqual([view["solved"], *(view["stars"][n] for n in "123")], [2, 3, 1, 0])
            self.assertEqual(arcade.focused(), "puzzle/3")
        with self.chooser("--profile", "Bo") as arcade:
            self.assertEqual(arcade.view()["solved"], 0)
            arcade.press("pad", "puzzle/2").idle().pad("a").idle()
            play(arcade, *answers(PUZZLES[1]))
        scores = self.run_program("scores", "gomoku", "--json").stdout
        self.assertEqual(
            [(row["player"], row["score"]) for row in json.loads(scores)], [("Ann", 4), ("Bo", 3)]
        )
