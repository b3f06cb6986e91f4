"""The command line and the script language, as docs/commands.md and docs/scripts.md give them."""

import json
import unittest
from pathlib import Path

from driver import ASSETS, GAMES, PlayTest, not_for_windows
from moves import make_a_move


class CommandLine(PlayTest):
    def test_version_says_where_things_are_and_makes_nothing(self):
        result = self.run_program("--version", env={"SDL_VIDEODRIVER": "none"})
        self.assertRegex(result.stdout, r"^Fourcade \d+\.\d+\.\d+\n")
        for folder in (ASSETS, self.data / "mods"):
            self.assertIn(str(folder), result.stdout)
        self.assertFalse(self.data.exists())

    def test_wrong_usage_is_status_2_and_names_the_cause(self):
        for arguments, cause in [
            (["play", "friut"], 'did you mean "fruit"'),
            (["play", "fruit", "--mode", "zen"], "classic"),
            (["play", "fruit", "--seed", "-1"], "--seed"),
            (["play"], "GAME"),
            (["--size", "wide"], "WIDTHxHEIGHT"),
            (["--fullscreen", "--windowed"], "both"),
            (["--nonsense"], "--nonsense"),
            (["simulate", "fruit", "--bot", "oracle"], "planner"),
            (["simulate", "fruit", "--games", "0"], "--games"),
            (["simulate", "fruit", "--hero", "knight"], "no such option"),
            (["simulate", "defense", "--difficulty", "hrad"], 'did you mean "hard"'),
            (["play", "gomoku", "--opponent", "pip"], "try --mode computer"),
            (["play", "gomoku", "--rule", "renjo"], 'did you mean "renju"'),
            (["play", "fruit", "--clock", "blitz"], "no such option"),
            (["play", "defense", "--hero", "bard"], "ranger"),
        ]:
            result = self.run_program(*arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertIn(cause, result.stderr)

    def test_wrong_input_is_status_1_and_names_the_file(self):
        missing = str(self.scratch / "missing")
        for arguments in (
            ["--script", missing],
            ["--mod", missing, "--script", "-"],
            ["play", "defense", "--level", missing],
        ):
            result = self.run_program(*arguments)
            self.assertEqual(result.returncode, 1, arguments)
            self.assertIn(missing[:50], result.stderr)

    def test_a_clock_that_is_no_count_of_seconds_is_refused(self):
        for now in ("2027-01-01", "1.8e9", "-1", "1798761600000"):
            result = self.run_program("play", "fruit", "--script", "-", env={"FOURCADE_NOW": now})
            self.assertEqual(result.returncode, 1, now)
            self.assertRegex(result.stderr, f'FOURCADE_NOW: expected seconds.*"{now}"')

    def test_a_run_is_left_to_chance_unless_the_environment_seeds_it(self):
        def board(seed):
            with self.start("play", "fruit", "--new", env={"FOURCADE_SEED": seed}) as arcade:
                return arcade.game()["board"]

        self.assertEqual(board("5"), board("5"))
        self.assertNotEqual(board("5"), board("6"))
        self.assertNotEqual(board(None), board(None))
        result = self.run_program("play", "fruit", "--script", "-", env={"FOURCADE_SEED": "five"})
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, 'FOURCADE_SEED: expected a whole number.*"five"')

    def test_options_stand_before_or_after_the_subcommand(self):
        for arguments in (["--profile", "Ada", "play", "fruit"], ["play", "fruit", "--profile", "Ada"]):
            with self.start(*arguments) as arcade:
                self.assertEqual((arcade.scene(), arcade.dump()["profile"]), ("fruit", "Ada"))

    def test_the_last_mod_wins(self):
        mods = [
            self.write(f"{name}/strings/en.json", json.dumps({"shell": {"back": name}})).parents[1]
            for name in "AB"
        ]
        arcade = self.start("--mod", mods[1], "--mod", mods[0])
        self.assertEqual(arcade.click("settings").widgets()["back"]["text"], "A")

    def test_play_resumes_and_new_does_not(self):
        for game, *mode in [(game,) for game in GAMES] + [("slots", "--mode", "run")]:
            with self.subTest(game=game, mode=mode):
                with self.start("play", game, *mode, "--seed", 5) as arcade:
                    fresh = arcade.game()
                    played = make_a_move(arcade, game).game()
                with self.start("play", game, *mode) as arcade:
                    self.assertEqual(arcade.game(), played)
                with self.start("play", game, *mode, "--new", "--seed", 5) as arcade:
                    self.assertEqual(arcade.game(), fresh)
                self.assertNotEqual(fresh, played)

    def test_levels_are_listed(self):
        levels = json.loads(self.run_program("levels", "defense", "--json").stdout)
        self.assertEqual(levels[0], {"id": "greenford", "name": "Greenford", "mode": "campaign"})
        tiers = json.loads(self.run_program("levels", "slots", "--json").stdout)
        self.assertEqual((len(tiers), tiers[0]), (5, {"id": "tin", "name": "Tin", "mode": "run"}))

    def test_a_simulation_follows_its_seed(self):
        for game in GAMES:
            first, again, other = (
                json.loads(
                    self.run_program("simulate", game, "--bot", "random", "--seed", seed, "--json").stdout
                )
                for seed in (1, 1, 2)
            )
            self.assertEqual(list(first), ["games", "wins", "mean_score", "signature"])
            self.assertEqual(first, again)
            self.assertNotEqual(first["signature"], other["signature"])


class Scripts(PlayTest):
    def run_script(self, contents):
        return self.run_program(
            "play", "gomoku", "--new", "--mute", "--script", self.write("play.txt", contents)
        )

    @unittest.skipUnless(Path("/dev/stdin").exists(), "needs a pipe that has a name")
    @not_for_windows("has no /dev/stdin")
    def test_a_pipe_is_read_as_a_file_is(self):
        done = self.run_program("play", "gomoku", "--script", "/dev/stdin", stdin="click point/h8\ndump\n")
        self.assertEqual(json.loads(done.stdout)["game"]["moves"], "h8")

    def test_a_file_as_people_save_it_plays_alike(self):
        clean = "click point/h8\nkey Right\npad a\ndump\n"
        typed = "# two stones\r\n\r\n  Click\tpoint/h8  \r\nkey right\r\npad A\r\ndump"
        for contents in (clean, typed, typed.encode("utf-8-sig"), typed.encode("utf-16")):
            self.assertEqual(json.loads(self.run_script(contents).stdout)["game"]["moves"], "h8i8")

    def test_a_wrong_line_is_named_and_loses_nothing(self):
        for line, cause in [
            ("clik undo", 'did you mean "click"'),
            ("click udno", 'did you mean "undo"'),
            ("key Warp", "Warp"),
            ("key Ctrl+", "Ctrl+"),
            ("drop", "needs a file"),
            ("pad turbo", "turbo"),
            ("wait soon", "number of steps"),
            ("wait", "needs a number"),
            ("dump all", "nothing after it"),
            ("shot " + str(self.scratch / "play.txt" / "x.png"), "cannot be made"),
        ]:
            result = self.run_script(f"click point/h8\n{line}\ndump\n")
            self.assertEqual((result.returncode, result.stdout), (1, ""), line)
            self.assertIn("play.txt: line 2: ", result.stderr)
            self.assertIn(cause, result.stderr)
        self.assertEqual(self.start("play", "gomoku").game()["moves"], "h8")

    def test_a_click_lands_alike_in_any_window(self):
        for size in ("640x360", "1280x720", "1000x900", "1999x501"):
            with self.start("play", "gomoku", "--new", "--size", size) as arcade:
                x, y, width, height = arcade.widgets()["point/a1"]["rect"]
                arcade.click(f"{x} {y}", f"{x + width} {y + height - 1}", "-1 100", "640 100")
                self.assertEqual(arcade.game()["moves"], "a1b1")

    def test_the_same_script_gives_the_same_picture(self):
        pictures = [
            self.start("play", "fruit", "--seed", 3, data=self.scratch / name).wait(20).shot()
            for name in "ab"
        ]
        self.assertEqual(pictures[0].size, (640, 360))
        self.assertEqual(pictures[0].tobytes(), pictures[1].tobytes())
