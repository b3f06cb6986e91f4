"""Finds one test by its name alone, so that it may move between files, and reads what a run of it says."""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path

from fault import CHECKOUT

TESTS = CHECKOUT / "tests"


class Outcome(Enum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_RUN = "was skipped or not found"
    TIMED_OUT = "ran out of time"
    NOT_BUILT = "did not compile"


@dataclass(frozen=True)
class Doctest:
    target: str
    name: str

    def command(self, build: Path) -> list[str]:
        # A bare comma would part two names.
        name = self.name.replace(",", "\\,")
        return [str(build / "tests" / self.target), "--no-colors", f"--test-case={name}"]

    def outcome(self, output: str) -> Outcome:
        summary = re.search(r"test cases: +1 \| +\d passed \| +(\d) failed", output)
        if not summary:
            return Outcome.NOT_RUN
        return Outcome.FAILED if summary[1] == "1" else Outcome.PASSED


@dataclass(frozen=True)
class PlayThrough:
    # As in module.Class.method.
    name: str
    target: str = "fourcade"

    def command(self, build: Path) -> list[str]:
        return [sys.executable, "-B", "-m", "unittest", self.name]

    def outcome(self, output: str) -> Outcome:
        summary = re.search(r"^Ran 1 test in .*\n\n(OK$|FAILED)", output, re.MULTILINE)
        # That is what unittest runs in place of a test that it cannot load.
        if not summary or "_FailedTest" in output:
            return Outcome.NOT_RUN
        return Outcome.FAILED if summary[1] == "FAILED" else Outcome.PASSED


Case = Doctest | PlayThrough


@cache
def cases_by_name() -> dict[str, list[Case]]:
    cases: dict[str, list[Case]] = defaultdict(list)
    for path in TESTS.rglob("*_test.cpp"):
        for name in re.findall(r'^TEST_CASE\w*\([\w,\s]*"(.*)"\)', path.read_text("utf-8"), re.MULTILINE):
            cases[name].append(Doctest(f"test_{path.parent.name}", name))
    for path in (TESTS / "play").glob("test_*.py"):
        for body in re.split(r"^class ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            owner = body.partition("(")[0]
            for name in re.findall(r"^    def (test_\w+)", body, re.MULTILINE):
                cases[name].append(PlayThrough(f"{path.stem}.{owner}.{name}"))
    return cases


def case_named(name: str) -> Case:
    cases = cases_by_name()[name]
    if len(cases) != 1:
        raise LookupError(f'{len(cases)} tests are called "{name}", not one')
    return cases[0]
