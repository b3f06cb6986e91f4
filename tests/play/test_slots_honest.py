"""Lucky Four's odds pages, statistics, quick spin and auto-spin, through the real program."""

import itertools
import json

from driver import ASSETS, PlayTest

LOSING = ("cherry", "bell", "clover", "four")
SMALL_WIN = ("four", "four", "bell", "clover")
BIG_WIN = ("bell",) * 4
SHORTCUTS = {
    "mouse": {name: f"click {name}" for name in ("odds", "statistics", "quick", "auto")},
    "key": {"odds": "key E", "statistics": "key Q", "quick": "key X", "auto": "key Z"},
    "pad": {"odds": "pad rightshoulder", "statistics": "pad leftshoulder", "quick": "pad y", "auto": "pad x"},
}


def steps_of_a_spin(arcade):
    arcade.click("spin")
    return next(steps for steps in itertools.count() if not arcade.wait(1).view()["spinning"])


class HonestSlotsTest(PlayTest):
    def classic(self, line=None, **options):
        """With `line`, the reels can show nothing else."""
        mod = ()
        if line:
            tables = json.loads((ASSETS / "rules/slots/classic.json").read_text())
            tables["strips"] = [[symbol] * 5 for symbol in line]
            tables["paytable"] = [prize for prize in tables["paytable"] if prize["symbol"] in line]
            self.write("mod/rules/slots/classic.json", json.dumps(tables))
            mod = ("--mod", self.scratch / "mod")
        return self.start("play", "slots", "--mode", "classic", "--seed", 9, *mod, **options).idle()

    def test_the_odds_page_agrees_with_a_count_of_the_strips(self):
        report = json.loads(self.run_program("slots", "odds", "--json").stdout)
        page = self.classic().click("odds").view()
        self.assertEqual((page["landings"], page["hits"]), (625, 155))
        self.assertAlmostEqual(page["returned"] / 625, report["rtp"])
        self.assertIn("you lose", page["verdict"])
        runs = [
            {(symbol, len(list(run))) for symbol, run in itertools.groupby(line)}
            for line in itertools.product(*report["strips"])
        ]
        self.assertEqual(sum(map(len, page["ways"].values())), 12)
        for symbol, by_length in page["ways"].items():
            for length, ways in by_length.items():
                self.assertEqual(ways, sum((symbol, int(length)) in shown for shown in runs))

    def test_a_run_with_every_symbol_has_them_all_on_its_pages(self):
        symbols = [symbol["id"] for symbol in json.loads((ASSETS / "rules/slots/symbols.json").read_text())]
        tables = json.loads((ASSETS / "rules/slots/run.json").read_text())
        tables["strips"] = [(symbols * 2)[4 * reel : 4 * reel + 12] for reel in range(4)]
        self.write("mod/rules/slots/run.json", json.dumps(tables))
        arcade = self.start("play", "slots", "--mode", "run", "--mod", self.scratch / "mod").idle()
        first = arcade.key("P").click("odds").view()
        self.assertEqual(first["landings"], 12**4)
        self.assertEqual([*first["ways"], *arcade.idle().pad("rightshoulder").view()["ways"]], symbols)
        arcade.idle().shot()

    def test_each_device_alone_works_every_new_button(self):
        for device, shortcut in SHORTCUTS.items():
            with self.subTest(device), self.classic(LOSING, data=self.scratch / device) as arcade:
                for page in ("odds", "statistics"):
                    self.assertEqual(arcade.do(shortcut[page]).idle().scene(), page)
                    arcade.shot()
                    self.assertEqual(arcade.press(device, "back").idle().scene(), "slots")
                self.assertTrue(arcade.do(shortcut["quick"]).view()["quick"])
                arcade.do(shortcut["auto"]).idle().shot()
                self.assertEqual(arcade.press(device, "auto/10").view()["auto"], 9)
                after = arcade.idle().wait(200).dump()
                self.assertEqual((after["game"]["spins"], after["view"]["auto"]), (10, None))

    def test_statistics_are_saved_and_keep_a_turning_spin_secret(self):
        with self.classic(SMALL_WIN) as arcade:
            arcade.click("spin").idle().click("bet/20", "spin").wait(20).key("P")
            turning = arcade.click("statistics").view()
            self.assertEqual((turning["spins"], turning["staked"], turning["paid"]), (1, 10, 20))
        kept = self.start("play", "slots", "--mode", "classic").idle().click("statistics").view()
        self.assertEqual((kept["spins"], kept["staked"], kept["paid"], kept["best_win"]), (2, 30, 60, 40))
        self.assertEqual(kept["return"], "200%")

    def test_quick_spin_is_quicker_is_kept_and_changes_no_result(self):
        with self.classic(data=self.scratch / "slow") as slow, self.classic() as quick:
            quick.click("quick")
            for _ in range(3):
                self.assertLess(2 * steps_of_a_spin(quick), steps_of_a_spin(slow))
                self.assertEqual(quick.game(), slow.game())
        self.assertTrue(self.start("play", "slots", "--mode", "classic").view()["quick"])

    def test_any_press_pause_or_absence_stops_auto_spin_for_good(self):
        arcade = self.classic(SMALL_WIN).click("quick")
        stops = (
            "click spin",
            "click 5 5",
            "right-click 5 5",
            "click bet/50",
            "key Return",
            "key Left",
            "key J",
        )
        pauses = ("key P", "key Escape", "pad start", "click pause")
        absences = ("system focus-lost", "system pad-removed")
        # While the reels turn, and between two spins.
        for stop, delay in itertools.product((*stops, "pad x", *pauses, *absences), (5, 65)):
            with self.subTest(stop=stop, delay=delay):
                spins = arcade.game()["spins"]
                arcade.key("Z").click("auto/50").wait(delay)
                self.assertEqual(arcade.view()["spinning"], delay == 5)
                self.assertEqual(arcade.do(stop).scene(), "pause" if stop in pauses else "slots")
                if stop in pauses:
                    arcade.key("Return")
                game = arcade.wait(200).game()
                self.assertEqual((game["spins"], game["bet"]), (spins + 1, 10))

    def test_a_big_win_stops_auto_spin_and_says_so(self):
        arcade = self.classic(BIG_WIN).click("auto", "auto/25").idle()
        self.assertEqual(arcade.game()["spins"], 1)
        self.assertIn("Auto-spin has stopped", arcade.view()["status"])

    def test_auto_spin_never_refills_nor_survives_quitting(self):
        with self.classic(LOSING) as arcade:
            arcade.click("bet/100", "auto", "auto/10").idle()
            self.assertEqual((arcade.wait(300).scene(), arcade.game()["credits"]), ("results", 0))
            self.assertEqual(arcade.click("again").wait(300).game()["spins"], 0)
            arcade.click("auto", "auto/10").wait(10)
        self.assertEqual(self.start("play", "slots", "--mode", "classic").wait(300).game()["spins"], 1)
