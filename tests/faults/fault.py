"""A fault is an edit that takes one fix out of the product, and the test that must then fail."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True, kw_only=True)
class Fault:
    name: str
    # What a player would suffer.
    harm: str
    # A .cpp or data file. A header would take minutes to rebuild.
    file: str
    old: str
    new: str
    # The name of a doctest case, or of a method in tests/play.
    test: str

    def misfit(self) -> str | None:
        """Why the edit cannot be made to the code as it stands."""
        path = CHECKOUT / self.file
        if not path.is_file():
            return f"there is no {self.file}"
        count = path.read_bytes().count(self.old.encode())
        return None if count == 1 else f"{self.file} has its text {count} times, not once"

    @contextmanager
    def applied(self) -> Iterator[None]:
        path = CHECKOUT / self.file
        original = path.read_bytes()
        try:
            path.write_bytes(original.replace(self.old.encode(), self.new.encode()))
            yield
        finally:
            path.write_bytes(original)
