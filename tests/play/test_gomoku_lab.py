"""gomoku-lab's match runner, against the real engine and against scripts that misbehave, and its trainer."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import EMULATOR, PROGRAM

LAB = Path(PROGRAM).with_stem("gomoku-lab")
BRAIN = str(Path(PROGRAM).with_stem("pbrain-fourcade"))
QUICK = ("--info", "max_node 300")
# Takes the first free point, after doing MOVE, which may answer in its place.
SCRIPT = """#!{python}
import sys, time
from pathlib import Path
here = Path(__file__).parent
say = lambda text: print(text, end="\\r\\n", flush=True)
say("--- 2000 Banner, by nobody")
taken = set()
for line in sys.stdin:
    with (here / "heard").open("a") as heard:
        heard.write(line)
    word, _, rest = line.strip().partition(" ")
    if word == "START":
        taken = set()
        say("OK")
    if word == "INFO":
        say("UNKNOWN setting")
    taken.add(rest if word == "TURN" else word.rpartition(",")[0])
    if word in ("TURN", "DONE", "BEGIN"):
        say("MESSAGE 1,1 looks good")
        {move}
        point = next(p for y in range(15) for x in range(15) if (p := f"{{x}},{{y}}") not in taken)
        taken.add(point)
        say(point)
"""


class LabTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.openings = self.folder / "openings.txt"
        self.openings.write_text("h8i9j10\nc3d4\n")

    def lab(self, *arguments, status=0):
        result = subprocess.run(
            [*EMULATOR, LAB, *map(str, arguments)], capture_output=True, text=True, check=False, timeout=600
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def match(self, rival, *options, status=0):
        return self.lab("match", BRAIN, rival, "--openings", self.openings, *QUICK, *options, status=status)

    def games_in(self, record):
        """As `fourcade gomoku show` reads them."""
        command = [*EMULATOR, PROGRAM, "gomoku", "show", record, "--json", "--game"]
        numbers = range(1, record.read_text(encoding="utf-8").count("GM[4]") + 1)
        return [json.loads(subprocess.check_output([*command, str(number)])) for number in numbers]

    def card(self, rival, *options):
        return json.loads(self.match(rival, "--json", "--ms", 20_000, *options).stdout)


class Matches(LabTest):
    def test_each_opening_is_played_with_both_colours_and_recorded(self):
        record = self.folder / "games.sgf"
        card = self.card(
            BRAIN, "--rival-info", "max_node 1", "--games", 5, "--rule", "renju", "--record", record
        )
        games = self.games_in(record)
        self.assertEqual(
            [game["moves"][:4] for game in games], ["h8i9", "h8i9", "c3d4", "c3d4", "h8i9", "h8i9"]
        )
        self.assertEqual(
            re.findall(r"PB\[(\w+)", record.read_text(encoding="utf-8")), ["Engine", "Rival"] * 3
        )
        colours = ["black", "white"] * 3
        self.assertEqual(
            card["wins"], sum(game["result"] == own for game, own in zip(games, colours, strict=True))
        )
        self.assertEqual(card["wins"] + card["losses"] + card["draws"], 6)
        self.assertGreater(card["wins"], card["losses"])

    def test_without_a_file_it_plays_the_openings_that_it_lists(self):
        record = self.folder / "games.sgf"
        self.lab("match", BRAIN, BRAIN, "--games", 2, "--ms", 1, "--seed", 7, "--size", 9, "--record", record)
        opening = self.lab("openings", "--count", 1, "--seed", 7, "--size", 9).stdout.strip()
        self.assertGreaterEqual(len(opening), 6)
        self.assertEqual([game["moves"].startswith(opening) for game in self.games_in(record)], [True, True])

    def test_wrong_input_is_named(self):
        self.assertIn("missing-engine: cannot be started", self.match("missing-engine", status=1).stderr)
        self.assertIn("is a folder", self.match(self.folder, status=1).stderr)
        self.assertIn("a name and a value", self.match(BRAIN, "--info", "thread_num=2", status=2).stderr)
        self.assertIn("with --rule", self.match(BRAIN, "--rival-info", "rule 4", status=2).stderr)
        self.assertIn("--rule", self.match(BRAIN, "--rule", "caro", status=2).stderr)
        self.assertIn("lower gap first", self.match(BRAIN, "--sprt", 10, 0, status=2).stderr)
        self.assertIn("cannot be written", self.match(BRAIN, "--record", self.folder, status=1).stderr)
        self.assertIn("--share", self.lab("train", self.folder, "--share", "nan", status=2).stderr)
        self.openings.write_text("h8\nh8h8\n")
        self.assertIn("openings.txt: line 2", self.match(BRAIN, status=1).stderr)


@unittest.skipIf(sys.platform == "win32" or EMULATOR, "a script cannot be started as a program")
class AgainstScripts(LabTest):
    def script(self, move="pass"):
        path = self.folder / "an engine"
        path.write_text(SCRIPT.format(python=sys.executable, move=move))
        path.chmod(0o755)
        return path

    def test_the_rival_hears_its_own_limits_and_its_real_time_is_reported(self):
        card = self.card(
            self.script("time.sleep(0.03)"), "--games", 2, "--rival-ms", 9000, "--rule", "standard"
        )
        self.assertEqual((card["score"], card["rival"]["turn_ms"]), (1, 9000))
        self.assertGreaterEqual(card["rival"]["mean_ms"], 30)
        heard = (self.folder / "heard").read_text().splitlines()
        self.assertEqual((heard[0], heard[-1]), ("START 15", "END"))
        self.assertLessEqual({"INFO rule 1", "INFO timeout_turn 9000", "7,7,1", "7,7,2"}, set(heard))
        self.assertNotIn("INFO max_node 300", heard)

    def test_a_forfeit_is_no_win_and_another_pair_is_played(self):
        for fault, cause in [
            ("sys.exit()", "ended without an answer"),
            ("time.sleep(60)", "gave no answer in 2000 ms"),
            ("say('7,7')", "played h8, which is already taken"),
            ("say('15,0')", 'said "15,0" in place of a point'),
            ("say('ERROR {} 100%s')", 'said "ERROR {} 100%s"'),
            ("print('x' * 100000, end='', flush=True); time.sleep(60)", "a line of more than"),
        ]:
            with self.subTest(fault):
                (self.folder / "failed").unlink(missing_ok=True)
                rival = self.script(f"if not (here / 'failed').exists(): (here / 'failed').touch(); {fault}")
                result = self.match(rival, "--games", 2, "--ms", 20_000, "--rival-ms", 1000, "--json")
                card = json.loads(result.stdout)
                self.assertEqual(
                    (card["games"], card["engine"]["forfeits"], card["rival"]["forfeits"]), (2, 0, 1)
                )
                self.assertIn(cause, result.stderr)

    def test_an_engine_that_never_plays_ends_the_match(self):
        self.assertIn(
            "5 forfeits running", self.match(self.script("sys.exit()"), "--jobs", 2, status=1).stderr
        )

    def test_a_match_that_is_broken_off_still_gives_its_score(self):
        rival = self.script("if (here / 'heard').read_text().count('START') > 2: sys.exit()")
        self.assertIn("2 games: won 2", self.match(rival, "--ms", 20_000, status=1).stdout)

    def test_a_sequential_test_stops_as_soon_as_it_is_sure(self):
        card = self.card(self.script(), "--games", 1000, "--sprt", 0, 100, "--jobs", 2)
        self.assertIs(card["passed"], True)
        self.assertLess(card["games"], 40)


class Training(LabTest):
    def test_one_command_makes_all_three_networks_and_a_stopped_run_goes_on_to_the_same_end(self):
        def train(jobs):
            report = self.lab("train", self.folder, "--share", 0.0001, "--jobs", jobs).stdout
            return report, [
                (self.folder / f"{rule}.net").read_bytes() for rule in ("freestyle", "standard", "renju")
            ]

        report, networks = train(2)
        self.assertEqual(len(set(networks)), 3)
        self.assertNotIn(" 0 positions", report)
        for name in ("renju-01.net", "renju-02.games", "renju-02.net", "renju.net"):
            (self.folder / name).unlink()
        rest, again = train(1)
        self.assertEqual(again, networks)
        self.assertEqual(
            rest.splitlines(), [line for line in report.splitlines() if line.startswith("renju")]
        )
        (self.folder / "freestyle-01.net").write_text("junk")
        self.assertIn("freestyle-01.net: this is not", self.lab("train", self.folder, status=1).stderr)
