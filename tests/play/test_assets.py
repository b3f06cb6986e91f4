"""Edited, missing and broken assets, in a copy of the program with its own assets folder."""

import json
import shutil
from pathlib import Path
from unittest import mock

from PIL import Image, ImageChops

import driver
from driver import ASSETS, GAMES, PlayTest
from moves import choose_mode, make_a_move, start_game


class Assets(PlayTest):
    def setUp(self):
        super().setUp()
        self.assets = self.scratch / "assets"
        shutil.copytree(ASSETS, self.assets, ignore=shutil.ignore_patterns("source"))
        copy = shutil.copy(driver.PROGRAM, self.scratch)
        patch = mock.patch.object(driver, "PROGRAM", copy)
        patch.start()
        self.addCleanup(patch.stop)

    def fruit_picture(self):
        with self.start("play", "fruit", "--new", "--seed", 1) as arcade:
            return arcade.idle().shot()

    def complaints_while_playing(self, games=GAMES):
        with self.start(clean=False, sound=True) as arcade:
            for game in games:
                start_game(arcade.click(f"game/{game}"))
                if arcade.scene() == "intro":
                    arcade.click("ok")
                make_a_move(arcade, game).key("P").click("hall")
            self.assertTrue(arcade.dump()["notices"], "the player is told")
        self.assertEqual(arcade.quit(), 0)
        self.assertIn(
            arcade.errors.splitlines()[-1].removeprefix("fourcade: "),
            (self.data / "fourcade.log").read_text(encoding="utf-8"),
        )
        return arcade.errors

    def repaint(self, change):
        path = self.assets / "sprites/fruit.png"
        with Image.open(path) as sheet:
            changed = change(sheet.convert("RGBA"))
        changed.save(path)

    def test_an_edited_png_shows(self):
        ink = (1, 254, 3)
        self.assertNotIn(ink, set(self.fruit_picture().getdata()))
        self.repaint(lambda sheet: Image.new("RGBA", sheet.size, ink))
        self.assertIn(ink, set(self.fruit_picture().getdata()))

    def test_a_doubled_png_fills_the_same_boxes(self):
        before = self.fruit_picture()
        self.repaint(lambda sheet: driver.enlarged(sheet, 2))
        # SDL's scaling blitter rounds a blend differently from its plain one.
        extremes = ImageChops.difference(self.fruit_picture(), before).getextrema()
        self.assertLessEqual(max(most for _, most in extremes), 4)

    def test_a_png_of_another_size_names_the_size_expected(self):
        with Image.open(self.assets / "sprites/fruit.png") as sheet:
            expected = f"expects {sheet.width}x{sheet.height}"
        self.repaint(lambda sheet: sheet.crop((0, 0, 50, 50)))
        self.assertIn(expected, self.complaints_while_playing(["fruit"]))

    def test_every_game_goes_on_with_all_its_pictures_sounds_and_fonts_broken(self):
        for path in self.assets.rglob("*"):
            if path.suffix in {".png", ".ogg", ".ttf"}:
                path.write_bytes(path.read_bytes()[:40])
        errors = self.complaints_while_playing()
        for name in (
            "sprites/ui.png",
            "sprites/slots.png",
            "greenford.png",
            "fonts/bold.ttf",
            "sounds/ui/press.ogg",
        ):
            self.assertIn(name, errors)

    def test_every_game_goes_on_with_no_sheets_texts_sounds_or_fonts(self):
        for folder in ("sprites", "strings", "sounds", "music", "fonts"):
            shutil.rmtree(self.assets / folder)
        errors = self.complaints_while_playing()
        for name in ("sprites/ui.json", "strings/en.json", "fonts/regular.ttf", "sounds/ui/press.ogg"):
            self.assertIn(name, errors)

    def test_fruitfests_other_modes_go_on_with_no_sheets_or_texts(self):
        for folder in ("sprites", "strings"):
            shutil.rmtree(self.assets / folder)
        arcade = self.start(clean=False).click("game/fruit")
        for mode in ("orchard", "clear", "daily"):
            if start_game(choose_mode(arcade, mode)).scene() == "intro":
                arcade.click("ok")
            self.assertGreater(make_a_move(arcade, "fruit").game()["score"], 0, mode)
            arcade.key("P").click("title")
        self.assertEqual(arcade.quit(), 0)

    def test_a_broken_rule_table_stops_only_its_game(self):
        table = self.assets / "rules/slots/classic.json"
        table.write_text("{", encoding="utf-8")
        arcade = self.start(clean=False).click("game/slots", "start")
        self.assertEqual(arcade.scene(), "title")
        self.assertIn(table.name, " ".join(arcade.dump()["notices"]))
        self.assertEqual(arcade.click("back", "game/gomoku", "start", "play", "ok").scene(), "gomoku")

    def test_a_broken_list_of_levels_is_named_in_the_hall(self):
        (self.assets / "rules/slots/run.json").write_text("{", encoding="utf-8")
        arcade = self.start(clean=False).click("game/slots")
        self.assertIn("run.json", " ".join(arcade.dump()["notices"]))
        self.assertEqual(arcade.click("game/gomoku").scene(), "title")

    def test_with_no_assets_at_all_the_error_says_where_it_looked(self):
        shutil.rmtree(self.assets)
        result = self.run_program("--script", "-")
        self.assertEqual(result.returncode, 1)
        for report in (result.stderr, Path(self.data, "fourcade.log").read_text(encoding="utf-8")):
            self.assertIn(str(self.assets), report)

    def test_the_picture_returns_after_the_renderer_resets(self):
        """The software renderer loses nothing, so a repainted sheet shows that textures are made again."""
        events = ("device-reset", "targets-reset")
        copies = [
            self.start("play", "fruit", "--seed", 1, data=self.scratch / name).idle() for name in events
        ]
        # A second idle puts off the next look for changed files, which would also show the new sheet.
        before = [arcade.idle().shot() for arcade in copies]
        self.repaint(lambda sheet: Image.merge("RGBA", [sheet.split()[band] for band in (2, 1, 0, 3)]))
        with self.start("play", "fruit", "--seed", 1) as arcade:
            repainted = arcade.idle().wait(1).shot()
        self.assertNotEqual(before[0].getcolors(1 << 20), repainted.getcolors(1 << 20))
        for arcade, event in zip(copies, events, strict=True):
            self.assertTrue(arcade.do(f"system {event}").shot() == repainted, event)

    def test_a_table_that_breaks_during_play_stops_only_its_game(self):
        arcade = self.start(clean=False).click("game/defense", "help")
        self.assertEqual(arcade.scene(), "help")
        (self.assets / "rules/defense/campaign.json").write_text("{", encoding="utf-8")
        notices = arcade.key("Escape").click("start").dump()["notices"]
        self.assertIn("campaign.json", str(notices))
        self.assertEqual(arcade.click("back", "game/gomoku").scene(), "title")

    def test_a_repainted_sheet_shows_mid_game_and_a_half_written_one_does_not(self):
        ink = (1, 254, 3)
        arcade = self.start("play", "fruit", "--new", "--seed", 1, clean=False).idle()
        self.assertNotIn(ink, set(arcade.shot().getdata()))
        self.repaint(lambda sheet: Image.new("RGBA", sheet.size, ink))
        self.assertIn(ink, set(arcade.idle().shot().getdata()))
        for name in ("fruit.png", "fruit.json"):
            path = self.assets / "sprites" / name
            path.write_bytes(path.read_bytes()[:500])
            self.assertIn(ink, set(arcade.idle().shot().getdata()))
        arcade.quit()
        self.assertEqual(arcade.errors.count("fourcade: "), 2, arcade.errors)

    def test_another_tools_sheet_may_overwrite_a_built_in_one(self):
        """With no pivots, nine-slices or animations, which the game must remember."""
        before = self.fruit_picture()
        path = self.assets / "sprites/fruit.json"
        kept = ("frame", "spriteSourceSize", "sourceSize")
        frames = [
            {"filename": name.removeprefix("fruit/") + ".png"}
            | {key: frame[key] for key in kept if key in frame}
            for name, frame in json.loads(path.read_text())["frames"].items()
        ]
        path.write_text(json.dumps({"frames": frames}))
        self.assertTrue(self.fruit_picture() == before)
