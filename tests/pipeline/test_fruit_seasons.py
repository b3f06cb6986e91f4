"""Orchard's four places: the game and the sheet name the same sprites, and no place has a hole."""

import re
import unittest

from PIL import Image
from shipped import ASSETS, ROOT, read

SHEET = read(ASSETS / "sprites/fruit-seasons.json")
CODE = (ROOT / "src/games/fruit/view/scenery/seasons.cpp").read_text(encoding="utf-8")
SEASONS = ("spring", "summer", "autumn", "winter")


def shipped(season):
    folder = f"fruit/season/{season}/"
    return {name.removeprefix(folder).split("/")[0] for name in SHEET["frames"] if name.startswith(folder)}


class Seasons(unittest.TestCase):
    def test_each_asks_for_just_what_is_shipped(self):
        for season in SEASONS:
            with self.subTest(season):
                body = re.search(rf"void {season}\(\) {{.*?\n    }}", CODE, re.DOTALL)[0]
                asked = set(re.findall(r'(?:place|actor)\("([a-z-]+)"', body))
                self.assertEqual(asked | {"bough-left", "bough-right"}, shipped(season))

    def test_sky_and_land_cover_the_screen(self):
        with Image.open(ASSETS / "sprites/fruit-seasons.png") as sheet:
            cover = sheet.convert("RGBA").getchannel("A")
        for season in SEASONS:
            with self.subTest(season):
                screen = Image.new("L", (640, 360))
                for name in shipped(season) & {"sky", "far-hills", "land", "terrace"}:
                    frame = SHEET["frames"][f"fruit/season/{season}/{name}"]
                    x, y, width, height = (frame["frame"][key] for key in "xywh")
                    corner = frame.get("spriteSourceSize", {"x": 0, "y": 0})
                    screen.paste(255, (corner["x"], corner["y"]), cover.crop((x, y, x + width, y + height)))
                self.assertEqual(screen.getextrema(), (255, 255))
