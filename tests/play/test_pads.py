"""SDL's virtual pads come and go, show their own buttons, and share a game of Gomoku."""

from driver import PlayTest

GOMOKU = ("play", "gomoku", "--new")


class HotPlug(PlayTest):
    def test_unplugging_pauses_every_game_and_the_pad_works_when_it_is_back(self):
        for game in ("gomoku", "fruit", "slots", "defense"):
            with self.subTest(game), self.start("play", game) as arcade:
                state = arcade.do("plug 1", "pad 1 dpleft", "unplug 1").dump()
                self.assertEqual(state["scene"], "pause")
                self.assertIn("Pad 1 is unplugged", " ".join(state["notices"]))
                self.assertEqual(arcade.do("plug 1", "pad 1 a").scene(), game)
                self.assertNotIn("unplugged", " ".join(arcade.dump()["notices"]))

    def test_a_pad_that_nobody_holds_does_not_stop_a_board_game(self):
        self.assertEqual(self.start(*GOMOKU).do("plug 1", "click point/h8", "unplug 1").scene(), "gomoku")

    def test_prompts_follow_the_family_of_the_pad_used_last(self):
        arcade = self.start("play", "defense").do("plug 1", "plug 2 playstation", "plug 3 nintendo")
        pictures = set()
        for pad, names in enumerate((("A", "LT", "RB"), ("Cross", "L2", "R1"), ("A", "ZL", "R")), 1):
            shown = arcade.do(f"pad {pad} guide").prompts()
            self.assertEqual((shown["confirm"], shown["hero"], shown["next"]), names)
            pictures.add(arcade.shot().crop((3, 312, 18, 322)).tobytes())
        self.assertEqual(len(pictures), 3)
        self.assertIsNotNone(arcade.do("pad 2 lefttrigger").view()["cursor"])

    def test_a_wrong_line_names_its_cause(self):
        for lines, cause in (
            ("pad 2 a", "pad 2 is not plugged in"),
            ("plug 1\nplug 1", "pad 1 is plugged in already"),
            ("plug 0", "a pad's number from 1 to 8"),
            ("plug 1 nintedo", 'did you mean "nintendo"'),
            ("probe dump", "probe needs a line of input"),
        ):
            with self.subTest(lines):
                result = self.run_program("--mute", "--script", "-", stdin=lines + "\n")
                self.assertEqual(result.returncode, 1)
                self.assertIn(cause, result.stderr)


class SharedBoard(PlayTest):
    def two_pads(self, *options):
        return self.start(*GOMOKU, *options).do("plug 1", "plug 2")

    def test_each_pad_plays_only_its_own_colour(self):
        arcade = self.two_pads()
        self.assertIn("both pads", arcade.view()["banner"])
        view = arcade.do("pad 2 a", "pad 1 a").view()
        self.assertEqual((view["pads"], arcade.game()["moves"]), ({"black": 2, "white": 1}, "h8"))
        view = arcade.do("pad 2 dpup", "pad 2 a").view()
        self.assertEqual((view["notice"], arcade.focused()), ("It is pad 1's turn", "point/h8"))
        arcade.do("pad 1 dpright", "pad 1 a", "pad 1 dpright", "pad 2 dpup", "pad 2 a")
        self.assertEqual(arcade.game()["moves"], "h8i8i9")
        self.assertEqual(arcade.click("point/a1").game()["moves"], "h8i8i9a1")

    def test_one_pad_plays_both_colours_beside_an_idle_one(self):
        arcade = self.two_pads().do("pad 1 a", "pad 1 dpup", "pad 1 a")
        self.assertEqual((arcade.game()["moves"], arcade.view()["pads"]), ("h8h9", None))

    def test_a_pad_gets_its_colour_back_and_the_other_plays_both_meanwhile(self):
        arcade = self.two_pads().do("pad 1 a", "pad 2 guide", "unplug 2", "pad 1 a", "idle")
        self.assertEqual(arcade.do("pad 1 dpup", "pad 1 a").game()["moves"], "h8h9")
        self.assertEqual(arcade.do("plug 2", "pad 2 guide").view()["pads"], {"black": 1, "white": 2})

    def test_a_pad_resigns_its_own_colour_out_of_turn(self):
        arcade = self.two_pads().do("pad 1 a", "pad 2 guide", "pad 1 back").idle().click("yes")
        self.assertEqual(arcade.game()["result"], "white")

    def test_only_the_pad_that_asked_may_resign_until_it_is_unplugged(self):
        arcade = self.two_pads().do("pad 1 a", "pad 2 guide", "pad 2 back").idle()
        arcade.do("pad 1 dpleft", "pad 1 a", "pad 1 b").idle()
        self.assertEqual((arcade.scene(), arcade.focused()), ("question", "no"))
        self.assertEqual(arcade.do("pad 2 dpleft").focused(), "yes")
        self.assertEqual(arcade.do("unplug 2", "pad 1 a").game()["result"], "black")

    def test_against_the_computer_either_pad_plays(self):
        arcade = self.two_pads("--mode", "computer").do("pad 1 dpup", "pad 2 a")
        self.assertEqual((arcade.game()["moves"], arcade.view()["pads"]), ("h9", None))
