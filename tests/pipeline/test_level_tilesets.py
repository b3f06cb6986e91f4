"""The modders' tiles join up, and their props are the game's sprites."""

import json
import sys
import unittest
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"
sys.path.insert(0, str(ASSETS / "source"))

from painter.terrains import TILE  # noqa: E402

TILES = ASSETS / "levels" / "defense" / "tiles"


def terrains():
    """Each terrain's name and tiles: their corners, clockwise from the top right, and their opaque pixels."""
    tileset = ElementTree.parse(TILES / "ground.tsx").getroot()
    with Image.open(TILES / "ground.png") as sheet:
        opaque = np.array(sheet.convert("RGBA"))[..., 3] == 255
    for terrain in tileset.iter("wangset"):
        tiles = []
        for tile in terrain.iter("wangtile"):
            y, x = (TILE * at for at in divmod(int(tile.get("tileid")), int(tileset.get("columns"))))
            corners = tuple(digit == "1" for digit in tile.get("wangid").split(",")[1::2])
            tiles.append((corners, opaque[y : y + TILE, x : x + TILE]))
        yield terrain.get("name"), tiles


class TilesetTest(unittest.TestCase):
    def test_every_terrain_covers_the_corners_that_it_claims_in_all_fifteen_ways(self):
        for name, tiles in terrains():
            with self.subTest(name):
                self.assertEqual(len({corners for corners, _ in tiles}), 15)
                for corners, opaque in tiles:
                    self.assertEqual(tuple(opaque[[0, -1, -1, 0], [-1, -1, 0, 0]]), corners)

    def test_neighbours_meet_within_a_tuft_of_grass(self):
        for name, tiles in terrains():
            steps = [0]
            for (a, first), (b, second) in product(tiles, repeat=2):
                if (a[0], a[1]) == (b[3], b[2]):
                    steps.append((first[:, -1] ^ second[:, 0]).sum())
                if (a[2], a[1]) == (b[3], b[0]):
                    steps.append((first[-1] ^ second[0]).sum())
            self.assertLessEqual(max(steps), TILE // 3, name)

    def test_every_piece_of_scenery_can_be_placed(self):
        sheet = json.loads((ASSETS / "sprites" / "defense-scenery.json").read_text(encoding="utf-8"))
        frames = {frame for frames in sheet["animations"].values() for frame in frames}
        sprites = (sheet["frames"].keys() - frames) | sheet["animations"].keys()
        tileset = ElementTree.parse(TILES / "props.tsx")
        self.assertEqual({item.get("value") for item in tileset.iterfind(".//*[@name='sprite']")}, sprites)


if __name__ == "__main__":
    unittest.main()
