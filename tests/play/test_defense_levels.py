"""A level made in Tiled alone looks in the game as its tiles say, and can be played and resumed."""

import re
from pathlib import Path

from PIL import Image

from driver import PlayTest

TILES = Path(__file__).resolve().parents[2] / "assets" / "levels" / "defense" / "tiles"
PLAY = ("play", "defense", "--seed", 1)
ROAD, WATER = (224, 180, 112), (40, 136, 220)


def commonest(picture, x, y):
    return max(picture.crop((x - 6, y - 6, x + 6, y + 6)).getcolors())[1]


class TiledLevelTest(PlayTest):
    def assert_example_ground(self, arcade):
        picture = arcade.wait(120).shot()
        self.assertEqual((commonest(picture, 290, 230), commonest(picture, 370, 180)), (ROAD, WATER))

    def test_the_example_is_played_and_resumed_away_from_its_tilesets(self):
        level = self.write("mine.tmx", (TILES / "example.tmx").read_bytes())
        arcade = self.start(*PLAY, "--new", "--level", level)
        self.assert_example_ground(arcade)
        arcade.click("plot/0", "build/archer", "next-wave")
        gold = arcade.game()["gold"]
        self.assertGreater(arcade.wait(1500).game()["gold"], gold)
        arcade.quit()
        resumed = self.start("play", "defense", "--level", level).click("resume")
        self.assertEqual(len(resumed.game()["towers"]), 1)
        self.assert_example_ground(resumed)

    def test_a_tile_of_ones_own_is_drawn_in_all_eight_ways(self):
        tile = Image.new("RGB", (20, 20))
        tile.putdata([(x * 12, y * 12, 99) for y in range(20) for x in range(20)])
        tile.save(self.scratch / "own.png")
        cells = [0] * (32 * 18)
        cells[32 * 8 + 10 : 32 * 8 + 18] = [bits << 29 | 1 for bits in range(8)]
        example = (TILES / "example.tmx").read_text(encoding="utf-8")
        route = re.search(r'<object [^>]*"route".*?</object>', example, re.DOTALL)[0]
        level = self.write(
            "own.tmx",
            f"""<map width="32" height="18" tilewidth="20" tileheight="20">
<properties><property name="waves" value="greenford"/></properties>
<tileset firstgid="1" tilewidth="20" tileheight="20">
<image source="own.png" width="20" height="20"/></tileset>
<layer><data encoding="csv">{",".join(map(str, cells))}</data></layer>
<objectgroup>{route}<object type="plot" x="60" y="90"/></objectgroup></map>""",
        )
        picture = self.start(*PLAY, "--new", "--level", level).wait(120).shot()
        for bits in range(8):
            wanted = tile
            for bit, way in ((1, Image.TRANSPOSE), (4, Image.FLIP_LEFT_RIGHT), (2, Image.FLIP_TOP_BOTTOM)):
                wanted = wanted.transpose(way) if bits & bit else wanted
            left = 200 + 20 * bits
            with self.subTest(bits):
                self.assertEqual(picture.crop((left, 160, left + 20, 180)).tobytes(), wanted.tobytes())
