"""What every sound source shares: blocks of lines, `name=value` settings, and errors that say where."""

import dataclasses
import difflib
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from kit.sources import SourceError, read_text

T = TypeVar("T")

# A `#` inside a word is a sharp.
COMMENT = re.compile(r"(^|\s)#.*")
NAME = re.compile(r"[a-z][a-z0-9-]*")


@dataclass(frozen=True)
class Line:
    path: Path
    number: int
    words: tuple[str, ...]

    def error(self, cause: str) -> SourceError:
        return SourceError(f"{self.path}:{self.number}: {cause}")

    def parse(self, parser: Callable[[str], T], word: str) -> T:
        """Runs a parser that knows nothing of files, and adds the place to its complaint."""
        try:
            return parser(word)
        except ValueError as error:
            raise self.error(str(error)) from None

    def find(self, kind: str, name: str, known: Mapping[str, T]) -> T:
        if name in known:
            return known[name]
        nearest = difflib.get_close_matches(name, known, n=1)
        hint = f"; did you mean '{nearest[0]}'?" if nearest else ""
        raise self.error(f"unknown {kind} '{name}'{hint}")


@dataclass(frozen=True)
class Block:
    """An unindented line, `KIND NAME ...`, and the indented lines under it."""

    head: Line
    body: list[Line]

    @property
    def kind(self) -> str:
        return self.head.words[0]

    def new_name(self, *taken: Mapping[str, object]) -> str:
        name = self.head.words[1] if len(self.head.words) > 1 else ""
        if not NAME.fullmatch(name):
            raise self.head.error(f"'{self.kind}' needs a name in lower-case letters, digits and hyphens")
        if any(name in names for names in taken):
            raise self.head.error(f"'{name}' is already defined")
        return name


def read_blocks(path: Path) -> list[Block]:
    blocks: list[Block] = []
    for number, text in enumerate(read_text(path).splitlines(), start=1):
        line = Line(path, number, tuple(COMMENT.sub("", text).split()))
        if not line.words:
            continue
        if not text[0].isspace():
            blocks.append(Block(line, []))
        elif blocks:
            blocks[-1].body.append(line)
        else:
            raise line.error("an indented line needs a heading above it")
    return blocks


def within(low: float, high: float, kind: Callable[[str], float] = float) -> Callable[[str], float]:
    """A parser for numbers from `low` to `high`."""

    def parse(word: str) -> float:
        wanted = f"{'a whole' if kind is int else 'a'} number from {low:g} to {high:g}"
        try:
            value = kind(word)
        except ValueError:
            raise ValueError(f"'{word}' is not {wanted}") from None
        if not low <= value <= high:
            raise ValueError(f"'{word}' is not {wanted}")
        return value

    return parse


def one_of(*choices: str) -> Callable[[str], str]:
    def parse(word: str) -> str:
        if word not in choices:
            raise ValueError(f"'{word}' is not one of {', '.join(choices)}")
        return word

    return parse


def setting(default: T, parser: Callable[[str], object]) -> T:
    """Declares a dataclass field that `name=value` may set."""
    return dataclasses.field(default=default, metadata={"parser": parser})


def configure(base: T, line: Line, words: Iterable[str]) -> T:
    """A copy of the dataclass `base` with the `name=value` words applied."""
    record: Any = base
    fields = {field.name.replace("_", "-"): field for field in dataclasses.fields(record) if field.metadata}
    changes = {}
    for word in words:
        name, equals, value = word.partition("=")
        if not equals:
            raise line.error(f"expected name=value, not '{word}'")
        field = line.find("setting", name, fields)
        changes[field.name] = line.parse(field.metadata["parser"], value)
    changed: T = dataclasses.replace(record, **changes)
    return changed


def configure_from_block(base: T, block: Block, skip: int) -> T:
    """Applies the settings after the heading's first `skip` words, then those on the lines below."""
    result = configure(base, block.head, block.head.words[skip:])
    for line in block.body:
        result = configure(result, line, line.words)
    return result
