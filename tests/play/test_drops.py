"""Files that are dropped on the window, and the clipboard."""

from driver import PlayTest
from moves import make_a_move

RECORD = "(;GM[4]SZ[15];B[hh];W[ii])"
MOVES = "h8i7"


class Drops(PlayTest):
    def drop(self, arcade, contents=RECORD):
        return arcade.do(f"drop {self.write('Οι παρτίδες/a game.sgf', contents)}").idle()

    def test_a_record_opens_on_gomokus_title_from_the_hall_and_from_any_of_its_screens(self):
        ways = ([], ["settings"], ["game/gomoku"], ["game/gomoku", "start"], ["game/gomoku", "library"])
        arcade = self.start().hover("game/slots")
        for way in ways:
            with self.subTest(way):
                self.drop(self.drop(arcade.click(*way), "a1b2"))
                self.assertEqual((arcade.scene(), arcade.game()["moves"]), ("gomoku-review", MOVES))
                self.assertEqual(arcade.click("back").idle().scene(), "title")
                self.assertEqual(arcade.click("back").idle().focused(), "game/gomoku")

    def test_a_rated_game_in_progress_is_put_down_whole(self):
        arcade = self.start("play", "gomoku", "--mode", "computer", "--clock", "blitz")
        before = arcade.click("point/a1").idle().wait(200).click("pause", "restart").game()
        self.drop(arcade).click("back").idle().click("continue")
        self.assertEqual(arcade.game(), before)
        self.assertEqual(before["stakes"], "rated")

    def test_a_wrong_file_is_named_with_its_cause_and_play_goes_on(self):
        arcade = make_a_move(self.start("play", "gomoku"), "gomoku")
        (notice,) = self.drop(arcade, "(;GM[4]\n;B[hh];W[hh])").dump()["notices"]
        self.assertRegex(notice, "^That file cannot be opened: a game.sgf: line 2")
        for path in (self.scratch, self.scratch / "missing.psq"):
            self.assertIn(path.name, arcade.do(f"drop {path}").dump()["notices"][-1])
        self.assertEqual((arcade.scene(), arcade.game()["moves"]), ("gomoku", "h8"))

    def test_another_game_is_not_interrupted(self):
        arcade = self.drop(self.start("play", "fruit"))
        self.assertEqual(arcade.scene(), "fruit")
        self.assertIn("in the hall", str(arcade.dump()["notices"]))


class Clipboard(PlayTest):
    def test_what_is_copied_at_the_board_can_be_pasted_in_the_library(self):
        arcade = self.start("play", "gomoku").click("point/h8", "point/i7").do("clipboard private")
        self.assertEqual(arcade.key("C").dump()["copied"], "")
        self.assertEqual(arcade.key("ctrl+c").dump()["copied"], MOVES)
        arcade.click("pause", "title", "library").idle().key("Ctrl+V")
        self.assertEqual((arcade.scene(), arcade.game()["moves"]), ("gomoku-review", MOVES))
