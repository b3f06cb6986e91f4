"""`sheet pack` and `sheet unpack`, on pictures and sheets that the tests make."""

import base64
import io
import itertools
import json
import struct

import numpy as np
from PIL import Image, ImageOps

from driver import ASSETS, PlayTest, not_for_windows


def noise(width, height, seed=1):
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8))


def encoded(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def pictures(folder):
    found = {}
    for file in folder.rglob("*.png"):
        with Image.open(file) as image:
            found[file.relative_to(folder).as_posix()] = (image.size, image.convert("RGBA").tobytes())
    return found


def sheet_of(names, width=1, height=1, **meta):
    area = {"x": 0, "y": 0, "w": width, "h": height}
    return json.dumps({"frames": [{"filename": name, "frame": area} for name in names], "meta": meta})


class Sheets(PlayTest):
    def sheet(self, verb, source, target, status=0):
        done = self.run_program("sheet", verb, self.scratch / source, self.scratch / target)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def assert_round_trip(self):
        self.assertEqual(self.sheet("pack", "in", "made/sheet.json"), "")
        self.assertEqual(self.sheet("unpack", "made/sheet.json", "out"), "")
        self.assertTrue(pictures(self.scratch / "in") == pictures(self.scratch / "out"))

    def test_pack_then_unpack_changes_nothing(self):
        framed = Image.new("RGBA", (20, 12))
        framed.paste(noise(5, 4), (9, 2))
        palette = noise(9, 9).convert("RGB").quantize(16)
        for name, contents in {
            "noise": encoded(noise(33, 17)),
            "Χρήστης/deep/With Space": encoded(framed),
            "blank": encoded(Image.new("RGBA", (6, 7))),
            "hidden-colour": encoded(Image.new("RGBA", (3, 3), (255, 255, 255, 0))),
            "twice.png": encoded(noise(2, 2)),
            "photo.jpg": encoded(noise(3, 2).convert("RGB")),
            "grey": encoded(noise(4, 4).convert("L")),
            "grey-alpha": encoded(noise(4, 4).convert("LA")),
            "one-bit": encoded(noise(9, 3).convert("1")),
            "keyed": encoded(palette, transparency=3),
            "keyed-rgb": encoded(
                palette.convert("RGB"), transparency=palette.convert("RGB").getpixel((0, 0))
            ),
            "translucent": encoded(palette, transparency=bytes(range(0, 256, 16))),
        }.items():
            self.write(f"in/{name}.png", contents)
        self.assert_round_trip()

    def test_a_picture_longer_than_a_page_gets_its_own(self):
        self.write("in/long.png", encoded(noise(16384, 1)))
        self.write("in/short.png", encoded(noise(3, 3)))
        self.assert_round_trip()
        self.assertEqual(sorted(pictures(self.scratch / "made")), ["sheet-0.png", "sheet-1.png"])

    def test_packing_in_place_twice_gives_the_same_and_spares_the_pictures(self):
        self.write("in/a.png", encoded(noise(4, 4)))
        self.write("in/__MACOSX/._a.png", "litter")
        self.write("in/b.psd", "layers")
        self.assertIn("b.psd: is not a PNG", self.sheet("pack", "in", "in/all.json"))
        first = (self.scratch / "in/all.json").read_text()
        self.sheet("pack", "in/", "in/all.json")
        self.assertEqual((self.scratch / "in/all.json").read_text(), first)
        self.assertEqual(list(json.loads(first)["frames"]), ["a"])
        self.assertIn("would replace this picture", self.sheet("pack", "in", "in/a.json", status=1))

    def test_packing_names_what_is_wrong(self):
        self.assertIn("nowhere: cannot be read", self.sheet("pack", "nowhere", "a.json", status=1))
        self.write("in/notes.txt", "")
        self.assertIn("holds no PNG files", self.sheet("pack", "in", "a.json", status=1))
        self.write("in/cut.png", encoded(noise(9, 9))[:60])
        self.assertIn("cut.png: not a readable image", self.sheet("pack", "in", "a.json", status=1))
        self.assertIn("ends in .json", self.sheet("pack", "in", "a.png", status=2))
        self.assertFalse((self.scratch / "a.json").exists())

    def test_a_packed_sheet_works_as_a_mod(self):
        mine = (250, 1, 249)
        for kind in json.loads((ASSETS / "rules/fruit/classic.json").read_text())["kinds"]:
            self.write(f"in/fruit/{kind}.png", encoded(Image.new("RGB", (32, 32), mine)))
        self.sheet("pack", "in", "mod/sprites/mine.json")
        shot = self.start("--mod", self.scratch / "mod", "play", "fruit", "--seed", "1").idle().shot()
        self.assertGreater((np.array(shot) == mine).all(axis=2).sum(), 60 * 32 * 32)

    def test_an_image_may_be_embedded_or_in_another_format(self):
        picture = noise(6, 4).convert("RGB").quantize(8).convert("RGB")
        for kind in ("PNG", "GIF", "BMP", "JPEG"):
            with self.subTest(kind):
                contents = encoded(picture, kind)
                uri = "data:image/any;base64," + base64.b64encode(contents).decode()
                self.write("a.json", sheet_of(["a"], 6, 4, image=uri))
                self.sheet("unpack", "a.json", "out")
                with Image.open(self.scratch / "out/a.png") as found:
                    expected = np.array(Image.open(io.BytesIO(contents)).convert("RGBA"), int)
                    np.testing.assert_allclose(np.array(found), expected, atol=3 if kind == "JPEG" else 0)

    def test_a_photograph_stands_as_its_camera_says(self):
        picture = noise(3, 2).convert("RGB").resize((48, 32), Image.NEAREST)
        for orientation, order in zip(range(1, 10), itertools.cycle("<>")):
            tiff = (b"II" if order == "<" else b"MM") + struct.pack(
                order + "HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0
            )
            photo = self.write("a.jpg", encoded(picture, "JPEG", exif=b"Exif\0\0" + tiff, subsampling=0))
            with Image.open(photo) as stored:
                expected = ImageOps.exif_transpose(stored).convert("RGBA")
            self.write("a.json", sheet_of(["a"], *expected.size, image="a.jpg"))
            self.sheet("unpack", "a.json", "out")
            with Image.open(self.scratch / "out/a.png") as found:
                np.testing.assert_allclose(np.array(found, int), np.array(expected, int), atol=3)

    def test_only_our_own_words_reach_the_terminal_whatever_a_png_holds(self):
        self.write("a.json", sheet_of(["a"], 40, 40))
        sound = encoded(noise(40, 40), icc_profile=b"no colour profile")
        self.write("a.png", sound)
        self.assertEqual(self.sheet("unpack", "a.json", "out"), "")
        flipped = sound[:-99] + bytes([sound[-99] ^ 1]) + sound[-98:]
        for contents, cause in ((sound[:-99], "the file is cut short"), (flipped, "it is damaged")):
            self.write("a.png", contents)
            (line,) = self.sheet("unpack", "a.json", "out", status=1).splitlines()
            self.assertIn(f"a.png: not a readable image: {cause}", line)

    def test_no_name_leaves_the_folder_and_each_renaming_is_told(self):
        self.write("a.png", encoded(noise(1, 1)))
        self.write("a.json", sheet_of(["../up", str(self.scratch / "root"), "..\\back", "b", "B.png", "c"]))
        notes = self.sheet("unpack", "a.json", "out")
        self.assertEqual(len(pictures(self.scratch / "out")), 6)
        self.assertEqual(len(pictures(self.scratch)), 7)
        self.assertEqual(notes.count("is written as"), 4)
        self.assertIn('"B.png" is written as B~2.png', notes)

    @not_for_windows("Windows lets few users make links")
    def test_unpacking_follows_no_link_and_spares_the_sheets_image(self):
        self.write("a.png", encoded(noise(2, 2)))
        self.write("a.json", sheet_of(["first", "sub/b", "a"]))
        (self.scratch / "out").mkdir()
        (self.scratch / "out/sub").symlink_to(self.scratch)
        self.assertIn("sub: is a link", self.sheet("unpack", "a.json", "out", status=1))
        self.assertIn("the sheet's own image", self.sheet("unpack", "a.json", ".", status=1))
        self.assertEqual(list(pictures(self.scratch)), ["a.png"])

    def test_a_sheet_past_the_limits_writes_nothing(self):
        self.write("a.png", encoded(Image.new("1", (2048, 2048))))
        self.write("a.json", sheet_of(map(str, range(257)), 2048, 2048))
        self.assertIn("more than the limit", self.sheet("unpack", "a.json", "out", status=1))
        frames = '<sprite n="" x="0" y="0" w="1" h="1"/>' * 65537
        self.write("a.xml", f"<TextureAtlas>{frames}</TextureAtlas>")
        self.assertIn("at most 65536 frames", self.sheet("unpack", "a.xml", "out", status=1))
        self.assertFalse((self.scratch / "out").exists())
