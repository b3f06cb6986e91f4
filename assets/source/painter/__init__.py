"""Paints the ground of every Kingdom Watch map from the map's own objects.

docs/defense-levels.md lists their classes and properties.
Whatever the painter scatters by itself keeps off roads, plots and props.
"""

from collections.abc import Iterator
from pathlib import Path

from kit import Canvas, Sprite
from kit.packer import pack, png
from painter.bridges import paint_bridges
from painter.cliffs import paint_cliffs
from painter.climate import paint_climate
from painter.land import paint_fields, paint_grass, paint_light, paint_litter, paint_plots, paint_roads
from painter.planting import paint_plants, plants
from painter.reduction import reduced
from painter.site import Site
from painter.tiled import Level, read_level
from painter.walkways import paint_rails, paint_walkways
from painter.water import paint_water

LEVELS = Path(__file__).resolve().parents[2] / "levels" / "defense"
_THUMBNAIL_FACTOR = 4


def levels() -> list[Level]:
    return [read_level(path) for path in sorted(LEVELS.glob("*.tmx"))]


def paint(level: Level) -> Canvas:
    site = Site(level)
    for step in (
        paint_grass,
        paint_roads,
        paint_water,
        paint_cliffs,
        paint_bridges,
        paint_plots,
        paint_fields,
        paint_litter,
        paint_climate,
        paint_walkways,
        paint_rails,
        paint_light,
    ):
        step(site)
    paint_plants(site, plants(site))
    return site.finished()


def outputs() -> Iterator[tuple[str, bytes]]:
    thumbnails = []
    for level in levels():
        ground = paint(level)
        thumbnails.append(Sprite(f"defense/world/level/{level.name}", reduced(ground, _THUMBNAIL_FACTOR)))
        yield f"levels/defense/{level.name}.png", png(ground)
    yield from pack("defense-levels", thumbnails)
