"""The pictures on the mode card and the first-run card: small levels, painted like real ones."""

from collections.abc import Iterator, Sequence

from art.defense import archers, effects, hud, plots
from art.defense.projectiles import ARROWS
from art.defense_enemies.enemies import walk
from art.defense_enemies.roster import GOBLIN, ORC, WOLF
from kit import Art, Canvas, Sprite, smooth
from kit.shapes import Point
from painter import paint
from painter.tiled import Level, MapObject


def _meadow(
    name: str, size: tuple[int, int], road: Sequence[Point], sites: Sequence[tuple[int, int]]
) -> Canvas:
    route = MapObject(name, "route", 0, 0, 0, 0, tuple(smooth(road)), {})
    clearings = [MapObject(name, "plot", x, y, 0, 0, (), {}) for x, y in sites]
    return paint(Level(name, *size, (route, *clearings)))


def _march(card: Canvas, figure: Canvas, x: int, y: int) -> None:
    card.draw(effects.shadow(7, 2.6), x, y)
    card.draw(figure, x, y)


def _campaign() -> Canvas:
    card = _meadow("campaign", (64, 48), ((-20, 40), (10, 46), (40, 64), (80, 70)), ())
    card.draw(archers.shooting(0, 0, left=True), 47, 42)
    _march(card, walk(GOBLIN)[0], 13, 43)
    card.draw(ARROWS[12], 24, 17)
    return card


def _endless() -> Canvas:
    """A crowd that runs off both edges."""
    card = _meadow("endless", (64, 48), ((-20, 22), (20, 28), (44, 36), (84, 40)), ())
    crowd = (
        (GOBLIN, 2, 20),
        (GOBLIN, 22, 23),
        (ORC, 46, 28),
        (GOBLIN, 63, 33),
        (ORC, 10, 38),
        (GOBLIN, 31, 42),
    )
    for step, (kind, x, y) in enumerate((*crowd, (WOLF, 53, 47))):
        _march(card, walk(kind)[step % 4], x, y)
    return card


def _help() -> Canvas:
    """From left to right: choose a plot, and the tower shoots at what comes down the road."""
    card = _meadow("help", (200, 80), ((60, 110), (90, 72), (140, 64), (220, 66)), ((30, 56), (86, 48)))
    card.draw(plots.focus(1), 30, 56)
    card.draw(plots.plot(), 30, 56)
    card.draw(hud.button(), 30, 24)
    card.draw(hud.ICONS["archer"], 30, 24)
    card.draw(archers.shooting(1, 0), 86, 50)
    for figure, x, y in ((walk(ORC)[0], 150, 64), (walk(WOLF)[0], 180, 72), (walk(GOBLIN)[3], 120, 74)):
        _march(card, figure, x, y)
    for x, y in ((102, 15), (107, 13), (112, 13), (117, 14), (122, 16), (126, 19)):
        card.stamp(x, y, "ff ff ==")
    card.draw(ARROWS[4], 136, 29)
    return card


def sprites() -> Iterator[Art]:
    yield Sprite("defense/mode/campaign", _campaign())
    yield Sprite("defense/mode/endless", _endless())
    yield Sprite("defense/help", _help())
