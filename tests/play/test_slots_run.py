"""Plays Lucky Four's run on its machine: holds, nudges, the count, and how a run ends and resumes."""

import json

from driver import BUTTONS, PlayTest
from saves import add_scores, copy_of_database
from slots_shop_play import PLAY_RUN, owned, save_run

# On the middle row: three cherries, and a fourth that a nudge up would bring.
STRIPS = [
    ["lemon", "cherry", "bell", "four", "clover"],
    ["clover", "cherry", "four", "lemon", "bell"],
    ["lemon", "cherry", "bell", "four", "clover"],
    ["clover", "melon", "cherry", "diamond", "four"],
]
READY = {
    "strips": STRIPS,
    "stops": [1] * 4,
    "has-spun": True,
    "spins-made": 2,
    "spins": 5,
    "holds": 4,
    "nudges": 2,
}
LANDED = READY | {"phase": "landed"}
PLENTY = {"banked": 900_000, "score": 900_000}
LAST_ROUND = LANDED | PLENTY | {"round": 8, "rounds-won": 7, "next-twist": "rust"}


class RunTest(PlayTest):
    def resume(self, changes, rounds_won=None):
        self.data = self.scratch / str(len(list(self.scratch.iterdir())))
        save_run(self.data, changes, rounds_won)
        return self.start(*PLAY_RUN).idle()

    def scores(self):
        return [
            (row["level"], row["score"])
            for row in json.loads(self.run_program("scores", "slots", "--json").stdout)
        ]

    def awards(self):
        with copy_of_database(self.data) as db:
            return {name for (name,) in db.execute("SELECT id FROM awards")}


def steps_until(arcade, is_done):
    steps = 0
    while not is_done(arcade.view()):
        arcade.wait(1)
        steps += 1
    return steps


class Turns(RunTest):
    def test_each_device_alone_holds_spins_nudges_and_collects(self):
        for device in ("mouse", *BUTTONS):
            with self.subTest(device), self.resume(READY) as arcade:
                before = arcade.game()
                spun = arcade.press(device, "hold/0", "hold/2", "spin").idle().game()
                self.assertEqual((spun["holds"], spun["spins"]), (3, 4))
                self.assertEqual(spun["window"][::2], before["window"][::2])
                nudged = arcade.press(device, "nudge/1/down").idle().game()
                self.assertEqual(nudged["window"][1][1:], spun["window"][1][:2])
                promised = arcade.view()["meters"]["win"]
                game = arcade.press(device, "collect").idle().game()
                self.assertEqual((game["phase"], game["credits"]), ("ready", promised))
                self.assertEqual(arcade.view()["board"]["banked"], promised)

    def test_the_number_keys_hold_and_leave_the_space_bar_to_spin(self):
        arcade = self.resume(READY).key("1", "2", "3", "3")
        self.assertEqual(arcade.game()["held"], [True, True, False, False])
        self.assertEqual(arcade.key("Space").game()["phase"], "landed")
        self.assertEqual(arcade.idle().key("4", "4").focused(), "nudge/3/down")

    def test_a_match_on_held_reels_is_marked_before_the_spin(self):
        arcade = self.resume(READY)
        self.assertEqual(arcade.key("1", "3").view()["marked"], [])
        (three,) = arcade.key("2").view()["marked"]
        (pair,) = arcade.key("3").view()["marked"]
        self.assertTrue(0 < pair < three)

    def test_a_hold_is_said_to_average_what_the_odds_page_then_gives(self):
        arcade = self.resume(READY | {"charms": owned("padlock")}).key("1", "2")
        without = round(arcade.click("odds").idle().view()["mean"])
        said = arcade.click("back").idle().hover("hold/2").wait(1).view()["status"]
        held = round(arcade.click("hold/2", "odds").idle().view()["mean"])
        self.assertGreater(held, without)
        self.assertIn(f"averages {held} instead of {without}.", said)

    def test_just_the_nudges_that_pay_more_are_marked_and_down_goes_to_the_best(self):
        for device, buttons in BUTTONS.items():
            with self.subTest(device), self.resume(LANDED) as arcade:
                view = arcade.view()
                nudges = [name for name in arcade.widgets() if name.startswith("nudge/")]
                pays = {name: arcade.hover(name).view()["preview"] for name in nudges}
                better = [name for name in nudges if pays[name] > view["meters"]["win"]]
                self.assertCountEqual(view["gainful"], better)
                arcade.do(f"{device} {buttons['down']}")
                self.assertEqual(pays[arcade.focused()], max(pays.values()))

    def test_reels_worth_holding_are_marked_and_down_holds_them_or_lets_them_go(self):
        changes = READY | {"charms": owned("vice"), "held": [False, False, False, True]}
        for device, buttons in BUTTONS.items():
            with self.subTest(device), self.resume(changes) as arcade:
                self.assertEqual(arcade.view()["gainful"], ["hold/0", "hold/1", "hold/2"])
                down = f"{device} {buttons['down']}"
                self.assertEqual(arcade.do(down).game()["held"], [True, True, True, False])
                self.assertEqual(arcade.do(down).game()["held"], [False] * 4)

    def test_down_holds_the_marked_reels_once_however_long_it_is_held(self):
        for press in ("key-down Down", "stick 0 100"):
            with self.subTest(press), self.resume(READY | {"charms": owned("vice")}) as arcade:
                arcade.do(press)
                seen = {tuple(arcade.wait(1).game()["held"]) for _ in range(40)}
                self.assertEqual(seen, {(True, True, True, False)})

    def test_confirm_after_a_nudge_collects_and_does_not_nudge_again(self):
        for device, buttons in BUTTONS.items():
            with self.subTest(device), self.resume(LANDED) as arcade:
                nudges = arcade.game()["nudges"]
                arcade.do(f"{device} {buttons['down']}", f"{device} {buttons['confirm']}").idle()
                win = arcade.view()["meters"]["win"]
                game = arcade.do(f"{device} {buttons['confirm']}").idle().game()
                self.assertEqual((game["nudges"], game["last_win"]), (nudges - 1, win))

    def test_balance_refuses_a_wrong_option_as_wrong_usage(self):
        for option, value, help_given in (("--games", "0", "from 1"), ("--bot", "plannr", "planner")):
            result = self.run_program("slots", "balance", option, value)
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, f"{option}.*{help_given}")

    def test_on_the_last_spin_a_hold_is_judged_by_the_chance_of_the_quota(self):
        with self.resume(READY) as arcade:
            banked = arcade.game()["quota"] - 20
        arcade = self.resume(READY | {"spins": 1, "banked": banked, "score": banked}).key("1", "2", "3")
        said = arcade.wait(1).view()["status"]
        odds = arcade.click("odds").idle().view()
        self.assertIn(f"quota is then {100 * odds['quota_ways'] // odds['landings']}% instead", said)

    def test_without_hints_no_nudge_or_hold_is_pointed_out(self):
        for changes in (LANDED, READY):
            with self.subTest(changes.get("phase")), self.resume(changes) as arcade:
                self.assertNotEqual(arcade.view()["gainful"], [])
                for target in ("pause", "settings", "hints", "back", "resume"):
                    arcade.click(target).idle()
                self.assertEqual(arcade.wait(1).view()["gainful"], [])

    def test_nudges_that_would_be_left_over_are_pointed_out(self):
        for spins, is_said in ((1, True), (2, False)):
            with (
                self.subTest(spins),
                self.resume(LANDED | {"spins": spins, "nudges": 6, "round": 2, "rounds-won": 1}) as arcade,
            ):
                # The first turns' tips take the status bar.
                for way in ("up", "down") * 2:
                    arcade.click(f"nudge/3/{way}").idle()
                arcade.hover("collect")
                self.assertEqual("not kept" in arcade.wait(1).view()["status"], is_said)

    def test_a_refusal_says_why_and_changes_nothing(self):
        for changes, keys, reason in (
            (READY | {"has-spun": False}, "1", "first spin"),
            (READY | {"holds": 0}, "1", "No holds"),
            (READY, "1234", "One reel must spin"),
        ):
            with self.subTest(reason), self.resume(changes) as arcade:
                before = arcade.key(*keys[:-1]).game()
                self.assertIn(reason, arcade.key(keys[-1]).view()["status"])
                self.assertEqual(arcade.game(), before)

    def test_a_nudge_pays_what_its_preview_said_and_the_last_one_collects_by_itself(self):
        arcade = self.resume(LANDED | {"nudges": 1, "charms": owned("spanner")})
        view = arcade.hover("nudge/3/up").wait(1).view()
        self.assertGreater(view["preview"], view["meters"]["win"])
        game = arcade.click("nudge/3/up").idle().game()
        self.assertEqual((game["last_win"], game["nudged"]), (view["preview"], 0))

    def test_a_nudge_shows_what_it_did_before_it_previews_the_next(self):
        arcade = self.resume(LANDED)
        promised = arcade.hover("nudge/3/up").view()["preview"]
        view = arcade.click("nudge/3/up").idle().view()
        self.assertEqual((view["meters"]["win"], view["preview"]), (promised, None))
        self.assertLess(arcade.wait(80).view()["preview"], promised)

    def test_with_no_nudge_left_a_spin_is_collected_as_it_lands(self):
        arcade = self.resume(READY | {"nudges": 0}).key("1", "2", "3", "Space").idle()
        game = arcade.game()
        self.assertEqual((game["phase"], game["spins"]), ("ready", 4))
        self.assertGreater(game["credits"], 0)
        self.assertEqual(arcade.view()["board"]["banked"], game["credits"])

    def test_a_press_meant_to_hurry_does_not_collect(self):
        arcade = self.resume(READY).key("Space")
        steps_until(arcade, lambda view: not view["spinning"])
        self.assertEqual(arcade.key("Space").idle().game()["phase"], "landed")

    def test_every_charm_twist_and_line_explains_itself_to_the_pad(self):
        arcade = self.resume(READY | {"charms": owned("top-hat"), "twist": "nap", "next-twist": "fog"})
        notes = [
            name for name in arcade.widgets() if name.split("/")[0] in ("charm", "twist", "line", "stock")
        ]
        cards = {name: arcade.steer("pad", name).view()["card"] for name in notes}
        self.assertTrue(all(cards.values()), cards)
        self.assertEqual(
            [cards[name] for name in ("charm/0", "twist/now", "twist/next")], ["Top Hat", "Nap", "Fog"]
        )

    def test_the_strips_and_the_odds_open_from_the_machine_and_from_pause(self):
        arcade = self.resume(READY)
        for page in ("strips", "odds"):
            for way in ([page], ["pause", page]):
                self.assertEqual(arcade.click(*way).idle().scene(), page)
                self.assertEqual(arcade.key("Escape").idle().scene(), "slots")

    def test_a_newcomer_is_told_of_nudges_holds_and_mult_and_then_left_in_peace(self):
        arcade = self.start(*PLAY_RUN, "--seed", 1)
        tips = []
        while arcade.idle().scene() == "slots":
            tips.append(arcade.view()["tip"])
            arcade.key("Space")
        for word in ("quota", "nudge", "Hold", "mult"):
            self.assertTrue(any(word in tip for tip in tips), word)
        self.assertEqual(tips[-4:], [""] * 4)


class Honesty(RunTest):
    def test_the_reels_take_as_long_whatever_they_pay_and_nothing_shows_it_early(self):
        times, wins = set(), set()
        for seed in range(5):
            with self.start(*PLAY_RUN, "--new", "--seed", seed) as arcade:
                arcade.idle().click("spin").wait(60)
                view = arcade.view()
                self.assertEqual((view["spinning"], view["marked"], view["meters"]["win"]), (True, [], 0))
                times.add(steps_until(arcade, lambda view: not view["spinning"]))
                wins.add(arcade.idle().view()["meters"]["win"])
        self.assertEqual(len(times), 1)
        self.assertGreater(len(wins), 1)

    def test_the_inspector_does_not_show_where_turning_reels_will_stop(self):
        with self.resume(READY) as arcade:
            resting = arcade.click("strips").idle().view()
        turning = self.resume(READY).click("spin").wait(10).click("strips").idle()
        self.assertNotEqual(turning.game()["stops"], READY["stops"])
        self.assertEqual(turning.view(), resting)


class Counting(RunTest):
    CHARMED = LANDED | {"round": 7, "rounds-won": 6, "charms": owned("top-hat", "jam-jar")}

    def test_lines_are_counted_and_then_the_charms_in_order_before_the_bar_moves(self):
        arcade = self.resume(self.CHARMED).click("collect")
        headings = []
        while (view := arcade.view())["counting"]:
            self.assertEqual(view["board"]["banked"], 0)
            headings.append(view["heading"])
            arcade.wait(3)
        win = arcade.game()["last_win"]
        self.assertEqual(list(dict.fromkeys(headings)), ["Middle line", "Top Hat", "Jam Jar", f"Won {win}."])
        self.assertEqual(view["meters"]["credits"] * view["meters"]["mult"], win)

    def test_a_press_cuts_the_count_short_and_loses_nothing(self):
        with self.resume(self.CHARMED) as arcade:
            patient = arcade.click("collect").idle().dump()
        arcade = self.resume(self.CHARMED).key("Space", "Space")
        self.assertFalse(arcade.view()["counting"])
        hasty = arcade.idle().dump()
        for part in ("board", "meters"):
            self.assertEqual(hasty["view"][part], patient["view"][part])
        self.assertEqual(hasty["game"], patient["game"])

    def test_quick_spin_shortens_the_count_and_the_spin(self):
        times = []
        for presses in ([], ["quick"]):
            arcade = self.resume(self.CHARMED).click(*presses)
            count = steps_until(arcade.click("collect"), lambda view: not view["counting"])
            times.append((count, steps_until(arcade.idle().click("spin"), lambda view: not view["spinning"])))
        for slow, quick in zip(*times, strict=True):
            self.assertLess(quick, slow * 0.6)


class Endings(RunTest):
    def test_a_met_quota_leads_through_the_shop_to_the_next_round(self):
        arcade = self.resume(LANDED | PLENTY).key("Space", "Space").wait(10)
        self.assertEqual(arcade.view()["banner"], "QUOTA MET")
        self.assertEqual(arcade.idle().scene(), "shop")
        view = arcade.click("next-round").wait(10).view()
        self.assertEqual((view["banner"], view["board"]["banked"]), ("ROUND 2", 0))

    def test_the_last_spin_is_announced_and_falling_short_ends_the_run_in_the_ranking(self):
        with self.resume(READY | {"spins": 1, "round": 7, "rounds-won": 6, "score": 5000}) as arcade:
            self.assertEqual(arcade.view()["heading"], "LAST SPIN!")
            self.assertIn("ends the run", arcade.key("Space").idle().view()["status"])
            self.assertEqual(arcade.key("Space").idle().scene(), "results")
            self.assertNotIn("next-tier", arcade.widgets())
            score = arcade.game()["score"]
            self.assertEqual(arcade.click("copy").dump()["copied"], "Lucky Four run, Tin tier, seed 7")
            self.assertEqual(arcade.scene(), "results")
        self.assertEqual(self.scores(), [("tin", score)])
        self.assertEqual(self.start(*PLAY_RUN).game()["round"], 1)

    def test_a_lost_run_is_called_a_record_only_if_it_beats_the_ranking(self):
        for rival, is_record in ((4000, True), (90_000, False)):
            self.data = self.scratch / str(rival)
            save_run(self.data, READY | {"spins": 1, "round": 7, "rounds-won": 6, "score": 5000})
            add_scores(self.data, ("slots", "run", "tin", 0), [("Player 1", rival)])
            with self.subTest(rival), self.start(*PLAY_RUN) as arcade:
                arcade.idle().key("Space").idle().key("Space").idle()
                self.assertEqual(arcade.view()["record"], is_record)

    def test_a_run_that_one_nudge_would_save_is_not_lost_by_one_press(self):
        with self.resume(LANDED) as arcade:
            banked = arcade.game()["quota"] - arcade.hover("nudge/3/up").view()["preview"]
        arcade = self.resume(LANDED | {"spins": 0, "banked": banked, "score": banked}).key("Space", "Space")
        self.assertIn("can still meet", arcade.view()["status"])
        self.assertEqual(arcade.idle().game()["phase"], "landed")
        self.assertEqual(arcade.key("Space").idle().scene(), "results")

    def test_a_won_run_earns_bronze_and_opens_the_next_tier(self):
        with self.resume(LAST_ROUND) as arcade:
            self.assertEqual(arcade.click("collect").idle().scene(), "crowned")
            self.assertEqual(arcade.key("Escape").click("resume").idle().scene(), "crowned")
            game = arcade.click("retire").idle().click("next-tier").idle().game()
            self.assertEqual((game["tier"], game["round"]), ("copper", 1))
        self.assertEqual(self.awards(), {"slots.bronze"})

    def test_an_endless_run_that_is_abandoned_keeps_its_place(self):
        with self.resume(LAST_ROUND) as arcade:
            arcade.click("collect").idle().click("go-on").idle().click("next-round").idle()
            game = arcade.click("spin").idle().game()
            self.assertEqual((game["round"], game["twist"]), (9, "rust"))
        self.start(*PLAY_RUN, "--new").quit()
        self.assertEqual(self.scores(), [("tin", game["score"])])

    def test_a_tier_that_is_still_locked_earns_nothing(self):
        with self.resume(LAST_ROUND | {"tier": "gold"}) as arcade:
            self.assertEqual(arcade.click("collect").idle().click("retire").idle().scene(), "results")
            self.assertNotIn("next-tier", arcade.widgets())
        self.assertEqual((self.scores(), self.awards()), ([], set()))

    def test_a_run_killed_in_any_phase_resumes_there(self):
        for changes, clicks, scene in (
            (READY, ["hold/1"], "slots"),
            (READY, ["spin"], "slots"),
            (LANDED, ["nudge/0/up"], "slots"),
            (LANDED | PLENTY, ["collect"], "shop"),
            (LAST_ROUND, ["collect"], "crowned"),
            (LANDED | {"spins": 0}, ["collect"], "results"),
        ):
            with self.subTest(clicks=clicks, scene=scene):
                self.data = self.scratch / f"{scene}-{clicks[0][:4]}"
                save_run(self.data, changes)
                arcade = self.start(*PLAY_RUN, clean=False)
                game = arcade.idle().click(*clicks).wait(5).game()
                arcade.process.kill()
                arcade.quit()
                resumed = self.start(*PLAY_RUN).idle()
                self.assertEqual((resumed.scene(), resumed.game()), (scene, game))
