"""`fourcade gomoku solve`."""

import json

from driver import PlayTest

DOUBLE_THREE = "f8a1g8o1h9a15h10o15"


class Solve(PlayTest):
    def output(self, *arguments):
        done = self.run_program("gomoku", *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def answer(self, *arguments):
        return json.loads(self.output(*arguments, "--json"))

    def test_a_winning_line_replays_to_a_win_for_the_side_to_move(self):
        for moves, winner in [(DOUBLE_THREE, "black"), ("a1h8o1i8a15j8o15", "white")]:
            solved = self.answer("solve", moves)
            self.assertEqual((set(solved), solved["win"]), ({"win", "line"}, True))
            self.assertEqual(self.answer("show", moves + solved["line"])["result"], winner)

    def test_the_rule_decides_the_win(self):
        six = "a8a1b8c1c8e1e8g1f8i1"
        self.assertEqual(self.answer("solve", six), {"win": True, "line": "d8"})
        self.assertNotEqual(self.answer("solve", six, "--rule", "standard").get("line"), "d8")

    def test_a_quiet_or_finished_game_has_no_win(self):
        for moves in ["h8", "h8h9i8i9j8j9k8k9l8"]:
            self.assertEqual(self.answer("solve", moves), {"win": False})

    def test_without_json_it_answers_in_words(self):
        self.assertRegex(self.output("solve", DOUBLE_THREE), r"^A win for black in 3: \w+\n$")
        self.assertEqual(self.output("solve", "h8"), "No forced win was found for white.\n")
        self.assertEqual(self.output("solve", "h8h9i8i9j8j9k8k9l8"), "The game is over.\n")

    def test_a_board_too_wide_for_the_engine_is_refused(self):
        done = self.run_program("gomoku", "solve", self.write("wide.sgf", "(;GM[4]SZ[25];B[hh])"))
        self.assertEqual(done.returncode, 1)
        self.assertIn("at most 22x22", done.stderr)
