"""FruitFest's pieces are complete, fit their cells and differ in grey, and its view names what is shipped."""

import itertools
import re
import sys
import unittest

import numpy as np
from PIL import Image
from shipped import ASSETS, ROOT, SOUNDS, SPRITES, code_in

sys.path.insert(0, str(ASSETS / "source"))

from art.fruit.kinds import KINDS, fruit
from art.fruit.tiles import CELL, tile
from art.fruit_pieces import obstacles, specials, vine
from kit import Canvas

CODE = code_in(ROOT / "src/games/fruit")
OBSTACLES = ("crate", "ice", "vine")
SPECIALS = ("rocket-row", "rocket-column", "bomb")
PIECES = {
    art.name: getattr(art, "frames", None) or [art.canvas]
    for module in (obstacles, specials, vine)
    for art in module.sprites()
    if not re.search("effect/|-grow|-exit", art.name)
}


def in_grey(*layers):
    cell = tile(light=True).image()
    for layer in layers:
        cell = Image.alpha_composite(cell, Canvas(CELL, CELL).placed(layer, CELL // 2, CELL // 2).image())
    return np.array(cell.convert("L"), int)


class FruitAssetsTest(unittest.TestCase):
    def assert_shipped(self, names):
        self.assertEqual({f"fruit/{name}" for name in names} - SPRITES, set())

    def assert_all_differ(self, greys):
        """In an eighth of the cell, by a sixth of the way from black to white."""
        for first, second in itertools.combinations(greys, 2):
            with self.subTest(first=first, second=second):
                self.assertGreater((abs(greys[first] - greys[second]) > 255 / 6).mean(), 1 / 8)

    def test_every_kind_is_complete(self):
        parts = [size + part for size in ("", "medium/") for part in ("", "burst/", "drop/", "stain/")]
        self.assert_shipped(part + kind for part in [*parts, "goal/", "special/rainbow/"] for kind in KINDS)

    def test_both_sizes_of_board_are_complete(self):
        highlights = [f"highlight/{part}" for part in ("edge", "rim", "fill", "rays")]
        parts = ["tile/dark", "tile/light", "cursor", *highlights]
        self.assert_shipped(size + part for size in ("", "medium/") for part in parts)

    def test_what_is_named_at_run_time(self):
        self.assert_shipped(f"special/{name}" for name in SPECIALS)
        self.assert_shipped(f"mark/{name}" for name in (*SPECIALS, "rainbow"))
        self.assert_shipped(f"{part}/{name}" for part in ("goal", "debris") for name in OBSTACLES)
        self.assert_shipped(["crate/1", "crate/2", "crate/3", "ice/1", "ice/2", "goal/basket"])
        self.assert_shipped(
            f"effect/{name}" for name in ("crate-hit", "crate-break", "ice-crack", "ice-break", "vine-cut")
        )
        self.assert_shipped(f"mode/{name}" for name in ("classic", "orchard", "clear", "daily"))

    def test_names_written_out_in_the_view(self):
        names = set(re.findall(r'"(fruit/[a-z0-9/-]*[a-z0-9])"', CODE))
        self.assertIn("fruit/target", names)
        folders = set(re.findall(r'_folder = "(fruit/[a-z/-]+)"', CODE))
        self.assertEqual(names - folders - SPRITES - SOUNDS, set())
        self.assertEqual(folders - {name.rpartition("/")[0] for name in SPRITES}, set())

    def test_pieces_stay_in_their_cells(self):
        for name, frames in PIECES.items():
            for frame in frames:
                with self.subTest(name):
                    inside = Canvas(CELL, CELL).placed(frame, CELL // 2, CELL // 2)
                    self.assertEqual(inside.painted.sum(), frame.painted.sum())

    def test_pieces_differ_in_grey(self):
        plain = {name: frames[0] for name, frames in PIECES.items() if not re.search("/ice/|/rainbow/", name)}
        plain |= {kind: fruit(kind) for kind in KINDS} | {"rainbow": specials.rainbow("orange")}
        self.assert_all_differ({name: in_grey(piece) for name, piece in plain.items()})

    def test_layers_of_ice_differ_in_grey_over_every_fruit(self):
        for kind in KINDS:
            iced = {
                f"{kind} under {layers}": in_grey(fruit(kind), obstacles.ice(layers)) for layers in (1, 2)
            }
            self.assert_all_differ(iced | {kind: in_grey(fruit(kind))})


if __name__ == "__main__":
    unittest.main()
