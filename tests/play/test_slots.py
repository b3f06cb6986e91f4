"""Lucky Four, played through the real program."""

import itertools
import json

import numpy as np
from PIL import ImageChops

from driver import ASSETS, PlayTest
from silhouettes import overlaps

WINDOW = (224, 92, 480, 256)
PAYTABLE = (19, 50, 151, 320)
MARQUEE = (250, 16, 454, 58)
HEADING = (30, 20, 140, 48)
SEED = 9  # at the top bet, a short tally with wins in it
LOSING = ("cherry", "bell", "clover", "four")


def middle_row(game):
    return [reel[1] for reel in game["window"]]


def until_rested(arcade):
    while arcade.view()["spinning"]:
        arcade.wait(1)
    return arcade


def pixels(picture, box, dx=0, dy=0):
    return np.asarray(picture.crop((box[0] + dx, box[1] + dy, box[2] + dx, box[3] + dy)), dtype=float)


def has_moved(calm, frame, box):
    """Whether what `box` held matches better somewhere nearby, however it is lit."""

    def likeness(shift):
        return np.corrcoef(pixels(calm, box).ravel(), pixels(frame, box, *shift).ravel())[0, 1]

    return max(itertools.product(range(-6, 7), repeat=2), key=likeness) != (0, 0)


class SlotsTest(PlayTest):
    def play(self, *arguments, **options):
        return self.start("play", "slots", "--seed", SEED, *arguments, **options).idle()

    def mod(self, line, starting_credits=200):
        """The arguments for a mod whose reels can show only `line`."""
        tables = json.loads((ASSETS / "rules/slots/classic.json").read_text())
        tables["starting-credits"] = starting_credits
        tables["strips"] = [[symbol] * 5 for symbol in line]
        tables["paytable"] = [prize for prize in tables["paytable"] if prize["symbol"] in line]
        self.write("mod/rules/slots/classic.json", json.dumps(tables))
        return "--mod", self.scratch / "mod"

    def odds(self):
        return json.loads(self.run_program("slots", "odds", "--json").stdout)

    def scores(self):
        return [row["score"] for row in json.loads(self.run_program("scores", "slots", "--json").stdout)]

    def test_the_odds_are_those_of_the_strips_and_outcomes(self):
        odds = self.odds()
        pays = {tuple(outcome["line"]): outcome["pays"] for outcome in odds["outcomes"]}
        paid = [pays.get(line, 0) for line in itertools.product(*odds["strips"])]
        self.assertEqual(len(paid), 625)
        self.assertAlmostEqual(odds["rtp"], sum(paid) / 625)
        self.assertAlmostEqual(odds["hit_rate"], sum(map(bool, paid)) / 625)
        self.assertTrue(0.94 <= odds["rtp"] <= 0.97)
        self.assertIn(f"{odds['rtp']:.2%}", self.run_program("slots", "odds").stdout)

    def test_a_tally_by_mouse_pays_by_the_odds_and_ranks_its_peak(self):
        pays = {tuple(outcome["line"]): outcome["pays"] for outcome in self.odds()["outcomes"]}
        arcade = self.play().click("bet/100")
        game = arcade.game()
        held = [game["credits"]]
        while game["credits"]:
            before, game = game, arcade.click("spin", "lever").idle().game()
            self.assertEqual(game["last_win"], before["bet"] * pays.get(tuple(middle_row(game)), 0))
            self.assertEqual(game["credits"], before["credits"] - before["bet"] + game["last_win"])
            if game["credits"]:
                self.assertEqual(arcade.view()["credits"], game["credits"])
            held.append(game["credits"])
        self.assertGreater(max(held), held[0])
        self.assertEqual(arcade.scene(), "results")

        fresh = arcade.click("again").idle().game()
        self.assertEqual((fresh["credits"], fresh["peak"], fresh["spins"]), (200, 200, 0))
        arcade.quit()
        self.assertEqual(self.scores(), [max(held)])

    def test_a_tally_that_never_rises_above_its_start_is_not_ranked(self):
        arcade = self.start("play", "slots", "--seed", 3).idle()
        paid = [arcade.click("spin").idle().game()["last_win"] for _ in range(3)]
        self.assertEqual((paid, arcade.game()["peak"]), ([0, 0, 20], 200))
        arcade.quit()
        self.assertEqual(self.scores(), [])

    def test_keyboard_and_pad_each_play_to_the_refill(self):
        for device, right, confirm in (("key", "Right", "Space"), ("pad", "dpright", "a")):
            with self.subTest(device):
                arcade = self.play(*self.mod(LOSING), data=self.scratch / device)
                self.assertEqual(arcade.do(*[f"{device} {right}"] * 3).game()["bet"], 100)
                arcade.do(f"{device} {confirm}", "idle", f"{device} {confirm}", "idle")
                self.assertEqual(arcade.scene(), "results")
                self.assertEqual(arcade.press(device, "again").idle().game()["credits"], 200)

    def test_presses_while_the_reels_turn_only_hurry_them(self):
        arcade = self.play()
        spun = arcade.click("spin").game()
        arcade.click("spin", "lever").key("Return").pad("a")
        self.assertTrue(arcade.view()["spinning"])
        rested = arcade.idle().game()
        for field in ("credits", "bet", "window", "spins"):
            self.assertEqual(rested[field], spun[field])
        self.assertEqual(rested["spins"], 1)

    def test_mashing_charges_and_pays_each_spin_once(self):
        arcade = self.play(*self.mod(("bell", "bell", "bell", "four")))
        while arcade.key(*["Space"] * 20).game()["spins"] < 5:
            pass
        game = arcade.idle().game()
        self.assertEqual(game["credits"], 200 + game["spins"] * (40 - 10))
        self.assertEqual(arcade.view()["credits"], game["credits"])

    def test_a_win_is_not_shown_until_the_reels_rest_and_then_its_line_and_prize_are(self):
        arcade = self.play(*self.mod(("four", "bell", "bell", "bell")))
        board = arcade.shot().crop(PAYTABLE)
        arcade.click("spin").wait(15)
        while (shown := arcade.view())["spinning"]:
            self.assertEqual((shown["credits"], shown["win"], shown["peak"]), (190, 0, 200))
            arcade.wait(10)
        shown = arcade.idle().view()
        self.assertEqual((shown["credits"], shown["win"], shown["peak"]), (230, 40, 230))
        self.assertEqual(shown["lit"], [{"prize": 4, "reel": 1, "length": 3}])
        _, top, _, bottom = ImageChops.difference(board, arcade.wait(60).shot().crop(PAYTABLE)).getbbox()
        self.assertEqual((top // 54, (bottom - 2) // 54), (1, 1))

    def test_a_spin_during_a_celebration_brings_every_number_up_to_date(self):
        arcade = self.play(*self.mod(("four",) * 4)).click("spin", "spin")
        while arcade.view()["credits"] <= 200:
            arcade.wait(10)
        shown = arcade.click("spin").wait(15).view()
        self.assertEqual((shown["credits"], shown["win"], shown["peak"]), (1180, 1000, 1190))
        self.assertEqual(shown["big_win"], 1000)

    def test_a_win_stays_readable_through_a_spin_that_follows_at_once(self):
        arcade = self.start("play", "slots", "--seed", 3).idle()
        for _ in range(3):
            until_rested(arcade.key("Space", "Space"))
        self.assertEqual(arcade.key("Space", "Space").game()["spins"], 4)
        steps = 0
        while (shown := arcade.view())["spinning"]:
            self.assertEqual(shown["win"], 20)
            self.assertIn("last spin paid 20", shown["status"])
            steps += 1
            arcade.wait(1)
        self.assertGreater(steps, 20)
        self.assertEqual(arcade.idle().view()["win"], arcade.game()["last_win"])

    def test_a_pair_that_does_not_pay_is_explained(self):
        for line, status in (
            (LOSING, "No win."),
            (("four", "cherry", "cherry", "bell"), "No win. Cherries need 3 side by side."),
            (
                ("bell", "bell", "clover", "clover"),
                "No win. Bells need 3 side by side. Clovers need 3 side by side.",
            ),
        ):
            with self.play("--new", *self.mod(line)) as arcade:
                shown = arcade.click("spin", "spin").idle().view()
                self.assertEqual((shown["status"], shown["lit"]), (status, []))

    def test_a_bet_chosen_while_the_reels_turn_is_for_the_next_spin(self):
        arcade = self.play(*self.mod(("bell", "bell", "bell", "four")))
        shown = arcade.click("spin", "bet/50").key("Left").wait(20).view()
        self.assertEqual((shown["spinning"], shown["bet"], shown["chosen_bet"]), (True, 10, 20))
        shown = arcade.idle().view()
        self.assertEqual((shown["bet"], shown["win"]), (20, 40))
        self.assertEqual(arcade.click("spin").game()["last_win"], 80)

    def test_the_bets_on_offer_do_not_give_a_result_away(self):
        for line in (LOSING, ("four",) * 4):
            with self.play("--new", *self.mod(line, starting_credits=135)) as arcade:
                shown = arcade.click("bet/100", "spin", "bet/50").view()
                self.assertEqual(shown["chosen_bet"], 100)
                self.assertIn("Not enough credits", shown["status"])

    def test_a_big_win_flashes_and_shakes_only_as_the_settings_allow(self):
        for flashes, shake in itertools.product((False, True), repeat=2):
            with self.subTest(flashes=flashes, shake=shake):
                settings = self.write(
                    f"{flashes}{shake}/settings.json", json.dumps({"flashes": flashes, "shake": shake})
                )
                arcade = self.play(*self.mod(("bell",) * 4), data=settings.parent)
                calm = arcade.shot()
                until_rested(arcade.click("spin", "spin"))
                early = [arcade.wait(3).shot() for _ in range(5)]
                late = [arcade.wait(3).shot() for _ in range(15)][5:]
                self.assertGreater(arcade.view()["big_win"], 0)
                self.assertEqual(any(has_moved(calm, frame, HEADING) for frame in early), shake)
                self.assertEqual(any(has_moved(calm, frame, MARQUEE) for frame in late), shake)
                light = [np.median(pixels(frame, MARQUEE)[..., 1]) for frame in late]
                self.assertEqual(max(light) > 1.25 * min(light), flashes, light)

    def test_no_two_symbols_share_a_silhouette(self):
        symbols = {symbol for strip in self.odds()["strips"] for symbol in strip}
        for pair, overlap in overlaps("slots", [f"slots/symbol/{symbol}" for symbol in symbols]).items():
            self.assertLess(overlap, 0.8, pair)

    def test_a_kill_once_the_reels_move_keeps_the_spin_and_the_reels_rest_on_its_stops(self):
        arcade = self.play(clean=False)
        still = arcade.shot().crop(WINDOW)
        arcade.click("spin")
        while arcade.shot().crop(WINDOW) == still:
            arcade.wait(1)
        spun = arcade.game()
        arcade.process.kill()

        resumed = self.play()
        for field in ("credits", "last_win", "window", "spins"):
            self.assertEqual(resumed.game()[field], spun[field])
        uninterrupted = self.play(data=self.scratch / "other").click("spin").idle()
        top_row = (WINDOW[0], WINDOW[1], WINDOW[2], 140)
        self.assertEqual(resumed.shot().crop(top_row), uninterrupted.wait(200).shot().crop(top_row))

    def test_quitting_during_the_last_spin_resumes_at_the_results(self):
        self.play(*self.mod(LOSING, starting_credits=10)).click("spin").quit()
        resumed = self.play()
        self.assertEqual((resumed.scene(), resumed.game()["credits"]), ("results", 0))

    def test_a_bet_above_the_credits_is_lowered_or_declined_in_words(self):
        arcade = self.play(*self.mod(LOSING, starting_credits=135))
        self.assertEqual(arcade.click("bet/100").idle().click("spin").wait(30).view()["bet"], 100)
        game = arcade.idle().game()
        self.assertEqual((game["bet"], arcade.view()["bet"]), (20, 20))
        self.assertIn("bet is now 20", arcade.view()["status"])
        game = arcade.click("bet/50").game()
        self.assertEqual(game["bet"], 20)
        self.assertIn("Not enough credits", arcade.view()["status"])
