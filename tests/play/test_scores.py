"""The scores and bench commands."""

import csv
import io
import json
import subprocess
import unittest
from pathlib import Path

from driver import EMULATOR, PROGRAM, PlayTest
from saves import add_results, add_scores, pop_fruit

NAMES = ["=1+1", 'a,"b"', "{x}", "'; DROP TABLE scores;--", "@玩家", "a;=b"]


class ScoresTest(PlayTest):
    def scores(self, *arguments):
        done = self.run_program("scores", *arguments)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_with_no_database_it_prints_nothing_and_makes_nothing(self):
        self.assertEqual(json.loads(self.scores("--json")), [])
        self.assertEqual(
            self.scores("--csv"), "game,mode,level,modded,place,player,score,date,kind,wins,losses,draws\n"
        )
        self.assertIn("No scores", self.scores())
        self.assertFalse(self.data.exists())

    def test_any_name_stays_text_in_each_format_and_the_folder_is_untouched(self):
        for name in NAMES:
            self.start("--profile", name).quit()
        add_scores(self.data, ("fruit", "classic", "", False), [(name, -at) for at, name in enumerate(NAMES)])
        before = {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

        self.assertEqual([row["player"] for row in json.loads(self.scores("--json"))], NAMES)
        rows = list(csv.DictReader(io.StringIO(self.scores("fruit", "--csv"))))
        self.assertEqual([row["player"] for row in rows], ["'=1+1", *NAMES[1:4], "'@玩家", "a;=b"])
        self.assertEqual((rows[1]["score"], rows[1]["date"]), ("-1", "2023-11-14T22:13:20Z"))
        self.assertEqual([line.split(maxsplit=3)[3] for line in self.scores().splitlines()[2:]], NAMES)
        self.assertEqual({path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}, before)

    def test_it_sees_the_results_of_a_game_that_is_still_open(self):
        total = pop_fruit(self.start("play", "fruit", "--profile", "Ann"))["total"]
        (row,) = json.loads(self.scores("fruit", "--json"))
        self.assertEqual((row["player"], row["place"], row["score"], row["modded"]), ("Ann", 1, total, False))
        self.assertEqual((row["kind"], row["wins"]), ("score", None))
        self.assertEqual(json.loads(self.scores("slots", "--json")), [])

    def test_ratings_follow_the_scores_in_each_format(self):
        for name in ("=1+1", "Bob"):
            self.start("--profile", name).quit()
        add_scores(self.data, ("fruit", "classic", "", False), [("Bob", 5)])
        add_results(self.data, "=1+1", [-9])
        add_results(self.data, "Bob", [20, 20, 20, 0, -5, -5])
        bob = {
            "game": "gomoku",
            "mode": "",
            "level": "",
            "modded": False,
            "place": 1,
            "player": "Bob",
            "score": 1050,
        }
        bob |= {"date": "2023-11-14T22:13:20Z", "kind": "rating", "wins": 3, "losses": 2, "draws": 1}
        self.assertEqual(json.loads(self.scores("gomoku", "--json"))[0], bob)
        self.assertEqual(
            self.scores("--csv").splitlines()[1:],
            [
                "fruit,classic,,false,1,Bob,5,2023-11-14T22:13:20Z,score,,,",
                "gomoku,,,false,1,Bob,1050,2023-11-14T22:13:20Z,rating,3,2,1",
                "gomoku,,,false,2,'=1+1,991,2023-11-14T22:13:20Z,rating,0,1,0",
            ],
        )
        self.assertRegex(
            self.scores("gomoku"), r"^gomoku, ratings\n.*\n +1 +1050 +3 +2 +1  2023-11-1.  Bob\n"
        )
        self.assertNotIn("ratings", self.scores("fruit"))

    def test_wrong_usage_and_a_damaged_database_are_refused(self):
        self.assertEqual(self.run_program("scores", "--json", "--csv").returncode, 2)
        self.assertIn('did you mean "fruit"', self.run_program("scores", "friut").stderr)
        self.data.mkdir()
        (self.data / "fourcade.db").write_bytes(b"garbage" * 999)
        done = self.run_program("scores", "--json")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("fourcade.db", done.stderr)

    def test_bench_measures_each_figure_away_from_the_players_data(self):
        done = self.run_program("bench", "--json")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        figures = {figure["id"]: figure for figure in json.loads(done.stdout)["figures"]}
        self.assertLessEqual(
            {
                "start-up",
                "start-up/rated",
                "ranking-screen",
                "saving-step/defense",
                "crowded-battle",
                "busiest-frame",
                "engine-speed",
                "large-mod",
            },
            set(figures),
        )
        for figure in figures.values():
            self.assertGreater(min(figure["measured"]["ms"], figure["baseline"]["ms"]), 0, figure)
        self.assertFalse(self.data.exists())

    @unittest.skipUnless(Path("/dev/full").exists(), "needs a file that refuses every write")
    def test_output_that_cannot_be_written_is_an_error(self):
        with Path("/dev/full").open("wb") as full:
            command = [*EMULATOR, PROGRAM, "--data-dir", self.data, "scores", "--csv"]
            done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
        self.assertEqual(done.returncode, 1)
        self.assertIn("standard output", done.stderr)
