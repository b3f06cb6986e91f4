"""FruitFest's Clear, played through the real program."""

import json

from driver import PlayTest
from moves import cell, choose_mode, pop_biggest


def run_into_a_dead_end(arcade):
    while arcade.game()["result"] is None:
        pop_biggest(arcade)
    return arcade.idle()


class ClearTest(PlayTest):
    def play(self, *arguments):
        return self.start("play", "fruit", "--mode", "clear", *arguments).idle()

    def lobby(self, device="mouse"):
        arcade = self.start().idle().click("game/fruit").idle()
        return choose_mode(arcade, "clear").press(device, "start").idle()

    def ranked(self):
        scores = json.loads(self.run_program("scores", "fruit", "--json").stdout)
        return [(entry["level"], entry["score"]) for entry in scores]

    def test_following_the_hints_out_of_a_dead_end_clears_the_board(self):
        arcade = run_into_a_dead_end(self.play("--seed", 4271))
        self.assertEqual((arcade.scene(), arcade.focused()), ("dead-end", "undo"))
        pops = arcade.game()["pops"]
        self.assertEqual(arcade.key("Return").idle().game()["pops"], pops - 1)
        self.assertEqual(arcade.key("X").idle().view()["advice"], "hopeless")
        astray = int(arcade.widgets()["hint"]["text"].split()[-1])
        self.assertEqual(arcade.key("X").idle().game()["pops"], pops - 1 - astray)

        points = arcade.game()["score"]
        while arcade.game()["result"] is None:
            points += arcade.key("X").wait(1).game()["worth"]
            arcade.key("Return")
        self.assertEqual((arcade.idle().scene(), arcade.game()["result"]), ("results", "cleared"))
        self.assertEqual(arcade.click("same").idle().game()["number"], 4271)
        arcade.quit()
        self.assertEqual(self.ranked(), [("small", points + 500)])

    def test_a_dead_end_is_saved_and_its_score_can_be_taken(self):
        arcade = run_into_a_dead_end(self.play("--seed", 4271))
        stuck = arcade.game()
        arcade.quit()
        self.assertEqual(self.ranked(), [])

        arcade = self.play()
        self.assertEqual((arcade.scene(), arcade.game()), ("dead-end", stuck))
        self.assertEqual(arcade.click("600 347").scene(), "fruit")
        self.assertEqual(arcade.click(cell((0, 5))).idle().click("give-up").idle().scene(), "results")
        arcade.quit()
        self.assertEqual(self.ranked(), [("small", stuck["score"])])

    def test_undo_goes_back_to_the_start_even_after_a_restart(self):
        arcade = self.play("--level", "large", "--seed", 7)
        dealt = arcade.game()["board"]
        self.assertFalse(arcade.widgets()["undo"]["enabled"])
        for _ in range(3):
            pop_biggest(arcade)
        arcade.quit()

        arcade = self.play()
        self.assertEqual(arcade.pad("x").game()["pops"], 2)
        game = arcade.click("pause").idle().click("undo-all").idle().game()
        self.assertEqual((game["board"], game["score"], arcade.view()["score"]), (dealt, 0, 0))
        self.assertIn(cell((11, 0)), arcade.widgets())

    def test_a_hint_comes_after_a_pause_unless_hints_are_off(self):
        arcade = self.play("--seed", 1)
        self.assertEqual(arcade.wait(60 * 21).view()["advice"], "clearable")
        pop_biggest(arcade)
        arcade.click("pause").idle().click("settings").idle().click("hints", "back").idle().click("resume")
        self.assertEqual(arcade.wait(60 * 21).view()["advice"], "")

    def test_a_copied_board_can_be_pasted_and_is_the_one_that_its_seed_gives(self):
        arcade = self.play("--level", "medium", "--seed", 42)
        board, copied = arcade.game()["board"], arcade.key("Ctrl+C").dump()["copied"]
        self.assertEqual(copied, "FruitFest Clear: Medium board 000042")
        arcade.quit()

        arcade = self.lobby().do(f"clipboard Try my 2nd one! {copied}").click("enter").idle()
        arcade.key("Ctrl+V", "Return").idle().click("size/medium", "play").idle()
        self.assertEqual(arcade.game()["board"], board)

    def test_a_number_is_picked_by_pad_and_what_is_no_number_is_refused(self):
        arcade = self.lobby("pad").press("pad", "enter").idle()
        self.assertIn("Enter a number", arcade.pad("start").view()["message"])
        self.assertIn("no number", arcade.do("clipboard none").pad("y").view()["message"])
        self.assertIn("up to 6", arcade.do("clipboard 1234567").pad("y").view()["message"])
        arcade.press("pad", "key/7", "key/3", "key/1").pad("x")
        self.assertIn("Only the digits", arcade.do("text -").view()["message"])
        self.assertEqual(arcade.pad("start").idle().view()["number"], 73)
