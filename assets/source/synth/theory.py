"""Pitches, keys and chords. A pitch is a MIDI number (c4 is 60); a pitch class is that modulo 12."""

import re
from collections.abc import Collection
from dataclasses import dataclass

OCTAVE = 12
LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
SCALES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "major-pentatonic": (0, 2, 4, 7, 9),
    "minor-pentatonic": (0, 3, 5, 7, 10),
}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "add9": (0, 4, 7, 2),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "7sus4": (0, 5, 7, 10),
}


def frequency(pitch: float) -> float:
    return float(440.0 * 2.0 ** ((pitch - 69) / OCTAVE))


def parse_pitch(word: str) -> int:
    match = re.fullmatch(r"([a-g])([#b]?)(\d)", word)
    if not match:
        raise ValueError(f"'{word}' is not a note such as c4, f#5 or bb2")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]] + OCTAVE * (int(match[3]) + 1)


def parse_class(word: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)", word)
    if not match:
        raise ValueError(f"'{word}' is not a root such as C, F# or Bb")
    return (LETTERS[match[1].lower()] + ACCIDENTALS[match[2]]) % OCTAVE


def parse_key(word: str) -> frozenset[int]:
    """The pitch classes of a key such as `Bb-major`."""
    root, _, scale = word.partition("-")
    if scale not in SCALES:
        raise ValueError(f"'{word}' is not a key such as A-minor; the scales are {', '.join(SCALES)}")
    return frozenset((parse_class(root) + interval) % OCTAVE for interval in SCALES[scale])


def lowest_from(floor: int, classes: Collection[int]) -> int:
    """The lowest pitch at or above `floor` that belongs to one of the classes."""
    return min(floor + (wanted - floor) % OCTAVE for wanted in classes)


@dataclass(frozen=True)
class Chord:
    name: str
    tones: tuple[int, ...]  # pitch classes, root first
    bass: int

    def voicing(self, floor: int, octaves: int = 1) -> list[int]:
        """Chord tones upward from `floor`. A fixed floor makes one chord lead smoothly to the next.

        A major seventh's root is left to the bass: beside the seventh it would be muddy.
        """
        clear = [tone for tone in self.tones if (tone - 1) % OCTAVE not in self.tones]
        return [pitch for pitch in range(floor, floor + octaves * OCTAVE) if pitch % OCTAVE in clear]

    def degree(self, floor: int, degree: int) -> int:
        """1 is the bass note and 8 its octave; 3, 5 and 7 lie between, or give way to what the chord has."""
        bass = lowest_from(floor, [self.bass])
        if degree in (1, 8):
            return bass + OCTAVE * (degree == 8)
        index = {3: 1, 5: min(2, len(self.tones) - 1), 7: 3}[degree]
        return lowest_from(bass + 1, [self.tones[index] if index < len(self.tones) else self.bass])


def parse_chord(word: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)([^/]*)(?:/(.+))?", word)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"'{word}' is not a chord; after the root may come {' '.join(QUALITIES).strip()}")
    root = parse_class(match[1])
    tones = tuple((root + interval) % OCTAVE for interval in QUALITIES[match[2]])
    return Chord(word, tones, parse_class(match[3]) if match[3] else root)
