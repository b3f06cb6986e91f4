"""Kingdom Watch, played through the real program."""

import json

from driver import ASSETS
from skirmish import ENEMIES, NEW_BATTLE, TOWERS, SkirmishTest, wave


def spend(arcade):
    """Builds on a free plot if the gold allows, archers and mages by turns; with none free, upgrades."""
    plots = [name for name in arcade.widgets() if name.startswith("plot/")]
    towers = sorted(arcade.game()["towers"], key=lambda tower: tower["spent"])
    if len(towers) < len(plots):
        wish = f"build/{('archer', 'mage')[len(towers) % 2]}"
        arcade.click(plots[len(towers)])
    else:
        arcade.click(plots[towers[0]["plot"]])
        wish = next(name for name in arcade.widgets() if name.startswith("upgrade/"))
    return arcade.click(wish) if arcade.widgets()[wish]["enabled"] else arcade.key("Escape")


def arrow_hits(game):
    return game["tally"]["arrows"] - game["tally"]["misses"]


class DefenseTest(SkirmishTest):
    def start_fighting(self, **options):
        return self.start(*NEW_BATTLE, **options).click("plot/0", "build/archer", "next-wave")

    def test_the_first_level_is_won_by_mouse_and_ranked(self):
        arcade = self.start(*NEW_BATTLE, "--difficulty", "easy")
        spend(spend(spend(arcade))).click("speed", "speed", "next-wave")
        while (game := arcade.wait(60).game())["result"] is None:
            spend(arcade.click("plan")).click("plan")
        waves = json.loads((ASSETS / "rules/defense/waves/greenford.json").read_text())["waves"]
        self.assertEqual((game["result"], game["wave"]), ("won", len(waves)))
        self.assertEqual(arcade.idle().scene(), "results")
        arcade.quit()
        self.assertIn("greenford", self.run_program("scores", "defense", "--json").stdout)

    def test_a_level_is_won_by_keyboard_or_pad_alone(self):
        for device in ("key", "pad"):
            arcade = self.skirmish(lives=3, name=device)
            arcade.press(
                device,
                "plot/1",
                "build/mage",
                "plot/0",
                "build/archer",
                "plot/0",
                "upgrade/archer-2",
                "next-wave",
            )
            game = arcade.wait(900).idle().game()
            self.assertEqual((game["result"], game["stars"], arcade.scene()), ("won", 3, "results"))

    def test_doing_nothing_loses(self):
        arcade = self.skirmish(lives=3).click("speed", "speed", "next-wave")
        result = self.until(arcade, lambda game: game["result"], every=50)["result"]
        self.assertEqual((result, arcade.idle().scene()), ("lost", "results"))

    def test_directions_reach_every_plot_and_every_choice(self):
        arcade = self.start(*NEW_BATTLE)
        plots = [name for name in arcade.widgets() if name.startswith("plot/")]
        for name in plots:
            self.assertEqual(arcade.steer("pad", name).focused(), name)
        choices = [name for name in arcade.pad("a").widgets() if name.startswith("build/")]
        self.assertEqual(len(choices), 4)
        for name in choices:
            self.assertEqual(arcade.steer("pad", name).focused(), name)
        self.assertEqual([arcade.pad("rightshoulder").focused() for _ in choices], choices)
        self.assertEqual(arcade.pad("b").focused(), plots[-1])

    def test_later_waves_come_by_themselves(self):
        arcade = self.skirmish(*[wave("goblin") | {"rest": 2000}] * 4).click("next-wave")
        game = self.until(arcade, lambda game: game["result"], every=200)
        self.assertEqual((game["wave"], game["result"], game["tally"]["early_calls"]), (4, "won", 0))

    def test_a_weak_arrow_always_hurts_the_heaviest_armour(self):
        archer = TOWERS["archer-1"]
        arcade = self.skirmish(
            wave("golem"),
            towers={"archer-1": archer | {"shot": archer["shot"] | {"damage": [1, 1]}}},
            enemies={"golem": ENEMIES["golem"] | {"armour": 95}},
        ).click("plot/0", "build/archer", "next-wave")
        golem = self.until(arcade, lambda game: arrow_hits(game) > 4 and not game["projectiles"], every=5)[
            "enemies"
        ][0]
        self.assertEqual(golem["max_health"] - golem["health"], arrow_hits(arcade.game()))

    def test_arrows_hit_a_flyer_and_nothing_hits_a_burrower_below(self):
        below = {"phases": [{"pose": "mound", "lasts": 60000, "burrowed": True}]}
        arcade = self.skirmish(
            wave("bat", "digger"),
            enemies={"bat": ENEMIES["bat"] | {"health": 1}, "digger": ENEMIES["digger"] | below},
        )
        arcade.click("plot/0", "build/archer", "plot/1", "build/artillery", "next-wave")
        self.until(arcade, lambda game: game["tally"]["kills"] == 1)
        arcade.key("1", "Return").wait(150)
        (digger,) = arcade.game()["enemies"]
        self.assertEqual((arcade.game()["tally"]["spells"], digger["health"]), (1, digger["max_health"]))

    def test_a_tower_too_dear_is_refused_and_a_sale_takes_two_presses(self):
        gold = TOWERS["mage-1"]["cost"] + 10
        arcade = self.skirmish(gold=gold).click("plot/0", "build/mage", "plot/1", "build/mage")
        self.assertFalse(arcade.widgets()["build/mage"]["enabled"])
        self.assertEqual(len(arcade.click("plot/0", "sell").game()["towers"]), 1)
        game = arcade.click("sell").game()
        self.assertEqual((game["towers"], game["gold"]), ([], gold))

    def test_fast_forward_gives_the_same_battle(self):
        ends = []
        for presses, speed in enumerate((1, 2, 4)):
            arcade = self.start_fighting(data=self.scratch / str(speed)).click(*["speed"] * presses)
            ends.append(arcade.wait((2401 - arcade.game()["tick"]) // speed).game())
        self.assertGreater(ends[0]["tally"]["kills"], 0)
        self.assertEqual(ends, [ends[0]] * 3)

    def test_a_battle_resumes_paused_where_it_was_left(self):
        arcade = self.start_fighting().wait(500)
        before = arcade.game()
        arcade.quit()
        resumed = self.start("play", "defense").wait(30)
        self.assertEqual((resumed.scene(), resumed.game()), ("pause", before))

    def test_a_kill_loses_only_a_few_seconds(self):
        arcade = self.start_fighting(clean=False).wait(1000).idle()
        tick = arcade.game()["tick"]
        arcade.process.kill()
        arcade.quit()
        self.assertLess(tick - self.start("play", "defense").game()["tick"], 300)

    def test_a_battle_pauses_when_the_player_is_gone(self):
        for event in ("focus-lost", "pad-removed"):
            arcade = self.start_fighting(data=self.scratch / event).wait(100).do(f"system {event}")
            tick = arcade.game()["tick"]
            self.assertEqual((arcade.wait(100).scene(), arcade.game()["tick"]), ("pause", tick))

    def test_idle_does_not_wait_for_a_battle(self):
        arcade = self.start_fighting().wait(400)
        tick = arcade.game()["tick"]
        self.assertLess(arcade.idle().game()["tick"] - tick, 5)

    def test_the_blood_setting_changes_only_the_picture(self):
        pictures, games = [], []
        for blood in (True, False):
            settings = self.write(f"{blood}/settings.json", json.dumps({"blood": blood}))
            arcade = self.start_fighting(data=settings.parent)
            while arrow_hits(arcade.game()) == 0:
                arcade.wait(4)
            pictures.append(arcade.wait(2).shot().tobytes())
            games.append(arcade.game())
        self.assertEqual(games[0], games[1])
        self.assertTrue(pictures[0] != pictures[1])

    def test_a_faulty_map_file_is_named(self):
        done = self.run_program(
            "simulate", "defense", "--bot", "greedy", "--level", self.write("bad.tmx", "<map>\n<a>")
        )
        self.assertEqual(done.returncode, 1)
        self.assertIn("bad.tmx: line 2", done.stderr)
