"""Sample arrays and their units. Full scale is 1; stereo has the shape (2, frames)."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain(level: float) -> float:
    return float(10.0 ** (level / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-10)))


def low_pass(hertz: Samples, cutoff: float) -> Samples:
    """The response of a 12 dB an octave filter."""
    return 1 / np.sqrt(1 + (hertz / cutoff) ** 4)


def add_at(track: Samples, start: int, sound: Samples) -> None:
    """Adds a sound to a track. What passes the end comes round to the start, so a loop has no seam."""
    length = track.shape[-1]
    while sound.shape[-1]:
        start %= length
        count = min(sound.shape[-1], length - start)
        track[..., start : start + count] += sound[..., :count]
        start, sound = start + count, sound[..., count:]
