"""Lets the monkey loose at each stop of the tour in turn, and reports every crash, hang and complaint.

    FOURCADE=build/sanitize/bin/fourcade python3 tests/play/rampage.py --inputs 1000000

A failed visit keeps its data folder as it was at the start of the run that failed, and the script that
repeats it. The same seed gives the same visits.
"""

import argparse
import json
import random
import shutil
import sqlite3
import sys
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from PIL import Image

from campaigns import LEVELS
from driver import ASSETS, Arcade
from gomoku_play import BLACK_WINS
from monkey import Monkey, count_inputs, faults_in
from texts import CHINESE, can_show
from tour import STOPS, Stop, play

# The monkey looks at the screen only this often, so some of its clicks are meant for one that has gone.
INPUTS_A_LOOK = 4
HANG_SECONDS = 300
# A day on which the Daily has a board, and no ranking depends on when the test is run.
NOW = "1900000000"
OPPONENTS = json.loads((ASSETS / "rules/gomoku/opponents.json").read_text(encoding="utf-8"))
QUICK_RIVALS = [rival["id"] for rival in OPPONENTS["opponents"][:5]]


@dataclass
class Tally:
    inputs: int = 0
    scenes: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)

    def add(self, other):
        self.inputs += other.inputs
        self.scenes += other.scenes
        self.faults += other.faults
        return self


@contextmanager
def killed_if_hung(arcade):
    timer = threading.Timer(HANG_SECONDS, arcade.process.kill)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def furnish(data, with_mod):
    """Returns a record to drop on the window. The mod is there to be switched and reloaded."""
    data.mkdir(parents=True, exist_ok=True)
    if with_mod:
        (data / "mods/sharp/sprites/fruit").mkdir(parents=True)
        Image.radial_gradient("L").convert("RGB").save(data / "mods/sharp/sprites/fruit/banana.png")
        (data / "mods/sharp/strings").mkdir()
        (data / "mods/sharp/strings/en.json").write_text(json.dumps({"shell": {"back": "Away"}}))
    record = data / "record.txt"
    record.write_text(BLACK_WINS)
    return record


def is_sound(data):
    with closing(sqlite3.connect(data / "fourcade.db")) as database:
        return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def maul(arcade, monkey, inputs, tally):
    """Until the tally has that many inputs, or the program has ended."""
    while tally.inputs < inputs:
        with killed_if_hung(arcade):
            if (dump := arcade.dump_if_running()) is None:
                return
        tally.faults += (f"in {dump['scene']}, {fault}" for fault in faults_in(dump))
        if tally.faults:
            return
        # Only clicks that are aimed afresh keep clear of what the monkey avoids.
        lines = monkey.lines(dump, 1 if dump["scene"] in ("launcher", "mods") else INPUTS_A_LOOK)
        tally.inputs += count_inputs(lines)
        tally.scenes[dump["scene"]] += count_inputs(lines)
        arcade.do(*lines)


def visit(stop, seed, inputs, folder, language):
    """When the monkey quits, the program is started again on what it saved."""
    data = folder / "data"
    monkey = Monkey(f"{seed} {stop.name}", [furnish(data, with_mod=seed % 3 == 0)])
    environment = {"FOURCADE_SEED": str(seed), "FOURCADE_NOW": NOW, "LANGUAGE": language}
    if stop.prepare:
        stop.prepare(data)
    tally = Tally()
    while tally.inputs < inputs and not tally.faults:
        is_first = tally.inputs == 0
        shutil.rmtree(folder / "before", ignore_errors=True)
        shutil.copytree(data, folder / "before")
        arguments = (*(stop.start if is_first else ()), "--size", "640x360")
        arcade = Arcade(*arguments, data=data, env=environment, log=folder / "script")
        if is_first:
            stop.go_on(arcade.idle())
        monkey.meet_new_program()
        maul(arcade, monkey, inputs, tally)
        with killed_if_hung(arcade):
            if arcade.quit() != 0 or arcade.errors:
                tally.faults.append(f"it ended with status {arcade.quit()}: {arcade.errors}")
    if not tally.faults and not is_sound(data):
        tally.faults.append("the database is damaged")
    tally.faults = [f"{folder}: {fault}" for fault in tally.faults]
    if not tally.faults:
        shutil.rmtree(folder)
    return tally


def deep_stops(seed):
    """Where the tour does not go, and the monkey would seldom get by itself."""
    pick = random.Random(seed).choice
    stages = sorted(path.stem for path in (ASSETS / "levels/fruit").glob("*.json"))
    table = [("--rule", pick(("freestyle", "standard", "renju"))), ("--clock", pick(("none", "blitz")))]
    table += [("--opening", pick(("free", "swap2"))), ("--colour", "lot"), ("--opponent", pick(QUICK_RIVALS))]
    return [
        Stop("late-battle", "defense", play("defense", "--level", pick(LEVELS[1:]), "--hero", "ranger")),
        Stop("endless", "defense", play("defense", "--mode", "endless")),
        Stop("late-stage", "fruit", play("fruit", "--mode", "orchard", "--level", pick(stages))),
        Stop("computer", "gomoku", play("gomoku", "--mode", "computer", *chain.from_iterable(table))),
    ]


def rampage(seeds, inputs_a_visit, scratch, jobs=2):
    """Each seed visits every stop. One visit in four is in Chinese, if there is a font for it."""
    languages = ("en", "en", "en", CHINESE if can_show(CHINESE, scratch / "probe") else "en")
    visits = [
        (stop, seed, inputs_a_visit, scratch / f"{stop.name}-{seed}", languages[(seed + place) % 4])
        for seed in seeds
        for place, stop in enumerate(STOPS + deep_stops(seed))
    ]
    with ThreadPoolExecutor(jobs) as pool:
        yield from pool.map(lambda arguments: visit(*arguments), visits)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inputs", type=int, default=100_000, help="in all, at least")
    parser.add_argument("--visit", type=int, default=1500, help="inputs at each stop")
    parser.add_argument("--seed", type=int, default=1, help="of the first round of the stops")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    rounds = -(-options.inputs // (options.visit * len(STOPS + deep_stops(0))))
    scratch = Path(tempfile.mkdtemp(prefix="fourcade-rampage-"))
    total = Tally()
    for tally in rampage(range(options.seed, options.seed + rounds), options.visit, scratch, options.jobs):
        total.add(tally)
        print(*tally.faults, f"{total.inputs:,} inputs, {len(total.faults)} faults", sep="\n", flush=True)
    print(", ".join(f"{scene} {inputs:,}" for scene, inputs in total.scenes.most_common()))
    if not total.faults:
        shutil.rmtree(scratch)
    return 1 if total.faults else 0


if __name__ == "__main__":
    sys.exit(main())
