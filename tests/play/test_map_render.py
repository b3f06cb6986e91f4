"""`map render` draws what Pillow draws from the same description, and what Tiled drew from the samples."""

import os
import unittest
from pathlib import Path

import numpy
from PIL import Image, ImageChops

from driver import PlayTest

SAMPLES = os.environ.get("FOURCADE_SAMPLES", "")
MIRRORED, UPENDED, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
TILESET = '<tileset firstgid="1" {}>{}<tile id="0"><image source="tile.png"/></tile></tileset>'


def differences(first, second):
    """For each pixel, the most that any channel differs, with colour counted by its opacity."""
    first, second = (
        numpy.asarray(picture.convert("RGBA").convert("RGBa"), "int16") for picture in (first, second)
    )
    return abs(first - second).max(axis=2)


class RenderTest(PlayTest):
    def render(self, path, status=0):
        out = self.scratch / "out.png"
        done = self.run_program("map", "render", path, out)
        self.assertEqual((done.returncode, "fourcade:" in done.stderr), (status, status != 0), done.stderr)
        self.errors = done.stderr
        with Image.open(out) as picture:
            return picture.convert("RGBA")

    def assert_same(self, picture, wanted, within=0):
        self.assertEqual(picture.size, wanted.size)
        self.assertLessEqual(differences(picture, wanted).max(), within)


class OwnMapTest(RenderTest):
    def setUp(self):
        super().setUp()
        self.tile = Image.new("RGBA", (5, 8))
        self.tile.putdata([(x * 50, y * 30, 200, 255) for y in range(8) for x in range(5)])
        self.tile.save(self.scratch / "tile.png")

    def map(self, body, manner="", inside=""):
        head = '<map width="4" height="4" tilewidth="10" tileheight="10">'
        return self.write("a.tmx", f"{head}{TILESET.format(manner, inside)}{body}</map>")

    def layer(self, gid, attributes=""):
        """With one tile, whose cell has its bottom left corner at 10,20."""
        return f'<layer {attributes}><data encoding="csv">{"0," * 5}{gid}{",0" * 10}</data></layer>'

    def canvas(self, *placed, size=(40, 40)):
        canvas = Image.new("RGBA", size)
        for picture, corner in placed:
            canvas.paste(picture, corner)
        return canvas

    def test_a_tile_that_is_not_square_keeps_its_corner_in_all_eight_ways(self):
        ways = {TRANSPOSED: Image.TRANSPOSE, MIRRORED: Image.FLIP_LEFT_RIGHT, UPENDED: Image.FLIP_TOP_BOTTOM}
        for bits in range(0, 1 << 32, TRANSPOSED):
            tile = self.tile
            for bit, way in ways.items():
                tile = tile.transpose(way) if bits & bit else tile
            picture = self.render(self.map(self.layer(bits | 1), inside='<tileoffset x="2" y="-1"/>'))
            self.assert_same(picture, self.canvas((tile, (12, 19 - tile.height))))

    def test_a_tile_object_is_scaled_aligned_and_turned_about_its_position(self):
        large = self.tile.resize((10, 16), Image.NEAREST)
        cases = [
            ("", 0, large, (20, 4)),
            ("", 90, large.transpose(Image.ROTATE_270), (20, 20)),
            ('objectalignment="center"', -90, large.transpose(Image.ROTATE_90), (12, 15)),
            ('objectalignment="topright"', 0, large, (10, 20)),
            ('objectalignment="top"', 180, large.transpose(Image.ROTATE_180), (15, 4)),
        ]
        for manner, degrees, wanted, corner in cases:
            thing = f'<object gid="1" x="20" y="20" width="10" height="16" rotation="{degrees}"/>'
            picture = self.render(self.map(f"<objectgroup>{thing}</objectgroup>", manner))
            self.assert_same(picture, self.canvas((wanted, corner)))

    def test_a_tile_object_is_turned_by_any_angle(self):
        thing = '<objectgroup><object gid="1" x="20" y="20" rotation="33"/></objectgroup>'
        wanted = self.canvas((self.tile, (20, 12))).rotate(-33, center=(20, 20))
        self.assert_same(self.render(self.map(thing)), wanted)

    def test_a_tileset_may_fit_its_tiles_to_the_grid(self):
        manner = 'tilerendersize="grid" fillmode="preserve-aspect-fit"'
        self.assertEqual(self.render(self.map(self.layer(1), manner)).getbbox(), (12, 10, 18, 20))

    def test_groups_hand_down_offset_opacity_tint_and_hiding(self):
        inner = self.layer(1, 'offsety="-3" opacity="0.5" tintcolor="#ff80ff"')
        body = f'<group offsetx="4" opacity="0.5" tintcolor="#ff0080ff">{inner}</group>'
        body += f'<group visible="0">{self.layer(1)}</group>'
        tinted = ImageChops.multiply(self.tile, Image.new("RGBA", self.tile.size, (0, 64, 255, 64)))
        self.assert_same(
            self.render(self.map(body)), self.canvas((tinted, (14, 12)), size=(44, 43)), within=1
        )

    def test_an_image_layer_repeats_and_has_a_transparent_colour(self):
        body = '<imagelayer repeatx="1"><image source="TILE.PNG" trans="0000c8"/></imagelayer>'
        self.tile.putpixel((0, 0), (0, 0, 0, 0))
        self.assert_same(
            self.render(self.map(body)), self.canvas(*((self.tile, (x, 0)) for x in range(0, 40, 5)))
        )

    def test_a_missing_image_is_named_and_the_rest_is_drawn(self):
        body = '\n<imagelayer><image source="gone.png" width="4" height="4"/></imagelayer>'
        picture = self.render(self.map(body + self.layer(1)), status=1)
        self.assertRegex(self.errors, r"a\.tmx: line 2: there is no image .*gone\.png")
        self.assertEqual(picture.getbbox(), (0, 0, 15, 20))

    def test_what_cannot_be_drawn_is_refused_and_nothing_is_written(self):
        huge = '<object gid="1" y="9000" width="9000" height="9000"/>' * 20
        out = self.scratch / "out.png"
        for cause, text in {
            "the map is hexagonal": '{"orientation": "hexagonal", "layers": []}',
            "would be 100000x100000": '<map width="1000" height="1000" tilewidth="100" tileheight="100"/>',
            "its tiles cover": '<map width="90" height="90" tilewidth="100" tileheight="100">'
            f"{TILESET.format('', '')}<objectgroup>{huge}</objectgroup></map>",
        }.items():
            done = self.run_program("map", "render", self.write("bad.tmx", text), out)
            self.assertEqual(done.returncode, 1)
            self.assertRegex(done.stderr, rf"bad\.tmx: .*{cause}")
            self.assertFalse(out.exists())

    def test_the_picture_never_replaces_the_map_or_its_images(self):
        path = self.map(self.layer(1))
        for out, status in ((path, 2), (self.scratch / "tile.png", 1)):
            before = out.read_bytes()
            self.assertEqual(self.run_program("map", "render", path, out).returncode, status)
            self.assertEqual(out.read_bytes(), before)


@unittest.skipUnless(SAMPLES, "FOURCADE_SAMPLES is not set")
class SampleMapTest(RenderTest):
    """Other people's maps, beside pictures that tmxrasterizer 1.8.2 made of them."""

    def sample(self, name, status=0):
        folder = Path(SAMPLES, "maps", name)
        (path,) = (file for file in folder.rglob("*") if file.suffix in (".tmx", ".tmj", ".json"))
        return self.render(path, status)

    def reference(self, name):
        with Image.open(Path(SAMPLES, "maps", "rendered", f"{name}.png")) as picture:
            return picture.convert("RGBA")

    def test_each_matches_its_reference(self):
        for name in ("gzip", "infinite", "json-v1", "outside", "zstd"):
            with self.subTest(name):
                self.assert_same(self.sample(name), self.reference(name))

    def test_those_that_blend_match_but_for_rounding(self):
        self.assert_same(self.sample("tower-defence"), self.reference("tower-defence"), within=1)
        apart = differences(self.sample("complex-tmj"), self.reference("complex-tmj"))
        # Qt finds one pixel of a tile at 59 degrees in the next texel.
        self.assertLessEqual(numpy.count_nonzero(apart > 1), 1)

    def test_templates_show_their_tile_where_the_reference_has_only_outlines(self):
        picture, reference = self.sample("template"), self.reference("template")
        for box in ((0, 0, 20, 32), (66, 0, 96, 96)):
            self.assert_same(picture.crop(box), reference.crop(box))
        # An object without a template shows the same tile.
        tile = picture.crop((0, 0, 32, 32))
        self.assert_same(picture.crop((32, 0, 64, 32)), tile)
        self.assert_same(picture.crop((0, 32, 64, 64)), tile.resize((64, 32), Image.NEAREST))

    def test_those_without_a_reference_are_drawn(self):
        self.assertEqual(self.sample("forest").getbbox(), (0, 0, 640, 256))
        self.assertEqual(self.sample("collection-tsj").size, (80, 80))
        self.assertEqual(self.sample("platform", status=1).size, (17024, 4098))
        self.assertIn("mask_test.png", self.errors)
