"""FruitFest, played through the real program."""

import json
from itertools import combinations

from PIL import ImageChops, ImageStat

from colour_vision import VISIBLE_STEP, VISIONS, simulated
from driver import ASSETS, BUTTONS, PlayTest
from moves import CELLS, cell, groups, pop_biggest
from silhouettes import centred, overlaps

BUBBLE = (496, 182, 580, 198)
ORCHARD = (0, 180, 150, 280)
TAG = (240, 6, 400, 34)
TAG_TO_CORNER = 229
BADGE_BLUE = (20, 40, 92)
BOARD_MIDDLE = (206, 118, 434, 270)


def fell_straight(before, group, after):
    for x in range(8):
        kept = [before[y][x] for y in range(8) if (x, y) not in group]
        if [row[x] for row in after][8 - len(kept) :] != kept:
            return False
    return True


def clear_stage(arcade, device="mouse"):
    stage, points = arcade.game()["stage"], 0
    while arcade.game()["stage"] == stage:
        points += 5 * len(pop_biggest(arcade, device)) ** 2
    return points


def share_changed(first, second, box):
    changed = ImageChops.difference(first.crop(box), second.crop(box)).convert("L").histogram()
    return 1 - changed[0] / sum(changed)


def fruit_changed(arcade, first, second):
    """The cells in which more than a corner of the fruit differs."""
    widgets = arcade.widgets()

    def changed(place):
        x, y, width, height = widgets[cell(place)]["rect"]
        return share_changed(first, second, (x + 6, y + 6, x + width - 6, y + height - 6)) >= 0.15

    return set(filter(changed, CELLS))


class FruitTest(PlayTest):
    def play(self, *arguments):
        return self.start("play", "fruit", "--seed", 1, *arguments).idle()

    def ranked_scores(self):
        return [entry["score"] for entry in json.loads(self.run_program("scores", "fruit", "--json").stdout)]

    def test_highlight_move_wiggle_and_pop(self):
        arcade = self.play()
        board = arcade.game()["board"]
        biggest, other, *_, lone = groups(board)
        self.assertEqual(arcade.click(cell(other[0])).game()["selected"], len(other))
        self.assertEqual(arcade.click(cell(lone[0])).game()["selected"], 0)
        self.assertEqual(arcade.click(cell(other[0]), cell(biggest[0])).game()["selected"], len(biggest))
        self.assertEqual(arcade.game()["board"], board)
        game = arcade.click(cell(biggest[-1])).game()
        self.assertEqual((game["score"], game["selected"]), (5 * len(biggest) ** 2, 0))
        self.assertTrue(fell_straight(board, biggest, game["board"]))

    def test_each_device_alone_plays_to_the_results_and_again(self):
        for device in ("mouse", "key", "pad"):
            with self.subTest(device):
                arcade = self.play("--new")
                points = clear_stage(arcade, device)
                game = arcade.idle().game()
                self.assertEqual(
                    [game[name] for name in ("stage", "score", "target", "total")], [2, 0, 400, points]
                )
                arcade.do("click pause" if device == "mouse" else f"{device} {BUTTONS[device]['back']}")
                arcade.idle().press(device, "end-run").idle()
                self.assertEqual(arcade.press(device, "yes").idle().scene(), "results")
                game = arcade.press(device, "again").idle().game()
                self.assertEqual((game["stage"], game["total"]), (1, 0))
                arcade.quit()

    def test_a_quit_keeps_the_stage_the_highlight_and_one_growing_rank(self):
        arcade = self.play()
        clear_stage(arcade)
        left = arcade.click(cell(groups(arcade.game()["board"])[0][0])).game()
        arcade.quit()
        self.assertEqual(self.ranked_scores(), [left["total"]])

        arcade = self.play()
        self.assertEqual(arcade.game(), left)
        total = arcade.key("Return").game()["total"]
        arcade.quit()
        self.assertEqual(total, left["total"] + left["worth"])
        self.assertEqual(self.ranked_scores(), [total])

    def test_an_ended_run_is_gone_unless_played_on(self):
        for choice in (["play-on"], []):
            arcade = self.play()
            pop_biggest(arcade)
            arcade.click("pause").idle().click("end-run").idle()
            total = arcade.click("yes").idle().click(*choice).idle().game()["total"]
            arcade.quit()
            with self.play() as reopened:
                self.assertEqual(reopened.game()["total"], total if choice else 0)

    def test_ending_a_run_asks_first(self):
        for answer in ("Return", "Escape"):
            with self.play() as arcade:
                pop_biggest(arcade)
                left = arcade.game()
                self.assertEqual(arcade.click("pause").idle().click("end-run").idle().scene(), "question")
                self.assertEqual(arcade.key(answer).idle().scene(), "fruit")
            with self.play() as reopened:
                self.assertEqual(reopened.game(), left)

    def test_a_right_click_lets_go_of_the_highlight(self):
        arcade = self.play()
        first = cell(groups(arcade.game()["board"])[0][0])
        plain = arcade.shot()
        before = arcade.game()
        arcade.click(first).do(f"right-click {first}").idle()
        self.assertEqual((arcade.scene(), arcade.game()), ("fruit", before))
        self.assertEqual(fruit_changed(arcade, plain, arcade.shot()), set())
        arcade.quit()
        self.assertEqual(self.play().game()["selected"], 0)

    def test_an_idle_player_is_shown_one_group(self):
        arcade = self.play()
        before, still = arcade.game(), arcade.shot()
        seen = [fruit_changed(arcade, still, arcade.wait(20).shot()) for _ in range(27)]
        self.assertEqual(set().union(*seen[:18]), set())
        self.assertIn(set().union(*seen), [set(group) for group in groups(before["board"]) if len(group) > 1])
        self.assertEqual(arcade.game(), before)

    def test_the_tube_fills_before_the_banner_and_the_next_stage_starts_from_nothing(self):
        arcade = self.play()
        while arcade.game()["stage"] == 1:
            pop_biggest(arcade.idle())
        shown = [arcade.wait(2).view() for _ in range(80)]
        under_banner = {
            (view["score"], view["to_go"], view["tube_percent"])
            for view in shown
            if view["banner"] and view["stage"] == 1
        }
        self.assertEqual(under_banner, {(arcade.game()["total"], 0, 100)})
        afterwards = {
            (view["score"], view["to_go"], view["tube_percent"]) for view in shown if view["stage"] == 2
        }
        self.assertEqual(afterwards, {(0, 400, 0)})

    def test_each_of_twelve_stages_has_its_own_scenery_which_a_resumed_run_keeps(self):
        table = json.loads((ASSETS / "rules/fruit/classic.json").read_text()) | {"target-step": 1}
        self.write("mod/rules/fruit/classic.json", json.dumps(table))
        arcade = self.play("--mod", self.scratch / "mod")
        looks = [arcade.shot()]
        for _ in range(11):
            clear_stage(arcade)
            looks.append(arcade.idle().wait(100).shot())
        for (first, one), (second, other) in combinations(enumerate(looks, 1), 2):
            self.assertGreater(share_changed(one, other, ORCHARD), 0.2, (first, second))
        arcade.quit()
        self.assertLess(share_changed(looks[-1], self.start("play", "fruit").wait(1).shot(), ORCHARD), 0.1)

    def test_a_key_cuts_the_celebration_short(self):
        def board_after(*keys):
            with self.play("--new") as arcade:
                clear_stage(arcade)
                early = arcade.wait(50).key(*keys).wait(40).shot()
                return share_changed(early, arcade.idle().shot(), BOARD_MIDDLE)

        self.assertGreater(board_after(), 0.9)
        self.assertLess(board_after("X"), 0.5)

    def test_the_worth_is_on_the_awning_and_by_the_group_and_hides_no_fruit(self):
        arcade = self.play()
        group = groups(arcade.game()["board"])[0]
        plain = arcade.shot()
        lit = arcade.click(cell(group[0])).idle().shot()
        self.assertGreater(share_changed(plain, lit, TAG), 0.9)
        self.assertEqual(fruit_changed(arcade, plain, lit), set(group))
        rects = [arcade.widgets()[cell(place)]["rect"] for place in group]
        covered = [lit.crop((x, y, x + width, y + height)) for x, y, width, height in rects]
        self.assertGreater(sum(list(picture.getdata()).count(BADGE_BLUE) for picture in covered), 50)

    def test_the_worth_hangs_in_the_corner_while_a_toast_shows(self):
        arcade = self.play()
        plain = arcade.shot()
        for _ in range(2):
            clear_stage(arcade)
        arcade.click(cell(groups(arcade.game()["board"])[0][0])).wait(30)
        self.assertIn("Bronze", str(arcade.dump()["notices"]))
        aside = arcade.shot()
        self.assertEqual(arcade.wait(600).dump()["notices"], [])
        back = arcade.shot()
        self.assertGreater(share_changed(plain, back, TAG), 0.9)
        # Some of the medal's confetti falls over it.
        self.assertLess(share_changed(ImageChops.offset(aside, TAG_TO_CORNER, 0), back, TAG), 0.05)

    def test_the_keeper_takes_back_what_no_longer_holds(self):
        arcade = self.play()
        for _ in range(2):
            pop_biggest(arcade)
        *_, pair = (group for group in groups(arcade.game()["board"]) if len(group) > 1)
        lone = groups(arcade.game()["board"])[-1]
        silent = arcade.wait(200).shot()
        self.assertGreater(share_changed(silent, arcade.click(cell(lone[0])).wait(20).shot(), BUBBLE), 0.9)
        self.assertLess(share_changed(silent, arcade.click(cell(pair[0])).wait(20).shot(), BUBBLE), 0.1)

    def test_a_dead_board_is_reshuffled_in_sight(self):
        arcade = self.play()
        for _ in range(1000):
            before = arcade.game()["board"]
            if not fell_straight(before, pop_biggest(arcade), arcade.game()["board"]):
                break
        else:
            self.fail("the board never ran out of moves")
        self.assertGreater(len(groups(arcade.game()["board"])[0]), 1)
        dead = arcade.wait(30).shot()
        self.assertGreater(share_changed(dead, arcade.idle().shot(), BOARD_MIDDLE), 0.4)

    def test_simulate_repeats_itself_and_ranks_the_bots(self):
        def simulate(bot):
            done = self.run_program("simulate", "fruit", "--bot", bot, "--games", 30, "--seed", 1, "--json")
            return json.loads(done.stdout)

        self.assertEqual(simulate("random"), simulate("random"))
        self.assertGreater(simulate("planner")["mean_score"], simulate("random")["mean_score"])

    def test_grapes_are_paler_than_blueberries_to_every_eye(self):
        for sheet, size in (("fruit", ""), ("fruit-pieces", "medium/"), ("fruit-mini", "mini/")):
            pictures = centred(sheet, [f"fruit/{size}{kind}" for kind in ("grapes", "blueberry")]).values()
            for vision in VISIONS:
                grapes, blueberry = (
                    ImageStat.Stat(simulated(picture, vision).convert("L"), picture.getchannel("A")).mean[0]
                    for picture in pictures
                )
                self.assertGreater(grapes - blueberry, 1.5 * VISIBLE_STEP, (size, vision))

    def test_no_two_fruit_share_a_silhouette(self):
        kinds = json.loads((ASSETS / "rules/fruit/classic.json").read_text())["kinds"]
        for pair, overlap in overlaps("fruit", [f"fruit/{kind}" for kind in kinds]).items():
            self.assertLess(overlap, 0.8, pair)
