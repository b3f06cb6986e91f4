"""Puts faults into the product, one at a time, and checks that a test catches each."""

import argparse
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from cases import TESTS, Case, Outcome, case_named
from catalogue import FAULTS
from fault import CHECKOUT, Fault

LONGEST_TEST_SECONDS = 600
# How long a test in a real window waits for what a fault keeps from happening.
PATIENCE_SECONDS = 20


class Workshop:
    """A configured build folder. What each test printed is kept in its faults/."""

    def __init__(self, build: Path) -> None:
        self.build = build
        self.logs = build / "faults"
        self.logs.mkdir(exist_ok=True)
        self.environment = {
            "FOURCADE_PATIENCE": str(PATIENCE_SECONDS),
            **os.environ,
            "FOURCADE": str(build / "bin/fourcade"),
        }
        self.untouched: dict[Case, Outcome] = {}

    def execute(self, command: list[str], log: Path, seconds: int | None = None) -> int:
        with log.open("w") as output:
            process = subprocess.Popen(
                command,
                cwd=TESTS / "play",
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            return process.wait(seconds)
        finally:
            # With whatever it has started, such as a compiler or a display.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()

    def make(self, target: str, log: Path) -> bool:
        return self.execute(["cmake", "--build", str(self.build), "--target", target], log) == 0

    def attempt(self, case: Case, log: Path) -> Outcome:
        if not self.make(case.target, log):
            return Outcome.NOT_BUILT
        try:
            self.execute(case.command(self.build), log, LONGEST_TEST_SECONDS)
        except subprocess.TimeoutExpired:
            return Outcome.TIMED_OUT
        return case.outcome(log.read_text("utf-8", "replace"))

    def judge(self, fault: Fault) -> tuple[str, str]:
        """The verdict, and a remark on it."""
        if misfit := fault.misfit():
            return "unproved", misfit
        try:
            case = case_named(fault.test)
        except LookupError as error:
            return "unproved", str(error)
        log = self.logs / f"{fault.name}.log"
        if self.untouched.get(case) != Outcome.PASSED:
            self.untouched[case] = self.attempt(case, log)
        if self.untouched[case] != Outcome.PASSED:
            return "unproved", f"without the fault, its test {self.untouched[case].value}: see {log}"
        with fault.applied():
            outcome = self.attempt(case, log)
        if outcome == Outcome.FAILED:
            return "caught", ""
        if outcome == Outcome.PASSED:
            return "SURVIVED", fault.harm
        return "unproved", f"with the fault, its test {outcome.value}: see {log}"

    def clear_faults(self) -> bool:
        """Leaves no program with the last fault that it was built with."""
        targets = sorted({case.target for case in self.untouched})
        return all(self.make(target, self.logs / "rebuild.log") for target in targets)


def uncommitted(faults: list[Fault]) -> str:
    command = ["git", "status", "--porcelain", "--", *(fault.file for fault in faults)]
    return subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, check=True).stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="FAULT", help="all of them if none is named")
    parser.add_argument("--build", type=Path, default=CHECKOUT / "build/release", metavar="DIR")
    parser.add_argument("--list", action="store_true", help="say what each fault does, and run nothing")
    options = parser.parse_args()
    if unknown := set(options.names) - {fault.name for fault in FAULTS}:
        parser.error(f"no fault is called {', '.join(sorted(unknown))}; --list names them all")
    faults = [fault for fault in FAULTS if fault.name in options.names or not options.names]
    if options.list:
        print("\n".join(f"{fault.name}: {fault.harm}" for fault in faults))
        return 0
    if changes := uncommitted(faults):
        parser.error(f"these files would be edited, so commit or stash them first:\n{changes}")
    if not (options.build / "CMakeCache.txt").is_file():
        parser.error(f"{options.build} is not a build folder; run cmake --preset release")

    # Each of these raises KeyboardInterrupt, so that the edited file is put back.
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    workshop = Workshop(options.build.resolve())
    caught = 0
    try:
        for fault in faults:
            verdict, remark = workshop.judge(fault)
            caught += verdict == "caught"
            print(f"{verdict:9}{fault.name}{remark and ': '}{remark}", flush=True)
        rebuilt = workshop.clear_faults()
    except KeyboardInterrupt:
        sys.exit("Interrupted. The sources are as they were; build again before you use the programs.")
    print(f"{caught} of {len(faults)} caught")
    if not rebuilt:
        sys.exit(f"The programs could not be built again: see {workshop.logs / 'rebuild.log'}")
    return 0 if caught == len(faults) else 1


if __name__ == "__main__":
    sys.exit(main())
