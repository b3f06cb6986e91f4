"""Counts flashes in consecutive frames, after WCAG 2.3.1 but over a smaller area. See docs/comfort.md."""

import os
import tempfile
import threading
from collections import deque
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from colour_vision import LINEAR, LUMINANCE

STEPS_A_SECOND = 60
# A flash is a pair of opposing changes, so a seventh change within a second begins a fourth.
MOST_CHANGES = 6
CELL = 8
# In pixels. A patch starts at every cell.
PATCH = 48
LUMINANCE_STEP = 0.1
DARKER_BELOW = 0.8
RED_STEP = 20 / 320
SATURATED = 0.8
TO_LINEAR = [round(255 * light) for light in LINEAR] * 3


class Swings:
    """Follows one quantity in each patch, and notes when it has turned and gone back by `step` or more."""

    def __init__(self, step, darker_below=np.inf):
        self.step, self.darker_below = step, darker_below
        self.low = self.high = self.rising = self.falling = None
        self.recent = deque(maxlen=STEPS_A_SECOND)

    def add(self, now):
        """Returns each patch's changes in the last second."""
        if self.low is None:
            self.low = self.high = now
            self.rising = self.falling = np.zeros(now.shape, bool)
        low, high = np.minimum(self.low, now), np.maximum(self.high, now)
        rises = ~self.rising & (now - low >= self.step) & (low < self.darker_below)
        falls = ~self.falling & (high - now >= self.step) & (now < self.darker_below)
        turned = rises | falls
        self.low, self.high = np.where(turned, now, low), np.where(turned, now, high)
        self.rising, self.falling = (self.rising | rises) & ~falls, (self.falling | falls) & ~rises
        self.recent.append(turned)
        return np.sum(self.recent, axis=0)


@dataclass(frozen=True, order=True)
class Worst:
    changes: int = 0
    kind: str = ""
    # The frame that ends the second, and the patch's top left corner.
    frame: int = 0
    corner: tuple = (0, 0)

    def __str__(self):
        return f"{self.changes / 2} flashes a second ({self.kind} at {self.corner}, frame {self.frame})"


class FlashMeter:
    def __init__(self, patch=PATCH):
        self._side = patch // CELL
        self.frames = 0
        self.worst = Worst()
        self._light = Swings(LUMINANCE_STEP, DARKER_BELOW)
        self._red = Swings(RED_STEP)
        self._saturated = Swings(RED_STEP)

    def _means(self, cells):
        side = self._side
        sums = np.pad(cells, ((1, 0), (1, 0))).cumsum(0).cumsum(1)
        return (
            sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
        ) / side**2

    def add(self, picture):
        cells = np.asarray(picture.point(TO_LINEAR).reduce(CELL)) / 255
        red, green, blue = np.moveaxis(cells, 2, 0)
        redness = np.maximum(red - green - blue, 0)
        saturated = red >= SATURATED * (red + green + blue)
        # In a red flash the redness swings, and one of its two states is saturated.
        reds = np.minimum(
            self._red.add(self._means(redness)), self._saturated.add(self._means(redness * saturated))
        )
        for kind, changes in (("light", self._light.add(self._means(cells @ LUMINANCE))), ("red", reds)):
            if changes.max() > self.worst.changes:
                row, column = np.unravel_index(changes.argmax(), changes.shape)
                self.worst = Worst(
                    int(changes.max()), kind, self.frames, (int(column) * CELL, int(row) * CELL)
                )
        self.frames += 1


def film(arcade, act, watch):
    """Calls `watch` with the picture after every step that `act(arcade)` takes, and then quits."""

    def read(pipe):
        with pipe.open("rb") as stream:
            while stream.readline():
                fields = dict(line.split() for line in iter(stream.readline, b"ENDHDR\n"))
                size = int(fields[b"WIDTH"]), int(fields[b"HEIGHT"])
                watch(Image.frombytes("RGB", size, stream.read(4 * size[0] * size[1]), "raw", "RGBX"))

    with tempfile.TemporaryDirectory() as folder:
        pipe = Path(folder, "film")
        os.mkfifo(pipe)
        reader = threading.Thread(target=read, args=(pipe,), daemon=True)
        reader.start()
        with arcade:
            act(arcade.do(f"film {pipe}"))
            arcade.dump()
        reader.join()
    assert not arcade.errors, arcade.errors


def measure(arcade, act, patch=PATCH):
    meter = FlashMeter(patch)
    film(arcade, act, meter.add)
    return meter
