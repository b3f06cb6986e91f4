"""On the machine: the charms' sockets, a held reel's latch, and the stand of the big button."""

from collections.abc import Iterator

from art.slots.controls import BUTTON_BORDERS, push_button, readout
from art.slots.machine import CENTRE
from art.slots.marquee import paint_face
from art.slots.metal import brass, jewel
from kit import Art, Canvas, Sprite, bands, bevel, edge, grow, move, shrink

_COLLECT_BUTTONS = {"collect": ("wxz", False), "collect-hover": ("xyf", False), "collect-down": ("vwx", True)}


def _blank_face() -> Canvas:
    """It covers the machine's name, to make room for the charms."""
    c = Canvas(548, 90)
    paint_face(c, CENTRE)
    for side in (-1, 1):
        jewel(c, CENTRE + side * 113, 60, 2)
    return c


def _socket(velvet: str) -> Canvas:
    c = Canvas(46, 46).centred()
    ring = brass(c, c.ellipse(23, 23, 20), 1)
    hollow = shrink(ring, 2)
    c.fill(grow(hollow), "m")
    c.fill(hollow, velvet[1])
    c.fill(edge(hollow, 0, -3) | edge(hollow, -2, 0), velvet[0])
    c.fill(edge(hollow, 0, 1), velvet[2])
    return c


def _latch() -> Canvas:
    """Steel jaws that grip a reel from above and below."""
    c = Canvas(64, 172).centred()
    for x in (1, 60):
        bevel(c, c.rect(x, 6, 3, 160), "BDE", "A")
    for y, inward in ((1, 1), (171, -1)):
        jaw = c.rounded(1, min(y, y + 8 * inward), 62, 8, 2)
        for x in (5, 47):
            jaw |= c.polygon(x, y + 7 * inward, x + 12, y + 7 * inward, x + 6, y + 15 * inward)
        bevel(c, jaw, "BCE", "A")
        for x in (10, 31, 52):
            c.stamp(x, y + 4 * inward - 1, "fE EB")
    return c


def _stand() -> Canvas:
    c = Canvas(104, 82)
    body = c.rounded(2, 2, 99, 76, 7)
    c.fill(grow(body), "0")
    bands(c, body, "tsssrrrrqq", soft=0.4)
    c.fill(edge(body, 0, -1) | edge(body, -1, 0), "y")
    c.fill(edge(body, 1, 0), "w")
    rail = c.rounded(1, 73, 101, 6, 3)
    c.fill(grow(rail), "0")
    bands(c, rail, "zfyxwv")
    c.underlay(move(c.solid, 2, 3))
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("slots/run/blank-face", _blank_face())
    yield Sprite("slots/run/socket", _socket("012"))
    yield Sprite("slots/run/socket-lit", _socket("QRS"))
    yield Sprite("slots/run/latch", _latch())
    yield Sprite("slots/run/stand", _stand())
    yield Sprite("slots/run/credits", readout("AAABB"), (8, 8, 8, 8))
    yield Sprite("slots/run/mult", readout("qqqrr"), (8, 8, 8, 8))
    for name, (ramp, down) in _COLLECT_BUTTONS.items():
        yield Sprite(f"slots/button/{name}", push_button(ramp, down), BUTTON_BORDERS)
