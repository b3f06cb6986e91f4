"""Kingdom Watch around its battles: the map, stars, upgrades, the encyclopedia, results and goals."""

import json

from campaigns import (
    BRUTE,
    ENDLESS_LEVELS,
    LEVELS,
    RULES,
    RUNNER,
    STRAW,
    UPGRADES,
    CampaignTest,
    fight,
    to_map,
    wins,
)
from driver import ASSETS
from saves import database
from skirmish import DEVICES, MAP

FINE = 256  # a dump's units to a pixel
FIRST, SECOND, THIRD = LEVELS[:3]
ENEMIES = list(json.loads((RULES / "enemies.json").read_text(encoding="utf-8")))
EVERYTHING = wins(len(LEVELS)) | {f"progress.met.{enemy}": 1 for enemy in ENEMIES}


def open_levels(arcade):
    return {level["id"]: level["stars"] for level in arcade.game()["levels"] if level["open"]}


def build_archers(arcade):
    for plot in range(4):
        arcade.click(f"plot/{plot}").idle().click("build/archer")
    return arcade


class Progress(CampaignTest):
    def test_each_device_alone_wins_a_level_spends_a_star_and_goes_on(self):
        call = {"mouse": "click next-wave", "key": "key Z", "pad": "pad x"}
        for device in DEVICES:
            with self.subTest(device), self.start(*self.mod(), data=self.scratch / device) as arcade:
                self.assertEqual(open_levels(arcade.press(device, "game/defense", "start")), {FIRST: 0})
                arcade.press(device, f"level/{FIRST}", "hero/ranger", "difficulty/hard", "play", "ok")
                game = arcade.idle().game()
                self.assertEqual((game["difficulty"], game["hero"]), ("hard", "ranger"))
                self.assertEqual(arcade.do(call[device]).wait(600).idle().focused(), "next")

                self.assertEqual(arcade.press(device, "next").idle().scene(), "briefing")
                self.assertEqual(open_levels(arcade), {FIRST: 3, SECOND: 0})
                game = arcade.press(device, "upgrades", "upgrade/mage/1").game()
                self.assertEqual(game["stars_left"], 3 - UPGRADES["mage"][0]["cost"])
                game = arcade.press(device, "back", "play").game()
                self.assertEqual(
                    (game["level"], game["difficulty"], game["hero"]), (SECOND, "hard", "ranger")
                )

    def test_stars_follow_the_lives_kept_and_only_the_best_counts(self):
        for leaks, stars, best in ((6, 1, 1), (1, 3, 3), (2, 2, 3)):
            with self.start("play", "defense", *self.mod({RUNNER: leaks})) as arcade:
                self.assertEqual(fight(arcade).game()["stars"], stars)
                self.assertEqual(open_levels(arcade.idle().click("map")), {FIRST: best, SECOND: 0})

    def test_a_kill_between_the_win_and_its_results_loses_nothing(self):
        arcade = fight(self.start("play", "defense", *self.mod(), clean=False))
        self.assertEqual(arcade.scene(), "defense")
        arcade.process.kill()
        arcade.quit()
        self.assertEqual([row[:2] for row in self.scores()], [("campaign", FIRST)])
        arcade = to_map(self.start())
        self.assertEqual(open_levels(arcade), {FIRST: 3, SECOND: 0})
        self.assertNotIn("continue", arcade.widgets())

    def test_each_profile_has_its_own_campaign(self):
        self.give(wins(2))
        with self.start("--profile", "Bo") as arcade:
            self.assertEqual(open_levels(to_map(arcade)), {FIRST: 0})
        self.assertEqual(len(open_levels(to_map(self.start("--profile", "Player 1")))), 3)

    def test_what_the_map_does_not_offer_can_be_played_but_earns_nothing(self):
        self.give(wins(1))
        mod = self.mod({STRAW: 1})
        for choice in (
            ("--level", THIRD),
            ("--level", SECOND, "--challenge"),
            ("--challenge", "--difficulty", "hard"),
            ("--level", ASSETS / f"levels/defense/{FIRST}.tmx"),
        ):
            with self.subTest(choice), self.start("play", "defense", *choice, *mod) as arcade:
                self.assertEqual(fight(build_archers(arcade)).game()["result"], "won")
                self.assertNotIn("next", arcade.idle().widgets())
                self.assertEqual(arcade.click("map").game()["stars"], 3)
                self.assertEqual(arcade.click(f"level/{THIRD}").scene(), "world")
        self.assertEqual(self.scores(), [])

    def test_three_stars_open_a_challenge_of_one_life_for_one_more(self):
        self.give(wins(2) | {f"progress.stars.{SECOND}.normal": 2})
        arcade = to_map(self.start(*self.mod({STRAW: 1})))
        self.assertFalse(arcade.click(f"level/{SECOND}").widgets()["challenge"]["enabled"])
        game = arcade.click("back", f"level/{FIRST}", "difficulty/easy", "challenge", "play").game()
        self.assertEqual((game["lives"], game["difficulty"]), (1, "normal"))
        game = fight(build_archers(arcade)).idle().click("map").game()
        self.assertEqual((game["stars"], game["levels"][0]["challenge"]), (6, True))

    def test_the_map_leads_back_into_a_saved_battle(self):
        self.give(wins(0))
        arcade = self.start("play", "defense")
        battle = arcade.click("next-wave").wait(100).key("P").game()
        for way in (["continue"], [f"level/{FIRST}", "continue"]):
            self.assertEqual(arcade.click("map").idle().click(*way).game(), battle)
            self.assertEqual(arcade.scene(), "pause")
        self.assertEqual(arcade.click("map", f"level/{FIRST}", "play").scene(), "question")

    def test_trying_another_level_leaves_a_saved_battle_alone(self):
        with self.start("play", "defense") as arcade:
            battle = arcade.click("next-wave").wait(100).game()
        with self.start("play", "defense", "--level", THIRD) as arcade:
            trial = arcade.click("next-wave").wait(50).game()
            self.assertEqual(arcade.key("P").click("map", "continue").game(), battle)
        self.assertEqual(self.start("play", "defense", "--level", THIRD).game(), trial)

    def test_a_press_cuts_the_trail_short_and_starts_nothing(self):
        arcade = fight(self.start("play", "defense", *self.mod())).idle().click("next")
        self.assertEqual(arcade.wait(5).scene(), "world")
        self.assertEqual(arcade.key("Return").wait(1).scene(), "briefing")

    def test_the_last_level_ends_the_campaign(self):
        self.give(wins(len(LEVELS) - 1))
        arcade = fight(self.start("play", "defense", "--level", LEVELS[-1], *self.mod())).idle()
        self.assertEqual(arcade.focused(), "map")
        self.assertEqual(open_levels(arcade.click("map")), dict.fromkeys(LEVELS, 3))

    def test_a_defeat_is_not_ranked(self):
        with self.start("play", "defense", *self.mod({BRUTE: 3})) as arcade:
            self.assertEqual(fight(arcade).game()["result"], "lost")
            self.assertIn("Only victories are ranked.", arcade.idle().dump_text()["texts"])
        self.assertEqual(self.scores(), [])

    def test_a_harder_battle_ranks_higher(self):
        for difficulty in ("normal", "easy", "hard"):
            with self.start("play", "defense", "--difficulty", difficulty, *self.mod()) as arcade:
                points = fight(arcade).game()["score"]
        self.assertEqual([row[2] for row in self.scores()], [points * 14 // 10, points, points * 7 // 10])


class Upgrades(CampaignTest):
    def test_they_are_bought_in_order_kept_and_reset_for_nothing(self):
        self.give(wins(1))
        first, second, *_ = (step["cost"] for step in UPGRADES["archer"])
        with self.start() as arcade:
            self.assertEqual(to_map(arcade).click("upgrades", "upgrade/archer/2").game()["stars_left"], 3)
            game = arcade.click(*(f"upgrade/archer/{step}" for step in (1, 1, 2, 3, 4))).game()
            self.assertEqual((game["ranks"]["archer"], game["stars_left"]), (2, 3 - first - second))
        arcade = to_map(self.start()).click("upgrades")
        self.assertEqual(arcade.game(), game)
        self.assertEqual(arcade.click("reset").game(), {"stars_left": 3, "ranks": dict.fromkeys(UPGRADES, 0)})

    def test_they_count_in_the_next_battle_and_not_in_a_saved_one(self):
        self.give(wins(1))
        half = {"archer": [{"cost": 3, "stat": "price", "percent": 50}]}
        self.write("mod/rules/defense/upgrades.json", json.dumps(half))
        arcade = self.start("play", "defense", *self.mod())

        def price(plot):
            gold = arcade.game()["gold"]
            return gold - arcade.click(f"plot/{plot}").idle().click("build/archer").game()["gold"]

        full = price(0)
        arcade.key("P").click("map", "upgrades", "upgrade/archer/1", "back", "continue", "resume")
        self.assertEqual(price(1), full)
        arcade.key("P").click("restart", "yes")
        self.assertAlmostEqual(price(0), full / 2, delta=0.5)

    def test_each_shows_what_it_changes(self):
        arcade = to_map(self.start()).click("upgrades")
        for track, steps in UPGRADES.items():
            for step in range(len(steps)):
                self.assertTrue(arcade.hover(f"upgrade/{track}/{step + 1}").view()["changes"], (track, step))

    def test_stars_come_back_if_a_mod_makes_upgrades_too_dear(self):
        self.give(wins(1) | {"progress.upgrade.archer": 1})
        dear = {"archer": [{"cost": 9, "stat": "range", "percent": 5}]}
        self.write("mod/rules/defense/upgrades.json", json.dumps(dear))
        with self.start(*self.mod()) as arcade:
            self.assertEqual(
                to_map(arcade).click("upgrades").game(), {"stars_left": 3, "ranks": {"archer": 0}}
            )
        self.assertEqual(to_map(self.start()).click("upgrades").game()["ranks"]["archer"], 1)


class Screens(CampaignTest):
    def test_directions_reach_every_widget(self):
        self.give(EVERYTHING)
        arcade = to_map(self.start())
        for way in (
            [],
            [f"level/{LEVELS[-1]}"],
            ["upgrades"],
            ["back", "back", "encyclopedia"],
            ["tab/enemies"],
        ):
            for name in arcade.click(*way).widgets():
                self.assertEqual(arcade.steer("pad", name).focused(), name)

    def test_a_briefing_names_the_towers_that_its_level_brings_in(self):
        self.give(wins(1))
        mod = self.mod()
        for level, locked in ((FIRST, ["storm", "quake"]), (SECOND, ["quake"])):
            path = self.scratch / f"mod/rules/defense/waves/{level}.json"
            path.write_text(json.dumps(json.loads(path.read_text()) | {"locked": locked}))
        arcade = to_map(self.start(*mod))
        self.assertEqual(arcade.click(f"level/{SECOND}").view()["note"], "New here: Storm Spire")

    def test_a_briefing_lists_what_its_foes_leave_and_summon(self):
        widgets = (
            to_map(self.start(*self.mod({"slime": 1, "necromancer": 1}))).click(f"level/{FIRST}").widgets()
        )
        foes = [name.removeprefix("enemy/") for name in widgets if name.startswith("enemy/")]
        self.assertEqual(foes, ["slime", "slimelet", "necromancer", "bones"])

    def test_the_shoulders_follow_the_road(self):
        arcade = to_map(self.start())
        visited = [arcade.pad("rightshoulder").focused() for _ in LEVELS]
        self.assertEqual(visited, [f"level/{level}" for level in (*LEVELS[1:], FIRST)])

    def test_every_briefing_and_page_has_its_pictures_and_texts(self):
        """A missing one is a complaint, which fails the run."""
        self.give(EVERYTHING)
        arcade = to_map(self.start())
        for level in LEVELS:
            self.assertNotEqual(arcade.widgets()[f"level/{level}"]["text"], level)
            arcade.click(f"level/{level}").shot()
            arcade.click("back")
        arcade.click("encyclopedia")
        for chapter, least in (("towers", 20), ("allies", 4), ("enemies", 24)):
            pages = {
                name: widget
                for name, widget in arcade.click(f"tab/{chapter}").widgets().items()
                if "article/" in name
            }
            self.assertGreaterEqual(len(pages), least)
            for name, widget in pages.items():
                self.assertEqual("article/" + arcade.click(name).game()["article"], name)
                self.assertNotEqual("article/" + widget["text"], name)
                arcade.shot()

    def test_a_foe_has_its_page_once_it_is_met_and_the_book_leaves_the_battle_paused(self):
        arcade = self.start("play", "defense", *self.mod({STRAW: 1}))
        paused = arcade.click("next-wave").wait(30).key("P").game()["tick"]
        arcade.click("encyclopedia", "tab/enemies")
        self.assertEqual(arcade.click(f"article/{STRAW}").game()["article"], STRAW)
        self.assertIsNone(arcade.click(f"article/{BRUTE}").game()["article"])
        tick = arcade.wait(30).click("back").game()["tick"]
        self.assertEqual((arcade.scene(), tick), ("pause", paused))

    def test_a_debrief_names_what_cost_most_lives_and_its_counter(self):
        arcade = fight(self.start("play", "defense", *self.mod({RUNNER: 3, BRUTE: 2}, lives=11))).idle()
        lore = json.loads((ASSETS / "strings/en/defense-lore.json").read_text(encoding="utf-8"))
        counters = {name: texts["counter"] for name, texts in lore["defense"]["enemies"].items()}
        debrief = arcade.view()["debrief"]
        self.assertEqual(
            debrief["leaks"],
            [
                {"enemy": BRUTE, "count": 2, "lives": 8, "counter": counters[BRUTE]},
                {"enemy": RUNNER, "count": 3, "lives": 3, "counter": counters[RUNNER]},
            ],
        )
        self.assertIn("9,000 gold", debrief["advice"])
        self.assertEqual(arcade.focused(), "again")
        self.assertEqual(open_levels(arcade.click("map")), {FIRST: 0})

    def test_a_debrief_offers_easy_only_to_one_who_could_choose_it(self):
        mod = self.mod({BRUTE: 3}, gold=0)
        for options, offered in (([], True), (["--difficulty", "easy"], False), (["--challenge"], False)):
            with self.subTest(options), self.start("play", "defense", *options, *mod) as arcade:
                arcade.click("next-wave", "spell/meteor", "300 100").wait(400).idle()
                self.assertEqual("Easy" in arcade.view()["debrief"]["advice"], offered)

    def test_a_mods_level_gets_a_flag_and_a_broken_one_is_named(self):
        campaign = json.loads((RULES / "campaign.json").read_text(encoding="utf-8"))
        campaign["levels"].insert(0, {"id": "moor", "region": "heath"})
        self.write("mod/rules/defense/campaign.json", json.dumps(campaign))
        mod = self.mod()
        self.write("mod/levels/defense/moor.tmx", "<map")
        with self.start(*mod, clean=False) as arcade:
            self.assertEqual(open_levels(to_map(arcade)), {FIRST: 0})
        self.assertIn("moor.tmx", arcade.errors)
        self.write("mod/levels/defense/moor.tmx", MAP.replace("few.json", FIRST))
        arcade = to_map(self.start(*mod))
        self.assertGreater(arcade.widgets()["level/moor"]["rect"][0], 200, "its name is under the heading")
        arcade.click("level/moor").idle()
        arcade.shot()
        self.assertEqual(
            open_levels(fight(arcade.click("play", "ok")).idle().click("map")), {"moor": 3, FIRST: 0}
        )


class Endless(CampaignTest):
    def test_one_map_is_open_and_the_campaign_opens_the_others(self):
        self.assertEqual(len(ENDLESS_LEVELS), 3)
        with self.start() as arcade:
            self.assertEqual(list(open_levels(to_map(arcade, "endless"))), ENDLESS_LEVELS[:1])
        self.give(wins(LEVELS.index(ENDLESS_LEVELS[1]) + 1))
        self.assertEqual(list(open_levels(to_map(self.start(), "endless"))), ENDLESS_LEVELS[:2])

    def test_it_is_ranked_by_the_wave_reached_even_if_it_is_given_up(self):
        level = ENDLESS_LEVELS[0]
        mod = self.mod({RUNNER: 1})
        with self.start(*mod) as arcade:
            to_map(arcade, "endless").click(f"level/{level}", "play", "ok")
            while arcade.wait(30).game()["wave"] < 3:
                arcade.key("Z")
            reached = arcade.game()["wave"]
        self.assertEqual(self.scores(), [("endless", level, reached)])
        with self.start("play", "defense", "--mode", "endless", *mod) as arcade:
            arcade.click("resume")
            while not (game := arcade.wait(300).game())["result"]:
                pass
            self.assertEqual((game["result"], arcade.idle().click("map").game()["stars"]), ("lost", 0))
        self.assertGreater(game["wave"], reached)
        self.assertEqual(self.scores(), [("endless", level, game["wave"])])

    def test_levels_lists_both_modes_in_order(self):
        listed = json.loads(self.run_program("levels", "defense", "--json").stdout)
        self.assertEqual(
            [(level["mode"], level["id"]) for level in listed],
            [("campaign", level) for level in LEVELS] + [("endless", level) for level in ENDLESS_LEVELS],
        )


class Goals(CampaignTest):
    def as_if_standard(self, *arguments, mode="campaign", begin=build_archers):
        """Goals stand still under a mod, so this resumes a modded battle whose save does not say so."""
        with self.start("play", "defense", "--mode", mode, "--new", *arguments) as arcade:
            begin(arcade)
        with database(self.data) as db:
            db.execute(
                "UPDATE saved_games SET state = json_set(state, '$.modded', json('false'), '$.rules', '')"
            )
        return self.start("play", "defense", "--mode", mode).click("resume")

    def awards(self, arcade):
        arcade.quit()
        with database(self.data) as db:
            return {award.removeprefix("defense.") for (award,) in db.execute("SELECT id FROM awards")}

    def test_a_battle_under_the_shipped_rules_counts(self):
        self.give({"kinds-met": 23})
        arcade = self.start("play", "defense").click("next-wave").wait(300)
        self.assertEqual(self.awards(arcade), {"naturalist"})

    def test_a_modded_win_earns_no_goal(self):
        arcade = fight(build_archers(self.start("play", "defense", *self.mod({STRAW: 1}))))
        self.assertEqual((arcade.game()["lives"], self.awards(arcade)), (10, set()))

    def test_a_medal_counts_each_level_once(self):
        self.give(wins(1) | {"levels-won": 2})
        for level, expected in ((FIRST, set()), (FIRST, set()), (SECOND, {"bronze"})):
            self.assertEqual(self.awards(fight(self.as_if_standard("--level", level, *self.mod()))), expected)

    def test_a_battle_counts_toward_every_goal_that_it_should(self):
        self.give(
            {"levels-won": 11, "stars": 45, "kills": 4999, "kinds-met": 23, "hard-wins": 3, "early-calls": 24}
        )
        arcade = self.as_if_standard("--difficulty", "hard", *self.mod({STRAW: 1}, {STRAW: 1}))
        earned = self.awards(fight(arcade.click("next-wave").wait(30)))
        self.assertEqual(
            earned, {"bronze", "silver", "gold", "flawless", "veteran", "naturalist", "hardened", "eager"}
        )

    def test_a_specialisation_counts_once_and_a_masterwork_with_its_last_rank(self):
        self.give({"specialisations": 6, "specialisations.longbow": 1})
        arcade = self.as_if_standard(*self.mod())
        for plot, last in enumerate(("longbow", "thornwood")):
            for kind in ("archer-2", "archer-3", last):
                arcade.click(f"plot/{plot}", f"upgrade/{kind}")
        self.assertEqual(arcade.idle().dump()["notices"], [])
        towers = json.loads((RULES / "towers.json").read_text(encoding="utf-8"))["towers"]
        for name, ranks in towers["longbow"]["abilities"].items():
            for _ in ranks:
                self.assertEqual(arcade.dump()["notices"], [])
                if f"ability/{name}" not in arcade.widgets():
                    arcade.click("plot/0")
                arcade.click(f"ability/{name}")
        self.assertEqual(self.awards(arcade), {"masterwork"})

    def test_one_blow_and_a_hero_at_the_top_level(self):
        heroes = json.loads((RULES / "heroes.json").read_text(encoding="utf-8"))
        heroes["knight"]["levels"] = [1]
        self.write("mod/rules/defense/heroes.json", json.dumps(heroes))
        arcade = self.as_if_standard(
            *self.mod({STRAW: 8}, {STRAW: 1}, {STRAW: 1}), begin=lambda new: new.click("next-wave")
        )
        middle = arcade.wait(180).game()["enemies"][4]["at"]
        arcade.click("spell/meteor", f"{middle[0] // FINE + 15} {middle[1] // FINE}").wait(180)
        while not arcade.wait(120).game()["result"]:
            pass
        self.assertEqual(self.awards(arcade) - {"flawless"}, {"one-blow", "legend"})

    def test_a_goals_toast_waits_until_the_boss_is_gone(self):
        self.give({"kinds-met": 23})
        arcade = self.as_if_standard(*self.mod({"warlord": 1})).click("next-wave")
        shown = arcade.wait(60).dump()
        self.assertEqual((shown["view"]["boss"], shown["notices"]), ("warlord", []))
        self.assertIn("Know Your Foe", " ".join(arcade.key("P").click("map").dump()["notices"]))

    def test_a_long_watch(self):
        arcade = self.as_if_standard(*self.mod(lives=99), mode="endless")
        while arcade.wait(15).game()["wave"] < 25:
            self.assertNotIn("The Long Watch", " ".join(arcade.dump()["notices"]))
            arcade.key("Z")
        self.assertIn("long-watch", self.awards(arcade))
