"""Ogg Vorbis through oggenc and oggdec (the vorbis-tools package). Equal samples give equal bytes."""

import shlex
import subprocess
from pathlib import Path

import numpy as np

from .samples import RATE, Samples

FULL_SCALE = 32767
CHANNEL_COUNT_AT = 39  # in the identification header, which every Vorbis file opens with


def _run(command: list[str], data: bytes) -> bytes:
    try:
        done = subprocess.run(command, input=data, capture_output=True, check=False)
    except FileNotFoundError:
        raise OSError(f"{command[0]} is missing: install vorbis-tools") from None
    if done.returncode:
        raise OSError(f"{shlex.join(command)} failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def encode(sound: Samples, quality: float) -> bytes:
    channels = np.atleast_2d(sound)
    pcm = np.round(np.clip(channels.T, -1, 1) * FULL_SCALE).astype("<i2").tobytes()
    layout = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}"]
    return _run(["oggenc", "--quiet", "--serial=1", f"--quality={quality:g}", *layout, "-"], pcm)


def from_pcm(data: bytes, channels: int) -> Samples:
    """Interleaved 16-bit samples as an array of the shape (channels, frames)."""
    whole = len(data) // (2 * channels) * channels
    return np.ascontiguousarray(np.frombuffer(data, "<i2", whole).reshape(-1, channels).T) / FULL_SCALE


def decode(path: Path) -> Samples:
    pcm = _run(["oggdec", "--quiet", "--raw", "--output=-", str(path)], b"")
    return from_pcm(pcm, path.read_bytes()[CHANNEL_COUNT_AT])
