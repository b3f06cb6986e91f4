"""Puts a saved run of Lucky Four in any situation, for the tests of its shop, inspector and lobby."""

import json
import sqlite3
from contextlib import closing

from driver import Arcade

PLAY_RUN = ("play", "slots", "--mode", "run")
STRIP = ["cherry", "bell", "coin", "lemon", "clover", "cherry", "four"]
IN_SHOP = {
    "phase": "shop",
    "round": 2,
    "rounds-won": 1,
    "tokens": 40,
    "has-spun": True,
    "spins-made": 5,
    "strips": [STRIP] * 4,
    "stops": [0, 1, 2, 3],
    "reward": {"wage": 10, "spare-spins": 3, "perks": 0, "new-line": False},
    "shop": {
        "charms": ["jam-jar", "hourglass", "spider"],
        "symbols": [{"symbol": name, "copies": 2} for name in ("melon", "cherry", "skull")],
        "removals": 0,
        "restocks": 0,
    },
}


def owned(*charms):
    return [{"charm": charm, "growth": 0} for charm in charms]


def save_run(data, changes, rounds_won=None):
    """Saves a new run with `changes` to its state. `rounds_won` is the profile's record, by tier."""
    Arcade(*PLAY_RUN, "--new", "--seed", "7", data=data).wait(1).quit()
    with closing(sqlite3.connect(data / "fourcade.db")) as db, db:
        profile, text = db.execute("SELECT profile, state FROM saved_games WHERE slot = 'run'").fetchone()
        envelope = json.loads(text) | {"begun": True}
        envelope["state"] |= changes
        db.execute("UPDATE saved_games SET state = ? WHERE slot = 'run'", (json.dumps(envelope),))
        for tier, rounds in (rounds_won or {}).items():
            db.execute("INSERT INTO stats VALUES (?, ?, ?)", (profile, f"slots.tier.{tier}", rounds))
