"""Every table that a saved game was started with may be edited, or go with its mod."""

import json

from driver import ASSETS, PlayTest
from moves import make_a_move

RUN = ("slots", "--mode", "run")
BATTLE = ("defense",)
# How the game is started, a table, and the way to a number in it.
NUMBERS = [
    (("fruit",), "rules/fruit/classic.json", ["target-step"]),
    (("fruit", "--mode", "orchard"), "levels/fruit/spring-1.json", ["moves"]),
    (("slots",), "rules/slots/classic.json", ["starting-credits"]),
    (RUN, "rules/slots/run.json", ["wage"]),
    (RUN, "rules/slots/symbols.json", [0, "price"]),
    (RUN, "rules/slots/charms.json", [0, "price"]),
    (RUN, "rules/slots/twists.json", [0, "perks", "spins"]),
    (BATTLE, "rules/defense/waves/greenford.json", ["gold"]),
    (BATTLE, "rules/defense/towers.json", ["towers", "archer-1", "cost"]),
    (BATTLE, "rules/defense/enemies.json", ["goblin", "health"]),
]


def lowered(table, way):
    """The shipped table, with that number a little lower."""
    holder = whole = json.loads((ASSETS / table).read_text(encoding="utf-8"))
    for key in way[:-1]:
        holder = holder[key]
    holder[way[-1]] -= 10 if holder[way[-1]] >= 100 else 1
    return json.dumps(whole)


class ChangedTables(PlayTest):
    def each_table(self):
        """Yields a table, its game's arguments and those of a mod of it, with a fresh data folder."""
        for index, (game, table, way) in enumerate(NUMBERS):
            self.data = self.scratch / f"data-{index}"
            self.write(f"mod-{index}/{table}", lowered(table, way))
            yield table, game, ("--mod", self.scratch / f"mod-{index}")

    def leave_a_game(self, game, *options):
        with self.start("play", *game, *options) as arcade:
            return make_a_move(arcade, game[0]).key("P").game()

    def test_an_edit_to_any_table_offers_a_restart(self):
        for table, game, mod in self.each_table():
            with self.subTest(table):
                left = self.leave_a_game(game)
                with self.start("play", *game, *mod) as arcade:
                    self.assertEqual(arcade.scene(), "question")
                    self.assertEqual(arcade.click("no").game(), left)

    def test_a_game_outlives_the_mod_of_any_table(self):
        for table, game, mod in self.each_table():
            with self.subTest(table):
                left = self.leave_a_game(game, *mod)
                with self.start("play", *game) as arcade:
                    self.assertNotEqual(arcade.scene(), "question")
                    self.assertEqual(arcade.game(), left)
