"""Drives the real program through --script, for play-through tests and screenshots."""

import itertools
import json
import os
import subprocess
import tempfile
import unittest
from contextlib import suppress
from pathlib import Path

from PIL import Image

CHECKOUT = Path(__file__).resolve().parents[2]
ASSETS = CHECKOUT / "assets"
PROGRAM = os.environ.get("FOURCADE", str(CHECKOUT / "build/release/bin/fourcade"))
# The words that go before a program that was built for another system, such as `wine`.
EMULATOR = os.environ.get("FOURCADE_EMULATOR", "").split()
GAMES = ("gomoku", "fruit", "slots", "defense")

BUTTONS = {
    "key": {
        "up": "Up",
        "down": "Down",
        "left": "Left",
        "right": "Right",
        "confirm": "Return",
        "back": "Escape",
    },
    "pad": {
        "up": "dpup",
        "down": "dpdown",
        "left": "dpleft",
        "right": "dpright",
        "confirm": "a",
        "back": "b",
    },
}


def not_for_windows(reason):
    return unittest.skipIf(PROGRAM.endswith(".exe"), reason)


def environment(extra=None):
    """In English, with no display, sound or chance, unless `extra` says otherwise. None unsets a variable."""
    fixed = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "FOURCADE_SEED": "1", "LANGUAGE": "en"}
    merged = os.environ | fixed | (extra or {})
    return {name: value for name, value in merged.items() if value is not None}


class Arcade:
    """One run of the program, or of the command `program`. Each method is the script line of its name."""

    def __init__(self, *arguments, data, env=None, sound=False, program=None, log=None):
        """`log` is a file for the script, under a comment with the command that it was given to."""
        self.errors = ""
        self._scratch = tempfile.TemporaryDirectory()
        self._error_path = Path(self._scratch.name, "errors")
        options = ["--data-dir", data, "--script", "-", *([] if sound else ["--mute"])]
        command = [*(program or [*EMULATOR, PROGRAM]), *options, *arguments]
        self._log = log and log.open("w", encoding="utf-8")
        if log:
            print("#", *(f"{name}={value}" for name, value in (env or {}).items()), *command, file=self._log)
        with self._error_path.open("w") as errors:
            self.process = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                env=environment(env),
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.quit()

    def do(self, *lines):
        script = "".join(line + "\n" for line in lines)
        if self._log:
            self._log.write(script)
        # A program that has ended is noticed at the next question, which then gives its errors.
        with suppress(BrokenPipeError):
            self.process.stdin.write(script)
            self.process.stdin.flush()
        return self

    def click(self, *targets):
        return self.do(*(f"click {target}" for target in targets))

    def hover(self, target):
        return self.do(f"hover {target}")

    def tap(self, *targets):
        return self.do(*(f"tap {target}" for target in targets))

    def key(self, *names):
        return self.do(*(f"key {name}" for name in names))

    def pad(self, *names):
        return self.do(*(f"pad {name}" for name in names))

    def wait(self, steps):
        return self.do(f"wait {steps}")

    def idle(self):
        return self.do("idle")

    def dump(self):
        return self._ask("dump")

    def dump_if_running(self):
        line = self.do("dump").process.stdout.readline()
        return json.loads(line) if line else None

    def prompts(self):
        return self._ask("prompts")

    def textures(self):
        return self._ask("textures")

    def probe(self, line):
        return self._ask(f"probe {line}")

    def _ask(self, question):
        line = self.do(question).process.stdout.readline()
        if not line:
            raise AssertionError(f"the program ended with status {self.quit()}: {self.errors}")
        return json.loads(line)

    def dump_text(self):
        return self._ask("dump-text")

    def game(self):
        return self.dump()["game"]

    def view(self):
        return self.dump()["view"]

    def scene(self):
        return self.dump()["scene"]

    def widgets(self):
        return {widget["id"]: widget for widget in self.dump()["widgets"]}

    def focused(self):
        return next(name for name, widget in self.widgets().items() if widget["focused"])

    def steer(self, device, target):
        """Moves the focus to a widget by directions alone, as a player would. `device` is "key" or "pad"."""
        tried = set()
        while (here := self.focused()) != target:
            widgets = self.widgets()
            (x, y), (goal_x, goal_y) = (centre(widgets[name]) for name in (here, target))
            pulls = {"right": goal_x - x, "left": x - goal_x, "down": goal_y - y, "up": y - goal_y}
            untried = [way for way in pulls if (here, way) not in tried]
            assert untried, f"{target} cannot be reached from {here} by {device}"
            way = max(untried, key=pulls.get)
            tried.add((here, way))
            self.do(f"{device} {BUTTONS[device][way]}")
        return self

    def press(self, device, *targets):
        """Presses widgets with "mouse", "key" or "pad" alone."""
        for target in targets:
            if device == "mouse":
                self.click(target)
            else:
                self.steer(device, target).do(f"{device} {BUTTONS[device]['confirm']}")
        return self

    def shot(self, path=None, zoom=1):
        """Returns the canvas, and saves it enlarged if given a path."""
        file = Path(self._scratch.name, "shot.png")
        self.do(f"shot {file}").dump()
        with Image.open(file) as picture:
            canvas = picture.convert("RGB")
        if path:
            enlarged(canvas, zoom).save(path)
        return canvas

    def strip(self, path, frames=12, every=2, box=(0, 0, 640, 360), columns=4, zoom=1):
        """Saves consecutive frames side by side. `box` is left, top, right, bottom."""
        width, height = box[2] - box[0] + 2, box[3] - box[1] + 2
        sheet = Image.new("RGB", (width * columns, height * -(-frames // columns)), "white")
        for index in range(frames):
            sheet.paste(self.shot().crop(box), (index % columns * width, index // columns * height))
            self.wait(every)
        enlarged(sheet, zoom).save(path)

    def quit(self):
        """Ends the script, and returns the exit status. Standard error is then in `errors`."""
        if not self.process.stdout.closed:
            with suppress(BrokenPipeError):
                self.process.stdin.close()
            self.process.stdout.read()
            self.process.stdout.close()
            self.process.wait()
            if self._log:
                self._log.close()
            self.errors = self._error_path.read_text(encoding="utf-8")
            self._scratch.cleanup()
        return self.process.returncode


def centre(widget):
    x, y, width, height = widget["rect"]
    return x + width // 2, y + height // 2


def enlarged(picture, zoom):
    return picture.resize((picture.width * zoom, picture.height * zoom), Image.NEAREST)


class PlayTest(unittest.TestCase):
    """Gives each test a scratch folder, and a data folder with a non-ASCII name."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)
        self.data = self.scratch / "Χρήστης 玩家"
        # Each run deals other games, so that a fresh one cannot pass for a resumed one.
        self._seeds = itertools.count(1)

    def lacks(self, reason):
        """The program's own word that something is missing is a skip, except where all is installed."""
        if os.environ.get("FOURCADE_ALL_TESTS"):
            self.fail(reason)
        self.skipTest(reason)

    def start(self, *arguments, clean=True, env=None, **options):
        """A `clean` run must end with status 0 and no complaint, such as of a missing sprite."""
        env = {"FOURCADE_SEED": str(next(self._seeds))} | (env or {})
        arcade = Arcade(*arguments, env=env, **{"data": self.data} | options)
        self.addCleanup(
            lambda: self.assertEqual((arcade.quit(), arcade.errors), (0, "")) if clean else arcade.quit()
        )
        return arcade

    def run_program(self, *arguments, env=None, stdin=""):
        command = [str(word) for word in (*EMULATOR, PROGRAM, "--data-dir", self.data, *arguments)]
        return subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", env=environment(env), check=False
        )

    def write(self, name, contents):
        """A file in the scratch folder, such as one of a mod's."""
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path
