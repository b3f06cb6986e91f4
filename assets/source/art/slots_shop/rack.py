"""The rack on which the four strips hang, and the marks that are made on them."""

from collections.abc import Iterator

from art.slots.metal import brass
from kit import Art, Canvas, Sprite, bands, bevel, edge, grid_sprites, grow, move, rim, shrink

_WIDTH, _HEIGHT = 152, 304
_CELL_WIDTH, _CELL_HEIGHT = 34, 22
_FIRST_X, _FIRST_Y = 25, 41
_LONGEST_STRIP = 12


def _frame() -> Canvas:
    c = Canvas(_WIDTH, _HEIGHT)
    frame = brass(c, c.rounded(1, 1, _WIDTH - 2, _HEIGHT - 2, 6))
    c.fill(shrink(frame, 2), "m")
    felt = c.fill(shrink(frame, 3), "1")
    c.darken(edge(felt, 0, -2) | edge(felt, -2, 0))
    for reel in range(4):
        for place in range(_LONGEST_STRIP):
            x, y = _FIRST_X + reel * _CELL_WIDTH, _FIRST_Y + place * _CELL_HEIGHT
            c.fill(rim(c.rounded(x - 7, y - 7, 14, 14, 3)) & c.checker, "3")
    bands(c, c.rect(4, 9, _WIDTH - 8, 4), "dfcb")
    return c


def _spool() -> Canvas:
    c = Canvas(34, 18)
    roll = c.rect(4, 2, 26, 14)
    c.fill(grow(roll), "m")
    bands(c, roll, "MNffNNMp")
    for x in (2, 30):
        bevel(c, c.rect(x, 1, 2, 16), "wxz", "m")
    return c.centred()


def _paper() -> Canvas:
    c = Canvas(26, 16)
    paper = c.fill(c.ys < 13 + abs((c.xs + 1) % 6 - 3), "f")
    c.fill(edge(paper, -3, 0) | edge(paper, 3, 0), "N")
    c.fill(edge(paper, 1, 0) | edge(paper, -1, 0) | edge(paper, 0, 1), "M")
    c.fill(c.ys < 4, "M")
    return c


def _patch(face: str, border: str, dashed: bool = False) -> Canvas:
    c = Canvas(24, 22)
    patch = c.fill(c.rounded(0, 0, 24, 21, 3), face)
    c.fill(patch & ~shrink(patch) & (((c.xs + c.ys) % 4 < 2) | (not dashed)), border)
    return c.pivoted(12, 10)


def _window() -> Canvas:
    """Three cells high. Notches point at the middle one."""
    c = Canvas(_CELL_WIDTH, 3 * _CELL_HEIGHT + 4)
    outer = c.rounded(2, 1, 30, 3 * _CELL_HEIGHT + 2, 4)
    y = c.height / 2
    notches = c.polygon(2, y - 5, 8, y, 2, y + 5) | c.polygon(32, y - 5, 26, y, 32, y + 5)
    bevel(c, (outer & ~shrink(outer, 2)) | notches, "RST", "P")
    return c


def _key() -> Canvas:
    c = Canvas(20, 28)
    c.box(4, 0, 12, 28, "N")
    for y, colour in ((7, "s"), (14, "x"), (21, "i")):
        c.fill(c.ellipse(10, y, 2.6), colour)
    outer = c.rounded(1, 2, 18, 24, 3)
    bevel(c, outer & ~shrink(outer, 2), "RST", "P")
    return c.centred()


def _cut() -> Canvas:
    c = Canvas(30, 24)
    for y in (1, 22):
        c.fill((c.ys == y) & (c.xs % 4 < 3), "r")
    cross = c.fill(c.stroke(1.2, 8, 5, 22, 19) | c.stroke(1.2, 22, 5, 8, 19), "s")
    c.fill(rim(cross), "f")
    c.fill(cross & ~move(cross, 0, -1), "r")
    return c.centred()


def sprites() -> Iterator[Art]:
    yield Sprite("slots/rack/frame", _frame())
    yield Sprite("slots/rack/spool", _spool())
    yield Sprite("slots/rack/paper", _paper(), (4, 4, 4, 4))
    yield Sprite("slots/rack/lit", _patch("z", "x"))
    yield Sprite("slots/rack/new", _patch("l", "h", dashed=True))
    yield Sprite("slots/rack/gone", _patch("r", "0"))
    yield Sprite("slots/rack/cut", _cut())
    yield Sprite("slots/rack/key", _key())
    window = _window()
    for name, top, height, middle in (("top", 0, 24, 13), ("middle", 24, 22, 11), ("bottom", 46, 24, 11)):
        yield Sprite(
            "slots/rack/window-" + name, window.part(0, top, _CELL_WIDTH, height).pivoted(17, middle)
        )
    yield from grid_sprites("slots/rack", __file__)
