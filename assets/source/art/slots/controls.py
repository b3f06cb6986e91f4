"""The read-outs and push buttons of the deck, as nine-slices."""

from collections.abc import Iterator

from art.slots.metal import brass
from kit import Art, Canvas, Sprite, bands, bevel

_BUTTON_WIDTH, _BUTTON_HEIGHT = 34, 27
BUTTON_BORDERS = (13, 12, 10, 12)
_BUTTONS = {
    "bet": ("BCD", False),
    "bet-hover": ("CDE", False),
    "bet-chosen": ("xzf", True),
    "bet-off": ("abc", False),
    "spin": ("ijl", False),
    "spin-hover": ("jkz", False),
    "spin-down": ("hij", True),
}


def push_button(ramp: str, down: bool) -> Canvas:
    c = Canvas(_BUTTON_WIDTH, _BUTTON_HEIGHT)
    brass(c, c.rounded(1, 3, c.width - 2, c.height - 4, 6), 1)
    c.fill(c.rounded(3, 5, c.width - 6, c.height - 8, 5), "0")
    top = 4 if down else 1
    skirt = c.fill(c.rounded(4, top + 2, c.width - 8, 21 - top, 4), ramp[0])
    c.darken(skirt)
    bevel(c, c.rounded(4, top, c.width - 8, 18, 4), ramp, depth=2)
    c.box(8, top + 1, 4, 1, "f")
    return c


def readout(glass: str) -> Canvas:
    c = Canvas(24, 28)
    brass(c, c.rounded(1, 1, 22, 26, 4), 1)
    bands(c, c.rounded(3, 3, 18, 22, 3), glass)
    return c


def sprites() -> Iterator[Art]:
    for name, (ramp, down) in _BUTTONS.items():
        yield Sprite(f"slots/button/{name}", push_button(ramp, down), BUTTON_BORDERS)
    yield Sprite("slots/readout", readout("00111"), (8, 8, 8, 8))
    yield Sprite("slots/readout-lit", readout("PPQQQ"), (8, 8, 8, 8))
