"""Faults of the data folder, as a player meets them, and the folders of earlier releases."""

import json
import shutil
import sys
import unittest

from PIL import ImageChops

from driver import ASSETS, CHECKOUT, PlayTest, not_for_windows
from moves import choose_mode, pop_biggest
from saves import database, pop_fruit, win_gomoku


class StoreTest(PlayTest):
    def leave_a_game(self):
        with self.start("play", "fruit", "--seed", 1) as arcade:
            return pop_fruit(arcade)

    def assert_told(self, arcade, words):
        notices = arcade.idle().dump()["notices"]
        self.assertTrue(any(words in notice for notice in notices), notices)

    def test_a_damaged_database_is_set_aside_and_the_game_resumes_from_the_backup(self):
        game = self.leave_a_game()
        (self.data / "fourcade.db").write_bytes(b"garbage" * 999)
        arcade = self.start("play", "fruit", clean=False)
        self.assert_told(arcade, "backup was restored")
        self.assertEqual(arcade.game(), game)
        self.assertEqual((self.data / "damaged/1/fourcade.db").read_bytes(), b"garbage" * 999)

    def test_a_newer_database_is_left_alone_and_play_goes_on(self):
        self.leave_a_game()
        with database(self.data) as db:
            db.execute("PRAGMA user_version = 99")
        before = (self.data / "fourcade.db").read_bytes()
        arcade = self.start("play", "fruit", clean=False)
        pop_fruit(arcade)
        self.assert_told(arcade, "newer Fourcade")
        self.assertEqual(arcade.quit(), 0)
        self.assertEqual((self.data / "fourcade.db").read_bytes(), before)

    def test_the_screen_says_for_good_that_nothing_is_being_saved(self):
        saving = self.start("play", "gomoku").wait(900).shot()
        unsaved = self.start("play", "gomoku", data=self.write("a file", ""), clean=False).wait(900)
        self.assert_told(unsaved, "Not saving")
        self.assertIsNotNone(ImageChops.difference(saving, unsaved.shot()).getbbox())
        self.assertEqual(win_gomoku(unsaved).game()["result"], "black")

    @unittest.skipUnless(sys.platform == "linux", "needs a limit that can be set on a running process")
    @not_for_windows("cannot outlive Linux's limit on a file's size")
    def test_what_a_full_disk_held_back_is_written_once_there_is_room(self):
        import resource

        arcade = self.start("play", "fruit", "--seed", 1, clean=False)
        pop_fruit(arcade)
        room = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(arcade.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        game = pop_fruit(arcade)
        self.assert_told(arcade, "Not saving")
        resource.prlimit(arcade.process.pid, resource.RLIMIT_FSIZE, room)
        self.assertNotIn("Not saving", str(arcade.wait(61).dump()["notices"]))
        arcade.process.kill()
        arcade.quit()
        self.assertEqual(self.start("play", "fruit").game(), game)

    def test_one_unreadable_saved_game_leaves_the_rest(self):
        game = self.leave_a_game()
        for text in ("", "{broken", '{"version": 1, "run": "a", "level": "", "modded": false, "state": {}}'):
            with self.start("play", "gomoku") as arcade:
                arcade.click("point/h8")
            with database(self.data) as db:
                db.execute("UPDATE saved_games SET state = ? WHERE game = 'gomoku'", (text,))
            with self.start("play", "gomoku") as arcade:
                self.assert_told(arcade, "set aside")
                self.assertEqual(arcade.game()["moves"], "")
            with database(self.data) as db:
                self.assertIn((text,), db.execute("SELECT state FROM unreadable_games").fetchall())
        self.assertEqual(self.start("play", "fruit").game(), game)

    def test_two_copies_on_their_first_run_lose_no_score_or_statistic(self):
        copies = [self.start("play", "fruit", "--new", "--seed", seed) for seed in (1, 2)]
        popped = sum(len(pop_biggest(arcade.idle())) for _ in range(3) for arcade in copies)
        for arcade in copies:
            arcade.quit()
        self.assertEqual(len(json.loads(self.run_program("scores", "--json").stdout)), 2)
        with database(self.data) as db:
            stored = db.execute("SELECT value FROM stats WHERE name = 'fruit.fruit-popped'").fetchall()
        self.assertEqual(stored, [(popped,)])

    def test_two_copies_that_play_one_game_on_each_keep_their_score(self):
        self.leave_a_game()
        ahead, behind = (self.start("play", "fruit") for _ in range(2))
        self.assertEqual(ahead.game(), behind.game())
        totals = [[pop_fruit(ahead) for _ in range(4)][-1]["total"], pop_fruit(behind)["total"]]
        ahead.quit()
        behind.quit()
        with self.start("play", "fruit") as resumed:
            totals[1] = pop_fruit(resumed)["total"]
        scores = json.loads(self.run_program("scores", "--json").stdout)
        self.assertCountEqual([entry["score"] for entry in scores], totals)

    def test_a_game_with_no_move_in_it_gives_way_to_a_seed_and_to_other_rules(self):
        def board(*arguments):
            with self.start("play", "fruit", *arguments) as arcade:
                return arcade.game()["board"], arcade.game()["target"]

        first = board("--seed", 1)
        self.assertEqual(board(), first)
        self.assertNotEqual(board("--seed", 2), first)
        table = (ASSETS / "rules/fruit/classic.json").read_text(encoding="utf-8")
        self.write("mod/rules/fruit/classic.json", table.replace("200", "300"))
        self.assertEqual((board("--mod", self.scratch / "mod")[1], board()[1]), (300, 200))


class OldDataTest(PlayTest):
    def assert_holds(self, found, expected):
        """A later release may add fields."""
        if isinstance(expected, dict):
            for key, value in expected.items():
                self.assert_holds(found[key], value)
        elif isinstance(expected, list):
            for pair in zip(found, expected, strict=True):
                self.assert_holds(*pair)
        else:
            self.assertEqual(found, expected)

    def test_every_kept_folder_opens_and_resumes_each_of_its_games(self):
        folders = sorted((CHECKOUT / "tests/data").glob("format-*"))
        self.assertTrue(folders)
        for folder in folders:
            self.data = shutil.copytree(folder, self.scratch / folder.name)
            expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
            self.assert_holds(json.loads(self.run_program("scores", "--json").stdout), expected["scores"])
            with self.start("--profile", expected["library"]["profile"]) as arcade:
                shown = arcade.click("game/gomoku").idle().click("library").idle().view()
                self.assertEqual(shown["games"], expected["library"]["games"])
                self.assertEqual(arcade.click("game/0").game()["moves"], expected["library"]["newest"])
            with self.start("--profile", expected["orchard"]["profile"]) as arcade:
                chart = choose_mode(arcade.click("game/fruit").idle(), "orchard").click("start").game()
                self.assertEqual(chart["stars"], expected["orchard"]["stars"])
                self.assertEqual([stage["open"] for stage in chart["levels"][:3]], [True, True, False])
            with self.start("--profile", expected["tiers"]["profile"]) as arcade:
                lobby = choose_mode(arcade.click("game/slots").idle(), "run").click("start").view()
                self.assertEqual(lobby["tiers"][0]["rounds_won"], expected["tiers"]["rounds_won"])
            for saved in expected["games"]:
                with (
                    self.subTest(folder=folder.name, arguments=saved["arguments"]),
                    self.start(*saved["arguments"]) as arcade,
                ):
                    self.assert_holds(arcade.game(), saved["game"])
                    self.assertEqual(arcade.dump()["notices"], [])

    def test_the_current_format_has_a_folder(self):
        self.start().quit()
        with database(self.data) as db:
            (current,) = db.execute("PRAGMA user_version").fetchone()
        self.assertTrue((CHECKOUT / f"tests/data/format-{current}/fourcade.db").is_file())
