"""Plays the real program, and keeps its data folder as tests/data/format-N with what it should resume.

Run it once for each released format: PYTHONPATH=tests/play python3 tests/data/make_folder.py
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from driver import PROGRAM, Arcade
from moves import play_run_until, pop_biggest
from saves import challenge, database, pop_fruit, win_gomoku


def reach_a_twist(arcade):
    """Leaves the run with a charm, a twist, a held reel and a spin to collect."""
    play_run_until(arcade, lambda game: game["twist"] and game["phase"] == "ready")
    game = arcade.click("spin").idle().click("collect").idle().click("hold/0", "spin").idle().game()
    assert game["charms"] and game["held"][0], "choose another seed"


PLAYS = {
    "gomoku": lambda arcade: arcade.click("point/h8", "point/i9"),
    "gomoku --mode computer": lambda arcade: [
        arcade.click(f"point/{point}").idle() for point in ("h8", "a1")
    ],
    "fruit": lambda arcade: [pop_fruit(arcade) for _ in range(12)],
    "fruit --mode orchard --level spring-2": lambda arcade: [pop_biggest(arcade) for _ in range(2)],
    "fruit --mode clear --level medium": lambda arcade: [pop_biggest(arcade) for _ in range(4)],
    "fruit --mode daily": lambda arcade: [pop_biggest(arcade) for _ in range(6)],
    "slots": lambda arcade: [arcade.click("spin").idle() for _ in range(5)],
    "slots --mode run": reach_a_twist,
    "defense": lambda arcade: arcade.click("plot/0", "build/archer", "next-wave").wait(600),
}
# Not every run can be brought to its first twist by the hints alone.
SEEDS = {"slots --mode run": 2}
SITTINGS = [("Zoë 玩家", "fruit"), *(("Ann", game) for game in PLAYS)]


def play(data, seed, profile, game):
    arguments = ["play", *game.split(), "--profile", profile]
    with Arcade(*arguments, "--seed", SEEDS.get(game, seed), data=data) as arcade:
        PLAYS[game](arcade)
        state = arcade.game()
    return {"arguments": arguments, "game": state}


def rate_and_keep_a_game(data):
    Arcade("--profile", "Zoë 玩家", data=data).quit()
    with Arcade("--profile", "Ann", data=data) as arcade:
        moves = win_gomoku(challenge(arcade, "Zoë 玩家")).game()["moves"]
    return {"profile": "Ann", "games": 1, "newest": moves}


def win_a_stage_of_orchard(data):
    with Arcade("play", "fruit", "--mode", "orchard", "--seed", 1, "--profile", "Ann", data=data) as arcade:
        while arcade.idle().game()["outcome"] == "playing":
            pop_biggest(arcade)
        assert arcade.game()["outcome"] == "won", "choose another seed"
        return {"profile": "Ann", "stars": arcade.game()["stars"]}


def main():
    with tempfile.TemporaryDirectory() as data:
        library = rate_and_keep_a_game(data)
        orchard = win_a_stage_of_orchard(data)
        games = [play(data, seed, *sitting) for seed, sitting in enumerate(SITTINGS)]
        scores = json.loads(subprocess.check_output([PROGRAM, "--data-dir", data, "scores", "--json"]))
        with database(data) as db:
            folder = Path(__file__).parent / f"format-{db.execute('PRAGMA user_version').fetchone()[0]}"
        if folder.exists():
            sys.exit(f"{folder} exists. Delete it first, but only if its format has not been released.")
        shutil.copytree(data, folder, ignore=shutil.ignore_patterns("*.lock", "*.log", "backups"))
    run = next(saved["game"] for saved in games if "run" in saved["arguments"])
    tiers = {"profile": "Ann", "rounds_won": run["round"] - 1}
    kept = {"games": games, "scores": scores, "library": library, "orchard": orchard, "tiers": tiers}
    expected = json.dumps(kept, ensure_ascii=False)
    (folder / "expected.json").write_text(expected + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
