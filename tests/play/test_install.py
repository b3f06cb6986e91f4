"""What `cmake --install` gives a packager. cmake/packaging/check.sh tries the packages themselves."""

import configparser
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from desktop import DesktopTest
from driver import ASSETS, CHECKOUT, EMULATOR, GAMES, PROGRAM, PlayTest

BUILD = Path(PROGRAM).parents[1]
MOST_BYTES = 20_000_000
FONT_BYTES = 1_000_000


def setUpModule():  # noqa: N802
    if sys.platform != "linux" or EMULATOR or not (BUILD / "cmake_install.cmake").exists():
        raise unittest.SkipTest("needs the program to be in a Linux build folder")


def configured(name):
    cache = (BUILD / "CMakeCache.txt").read_text(encoding="utf-8")
    return re.search(rf"^{name}:\w+=(.*)$", cache, re.MULTILINE)[1]


def files_under(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


class Installed(PlayTest):
    @classmethod
    def setUpClass(cls):
        stage = tempfile.TemporaryDirectory()
        cls.addClassCleanup(stage.cleanup)
        cls.stage = Path(stage.name)
        command = ["cmake", "--install", BUILD, "--prefix", "/opt/arcade"]
        subprocess.run(command, env=os.environ | {"DESTDIR": stage.name}, check=True, capture_output=True)
        cls.share = cls.stage / "opt/arcade/share"
        cls.id = configured("FOURCADE_APP_ID")
        cls.entry_file = cls.share / f"applications/{cls.id}.desktop"
        cls.metainfo_file = cls.share / f"metainfo/{cls.id}.metainfo.xml"
        cls.entry = configparser.ConfigParser()
        cls.entry.read(cls.entry_file, encoding="utf-8")

    def validate(self, tool, *arguments):
        if not shutil.which(tool):
            self.skipTest(f"needs {tool}")
        result = subprocess.run([tool, *arguments], capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_it_holds_the_programs_the_licences_and_every_asset_but_the_sources(self):
        self.assertEqual(files_under(self.stage / "opt/arcade/bin"), {"fourcade", "pbrain-fourcade"})
        self.assertLessEqual({"LICENSE", "NOTICES.md"}, files_under(self.share / "licenses/fourcade"))
        wanted = {path for path in files_under(ASSETS) if not path.startswith(("source/", "icons/"))}
        found = {
            path for path in files_under(self.share / "fourcade/assets") if "fonts/fallback." not in path
        }
        self.assertEqual(found, wanted)

    def test_a_release_is_at_most_20_mb_with_a_fallback_font(self):
        if configured("FOURCADE_INSTALL_STRIPPED") != "ON":
            self.skipTest("only the release preset has a size to keep")
        files = [path for path in files_under(self.stage) if "fonts/fallback." not in path]
        self.assertLessEqual(
            sum((self.stage / path).stat().st_size for path in files) + FONT_BYTES, MOST_BYTES
        )

    def test_the_desktop_entry_is_valid(self):
        self.validate("desktop-file-validate", self.entry_file)

    def test_each_game_has_an_action_that_starts_it(self):
        self.assertEqual(self.entry["Desktop Entry"]["Actions"], "".join(f"{game};" for game in GAMES))
        for game in GAMES:
            program, *arguments = shlex.split(self.entry[f"Desktop Action {game}"]["Exec"])
            self.assertEqual((program, self.start(*arguments).scene()), ("fourcade", game))

    def test_the_icon_that_the_entry_names_comes_in_each_size(self):
        for size in (16, 24, 32, 48, 64, 128, 256, 512):
            path = f"icons/hicolor/{size}x{size}/apps/{self.entry['Desktop Entry']['Icon']}.png"
            with Image.open(self.share / path) as icon:
                self.assertEqual(icon.size, (size, size))

    def test_the_metainfo_is_valid(self):
        self.validate("appstreamcli", "validate", "--no-net", self.metainfo_file)

    def test_the_metainfo_declares_the_gambling_and_shows_each_game(self):
        metainfo = ElementTree.parse(self.metainfo_file)
        self.assertEqual(metainfo.findtext("launchable"), self.entry_file.name)
        self.assertEqual(metainfo.findtext("content_rating/*[@id='money-gambling']"), "moderate")
        pictures = {image.text.rpartition("/")[2] for image in metainfo.iter("image")}
        self.assertEqual(pictures, {f"{game}.png" for game in GAMES})
        self.assertLessEqual(pictures, files_under(CHECKOUT / "docs/pictures"))

    def test_the_man_pages_are_valid(self):
        pages = [self.share / f"man/man6/{name}.6" for name in ("fourcade", "pbrain-fourcade")]
        self.validate("mandoc", "-Tlint", "-Wwarning", *pages)

    def options_by_help(self, *command):
        """For the program and each command that runs, the options that --help lists."""
        options, _, subcommands = (
            self.run_program(*command, "--help").stdout.lower().partition("\nsubcommands:")
        )
        names = re.findall(r"^  (\w+)", subcommands, re.MULTILINE)
        found = {}
        if not command or not names:
            found[" ".join(command)] = set(re.findall(r"--([a-z-]+)", options)) - {"help"}
        for name in names:
            found |= self.options_by_help(*command, name)
        return found

    def test_the_man_page_has_the_commands_and_options_of_help_and_no_others(self):
        page = (self.share / "man/man6/fourcade.6").read_text(encoding="utf-8")
        general, commands = page.partition("\n.Sh ENVIRONMENT")[0].split("\n.Sh COMMANDS")
        items = {"": general}
        for item in commands.split("\n.It Cm ")[1:]:
            items[re.match(r"[a-z]+( [a-z]+)?", item)[0]] = item
        listed = {name: set(re.findall(r"Fl -([a-z-]+)", text)) - {"help"} for name, text in items.items()}
        self.assertEqual(listed, self.options_by_help())


class OnTheDesktop(DesktopTest):
    def test_the_windows_class_is_the_application_id(self):
        self.open_window()
        found = self.xdo("search", "--onlyvisible", "--class", f"^{configured('FOURCADE_APP_ID')}$")
        self.assertEqual(found, self.window)
