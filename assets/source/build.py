#!/usr/bin/env python3
"""Rebuilds the shipped sheets, fonts and sounds from their sources. Files edited by hand are left alone."""

import argparse
import sys
from pathlib import Path

from kit.sources import SourceError
from pipeline.jobs import Job, discover, select
from pipeline.preview import contact_sheet
from pipeline.shipping import ship

SOURCE = Path(__file__).resolve().parent


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a sheet, a job or a folder of jobs (default: all)"
    )
    parser.add_argument("--force", action="store_true", help="replace edited files too")
    parser.add_argument("--list", action="store_true", help="list the jobs and build nothing")
    parser.add_argument("--preview", type=Path, metavar="PNG", help="write a contact sheet and build nothing")
    parser.add_argument(
        "--only", nargs="+", default=[""], metavar="TEXT", help="preview names containing a TEXT"
    )
    parser.add_argument("--zoom", type=int, choices=range(1, 17), default=3, metavar="N", help="default: 3")
    parser.add_argument("--ground", default="night3", metavar="COLOUR", help="the preview's backdrop")
    return parser.parse_args()


def build(job: Job, force: bool) -> None:
    report = ship(SOURCE.parent, job.name, job.outputs(), force)
    for path in report.written:
        print(f"wrote {path}")
    for path in report.removed:
        print(f"removed {path}")
    for path in report.edited:
        print(f"kept {path}: it was edited (--force {job.name} replaces it)")


def preview(jobs: list[Job], arguments: argparse.Namespace) -> None:
    arts = [art for job in jobs if job.sheet for art in job.sprites()]
    chosen = [art for art in arts if any(text in art.name for text in arguments.only)]
    if not chosen:
        sys.exit("there are no such sprites to preview")
    contact_sheet(chosen, arguments.zoom, arguments.ground).save(arguments.preview)


def main() -> None:
    arguments = parse_arguments()
    try:
        jobs = select(discover(SOURCE), arguments.names)
    except LookupError as error:
        sys.exit(str(error))
    try:
        if arguments.list:
            print("\n".join(job.name for job in jobs))
        elif arguments.preview:
            preview(jobs, arguments)
        else:
            for job in jobs:
                build(job, arguments.force)
    except (SourceError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
