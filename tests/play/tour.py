"""Every screen of the program, and the quickest way to each.

    for stop in STOPS:
        with stop.visit(scratch / stop.name, "--lang", "en") as arcade:
            ...

The data folder may hold a settings.json beforehand. test_reach.py fails when a scene has no stop.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain, pairwise

from campaigns import LEVELS, set_stats, wins
from driver import Arcade
from gomoku_play import BLACK_WINS, points
from moves import pop_biggest
from slots_shop_play import IN_SHOP, PLAY_RUN, STRIP, owned, save_run


@dataclass(frozen=True)
class Stop:
    name: str
    scene: str
    # The program's arguments.
    start: tuple = ()
    # Widgets to click, script lines (any with a space), or functions of the arcade. `idle` follows each.
    way: tuple = ()
    # Fills the data folder before the program starts.
    prepare: Callable | None = None

    def visit(self, data, *arguments, env=None):
        """Returns the running program, at rest at this stop."""
        if self.prepare:
            self.prepare(data)
        return self.go_on(Arcade(*self.start, *arguments, data=data, env=env).idle())

    def lies_beyond(self, other):
        same_start = (self.start, self.prepare) == (other.start, other.prepare)
        return same_start and self.way[: len(other.way)] == other.way

    def go_on(self, arcade, since=None):
        """From the program's start, or from a stop that this one lies beyond."""
        for leg in self.way[len(since.way) if since else 0 :]:
            if callable(leg):
                leg(arcade)
            else:
                arcade.do(leg if " " in leg else f"click {leg}")
            arcade.idle()
        if (scene := arcade.scene()) != self.scene:
            arcade.quit()
            raise AssertionError(f"the way to {self.name} led to {scene}, not to {self.scene}")
        return arcade


def at_each(stops, scratch, look, *arguments):
    """Returns what `look(stop, arcade)` gives at each stop, by name. Two programs run at a time."""

    def visit(stop):
        with stop.visit(scratch / stop.name, *arguments) as arcade:
            return stop.name, look(stop, arcade)

    with ThreadPoolExecutor(2) as pool:
        return dict(pool.map(visit, stops))


def along_routes(stops, scratch, look, *arguments):
    """As at_each, but quicker: one program goes on from a stop to one beyond it, so `look` must change
    nothing but the focus. A program that complains is an error."""
    routes = []
    for stop in stops:
        behind = [route for route in routes if stop.lies_beyond(route[-1])]
        if behind:
            max(behind, key=lambda route: len(route[-1].way)).append(stop)
        else:
            routes.append([stop])

    def travel(route):
        first = route[0]
        with first.visit(scratch / first.name, *arguments) as arcade:
            seen = [(first.name, look(first, arcade))]
            seen += [(stop.name, look(stop, stop.go_on(arcade, last))) for last, stop in pairwise(route)]
        assert (arcade.quit(), arcade.errors) == (0, ""), f"on the way to {route[-1].name}: {arcade.errors}"
        return seen

    with ThreadPoolExecutor(2) as pool:
        return dict(chain.from_iterable(pool.map(travel, routes)))


def play(game, *options):
    return ("play", game, "--new", "--seed", 4271, *options)


def win_at_gomoku(arcade):
    arcade.click(*points(BLACK_WINS))


def run_into_a_dead_end(arcade):
    while arcade.game()["result"] is None:
        pop_biggest(arcade)


def saved_run(changes):
    return lambda data: save_run(data, changes)


def won_levels(data):
    Arcade(data=data).quit()
    set_stats(data, wins(3))


LANDED = {"phase": "landed", "has-spun": True, "spins-made": 2, "nudges": 2, "charms": owned("jam-jar")}
LAST_ROUND = LANDED | {"banked": 900_000, "score": 900_000, "round": 8, "rounds-won": 7, "next-twist": "rust"}
SHOPPING = saved_run(IN_SHOP | {"strips": [STRIP] * 4, "charms": owned("magnet")})
GOMOKU, FRUIT, SLOTS, DEFENSE = (play(game) for game in ("gomoku", "fruit", "slots", "defense"))
CLEAR = play("fruit", "--mode", "clear")
TO_WORLD = ("game/defense", "start")
BUILD = ("plot/0", "build/barracks")

STOPS = [
    Stop("hall", "launcher"),
    Stop("hall-with-a-game", "launcher", GOMOKU, ("point/h8", "pause", "hall")),
    Stop("profiles", "profiles", way=("profile",)),
    Stop("name", "name", way=("profile", "add")),
    Stop("rankings", "rankings", way=("rankings",)),
    Stop("medals", "medals", way=("medals",)),
    Stop("mods", "mods", way=("mods",)),
    Stop("sprites", "sprites", way=("mods", "sprites")),
    Stop("sprites-keys", "sprites", way=("mods", "sprites", "search")),
    Stop("settings", "settings", way=("settings",)),
    Stop("display-settings", "settings", way=("settings", "tab/display")),
    Stop("comfort-settings", "settings", way=("settings", "tab/comfort")),
    Stop("controls", "controls", way=("settings", "controls")),
    Stop("title", "title", way=("game/gomoku",)),
    Stop("help", "help", DEFENSE, ("pause", "help")),
    Stop("intro", "intro", way=("game/fruit", "start")),
    Stop("pause", "pause", GOMOKU, ("point/h8", "pause")),
    Stop("question", "question", GOMOKU, ("point/h8", "resign")),
    Stop("gomoku-lobby", "gomoku-lobby", way=("game/gomoku", "mode/computer", "start")),
    Stop("gomoku", "gomoku", GOMOKU, ("point/h8", "point/i9", "point/j9", "undo")),
    Stop("gomoku-swap2", "gomoku", play("gomoku", "--opening", "swap2"), tuple(points("h8h9i9"))),
    Stop("gomoku-aids", "gomoku-aids", GOMOKU, ("aids",)),
    Stop("gomoku-results", "results", GOMOKU, (win_at_gomoku,)),
    Stop("gomoku-review", "gomoku-review", GOMOKU, (win_at_gomoku, "review", "previous")),
    Stop("gomoku-play-on", "gomoku-play-on", GOMOKU, (win_at_gomoku, "review", "previous", "play-on")),
    Stop("gomoku-export", "gomoku-export", GOMOKU, (win_at_gomoku, "review", "export")),
    Stop("gomoku-library", "gomoku-library", GOMOKU, (win_at_gomoku, "title", "library")),
    Stop("gomoku-puzzles", "gomoku-puzzles", way=("game/gomoku", "mode/puzzles", "start")),
    Stop("gomoku-puzzle", "gomoku", play("gomoku", "--mode", "puzzles")),
    Stop("fruit", "fruit", FRUIT),
    Stop("orchard-map", "orchard-map", way=("game/fruit", "mode/orchard", "start")),
    Stop("stage-card", "stage-card", way=("game/fruit", "mode/orchard", "start", "next-stage")),
    Stop("orchard", "fruit", play("fruit", "--mode", "orchard")),
    Stop("clear-lobby", "clear-lobby", way=("game/fruit", "mode/clear", "start")),
    Stop("seed", "seed", way=("game/fruit", "mode/clear", "start", "enter")),
    Stop("clear", "fruit", CLEAR, (pop_biggest,)),
    Stop("dead-end", "dead-end", CLEAR, (run_into_a_dead_end,)),
    Stop("results", "results", CLEAR, (run_into_a_dead_end, "give-up")),
    Stop("daily-lobby", "daily-lobby", way=("game/fruit", "mode/daily", "start")),
    Stop("daily", "fruit", play("fruit", "--mode", "daily")),
    Stop("slots", "slots", SLOTS),
    Stop("odds", "odds", SLOTS, ("odds",)),
    Stop("statistics", "statistics", SLOTS, ("statistics",)),
    Stop("auto-spin", "auto-spin", SLOTS, ("auto",)),
    Stop("tier-lobby", "tier-lobby", way=("game/slots", "mode/run", "start")),
    Stop("run", "slots", play("slots", "--mode", "run")),
    Stop("run-landed", "slots", PLAY_RUN, prepare=saved_run(LANDED)),
    Stop("strips", "strips", play("slots", "--mode", "run"), ("strips",)),
    Stop("shop", "shop", PLAY_RUN, ("hover charm/0",), SHOPPING),
    Stop("shop-placing", "shop", PLAY_RUN, ("symbol/0",), SHOPPING),
    Stop("crowned", "crowned", PLAY_RUN, ("collect",), saved_run(LAST_ROUND)),
    Stop("world", "world", way=TO_WORLD, prepare=won_levels),
    Stop("briefing", "briefing", way=(*TO_WORLD, f"level/{LEVELS[3]}"), prepare=won_levels),
    Stop("upgrades", "upgrades", way=(*TO_WORLD, "upgrades"), prepare=won_levels),
    Stop("encyclopedia", "encyclopedia", way=(*TO_WORLD, "encyclopedia")),
    Stop("battle", "defense", DEFENSE, (*BUILD, "next-wave", "wait 30", "plan")),
    Stop("build-ring", "defense", DEFENSE, ("plot/0",)),
    Stop("tower-ring", "defense", DEFENSE, (*BUILD, "plot/0")),
]


def stop_called(name):
    return next(stop for stop in STOPS if stop.name == name)
