"""The small machine in the launcher's cabinet, 112x63, with a hole for its reels."""

from collections.abc import Iterator

from art.slots.metal import brass, rays
from kit import Animation, Art, Canvas, Sprite, bands, read_grids, shrink

_WIDTH, _HEIGHT = 112, 63
_WINDOW = (8, 7, 96, 42)
_REEL_WIDTH = 24


def icons() -> dict[str, Canvas]:
    return read_grids(__file__)


def _case(phase: int) -> Canvas:
    x, y, width, height = _WINDOW
    c = Canvas(_WIDTH, _HEIGHT, "r")
    c.fill(rays(c, _WIDTH / 2, 28, 16, phase / 4), "s")
    brass(c, c.rounded(x - 3, y - 2, width + 6, height + 4, 3), 1)
    c.box(x, y, width, height, ".")
    for place, left in enumerate(range(4, _WIDTH - 4, 6)):
        c.box(left, 1, 2, 2, "z" if (place - phase) % 4 else "v")
    counter = brass(c, c.rounded(26, 50, 60, 14, 3), 1)
    c.fill(shrink(counter), "0")
    arrow = Canvas.typed("S... SS.. STS. STfS SSR. SR.. R...").outlined()
    c.draw(arrow, x - 4, y + height // 2 - 3)
    c.draw(arrow.flipped(), x + width + 3, y + height // 2 - 3)
    return c


def _drum() -> Canvas:
    c = Canvas(_REEL_WIDTH, _WINDOW[3], "v")
    bands(c, c.rect(1, 0, c.width - 2, c.height), "pMNNffffffNNMp")
    return c.centred()


def _shade() -> Canvas:
    c = Canvas(_REEL_WIDTH, _WINDOW[3])
    for rows, ink in ((6, "haze"), (3, "shadow"), (1, "gloom")):
        c.fill((c.ys < rows) | (c.ys >= c.height - rows), ink)
    return c.centred()


def _burst(turn: float) -> Canvas:
    c = Canvas(_REEL_WIDTH, 21, "A")
    c.fill(rays(c, _REEL_WIDTH / 2, 10.5, 6, turn), "B")
    return c.centred()


def sprites() -> Iterator[Art]:
    for name, icon in icons().items():
        yield Sprite(f"slots/icon/{name}", icon)
    yield Animation("slots/mini/case", [_case(phase) for phase in range(4)], 170)
    yield Sprite("slots/mini/drum", _drum())
    yield Sprite("slots/mini/drum-shade", _shade())
    yield Animation("slots/mini/burst", [_burst(step / 4) for step in range(4)], 150)
