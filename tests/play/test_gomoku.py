"""Gomoku between two players, in the real program."""

import json

from driver import PlayTest, centre
from gomoku_play import BLACK_WINS, drawn_game, edit_saved_game, points, statistics

SIX_IN_A_ROW = "a8a1b8c1c8e1e8g1f8i1d8"
WHITE_WINS = "a1h8c1h9e1h10g1h11i1h12"


def brightness(picture, widget, reach=4):
    """Of a spot on a stone that is clear of the grid and of the last-move mark."""
    x, y = centre(widget)
    return sum(picture.getpixel((x + reach, y - reach))) // 3


class GomokuTest(PlayTest):
    def play(self, moves="", *options):
        return self.start("play", "gomoku", *options).click(*points(moves))

    def with_aids(self, *aids):
        return self.play().click("aids", *aids, "back")

    def test_each_device_alone_plays_to_a_result_and_again(self):
        for device in ("mouse", "key", "pad"):
            with self.subTest(device):
                arcade = self.start("play", "gomoku", "--new").press(device, *points(BLACK_WINS)).idle()
                self.assertEqual((arcade.scene(), arcade.game()["result"]), ("results", "black"))
                arcade.press(device, "again").idle()
                self.assertEqual((arcade.scene(), arcade.game()["moves"]), ("gomoku", ""))
                arcade.quit()

    def test_row_one_is_at_the_bottom(self):
        widgets = self.play().widgets()
        (left, bottom), (right, top) = centre(widgets["point/a1"]), centre(widgets["point/o15"])
        self.assertLess(left, right)
        self.assertLess(top, bottom)

    def test_a_taken_point_is_refused_with_a_notice_that_goes_away(self):
        arcade = self.play("h8h8")
        game = arcade.game()
        self.assertEqual(
            (game["moves"], game["turn"], arcade.view()["notice"]), ("h8", "white", "That point is taken")
        )
        self.assertIsNone(arcade.wait(90).view()["notice"])

    def test_a_notice_covers_no_point(self):
        arcade = self.play("h8h9").hover("undo").idle()
        before, widgets = arcade.shot(), arcade.widgets()
        after = arcade.click("point/h8").hover("undo").idle().shot()
        self.assertIsNotNone(arcade.view()["notice"])
        x, y = centre(widgets["point/h8"])
        self.assertEqual(brightness(after, widgets["point/h9"]), brightness(before, widgets["point/h9"]))
        self.assertNotEqual(after.getpixel((x, 10)), before.getpixel((x, 10)))

    def test_a_full_board_is_a_draw(self):
        arcade = self.play(drawn_game()).idle()
        self.assertEqual((arcade.scene(), arcade.game()["result"]), ("results", "draw"))

    def test_five_of_mixed_colours_do_not_win(self):
        self.assertIsNone(self.play("d8e8f8g8h8i8j8k8l8m8").game()["result"])

    def test_a_line_through_an_undone_stone_does_not_win(self):
        arcade = self.play("h8a1i8c1j8").click("undo", *points("k8e1l8"))
        self.assertIsNone(arcade.game()["result"])
        self.assertEqual(arcade.click(*points("g1j8")).game()["result"], "black")

    def test_six_in_a_row_win_at_freestyle(self):
        self.assertEqual(self.play(SIX_IN_A_ROW).game()["result"], "black")

    def test_six_in_a_row_play_on_at_standard_and_the_board_says_why(self):
        arcade = self.play(SIX_IN_A_ROW, "--rule", "standard")
        self.assertEqual((arcade.game()["result"], arcade.game()["turn"]), (None, "white"))
        self.assertIn("exactly five", arcade.view()["banner"])

    def test_six_in_a_row_are_marked_and_forbidden_to_black_at_renju(self):
        arcade = self.play(SIX_IN_A_ROW[:-2], "--rule", "renju").hover("undo").idle()
        self.assertEqual(arcade.game()["forbidden"], ["d8"])
        picture, widgets = arcade.shot(), arcade.widgets()
        marked, plain = (brightness(picture, widgets[f"point/{name}"], 2) for name in ("d8", "d10"))
        self.assertLess(marked, plain - 30)
        self.assertEqual(arcade.click("point/d8").game()["moves"], SIX_IN_A_ROW[:-2])
        self.assertIn("six in a row", arcade.view()["notice"])

    def test_the_larger_boards_reach_their_far_corner(self):
        for size, corner in ((19, "s19"), (20, "t20")):
            with self.play(corner + "a1", "--new", "--board", size) as arcade:
                self.assertEqual((arcade.game()["size"], arcade.game()["moves"]), (size, corner + "a1"))

    def test_the_results_slide_in_over_a_quarter_second(self):
        # A loss, since confetti would fall in front of the panel.
        arcade = self.play("h8", "--mode", "computer").click("resign", "yes")
        while arcade.scene() != "results":
            arcade.wait(1)
        x, y, width, height = arcade.widgets()["title"]["rect"]
        frames = []
        for _ in range(18):
            frames.append(arcade.shot().crop((x + 4, y + 4, x + width - 4, y + height - 4)).tobytes())
            arcade.wait(1)
        self.assertIn(frames.index(frames[-1]), (13, 14, 15))
        self.assertGreater(len(set(frames)), 10)
        self.assertEqual(arcade.view()["heading"], "You lose")

    def test_the_results_leave_the_board_and_the_winner_in_sight(self):
        for moves, loser_is_left in ((BLACK_WINS, False), (WHITE_WINS, True)):
            with self.play("", "--new") as arcade:
                left, right = (centre(arcade.widgets()[name])[0] for name in ("point/a8", "point/o8"))
                x, _, width, _ = arcade.click(*points(moves)).idle().widgets()["again"]["rect"]
                self.assertGreater(left - x - width if loser_is_left else x - right, 24)
                self.assertEqual(arcade.view()["heading"], "White wins" if loser_is_left else "Black wins")

    def test_undo_leads_out_of_a_win_and_down_to_the_empty_board(self):
        for undo in ("click undo", "key Z", "pad x"):
            with self.subTest(undo):
                arcade = self.play(BLACK_WINS).idle().do(undo).idle()
                game = arcade.game()
                self.assertEqual((arcade.scene(), game["result"], game["turn"]), ("gomoku", None, "black"))
                self.assertEqual(arcade.do(*[undo] * 7).game()["moves"], "h8")
                self.assertEqual(arcade.do(*[undo] * 3).idle().game()["moves"], "")
                arcade.quit()

    def test_undo_at_any_moment_of_the_celebration_leaves_no_late_results(self):
        arcade = self.play(BLACK_WINS[:-2])
        for steps in range(0, 64, 7):
            arcade.click("point/l8").wait(steps).click("undo").wait(90)
            self.assertEqual((arcade.scene(), arcade.game()["moves"]), ("gomoku", BLACK_WINS[:-2]))

    def test_a_friendly_game_earns_nothing_and_counts_once_however_often_it_is_undone(self):
        arcade = self.play(BLACK_WINS).idle()
        self.assertEqual((arcade.game()["stakes"], arcade.view()["ratings"]), ("unrated", []))
        for _ in range(3):
            arcade.click("undo", "point/l8")
        self.assertEqual(arcade.idle().dump()["notices"], [])
        arcade.quit()
        self.assertEqual(statistics(self.data), {"games": 1})

    def test_redo_replays_what_was_undone_until_another_stone_is_placed(self):
        for undo, redo in (("click undo", "click redo"), ("key Z", "key E"), ("pad x", "pad rightshoulder")):
            with self.subTest(redo), self.play("h8i9j10", "--new") as arcade:
                self.assertEqual(arcade.do(undo, undo, redo).game()["moves"], "h8i9")
                self.assertEqual(arcade.click("point/a1").do(redo).game()["moves"], "h8i9a1")

    def test_the_player_to_move_resigns_after_a_question(self):
        arcade = self.play("h8").click("resign", "no")
        self.assertIsNone(arcade.game()["result"])
        game = arcade.pad("back").press("pad", "yes").idle().game()
        self.assertEqual((game["result"], game["ending"]), ("black", "resignation"))
        self.assertEqual(arcade.view()["text"], "Guest resigned.")

    def test_confirming_takes_two_presses_on_one_point_and_is_remembered(self):
        arcade = self.with_aids("confirm").click(*points("h8i9"))
        self.assertEqual((arcade.game()["moves"], arcade.view()["pending"]), ("", "i9"))
        self.assertEqual((arcade.pad("b").scene(), arcade.view()["pending"]), ("gomoku", None))
        self.assertEqual(arcade.click(*points("i9i9")).game()["moves"], "i9")
        arcade.quit()
        self.assertEqual(self.play("a1").game()["moves"], "i9")

    def test_warnings_show_a_three_and_then_a_four_only_when_asked_for(self):
        arcade = self.with_aids("warnings").click(*points("h8a1i8a3j8"))
        self.assertEqual(set(arcade.view()["warnings"]), {"g8", "k8"})
        self.assertEqual(arcade.click(*points("g8k8")).view()["warnings"], ["l8"])
        self.assertEqual(arcade.click("aids", "warnings", "back").view()["warnings"], [])

    def test_a_board_too_wide_for_the_engine_has_no_hints_or_warnings(self):
        self.with_aids("warnings").quit()
        edit_saved_game(self.data, size=26, moves="h8a1i8a3")
        arcade = self.play("j8").click("hint").idle()
        self.assertEqual(
            (arcade.game()["size"], arcade.view()["warnings"], arcade.view()["hint"]), (26, [], None)
        )

    def test_move_numbers_are_written_on_the_stones(self):
        arcade = self.play("h8i9").hover("undo").idle()
        x, y = centre(arcade.widgets()["point/h8"])

        def light_pixels():
            return sum(
                sum(pixel) > 700 for pixel in arcade.shot().crop((x - 2, y - 2, x + 4, y + 5)).getdata()
            )

        plain = light_pixels()
        arcade.click("aids", "numbers", "back").idle()
        self.assertGreater(light_pixels(), plain + 3)

    def test_the_moves_are_copied_by_key_or_from_the_pause_menu(self):
        arcade = self.play("h8i9").key("Ctrl+C")
        self.assertEqual(arcade.dump()["copied"].strip(), "h8i9")
        arcade.click("point/a1").pad("start").press("pad", "copy")
        self.assertEqual(arcade.dump()["copied"].strip(), "h8i9a1")

    def test_swap2_hands_the_choice_back_after_two_more_stones(self):
        for device in ("mouse", "key", "pad"):
            with self.subTest(device), self.play("h8i9j8a1", "--new", "--opening", "swap2") as arcade:
                self.assertEqual((arcade.game()["moves"], arcade.game()["phase"]), ("h8i9j8", "choice"))
                game = arcade.press(device, "choose/add-two", *points("h9h7"), "choose/white").game()
                self.assertEqual((game["phase"], game["own"], game["turn"]), ("play", "white", "white"))

    def test_the_clock_stands_still_while_the_player_is_away_and_is_kept(self):
        arcade = self.play("h8", "--clock", "blitz").wait(60).do("system focus-lost")
        left = arcade.game()["time_left"]
        self.assertEqual(arcade.scene(), "pause")
        self.assertAlmostEqual(left[1], 119_000, delta=50)
        self.assertEqual(arcade.wait(300).game()["time_left"], left)
        arcade.quit()
        arcade = self.play()
        self.assertEqual((arcade.scene(), arcade.game()["time_left"]), ("pause", left))

    def test_running_out_of_time_loses(self):
        self.play("h8", "--clock", "blitz").quit()
        edit_saved_game(self.data, time_left=[5000, 500])
        game = self.play().click("resume").wait(31).idle().game()
        self.assertEqual((game["result"], game["ending"]), ("black", "time"))

    def test_a_game_resumes_after_a_quit_and_can_still_be_undone(self):
        self.play(WHITE_WINS[:-3]).quit()
        arcade = self.play()
        self.assertEqual(arcade.game()["moves"], WHITE_WINS[:-3])
        self.assertEqual(arcade.click("undo", *points("o1h12")).game()["result"], "white")
        arcade.quit()
        self.assertEqual(self.play().game()["moves"], "")

    def test_the_picture_catches_up_with_a_player_who_never_waits(self):
        arcade = self.play("h8i9c3d4").click("undo", "undo", "undo", "point/c3").hover("undo").idle()
        picture, widgets = arcade.shot(), arcade.widgets()
        seen = {name: brightness(picture, widgets[f"point/{name}"]) for name in ("h8", "c3", "i9", "d4")}
        self.assertLess(seen["h8"], 90)
        self.assertGreater(seen["c3"], 205)
        for empty in ("i9", "d4"):
            self.assertTrue(120 < seen[empty] < 195, seen)

    def test_a_ghost_stone_lies_under_the_pointer_only(self):
        arcade = self.play().idle()
        point = arcade.widgets()["point/e5"]
        under = brightness(arcade.hover("point/e5").shot(), point)
        away = brightness(arcade.hover("undo").shot(), point)
        self.assertLess(under, away - 30)

    def test_a_button_with_only_an_icon_is_named_under_the_pointer(self):
        arcade = self.play("h8")
        for button, name in (("resign", "Resign"), ("aids", "Board aids"), ("undo", None)):
            self.assertEqual(arcade.hover(button).wait(1).view()["banner"], name)

    def test_simulate_repeats_for_a_seed(self):
        def simulate(seed):
            options = ("--bot", "greedy", "--games", 3, "--seed", seed, "--json")
            return json.loads(self.run_program("simulate", "gomoku", *options).stdout)["signature"]

        self.assertEqual(simulate(1), simulate(1))
        self.assertNotEqual(simulate(1), simulate(2))
