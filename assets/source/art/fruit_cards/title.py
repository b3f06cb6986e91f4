"""The logo: bouncing letters on a bed of leaves and fruit."""

from collections.abc import Iterator

from art.fruit.foliage import leaf
from art.fruit.kinds import fruit
from kit import Art, Canvas, Sprite, logo, sparkle

_GARNISH = (
    ("pear", -112, 26),
    ("orange", 108, 26),
    ("blueberry", -80, 21),
    ("grapes", 78, 22),
    ("banana", -48, 19),
    ("coconut", 47, 21),
    ("melon", 17, 17),
    ("strawberry", -15, 18),
)


def _logo() -> Canvas:
    c = Canvas(336, 88).centred()
    for side in (-1, 1):
        for degrees, length in ((-48, 34), (32, 30), (-8, 38)):
            leaf(c, 168 + 126 * side, 54, length, 90 - side * (90 - degrees))
    for kind, x, y in _GARNISH:
        c.draw(fruit(kind), 168 + x, y + 1)
    c.outline("night1")
    lift = (5, 2, 3, 0, 1, 0, 3, 2, 5)
    c.draw(logo("FRUITFEST", 19, 26, 4.5, "fzzyyyxx", "gold1", "red0", 4, 3, rim="red2", lift=lift), 168, 55)
    for x, y, reach in ((42, 42, 5), (172, 37, 3), (290, 44, 4)):
        sparkle(c, x, y, reach)
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/logo", _logo())
