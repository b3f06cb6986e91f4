"""Reads a piece as it is written: its metre, voices, patterns and sections. arrange.py plays it out."""

from dataclasses import dataclass, field, fields
from pathlib import Path

from kit.sources import SourceError

from .band import Band, read_source
from .instrument import DECIBELS, FRACTION, Instrument
from .notation import Token, parse_token
from .text import Block, Line, configure, configure_from_block, one_of, setting, within
from .theory import Chord, parse_chord, parse_key, parse_pitch

ROLES = ("melody", "counter", "harmony", "bass", "drums")
HITS = {".": 0.0, "o": 0.45, "x": 1.0, "X": 1.35}
MOST_REPEATS = 64
MOST_MINUTES = 5


@dataclass(frozen=True)
class Style:
    key: frozenset[int] = setting(parse_key("C-major"), parse_key)
    tempo: float = setting(120.0, within(30, 300))
    beats: int = setting(4, within(1, 16, int))  # in a bar
    steps: int = setting(4, within(1, 12, int))  # in a beat
    swing: float = setting(0.5, within(0.5, 0.75))  # the first step's share of each pair
    echo_steps: float = setting(3.0, within(0.5, 16))
    feedback: float = setting(0.35, within(0, 0.6))
    room: float = setting(1.0, within(0.1, 4))  # seconds

    @property
    def bar(self) -> int:
        return self.beats * self.steps

    def seconds(self, step: int) -> float:
        late = (2 * self.swing - 1) * (step % 2)
        return (step + late) * 60 / (self.tempo * self.steps)


@dataclass(frozen=True)
class Voice:
    role: str
    instrument: Instrument
    level: float = setting(0.0, DECIBELS)  # its loudness while it plays, against the other voices
    pan: float = setting(0.0, within(-1, 1))
    echo: float = setting(0.0, FRACTION)
    floor: int = setting(parse_pitch("c4"), parse_pitch)  # the lowest pitch for notes taken from the chord
    transpose: int = setting(0, within(-36, 36, int))


@dataclass(frozen=True)
class Pattern:
    """Whole bars of notes, or of drum hits as (step, drum, strength)."""

    bars: int
    tokens: tuple[Token, ...] = ()
    hits: tuple[tuple[int, str, float], ...] = ()


@dataclass(frozen=True)
class Section:
    bars: list[list[Chord]]
    parts: dict[str, list[Pattern]]  # by voice; each fills the section exactly


@dataclass
class Score:
    style: Style
    band: Band
    voices: dict[str, Voice] = field(default_factory=dict)
    patterns: dict[str, Pattern] = field(default_factory=dict)
    beats: dict[str, Pattern] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)


def _parse_voice(block: Block, band: Band) -> Voice:
    """`voice NAME ROLE INSTRUMENT [setting=value ...]`; a setting may be the voice's or the instrument's."""
    line, words = block.head, list(block.head.words[2:])
    if block.body:
        raise block.body[0].error("a voice is written on one line")
    role = line.parse(one_of(*ROLES), words.pop(0) if words else "")
    instrument = Instrument()
    if role != "drums":
        instrument = line.find("instrument", words.pop(0) if words else "", band.instruments)
    own = [word for word in words if word.partition("=")[0] in {each.name for each in fields(Voice)}]
    instrument = configure(instrument, line, [word for word in words if word not in own])
    return configure(Voice(role, instrument), line, own)


def _parse_pattern(block: Block, style: Style) -> Pattern:
    """Notes may follow the name or stand on the lines below. `|` and a line's end close a bar."""
    tokens: list[Token] = []
    bars = 0
    for line, words in [(block.head, block.head.words[2:])] + [(line, line.words) for line in block.body]:
        written = [bar.split() for bar in " ".join(words).split("|") if bar.strip()]
        for number, bar in enumerate(written, start=1):
            for word in bar:
                tokens.append(parse_token(line, word, tokens[-1] if tokens else None))
            steps = sum(token.length for token in tokens[-len(bar) :])
            if steps != style.bar:
                raise line.error(f"bar {number} of this line has {steps} steps, not {style.bar}")
        bars += len(written)
    if not bars:
        raise block.head.error("this pattern has no notes")
    return Pattern(bars, tokens=tuple(tokens))


def _parse_beat(block: Block, score: Score) -> Pattern:
    """A row for each drum. A shorter row repeats under the longest."""
    rows = [(line, "".join(line.words[1:]).replace("|", "")) for line in block.body]
    steps = max((len(grid) for _, grid in rows), default=0)
    if not steps:
        raise block.head.error("this beat has no rows")
    hits = []
    for line, grid in rows:
        line.find("drum", line.words[0], score.band.drums)
        if not grid or len(grid) % score.style.bar or steps % len(grid):
            raise line.error(f"{len(grid)} steps do not fill this beat in bars of {score.style.bar}")
        marks = [line.parse(one_of(*HITS), mark) for mark in grid] * (steps // len(grid))
        hits += [(step, line.words[0], HITS[mark]) for step, mark in enumerate(marks) if HITS[mark]]
    return Pattern(steps // score.style.bar, hits=tuple(hits))


def _parse_part(line: Line, score: Score, bars: int) -> list[Pattern]:
    """`VOICE PATTERN[*TIMES] ...`, where `.` is a bar's rest. The list repeats to fill the section."""
    drums = line.find("voice", line.words[0], score.voices).role == "drums"
    known = {
        ".": Pattern(1, (Token(line, ".", score.style.bar),)),
        **(score.beats if drums else score.patterns),
    }
    patterns: list[Pattern] = []
    for word in line.words[1:]:
        name, star, times = word.partition("*")
        count = int(line.parse(within(1, MOST_REPEATS, int), times)) if star else 1
        patterns += [line.find("beat" if drums else "pattern", name, known)] * count
    written = sum(pattern.bars for pattern in patterns)
    if not written or bars % written:
        raise line.error(f"{written} bars do not fill a section of {bars}")
    return patterns * (bars // written)


def _parse_bar_of_chords(line: Line, word: str, style: Style) -> list[Chord]:
    chords = [line.parse(parse_chord, name) for name in word.split(",")]
    if style.bar % len(chords):
        raise line.error(f"{len(chords)} chords cannot share a bar of {style.bar} steps")
    return chords


def _parse_section(block: Block, score: Score) -> Section:
    chord_lines = [line for line in block.body if line.words[0] == "chords"]
    bars = [_parse_bar_of_chords(line, word, score.style) for line in chord_lines for word in line.words[1:]]
    if not bars:
        raise block.head.error("this section has no chords")
    parts: dict[str, list[Pattern]] = {}
    for line in block.body:
        if line.words[0] in parts:
            raise line.error(f"'{line.words[0]}' already has a part in this section")
        if line not in chord_lines:
            parts[line.words[0]] = _parse_part(line, score, len(bars))
    return Section(bars, parts)


def read_score(path: Path) -> Score:
    band, blocks = read_source(path, ("piece", "voice", "pattern", "beat", "section"))
    if not blocks or blocks[0].kind != "piece":
        raise SourceError(f"{path}:{blocks[0].head.number if blocks else 1}: expected the 'piece' line first")
    score = Score(configure_from_block(Style(), blocks[0], 1), band)
    for block in blocks[1:]:
        if block.kind == "voice":
            score.voices[block.new_name(score.voices)] = _parse_voice(block, band)
        elif block.kind == "pattern":
            score.patterns[block.new_name(score.patterns)] = _parse_pattern(block, score.style)
        elif block.kind == "beat":
            score.beats[block.new_name(score.beats)] = _parse_beat(block, score)
        elif block.kind == "section":
            name = block.new_name(score.sections)
            score.sections[name] = _parse_section(block, score)
            bars = sum(len(section.bars) for section in score.sections.values())
            if score.style.seconds(bars * score.style.bar) > MOST_MINUTES * 60:
                raise block.head.error(f"a piece may last {MOST_MINUTES} minutes at most")
        else:
            raise block.head.error("a file holds one piece")
    if not any(section.parts for section in score.sections.values()):
        raise blocks[0].head.error("this piece has no section in which a voice plays")
    return score
