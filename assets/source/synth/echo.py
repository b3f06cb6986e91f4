"""Echo: repeats that grow duller and bounce from side to side, over the faint wash of a room."""

import numpy as np

from .samples import RATE, Samples, add_at, frames, low_pass

REPEATS = 5
TONE = 2800.0
LOWEST = 220.0  # echoed bass is mud
ROOM_DELAY = 0.02
ROOM_LEVEL = 0.6
FAR_SIDE = 0.35
FILTER_TAIL = 0.03


def _response(delay: float, feedback: float, room: float, side: int) -> Samples:
    """What one ear hears after a click."""
    response = np.zeros(frames(max(delay * REPEATS, ROOM_DELAY + room) + FILTER_TAIL))
    for repeat in range(REPEATS):
        response[frames(delay * (repeat + 1))] = feedback**repeat * (1 if repeat % 2 == side else FAR_SIDE)
    if room:
        wash = np.random.RandomState(side).standard_normal(frames(room))
        wash *= np.exp(np.linspace(0, -6, len(wash)))
        add_at(response, frames(ROOM_DELAY), wash * (ROOM_LEVEL / np.linalg.norm(wash)))
    size = 1 << len(response).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    colour = low_pass(hertz, TONE) * low_pass(LOWEST / np.maximum(hertz, 1), 1)
    return np.fft.irfft(np.fft.rfft(response, size) * colour)[: len(response)]


def echo(sound: Samples, delay: float, feedback: float, room: float) -> Samples:
    """The stereo echo of a mono sound, without the sound itself, and longer by its tail."""
    responses = np.array([_response(delay, feedback, room, side) for side in (0, 1)])
    tail = responses.shape[1]
    size = 2 << tail.bit_length()
    spectra = np.fft.rfft(responses, size)
    result = np.zeros((2, len(sound) + size))
    for start in range(0, len(sound), size - tail):
        block = np.fft.rfft(sound[start : start + size - tail], size)
        result[:, start : start + size] += np.fft.irfft(block * spectra)
    return result[:, : len(sound) + tail]
