"""The limit on flashing, and the three comfort settings, on consecutive frames of the real program."""

import json
import os
import unittest

from PIL import Image, ImageChops

from dazzle import moment_called
from driver import ASSETS, PlayTest
from flashes import MOST_CHANGES, FlashMeter, measure

needs_pipes = unittest.skipUnless(hasattr(os, "mkfifo"), "a film is read through a named pipe")


def changes_of_strobe(side, period, colours=("black", "white")):
    """The most changes in a second, for a square that goes on and off once in `period` frames."""
    meter = FlashMeter()
    for frame in range(70):
        picture = Image.new("RGB", (96, 96), colours[0])
        picture.paste(colours[frame % period >= period // 2], (21, 21, 21 + side, 21 + side))
        meter.add(picture)
    return meter.worst.changes


def told(dump):
    """All but the keeper's remark, which is chosen by the same chance as the sparks."""
    return dump | {"view": {name: shown for name, shown in dump["view"].items() if name != "keeper"}}


class MeterTest(unittest.TestCase):
    def test_three_flashes_a_second_pass_and_more_do_not(self):
        self.assertEqual(changes_of_strobe(48, 20), MOST_CHANGES)
        self.assertGreater(changes_of_strobe(48, 18), MOST_CHANGES)
        self.assertEqual(changes_of_strobe(48, 2), 60)

    def test_a_strobe_of_sixteen_pixels_a_side_is_caught(self):
        self.assertGreater(changes_of_strobe(16, 6), MOST_CHANGES)
        self.assertEqual(changes_of_strobe(14, 6), 0)

    def test_red_is_caught_against_a_grey_of_the_same_brightness(self):
        self.assertGreater(changes_of_strobe(48, 6, ("#7f7f7f", "#ff0000")), MOST_CHANGES)
        self.assertEqual(changes_of_strobe(48, 6, ("#7f7f7f", "#009400")), 0)


class LightsTest(unittest.TestCase):
    def test_every_light_is_an_animation_with_that_frame(self):
        sheets = (json.loads(path.read_text()) for path in (ASSETS / "sprites").glob("*.json"))
        frames = {name for sheet in sheets for name in sheet["frames"]}
        for line in (ASSETS / "sprites/lights.txt").read_text().splitlines():
            if line and not line.startswith("#"):
                name, _, frame = line.replace("*", "defense/goblin").partition(" ")
                self.assertTrue(f"{name}/{frame or 1}" in frames, line)


@needs_pipes
class ComfortTest(PlayTest):
    def visit(self, name, **settings):
        folder = self.scratch / str(len(list(self.scratch.iterdir())))
        return moment_called(name).visit(
            folder, **{key.replace("_", "-"): on for key, on in settings.items()}
        )

    def test_reels_and_mashed_tabs_keep_to_three_flashes_a_second(self):
        for name in ("run-spin", "tabs-mashed"):
            meter = measure(self.visit(name), moment_called(name).act)
            self.assertGreater(meter.frames, 100)
            self.assertLessEqual(meter.worst.changes, MOST_CHANGES, f"{name}: {meter.worst}")

    def test_under_reduced_motion_a_screen_at_rest_is_still(self):
        for name in ("hall", "title", "clear", "slots", "build-ring"):
            with self.subTest(name), self.visit(name, reduced_motion=True) as arcade:
                first = arcade.wait(60).shot()
                self.assertIsNone(ImageChops.difference(first, arcade.wait(37).shot()).getbbox())

    def test_the_marquee_bulbs_are_steady_with_flashes_off(self):
        marquee = (250, 0, 454, 58)
        for flashes in (True, False):
            with self.visit("slots", flashes=flashes) as arcade:
                looks = {arcade.wait(14).shot().crop(marquee).tobytes() for _ in range(3)}
            self.assertEqual(len(looks) > 1, flashes)

    def test_a_blast_shakes_the_screen_only_as_the_settings_allow(self):
        stage_sign = (30, 44, 120, 60)
        for settings in ({}, {"shake": False}, {"reduced_motion": True}):
            with self.visit("bombs", **settings) as arcade:
                arcade.click("cell/3/3", "cell/3/3").wait(16)
                looks = {arcade.wait(3).shot().crop(stage_sign).tobytes() for _ in range(3)}
            self.assertEqual(len(looks) > 1, not settings, settings)

    def test_no_setting_changes_what_happens_or_when(self):
        for name, script in (("run", ("click spin", "wait 50")), ("bombs", ("click cell/3/3",) * 2)):
            stories = []
            for settings in ({}, {"reduced_motion": True, "flashes": False, "shake": False}):
                with self.visit(name, **settings) as arcade:
                    arcade.do(*script)
                    stories.append([told(arcade.wait(15).dump()) for _ in range(8)])
            self.assertEqual(*stories)
            self.assertNotEqual(stories[0][0], stories[0][-1])

    def test_a_film_that_cannot_be_written_is_an_error(self):
        arcade = self.start(clean=False).do(f"film {self.scratch}/missing/film.pam")
        self.assertEqual(arcade.quit(), 1)
        self.assertIn("film.pam: cannot write the film", arcade.errors)
