"""The program in a real window, on a display of this test's own, with real clicks and keys."""

import os
import signal
import subprocess
import time
from pathlib import Path

from PIL import ImageChops

from desktop import DesktopTest, eventually
from driver import PROGRAM

AZERTY_Z_KEYCODE = 25


class RealWindow(DesktopTest):
    def test_real_clicks_and_keys_play_a_game_through_a_resize(self):
        *first, last = self.places("game/gomoku", "start", "play", "ok", "point/h8", "point/a1")
        self.open_window()
        self.assertIn("1280x720", self.xdo("getwindowgeometry", self.window))
        self.xdo("windowfocus", "--sync", self.window)
        for x, y in first:
            self.click(2 * x, 2 * y)
        eventually(lambda: self.saved('"h8"'))

        # Three halves of the logical size, with a bar of 130 above and below.
        self.xdo("windowmove", self.window, 0, 0, "windowsize", "--sync", self.window, 960, 800)
        eventually(lambda: self.picture().getbbox() == (0, 130, 960, 670))
        self.click(480, 129)
        self.click(last[0] * 3 // 2, 130 + last[1] * 3 // 2)
        self.xdo("key", "Up", "Return")
        eventually(lambda: self.saved('"h8a1a2"'))
        self.program.terminate()
        self.assertEqual(self.program.wait(), 0)

    def test_keys_work_by_position_and_show_their_local_names(self):
        def board():
            with self.start("play", "gomoku", "--new", env=self.env) as arcade:
                # The display first reports its own pointer, and key caps are not shown to a mouse.
                return arcade.wait(5).key("Return").idle().shot()

        qwerty = board()
        subprocess.run(["setxkbmap", "fr"], env=self.env, check=True)
        _, top, _, bottom = ImageChops.difference(board(), qwerty).getbbox()
        self.assertLess(bottom - top, 16, "only the row of key caps differs")

        self.open_window("play", "gomoku", "--new")
        self.xdo("windowfocus", "--sync", self.window)
        # On AZERTY, Z is where W, the key for up, is on QWERTY.
        self.xdo("key", AZERTY_Z_KEYCODE, "Return")
        eventually(lambda: self.saved('"h9"'))

    def test_the_desktops_clipboard_carries_a_game_between_two_windows(self):
        self.open_window("play", "gomoku")
        self.xdo("windowfocus", "--sync", self.window)
        self.xdo("key", "Return", "Up", "Return", "ctrl+c")
        reader = (
            self.start(env=self.env, data=self.scratch / "reader")
            .click("game/gomoku")
            .idle()
            .click("library")
        )
        eventually(lambda: reader.idle().key("Ctrl+V").scene() == "gomoku-review")
        self.assertEqual(reader.game()["moves"], "h8h9")

    def test_a_kill_in_real_time_keeps_the_moves_made(self):
        self.open_window("play", "gomoku")
        self.xdo("windowfocus", "--sync", self.window)
        self.xdo("key", "Return", "Up", "Return", "Up", "Return")
        eventually(lambda: self.saved('"h8h9h10"'))
        self.program.kill()
        self.program.wait()
        self.assertEqual(self.start("play", "gomoku").game()["moves"], "h8h9h10")

    def test_a_sleep_is_not_charged_to_a_clock(self):
        self.open_window("play", "gomoku", "--clock", "blitz")
        self.xdo("windowfocus", "--sync", self.window)
        began = time.monotonic()
        self.xdo("key", "Return")
        eventually(lambda: self.saved('"h8"'))
        self.program.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        self.program.send_signal(signal.SIGCONT)
        time.sleep(0.2)
        self.xdo("key", "Up", "Return")
        eventually(lambda: self.saved('"h8h9"'))
        awake_ms = (time.monotonic() - began - 1.5) * 1000
        self.program.terminate()
        self.program.wait()
        charged_ms = 122_000 - self.start("play", "gomoku").game()["time_left"][1]
        self.assertTrue(0 < charged_ms < awake_ms + 200, (charged_ms, awake_ms))

    def test_scanlines_darken_every_other_row(self):
        self.data.mkdir()
        (self.data / "settings.json").write_text('{"filter": "scanlines"}', encoding="utf-8")
        self.open_window("play", "gomoku", "--size", "1280x720")
        column = [sum(self.picture().getpixel((800, y))) for y in (500, 501)]
        self.assertLess(column[1], column[0] * 0.8)

    def test_a_hidden_window_sleeps_and_its_picture_returns(self):
        self.open_window()
        self.xdo("windowunmap", "--sync", self.window)
        status = Path(f"/proc/{self.program.pid}/stat")

        def sleeps():
            """Whether it takes no processor time over a stretch in which it would draw 20 frames."""
            before = status.read_text().split()[13:15]
            time.sleep(0.35)
            return status.read_text().split()[13:15] == before

        self.assertTrue(eventually(sleeps))
        self.xdo("windowmap", "--sync", self.window)
        self.assertTrue(eventually(self.has_picture))

    def test_a_fatal_error_opens_a_message_box_and_is_logged(self):
        missing = self.scratch / "no-such-mod"
        program = self.launch([PROGRAM, "--data-dir", self.data, "--mod", missing], env=self.env)
        left, top, right, bottom = eventually(lambda: self.picture().getbbox())
        self.xdo("mousemove", (left + right) // 2, (top + bottom) // 2)
        self.assertIn(os.fspath(missing), (self.data / "fourcade.log").read_text(encoding="utf-8"))
        eventually(lambda: self.xdo("key", "Return") or program.poll() is not None)
        self.assertEqual(program.returncode, 1)
