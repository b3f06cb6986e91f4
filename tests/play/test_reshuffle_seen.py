"""Orchard's board as the player sees it after a reshuffle, read from the screen."""

import json

from driver import PlayTest, centre
from moves import pop_biggest
from squares import inks_for, name_at, square

INKS = inks_for(["pear", "orange", "grapes", "melon", "banana", "coconut"])
SIDE = 3


class ReshuffleSeen(PlayTest):
    def test_orchard_shows_each_fruit_where_a_reshuffle_has_put_it(self):
        stage = {
            "season": "spring",
            "moves": 30,
            "kinds": list(INKS),
            "goals": {"pear": 999},
            "stars": {"two": 1000, "three": 90000},
            "board": ["." * SIDE] * SIDE,
        }
        self.write("mod/levels/fruit/cramped.json", json.dumps(stage))
        for kind, ink in INKS.items():
            self.write(f"mod/sprites/fruit/{kind}.png", square(ink))
        options = ("--mode", "orchard", "--level", "cramped", "--mod", self.scratch / "mod")
        arcade = self.start("play", "fruit", *options).idle()

        for _ in range(stage["moves"] - 1):
            before = arcade.game()["board"]
            spared = set(range(SIDE)) - {x for x, _ in pop_biggest(arcade)}
            after = arcade.idle().game()["board"]
            if any(before[y][x] != after[y][x] for x in spared for y in range(SIDE)):
                break
        else:
            self.fail("the board never ran out of moves")
        picture, cells = arcade.hover("pause").idle().shot(), arcade.widgets()
        seen = [
            [name_at(picture, centre(cells[f"cell/{x}/{y}"]), INKS) for x in range(SIDE)] for y in range(SIDE)
        ]
        self.assertEqual(seen, after)
