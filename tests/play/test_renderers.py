"""Each of SDL's renderers shows the same pictures, in a real window."""

import json

import numpy as np
from PIL import Image

from desktop import DesktopTest, eventually
from driver import ASSETS, GAMES, centre, enlarged
from moves import FIRST_MOVES, start_game

ACCELERATED = ("opengl", "opengles2")
# Renderers round differently when they blend, and at the edge of a sprite that is turned or stretched.
# SDL's software blend loses up to two levels each time, and a spinning reel is seven layers deep.
ROUNDING = 14
MOST_STRAYS = 0.002


def share_that_differs(one, other):
    difference = np.abs(np.asarray(one, dtype=int) - np.asarray(other, dtype=int))
    return (difference.max(axis=2) > ROUNDING).mean()


class Renderers(DesktopTest):
    def start_with(self, renderer, *arguments, **settings):
        data = self.write(f"{renderer}/settings.json", json.dumps(settings)).parent
        env = self.env | {"SDL_RENDER_DRIVER": renderer, "FOURCADE_SEED": "1"}
        # A driver may talk on standard error.
        arcade = self.start(*arguments, env=env, data=data, clean=False)
        if arcade.wait(1).dump()["window"]["renderer"] != renderer:
            self.lacks(f"this machine has no {renderer} renderer")
        return arcade

    def pictures_of_every_game(self, renderer):
        with self.start_with(renderer, "--size", "640x360", "--mod", self.scratch / "mod") as arcade:
            pictures = {"hall": arcade.idle().shot()}
            for game in GAMES:
                pictures[f"{game} title"] = arcade.click(f"game/{game}").idle().shot()
                FIRST_MOVES[game](start_game(arcade).click("ok").idle())
                pictures[game] = arcade.wait(400 if game == "defense" else 12).shot()
                arcade.idle().key("P").click("hall")
            pictures["settings after a reset"] = (
                arcade.do("system device-reset").click("settings").idle().shot()
            )
        return pictures

    def add_a_sheet_in_full_colour(self):
        """The software renderer keeps those of few colours in another form."""
        with Image.open(ASSETS / "sprites/slots-mini.png") as file:
            sheet = file.convert("RGBA")
        for x in range(300):
            sheet.putpixel((x, sheet.height - 1), (x % 256, x // 256, 1, 255))
        sheet.save(self.write("mod/sprites/slots-mini.png", b""))

    def test_every_game_looks_the_same(self):
        self.add_a_sheet_in_full_colour()
        expected = self.pictures_of_every_game("software")
        for renderer in ACCELERATED:
            for name, picture in self.pictures_of_every_game(renderer).items():
                with self.subTest(renderer=renderer, picture=name):
                    self.assertGreater(len(picture.getcolors(1 << 20)), 20)
                    self.assertLess(share_that_differs(picture, expected[name]), MOST_STRAYS)

    def test_the_window_shows_the_canvas_through_each_filter_and_takes_real_clicks(self):
        for renderer in ("software", *ACCELERATED):
            with (
                self.subTest(renderer),
                self.start_with(renderer, "play", "gomoku", "--size", "1300x740", scaling="whole") as arcade,
            ):
                self.window = self.xdo("search", "--onlyvisible", "--name", "^Fourcade")
                x, y = centre(arcade.idle().widgets()["point/c4"])
                self.click(10 + 2 * x, 10 + 2 * y)
                self.assertEqual(eventually(lambda: arcade.wait(1).game()["moves"]), "c4")

                arcade.key("P").click("settings", "tab/display").idle()
                shown, enlargement = self.shown_and_canvas(arcade)
                self.assertEqual(share_that_differs(shown, enlargement), 0)

                shown, enlargement = self.shown_and_canvas(arcade.click("filter"))
                self.assertGreater(share_that_differs(shown, enlargement), 0.05)
                self.assertLess(np.abs(shown - enlargement).mean(), 8)

                shown, enlargement = self.shown_and_canvas(arcade.click("filter"))
                self.assertEqual(share_that_differs(shown[::2], enlargement[::2]), 0)
                self.assertAlmostEqual(shown[1::2].mean() / enlargement[1::2].mean(), 0.69, delta=0.05)

    def shown_and_canvas(self, arcade):
        canvas = enlarged(arcade.shot(), 2)
        desktop = self.picture()
        left, top, right, bottom = desktop.getbbox()
        self.assertEqual((right - left, bottom - top), canvas.size)
        return np.asarray(desktop.crop((left, top, right, bottom)), dtype=int), np.asarray(canvas, dtype=int)
