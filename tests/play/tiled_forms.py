"""Rewrites one of Tiled's XML files in the other forms that Tiled can save."""

import base64
import gzip
import json
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
TEXTS = ("name", "type", "version")
CHUNK = 16


def zstd_frame(data):
    """Of one block that is stored as it is."""
    return (
        b"\x28\xb5\x2f\xfd\xa0"
        + struct.pack("<I", len(data))
        + (len(data) << 3 | 1).to_bytes(3, "little")
        + data
    )


PACKERS = {"base64": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd_frame}


def cells_of(block):
    return [int(cell) for cell in block.text.split(",")]


def make_infinite(root, across, down):
    """Moves a map with CSV layers by so many cells, and cuts it into chunks."""
    root.set("infinite", "1")
    for data in root.iter("data"):
        chunks = {}
        for index, gid in enumerate(cells_of(data)):
            y, x = divmod(index, int(root.get("width")))
            (left, x), (top, y) = divmod(x + across, CHUNK), divmod(y + down, CHUNK)
            chunks.setdefault((left * CHUNK, top * CHUNK), [0] * CHUNK**2)[y * CHUNK + x] = gid
        data.text = None
        for (x, y), cells in chunks.items():
            chunk = SubElement(data, "chunk", x=str(x), y=str(y), width=str(CHUNK), height=str(CHUNK))
            chunk.text = ",".join(map(str, cells))
    for thing in root.iter("object"):
        thing.set("x", str(float(thing.get("x")) + across * int(root.get("tilewidth"))))
        thing.set("y", str(float(thing.get("y")) + down * int(root.get("tileheight"))))


def encode(root, encoding):
    """From CSV to "xml" or one of PACKERS."""
    for data in root.iter("data"):
        data.attrib = {} if encoding == "xml" else {"encoding": "base64"}
        if encoding not in ("xml", "base64"):
            data.set("compression", encoding)
        for block in data.findall("chunk") or [data]:
            cells, block.text = cells_of(block), None
            if encoding == "xml":
                block.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in cells)
            else:
                packed = PACKERS[encoding](struct.pack(f"<{len(cells)}I", *cells))
                block.text = base64.b64encode(packed).decode()


def extract_templates(root, ending):
    """Leaves each object only its position. Returns the templates by their file names."""
    templates = {}
    for thing in root.iter("object"):
        own = {key: thing.attrib.pop(key) for key in ("id", "x", "y")}
        name = f"{thing.get('gid', own['id'])}{ending}"
        template = templates[name] = Element("template")
        if "gid" in thing.attrib:
            gid = int(thing.get("gid"))
            tileset = [each for each in root.findall("tileset") if int(each.get("firstgid")) <= gid][-1]
            SubElement(template, "tileset", firstgid="1", source=tileset.get("source"))
            thing.set("gid", str(gid - int(tileset.get("firstgid")) + 1))
        SubElement(template, "object", thing.attrib).extend(thing)
        thing.clear()
        thing.attrib = own | {"template": name}
    return templates


def value_of(key, text):
    try:
        return text if key in TEXTS else json.loads(text)
    except ValueError:
        return text


def as_json(element, old=False):
    """`old` is as before Tiled 1.2."""
    result = {key: value_of(key, text) for key, text in element.attrib.items()}
    for flag in result.keys() & {"infinite", "visible"}:
        result[flag] = bool(result[flag])
    if element.tag in ("map", "template") and not old:
        result["type"] = element.tag
    for child in element:
        if child.tag in LAYER_TYPES:
            result.setdefault("layers", []).append(as_json(child, old) | {"type": LAYER_TYPES[child.tag]})
        elif element.tag == "template" or child.tag == "tileoffset":
            result[child.tag] = as_json(child, old)
        elif child.tag == "tile" and old:
            tile = as_json(child, old)
            result.setdefault("tileproperties", {})[tile["id"]] = tile.pop("properties", {})
            result.setdefault("tiles", {})[tile.pop("id")] = tile
        elif child.tag in ("tileset", "object", "tile"):
            result.setdefault(f"{child.tag}s", []).append(as_json(child, old))
        else:
            result |= members_for(child, old)
    return result


def members_for(child, old):
    if child.tag == "properties":
        pairs = {each.get("name"): value_of("", each.get("value")) for each in child}
        return {"properties": pairs if old else [{"name": name, "value": pairs[name]} for name in pairs]}
    if child.tag == "image":
        return {"image": child.get("source")} | {
            f"image{side}": int(child.get(side)) for side in ("width", "height")
        }
    if child.tag == "polyline":
        corners = (pair.split(",") for pair in child.get("points").split())
        return {"polyline": [{"x": float(x), "y": float(y)} for x, y in corners]}
    if child.tag == "data":
        plain = child.get("encoding") == "csv"
        blocks = [
            as_json(each) | {"data": cells_of(each) if plain else each.text}
            for each in list(child) or [child]
        ]
        return ({} if plain else child.attrib) | (
            {"chunks": blocks} if len(child) else {"data": blocks[0]["data"]}
        )
    return {child.tag: True}
