"""Measurements of sound, mono or stereo: what the mixer levels by and the tests check."""

import numpy as np

from .samples import RATE, Samples, decibels, frames
from .theory import OCTAVE

SLICE = 0.1  # seconds
SLICES_IN_A_MOMENT = 4
SILENT = -70.0  # LUFS
RELATIVE_GATE = -10.0

# The K-weighting of ITU-R BS.1770: two biquads, as numerator and denominator at 48 kHz.
K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


def spectrogram(sound: Samples, size: int, hop: int) -> tuple[Samples, Samples]:
    """Frequencies, and the mean square at each in every window. Mono counts twice: both speakers play it."""
    channels = np.atleast_2d(sound)
    padded = np.pad(channels, ((0, 0), (size // 2, size // 2)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, size, axis=1)[:, ::hop]
    # Half a sine: its squares add up to one when windows overlap by half.
    spectra = np.fft.rfft(windows * np.sin(np.pi * (np.arange(size) + 0.5) / size))
    power = (spectra.real**2 + spectra.imag**2).mean(axis=0) * (8 / size**2)
    return np.fft.rfftfreq(size, 1 / RATE), power


def _moments(sound: Samples) -> Samples:
    """K-weighted mean squares over 400 ms, every 100 ms."""
    hertz, power = spectrogram(sound, frames(2 * SLICE), frames(SLICE))
    z = np.exp(2j * np.pi * hertz / 48_000)
    weights = np.prod(
        [np.abs(np.polyval(top, z) / np.polyval(bottom, z)) ** 2 for top, bottom in K_WEIGHTING], 0
    )
    return np.convolve((power * weights).sum(axis=1), np.ones(SLICES_IN_A_MOMENT) / SLICES_IN_A_MOMENT)


def _lufs(mean_square: float) -> float:
    return decibels(mean_square**0.5) - 0.691


def loudness(sound: Samples) -> float:
    """Integrated loudness in LUFS. Pauses do not count."""
    moments = _moments(sound)
    moments = moments[moments > 10 ** (SILENT / 10)]
    if not len(moments):
        return SILENT
    return _lufs(moments[moments > moments.mean() * 10 ** (RELATIVE_GATE / 10)].mean())


def loudest_moment(sound: Samples) -> float:
    """The highest momentary loudness in LUFS, which suits sounds too short to integrate."""
    return _lufs(_moments(sound).max())


def peak(sound: Samples) -> float:
    return decibels(float(np.abs(sound).max()))


def onset(sound: Samples) -> float:
    """Seconds until the sound comes within 30 dB of its peak."""
    size = np.abs(np.atleast_2d(sound)).max(axis=0)
    return int(np.argmax(size > size.max() / 10**1.5)) / RATE


def top_end(sound: Samples, above: float = 8000.0) -> float:
    """The share of the energy that lies above a frequency, in decibels."""
    hertz, power = spectrogram(sound, 1024, 512)
    return decibels(float(power[:, hertz > above].sum() / power.sum()) ** 0.5)


def pitch_classes(sound: Samples) -> Samples:
    """Each pitch class's share of the energy from 200 Hz to 2 kHz, where the tune and the chords are."""
    hertz, power = spectrogram(sound, 8192, 8192)
    heard = (hertz > 200) & (hertz < 2000)
    classes = np.round(69 + OCTAVE * np.log2(hertz[heard] / 440)).astype(int) % OCTAVE
    totals = np.bincount(classes, power[:, heard].sum(axis=0), OCTAVE)
    shares: Samples = totals / totals.sum()
    return shares


def jolt(sound: Samples, at: int) -> float:
    """How much the wave kinks at a frame, against its worst kink in the 50 ms around. A click is above 1."""
    reach, close = frames(0.025), 3
    around = np.take(np.atleast_2d(sound), np.arange(at - reach - 1, at + reach + 1), axis=1, mode="wrap")
    kinks = np.abs(np.diff(around, 2)).max(axis=0)
    elsewhere = np.concatenate([kinks[: reach - close], kinks[reach + close :]])
    return float(kinks[reach - close : reach + close].max() / max(elsewhere.max(), 1e-9))
