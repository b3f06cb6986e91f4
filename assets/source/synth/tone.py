"""One note on one instrument, from silence to silence."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .instrument import Instrument
from .oscillator import CEILING, oscillate
from .samples import RATE, Samples, frames, gain
from .theory import OCTAVE, frequency

VIBRATO_SWELL = 200.0  # ms from none to full depth, after a delay
CHORUS_SHARE = 0.4  # an equal double would cancel the note each time they beat
PLUCKED_HARMONICS = 1.5  # the cutoff that a pluck sinks to, as a multiple of the frequency


@dataclass(frozen=True)
class Note:
    start: float  # seconds
    length: float
    pitch: int
    strength: float = 1.0
    slide: int = 0  # the interval to the note that it slides in from


def _fall(time: Samples, span: float) -> Samples:
    """From 1 toward 0, and 95% of the way there after `span`."""
    return np.exp(-3 * time / span)


def _ease(progress: Samples) -> Samples:
    clipped = np.clip(progress, 0, 1)
    result: Samples = clipped * clipped * (3 - 2 * clipped)
    return result


def _envelope(instrument: Instrument, time: Samples, held: float) -> Samples:
    decay = _fall(np.maximum(time - instrument.attack, 0), instrument.decay)
    shape = _ease(time / instrument.attack) * (instrument.sustain + (1 - instrument.sustain) * decay)
    shape *= (1 - np.clip((time - held) / instrument.release, 0, 1)) ** 2
    if instrument.tremolo:
        shape *= 1 - instrument.tremolo * np.sin(time * (np.pi * instrument.tremolo_rate / 1000)) ** 2
    return shape


def _detune(instrument: Instrument, time: Samples, held: float, slide: int) -> Samples:
    """How many semitones the sound is from the written pitch at each moment."""
    offset = instrument.sweep * np.minimum(time / held, 1)
    if slide:
        offset += slide * (1 - _ease(time / instrument.glide))
    elif instrument.bend:
        offset += instrument.bend * _fall(time, instrument.bend_time)
    if instrument.vibrato:
        wobble = instrument.vibrato * np.sin(time * (2 * np.pi * instrument.vibrato_rate / 1000))
        if instrument.vibrato_delay:
            wobble *= _ease((time - instrument.vibrato_delay) / VIBRATO_SWELL)
        offset += wobble
    if instrument.arpeggio:
        step = (time // instrument.arpeggio_time).astype(int)
        offset += np.array(instrument.arpeggio)[step % len(instrument.arpeggio)]
    return offset


def _timbre(instrument: Instrument, time: Samples, hertz: Samples) -> Samples:
    sound = oscillate(instrument, hertz, instrument.cutoff)
    if instrument.pluck:
        dull = oscillate(instrument, hertz, PLUCKED_HARMONICS * float(hertz.max()))
        sound = dull + (sound - dull) * _fall(time, instrument.pluck)
    if instrument.chorus:
        double = oscillate(instrument, hertz * 2 ** (instrument.chorus / 1200), instrument.cutoff)
        sound = (sound + CHORUS_SHARE * double) / (1 + CHORUS_SHARE)
    if 0 < instrument.overtone * hertz.max() < CEILING:
        partial = oscillate(Instrument(wave="sine"), hertz * instrument.overtone, CEILING)
        sound = sound + partial * gain(instrument.overtone_level) * _fall(time, instrument.overtone_decay)
    return sound


@lru_cache(maxsize=256)
def _tone(instrument: Instrument, pitch: int, held: float, slide: int) -> Samples:
    time = np.arange(frames((held + instrument.release) / 1000), dtype=float) * (1000 / RATE)
    hertz = np.minimum(frequency(pitch) * np.exp2(_detune(instrument, time, held, slide) / OCTAVE), CEILING)
    return _timbre(instrument, time, hertz) * _envelope(instrument, time, held) * gain(instrument.level)


def play(instrument: Instrument, note: Note) -> Samples:
    # Whole milliseconds let a repeated note come from the cache.
    held = max(round(note.length * instrument.gate * 1000), 1)
    return _tone(instrument, note.pitch, held, note.slide) * note.strength
