"""Adding, choosing, renaming and deleting players."""

from driver import BUTTONS, PlayTest
from saves import database

KEY_PAGES = 5


def pick(arcade, device, letters):
    for letter in letters:
        for _ in range(KEY_PAGES):
            keys = {
                widget["text"]: name for name, widget in arcade.widgets().items() if name.startswith("key/")
            }
            if letter in keys:
                break
            arcade.press(device, "letters")
        arcade.press(device, keys[letter])


class ProfilesTest(PlayTest):
    def names(self, arcade):
        return [widget["text"] for name, widget in arcade.widgets().items() if name.startswith("profile/")]

    def test_each_device_alone_can_add_rename_switch_and_delete(self):
        for device in ("mouse", "key", "pad"):
            with self.subTest(device), self.start(data=self.scratch / device) as arcade:
                arcade.idle().press(device, "profile").idle().press(device, "add").idle()
                pick(arcade, device, "Zoëx")
                arcade.press(device, "erase", "avatar/f", "done").idle()
                self.assertEqual((arcade.scene(), arcade.dump()["profile"]), ("launcher", "Zoë"))

                arcade.press(device, "profile").idle().press(device, "edit/0").idle()
                pick(arcade, device, "Ša")
                arcade.press(device, "done").idle()
                self.assertEqual(self.names(arcade), ["Ša", "Zoë"])
                self.assertEqual(arcade.press(device, "profile/0").idle().dump()["profile"], "Ša")

                arcade.press(device, "profile").idle().press(device, "delete/0").idle()
                self.assertEqual(arcade.focused(), "no")
                arcade.press(device, "no").idle().press(device, "delete/0").idle().press(device, "yes").idle()
                self.assertEqual(self.names(arcade), ["Zoë"])
                self.assertFalse(arcade.widgets()["delete/0"]["enabled"])
                with database(self.scratch / device) as db:
                    self.assertEqual(
                        db.execute("SELECT name, avatar FROM profiles").fetchall(), [("Zoë", "f")]
                    )

    def test_a_pad_reaches_any_character_by_its_number(self):
        arcade = self.start().idle().click("profile").idle().click("add").idle()
        pick(arcade, "pad", "Ωя+73a9")
        pick(arcade.press("pad", "code"), "pad", "+d800")
        arcade.press("pad", "code", "done").idle()
        self.assertEqual(arcade.dump()["profile"], "Ωя玩+d800")

    def test_a_typed_name_is_refused_with_its_reason_until_it_will_do(self):
        arcade = self.start("--profile", "Ann").idle().click("profile").idle().click("add").idle()
        self.assertIn("at least one", arcade.key("Return").view()["message"])
        self.assertIn("already has", arcade.do("text Ann").key("Return").view()["message"])
        self.assertIn("at most 40", arcade.do("text " + "é" * 50).view()["message"])
        arcade.key(*["Backspace"] * 40).do("text {x}玩家").key("P", "Z", "Return").idle()
        self.assertEqual(arcade.dump()["profile"], "{x}玩家")

    def test_back_erases_a_letter_and_leaves_only_when_nothing_is_lost(self):
        arcade = self.start().click("profile").idle()
        for device, buttons in BUTTONS.items():
            with self.subTest(device):
                back = f"{device} {buttons['back']}"
                arcade.click("add").idle().do("text Al")
                self.assertEqual([arcade.do(back).view()["name"] for _ in "Al"], ["A", ""])
                self.assertEqual(arcade.do(back).idle().scene(), "profiles")
                self.assertEqual(arcade.click("edit/0").idle().do(back).idle().scene(), "profiles")
        arcade.click("add").idle().do("text Al").click("back").idle()
        self.assertEqual(self.names(arcade), ["Player 1"])

    def test_a_change_that_another_window_forestalled_is_explained_from_the_string_table(self):
        for name in ("Ann", "Bob"):
            self.start("--profile", name).quit()
        self.write("mod/strings/en/store.json", '{"profiles": {"changed": {"text": "Too late"}}}')
        arcade = self.start("--mod", self.scratch / "mod").click("profile").idle().click("edit/0").idle()
        self.assertEqual(arcade.scene(), "name")
        self.start().click("profile").idle().click("delete/0").idle().click("yes").quit()
        self.assertIn("Too late", str(arcade.wait(130).do("text Cy").click("done").dump()["notices"]))

    def test_each_profile_resumes_its_own_game_and_the_last_plays_next(self):
        for name, point in (("Ann", "h8"), ("Bob", "a1")):
            self.start("play", "gomoku", "--profile", name).click(f"point/{point}").quit()
        with self.start("play", "gomoku") as arcade:
            self.assertEqual(arcade.game()["moves"], "a1")
        self.assertEqual(self.start("play", "gomoku", "--profile", "Ann").game()["moves"], "h8")

    def test_a_long_list_opens_at_the_player_and_has_pages(self):
        for name in "ABCDEF":
            self.start("--profile", name).quit()
        arcade = self.start().idle().click("profile").idle()
        self.assertEqual(self.names(arcade), ["F"])
        self.assertEqual(self.names(arcade.click("page/next")), list("ABCDE"))
        arcade.click("page/next", "delete/5").idle().click("yes").idle()
        self.assertEqual(self.names(arcade), list("ABCDE"))

    def test_a_name_that_no_profile_can_have_is_refused_on_the_command_line(self):
        done = self.run_program("--profile", "x" * 41, "--script", "-")
        self.assertEqual(done.returncode, 1)
        self.assertIn("longer than 40", done.stderr)
        self.assertFalse((self.data / "fourcade.db").exists())
