"""What follows the stone that beats Gomoku's computer."""

from driver import PlayTest
from gomoku_play import edit_saved_game, statistics

AGAINST_COMPUTER = ("play", "gomoku", "--mode", "computer")


class LastStone(PlayTest):
    def test_the_computer_is_not_asked_for_a_move_after_the_players_five(self):
        self.start(*AGAINST_COMPUTER, "--stakes", "unrated").quit()
        edit_saved_game(self.data, "computer", moves="h8a1i8c1j8e1k8g1")
        with self.start(*AGAINST_COMPUTER) as arcade:
            self.assertFalse(arcade.click("point/l8").view()["thinking"])
            self.assertEqual(arcade.idle().wait(60).scene(), "results")
        self.assertEqual(statistics(self.data)["games"], 1)
