"""An effect or a drum: layers of notes, timed in milliseconds, mixed to mono and scaled to a peak."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from .echo import echo
from .instrument import FRACTION, MILLISECONDS, Instrument
from .notation import Token, parse_token, perform
from .samples import Samples, add_at, frames, gain
from .text import Block, Line, configure, setting, within
from .theory import parse_pitch
from .tone import Note, play

LONGEST = 20.0  # seconds
ECHO_FEEDBACK = 0.35
ECHO_ROOM = 0.5
INAUDIBLE = gain(-50)  # below the peak
LAST_FADE = 0.004


@dataclass(frozen=True)
class Effect:
    notes: tuple[tuple[Instrument, Note], ...]
    peak: float = setting(-12.0, within(-60, 0))
    echo: float = setting(0.0, FRACTION)
    echo_time: float = setting(90.0, within(10, 1000))


def _parse_layer(line: Line, instruments: Mapping[str, Instrument]) -> list[tuple[Instrument, Note]]:
    """`START INSTRUMENT [setting=value ...] NOTE ...`"""
    written = [word for word in line.words[2:] if "=" not in word]
    if not written:
        raise line.error("a layer is a start in milliseconds, an instrument, and notes")
    start = line.parse(MILLISECONDS, line.words[0])
    instrument = line.find("instrument", line.words[1], instruments)
    instrument = configure(instrument, line, [word for word in line.words[2:] if "=" in word])
    tokens: list[Token] = []
    for word in written:
        tokens.append(parse_token(line, word, tokens[-1] if tokens else None))
    notes = perform(tokens, lambda time: (start + time) / 1000, lambda word, _: [parse_pitch(word)])
    if any(note.start + note.length > LONGEST for note in notes):
        raise line.error(f"an effect may last {LONGEST:g} seconds at most")
    return [(instrument, note) for note in notes]


def parse_effect(block: Block, instruments: Mapping[str, Instrument]) -> Effect:
    notes = tuple(note for line in block.body for note in _parse_layer(line, instruments))
    if not notes:
        raise block.head.error(f"this {block.kind} has no notes")
    return configure(Effect(notes), block.head, block.head.words[2:])


def _trim(sound: Samples) -> Samples:
    """Drops the inaudible end, which would only keep a mixer channel busy."""
    size = np.abs(sound)
    sound = sound[: np.flatnonzero(size >= size.max() * INAUDIBLE)[-1] + 1]
    return sound * np.minimum(np.arange(len(sound))[::-1] / frames(LAST_FADE), 1)


def render_effect(effect: Effect) -> Samples:
    played = [(frames(note.start), play(instrument, note)) for instrument, note in effect.notes]
    sound = np.zeros(max(start + len(tone) for start, tone in played))
    for start, tone in played:
        add_at(sound, start, tone)
    if effect.echo:
        wet = effect.echo * echo(sound, effect.echo_time / 1000, ECHO_FEEDBACK, ECHO_ROOM).mean(axis=0)
        add_at(wet, 0, sound)
        sound = wet
    sound = _trim(sound)
    return sound * (gain(effect.peak) / float(np.abs(sound).max()))
