"""One run of the program through hours of game time, to show that it has stopped growing. For Linux.

    python3 tests/play/soak.py --hours 8

In each round the monkey plays every mode of every game, and wanders through the hall's own screens.
The measures are taken in the hall after each round.
"""

import argparse
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from campaigns import LEVELS, set_stats, wins
from driver import GAMES, Arcade
from monkey import EVENTS, Monkey, count_steps

STEPS_AN_HOUR = 60 * 60 * 60
HALL_SCREENS = ("rankings", "medals", "settings", "mods")
# Towards the hall, the first of these that is there.
WAY_OUT = ("hall", "no", "ok", "cancel", "back", "give-up", "pause")
# A reset would free the very textures that are being watched. The rest would change what a round visits.
SOAK_EVENTS = tuple(event for event in EVENTS if not event.endswith("reset"))
AVOIDS = ("quit", "profile", "controls", "tab/general")

# How far the second half may lie above the first.
MEMORY_SLACK = 0.05
TEXTURE_SLACK = 0.10
# What is earned is kept for ever, in the database and its five backups.
BYTES_A_RESULT = 6 * 1024
FOLDER_SLACK = 64 * 1024


@dataclass(frozen=True)
class Measures:
    hours: float
    memory: int
    textures: int
    texture_pixels: int
    folder: int
    results: int

    def __str__(self):
        return (
            f"{self.hours:5.2f} h  memory {self.memory / 1e6:6.1f} MB  {self.textures:3} textures of "
            f"{self.texture_pixels / 1e6:5.2f} Mpx  folder {self.folder / 1e3:7,.0f} kB  "
            f"{self.results} results"
        )


class Soak:
    def __init__(self, arcade, data, seed):
        self.arcade, self.data = arcade, data
        self.monkey = Monkey(seed, avoids=AVOIDS, events=SOAK_EVENTS, sizes=(), patience=8, careful=True)
        self.steps = 0

    def do(self, *lines):
        self.steps += count_steps(lines)
        return self.arcade.do(*lines).dump()

    def go_to_hall(self):
        dump = self.do(*self.monkey.let_go(), "wait 1")
        for _ in range(200):
            if dump["scene"] == "launcher":
                return
            there = {widget["id"] for widget in dump["widgets"] if widget["enabled"]}
            way = next((f"click {name}" for name in WAY_OUT if name in there), "key Escape")
            dump = self.do(way, "wait 30")
        raise AssertionError(f"found no way from {dump['scene']} to the hall")

    def modes_of(self, game):
        widgets = self.do(f"click game/{game}", "wait 60")["widgets"]
        self.go_to_hall()
        return [widget["id"] for widget in widgets if widget["id"].startswith("mode/")]

    def stay(self, way, steps):
        """Goes that way from the hall, and again whenever the monkey comes back to it."""
        end = self.steps + steps
        dump = self.arcade.dump()
        while self.steps < end:
            if dump["scene"] != "launcher":
                dump = self.do(*self.monkey.lines(dump, 1))
                continue
            self.go_to_hall()
            for name in way:
                if any(widget["id"] == name for widget in dump["widgets"]):
                    dump = self.do(f"click {name}", "wait 60")
        self.go_to_hall()

    def rounds(self, count, hours):
        ways = [(f"game/{game}", mode, "start") for game in GAMES for mode in self.modes_of(game)]
        shares = [(way, 4) for way in ways] + [((screen,), 1) for screen in HALL_SCREENS]
        steps_a_share = hours * STEPS_AN_HOUR / count / sum(share for _, share in shares)
        for _ in range(count):
            for way, share in shares:
                self.stay(way, share * steps_a_share)
            yield self.measure()

    def measure(self):
        self.do("frame")
        textures = self.arcade.textures()
        status = Path(f"/proc/{self.arcade.process.pid}/status").read_text()
        memory = int(re.search(r"RssAnon:\s*(\d+) kB", status)[1]) * 1024
        folder = sum(file.stat().st_size for file in self.data.rglob("*") if file.is_file())
        with closing(sqlite3.connect(self.data / "fourcade.db")) as database:
            tables = ("scores", "rated_results", "kept_games", "awards")
            results = sum(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables)
        results += len(list(self.data.glob("records/*")))
        return Measures(self.steps / STEPS_AN_HOUR, memory, *textures.values(), folder, results)


def growths(measures):
    """What was still growing in the second half."""
    half = len(measures) // 2
    early, late = measures[:half], measures[half:]
    for name, slack in (("memory", MEMORY_SLACK), ("texture_pixels", TEXTURE_SLACK)):
        before, after = (max(getattr(one, name) for one in part) for part in (early, late))
        if after > before * (1 + slack):
            yield f"{name} grew from {before:,} to {after:,}"
    earned = late[-1].results - early[-1].results
    before, after = max(one.folder for one in early), late[-1].folder
    if after > before + earned * BYTES_A_RESULT + FOLDER_SLACK:
        yield f"the data folder grew from {before:,} to {after:,} bytes, for {earned} results"


def soak(data, hours, rounds, seed=1, env=None):
    """Yields the measures after each round. The whole of Kingdom Watch's campaign is open."""
    Arcade(data=data).quit()
    set_stats(data, wins(len(LEVELS)))
    with Arcade("--size", "640x360", data=data, env=env, sound=True) as arcade:
        yield from Soak(arcade.idle(), data, seed).rounds(rounds, hours)
    assert (arcade.quit(), arcade.errors) == (0, ""), arcade.errors


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hours", type=float, default=8)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opengl", action="store_true", help="through EGL, where every sheet is a texture")
    options = parser.parse_args()
    env = {"SDL_VIDEODRIVER": "offscreen", "SDL_RENDER_DRIVER": "opengles2"} if options.opengl else None
    measures = []
    with tempfile.TemporaryDirectory() as data:
        for measured in soak(Path(data), options.hours, 16, options.seed, env):
            print(measured, flush=True)
            measures.append(measured)
    faults = list(growths(measures))
    print(*faults or ["Nothing is still growing."], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
