"""A mod's pictures on the screen: loose, in sheets, HD, and changed while the game runs."""

import io
import json
import shutil

import numpy as np
from PIL import Image

from driver import ASSETS, GAMES, PlayTest, enlarged
from moves import make_a_move

GREEN, BLUE, RED = (1, 254, 3), (2, 3, 253), (252, 2, 4)
FRUIT = ("play", "fruit", "--new", "--seed", 1)


def png(picture):
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def plain(ink, size=(32, 32)):
    return png(Image.new("RGB", size, ink))


def stripes(side):
    """Columns of green and blue, each one pixel wide."""
    return Image.fromarray(np.tile(np.array([GREEN, BLUE], np.uint8), (side, side // 2, 1)))


def count(picture, ink):
    return int((np.array(picture) == ink).all(axis=2).sum())


class ArtTest(PlayTest):
    runs = 0

    def play(self, *arguments, size="640x360", **options):
        """With the mod in the scratch folder, and a data folder of its own."""
        self.runs += 1
        (self.scratch / "mod").mkdir(exist_ok=True)
        data = self.scratch / f"data-{self.runs}"
        return self.start(*arguments, "--mod", self.scratch / "mod", "--size", size, data=data, **options)

    def banana(self, arcade):
        """The pixels of the lowest banana's box."""
        board = arcade.game()["board"]
        x, y = max(
            ((x, y) for y, row in enumerate(board) for x, kind in enumerate(row) if kind == "banana"),
            key=lambda cell: cell[1],
        )
        left, top, width, height = arcade.widgets()[f"cell/{x}/{y}"]["rect"]
        left, top = left + width // 2 - 16, top + height // 2 - 16
        canvas = arcade.shot()
        scale = canvas.width // 640
        return canvas.crop([scale * edge for edge in (left, top, left + 32, top + 32)])


class Replacing(ArtTest):
    def test_a_picture_of_any_size_fills_the_box(self):
        for size in ((32, 32), (5, 9), (100, 40), (1024, 1024)):
            self.write("mod/sprites/fruit/banana.png", plain(GREEN, size))
            with self.play(*FRUIT) as arcade:
                self.assertEqual(count(self.banana(arcade.idle()), GREEN), 32 * 32, size)

    def test_a_rotated_and_trimmed_frame_stands_upright_in_its_box(self):
        upright = Image.new("RGB", (20, 10), GREEN)
        upright.paste(RED, (0, 0, 4, 3))
        self.write("mod/sprites/pack.png", png(upright.transpose(Image.ROTATE_270)))
        frame = {
            "frame": {"x": 0, "y": 0, "w": 20, "h": 10},
            "rotated": True,
            "spriteSourceSize": {"x": 3, "y": 15, "w": 20, "h": 10},
            "sourceSize": {"w": 32, "h": 32},
        }
        self.write("mod/sprites/pack.json", json.dumps({"frames": {"Fruit\\Banana.PNG": frame}}))
        box = self.banana(self.play(*FRUIT).idle())
        self.assertEqual(box.crop((3, 15, 23, 25)).tobytes(), upright.tobytes())
        self.assertEqual(count(box, GREEN) + count(box, RED), 200)

    def test_a_series_plays_each_of_its_frames(self):
        for number, ink in enumerate((GREEN, BLUE, RED), 1):
            self.write(f"mod/sprites/fruit/banana_{number}.png", plain(ink))
        arcade = self.play(*FRUIT).idle()
        self.assertEqual(
            {self.banana(arcade.wait(6)).getpixel((16, 16)) for _ in range(3)}, {GREEN, BLUE, RED}
        )

    def test_a_misspelt_name_is_told_with_the_nearest(self):
        self.write("mod/sprites/fruit/bananna.png", plain(GREEN))
        self.assertIn('did you mean "fruit/banana"?', " ".join(self.play(clean=False).dump()["notices"]))


class Hd(ArtTest):
    def test_detail_shows_as_far_as_the_window_can(self):
        self.write("mod/sprites/fruit/banana.png", png(stripes(64)))
        self.assertEqual(
            self.banana(self.play(*FRUIT, size="1280x720").idle()).tobytes(), stripes(64).tobytes()
        )
        small = self.banana(self.play(*FRUIT).idle())
        self.assertEqual(small.getcolors(), [(32 * 32, (2, 129, 128))])

    def test_without_hd_art_the_canvas_is_the_logical_size(self):
        self.write("mod/sprites/fruit/banana.png", plain(GREEN))
        self.assertEqual(self.play(*FRUIT, size="1280x720").shot().size, (640, 360))

    def test_all_other_art_and_text_look_the_same_on_a_fine_canvas(self):
        backdrops = {
            "fruit": "fruit/tile/dark",
            "gomoku": "gomoku/board/slab",
            "slots": "slots/bulbs",
            "defense": "defense/plot",
        }
        for game in GAMES:
            pictures = []
            for side, size in ((1, "640x360"), (1500, "1280x720")):
                # Clear in both, so that only the canvas differs.
                self.write(f"mod/sprites/{backdrops[game]}.png", png(Image.new("RGBA", (side, side))))
                with self.play("play", game, "--new", "--seed", 1, size=size) as arcade:
                    if arcade.idle().scene() == "intro":
                        arcade.click("ok")
                    pictures.append(make_a_move(arcade, game).wait(8).shot())
            coarse, fine = np.array(enlarged(pictures[0], 2), int), np.array(pictures[1], int)
            # SDL's scaling blitter rounds a blend differently from its plain one.
            self.assertLessEqual(np.abs(coarse - fine).max(), 6, game)


class Live(ArtTest):
    def test_a_file_that_comes_changes_and_goes_shows_within_a_second(self):
        arcade = self.play(*FRUIT).idle()
        before = self.banana(arcade).getpixel((16, 16))
        for ink in (GREEN, BLUE):
            path = self.write("mod/sprites/fruit/banana.png", plain(ink))
            self.assertEqual(self.banana(arcade.wait(60)).getpixel((16, 16)), ink)
        path.unlink()
        self.assertEqual(self.banana(arcade.idle()).getpixel((16, 16)), before)

    def test_a_half_written_file_leaves_the_old_art_with_one_notice(self):
        self.write("mod/sprites/fruit/banana.png", plain(GREEN))
        arcade = self.play(*FRUIT, clean=False).idle()
        arcade.dump()
        whole = png(stripes(32))
        for length in (60, 61, 62):
            self.write("mod/sprites/fruit/banana.png", whole[:length])
            self.assertEqual(count(self.banana(arcade.idle()), GREEN), 32 * 32)
        self.write("mod/sprites/fruit/banana.png", whole)
        self.assertEqual(count(self.banana(arcade.idle()), BLUE), 32 * 16)
        arcade.quit()
        self.assertEqual(arcade.errors.count("banana.png"), 1, arcade.errors)

    def test_a_mod_that_appears_and_leaves_applies_at_once(self):
        arcade = self.start(*FRUIT).idle()
        arcade.dump()
        for name, ink in (("a", GREEN), ("b", BLUE)):
            self.write(self.data / f"mods/{name}/sprites/fruit/banana.png", plain(ink))
            self.assertEqual(self.banana(arcade.idle()).getpixel((16, 16)), ink)
        shutil.rmtree(self.data / "mods/b")
        self.assertEqual(self.banana(arcade.idle()).getpixel((16, 16)), GREEN)

    def test_a_transition_outlasts_the_art_that_it_began_with(self):
        self.write("mod/sprites/ui/panel.png", plain(GREEN))
        arcade = self.play("play", "gomoku").idle().key("P").idle()
        # The next look at the files comes 60 steps after an idle, and so three steps into the transition.
        arcade.idle().wait(56).click("title")
        arcade.shot()
        self.write("mod/sprites/ui/panel.png", plain(BLUE))
        for _ in range(5):
            arcade.wait(2).shot()
        self.assertGreater(count(arcade.idle().click("help").idle().shot(), BLUE), 1000)

    def test_a_repainted_ground_shows_mid_battle(self):
        arcade = self.play("play", "defense", "--level", "greenford").idle()
        self.assertEqual(count(arcade.shot(), GREEN), 0)
        self.write("mod/levels/defense/greenford.png", plain(GREEN, (640, 360)))
        self.assertGreater(count(arcade.idle().shot(), GREEN), 50_000)

    def test_texts_change_and_outlast_a_broken_file(self):
        arcade = self.play("play", "gomoku", clean=False).idle().key("P").idle()
        arcade.dump()
        text = json.dumps({"shell": {"pause": {"resume": "Onward"}}})
        for written in (text, text[:20]):
            self.write("mod/strings/en.json", written)
            self.assertEqual(arcade.wait(60).widgets()["resume"]["text"], "Onward")

    def test_a_font_changes_and_outlasts_a_broken_file(self):
        arcade = self.play("play", "gomoku", clean=False).idle().key("P").idle()
        left, top, width, height = arcade.widgets()["title"]["rect"]

        def caption():
            return arcade.wait(60).shot().crop((left, top, left + width, top + height)).tobytes()

        bold = caption()
        thin = (ASSETS / "fonts/regular.ttf").read_bytes()
        self.write("mod/fonts/bold.ttf", thin)
        changed = caption()
        self.assertNotEqual(changed, bold)
        path = self.write("mod/fonts/bold.ttf", thin[: len(thin) // 2])
        self.assertEqual(caption(), changed)
        path.unlink()
        self.assertEqual(caption(), bold)

    def test_switching_a_mod_off_on_the_mods_screen_takes_its_art_away(self):
        self.write(self.data / "mods/a/sprites/ui/ribbon.png", plain(GREEN))
        arcade = self.start().click("mods").idle()
        self.assertGreater(count(arcade.shot(), GREEN), 500)
        switch = next(name for name in arcade.widgets() if name.startswith("switch/"))
        self.assertEqual(count(arcade.click(switch).idle().shot(), GREEN), 0)
