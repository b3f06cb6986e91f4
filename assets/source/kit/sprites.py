"""What an art module's `sprites()` yields. A sprite's pivot is its canvas's."""

from collections.abc import Sequence
from dataclasses import dataclass

from kit.canvas import Canvas

DEFAULT_MS = 100


@dataclass(frozen=True)
class Sprite:
    name: str
    canvas: Canvas
    borders: tuple[int, int, int, int] | None = None  # left, top, right, bottom of a nine-slice


@dataclass(frozen=True)
class Animation:
    name: str
    frames: Sequence[Canvas]
    ms: int | Sequence[int] = DEFAULT_MS  # for every frame, or for each
    borders: tuple[int, int, int, int] | None = None

    @property
    def durations(self) -> list[int]:
        durations = [self.ms] * len(self.frames) if isinstance(self.ms, int) else list(self.ms)
        if len(durations) != len(self.frames):
            raise ValueError(f"{self.name} has {len(self.frames)} frames but {len(durations)} durations")
        return durations


Art = Sprite | Animation
