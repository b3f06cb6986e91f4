"""What Gomoku's tests share: some games, and a player just good enough to beat the weakest opponents."""

import json
import re
from collections import Counter
from string import ascii_lowercase

from saves import database

BLACK_WINS = "h8h9i8i9j8j9k8k9l8"
# What a stretch of five is worth to its only colour, by the stones already in it.
OWN_WORTH = (1, 8, 60, 900, 100_000)
RIVAL_WORTH = (0, 5, 45, 500, 20_000)


def names(moves):
    return re.findall(r"[a-z]\d+", moves)


def points(moves):
    return [f"point/{name}" for name in names(moves)]


def drawn_game():
    """A full board with never more than two of a colour in a row."""
    colours = ([], [])
    for row in range(15):
        for column, letter in enumerate("abcdefghijklmno"):
            colours[(column + 2 * row) // 2 % 2].append(f"{letter}{row + 1}")
    return "".join(colours[index % 2][index // 2] for index in range(225))


def edit_saved_game(data, mode="two-player", **fields):
    with database(data) as db:
        envelope = json.loads(
            db.execute("SELECT state FROM saved_games WHERE slot = ?", (mode,)).fetchone()[0]
        )
        envelope["state"] |= fields
        db.execute(
            "UPDATE saved_games SET state = ? WHERE slot = ?", (json.dumps(envelope | {"begun": True}), mode)
        )


def statistics(data):
    with database(data) as db:
        rows = db.execute("SELECT name, value FROM stats WHERE name LIKE 'gomoku.%' AND value != 0")
        return {name.removeprefix("gomoku."): value for name, value in rows}


def stretches(size):
    for column in range(size):
        for row in range(size):
            for across, up in ((1, 0), (0, 1), (1, 1), (1, -1)):
                if column + 4 * across < size and 0 <= row + 4 * up < size:
                    yield [f"{ascii_lowercase[column + i * across]}{row + i * up + 1}" for i in range(5)]


def good_move(game):
    played = names(game["moves"])
    own, rival = set(played[len(played) % 2 :: 2]), set(played[1 - len(played) % 2 :: 2])
    worth = Counter()
    for stretch in stretches(game["size"]):
        ours, theirs = len(own.intersection(stretch)), len(rival.intersection(stretch))
        for name in stretch:
            worth[name] += 0 if ours and theirs else RIVAL_WORTH[theirs] if theirs else OWN_WORTH[ours]
    closed = own | rival | set(game["forbidden"] if game["turn"] == "black" else [])
    return max((name for name in worth if name not in closed), key=worth.__getitem__)


def idle_move(game):
    """Along the edge, and never two side by side."""
    edge = (f"{column}{row}" for row in (1, game["size"]) for column in "acegikmo")
    return next(name for name in edge if name not in names(game["moves"]))


def play_out(arcade, choose=good_move, device="mouse"):
    """Plays against the computer until the results are up, and returns the game."""
    while (game := arcade.idle().game())["result"] is None:
        arcade.press(device, f"point/{choose(game)}")
    return game


def win_against(arcade):
    game = play_out(arcade)
    assert game["result"] == game["own"], f"the test's player lost {game['moves']}"
    return game
