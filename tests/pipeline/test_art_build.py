"""build.py as a modder runs it, on a small source tree of its own."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

SOURCE = Path(__file__).resolve().parents[2] / "assets" / "source"
MODULE = 'from kit import grid_sprites\ndef sprites():\n    return grid_sprites("toy", __file__)\n'
GRID = "# A ball.\n@ball pivot=foot\n.s.\nsts\n"


class BuildTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.assets = Path(folder.name)
        self.source = self.assets / "source"
        for package in ("kit", "pipeline"):
            shutil.copytree(SOURCE / package, self.source / package)
        for file in ("build.py", "palette.gpl"):
            shutil.copy(SOURCE / file, self.source)
        self.grid = self.source / "art" / "toy_box" / "ball.grid"
        self.grid.parent.mkdir(parents=True)
        self.grid.with_suffix(".py").write_text(MODULE)
        self.grid.write_text(GRID)
        self.png = self.assets / "sprites" / "toy-box.png"
        self.json = self.png.with_suffix(".json")

    def build(self, *arguments, status=0):
        command = [sys.executable, self.source / "build.py", *arguments]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertNotIn("Traceback", result.stderr)
        return result.stdout + result.stderr

    def shipped(self):
        return self.png.read_bytes(), self.json.read_bytes()

    def test_a_changed_source_is_rebuilt_and_an_unchanged_one_is_not(self):
        self.assertIn("wrote sprites/toy-box.png", self.build())
        self.assertEqual(self.build(), "")
        self.grid.write_text(GRID + "@bat\nooo\n")
        self.build("toy-box")
        self.assertEqual(list(json.loads(self.json.read_text())["frames"]), ["toy/ball", "toy/bat"])

    def test_an_edited_picture_keeps_its_json_until_forced(self):
        self.build()
        Image.new("RGBA", (64, 6), "red").save(self.png)
        edited = self.shipped()
        self.grid.write_text(GRID + "@bat\nooo\n")
        for _ in range(2):
            self.assertIn("kept sprites/toy-box.png", self.build())
            self.assertEqual(self.shipped(), edited)
        self.build("--force")
        self.assertNotEqual(self.png.read_bytes(), edited[0])
        self.assertIn("toy/bat", self.json.read_text())
        self.assertEqual(self.build(), "")

    def test_a_file_the_pipeline_never_wrote_is_kept(self):
        self.json.parent.mkdir()
        self.json.write_text("mine")
        self.assertIn("kept sprites/toy-box.json", self.build())
        self.assertEqual(self.json.read_text(), "mine")

    def test_windows_line_endings_are_not_an_edit(self):
        self.build()
        self.json.write_bytes(self.json.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual(self.build(), "")

    def test_any_module_with_outputs_is_a_job_and_its_old_files_go(self):
        job = self.source / "notes.py"
        job.write_text('def outputs():\n    yield "old.txt", b"1"\n')
        self.build("notes")
        self.assertFalse(self.png.exists())
        job.write_text('def outputs():\n    yield "newer.txt", b"2"\n')
        self.build("notes")
        self.assertEqual([file.name for file in self.assets.glob("*.txt")], ["newer.txt"])

    def test_a_mistake_names_its_place_and_loses_nothing(self):
        self.build()
        before = self.shipped()
        self.grid.write_text(GRID + "s?s\n")
        self.assertIn("ball.grid:5: '?' is not in the legend", self.build(status=1))
        self.assertEqual(self.shipped(), before)

    def test_an_unknown_name_lists_the_jobs(self):
        self.assertIn("art/toy-box", self.build("toys", status=1))

    def test_a_preview_builds_nothing(self):
        preview = self.assets / "preview.png"
        self.build("--preview", preview, "--zoom", "8")
        with Image.open(preview) as image:
            self.assertGreaterEqual(image.width, 3 * 8)
        self.assertFalse(self.png.exists())
