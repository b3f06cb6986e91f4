"""Kingdom Watch's enemies as shipped: each has all its animations, whole, and a shape of its own."""

import json
import unittest
from itertools import combinations
from pathlib import Path

import numpy as np
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SHEET = json.loads((ASSETS / "sprites" / "defense-enemies.json").read_text(encoding="utf-8"))
with Image.open(ASSETS / "sprites" / "defense-enemies.png") as image:
    PIXELS = np.array(image.convert("RGBA"))
KINDS = [name.split("/")[1] for name in SHEET["animations"] if name.endswith("/walk")]

POWERS = {
    "digger": ("burrow", "mound", "emerge"),
    "witch": ("cast",),
    "warlord": ("cast", "stomp"),
    "tusker": ("cast",),
    "necromancer": ("cast",),
    "old-cap": ("cast", "shed"),
    "sapper": ("cast",),
    "wyrm": ("cast", "fly", "fly-cast", "fly-death", "take-off", "land"),
}
MOST_OVERLAP = 0.8  # of two silhouettes, as shared area over joint area; a recolour has 1
ROOM = 128


def picture(name):
    box = SHEET["frames"][name]["frame"]
    return PIXELS[box["y"] : box["y"] + box["h"], box["x"] : box["x"] + box["w"]]


def frames(kind, animation):
    return SHEET["animations"][f"defense/{kind}/{animation}"]


def silhouette(name):
    """Centred on its mass, so that the same figure moved or lifted still matches."""
    ys, xs = np.nonzero(picture(name)[:, :, 3])
    shape = np.zeros((ROOM, ROOM), bool)
    shape[ys - round(ys.mean()) + ROOM // 2, xs - round(xs.mean()) + ROOM // 2] = True
    return shape


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


class EnemyArtTest(unittest.TestCase):
    def test_every_enemy_of_the_rules_is_drawn(self):
        table = json.loads((ASSETS / "rules" / "defense" / "enemies.json").read_text(encoding="utf-8"))
        self.assertEqual(set(table) - set(KINDS), set())
        self.assertGreaterEqual(len(KINDS), 24)

    def test_every_enemy_has_its_animations_and_they_move(self):
        for kind in KINDS:
            for animation in ("walk", "attack", "death", *POWERS.get(kind, ())):
                with self.subTest(kind=kind, animation=animation):
                    different = {picture(name).tobytes() for name in frames(kind, animation)}
                    self.assertGreaterEqual(len(different), 3)

    def test_a_hit_flash_covers_its_walking_frame(self):
        for kind in KINDS:
            for walk, hit in zip(frames(kind, "walk"), frames(kind, "hit"), strict=True):
                self.assertEqual(overlap(silhouette(walk), silhouette(hit)), 1, hit)

    def test_portraits_are_of_one_size_and_all_differ(self):
        names = [f"defense/{kind}/portrait" for kind in KINDS]
        for name in names:
            self.assertEqual(SHEET["frames"][name]["sourceSize"], {"w": 16, "h": 16}, name)
        self.assertEqual(len({picture(name).tobytes() for name in names}), len(KINDS))

    def test_no_frame_is_cut_off_by_its_canvas(self):
        for names in SHEET["animations"].values():
            for name in names:
                self.assertIn("trimmed", SHEET["frames"][name], f"{name} fills its canvas")
                box, size = (SHEET["frames"][name][key] for key in ("spriteSourceSize", "sourceSize"))
                right, bottom = size["w"] - box["x"] - box["w"], size["h"] - box["y"] - box["h"]
                with self.subTest(name):
                    self.assertGreater(min(box["x"], box["y"], right, bottom), 0)

    def test_no_two_enemies_share_a_silhouette(self):
        shapes = {kind: [silhouette(name) for name in frames(kind, "walk")] for kind in KINDS}
        for one, other in combinations(KINDS, 2):
            alike = np.mean([overlap(*pair) for pair in zip(shapes[one], shapes[other], strict=True)])
            self.assertLess(alike, MOST_OVERLAP, f"{one} and {other}")


if __name__ == "__main__":
    unittest.main()
