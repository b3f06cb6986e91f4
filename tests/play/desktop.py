"""What the tests in a real window share: a display of their own, and real clicks and keys."""

import os
import shutil
import sqlite3
import subprocess
import time
import unittest
from contextlib import closing, suppress

from PIL import ImageGrab

from driver import PROGRAM, PlayTest, centre, environment, not_for_windows

PATIENCE_SECONDS = int(os.environ.get("FOURCADE_PATIENCE", "120"))


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
@not_for_windows("drives SDL's X11 driver")
class DesktopTest(PlayTest):
    """Gives each test a display of 1600x1000, with no window manager."""

    def setUp(self):
        super().setUp()
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
        server = self.launch(command, stdout=subprocess.PIPE, text=True)
        self.display = ":" + server.stdout.readline().strip()
        self.env = environment(
            {
                "DISPLAY": self.display,
                "SDL_VIDEODRIVER": "x11",
                "SDL_RENDER_DRIVER": "software",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                # The X and D-Bus libraries keep memory to the end, and are unloaded before it is counted.
                "ASAN_OPTIONS": "detect_leaks=0",
            }
        )
        # The pointer starts in the middle, where it would hover over whatever opens there.
        self.xdo("mousemove", 1599, 999)

    def launch(self, command, **options):
        process = subprocess.Popen([str(word) for word in command], stderr=subprocess.DEVNULL, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def xdo(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, check=False
        ).stdout.strip()

    def open_window(self, *arguments):
        self.program = self.launch([PROGRAM, "--data-dir", self.data, *arguments], env=self.env)
        self.window = eventually(
            lambda: self.xdo("search", "--onlyvisible", "--name", "^Fourcade") if self.has_picture() else None
        )

    def picture(self):
        return ImageGrab.grab(xdisplay=self.display)

    def has_picture(self):
        return self.picture().getcolors(8) is None

    def click(self, x, y):
        self.xdo("mousemove", "--window", self.window, x, y, "click", 1)

    def saved(self, text):
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(f"{(self.data / 'fourcade.db').as_uri()}?mode=ro", uri=True)) as database,
        ):
            return any(text in row[0] for row in database.execute("SELECT state FROM saved_games"))

    def places(self, *path):
        """Where each widget on a path through the screens is, found by script in another data folder."""
        with self.start(data=self.scratch / "scout") as scout:
            found = []
            for name in path:
                found.append(centre(scout.widgets()[name]))
                scout.click(name)
            return found
