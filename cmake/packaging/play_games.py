#!/usr/bin/env python3
"""Plays every game of an installed Fourcade by script, in English and in Chinese, and checks the results.

COMMAND is whatever starts the program, such as `wine fourcade.exe` or `flatpak run ID`; put `--` before it.
It must be able to write in the temporary folder ($TMPDIR). It gets no display and no sound device, unless
SDL_VIDEODRIVER or SDL_AUDIODRIVER name one.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests/play"))

from driver import CHECKOUT, Arcade, environment  # noqa: E402
from moves import make_a_move, pop_biggest  # noqa: E402

DEVICES = {name: os.environ[name] for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER") if name in os.environ}
# With no font for Chinese the program speaks English, so the system's fonts are kept from it.
NO_SYSTEM_FONTS = {"FOURCADE_FONT_DIRS": "/nowhere"}
HANZI = re.compile("[\u4e00-\u9fff]")


def expect(holds: object, what: str) -> None:
    if not holds:
        raise AssertionError(f"expected {what}")


@dataclass
class Copy:
    command: list[str]
    data: Path
    language: str

    @contextmanager
    def run(self, *arguments: str) -> Iterator[Arcade]:
        """The run must end well, and complain of nothing, such as a missing sprite or sound."""
        options = ("--lang", self.language, *arguments)
        env = DEVICES | NO_SYSTEM_FONTS
        with Arcade(*options, program=self.command, data=self.data, env=env, sound=True) as arcade:
            yield arcade
        # Wine and Flatpak have their own things to say.
        complained = re.search("^fourcade: ", arcade.errors, re.MULTILINE)
        expect(arcade.quit() == 0 and not complained, f"a quiet end, not {arcade.quit()}: {arcade.errors}")


def play_gomoku(arcade: Arcade) -> None:
    stones = ["h8", "a1", "i8", "c1", "j8", "e1", "k8", "g1", "l8"]
    game = arcade.click(*(f"point/{stone}" for stone in stones)).idle().game()
    expect((game["moves"], game["result"]) == ("".join(stones), "black"), "five in a row to win")
    arcade.click("again")


def play_fruit(arcade: Arcade) -> None:
    for _ in range(3):
        before = arcade.game()
        pop_biggest(arcade)
        after = arcade.idle().game()
        expect(after["score"] > before["score"] and after["board"] != before["board"], "a pop to score")


def play_slots(arcade: Arcade) -> None:
    windows = set()
    for _ in range(3):
        before = arcade.game()
        after = arcade.click("spin").idle().game()
        expect(after["credits"] == before["credits"] - before["bet"] + after["last_win"], "credits to add up")
        windows.add(str(after["window"]))
    expect(len(windows) > 1, "the reels to turn")


def play_defense(arcade: Arcade) -> None:
    gold = arcade.game()["gold"]
    built = make_a_move(arcade, "defense").game()
    expect(len(built["towers"]) == 1 and built["gold"] < gold and built["wave"] == 1, "a tower and a wave")
    for _ in range(30):
        if arcade.wait(120).idle().scene() == "intro":
            arcade.click("ok")
        if arcade.game()["gold"] > built["gold"]:
            return
    expect(False, "the tower to earn gold within a minute")


PLAYERS: dict[str, Callable[[Arcade], None]] = {
    "gomoku": play_gomoku,
    "fruit": play_fruit,
    "slots": play_slots,
    "defense": play_defense,
}


def check_game(copy: Copy, game: str) -> None:
    with copy.run("play", game, "--new", "--seed", "1") as arcade:
        PLAYERS[game](arcade.idle())
        if game == "gomoku":
            make_a_move(arcade, game)
        expect(arcade.shot().getcolors(24) is None, "a picture of many colours")
        left = arcade.key("P").game()
    with copy.run("play", game) as arcade:
        expect(arcade.game() == left, "the game to resume as it was left")


def check_hall(copy: Copy, games: list[str]) -> None:
    with copy.run() as arcade:
        widgets = arcade.idle().widgets()
        cabinets = [name.removeprefix("game/") for name in widgets if name.startswith("game/")]
        expect(cabinets == games, f"the cabinets {games}, not {cabinets}")
        is_chinese = HANZI.search(widgets["settings"]["text"]) is not None
        expect(is_chinese == (copy.language == "zh-Hans"), f"the hall to be in {copy.language}")


def check_assets_are_its_own(command: list[str], data: Path) -> None:
    arguments = [*command, "--data-dir", str(data), "--version"]
    report = subprocess.run(
        arguments, env=environment(), stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    print(report.stdout, end="")
    folder = report.stdout.partition("assets: ")[2].replace("\\", "/").splitlines()[0]
    expect(f"{CHECKOUT.as_posix()}/assets" not in folder, "assets of its own, not the checkout's")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--without", choices=["slots"], help="a game that the build leaves out")
    parser.add_argument("--english", action="store_true", help="for a copy without the fallback font")
    parser.add_argument("command", nargs="+", metavar="COMMAND")
    arguments = parser.parse_args()
    games = [game for game in PLAYERS if game != arguments.without]
    with tempfile.TemporaryDirectory() as scratch:
        check_assets_are_its_own(arguments.command, Path(scratch))
        for language in ["en"] if arguments.english else ["en", "zh-Hans"]:
            copy = Copy(arguments.command, Path(scratch, f"玩家 {language}"), language)
            check_hall(copy, games)
            for game in games:
                check_game(copy, game)
                print(f"played {game} in {language}", flush=True)


if __name__ == "__main__":
    main()
