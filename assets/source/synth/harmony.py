"""Finds notes that are probably mistakes. Each remark names the voice and the bar."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import combinations, product

from .arrange import Arrangement
from .theory import OCTAVE, Chord
from .tone import Note

ROUNDING = 1e-6


def _heard(piece: Arrangement) -> Iterator[tuple[str, Note, list[Chord], bool]]:
    """Each note's place, the note, the chord at each of its steps, and whether a semitone step follows."""
    style = piece.score.style
    times = [style.seconds(step) for step in range(len(piece.chords))]
    for name, notes in piece.notes.items():
        for note, following in zip(notes, notes[1:] + notes[:1], strict=True):
            first = bisect_right(times, note.start + ROUNDING) - 1
            chords = piece.chords[first : bisect_right(times, note.start + note.length - ROUNDING)]
            place = f"{name}, bar {first // style.bar + 1}, step {first % style.bar + 1} ({chords[-1].name})"
            yield place, note, chords, abs(following.pitch - note.pitch) == 1


def strays(piece: Arrangement) -> list[str]:
    """Notes of neither the key nor the chord, unless they pass within a beat to a note a semitone away."""
    style = piece.score.style
    return [
        f"{place}: out of key"
        for place, note, chords, resolves in _heard(piece)
        if note.pitch % OCTAVE not in style.key.union(chords[-1].tones)
        and not (resolves and len(chords) <= style.steps)
    ]


def _grates(pitch: int, chord: Chord) -> bool:
    """A semitone above a chord tone, or the minor third against a major chord."""
    minor_third = (pitch - chord.tones[0]) % OCTAVE == 3
    near = (pitch - 1) % OCTAVE in chord.tones or (minor_third and (pitch + 1) % OCTAVE in chord.tones)
    return near and pitch % OCTAVE not in chord.tones


def clashes(piece: Arrangement) -> list[str]:
    """Notes that grate against their chord for a beat or more, other than a beat that leads by a semitone."""
    return [
        f"{place}: clashes with the chord"
        for place, note, chords, resolves in _heard(piece)
        if sum(_grates(note.pitch, chord) for chord in chords) >= piece.score.style.steps + resolves
    ]


def rubs(piece: Arrangement) -> list[str]:
    """Places where two tunes are a semitone or a minor ninth apart for half a beat or more."""
    style = piece.score.style
    beat = 60 / style.tempo
    tunes = [name for name, voice in piece.score.voices.items() if voice.role in ("melody", "counter")]
    remarks = []
    for first, second in combinations(tunes, 2):
        for one, other in product(piece.notes[first], piece.notes[second]):
            start = max(one.start, other.start)
            together = min(one.start + one.length, other.start + other.length) - start
            if abs(one.pitch - other.pitch) in (1, OCTAVE + 1) and together > beat / 2 - ROUNDING:
                bar = int(start / beat / style.beats + ROUNDING) + 1
                remarks.append(f"{first}, bar {bar}: rubs against {second}")
    return remarks


def doubts(piece: Arrangement) -> list[str]:
    return strays(piece) + clashes(piece) + rubs(piece)
