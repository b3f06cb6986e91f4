"""The moments most likely to flash. Run it to measure them all, and then every stop of the tour:

python3 tests/play/dazzle.py [--no-flashes] [--reduced-motion] [--patch N] [NAME...]
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from driver import ASSETS
from flashes import CELL, MOST_CHANGES, PATCH, measure
from gomoku_play import BLACK_WINS, points
from moves import pop_biggest
from slots_shop_play import PLAY_RUN, owned
from tour import FRUIT, GOMOKU, LANDED, SLOTS, STOPS, Stop, play, saved_run, stop_called


@dataclass(frozen=True)
class Moment:
    stop: Stop
    # What is filmed.
    act: Callable
    # A mod's JSON files, by path.
    files: dict | None = None

    def visit(self, folder, **settings):
        data = folder / "data"
        data.mkdir(parents=True)
        (data / "settings.json").write_text(json.dumps(settings))
        for name, contents in (self.files or {}).items():
            (folder / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "mod" / name).write_text(json.dumps(contents))
        return self.stop.visit(data, *(("--mod", folder / "mod") if self.files else ()))


def lines(*script):
    return lambda arcade: arcade.do(*script)


def mash(*presses, every=6, times=16):
    """Ten presses a second, unless `every` gives another number of steps."""
    return lines(
        *[line for press in presses for line in (press, f"wait {every - 1}")] * (times // len(presses)),
        "wait 30",
    )


def jackpot_reels():
    tables = json.loads((ASSETS / "rules/slots/classic.json").read_text())
    prizes = [prize for prize in tables["paytable"] if prize["symbol"] == "four"]
    return {"rules/slots/classic.json": tables | {"strips": [["four"] * 5] * 4, "paytable": prizes}}


def stage(*board):
    rules = {"season": "spring", "moves": 20, "kinds": ["banana", "blueberry", "strawberry"], "board": board}
    return {
        "levels/fruit/spring-1.json": rules | {"goals": {"banana": 30}, "stars": {"two": 10, "three": 20}}
    }


def waves(*enemies, lives=500):
    groups = [{"enemy": enemy, "count": 60, "gap": 300} for enemy in enemies]
    table = {"gold": 90_000, "lives": lives, "star-lives": [2, 3], "waves": [{"groups": groups}]}
    return {"rules/defense/waves/greenford.json": table}


def fortify(*kinds):
    """Fills every plot with these specialisations in turn, with all their abilities."""
    towers = json.loads((ASSETS / "rules/defense/towers.json").read_text())["towers"]

    def build(arcade):
        for plot in range(sum(name.startswith("plot/") for name in arcade.widgets())):
            kind = kinds[plot % len(kinds)]
            family = towers[kind]["family"]
            for choice in (
                f"build/{family}",
                f"upgrade/{family}-2",
                f"upgrade/{family}-3",
                f"upgrade/{kind}",
            ):
                arcade.click(f"plot/{plot}", choice)
            arcade.click(f"plot/{plot}", *(f"ability/{name}" for name in towers[kind]["abilities"])).key(
                "Escape"
            )

    return build


def pop_quickly(arcade):
    for _ in range(14):
        if arcade.scene() == "fruit":
            pop_biggest(arcade)
        arcade.wait(10)


def at(name, scene, start=(), *way, prepare=None):
    return Stop(name, scene, start, way, prepare)


def siege(name, *kinds):
    stop = at(name, "defense", BATTLE, fortify(*kinds), "speed", "speed", "next-wave", "wait 120")
    return Moment(stop, lines("wait 200"), waves("orc", "ogre", "goblin", "wolf"))


def fireworks(name, *board):
    return Moment(
        at(name, "fruit", ORCHARD), lines("click cell/3/3", "click cell/3/3", "wait 200"), stage(*board)
    )


def mashed(name, stop, *presses, **pace):
    return Moment(replace(stop_called(stop), name=name), mash(*presses, **pace))


BATTLE = play("defense", "--level", "greenford")
ORCHARD = play("fruit", "--mode", "orchard", "--level", "spring-1")
RUN = play("slots", "--mode", "run")
RICH = LANDED | {"strips": [["cherry"] * 5] * 4, "stops": [0] * 4, "lines": 7}
RICH["charms"] = owned("jam-jar", "lemonade", "watering-can", "trumpet", "cornucopia")

MOMENTS = [
    Moment(at("spin", "slots", SLOTS), lines("click spin", "wait 170")),
    mashed("spins-mashed", "slots", "click spin", times=30),
    Moment(at("quick-auto-spin", "slots", SLOTS, "quick"), lines("click auto", "click auto/10", "wait 300")),
    Moment(at("jackpot", "slots", SLOTS), lines("click spin", "click spin", "wait 280"), jackpot_reels()),
    Moment(at("jackpots-mashed", "slots", SLOTS), mash("click spin", times=30), jackpot_reels()),
    Moment(at("run-spin", "slots", RUN), lines("click spin", "wait 110")),
    Moment(at("long-count", "slots", PLAY_RUN, prepare=saved_run(RICH)), lines("click collect", "wait 480")),
    Moment(
        at("quick-count", "slots", PLAY_RUN, "quick", prepare=saved_run(RICH)),
        lines("click collect", "wait 240"),
    ),
    Moment(at("quick-pops", "fruit", FRUIT), pop_quickly),
    fireworks("bombs", *["* a * b * c * a", "b * c * a * b *"] * 4),
    fireworks("rockets", *["- a | b - c | a", "b | c - a | b -"] * 4),
    fireworks("rainbows", *["a b c a b c a b"] * 3, "a b * A B - c a", *["a b c a b c a b"] * 4),
    siege("lightning-4x", "storm"),
    siege("artillery-4x", "missile", "quake"),
    siege("melee-4x", "wardens", "longbow", "reavers", "totem", "thornwood"),
    Moment(
        at("last-lives-4x", "defense", BATTLE, "speed", "speed", "next-wave", "wait 180"),
        lines("wait 360"),
        waves("wolf", "bat", lives=30),
    ),
    Moment(
        at("five-in-a-row", "gomoku", GOMOKU, *points(BLACK_WINS)[:-1]), lines("click point/l8", "wait 200")
    ),
    mashed("pause-mashed", "gomoku", "key P", "key Escape"),
    mashed("cabinet-mashed", "hall", "key Return", "key Escape"),
    mashed("lobby-mashed", "orchard-map", "key Escape", "key Return"),
    mashed("cabinets-swept", "hall", "key Right", "key Left"),
    mashed("tabs-mashed", "encyclopedia", "key E", "key Q"),
    mashed("seasons-mashed", "orchard-map", "key E", "key Q"),
    mashed("planning-mashed", "battle", "key C"),
]
AT_REST = [Moment(stop, lines("wait 75")) for stop in STOPS]


def moment_called(name):
    return next(moment for moment in MOMENTS + AT_REST if moment.stop.name == name)


def main():
    parser = argparse.ArgumentParser(
        description="Counts the flashes of each moment, and fails above three a second."
    )
    parser.add_argument("names", nargs="*")
    parser.add_argument("--no-flashes", action="store_true")
    parser.add_argument("--reduced-motion", action="store_true")
    parser.add_argument(
        "--patch", type=int, default=PATCH, choices=range(CELL, 129, CELL), help="its side in pixels"
    )
    options = parser.parse_args()
    settings = {"flashes": not options.no_flashes, "reduced-motion": options.reduced_motion}
    failed = False
    for moment in [moment_called(name) for name in options.names] or MOMENTS + AT_REST:
        with tempfile.TemporaryDirectory() as folder:
            meter = measure(moment.visit(Path(folder), **settings), moment.act, options.patch)
        too_many = meter.worst.changes > MOST_CHANGES
        failed |= too_many
        print(
            f"{moment.stop.name:20} {meter.frames:4} frames  {meter.worst}{'  TOO MANY' * too_many}",
            flush=True,
        )
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
