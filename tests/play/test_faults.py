"""Holds the catalogue of tests/faults to the code, and its runner to its word. It needs no build."""

import sys
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "faults"))

from cases import Doctest, Outcome, PlayThrough, case_named
from catalogue import FAULTS


class Catalogue(unittest.TestCase):
    def test_each_edit_fits_one_place_in_a_source_or_data_file(self):
        for fault in FAULTS:
            with self.subTest(fault.name):
                self.assertIsNone(fault.misfit())
                self.assertNotEqual(fault.old, fault.new)
                self.assertRegex(fault.file, r"^src/.*\.cpp$|^assets/")

    def test_each_fault_names_one_test(self):
        for fault in FAULTS:
            with self.subTest(fault.name):
                self.assertIn(fault.test, case_named(fault.test).name)

    def test_no_two_faults_share_a_name(self):
        names = [fault.name for fault in FAULTS]
        self.assertCountEqual(names, set(names))


class Runner(unittest.TestCase):
    def fault_in(self, contents):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        file = Path(folder.name, "source.cpp")
        file.write_bytes(contents)
        return replace(FAULTS[0], file=str(file), old="fix", new="fault"), file

    def test_a_text_that_is_missing_or_repeated_does_not_fit(self):
        self.assertIn("0 times", self.fault_in(b"moved")[0].misfit())
        self.assertIn("2 times", self.fault_in(b"fix fix")[0].misfit())

    def test_an_interrupted_edit_is_undone(self):
        fault, file = self.fault_in(b"a fix\r\n")
        with self.assertRaises(KeyboardInterrupt), fault.applied():
            self.assertEqual(file.read_bytes(), b"a fault\r\n")
            raise KeyboardInterrupt
        self.assertEqual(file.read_bytes(), b"a fix\r\n")

    def test_only_a_test_that_ran_can_pass_or_fail(self):
        doctest, play = Doctest("test_core", "a case"), PlayThrough("test_x.X.test_y")
        ran = "Ran 1 test in 0.1s\n\n"
        for case, output, outcome in (
            (doctest, "test cases:  1 |  1 passed | 0 failed | 9 skipped", Outcome.PASSED),
            (doctest, "test cases:  1 |  0 passed | 1 failed | 9 skipped", Outcome.FAILED),
            (doctest, "test cases: 0 | 0 passed | 0 failed | 10 skipped", Outcome.NOT_RUN),
            (play, ran + "OK\n", Outcome.PASSED),
            (play, ran + "FAILED (failures=1)\n", Outcome.FAILED),
            (play, ran + "OK (skipped=1)\n", Outcome.NOT_RUN),
            (play, f"ERROR: x (unittest.loader._FailedTest.x)\n{ran}FAILED (errors=1)\n", Outcome.NOT_RUN),
        ):
            self.assertEqual(case.outcome(output), outcome, output)
