"""What a script cannot show: the real loop on a fast monitor, and the words in the message box."""

import time

from desktop import DesktopTest, eventually
from driver import PROGRAM
from fast_monitor import set_refresh_rate


class Unscripted(DesktopTest):
    def test_on_a_144_hz_monitor_a_clock_does_not_outrun_real_time(self):
        set_refresh_rate(self.display, self.picture().size, 144)
        self.open_window("play", "gomoku", "--clock", "blitz", "--size", "640x360")
        self.xdo("windowfocus", "--sync", self.window)
        began = time.monotonic()
        self.xdo("key", "Return")
        eventually(lambda: self.saved('"h8"'))
        time.sleep(2)
        self.program.terminate()
        self.program.wait()
        real_ms = (time.monotonic() - began) * 1000
        left = self.start("play", "gomoku").game()["time_left"]
        # A busy machine can only lose steps, so it cannot fail this.
        self.assertTrue(0 < 120_000 - left[1] < real_ms + 100, (left, real_ms))

    def test_the_message_box_holds_the_cause(self):
        def start_without(mod):
            command = [PROGRAM, "--data-dir", self.data, "--mod", self.scratch / mod]
            self.addCleanup(self.launch(command, env=self.env).kill)

        start_without("short")
        left, *_ = eventually(lambda: self.picture().getbbox())
        # Nothing here can read the box, but it is as wide as its longest line.
        start_without("a-much-longer-name" * 4)
        eventually(lambda: self.picture().getbbox()[0] < left)
