"""The title's backdrop and its moving layers. All share the screen's top left as their pivot."""

import math
from collections.abc import Callable, Iterator

from art.defense.crews import CREW
from art.defense.fittings import ROYAL_FLAG
from art.defense_scenery.props import torch
from art.defense_title.citadel import GATE, SPIRES, WATERLINE, citadel
from art.defense_title.dusk import HEIGHT, HORIZON, SUN, WIDTH, flood, heavens
from art.defense_title.horde import TORCHES, foreground, horde
from kit import Animation, Art, Canvas, Mask, Sprite, chance, grid, move, sparkle

_FAR_BAT = [grid(rows, 4, 2) for rows in (
    "1.......1 11.1.1.11 .1111111. ...111...", "......... ...1.1... 111111111 1..111..1",
    "......... ...1.1... ..11111.. .11.1.11. .1.....1.",
)]  # fmt: skip
_BAT_FRAMES = 60
_SLOW_FRAMES = 12


def _layer(name: str, count: int, ms: int, paint: Callable[[Canvas, int], None]) -> Animation:
    frames = [Canvas(WIDTH, HEIGHT) for _ in range(count)]
    for number, frame in enumerate(frames):
        paint(frame, number)
    return Animation(f"defense/title/{name}", frames, ms)


def _castle_life(layer: Canvas, frame: int) -> None:
    for number, spire in enumerate(SPIRES):
        layer.draw(ROYAL_FLAG[(frame + number) % len(ROYAL_FLAG)], *spire)
    for side in (-1, 1):
        layer.draw(torch(CREW["flame"][(frame + side) % 4]), GATE[0] + side * 18, GATE[1] - 6)


def _horde_life(layer: Canvas, frame: int) -> None:
    layer.draw(horde(frame // 2))
    for number, (x, y) in enumerate(TORCHES):
        layer.draw(CREW["flame"][(frame + number) % 4].outlined("r"), x, y)


def _bats(layer: Canvas, frame: int) -> None:
    for number, (rx, ry) in enumerate(((40, 9), (26, 13), (52, 6))):
        angle = (frame / _BAT_FRAMES + number * 0.37) * math.tau * (1 if number % 2 else -1)
        x, y = SUN[0] + math.cos(angle) * rx, SUN[1] - 34 - number * 7 + math.sin(angle) * ry
        layer.draw(_FAR_BAT[(0, 1, 2, 1)[(frame + number) % 4]], x, y)


def _stars(layer: Canvas, frame: int) -> None:
    for number, (x, y) in enumerate(((24, 20), (96, 12), (150, 34), (470, 14), (492, 58), (618, 12))):
        sparkle(layer, x, y, (0, 1, 2, 3, 2, 1, 0, 0, 0, 0, 0, 0)[(frame + number * 5) % _SLOW_FRAMES], "5")


def _shimmer(layer: Canvas, frame: int, water: Mask) -> None:
    for number in range(70):
        x, depth = 170 + chance("shimmer x", number) * 350, chance("shimmer y", number) ** 1.5 * 105
        swell = math.sin((frame / _SLOW_FRAMES + chance("shimmer", number)) * math.tau)
        reach = round(swell * (3 + depth / 22))
        layer.box(round(x) - reach, HORIZON + 3 + round(depth), max(2 * reach, 0), 1, "t" if x < 230 else "4")
    layer.fill(~water, ".")


def sprites() -> Iterator[Art]:
    scene, castle, shore = heavens(), citadel(), foreground()
    flood(scene)
    mirrored = move(castle.upended().solid, 0, 2 * WATERLINE - HEIGHT)
    for y in range(WATERLINE, HEIGHT):
        scene.darken(move(mirrored, round(math.sin(y * 1.7) * 3), 0) & (scene.ys == y))
    scene.draw(castle)
    scene.draw(shore)
    yield Sprite("defense/title/backdrop", scene)
    water = ~(castle.solid | shore.solid)
    yield _layer("lake", _SLOW_FRAMES, 150, lambda layer, frame: _shimmer(layer, frame, water))
    yield _layer("stars", _SLOW_FRAMES, 160, _stars)
    yield _layer("castle", 4, 140, _castle_life)
    yield _layer("horde", 8, 130, _horde_life)
    yield _layer("bats", _BAT_FRAMES, 90, _bats)
