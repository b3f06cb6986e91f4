"""What the tests of saving share: quick ways to earn something, and a look into a data folder."""

import contextlib
import shutil
import sqlite3
import tempfile
from pathlib import Path

from moves import pop_biggest


@contextlib.contextmanager
def database(data):
    """A connection that commits and closes."""
    with contextlib.closing(sqlite3.connect(Path(data, "fourcade.db"))) as connection, connection:
        yield connection


@contextlib.contextmanager
def copy_of_database(data):
    """Opening the real one would fold its log in, and so do the program's recovery for it."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("fourcade.db", "fourcade.db-wal"):
            if Path(data, name).exists():
                shutil.copy(Path(data, name), folder)
        with database(folder) as connection:
            yield connection


def add_scores(data, board, scores):
    """`board` is (game, mode, level, modded), highest first; `scores` are (player, score)."""
    with database(data) as db:
        board_id = db.execute("INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, 0)", board).lastrowid
        for index, (player, score) in enumerate(scores):
            db.execute(
                "INSERT INTO scores SELECT NULL, ?, ?, id, ?, ?, 1700000000 FROM profiles WHERE name = ?",
                (f"{board_id}/{index}", board_id, score, score, player),
            )


def set_game_stats(data, game, stats, profile="Player 1"):
    with database(data) as db:
        db.executemany(
            "REPLACE INTO stats SELECT id, ?, ? FROM profiles WHERE name = ?",
            [(f"{game}.{name}", value, profile) for name, value in stats.items()],
        )


def add_results(data, player, changes, rival="Bao"):
    """Gomoku results from a rating of 1000. A change's sign says whether its game was won, lost or drawn."""
    rating, tally = 1000, [0, 0, 0]
    with database(data) as db:
        for index, change in enumerate(changes):
            half_points = 1 + (change > 0) - (change < 0)
            tally[half_points] += 1
            db.execute(
                "INSERT INTO rated_results SELECT NULL, id, 'gomoku', ?, ?, ?, ?, ?, 1700000000, ?, ?, ? "
                "FROM profiles WHERE name = ?",
                (index, half_points, rival, rating, rating + change, tally[2], tally[0], tally[1], player),
            )
            rating += change


def cell_of_a_pair(board):
    return next(
        f"cell/{x}/{y}"
        for y, row in enumerate(board)
        for x, kind in enumerate(row)
        if row[x + 1 : x + 2] == [kind] or (y + 1 < len(board) and board[y + 1][x] == kind)
    )


def pop_fruit(arcade):
    """Returns the game after one pop."""
    game = before = arcade.idle().game()
    while game["pops"] == before["pops"]:
        game = arcade.click(cell_of_a_pair(before["board"])).idle().game()
    return game


def win_bronze(arcade):
    """FruitFest's, for reaching its third stage."""
    while arcade.idle().game()["stage"] < 3:
        pop_biggest(arcade)
    return arcade


def challenge(arcade, rival):
    """From the hall, into a rated game of Gomoku as Black against the profile of that name."""
    arcade.click("game/gomoku").idle().click("start").idle()
    arcade.click(next(name for name, widget in arcade.widgets().items() if widget["text"] == rival), "play")
    return (arcade.click("ok") if arcade.scene() == "intro" else arcade).idle()


def win_gomoku(arcade):
    """Black wins with the ninth stone."""
    return arcade.click(*(f"point/{column}{row}" for column in "abcd" for row in (1, 2)), "point/e1").idle()
