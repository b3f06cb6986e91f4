"""Kills the real program at random moments, and looks at what the next run finds."""

import json
import random
import re
import time

from driver import Arcade, PlayTest, not_for_windows
from moves import cell, groups
from saves import cell_of_a_pair, copy_of_database
from slots_shop_play import save_run
from test_gomoku import drawn_game, points

KILLS = 200
RATED_KILLS = 20
# Up to two moves are made between kills, and Daily has twenty.
KILLS_A_FRUIT_MODE = 9
STOPPED_CLOCK = {"FOURCADE_NOW": "1798761600"}
# At two moves each at most, too few to lose a round in.
RUN_KILLS = 15


class Player:
    """Knows one game's moves. A move is clicks, of which only the last changes what is saved."""

    options = ()

    def __init__(self):
        self.acknowledged = None
        self.move_in_flight = False

    def resume(self, arcade):
        return arcade.game()

    def facts(self, game):
        """The part of the state that must come back exactly."""
        return game

    def agrees_with(self, db, game):
        """Whether the statistics and scores are those of this very state."""
        return True


def stat(db, name):
    return db.execute("SELECT total(value) FROM stats WHERE name = ?", (name,)).fetchone()[0]


def count(db, rows):
    return db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


def best(db, game):
    return db.execute(
        "SELECT ifnull(max(score), 0) FROM scores JOIN boards ON boards.id = board WHERE game = ?", (game,)
    ).fetchone()[0]


class Gomoku(Player):
    name = "gomoku"
    stones = points(drawn_game())

    def facts(self, game):
        return points(game["moves"])

    def move(self, game):
        return [self.stones[len(self.facts(game))]]

    def follows(self, before, after):
        return self.facts(after) == self.facts(before) + self.move(before)


class Fruit(Player):
    name = "fruit"

    def facts(self, game):
        return [game[field] for field in ("board", "score", "stage", "total", "pops")]

    def move(self, game):
        return [cell_of_a_pair(game["board"])] * (1 if game["selected"] else 2)

    def follows(self, before, after):
        gain = after["total"] - before["total"]
        return after["pops"] == before["pops"] + 1 and gain in {5 * size * size for size in range(2, 65)}

    def agrees_with(self, db, game):
        return best(db, "fruit") == game["total"]


class FruitMode(Player):
    """Orchard, Clear or Daily. Each move changes the field `counter` by `step`."""

    name = "fruit"

    def __init__(self, counter, step, *options):
        super().__init__()
        self.counter, self.step, self.options = counter, step, options

    def facts(self, game):
        return [game.get(field) for field in ("board", "score", "goals", "ranked", self.counter)]

    def move(self, game):
        return [cell(groups(game["board"])[0][0])] * (1 if game["selected"] else 2)

    def follows(self, before, after):
        return after[self.counter] == before[self.counter] + self.step and after["score"] > before["score"]

    def agrees_with(self, db, game):
        if "day" not in game:
            return True
        return (best(db, "fruit"), stat(db, "fruit.dailies-played")) == (game["score"], min(game["pops"], 1))


class Slots(Player):
    name = "slots"

    def __init__(self, odds):
        super().__init__()
        self.pays = {tuple(outcome["line"]): outcome["pays"] for outcome in odds["outcomes"]}

    def facts(self, game):
        return [game[field] for field in ("credits", "bet", "last_win", "window", "spins")]

    def move(self, game):
        return ["spin"]

    def follows(self, before, after):
        win = before["bet"] * self.pays.get(tuple(reel[1] for reel in after["window"]), 0)
        return (after["spins"], after["credits"]) == (
            before["spins"] + 1,
            before["credits"] - before["bet"] + win,
        )

    def agrees_with(self, db, game):
        return stat(db, "slots.spins") == game["spins"]


class SlotsRun(Player):
    """Nudges nothing, so that no spin collects by itself, and buys nothing."""

    name = "slots"
    options = ("--mode", "run")

    def resume(self, arcade):
        return arcade.idle().game()

    def move(self, game):
        return [{"ready": "spin", "landed": "collect", "shop": "next-round"}[game["phase"]]]

    def follows(self, before, after):
        won = after["last_win"] if before["phase"] == "landed" else 0
        return after["phase"] != before["phase"] and after["score"] == before["score"] + won

    def agrees_with(self, db, game):
        boards = "SELECT id FROM boards WHERE mode = 'run'"
        return (
            db.execute(f"SELECT total(score) FROM scores WHERE board IN ({boards})").fetchone()[0]
            == game["score"]
        )


class Defense(Player):
    """Builds and sells a tower by turns, which costs nothing before the first wave."""

    name = "defense"

    def resume(self, arcade):
        if arcade.scene() == "pause":
            arcade.click("resume").idle()
        return arcade.game()

    def facts(self, game):
        return [game["gold"], [(tower["plot"], tower["kind"]) for tower in game["towers"]]]

    def move(self, game):
        return ["plot/0", "sell", "sell"] if game["towers"] else ["plot/0", "build/archer"]

    def follows(self, before, after):
        built = len(after["towers"]) - len(before["towers"])
        return built * (before["gold"] - after["gold"]) > 0


class KillTest(PlayTest):
    def launch(self, player):
        return Arcade("play", player.name, *player.options, "--seed", 1, data=self.data, env=STOPPED_CLOCK)

    def check_resumed(self, player, arcade):
        """The last acknowledged move is there. The one after it is there whole, or not at all."""
        game = player.resume(arcade)
        if player.acknowledged and player.facts(game) != player.facts(player.acknowledged):
            self.assertTrue(player.move_in_flight, f"{player.acknowledged} came back as {game}")
            self.assertTrue(player.follows(player.acknowledged, game), f"{player.acknowledged} became {game}")
            self.landed += 1
        elif player.move_in_flight:
            self.missed += 1
        player.acknowledged, player.move_in_flight = game, False
        with copy_of_database(self.data) as db:
            self.assertTrue(player.agrees_with(db, game), game)
        self.assertEqual([text for text in arcade.dump()["notices"] if re.search("sav(es|ed|ing)", text)], [])

    def check_all_resumed(self, players):
        for player in players:
            with self.launch(player) as arcade:
                self.check_resumed(player, arcade)

    def prepare_move(self, player, arcade):
        """Returns the click that makes it, and how long a click takes on this machine."""
        *first, last = player.move(player.acknowledged)
        start = time.monotonic()
        arcade.click(*first).hover(last).dump()
        return last, (time.monotonic() - start) / (len(first) + 1)

    def play_to_a_random_moment(self, player, arcade, dice):
        self.check_resumed(player, arcade)
        for _ in range(dice.randrange(2)):
            game = arcade.click(*player.move(player.acknowledged)).idle().game()
            self.assertTrue(player.follows(player.acknowledged, game), game)
            player.acknowledged = game
        click, seconds = self.prepare_move(player, arcade)
        player.move_in_flight = True
        arcade.click(click)
        if dice.random() < 0.25:
            # Into the quit, with its folding of the log and its backup.
            arcade.process.stdin.close()
            seconds *= 6
        time.sleep(seconds * dice.random() ** 3 * 2)

    def check_sound(self):
        self.assertFalse((self.data / "damaged").exists())
        if (self.data / "fourcade.db").exists():
            with copy_of_database(self.data) as db:
                self.assertEqual(db.execute("PRAGMA integrity_check").fetchall(), [("ok",)])
                self.assertEqual(db.execute("PRAGMA foreign_key_check").fetchall(), [])

    def test_no_kill_loses_a_finished_move(self):
        odds = json.loads(self.run_program("slots", "odds", "--json").stdout)
        players = [Gomoku(), Fruit(), Slots(odds), Defense()]
        dice = random.Random(4)
        self.landed = self.missed = 0
        for kill in range(KILLS):
            player = players[kill % len(players)]
            with self.launch(player) as arcade:
                # The first kills come while the database is being made.
                if kill < 8 or dice.random() < 0.1:
                    time.sleep(dice.random() * 0.1)
                else:
                    self.play_to_a_random_moment(player, arcade, dice)
                arcade.process.kill()
            self.check_sound()
        self.check_all_resumed(players)
        print(f"moves in flight at a kill: {self.landed} were kept whole, {self.missed} were not begun")

    def test_no_kill_loses_a_move_of_orchard_clear_or_daily(self):
        stage = {
            "season": "spring",
            "moves": 99,
            "kinds": ["pear", "orange", "grapes", "banana"],
            "goals": {"pear": 999, "crates": "all"},
            "stars": {"two": 1, "three": 2},
            "board": ["......"] * 5 + ["333333"],
        }
        self.write("mod/levels/fruit/spring-1.json", json.dumps(stage))
        players = [
            FruitMode("moves_left", -1, "--mode", "orchard", "--mod", self.scratch / "mod"),
            FruitMode("pops", 1, "--mode", "clear", "--level", "large"),
            FruitMode("moves_left", -1, "--mode", "daily"),
        ]
        dice = random.Random(7)
        self.landed = self.missed = 0
        for player in players * KILLS_A_FRUIT_MODE:
            with self.launch(player) as arcade:
                self.play_to_a_random_moment(player, arcade, dice)
                arcade.process.kill()
            self.check_sound()
        self.check_all_resumed(players)
        self.assertNotIn(0, [player.acknowledged["score"] for player in players])

    def test_no_kill_loses_a_move_of_a_run(self):
        save_run(self.data, {"banked": 5000, "score": 5000})
        player, dice = SlotsRun(), random.Random(5)
        self.landed = self.missed = 0
        with self.launch(player) as arcade:
            arcade.idle().click("spin").idle().click("collect")
        for _ in range(RUN_KILLS):
            with self.launch(player) as arcade:
                self.play_to_a_random_moment(player, arcade, dice)
                arcade.process.kill()
            self.check_sound()
        self.check_all_resumed([player])

    def test_no_kill_loses_a_rated_result_or_counts_it_twice(self):
        """Every run resumes or begins a rated game, and is killed as it gives that game up."""
        dice = random.Random(6)
        entered = 0
        for _ in range(RATED_KILLS):
            with Arcade("play", "gomoku", "--mode", "computer", data=self.data) as arcade:
                if not arcade.game()["moves"]:
                    arcade.click("point/h8").idle()
                arcade.click(*dice.choice([["resign"], ["pause", "restart"]])).idle()
                start = time.monotonic()
                arcade.hover("yes").dump()
                seconds = time.monotonic() - start
                arcade.click("yes")
                time.sleep(seconds * dice.random() ** 2 * 3)
                arcade.process.kill()
            self.check_sound()
            with copy_of_database(self.data) as db:
                under_way = count(db, "saved_games WHERE json_extract(state, '$.begun')")
                entered += 1 - under_way
                self.assertEqual((count(db, "rated_results"), count(db, "kept_games")), (entered, entered))
        print(f"resignations in flight at a kill: {entered} of {RATED_KILLS} were kept whole")

    def test_a_killed_battle_resumes_paused_a_few_seconds_back_at_most(self):
        arcade = self.start("play", "defense", "--seed", 1, clean=False)
        before = arcade.click("plot/0", "build/archer", "next-wave").wait(700).game()
        arcade.process.kill()
        arcade.quit()
        resumed = self.start("play", "defense")
        self.assertEqual(resumed.scene(), "pause")
        behind = before["tick"] - resumed.game()["tick"]
        self.assertTrue(0 <= behind <= 5 * 60, behind)
        self.assertEqual(resumed.click("resume").wait(behind - 1).game(), before)

    @not_for_windows("has no SIGTERM")
    def test_sigterm_keeps_a_battle_to_its_last_tick(self):
        arcade = self.start("play", "defense", "--seed", 1)
        before = arcade.click("plot/0", "build/archer", "next-wave").wait(333).game()
        arcade.process.terminate()
        self.assertEqual(arcade.process.wait(), 0)
        self.assertEqual(self.start("play", "defense").game(), before)
