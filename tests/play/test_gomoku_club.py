"""Gomoku's lobbies, its computer opponents and its rated games, in the real program."""

import json

from driver import ASSETS, PlayTest
from gomoku_play import (
    BLACK_WINS,
    drawn_game,
    edit_saved_game,
    idle_move,
    names,
    play_out,
    points,
    statistics,
    stretches,
    win_against,
)
from moves import choose_mode

CLUB = json.loads((ASSETS / "rules/gomoku/opponents.json").read_text(encoding="utf-8"))["opponents"]
WEAKEST, STRONGEST = CLUB[0]["id"], CLUB[-1]["id"]
OPEN_FOUR = "h8a1i8c1j8e1k8g1"
FACING_OPEN_FOUR = "a1h8c1i8e1j8g1k8"


class ClubTest(PlayTest):
    def play(self, *options):
        return self.start("play", "gomoku", "--mode", "computer", *options)

    def resume(self, moves, *options):
        self.play("--new", "--seed", 1, *options).quit()
        edit_saved_game(self.data, "computer", moves=moves)
        return self.play()

    def lobby(self, mode, *options, device="mouse"):
        arcade = self.start(*options).press(device, "game/gomoku").idle()
        return choose_mode(arcade, mode, device).press(device, "start")

    def stones(self, arcade):
        return len(names(arcade.game()["moves"]))


class Lobbies(ClubTest):
    def test_each_device_alone_arranges_a_game(self):
        for device in ("mouse", "key", "pad"):
            self.data = self.scratch / device
            with self.subTest(device), self.lobby("computer", device=device) as arcade:
                choices = ("rival/bao", "colour/white", "rule/renju", "board/19", "clock/rapid")
                game = arcade.press(device, *choices, "play", "ok").idle().game()
                chosen = [game[field] for field in ("opponent", "own", "rule", "size", "stakes", "turn")]
                self.assertEqual(chosen, ["bao", "white", "renju", 19, "rated", "white"])
                self.assertEqual(game["time_left"][1], 300_000)

    def test_every_opponent_has_a_card_and_the_last_choice_is_remembered(self):
        arcade = self.lobby("computer")
        cards = [name for name in arcade.widgets() if name.startswith("rival/")]
        self.assertEqual(cards, [f"rival/{opponent['id']}" for opponent in CLUB])
        arcade.pad("leftshoulder").click("rule/standard", "play").quit()
        view = self.lobby("computer").view()
        self.assertEqual((view["rival"], view["rule"]), (STRONGEST, "standard"))

    def test_a_guest_plays_unrated_and_a_second_profile_for_both_ratings(self):
        self.start("--profile", "Mio").quit()
        arcade = self.lobby("two-player", "--profile", "Ren")
        self.assertEqual(arcade.view()["prospect"], "This game is unrated")
        self.assertEqual(arcade.click("next").view()["prospect"], "Rated: +32 for a win, -32 for a loss")
        arcade.click("colour/white", "play", "ok", *points(BLACK_WINS)).idle()
        self.assertEqual(arcade.view()["ratings"], ["Ren's rating: 968 (-32)", "Mio's rating: 1032 (+32)"])
        self.assertIn("Mio won", arcade.view()["text"])
        game = arcade.click("swap").game()
        self.assertEqual((game["own"], game["stakes"]), ("black", "rated"))

    def test_an_unrated_game_can_be_chosen_and_asks_nothing_before_a_hint(self):
        arcade = self.lobby("computer").click("stakes/unrated").pad("start").click("ok", "hint").idle()
        self.assertEqual(arcade.game()["stakes"], "unrated")
        self.assertIsNotNone(arcade.view()["hint"])

    def test_more_profiles_than_cards_can_all_be_reached(self):
        for letter in "ABCDEFGHIJ":
            self.start("--profile", letter).quit()
        arcade = self.lobby("two-player")
        seen = set()
        for _ in range(10):
            shown = arcade.click("next").dump()
            card = f"rival/{shown['view']['rival']}"
            seen.update(widget["text"] for widget in shown["widgets"] if widget["id"] == card)
        self.assertEqual(seen, {"Guest", *"ABCDEFGHI"})

    def test_a_mods_opponent_needs_no_portrait_or_words_and_plays_unrated(self):
        club = json.dumps({"opponents": [CLUB[0] | {"id": "stranger"}]})
        arcade = self.lobby(
            "computer", "--mod", self.write("mod/rules/gomoku/opponents.json", club).parents[2]
        )
        arcade.shot()
        game = arcade.click("play", "ok", "point/h8").idle().game()
        arcade.shot()
        self.assertEqual((game["opponent"], game["stakes"], game["turn"]), ("stranger", "unrated", "black"))


class Computer(ClubTest):
    def test_undo_takes_back_a_whole_turn_and_redo_restores_it(self):
        arcade = self.play("--colour", "white")
        opening = arcade.idle().game()["moves"]
        self.assertFalse(arcade.widgets()["undo"]["enabled"])
        turn = arcade.click("point/a1").idle().game()["moves"]
        self.assertEqual(len(names(turn)), 3)
        self.assertEqual(arcade.click("undo", "yes").idle().game()["moves"], opening)
        self.assertEqual(arcade.click("redo").game()["moves"], turn)

    def test_undo_while_it_thinks_leaves_no_late_move(self):
        arcade = self.play("--opponent", STRONGEST).click("undo", "point/h8", "undo", "yes")
        for steps in (0, 10, 24):
            self.assertTrue(arcade.click("point/h8").wait(steps).view()["thinking"])
            self.assertEqual(arcade.click("undo").wait(60).game()["moves"], "")

    def test_a_point_pressed_while_it_thinks_is_refused(self):
        arcade = self.play().click("point/h8", "point/a1")
        self.assertEqual((arcade.game()["moves"], arcade.view()["notice"]), ("h8", "Pip is thinking"))

    def test_it_does_not_move_after_the_players_five(self):
        game = self.resume(OPEN_FOUR).click("point/l8").idle().wait(60).game()
        self.assertEqual((game["moves"], game["result"]), (OPEN_FOUR + "l8", "black"))

    def test_it_moves_in_a_game_that_was_left_while_it_thought(self):
        self.play().click("point/h8").quit()
        self.assertEqual(self.stones(self.play().idle()), 2)

    def test_it_makes_a_legal_move_when_its_only_block_is_forbidden(self):
        for opponent in (WEAKEST, STRONGEST):
            options = ("--rule", "renju", "--colour", "white", "--opponent", opponent)
            with self.subTest(opponent), self.resume("f8i9g8j10h6k11h7a1m13", *options) as arcade:
                self.assertIn("h8", arcade.click("point/l12").game()["forbidden"])
                self.assertEqual(self.stones(arcade.wait(30)), 11)
                game = arcade.click("point/h8").game()
                self.assertEqual((game["result"], game["ending"]), ("white", "five"))

    def test_a_board_that_nobody_can_win_is_played_out_promptly_to_a_draw(self):
        full = names(drawn_game())
        black, white = set(full[::2]) - set(full[::112]), set(full[1::2]) - set(full[57::112])
        played = [name for turn in zip(sorted(black), sorted(white), strict=True) for name in turn]
        self.assertTrue(all(black & set(line) and white & set(line) for line in stretches(15)))
        arcade = self.resume("".join(played), "--opponent", STRONGEST)
        while (game := arcade.game())["result"] is None:
            self.assertEqual(game["turn"], "black")
            free = set(full) - set(names(game["moves"]))
            arcade.click(f"point/{min(free)}").wait(30)
        self.assertEqual((game["result"], arcade.idle().view()["heading"]), ("draw", "A draw"))

    def test_a_winning_line_cannot_be_repeated(self):
        arcade = self.play("--seed", 1)
        won = names(win_against(arcade)["moves"])
        for _ in range(3):
            arcade.click("again")
            turns = range(0, len(won) - 1, 2)
            replies = (names(arcade.click(f"point/{won[i]}").idle().game()["moves"])[-1] for i in turns)
            self.assertTrue(any(reply != before for reply, before in zip(replies, won[1::2], strict=True)))
            arcade.click("resign", "yes").idle()

    def test_it_sets_a_swap2_opening_and_takes_a_colour(self):
        arcade = self.play("--opening", "swap2", "--colour", "white").idle()
        self.assertEqual((self.stones(arcade), arcade.game()["phase"]), (3, "choice"))
        game = arcade.click("choose/add-two", "point/a1", "point/o15").idle().game()
        self.assertEqual((game["phase"], game["turn"]), ("play", game["own"]))

    def test_it_takes_the_better_side_of_a_lopsided_swap2_opening(self):
        arcade = self.play("--opening", "swap2").click(*points("h8a1i8")).idle()
        self.assertEqual((arcade.game()["own"], arcade.view()["banner"]), ("white", "Pip takes Black"))


class RatedGames(ClubTest):
    def test_a_win_raises_the_rating_and_a_loss_lowers_it(self):
        arcade = self.play("--seed", 1)
        win_against(arcade)
        self.assertRegex(arcade.view()["ratings"][0], r"10\d\d \(\+\d+\)")
        self.assertEqual(play_out(arcade.click("again"), idle_move)["result"], "white")
        self.assertRegex(arcade.view()["ratings"][0], r"9\d\d \(-\d+\)")

    def test_undo_and_a_hint_ask_before_they_unrate(self):
        for press in ("click undo", "key Z", "pad x", "click hint", "key X", "pad y"):
            self.data = self.scratch / press
            with self.subTest(press), self.play() as arcade:
                before = arcade.click("point/h8").idle().game()
                self.assertEqual(arcade.do(press).scene(), "question")
                self.assertEqual((arcade.click("no").game(), before["stakes"]), (before, "rated"))
                self.assertEqual(arcade.do(press).click("yes").game()["stakes"], "unrated")

    def test_help_in_a_lost_game_resigns_it_first_and_only_once(self):
        for button in ("hint", "undo"):
            self.data = self.scratch / button
            with self.subTest(button):
                with self.resume(FACING_OPEN_FOUR) as arcade:
                    self.assertIn("from 1000 to 942", arcade.click(button).view()["text"])
                    self.assertEqual(arcade.click("no").game()["stakes"], "rated")
                    game = arcade.click(button, "yes").idle().game()
                    self.assertEqual((game["stakes"], game["result"]), ("settled", None))
                with self.play() as arcade:
                    self.assertEqual(arcade.click("resign", "yes").idle().view()["ratings"], [])
                self.assertEqual(statistics(self.data), {"games": 1, "rated-games": 1})
                (row,) = json.loads(self.run_program("scores", "gomoku", "--json").stdout)
                self.assertEqual((row["score"], row["losses"]), (942, 1))

    def test_a_hinted_win_earns_nothing_even_after_a_quit(self):
        arcade = self.resume(OPEN_FOUR).click("hint", "yes").idle()
        hint = arcade.view()["hint"]
        self.assertIn(hint, ("g8", "l8"))
        self.assertEqual(arcade.focused(), f"point/{hint}")
        arcade.quit()
        arcade = self.play().click(f"point/{hint}").idle()
        self.assertEqual((arcade.game()["result"], arcade.view()["ratings"]), ("black", []))
        arcade.quit()
        self.assertEqual(statistics(self.data), {"games": 1})

    def test_a_hint_taken_under_a_mod_leaves_the_game_unrated_without_it(self):
        self.resume("h8a1").quit()
        club = json.dumps({"opponents": CLUB[:2]})
        mod = self.write("mod/rules/gomoku/opponents.json", club).parents[2]
        self.play("--mod", mod).click("hint").idle().quit()
        self.assertEqual(self.play().game()["stakes"], "unrated")

    def test_a_rated_result_stands_through_undo_and_counts_once(self):
        arcade = self.resume(OPEN_FOUR).click("point/l8").idle().click("undo")
        self.assertIn("result stands", arcade.view()["notice"])
        arcade.quit()
        earned = statistics(self.data)
        self.assertEqual((earned["games"], earned["computer-wins"], earned["opponents-beaten"]), (1, 1, 1))
        arcade = self.play().click("point/g8").idle()
        self.assertEqual((arcade.game()["result"], arcade.view()["ratings"]), ("black", []))
        arcade.quit()
        self.assertEqual(statistics(self.data), earned)

    def test_a_medal_takes_different_opponents(self):
        for opponent, medal in (("pip", False), ("pip", False), ("momo", True)):
            with self.resume(OPEN_FOUR, "--opponent", opponent) as arcade:
                notices = arcade.click("point/l8").idle().dump()["notices"]
                self.assertEqual("Beat 2 of the club" in " ".join(notices), medal)

    def test_a_win_leads_to_the_next_opponent_on_the_same_terms(self):
        with self.resume(OPEN_FOUR, "--rule", "standard") as arcade:
            game = arcade.click("point/l8").idle().click("next").game()
            self.assertEqual((game["opponent"], game["rule"], game["moves"]), (CLUB[1]["id"], "standard", ""))
        arcade = self.resume(OPEN_FOUR, "--opponent", STRONGEST).click("point/l8").idle()
        self.assertEqual(arcade.focused(), "again")

    def test_restarting_a_rated_game_resigns_it(self):
        arcade = self.play().click("point/h8", "pause", "restart", "yes").idle()
        self.assertRegex(" ".join(arcade.dump()["notices"]), r"rating: 9\d\d \(-")

    def test_the_clock_waits_for_the_players_first_stone(self):
        arcade = self.play("--colour", "white", "--clock", "blitz").idle().wait(120)
        self.assertEqual((self.stones(arcade), arcade.game()["time_left"][1]), (1, 120_000))
