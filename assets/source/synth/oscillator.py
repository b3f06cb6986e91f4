"""Band-limited waves. Each takes a frequency for every sample and gives as many samples.

A wave is read from a table that holds only the harmonics that fit under CEILING at the note's highest
frequency, so nothing aliases however the pitch moves.
"""

from functools import lru_cache

import numpy as np

from .instrument import Instrument
from .samples import RATE, Samples, low_pass

CEILING = 14_000.0
TABLE_SIZE = 4096
MOST_HARMONICS = 256
DUTY_SWAY_RATE = 0.7
LOWEST_NOISE = 30.0


@lru_cache(maxsize=1024)
def _table(wave: str, top: float, cutoff: float) -> Samples:
    """One cycle. A pulse's table is a sawtooth, because two sawtooths differ by a pulse of any duty."""
    count = 1 if wave == "sine" else int(np.clip(CEILING // top, 1, MOST_HARMONICS))
    harmonics = np.arange(1.0, count + 1)
    strengths = np.sin(harmonics * np.pi / 2) / harmonics**2 if wave == "triangle" else 1 / harmonics
    spectrum = np.zeros(TABLE_SIZE // 2 + 1, complex)
    spectrum[1 : count + 1] = -0.5j * TABLE_SIZE * strengths * low_pass(harmonics * top, max(cutoff, top))
    return np.fft.irfft(spectrum)


def _read(table: Samples, position: Samples) -> Samples:
    """Reads a looped table between its samples. Its size is a power of two."""
    index = position.astype(np.int64)
    mask = len(table) - 1
    before = table[index & mask]
    result: Samples = before + (table[(index + 1) & mask] - before) * (position - index)
    return result


def _noise(instrument: Instrument, hertz: Samples) -> Samples:
    """A band of noise round the pitch, read more slowly as the pitch falls."""
    top = float(hertz.max())
    size = 1 << len(hertz).bit_length()
    bins = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1.0)
    band = np.exp(-2 * (np.log2(bins / top) / instrument.width) ** 2) / np.sqrt(bins)
    band *= low_pass(bins, max(instrument.cutoff, top)) * ((bins > LOWEST_NOISE) & (bins < CEILING))
    # The legacy generator gives the same numbers in every release of numpy.
    phases = np.random.RandomState(round(top)).uniform(0, 2 * np.pi, len(bins))
    table = np.fft.irfft(band * np.exp(1j * phases))
    return _read(0.5 * table / max(float(table.std()), 1e-12), np.cumsum(hertz / top))


def oscillate(instrument: Instrument, hertz: Samples, cutoff: float) -> Samples:
    if instrument.wave == "noise":
        return _noise(instrument, hertz)
    table = _table(instrument.wave, float(hertz.max()), cutoff)
    position = np.cumsum(hertz) * (TABLE_SIZE / RATE)
    if instrument.wave != "pulse":
        return _read(table, position)
    sway = np.sin(np.arange(len(hertz)) * (2 * np.pi * DUTY_SWAY_RATE / RATE)) if instrument.duty_sway else 0
    duty = instrument.duty * (1 - 0.5 * instrument.duty_sway * sway)
    return 0.5 * (_read(table, position) - _read(table, position + duty * TABLE_SIZE))
