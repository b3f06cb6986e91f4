"""The pixel kit: grid files, pivots, translucency and packing."""

import io
import json
import random
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "assets" / "source"))

from kit import Canvas, Sprite, grid, grid_sprites  # noqa: E402
from kit.packer import EXTRUSION, pack  # noqa: E402
from kit.palette import LEGEND, index  # noqa: E402
from kit.sources import SourceError  # noqa: E402

GRID = "# Three frames.\n@spin pivot=1,0 ms=50,60,70 outline=0\nsy ys\n\nff\n"


def read(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "toy.grid"
        path.write_bytes(data)
        return list(grid_sprites("toy", path))


def random_canvas(chance):
    width, height = chance.randint(1, 20), chance.randint(1, 20)
    rows = ["".join(chance.choices(LEGEND + "." * 60, k=width)) for _ in range(height)]
    return grid(" ".join(rows), chance.randrange(width), chance.randrange(height))


class GridTest(unittest.TestCase):
    def test_frames_stand_side_by_side_or_below(self):
        (spin,) = read(GRID.encode())
        self.assertEqual((spin.name, spin.durations), ("toy/spin", [50, 60, 70]))
        at_pivot = [frame.pixels[frame.pivot[1], frame.pivot[0]] for frame in spin.frames]
        self.assertEqual(at_pivot, [index("gold3"), index("red2"), index("stone5")])

    def test_every_way_of_saving_gives_the_same_sheet(self):
        clean = list(pack("toy", read(GRID.encode())))
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            self.assertEqual(list(pack("toy", read(GRID.replace("\n", "\r\n").encode(encoding)))), clean)

    def test_mistakes_name_the_line_and_the_cause(self):
        mistakes = {
            "ss\n": ":1: a row of pixels comes before",
            "@a\ns s\ns\n": ":3: this row has 1 frames",
            "@a\ns\n@a\ns\n": ":3: 'a' is already defined",
            "@a pivto=1,1\ns\n": ":1: unknown option 'pivto'",
            "@a pivot=1\ns\n": ":1: pivot=1 should be 2 whole numbers",
            "@a ms=1,2,3\ns s\n": ":1: 'a' has 2 frames but 3 durations",
            "\n@a\n": ":2: 'a' has no rows",
        }
        for text, message in mistakes.items():
            with self.subTest(text), self.assertRaisesRegex(SourceError, "toy.grid" + message):
                read(text.encode())


class CanvasTest(unittest.TestCase):
    def test_the_pivot_stays_on_its_pixel(self):
        chance = random.Random(1)
        for _ in range(30):
            canvas = random_canvas(chance).swapped("f", "e")
            canvas.dot(*canvas.pivot, "f")
            changes = (
                canvas.flipped(),
                canvas.upended(),
                canvas.turned(),
                canvas.turned(3),
                canvas.cropped(),
            )
            for changed in (*changes, canvas.outlined(), canvas.leaned(0.4)):
                self.assertEqual(changed.pixels[changed.pivot[1], changed.pivot[0]], index("f"))

    def test_a_shadow_darkens_paint_and_stays_translucent_elsewhere(self):
        canvas = grid("k.")
        canvas.draw(grid("=="))
        self.assertEqual(canvas.pixels.tolist(), [[index("green3"), index("shadow")]])
        self.assertTrue(0 < canvas.image().getpixel((1, 0))[3] < 255)


class PackerTest(unittest.TestCase):
    def test_every_sprite_can_be_rebuilt_from_its_sheet(self):
        chance = random.Random(2)
        sprites = [Sprite(f"toy/{number}", random_canvas(chance)) for number in range(80)]
        files = dict(pack("toy", sprites))
        sheet = Image.open(io.BytesIO(files["sprites/toy.png"])).convert("RGBA")
        frames = json.loads(files["sprites/toy.json"])["frames"]
        for sprite in sprites:
            entry = frames[sprite.name]
            x, y, width, height = entry["frame"].values()
            rebuilt = Image.new("RGBA", tuple(entry["sourceSize"].values()))
            corner = entry.get("spriteSourceSize", {"x": 0, "y": 0})
            rebuilt.paste(sheet.crop((x, y, x + width, y + height)), (corner["x"], corner["y"]))
            self.assertEqual(rebuilt.tobytes(), sprite.canvas.image().tobytes())
            self.assertEqual(round(entry["pivot"]["x"] * rebuilt.width), sprite.canvas.pivot[0])
            self.assertEqual(sheet.getpixel((x - EXTRUSION, y - EXTRUSION)), sheet.getpixel((x, y)))

    def test_bad_declarations_are_refused(self):
        dot = Canvas(4, 4, "s")
        mistakes = {
            "drawn twice": [Sprite("toy/a", dot), Sprite("toy/a", dot)],
            "not a sprite name": [Sprite("toy/Big_Ball", dot)],
            "no centre": [Sprite("toy/a", dot, (2, 1, 2, 1))],
            "do not fit": [Sprite("toy/a", Canvas(3000, 1, "s"))],
        }
        for message, sprites in mistakes.items():
            with self.subTest(message), self.assertRaisesRegex(ValueError, message):
                list(pack("toy", sprites))
