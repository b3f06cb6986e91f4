"""A run of notes, as both pieces and effects write it: `e5:2 g5 ~a5!:4 . c5+e5 -:8`.

`:N` is a length, which holds until the next one. `.` rests, `-` lengthens the note before, `~` slides in
from it, `+` joins pitches, and `!` and `?` play louder and softer.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from .text import Line, within
from .tone import Note

TOKEN = re.compile(r"(?P<slide>~?)(?P<what>[^~:!?]+)(?P<mark>[!?]?)(?::(?P<length>.*))?")
STRENGTHS = {"": 1.0, "!": 1.3, "?": 0.6}
LENGTH = within(1, 10_000, int)
REST = "."
TIE = "-"


@dataclass(frozen=True)
class Token:
    line: Line
    what: str
    length: int  # steps in a piece, milliseconds in an effect
    strength: float = 1.0
    slides: bool = False


def parse_token(line: Line, word: str, before: Token | None) -> Token:
    match = TOKEN.fullmatch(word)
    if not match:
        raise line.error(f"'{word}' is not a note such as c5, c5:4 or ~c5!:4")
    if match["length"] is not None:
        length = int(line.parse(LENGTH, match["length"]))
    elif before:
        length = before.length
    else:
        raise line.error(f"the first note needs a length, as in '{word}:4'")
    return Token(line, match["what"], length, STRENGTHS[match["mark"]], bool(match["slide"]))


def perform(
    tokens: Iterable[Token], seconds: Callable[[int], float], pitches: Callable[[str, int], list[int]]
) -> list[Note]:
    """Turns tokens into notes. `seconds` times a position; `pitches` reads a word at a position."""
    notes: list[Note] = []
    sounding: list[Note] = []
    position = 0
    for token in tokens:
        start, end = seconds(position), seconds(position + token.length)
        if (token.slides or token.what == TIE) and not sounding:
            raise token.line.error("a slide or a tie needs a note just before it")
        if token.what == TIE:
            sounding = [replace(note, length=end - note.start) for note in sounding]
        else:
            notes += sounding
            sounding = [
                Note(start, end - start, pitch, token.strength, token.slides and sounding[-1].pitch - pitch)
                for pitch in _pitches_of(token, position, pitches)
            ]
        position += token.length
    return notes + sounding


def _pitches_of(token: Token, position: int, pitches: Callable[[str, int], list[int]]) -> list[int]:
    if token.what == REST:
        return []
    words = token.what.split("+")
    return [pitch for word in words for pitch in token.line.parse(lambda w: pitches(w, position), word)]
