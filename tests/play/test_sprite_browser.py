"""The sprite browser, by each device."""

import json

from driver import ASSETS
from test_mod_art import BLUE, GREEN, ArtTest, count, plain

PANE = (410, 70, 610, 180)


class Browser(ArtTest):
    def browse(self):
        arcade = self.play().click("mods", "sprites").idle()
        self.assertEqual(arcade.scene(), "sprites")
        return arcade

    def test_it_lists_every_sprite_and_its_groups_share_them_out(self):
        names = set()
        for path in (ASSETS / "sprites").glob("*.json"):
            sheet = json.loads(path.read_text())
            animations = sheet.get("animations", {})
            names |= (sheet["frames"].keys() - set().union(*animations.values())) | animations.keys()
        arcade = self.browse()
        self.assertEqual(arcade.view()["found"], len(names))
        groups = [name for name in arcade.widgets() if name.startswith("group/") and name != "group/all"]
        self.assertEqual(sum(arcade.click(group).view()["found"] for group in groups), len(names))

    def test_a_path_finds_the_sprite_that_it_replaces(self):
        arcade = self.browse().do("text sprites/fruit/banana.png")
        self.assertEqual((arcade.view()["found"], arcade.view()["name"]), (1, "fruit/banana"))

    def test_typing_finds_a_sprite_and_enter_copies_its_path(self):
        arcade = self.browse().do("text Fruit/bannerx").key("Backspace")
        self.assertEqual(arcade.view()["facts"][1], "Built in")
        self.assertRegex(arcade.view()["facts"][0], r"^300 . 108, \d+ frames")
        self.assertEqual(arcade.key("Return").dump()["copied"], "sprites/fruit/banner.png")
        pictures = {arcade.wait(8).shot().crop(PANE).tobytes() for _ in range(3)}
        self.assertGreater(len(pictures), 1, "it plays")
        self.assertEqual(arcade.do("text zzz").view()["found"], 0)
        self.assertEqual(arcade.key("PageDown", "Escape").scene(), "mods")

    def test_a_pad_or_a_mouse_alone_can_search_and_turn_pages(self):
        for device in ("pad", "mouse"):
            with self.browse() as arcade:
                first = arcade.view()["name"]
                self.assertGreater(arcade.press(device, "page/next").view()["name"], first)
                arcade.press(device, "search", "key/p", "key/a", "key/n", "key/e", "group/ui", "done")
                self.assertEqual(
                    arcade.press(device, "sprite/ui/panel").view()["path"], "sprites/ui/panel.png"
                )

    def test_it_shows_a_mods_art_as_it_changes(self):
        arcade = self.browse().click("group/modded")
        self.assertEqual(arcade.view()["found"], 0)
        for ink in (GREEN, BLUE):
            self.write("mod/sprites/fruit/banana.png", plain(ink))
            view = arcade.wait(61).view()
            self.assertEqual((view["name"], view["facts"][1]), ("fruit/banana", "From mod"))
            self.assertGreater(count(arcade.shot().crop(PANE), ink), 64 * 64)
