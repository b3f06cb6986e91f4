"""Saves every stop of the tour, and every dazzling moment's end, as four kinds of eye see it:

python3 tests/play/colour_sheets.py FOLDER [NAME...]
"""

import argparse
import tempfile
from pathlib import Path

from colour_vision import contact_sheet
from dazzle import AT_REST, MOMENTS, moment_called
from driver import enlarged


def main():
    parser = argparse.ArgumentParser(description="Saves each screen under simulated colour blindness.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for moment in [moment_called(name) for name in options.names] or AT_REST + MOMENTS:
        with tempfile.TemporaryDirectory() as scratch, moment.visit(Path(scratch)) as arcade:
            moment.act(arcade)
            enlarged(contact_sheet(arcade.shot()), 2).save(options.folder / f"{moment.stop.name}.png")


if __name__ == "__main__":
    main()
