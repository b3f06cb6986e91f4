"""A stage of Orchard, played through the real program. A mod supplies small stages whose play is known."""

import json
from itertools import product

from driver import ASSETS, PlayTest, centre
from moves import cell

# Five pears in a row, with two crates above them and nothing else to pop.
BOARD = ["b 1 b 1 b", "a a a a a", "b c b c b", "c b c b c"]
PEAR = "cell/2/1"
STEPS_TO_A_HINT = 8 * 60 + 5


class OrchardTest(PlayTest):
    def play(self, *arguments, level="spring-1", **fields):
        stage = {
            "season": "spring",
            "moves": 9,
            "kinds": ["pear", "orange", "grapes"],
            "goals": {"crates": "all", "pear": 90},
            "stars": {"two": 1000, "three": 90000},
            "board": BOARD,
        }
        self.write(f"mod/levels/fruit/{level}.json", json.dumps(stage | fields))
        options = ("--mode", "orchard", "--level", level, "--seed", 1, "--mod", self.scratch / "mod")
        return self.start("play", "fruit", *options, *arguments).idle()

    def test_a_bomb_flashes_only_while_flashes_are_on(self):
        def white_pixels(flashes):
            self.data = self.write(f"{flashes}/settings.json", json.dumps({"flashes": flashes})).parent
            with self.play(board=["b 1 b 1 b", "a a * a a", *BOARD[2:]]) as arcade:
                arcade.click(PEAR, PEAR)
                frames = [arcade.wait(2).shot().convert("L").histogram() for _ in range(10)]
            return max(sum(frame[240:]) for frame in frames)

        self.assertGreater(white_pixels(True), white_pixels(False) + 200)

    def ranked_scores(self):
        return [entry["score"] for entry in json.loads(self.run_program("scores", "fruit", "--json").stdout)]

    def test_a_selection_is_explained_and_the_signs_follow_the_move(self):
        arcade = self.play()
        dump = arcade.click(PEAR).dump()
        self.assertEqual(dump["view"]["offer"], "Leaves a row rocket")
        promised = [dump["game"][name] for name in ("selected", "score", "stage", "target")]
        self.assertEqual(promised, [5, 0, 1, 1000])
        self.assertEqual(arcade.do(f"right-click {PEAR}").view()["offer"], "")

        signs = arcade.click(PEAR, PEAR).view()["signs"]
        self.assertEqual(signs, {"moves": 8, "goals": [2, 90], "score": 0, "stars": 0})
        dump = arcade.idle().dump()
        self.assertEqual(dump["view"]["signs"], {"moves": 8, "goals": [0, 85], "score": 205, "stars": 0})
        self.assertEqual(arcade.click(PEAR).view()["offer"], "Clears its row")

    def test_a_group_that_would_leave_a_special_wears_a_badge_until_it_is_picked(self):
        arcade = self.play()
        badges = ["fruit/mark/rocket-row"]
        self.assertEqual(arcade.view()["badges"], badges)
        self.assertEqual(arcade.click(PEAR).view()["badges"], [])
        self.assertEqual(arcade.do(f"right-click {PEAR}").wait(1).view()["badges"], badges)
        self.assertEqual(arcade.click(PEAR, PEAR).view()["badges"], [])

    def test_a_selected_special_fades_only_what_it_would_miss(self):
        arcade = self.play(board=["b 1 b 1 b", "a 1 - c a", "b c b c b"])
        places = [centre(arcade.widgets()[cell(crate)]) for crate in ((1, 0), (1, 1))]

        def brightness():
            picture = arcade.idle().shot()
            return [sum(picture.getpixel(place)) for place in places]

        missed, hit = brightness()
        arcade.click("cell/2/1")
        faded = brightness()
        self.assertLess(faded[0], missed * 0.7)
        self.assertEqual(faded[1], hit)
        arcade.do("right-click cell/2/1")
        self.assertEqual(brightness(), [missed, hit])

    def test_a_pop_that_cuts_no_vine_warns_of_it(self):
        arcade = self.play(board=["a a b c 1", "b c a b c", "c b c c v"])
        self.assertEqual(arcade.click("cell/0/0").view()["offer"], "A vine may spread")
        self.assertEqual(arcade.click("cell/3/2").view()["offer"], "Pick again to pop")

    def test_a_lone_fruit_under_a_basket_is_offered_and_pops(self):
        arcade = self.play(board=["a U a", "b c b", "a b a"], goals={"baskets": "all"})
        self.assertEqual(arcade.click("cell/0/1").game()["selected"], 0)
        self.assertEqual(arcade.click("cell/1/1").view()["offer"], "Pops alone under a basket")
        self.assertEqual(arcade.click("cell/1/1").game()["board"][1][1], "basket")

    def test_a_crate_says_how_it_is_broken_and_costs_no_move(self):
        view = self.play().click("cell/1/0").wait(10).view()
        self.assertIn("beside a crate", view["keeper"])
        self.assertEqual(view["signs"]["moves"], 9)

    def test_a_lesson_points_at_each_step_until_it_is_learnt(self):
        arcade = self.play(lesson="rocket")
        for _ in ("make it", "fire it"):
            coach = arcade.view()["coach"]
            self.assertEqual(coach["lesson"], "rocket")
            self.assertEqual(arcade.focused(), cell(coach["hand"]))
            arcade.key("Return", "Return").idle()
        self.assertEqual(arcade.view()["coach"], {"lesson": None, "hand": None})

    def test_every_lesson_fits_its_easel_in_each_language(self):
        texts = json.loads((ASSETS / "strings/en/fruit-orchard.json").read_text())
        for language, lesson in product(("en", "zh-Hans"), texts["fruit"]["lesson"]):
            with self.play("--new", "--lang", language, lesson=lesson) as arcade:
                self.assertEqual(arcade.wait(60).dump_text()["misfits"], [], lesson)

    def test_each_device_wins_skips_the_finale_and_replays_without_the_lesson(self):
        for device, skip in (("mouse", f"click {PEAR}"), ("key", "key Return"), ("pad", "pad a")):
            with self.subTest(device), self.play("--new", goals={"crates": "all"}, lesson="crate") as arcade:
                won = arcade.press(device, PEAR, PEAR).do(skip).dump()
                self.assertEqual((won["scene"], won["game"]["outcome"]), ("fruit", "won"))
                self.assertEqual(arcade.wait(30).do(skip).scene(), "results")
                self.assertEqual(arcade.idle().focused(), "next")
                view = arcade.press(device, "again").idle().view()
                self.assertEqual((view["signs"]["moves"], view["coach"]["lesson"]), (9, None))

    def test_the_finale_counts_down_the_moves_and_up_to_the_ranked_score(self):
        arcade = self.play(goals={"crates": "all"}, moves=3).click(PEAR, PEAR)
        while (dump := arcade.wait(10).dump())["scene"] == "fruit":
            signs = dump["view"]["signs"]
        arcade.quit()
        score = dump["game"]["score"]
        self.assertEqual(signs, {"moves": 0, "goals": [0], "score": score, "stars": 2})
        self.assertEqual(self.ranked_scores(), [score])

    def test_a_loss_shows_what_was_missing_and_is_not_ranked(self):
        arcade = self.play(moves=1).click(PEAR, PEAR).idle()
        self.assertEqual(arcade.view()["missing"], {"crates": 0, "pear": 85})
        self.assertEqual(arcade.focused(), "again")
        self.assertNotIn("next", arcade.widgets())
        arcade.quit()
        self.assertEqual(self.ranked_scores(), [])

    def test_a_locked_stage_is_played_but_leads_nowhere(self):
        arcade = self.play(level="spring-2", goals={"crates": "all"}, moves=1).click(PEAR, PEAR).idle()
        self.assertEqual(arcade.scene(), "results")
        self.assertNotIn("next", arcade.widgets())
        arcade.quit()
        self.assertEqual(self.ranked_scores(), [])

    def test_a_quit_keeps_the_board_the_signs_and_the_selection(self):
        with self.play() as arcade:
            left = arcade.click(PEAR, PEAR, PEAR).idle().dump()
        back = self.play().dump()
        self.assertEqual(back["game"], left["game"])
        for part in ("signs", "offer"):
            self.assertEqual(back["view"][part], left["view"][part])

    def test_a_hint_comes_after_a_pause_unless_hints_are_off(self):
        with self.play() as arcade:
            self.assertIsNone(arcade.view()["coach"]["hand"])
            hand = arcade.wait(STEPS_TO_A_HINT).view()["coach"]["hand"]
            self.assertEqual(arcade.click(cell(hand)).game()["selected"], 5)
        (self.data / "settings.json").write_text('{"hints": false}')
        self.assertIsNone(self.play("--new").wait(STEPS_TO_A_HINT).view()["coach"]["hand"])
