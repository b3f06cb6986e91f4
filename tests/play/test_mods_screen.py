"""The Mods screen, and mods dropped on the window."""

import json

from PIL import Image

from test_mods import A_SECOND, CLASSIC, EXAMPLE, PINK, ModTest, classic_table, pixels_of


def saying(word):
    return {"strings/en.json": json.dumps({"shell": {"back": word}})}


def listed(arcade):
    return [(mod["id"], mod["on"]) for mod in arcade.view()["mods"]]


def word_in_force(arcade):
    return arcade.wait(A_SECOND).widgets()["back"]["text"]


class ModsScreen(ModTest):
    def open(self, *arguments, device="mouse", **options):
        return self.start(*arguments, **options).press(device, "mods").idle()

    def test_each_device_switches_and_orders_mods_without_a_restart(self):
        for device in ("mouse", "key", "pad"):
            data = self.scratch / device
            self.mod_of(data / "mods/a", saying("A"))
            self.zip_of(data / "mods/b.zip", saying("B"))
            switch = "switch/0" if device == "mouse" else "mod/0"
            with self.open(device=device, data=data) as arcade:
                self.assertEqual(word_in_force(arcade), "B")
                self.assertEqual(word_in_force(arcade.press(device, "down/0")), "A")
                self.assertEqual((arcade.focused(), arcade.view()["lines"][0]), ("mod/1", "b.zip"))
                self.assertEqual(word_in_force(arcade.press(device, switch)), "B")
                self.assertEqual(arcade.press(device, "folder").view()["shown_folder"], str(data / "mods"))
                self.assertNotEqual(arcade.press(device, "sprites").scene(), "mods")
            self.assertEqual((data / "mods/order.txt").read_text().splitlines()[-2:], ["off a", "on b.zip"])
            self.assertEqual(listed(self.open(data=data)), [("a", False), ("b.zip", True)])

    def test_it_follows_the_folder_and_the_order_file(self):
        arcade = self.open()
        self.assertEqual((listed(arcade), arcade.focused()), ([], "starter"))
        self.zip_of(self.data / "mods/a.zip", saying("A"))
        self.assertEqual((word_in_force(arcade), listed(arcade)), ("A", [("a.zip", True)]))
        self.write(self.data / "mods/order.txt", "off a.zip")
        self.assertEqual((word_in_force(arcade), listed(arcade)), ("Back", [("a.zip", False)]))
        (self.data / "mods/a.zip").unlink()
        self.assertEqual(listed(arcade.wait(A_SECOND)), [])

    def test_it_tells_what_a_mod_changes_and_its_problems_until_they_are_mended(self):
        strays = {f"rules/fruit/stray-{number}.json": "" for number in range(9)}
        mod = self.mod_of(self.data / "mods/broken", strays | {CLASSIC: "{"})
        arcade = self.open("--mod", EXAMPLE, clean=False)
        self.assertLessEqual({"Starfruit", "2 art files", "No problems"}, set(arcade.view()["lines"]))
        self.assertEqual(listed(arcade.click("switch/0")), [("example-mod", True), ("broken", True)])
        self.assertFalse(arcade.widgets()["up/1"]["enabled"])
        problems = arcade.click("mod/1").view()["mods"][1]["problems"]
        self.assertEqual(len(problems), 10)
        self.assertTrue(problems[0].startswith(CLASSIC))
        self.assertGreater(arcade.click("about/page/next").view()["first_line"], 0)
        for stray in strays:
            (mod / stray).unlink()
        self.write(mod / CLASSIC, classic_table(300))
        self.assertEqual(arcade.wait(2 * A_SECOND).idle().view()["mods"][1]["problems"], [])

    def test_it_shows_who_made_a_mod_and_the_sprites_of_it_that_are_in_force(self):
        mod = self.mod_of(self.data / "mods/pink", {"mod.json": '{"author": "Me", "version": 1.5}'})
        (mod / "sprites").mkdir()
        for name in ("banana", "pear"):
            Image.new("RGB", (32, 32), PINK).save(mod / f"sprites/{name}.png")
        arcade = self.open("--mod", EXAMPLE).click("mod/1")
        self.assertEqual((arcade.view()["lines"][1], arcade.view()["sprites"]), ("By Me", ["fruit/pear"]))
        self.assertIn("Version 1.5", json.dumps(arcade.dump_text()))
        self.assertEqual(pixels_of(arcade.shot(), PINK), 32 * 32)
        self.assertEqual(arcade.click("switch/1").view()["sprites"], [])

    def test_a_mod_moves_across_pages_with_the_focus(self):
        for number in range(7):
            self.mod_of(self.data / f"mods/{number}", saying(str(number)))
        arcade = self.open(device="pad").steer("pad", "down/0").pad(*"aaaaaa")
        self.assertEqual([name for name, _ in listed(arcade)], list("5432106"))
        self.assertEqual((arcade.focused(), word_in_force(arcade)), ("mod/6", "5"))

    def test_a_folder_that_cannot_be_written_is_told_of(self):
        self.write(self.data / "mods", "a file in the folder's place")
        arcade = self.open().click("starter").idle()
        self.assertIn("cannot be made", arcade.dump()["notices"][-1])
        self.assertTrue(arcade.widgets()["starter"]["enabled"])


class Dropping(ModTest):
    def test_a_mod_dropped_during_a_game_is_copied_in_and_replaces_no_other(self):
        arcade = self.start("play", "slots")
        first, second = (self.zip_of(f"{word}/night.zip", saying(word)) for word in "AB")
        for path, news in ((first, "night.zip is now"), (second, "night-2.zip"), (first, "already had")):
            self.assertIn(news, arcade.do(f"drop {path}").dump()["notices"][-1])
        self.assertEqual(arcade.do(f"drop {EXAMPLE}").scene(), "slots")
        arcade.quit()
        first.unlink()
        arcade = self.start().click("mods").idle()
        self.assertEqual([name for name, _ in listed(arcade)], ["example-mod", "night.zip", "night-2.zip"])
        self.assertEqual(word_in_force(arcade), "A")

    def test_a_dropped_picture_replaces_the_sprite_that_it_is_named_after(self):
        arcade = self.start("play", "fruit", "--seed", 1).idle()
        for name, news in (("beach", "No sprite"), ("logo", "Several"), ("Banana", "replaces fruit/banana,")):
            Image.new("RGB", (64, 64), PINK).save(self.scratch / f"{name}.PNG")
            self.assertIn(news, arcade.do(f"drop {self.scratch / name}.PNG").dump()["notices"][-1])
        self.assertEqual([path.name for path in self.data.glob("mods/*/") if path.is_dir()], ["banana"])
        self.assertGreater(pixels_of(arcade.wait(A_SECOND).idle().shot(), PINK), 500)

    def test_what_is_no_mod_is_refused_and_not_copied(self):
        arcade = self.start()
        for path, advice in (
            (self.write("half.zip", "PK"), "cut short"),
            (self.write("night.rar", "Rar!" * 9), "unpack"),
            (self.write("photos/beach.png", "").parent, "not a mod"),
            (self.write("pop.wav", "RIFF"), "a mod's folder"),
            (self.write("banana.png", "RIFF....WEBP"), "export it as a PNG"),
        ):
            self.assertRegex(arcade.do(f"drop {path}").dump()["notices"][-1], f"{path.name}.*{advice}")
        self.assertEqual(list(self.data.glob("mods/*")), [])
