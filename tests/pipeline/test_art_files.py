"""The shipped sheets and fonts: made from today's sources, in the palette, complete and crisp."""

import io
import sys
import unittest
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

ASSETS = Path(__file__).resolve().parents[2] / "assets"
sys.path.insert(0, str(ASSETS / "source"))

from kit.palette import RGBA  # noqa: E402
from pipeline.jobs import discover, select  # noqa: E402

# The size, baseline and height of the capitals.
FONTS = {"regular": (12, 10, 7), "bold": (12, 10, 7), "display": (20, 18, 14)}
COVERED = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "–—‘’“”…•€←→↑↓"


def content(path, data):
    """Pixels for a picture, since versions of zlib compress differently."""
    is_picture = path.endswith((".png", ".ico", ".icns"))
    return Image.open(io.BytesIO(data)).convert("RGBA").tobytes() if is_picture else data


def open_font(name):
    path = str(ASSETS / "fonts" / f"{name}.ttf")
    return ImageFont.truetype(path, FONTS[name][0], layout_engine=ImageFont.Layout.BASIC)


def rendered(font, text):
    """With a line of room above and below."""
    image = Image.new("L", (int(font.getlength(text)) + 1, 3 * font.size))
    ImageDraw.Draw(image).text((0, font.size), text, font=font, fill=255)
    return image


class ShippedArtTest(unittest.TestCase):
    def test_shipped_files_match_their_sources(self):
        for job in select(discover(ASSETS / "source"), ["art", "font", "painter", "sprite-boxes"]):
            for path, data in job.outputs().items():
                with self.subTest(path):
                    same = content(path, data) == content(path, (ASSETS / path).read_bytes())
                    self.assertTrue(same, f"run assets/source/build.py {job.name}")

    def test_every_sheet_has_a_source(self):
        sheets = {job.sheet for job in discover(ASSETS / "source") if job.sheet}
        sheets.add("defense-levels")  # the painter's thumbnails
        sheets.add("boxes")  # the list that sprite_boxes.py makes of them all
        sheets.add("lights")  # a list that is its own source
        self.assertEqual({path.stem for path in (ASSETS / "sprites").iterdir()}, sheets)

    def test_pictures_use_only_the_palette(self):
        palette = set(map(tuple, RGBA.tolist()))
        for path in ASSETS.rglob("*.png"):
            with self.subTest(path.name), Image.open(path) as image:
                used = {colour for _, colour in image.convert("RGBA").getcolors(1 << 24)}
                self.assertEqual(used - palette, set())


class FontTest(unittest.TestCase):
    def test_every_promised_character_has_ink(self):
        for name in FONTS:
            with self.subTest(name), TTFont(ASSETS / "fonts" / f"{name}.ttf") as font:
                names = font.getBestCmap()
                blank = [key for key in COVERED if font["glyf"][names[ord(key)]].numberOfContours == 0]
                self.assertEqual(blank, [" ", "\u00a0"])

    def test_text_is_crisp_and_stays_inside_its_line(self):
        for name, (size, baseline, cap_height) in FONTS.items():
            with self.subTest(name):
                font = open_font(name)
                self.assertEqual(font.getmetrics(), (baseline, size - baseline))
                everything = rendered(font, COVERED)
                self.assertEqual({shade for _, shade in everything.getcolors()}, {0, 255})
                self.assertEqual(everything.getbbox()[1::2], (size, 2 * size))
                top, bottom = rendered(font, "H").getbbox()[1::2]
                self.assertEqual((bottom - size, bottom - top), (baseline, cap_height))

    def test_digits_share_one_width(self):
        for name in FONTS:
            self.assertEqual(len({open_font(name).getlength(digit) for digit in "0123456789"}), 1, name)

    def test_accents_tell_letters_apart(self):
        letters = "AÀÁÂÃÄÅĀĂĄCÇĆĊČOÖŐØUÜŮŰ"
        for name in FONTS:
            font = open_font(name)
            self.assertEqual(len({rendered(font, key).tobytes() for key in letters}), len(letters), name)

    def test_an_unknown_character_is_visible(self):
        for name in FONTS:
            self.assertIsNotNone(rendered(open_font(name), "中").getbbox(), name)

    def test_display_shows_lower_case_as_capitals(self):
        font = open_font("display")
        self.assertEqual(rendered(font, "déjà ÿ ß").tobytes(), rendered(font, "DÉJÀ Ÿ SS").tobytes())
