"""Lucky Four's reels as the player sees them, read from the screen and held against the rules."""

import json

import numpy as np

from driver import ASSETS, PlayTest
from squares import inks_for, name_at, square

MODES = ("classic", "run")
REELS = range(4)
LEFT, MIDDLE, REEL_WIDTH, ROW_HEIGHT = 224, 174, 64, 58
INK = (1, 254, 253)
SYMBOLS = json.loads((ASSETS / "rules/slots/symbols.json").read_text(encoding="utf-8"))
SYMBOL_INKS = inks_for(symbol["id"] for symbol in SYMBOLS)


def middle_row(game):
    return [reel[1] for reel in game["window"]]


def row_seen(picture):
    return [
        name_at(picture, (LEFT + reel * REEL_WIDTH + REEL_WIDTH // 2, MIDDLE - 10), SYMBOL_INKS)
        for reel in REELS
    ]


def reels_under(picture, ink):
    """Those whose middle has the ink above, on or below the middle row."""
    box = (LEFT, MIDDLE - ROW_HEIGHT, LEFT + len(REELS) * REEL_WIDTH, MIDDLE + ROW_HEIGHT)
    inked = (np.array(picture.crop(box)) == ink).all(axis=2).any(axis=0)
    return [reel for reel in REELS if inked[reel * REEL_WIDTH + REEL_WIDTH // 2]]


class ReelsSeen(PlayTest):
    def play(self, mode, inks):
        """With a plain square for each of those sprites."""
        for sprite, ink in inks.items():
            self.write(f"mod/sprites/slots/{sprite}.png", square(ink))
        return self.start("play", "slots", "--mode", mode, "--seed", 9, "--mod", self.scratch / "mod").idle()

    def test_the_reels_set_off_from_where_they_stood_and_rest_on_what_was_drawn(self):
        inks = {f"symbol/{name}": ink for name, ink in SYMBOL_INKS.items()}
        for mode in MODES:
            with self.subTest(mode), self.play(mode, inks) as arcade:
                before = middle_row(arcade.game())
                self.assertEqual(row_seen(arcade.shot()), before)
                drawn = middle_row(arcade.click("spin").game())
                self.assertNotEqual(drawn, before, "choose another seed")
                for step in range(3):
                    self.assertEqual(row_seen(arcade.shot()), before, f"after {step} steps")
                    arcade.wait(1)
                self.assertEqual(row_seen(arcade.idle().hover("pause").shot()), drawn)

    def test_a_win_is_framed_on_the_reels_that_made_it(self):
        arcade = self.play("classic", {"win-frame": INK})
        self.assertEqual(reels_under(arcade.shot(), INK), [])
        while not (wins := arcade.click("spin").idle().view()["lit"]):
            self.assertEqual(reels_under(arcade.shot(), INK), [])
        paid = [win["reel"] + place for win in wins for place in range(win["length"])]
        self.assertEqual(reels_under(arcade.shot(), INK), paid)

    def test_in_a_run_a_match_is_joined_across_its_reels(self):
        rules = json.loads((ASSETS / "rules/slots/run.json").read_text(encoding="utf-8"))
        strips = [[name] * 8 for name in ("bell", "cherry", "cherry", "cherry")]
        self.write("mod/rules/slots/run.json", json.dumps(rules | {"strips": strips}))
        arcade = self.play("run", {"run/bead-shadow": INK})
        self.assertEqual(reels_under(arcade.click("spin").wait(20).shot(), INK), [])
        self.assertEqual(reels_under(arcade.idle().shot(), INK)[:2], [1, 2])

    def test_in_a_run_presses_while_the_reels_turn_neither_spin_nor_collect(self):
        arcade = self.start("play", "slots", "--mode", "run").idle()
        spun = arcade.key("Space").game()
        for _ in range(4):
            self.assertTrue(arcade.view()["spinning"])
            self.assertEqual(arcade.key("Space").game(), spun)
