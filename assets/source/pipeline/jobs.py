"""Finds jobs by looking at the source tree, so that there is no list to keep.

A folder art/SHEET is a job if its modules define `sprites()`. So is any module or package that defines
`outputs()`, which yields (path under assets/, bytes). Nothing is imported until its job runs.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from kit.packer import pack
from kit.sprites import Art


@dataclass(frozen=True)
class Job:
    name: str  # its path under source/, with hyphens: "art/fruit-mini", "font"
    modules: tuple[str, ...]
    sheet: str | None = None

    def sprites(self) -> Iterator[Art]:
        for module in self.modules:
            yield from import_module(module).sprites()

    def outputs(self) -> dict[str, bytes]:
        files = pack(self.sheet, self.sprites()) if self.sheet else import_module(self.modules[0]).outputs()
        return {Path(path).as_posix(): data for path, data in files}

    def answers_to(self, name: str) -> bool:
        name = name.strip("/").replace("_", "-")
        return name in (self.name, self.sheet) or self.name.startswith(name + "/")


def _defines(text: str, function: str) -> bool:
    return re.search(rf"^def {function}\(", text, re.MULTILINE) is not None


def discover(source: Path) -> list[Job]:
    jobs = []
    sheets: dict[str, list[str]] = {}
    for path in sorted(source.rglob("*.py")):
        parts = [part for part in path.relative_to(source).with_suffix("").parts if part != "__init__"]
        text = path.read_text(encoding="utf-8")
        if _defines(text, "outputs"):
            jobs.append(Job("/".join(parts).replace("_", "-"), (".".join(parts),)))
        if _defines(text, "sprites") and parts[0] == "art":
            sheets.setdefault(parts[1].replace("_", "-"), []).append(".".join(parts))
    jobs += [Job(f"art/{sheet}", tuple(modules), sheet) for sheet, modules in sheets.items()]
    return sorted(jobs, key=lambda job: job.name)


def select(jobs: list[Job], names: Iterable[str]) -> list[Job]:
    """The jobs that answer to any of the names; all of them if there are no names."""
    names = list(names)
    for name in names:
        if not any(job.answers_to(name) for job in jobs):
            raise LookupError(f"there is no job {name!r}; the jobs are {', '.join(job.name for job in jobs)}")
    return [job for job in jobs if not names or any(job.answers_to(name) for name in names)]
