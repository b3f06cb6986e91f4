"""Short runs of the monkey and the soak, and proof that each would notice a fault."""

import sys
import unittest
from dataclasses import replace

from driver import PlayTest, not_for_windows
from monkey import Monkey, faults_in
from rampage import Tally, rampage, visit
from soak import Measures, growths, soak
from tour import STOPS, Stop

BUTTON = {"id": "go", "rect": [0, 0, 9, 9], "enabled": True, "focusable": True, "focused": True}


class Rampage(PlayTest):
    def test_no_input_in_any_scene_breaks_anything(self):
        total = Tally()
        for tally in rampage([3], 100, self.scratch):
            total.add(tally)
        self.assertEqual(total.faults, [])
        self.assertLessEqual({stop.scene for stop in STOPS}, set(total.scenes))

    def test_a_complaint_is_a_fault_and_its_script_is_kept(self):
        def spoil(data):
            (data / "settings.json").write_text("{broken")

        folder = self.scratch / "visit"
        (fault,) = visit(Stop("spoilt", "launcher", prepare=spoil), 1, 20, folder, "en").faults
        self.assertIn("settings.json", fault)
        self.assertGreater(len((folder / "script").read_text(encoding="utf-8").splitlines()), 20)

    def test_a_screen_without_a_focus_or_with_twins_is_a_fault(self):
        def faults(*widgets):
            return list(faults_in({"widgets": widgets}))

        self.assertEqual(faults(BUTTON), [])
        self.assertEqual(faults(BUTTON | {"focused": False}), ["nothing has the focus"])
        self.assertEqual(faults(BUTTON, BUTTON), ["2 widgets are called go"])

    def test_a_seed_decides_the_inputs(self):
        first, again, other = (
            Monkey(seed).lines({"scene": "title", "widgets": [BUTTON]}, 50) for seed in (1, 1, 2)
        )
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)


class Soak(PlayTest):
    @not_for_windows("it reads the memory from /proc")
    @unittest.skipUnless(sys.platform == "linux", "it reads the memory from /proc")
    def test_a_round_goes_through_every_mode_and_is_measured(self):
        (measured,) = soak(self.data, hours=0.02, rounds=1)
        self.assertGreaterEqual(measured.hours, 0.02)
        self.assertGreater(min(measured.memory, measured.textures, measured.folder), 0)

    def test_steady_growth_is_told_from_a_plateau(self):
        level = Measures(
            1, memory=60_000_000, textures=9, texture_pixels=3_000_000, folder=5_000_000, results=0
        )
        self.assertEqual(list(growths([replace(level, memory=1), *[level] * 15])), [])
        for name in ("memory", "texture_pixels", "folder"):
            leaking = [replace(level, **{name: getattr(level, name) * (50 + n) // 50}) for n in range(16)]
            (fault,) = growths(leaking)
            self.assertIn(name, fault)
