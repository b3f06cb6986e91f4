"""What the game sets on a land: a stump for each stage, the keeper who walks between them, and his signs."""

import math
from collections.abc import Iterator

from art.fruit.timber import nails, plank, slate
from kit import Animation, Art, Canvas, Sprite, bands, edge, grid_sprites, read_grids, shrink, swap

_PARTS = read_grids(__file__)
_BEAR_PARTS = ("head", "trunk", "paw", "foot")
_WALK_FRAMES = 6


def _stump(side: str, top: str) -> Canvas:
    """Its top is 11 pixels above the pivot. `side` starts with the outline."""
    c = Canvas(38, 30, pivot=(19, 19))
    drum = c.ellipse(19, 19, 14, 6) | c.rect(5, 8, 28, 11)
    bands(c, drum, side[3] + side[2] * 5 + side[1], (c.xs - 5) / 28)
    c.fill(edge(drum, 0, 1), side[1])
    cut = c.fill(c.ellipse(19, 8, 14, 5.4), top[1])
    for radius in (9.5, 4.5):
        ring = c.ellipse(19, 8, radius, radius * 0.36)
        c.fill(ring & ~shrink(ring), top[0])
    c.fill(edge(cut, 0, 1), top[2])
    c.outline(side[0]).underlay(c.ellipse(21, 21, 17, 7))
    return c


def _beacon(phase: float) -> Canvas:
    c = Canvas(68, 40).centred()
    ring = c.ellipse(34, 21, 17 + 14 * phase, 8 + 8 * phase)
    band = ring & ~shrink(ring, 2 if phase < 0.6 else 1)
    c.fill(band if phase < 0.85 else band & c.checker, "s" if phase < 0.3 else "t")
    return c


def _focus(spread: int) -> Canvas:
    """Four corners around a stump, with room for its stars."""
    c = Canvas(56, 56, pivot=(28, 29))
    frame = c.rounded(6 - spread, 6 - spread, 44 + 2 * spread, 45 + 2 * spread, 6)
    corners = (abs(c.xs - 27.5) > 12 + spread) & (abs(c.ys - 28) > 12 + spread)
    c.fill(frame & ~shrink(frame, 2) & corners, "f")
    return c.outline("0")


def _bear(bob: float = 0, stride: float = 0, paws: tuple[int, int] = (0, 0), blink: bool = False) -> Canvas:
    """`stride` swings feet and paws from -1 to 1, and `paws` raises each by so many pixels."""
    c = Canvas(32, 40, pivot=(16, 36))
    for side in (-1, 1):
        swing = side * stride
        c.draw(_PARTS["foot"], 16 + 3 * side * (1 - abs(stride)) + 4 * swing, 35 - bob * (swing > 0))
    c.draw(_PARTS["trunk"], 16, 34 - bob)
    head = _PARTS["head"].copy()
    if blink:
        head.fill(head.rect(0, 7, 20, 2), swap("1f", "oo"))
    c.draw(head, 16, 26 - bob)
    for side, lift in zip((-1, 1), paws, strict=True):
        reach = 7 + min(lift, 4) - 2 * stride
        c.draw(_PARTS["paw"].outlined("m"), 16 + side * reach, 29 - bob - lift)
    return c.outline("m")


def _keeper() -> Iterator[Art]:
    rest, breath = _bear(), _bear(bob=-1)
    waves = [_bear(paws=(0, lift)) for lift in (5, 10, 7, 10, 7, 10, 4)]
    idle = [rest, breath, rest, _bear(blink=True), rest, breath, *waves]
    yield Animation("fruit/map/bear/idle", idle, [500, 400, 500, 110, 500, 400] + [130] * len(waves))
    swings = [math.sin(frame / _WALK_FRAMES * math.tau) for frame in range(_WALK_FRAMES)]
    yield Animation("fruit/map/bear/walk", [_bear(round(abs(s) * 2), s) for s in swings], 70)
    cheer = [_bear(-1, paws=(2, 2)), _bear(2, paws=(11, 11), blink=True), _bear(1, paws=(8, 8), blink=True)]
    yield Animation("fruit/map/bear/cheer", cheer, [90, 200, 120])


def _sign() -> Canvas:
    c = Canvas(62, 38)
    slate(c, 1, 1, 60, 36)
    return c


def _plank() -> Canvas:
    c = Canvas(42, 21)
    plank(c, 1, 1, 40, 19, "mno")
    nails(c, 1, 9, 40)
    return c


def _tag() -> Canvas:
    c = Canvas(39, 13).centred()
    c.fill(c.rounded(0, 0, 39, 13, 6), "gloom")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/map/stump/won", _stump("ABBC", "pMN"))
    yield Sprite("fruit/map/stump/open", _stump("qrst", "xyz"))
    yield Sprite("fruit/map/stump/locked", _stump("abbc", "cde"))
    yield Animation("fruit/map/beacon", [_beacon(frame / 8) for frame in range(8)], 120)
    yield Animation("fruit/map/focus", [_focus(0), _focus(1)], 380)
    yield Sprite("fruit/map/sign", _sign(), (9, 9, 9, 9))
    yield Sprite("fruit/map/plank", _plank(), (6, 4, 6, 4))
    yield Sprite("fruit/map/tag", _tag())
    yield from _keeper()
    for art in grid_sprites("fruit/map", __file__):
        if art.name.rpartition("/")[2] not in _BEAR_PARTS:
            yield art
