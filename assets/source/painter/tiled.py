"""Reads the objects of a Tiled map (.tmx). Rotation and templates are not followed."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from kit.shapes import Point
from kit.sources import SourceError
from painter.regions import REGIONS, ROADS, TURFS, Region

LARGEST = 4096  # pixels, for a map's side and for every coordinate


def _number(place: str, what: str, text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= LARGEST:
        raise SourceError(f"{place}: {what} should be a number up to {LARGEST}, not {text!r}")
    return value


def chosen(place: str, what: str, name: str, choices: Collection[str]) -> str:
    if name not in choices:
        raise SourceError(f"{place}: there is no {what} {name!r}; the {what}s are {', '.join(choices)}")
    return name


@dataclass(frozen=True)
class MapObject:
    place: str  # for messages
    kind: str
    x: int
    y: int
    width: int
    height: int
    points: tuple[Point, ...]  # on the map, not relative to the object
    properties: dict[str, str]
    name: str = ""

    @property
    def path(self) -> tuple[Point, ...]:
        if len(self.points) < 2:
            raise SourceError(f"{self.place}: a {self.kind} should be a polyline or a polygon")
        return self.points

    @property
    def oval(self) -> tuple[float, float, float, float]:
        """Its centre and radii."""
        if self.width <= 0 or self.height <= 0:
            raise SourceError(f"{self.place}: a {self.kind} should have a width and a height")
        return self.x + self.width / 2, self.y + self.height / 2, self.width / 2, self.height / 2

    def number(self, name: str, default: int) -> int:
        return round(_number(self.place, name, self.properties.get(name, str(default))))

    def choice(self, name: str, choices: Collection[str], default: str = "") -> str:
        return chosen(self.place, name, self.properties.get(name, default), choices)


@dataclass(frozen=True)
class Level:
    name: str
    width: int
    height: int
    objects: tuple[MapObject, ...]
    region: Region = REGIONS["meadow"]


def _object(path: Path, element: Element, origin: Point) -> MapObject:
    place = f"{path}: object {element.get('id')}"
    x, y, width, height = (
        _number(place, key, element.get(key, "0")) for key in ("x", "y", "width", "height")
    )
    x, y = x + origin[0], y + origin[1]
    corners = [word.partition(",") for shape in element for word in shape.get("points", "").split()]
    points = tuple(
        (x + _number(place, "a point", u), y + _number(place, "a point", v)) for u, _, v in corners
    )
    properties = {item.get("name", ""): item.get("value", "") for item in element.iter("property")}
    kind = element.get("type") or element.get("class") or ""
    box = round(x), round(y), round(width), round(height)
    return MapObject(place, kind, *box, points, properties, element.get("name", ""))


def _objects(path: Path, parent: Element, origin: Point) -> Iterator[MapObject]:
    for child in parent:
        if child.tag == "object":
            yield _object(path, child, origin)
        elif child.tag in ("group", "objectgroup"):
            dx, dy = (_number(str(path), key, child.get(key, "0")) for key in ("offsetx", "offsety"))
            yield from _objects(path, child, (origin[0] + dx, origin[1] + dy))


def read_level(path: Path) -> Level:
    try:
        root = ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise SourceError(f"{path}: {error}") from None
    width, height = (
        round(_number(str(path), side, root.get(side, "")) * _number(str(path), tile, root.get(tile, "")))
        for side, tile in (("width", "tilewidth"), ("height", "tileheight"))
    )
    if not (0 < width <= LARGEST and 0 < height <= LARGEST):
        raise SourceError(f"{path}: the map is {width}x{height} pixels; each side should be 1 to {LARGEST}")
    properties = {item.get("name"): item.get("value", "") for item in root.findall("properties/property")}
    region = REGIONS[chosen(str(path), "region", properties.get("region", "meadow"), REGIONS)]
    turf = chosen(str(path), "turf", properties.get("turf", region.turf), TURFS)
    road = chosen(str(path), "road", properties.get("road", region.road), ROADS)
    ash = chosen(str(path), "turf", properties.get("ash", region.ash), TURFS)
    region = replace(region, turf=turf, road=road, ash=ash)
    return Level(path.stem, width, height, tuple(_objects(path, root, (0, 0))), region)
