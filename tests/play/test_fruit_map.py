"""Orchard's map, its stage cards, and the progress that they show."""

import json

from driver import ASSETS, PlayTest
from moves import choose_mode
from saves import add_scores, set_game_stats

ORDER = "levels/fruit/order.json"
STAGES = json.loads((ASSETS / ORDER).read_text(encoding="utf-8"))["stages"]
# Its two top pairs are its two goals, and they earn two stars.
EASY = {
    "season": "spring",
    "moves": 2,
    "kinds": ["pear", "melon", "orange"],
    "goals": {"pear": 2, "melon": 2},
    "stars": {"two": 1, "three": 99_000},
    "board": ["a a # b b", "c 3 # 3 c", "3 3 # 3 3"],
}


def to_map(arcade):
    """From the hall."""
    return choose_mode(arcade.click("game/fruit"), "orchard").click("start").idle()


def win_easy(arcade):
    return arcade.idle().click("cell/0/0", "cell/0/0", "cell/3/0", "cell/3/0").idle()


def open_stages(arcade):
    return [level["id"] for level in arcade.game()["levels"] if level["open"]]


class MapTest(PlayTest):
    def have_won(self, count):
        self.start().quit()
        won = {f"progress.stars.{stage}": 3 for stage in STAGES[:count]}
        set_game_stats(self.data, "fruit", won | {"introduced": 1, "progress.purse": 3 * count})

    def mod(self, easy, order=STAGES):
        for stage in easy:
            self.write(f"mod/levels/fruit/{stage}.json", json.dumps(EASY))
        self.write(f"mod/{ORDER}", json.dumps({"stages": order}))
        return "--mod", self.scratch / "mod"

    def test_only_the_first_stage_is_open_at_first_and_its_card_tells_of_its_file(self):
        arcade = to_map(self.start())
        self.assertEqual((open_stages(arcade), arcade.focused()), (["spring-1"], "level/spring-1"))
        self.assertEqual(arcade.click("level/spring-3").idle().scene(), "orchard-map")
        self.assertEqual(
            arcade.view(), {"land": "spring", "keeper": "spring-1", "sign": "Win Spring 2 to open it"}
        )
        card = arcade.click("next-stage").idle().view()
        stage = json.loads((ASSETS / "levels/fruit/spring-1.json").read_text(encoding="utf-8"))
        self.assertEqual((card["moves"], card["goals"], card["best"]), (stage["moves"], stage["goals"], None))

    def test_a_win_walks_the_keeper_into_the_next_season_and_opens_that_card(self):
        self.have_won(11)
        arcade = to_map(self.start(*self.mod(["spring-12"]))).click("next-stage", "play")
        self.assertEqual(win_easy(arcade).click("next").wait(5).view()["land"], "spring")
        self.assertEqual(arcade.idle().view()["level"], "summer-1")
        self.assertEqual((open_stages(arcade), arcade.game()["stars"]), (STAGES[:13], 35))
        self.assertEqual(arcade.click("back").idle().view()["land"], "summer")
        medals = arcade.click("back").idle().click("medals").view()["medals"]
        self.assertEqual([medal["have"] for medal in medals], [0, 0, 0], "a changed stage counted")

    def test_the_last_win_leads_back_to_the_map(self):
        self.have_won(len(STAGES) - 1)
        arcade = to_map(self.start(*self.mod(STAGES[-1:]))).click("next-stage", "play")
        self.assertEqual(win_easy(arcade).focused(), "map")
        self.assertEqual(arcade.key("Return").idle().game()["stars"], 3 * len(STAGES) - 1)

    def test_a_press_cuts_the_walk_short_and_presses_nothing(self):
        self.have_won(0)
        arcade = to_map(self.start(*self.mod(["spring-1"]))).click("next-stage", "play")
        win_easy(arcade).click("map").wait(3).click("back").wait(3)
        self.assertEqual((arcade.scene(), arcade.focused()), ("orchard-map", "level/spring-2"))

    def test_a_locked_stage_from_the_command_line_earns_and_opens_nothing(self):
        arcade = self.start(
            *self.mod(["autumn-4"]), "play", "fruit", "--mode", "orchard", "--level", "autumn-4"
        )
        win_easy(arcade).click("map").idle()
        self.assertEqual((open_stages(arcade), arcade.game()["stars"]), (["spring-1"], 0))
        self.assertEqual(arcade.view()["keeper"], "spring-1")

    def test_a_stage_in_progress_is_continued_or_asked_about(self):
        self.have_won(3)
        arcade = to_map(self.start(*self.mod(["spring-2"]))).click("level/spring-2", "play").idle()
        begun = arcade.click("cell/0/0", "cell/0/0").idle().game()
        self.assertEqual(
            arcade.click("pause", "map").idle().click("level/spring-1", "play").scene(), "question"
        )
        self.assertEqual(arcade.click("no", "back").idle().click("continue").idle().game(), begun)

    def test_a_pad_alone_reaches_every_stage_and_season(self):
        self.have_won(0)
        arcade = to_map(self.start())
        for season in ("spring", "summer", "autumn", "winter"):
            self.assertEqual(arcade.view()["land"], season)
            for number in (1, 6, 12):
                arcade.steer("pad", f"level/{season}-{number}")
            arcade.pad("dpright")
        self.assertEqual(arcade.pad("leftshoulder").idle().focused(), "level/autumn-1")

    def test_a_mods_stages_are_open_at_once_on_pages_of_their_own(self):
        added = ["spring-13", *(f"jam-{number}" for number in range(13))]
        self.have_won(0)
        arcade = to_map(self.start(*self.mod(added, [*added, *STAGES])))
        self.assertEqual(open_stages(arcade), [added[0], "spring-1", *added[1:]])
        lands = [arcade.click("land/next").view()["land"] for _ in range(6)]
        self.assertEqual(lands, ["spring", "summer", "autumn", "winter", "fair", "fair"])
        self.assertEqual(arcade.idle().click("level/jam-12").idle().view()["name"], "jam-12")
        win_easy(arcade.click("play")).click("map").idle()
        self.assertEqual((arcade.game()["stars"], arcade.view()["keeper"]), (2, "jam-12"))

    def test_a_broken_stage_is_named_and_the_shipped_one_is_played(self):
        self.write("mod/levels/fruit/spring-1.json", json.dumps(EASY | {"moves": 0}))
        arcade = self.start("--mod", self.scratch / "mod", clean=False)
        self.assertRegex(" ".join(arcade.dump()["notices"]), r"spring-1\.json.*moves")
        shipped = json.loads((ASSETS / "levels/fruit/spring-1.json").read_text(encoding="utf-8"))
        self.assertEqual(to_map(arcade).click("level/spring-1").view()["moves"], shipped["moves"])

    def test_rankings_step_by_mode_and_by_stage_and_help_by_page(self):
        self.start().quit()
        add_scores(self.data, ("fruit", "orchard", "spring-2", 0), [("Player 1", 4321)])
        arcade = self.start().click("game/fruit").idle().click("rankings", "mode/next", "board/next")
        self.assertEqual([row["score"] for row in arcade.view()["rows"]], [4321])
        modes = [arcade.click("mode/next").view()["mode"] for _ in range(3)]
        self.assertEqual(modes, ["clear", "daily", "classic"])
        first = arcade.click("back").idle().click("help").view()["topics"]
        self.assertEqual(
            (first[0], arcade.click("page/previous").view()["topics"][-1]), ("popping", "obstacles")
        )
