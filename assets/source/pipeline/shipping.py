"""Writes a job's files without destroying anybody's edits.

A job's stamp file holds the hash of each file as last written. A file that no longer matches was edited, and
is kept, together with those that differ from it only in extension (a PNG and its JSON).
"""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

_TEXT_SUFFIXES = (".json", ".tmx", ".tsx")


@dataclass
class Report:
    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)


def _digest(path: str, data: bytes) -> str:
    if path.endswith(_TEXT_SUFFIXES):
        data = data.replace(b"\r\n", b"\n")  # a checkout's line endings are no edit
    return hashlib.sha256(data).hexdigest()


def _family(path: str) -> PurePosixPath:
    return PurePosixPath(path).with_suffix("")


def _read_stamps(file: Path) -> dict[str, str]:
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return {path: digest for digest, _, path in (line.partition("  ") for line in lines) if path}


def _write(file: Path, data: bytes) -> None:
    """By renaming, so that a running game never reads half a file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(file.name + ".partial")
    partial.write_bytes(data)
    partial.replace(file)


def ship(assets: Path, job_name: str, files: dict[str, bytes], force: bool = False) -> Report:
    """Brings the job's files under `assets` up to date, and removes those it no longer makes."""
    stamp_file = assets / "source" / "stamps" / f"{job_name}.sha256"
    stamps = _read_stamps(stamp_file)
    wanted = {path: _digest(path, data) for path, data in files.items()}
    paths = sorted(wanted.keys() | stamps.keys())
    found = {path: _digest(path, (assets / path).read_bytes()) for path in paths if (assets / path).exists()}
    report = Report()
    if not force:
        report.edited = [
            path for path, digest in found.items() if digest not in (stamps.get(path), wanted.get(path))
        ]
    kept = {_family(path) for path in report.edited}
    for path in paths:
        if _family(path) in kept:
            continue
        if path in wanted:
            stamps[path] = wanted[path]
            if found.get(path) != wanted[path]:
                _write(assets / path, files[path])
                report.written.append(path)
        else:
            del stamps[path]
            (assets / path).unlink(missing_ok=True)
            report.removed.append(path)
    _write(stamp_file, "".join(f"{digest}  {path}\n" for path, digest in sorted(stamps.items())).encode())
    return report
