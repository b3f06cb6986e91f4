"""A level looks and plays the same in every form that Tiled saves, and looks as `map render` draws it."""

import json
import shutil
from xml.etree import ElementTree

import numpy
from PIL import Image

import tiled_forms
from driver import ASSETS, PlayTest

TILES = ASSETS / "levels/defense/tiles"
PLAY = ("play", "defense", "--seed", 1)
MARKS = '<object type="plot" x="600" y="220"/><object type="hero" x="20" y="300"/>'


def example():
    return ElementTree.parse(TILES / "example.tmx").getroot()


class MapFormTest(PlayTest):
    def save(self, name, root, old=False):
        xml = name.lower().endswith("x")
        return self.write(
            name, ElementTree.tostring(root) if xml else json.dumps(tiled_forms.as_json(root, old))
        )

    def play(self, *options):
        """The first picture, and the game once enemies have walked their route and met a tower."""
        arcade = self.start(*PLAY, "--new", *options, data=self.scratch / "data")
        picture = arcade.wait(120).shot()
        game = arcade.click("plot/0", "build/archer", "next-wave").wait(600).game()
        self.assertTrue(game["enemies"])
        arcade.quit()
        shutil.rmtree(self.scratch / "data")
        return picture, {key: game[key] for key in game.keys() - {"level"}}

    def assert_same_play(self, played, wanted):
        self.assertEqual(played[1], wanted[1])
        self.assertEqual(numpy.count_nonzero(numpy.asarray(played[0]) != numpy.asarray(wanted[0])), 0)

    def encoded(self, encoding, infinite=None):
        root = example()
        if infinite:
            tiled_forms.make_infinite(root, *infinite)
        if encoding != "csv":
            tiled_forms.encode(root, encoding)
        return root

    def with_templates(self, folder, ending):
        root = example()
        for name, template in tiled_forms.extract_templates(root, ending).items():
            self.save(f"{folder}/{name}", template)
        return root

    def with_json_tilesets(self, folder, old):
        root = example()
        shutil.copytree(TILES, self.scratch / folder, ignore=shutil.ignore_patterns("*.t?x"))
        for tileset in root.findall("tileset"):
            written = ElementTree.parse(TILES / tileset.get("source")).getroot()
            tileset.set("source", tileset.get("source").replace(".tsx", ".tsj"))
            self.save(f"{folder}/{tileset.get('source')}", written, old)
        return root

    def test_the_example_is_the_same_in_every_form(self):
        wanted = self.play("--level", self.save("csv/mine.tmx", example()))
        forms = {
            "xml/mine.tmx": self.encoded("xml"),
            "gzip/mine.tmx": self.encoded("gzip"),
            "csv/mine.tmj": example(),
            "base64/mine.tmj": self.encoded("base64"),
            "infinite/mine.tmx": self.encoded("zstd", infinite=(0, 0)),
            "moved/mine.tmj": self.encoded("zlib", infinite=(-21, 40)),
            "tx/mine.tmj": self.with_templates("tx", ".tx"),
            "tj/mine.tmx": self.with_templates("tj", ".tj"),
            "tsj/mine.tmx": self.with_json_tilesets("tsj", old=False),
            "old/mine.json": self.with_json_tilesets("old", old=True),
        }
        for name, root in forms.items():
            with self.subTest(name):
                level = self.save(name, root, old=name.startswith("old"))
                self.assert_same_play(self.play("--level", level), wanted)

    def test_a_mod_replaces_a_level_in_any_form(self):
        self.save("plain/levels/defense/greenford.tmx", example())
        wanted = self.play("--level", "greenford", "--mod", self.scratch / "plain")
        self.assertNotEqual(self.play("--level", "greenford")[1], wanted[1])
        self.save(
            "other/Levels/Defense/Greenford.TMJ", self.with_json_tilesets("other/Levels/Defense", old=False)
        )
        self.assert_same_play(self.play("--level", "greenford", "--mod", self.scratch / "other"), wanted)

    def test_a_broken_level_gives_way_to_the_one_beneath(self):
        root = example()
        self.save("sound/levels/defense/greenford.tmx", root)
        sound = ("--level", "greenford", "--mod", self.scratch / "sound")
        with self.start(*PLAY, "--new", *sound) as arcade:
            wanted = arcade.widgets()["plot/0"]["rect"]
        with self.start(*PLAY, "--new", "--level", "greenford") as arcade:
            self.assertNotEqual(arcade.widgets()["plot/0"]["rect"], wanted)
        root.set("orientation", "isometric")
        self.save("broken/levels/defense/greenford.tmj", root)
        with self.start(*PLAY, "--new", *sound, "--mod", self.scratch / "broken", clean=False) as arcade:
            self.assertEqual(arcade.widgets()["plot/0"]["rect"], wanted)
        self.assertIn("greenford.tmj", arcade.errors)

    def test_a_prop_takes_the_size_turn_and_tint_of_its_object(self):
        root = example()
        for group in root.findall("objectgroup"):
            group[:] = [thing for thing in group if thing.get("type") == "route"]
        rock = ElementTree.parse(TILES / "props.tsx").find("tile/image[@source='props/menhir.png']/..")
        gid = 1000 + int(rock.get("id"))
        width, height = (2 * int(rock.find("image").get(side)) for side in ("width", "height"))
        things = "".join(
            f'<object gid="{flips << 30 | gid}" x="{160 + 100 * flips}" y="160" width="{width}"'
            f' height="{height}" rotation="{90 * (flips // 3)}"/>'
            for flips in range(4)
        )
        root.append(ElementTree.fromstring(f'<objectgroup tintcolor="#ff80ff">{things}{MARKS}</objectgroup>'))
        self.assert_drawn_as_rendered_also_when_resumed(self.save("mine.tmx", root))

    def test_the_ground_is_drawn_as_map_render_draws_it(self):
        tile = Image.new("RGB", (15, 20))
        tile.putdata(
            [(x * 17, y * 12, 99) if x != y else (255, 0, 255) for y in range(20) for x in range(15)]
        )
        tile.save(self.scratch / "own.png")
        root = example()
        for group in root.findall("objectgroup"):
            group[:] = [thing for thing in group if thing.get("type") == "route"]
        root.find("layer[@name='water']").attrib |= {"opacity": "0.5", "tintcolor": "#ff8040"}
        turned = "".join(
            f'<object gid="{bits << 29 | 5000}" x="{150 + 30 * bits}" y="100"/>' for bits in range(8)
        )
        extras = f"""<extras><tileset firstgid="5000">
<tile id="0"><image source="own.png" trans="ff00ff"/></tile>
</tileset><group opacity="0.8" tintcolor="#80ffff"><objectgroup>{turned}
<object gid="5000" x="200" y="200" width="45" height="40"/><object gid="5000" x="220" y="190" type="sign"/>
<object gid="5000" x="300" y="150" width="30" height="60" rotation="90"/>
{MARKS}</objectgroup></group></extras>"""
        root.extend(ElementTree.fromstring(extras))
        tiled_forms.make_infinite(root, -16, -32)
        self.assert_drawn_as_rendered_also_when_resumed(self.save("mine.tmx", root))

    def assert_drawn_as_rendered_also_when_resumed(self, level):
        self.assertEqual(self.run_program("map", "render", level, self.scratch / "out.png").returncode, 0)
        # Clear of the bars, the plot and the hero.
        box = (100, 60, 540, 280)
        with Image.open(self.scratch / "out.png") as rendered:
            wanted = numpy.asarray(rendered.convert("RGB").crop(box), int)

        def assert_as_rendered(arcade):
            # SDL rounds down at each blend.
            self.assertLessEqual(abs(numpy.asarray(arcade.wait(300).shot().crop(box), int) - wanted).max(), 4)
            return arcade

        assert_as_rendered(self.start(*PLAY, "--new", "--level", level)).click(
            "plot/0", "build/archer"
        ).quit()
        resumed = assert_as_rendered(self.start("play", "defense", "--level", level).click("resume"))
        self.assertEqual(len(resumed.game()["towers"]), 1)
