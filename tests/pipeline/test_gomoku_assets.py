"""Gomoku's opponents are complete, its marks differ in shape, and its view names only what is shipped."""

import itertools
import re
import sys
import unittest

from shipped import ASSETS, ROOT, SOUNDS, SPRITES, code_in, read

sys.path.insert(0, str(ASSETS / "source"))

from art.gomoku import marks, stones, study
from kit import Canvas, read_grids

CODE = code_in(ROOT / "src/games/gomoku")
OPPONENTS = read(ASSETS / "rules/gomoku/opponents.json")["opponents"]
WORDS = read(ASSETS / "strings/en/gomoku-opponents.json")["gomoku"]
NARROWEST_PITCH = (16, 15)


class GomokuAssetsTest(unittest.TestCase):
    def test_everyone_has_every_mood(self):
        moods = set(re.findall(r'"(\w+)"', re.search(r"own_moods\{(.*?)\}", CODE)[1]))
        self.assertGreaterEqual(len(moods), 4)
        avatars = [name.removeprefix("ui/") for name in SPRITES if name.startswith("ui/avatar/")]
        sitters = ["guest", *avatars, *(opponent["id"] for opponent in OPPONENTS)]
        wanted = {f"gomoku/portrait/{sitter}/{mood}" for sitter in sitters for mood in moods}
        self.assertEqual(wanted - SPRITES, set())

    def test_every_opponent_has_a_voice(self):
        self.assertEqual({f"gomoku/voice-{opponent['id']}" for opponent in OPPONENTS} - SOUNDS, set())

    def test_every_opponent_has_words_of_its_own(self):
        self.assertEqual(set(WORDS["opponents"]), {opponent["id"] for opponent in OPPONENTS})
        self.assertEqual(set(WORDS["styles"]), {opponent["style"] for opponent in OPPONENTS})
        for opponent in OPPONENTS:
            # With less oversight it never misses a four, and needs no excuse.
            unsaid = set() if opponent["oversight"] > 1 else {"slip"}
            self.assertEqual(set(WORDS["opponents"][opponent["id"]]), set(WORDS["opponents"]["pip"]) - unsaid)
        lines = [line for words in WORDS["opponents"].values() for line in words.values()]
        self.assertEqual(len(set(lines)), len(lines))

    def test_marks_differ_without_colour(self):
        grades = {name: art for name, art in read_grids(study.__file__).items() if name.startswith("grade/")}
        for family in (read_grids(marks.__file__), grades):
            shapes = {name: Canvas(21, 21).placed(art, 10, 10).solid for name, art in family.items()}
            for first, second in itertools.combinations(shapes, 2):
                with self.subTest(first=first, second=second):
                    self.assertGreaterEqual((shapes[first] ^ shapes[second]).sum(), 12)

    def test_marks_and_narrow_stones_fit_the_largest_board(self):
        narrow = {side: stones.stone(side, stones.NARROW_RADIUS) for side in stones.SIDES}
        for name, art in (read_grids(marks.__file__) | narrow).items():
            with self.subTest(name):
                self.assertLessEqual(art.cropped().width, NARROWEST_PITCH[0])
                self.assertLessEqual(art.cropped().height, NARROWEST_PITCH[1])

    def test_names_written_out_in_the_view(self):
        names = set(re.findall(r'"(gomoku/[a-z0-9/-]*[a-z0-9])"', CODE))
        self.assertIn("gomoku/room", names)
        self.assertEqual(names - SPRITES - SOUNDS, set())

    def test_every_icon_and_effect_is_used(self):
        icons = {name for name in SPRITES if name.startswith("gomoku/icon/")}
        # A stone's click and an opponent's voice are named at run time.
        effects = {name for name in SOUNDS if re.match(r"gomoku/(?!stone-|voice-)", name)}
        self.assertEqual({name for name in icons | effects if f'"{name}"' not in CODE}, set())


if __name__ == "__main__":
    unittest.main()
