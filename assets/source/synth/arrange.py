"""Plays a score out in time: its sections in order, with notes taken from the chords where it asks."""

import re
from dataclasses import dataclass, replace
from functools import partial

from .notation import REST, Token, perform
from .score import Pattern, Score, Voice
from .theory import OCTAVE, Chord, lowest_from, parse_pitch
from .tone import Note

DEGREE = re.compile(r"([13578])(,?)")
CHORD_TONE = re.compile(r"\^([1-9])")


@dataclass(frozen=True)
class Hit:
    start: float  # seconds
    drum: str
    strength: float


@dataclass(frozen=True)
class Arrangement:
    score: Score
    chords: list[Chord]  # one for each step
    notes: dict[str, list[Note]]  # by voice
    hits: dict[str, list[Hit]]

    @property
    def seconds(self) -> float:
        return self.score.style.seconds(len(self.chords))


def _pitches(score: Score, voice: Voice, chords: list[Chord], word: str, step: int) -> list[int]:
    chord = chords[step]
    if word == "*":
        return chord.voicing(voice.floor)
    if word in ("<", ">"):
        next_bar = (step // score.style.bar + 1) * score.style.bar
        coming = next(
            (each for each in chords[step:next_bar] if each != chord), chords[next_bar % len(chords)]
        )
        target = coming.degree(voice.floor, 1)
        return [target - 1 if word == "<" else lowest_from(target + 1, score.style.key)]
    if match := CHORD_TONE.fullmatch(word):
        return [chord.voicing(voice.floor, octaves=int(match[1]))[int(match[1]) - 1]]
    if match := DEGREE.fullmatch(word):
        return [chord.degree(voice.floor, int(match[1])) - OCTAVE * bool(match[2])]
    return [parse_pitch(word) + voice.transpose]


def _notes(score: Score, voice: Voice, chords: list[Chord], placed: list[tuple[int, Pattern]]) -> list[Note]:
    tokens: list[Token] = []
    position = 0
    for start, pattern in placed:
        if start > position:
            tokens.append(replace(pattern.tokens[0], what=REST, length=start - position, slides=False))
        tokens += pattern.tokens
        position = start + pattern.bars * score.style.bar
    return perform(tokens, score.style.seconds, partial(_pitches, score, voice, chords))


def _hits(score: Score, placed: list[tuple[int, Pattern]]) -> list[Hit]:
    return [
        Hit(score.style.seconds(start + step), drum, strength)
        for start, pattern in placed
        for step, drum, strength in pattern.hits
    ]


def arrange(score: Score) -> Arrangement:
    bar = score.style.bar
    chords: list[Chord] = []
    placed: dict[str, list[tuple[int, Pattern]]] = {name: [] for name in score.voices}
    for section in score.sections.values():
        for name, patterns in section.parts.items():
            start = len(chords)
            for pattern in patterns:
                placed[name].append((start, pattern))
                start += pattern.bars * bar
        chords += [chord for shared in section.bars for chord in shared for _ in range(bar // len(shared))]
    result = Arrangement(score, chords, {}, {})
    for name, voice in score.voices.items():
        if voice.role == "drums":
            result.hits[name] = _hits(score, placed[name])
        else:
            result.notes[name] = _notes(score, voice, chords, placed[name])
    return result
