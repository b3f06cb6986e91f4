"""The script lines that hold, drag, resize and draw."""

from driver import PlayTest, centre


class Lines(PlayTest):
    def test_a_held_key_or_stick_repeats_until_it_is_let_go(self):
        for hold, let_go in (("key-down Right", "key-up Right"), ("stick 100 0", "stick 0 0")):
            arcade = self.start("play", "gomoku", "--new", data=self.scratch / hold).idle().hover("point/a8")
            reached = arcade.do(hold, "wait 45", let_go).focused()
            self.assertRegex(reached, "point/[d-n]8")
            self.assertEqual(arcade.wait(60).focused(), reached)

    def test_a_slider_follows_a_drag(self):
        arcade = self.start().idle().click("settings").idle()
        slider = arcade.widgets()["music"]
        (middle, y), right = centre(slider), slider["rect"][0] + slider["rect"][2] - 40
        arcade.do(f"mouse-down {right} {y}", f"hover {middle - 100} {y}", f"mouse-up {middle - 100} {y}")
        self.assertEqual(arcade.hover(f"{right} {y}").widgets()["music"]["value"], 0)

    def test_a_queued_input_waits_for_the_next_step(self):
        arcade = self.start("play", "gomoku", "--new").idle().do("queue click point/h8")
        self.assertEqual(arcade.game()["moves"], "")
        self.assertEqual(arcade.click("point/i9").game()["moves"], "h8i9")

    def test_a_click_lands_after_a_resize(self):
        arcade = self.start("play", "gomoku", "--new").idle().do("resize 500 700", "frame")
        self.assertEqual(arcade.dump()["window"]["points"], [500, 700])
        self.assertEqual(arcade.click("point/c3").game()["moves"], "c3")

    def test_textures_are_counted_as_they_come_and_go(self):
        arcade = self.start().idle()
        drawn = arcade.do("frame").textures()
        self.assertGreaterEqual(drawn["pixels"], 640 * 360)
        self.assertLess(arcade.do("system device-reset").textures()["count"], drawn["count"])

    def test_a_wrong_line_names_its_cause(self):
        for line, cause in (
            ("resize 640", 'expected two numbers from 1 to 8192, found ""'),
            ("stick 0 101", 'from -100 to 100, found "101"'),
            ("queue wait 1", "queue needs a line of input"),
            ("system focus-gone", "did you mean"),
        ):
            with self.subTest(line):
                result = self.run_program("--mute", "--script", "-", stdin=line + "\n")
                self.assertEqual(result.returncode, 1)
                self.assertIn(cause, result.stderr)
