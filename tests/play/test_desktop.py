"""The window among others: its place, a window manager, and a dense Wayland screen."""

import json
import re
import shutil
import subprocess
import unittest

from desktop import DesktopTest, eventually
from driver import PROGRAM, centre
from skirmish import NEW_BATTLE

needs_openbox = unittest.skipUnless(
    shutil.which("openbox") and shutil.which("xwininfo"), "needs Openbox and the X11 utilities"
)


class Desktop(DesktopTest):
    def remembered(self):
        return json.loads((self.data / "settings.json").read_text(encoding="utf-8"))["window"]

    def remember(self, **place):
        self.write(f"{self.data.name}/settings.json", json.dumps({"window": place}))

    def geometry(self):
        command = ["xwininfo", "-id", self.window]
        report = subprocess.run(command, env=self.env, capture_output=True, text=True, check=True).stdout
        names = {
            "x": "Absolute upper-left X",
            "y": "Absolute upper-left Y",
            "width": "Width",
            "height": "Height",
        }
        return {key: int(re.search(rf"{name}: +(-?\d+)", report)[1]) for key, name in names.items()}

    def start_here(self, *arguments):
        arcade = self.start(*arguments, env=self.env)
        arcade.wait(1).dump()
        self.window = self.xdo("search", "--onlyvisible", "--name", "^Fourcade")
        return arcade

    def start_window_manager(self):
        # An interactive switch grabs the keyboard, and may miss the release of Alt.
        switch = '<action name="NextWindow"><interactive>no</interactive></action>'
        keys = f'<keybind key="A-Tab">{switch}</keybind>'
        keys += '<keybind key="F2"><action name="ToggleMaximize"/></keybind>'
        keys += '<keybind key="F3"><action name="ToggleFullscreen"/></keybind>'
        keys += '<keybind key="F4"><action name="Close"/></keybind>'
        settings = (
            f'<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>{keys}</keyboard></openbox_config>'
        )
        ready = self.scratch / "ready"
        self.launch(
            [
                "openbox",
                "--sm-disable",
                "--config-file",
                self.write("rc.xml", settings),
                "--startup",
                f"touch {ready}",
            ],
            env=self.env | {"HOME": str(self.scratch)},
            stdout=subprocess.DEVNULL,
        )
        eventually(ready.exists)

    def test_a_window_on_a_screen_that_is_gone_comes_into_view(self):
        self.remember(x=2400, y=-900, width=800, height=450)
        self.start_here().quit()
        self.assertEqual(self.remembered()["x"], 2400, "it returns there with the screen")
        self.start_here()
        self.assertEqual(self.picture().getbbox(), (400, 291, 1200, 741))

    def test_a_size_from_the_command_line_is_not_remembered(self):
        self.remember(x=50, y=60, width=800, height=450)
        with self.start_here("--size", "640x360") as arcade:
            self.assertEqual(arcade.dump()["window"]["points"], [640, 360])
            self.xdo("windowmove", "--sync", self.window, 10, 40)
            arcade.wait(40)
        self.assertEqual(self.remembered(), {"x": 50, "y": 60, "width": 800, "height": 450})

    @needs_openbox
    def test_the_window_opens_as_it_was_left(self):
        self.start_window_manager()
        with self.start_here() as arcade:
            self.xdo(
                "windowsize", "--sync", self.window, 700, 420, "windowmove", "--sync", self.window, 90, 120
            )
            left_at = self.geometry()
            eventually(lambda: arcade.wait(40).dump() and self.remembered() == left_at | {"maximised": False})
        with self.start_here() as arcade:
            eventually(lambda: self.geometry() == left_at)
            self.xdo("key", "F2")
            eventually(lambda: arcade.wait(40).dump() and self.remembered()["maximised"])
        self.assertEqual(self.remembered(), left_at | {"maximised": True})
        self.start_here()
        eventually(lambda: self.geometry()["width"] == 1600)
        self.xdo("key", "F2")
        eventually(lambda: self.geometry()["width"] == 700)

    @needs_openbox
    def test_the_setting_follows_the_desktops_own_fullscreen_key(self):
        self.start_window_manager()
        arcade = self.start_here().click("settings").idle().click("tab/display")
        windowed = self.geometry()

        def switch(key, fullscreen):
            self.xdo("key", key)
            eventually(lambda: arcade.wait(5).widgets()["fullscreen"]["value"] == fullscreen)
            eventually(lambda: arcade.wait(5).dump() and (self.geometry() == windowed) != fullscreen)
            arcade.wait(40).dump()

        for on, off in (("F3", "F3"), ("F3", "F11"), ("F11", "F3")):
            switch(on, True)
            switch(off, False)
        arcade.quit()
        self.assertIn(self.remembered(), (None, windowed | {"maximised": False}))

    @needs_openbox
    def test_closing_the_window_asks_first_while_nothing_can_be_saved(self):
        self.start_window_manager()
        self.data = self.write("a file", "")
        with self.start(data=self.scratch / "scout") as scout:
            x, y = centre(scout.widgets()["settings"])

        def brightness_of_the_bar():
            place = self.geometry()
            scale = place["width"] // 640
            return sum(self.picture().getpixel((place["x"] + x * scale, place["y"] + (y - 8) * scale)))

        self.open_window()
        undimmed = eventually(brightness_of_the_bar)
        self.xdo("key", "F4")
        eventually(lambda: brightness_of_the_bar() < undimmed * 0.6)
        self.assertIsNone(self.program.poll())
        self.xdo("key", "F4")
        self.assertEqual(self.program.wait(timeout=60), 0)

    @needs_openbox
    def test_leaving_a_fullscreen_battle_pauses_it_and_its_picture_returns(self):
        self.start_window_manager()
        self.launch(["xev", "-geometry", "200x200"], env=self.env, stdout=subprocess.DEVNULL)
        other = eventually(lambda: self.xdo("getactivewindow"))
        with self.start(*NEW_BATTLE, data=self.scratch / "scout") as scout:
            call_x, call_y = centre(scout.idle().widgets()["next-wave"])
            left, top, *_ = scout.key("P").idle().widgets()["resume"]["rect"]
            panel = scout.shot().getpixel((left - 6, top + 30))

        def is_paused():
            return self.picture().getpixel(((left - 6) * 5 // 2, 50 + (top + 30) * 5 // 2)) == panel

        self.launch([PROGRAM, "--data-dir", self.data, "--fullscreen", *NEW_BATTLE], env=self.env)
        eventually(lambda: self.picture().getbbox() == (0, 50, 1600, 950))
        self.window = eventually(lambda: (active := self.xdo("getactivewindow")) != other and active)
        self.click(call_x * 5 // 2, 50 + call_y * 5 // 2)
        eventually(lambda: self.saved('"wave":1'))
        self.assertFalse(is_paused())
        for window in (other, self.window):
            self.xdo("key", "alt+Tab")
            eventually(lambda window=window: self.xdo("getactivewindow") == window)
        eventually(lambda: is_paused() and self.picture().getbbox() == (0, 50, 1600, 950))

    @unittest.skipUnless(shutil.which("weston"), "needs Weston")
    def test_on_a_dense_screen_a_click_lands_under_the_pointer_and_the_letterbox_is_outside(self):
        self.env |= {"XDG_RUNTIME_DIR": str(self.scratch)}
        screen = ["--backend=x11-backend.so", "--use-pixman", "--width=640", "--height=400", "--scale=2"]
        self.launch(
            ["weston", "--no-config", "--shell=kiosk-shell.so", "--socket=dense", *screen], env=self.env
        )
        eventually((self.scratch / "dense").exists)
        wayland = {
            "SDL_VIDEODRIVER": "wayland",
            "WAYLAND_DISPLAY": "dense",
            "SDL_RENDER_DRIVER": None,
            "SDL_FRAMEBUFFER_ACCELERATION": None,
        }
        arcade = self.start("play", "gomoku", "--fullscreen", env=self.env | wayland, clean=False)
        eventually(lambda: arcade.idle().wait(1).dump()["window"]["pixels"] == [1280, 800])
        # sdl2-compat may count the window in pixels.
        if (window := arcade.dump()["window"])["sdl"] < [2, 32, 50]:
            self.assertEqual(window["points"], [640, 400])
        eventually(lambda: arcade.wait(1).dump() and self.picture().getbbox() == (0, 40, 1280, 760))

        pause_x, _ = centre(arcade.widgets()["pause"])
        for bar in (38, 762):
            self.xdo("mousemove", 2 * pause_x, bar, "click", 1, "click", 3)
        x, y = centre(arcade.widgets()["point/o2"])
        self.xdo("mousemove", 2 * x, 40 + 2 * y, "click", 1)
        self.assertEqual(eventually(lambda: arcade.wait(1).game()["moves"]), "o2")
        self.assertEqual(arcade.scene(), "gomoku")
