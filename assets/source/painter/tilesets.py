"""Writes the two Tiled tilesets from which a level can be built without the painter."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from art.defense.plots import plot
from art.defense_scenery import pieces, props, workings
from kit import Canvas, Sprite
from kit.packer import png
from painter.terrains import ALL_CORNERS, TERRAINS, TILE, tile

_FOLDER = "levels/defense/tiles"
# A row of the sheet: the corners that each tile holds. Straight edges and the middle come often, for variety.
_ROW = (*range(1, ALL_CORNERS), *(3, 5, 10, 12) * 3, *[ALL_CORNERS] * 10)
_WANG_ORDER = (0, 2, 0, 8, 0, 4, 0, 1)  # clockwise from the top edge
_BELOW_FOOT = 36  # every prop's picture has this many rows from its pivot down
# Maps refer to a prop by its place in this list, so add new ones at the end.
_PROP_NAMES = Path(__file__).with_name("tileset-props.txt").read_text(encoding="utf-8").split()
_FLAT = ("bridge", "lily", "flower", "river-rock", "glint", "duck", "fish", "bubbles", "lava-bubble", "mist")
_HERO = "..y.. .yzy. yzzzy ..y.. ..y.. ..y.."


def _xml(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'.encode()


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> Element:
    numbers = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return Element(
        "tileset", {"version": "1.8", "name": name} | {key: str(value) for key, value in numbers.items()}
    )


def _image(parent: Element, source: str, picture: Canvas) -> None:
    SubElement(parent, "image", source=source, width=str(picture.width), height=str(picture.height))


def _ground() -> Iterator[tuple[str, bytes]]:
    sheet = Canvas(len(_ROW) * TILE, len(TERRAINS) * TILE)
    root = _tileset("ground", TILE, TILE, len(_ROW) * len(TERRAINS), len(_ROW))
    _image(root, "ground.png", sheet)
    terrains = SubElement(root, "wangsets")
    for row, name in enumerate(TERRAINS):
        icon = str((row + 1) * len(_ROW) - 1)
        terrain = SubElement(terrains, "wangset", name=name, type="corner", tile=icon)
        SubElement(terrain, "wangcolor", name=name, color="#ffc038", tile=icon, probability="1")
        for column, corners in enumerate(_ROW):
            sheet.draw(tile(name, corners, column), column * TILE, row * TILE)
            held = ",".join(str(int(corners & bit > 0)) for bit in _WANG_ORDER)
            SubElement(terrain, "wangtile", tileid=str(row * len(_ROW) + column), wangid=held)
    yield f"{_FOLDER}/ground.png", png(sheet)
    yield f"{_FOLDER}/ground.tsx", _xml(root)


def _standing(picture: Canvas) -> Canvas:
    """With its pivot where Tiled puts the object's position."""
    picture = picture.cropped()
    x, y = picture.pivot
    if picture.height - y > _BELOW_FOOT:
        raise ValueError(f"a prop may reach at most {_BELOW_FOOT} pixels below its pivot")
    half, above = max(x, picture.width - x), max(y, 0)
    return Canvas(2 * half, above + _BELOW_FOOT).placed(picture, half, above)


def _placeable() -> dict[str, tuple[str, Canvas, str]]:
    """The class, picture and sprite of all that can be placed, by name."""
    found = {"plot": ("plot", plot(), ""), "hero": ("hero", Canvas.typed(_HERO).outlined().footed(), "")}
    for art in (*pieces.sprites(), *props.sprites(), *workings.sprites()):
        picture = (
            art.canvas if isinstance(art, Sprite) else max(art.frames, key=lambda frame: frame.painted.sum())
        )
        found[art.name.rpartition("/")[2]] = "prop", picture, art.name
    return found


def _props() -> Iterator[tuple[str, bytes]]:
    placeable = _placeable()
    pictures = {name: _standing(placeable[name][1]) for name in _PROP_NAMES}
    width, height = max(p.width for p in pictures.values()), max(p.height for p in pictures.values())
    root = _tileset("props", width, height, len(pictures), 0)
    root.set("objectalignment", "bottom")
    SubElement(root, "tileoffset", x="0", y=str(_BELOW_FOOT))
    for number, name in enumerate(_PROP_NAMES):
        kind, _, sprite = placeable[name]
        entry = SubElement(root, "tile", id=str(number), type=kind)
        if sprite:
            properties = SubElement(entry, "properties")
            if name in _FLAT:
                SubElement(properties, "property", name="ground", type="bool", value="true")
            SubElement(properties, "property", name="sprite", value=sprite)
        _image(entry, f"props/{name}.png", pictures[name])
        yield f"{_FOLDER}/props/{name}.png", png(pictures[name])
    yield f"{_FOLDER}/props.tsx", _xml(root)


def outputs() -> Iterator[tuple[str, bytes]]:
    yield from _ground()
    yield from _props()
