"""Things that mean something different must differ by more than colour."""

import unittest
from itertools import combinations

from PIL import Image

from colour_vision import VISIONS, simulated, telling_pixels
from silhouettes import centred

METALS = ("bronze", "silver", "gold")
FRUIT = ("banana", "blueberry", "coconut", "grapes", "melon", "orange", "pear", "strawberry")
SYMBOLS = ("bell", "cherry", "clover", "diamond", "four")
RUN_SYMBOLS = ("bee", "cat", "cog", "coin", "crown", "horseshoe", "lemon", "magpie", "melon", "skull", "star")
# A sheet, a pattern of names, and what fills it.
FAMILIES = [
    ("ui", "ui/big-medal/{}", METALS),
    ("ui", "ui/medal/{}", METALS),
    ("ui", "ui/verdict/{}", ("win", "draw", "loss")),
    ("ui", "ui/switch-{}", ("on", "off")),
    ("ui", "ui/{}", ("button", "button-focus")),
    ("ui", "ui/{}", ("badge", "badge-locked")),
    ("fruit-mini", "fruit/mini/{}", FRUIT),
    ("fruit-pieces", "fruit/medium/{}", FRUIT),
    ("fruit-pieces", "fruit/special/rainbow/{}", FRUIT),
    ("fruit-pieces", "fruit/mark/{}", ("bomb", "rainbow", "rocket-row", "rocket-column")),
    ("fruit-pieces", "fruit/crate/{}", (1, 2, 3)),
    ("slots", "slots/symbol/{}", SYMBOLS),
    ("slots-symbols", "slots/icon/{}", RUN_SYMBOLS),
    ("slots-run", "slots/run/round-{}", ("ahead", "now", "twisted", "won")),
    ("gomoku", "gomoku/grade/{}", ("best", "mistake", "blunder", "losing", "missed")),
    ("gomoku", "gomoku/mark/{}", ("danger", "forbidden", "hint", "chosen")),
    ("gomoku", "gomoku/stone/{}", ("threat", "better", "last-move", "halo")),
    ("defense", "defense/{}", ("slowed", "snared", "hasted", "rallied", "poisoned", "stunned", "sundered")),
    ("defense", "defense/range/{}", ("dot", "next-dot")),
    ("defense-world", "defense/world/flag-{}", ("locked", "open", "won")),
]
FEWEST_TELLING_PIXELS = 8


class ColourTest(unittest.TestCase):
    def test_the_simulations_confuse_red_with_green_and_leave_greys_alone(self):
        for vision in VISIONS:
            red, green, grey = (
                simulated(Image.new("RGB", (1, 1), colour), vision).getpixel((0, 0))
                for colour in ((255, 0, 0), (0, 255, 0), (90, 90, 90))
            )
            self.assertEqual((red[0], green[0], grey), (red[1], green[1], (90, 90, 90)), vision)

    def test_a_sprite_in_other_colours_does_not_count_as_different(self):
        (medal,) = centred("ui", ["ui/big-medal/gold"]).values()
        red, green, blue, alpha = medal.split()
        repainted = Image.merge("RGBA", (blue, red, green, alpha))
        for vision in VISIONS:
            self.assertLess(telling_pixels(medal, repainted, vision), FEWEST_TELLING_PIXELS)

    def test_the_members_of_each_family_differ_in_shape(self):
        for sheet, pattern, members in FAMILIES:
            pictures = centred(sheet, [pattern.format(member) for member in members])
            for a, b in combinations(pictures, 2):
                with self.subTest(first=a, second=b):
                    fewest = min(telling_pixels(pictures[a], pictures[b], vision) for vision in VISIONS)
                    self.assertGreaterEqual(fewest, FEWEST_TELLING_PIXELS)
