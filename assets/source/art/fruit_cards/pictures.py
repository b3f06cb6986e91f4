"""The pictures on the mode card and the first-run card."""

from collections.abc import Iterator

from art.fruit.juice import splat
from art.fruit.kinds import fruit
from art.fruit.tiles import CELL, tile
from art.fruit_mini.screen import awning, small_fruit, stall
from kit import Art, Canvas, Sprite, bevel, grow, shrink

_CLASSIC = (
    ("pear", "strawberry", "banana", "grapes"),
    ("blueberry", "strawberry", "strawberry", "orange"),
    ("melon", "coconut", "strawberry", "pear"),
)
_LESSON = (("strawberry", "pear"), ("strawberry", "strawberry"))


def _classic() -> Canvas:
    c = stall(64, 48)
    spots = [(kind, 14 + 12 * x, 15 + 12 * y) for y, row in enumerate(_CLASSIC) for x, kind in enumerate(row)]
    for kind, x, y in spots:
        if kind == "strawberry":
            c.box(x - 6, y - 6, 12, 12, "gold3")
    for kind, x, y in spots:
        c.draw(small_fruit()[kind], x, y)
    c.draw(awning(64), 0, -2)
    return c


def _lesson(popping: bool) -> Canvas:
    """A corner of the board, with three strawberries highlighted or bursting."""
    c = Canvas(2 * CELL + 4, 2 * CELL + 4)
    bevel(c, c.rounded(0, 0, c.width, c.height, 3), "opM")
    group = c.nowhere
    spots = []
    for row, kinds in enumerate(_LESSON):
        for column, kind in enumerate(kinds):
            x, y = 2 + CELL // 2 + CELL * column, 2 + CELL // 2 + CELL * row
            covered = c.draw(tile(light=(row + column) % 2 == 1), x, y)
            spots.append((kind, x, y))
            if kind == "strawberry":
                group |= covered
    if not popping:
        group = c.fill(grow(shrink(group, 5), 5), "stone5")
        c.fill(shrink(group), "gold3")
    for kind, x, y in spots:
        c.draw(
            splat(kind) if popping and kind == "strawberry" else fruit(kind),
            x,
            y,
            clip=shrink(c.everywhere, 2),
        )
    return c


def _help() -> Canvas:
    c = Canvas(200, 80)
    c.draw(_lesson(popping=False), 0, 0)
    c.draw(_lesson(popping=True), 120, 0)
    bevel(c, c.polygon(88, 35, 100, 35, 100, 28, 113, 40, 100, 52, 100, 45, 88, 45), "xyz", "gold0")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/mode/classic", _classic().centred())
    yield Sprite("fruit/help", _help().centred())
