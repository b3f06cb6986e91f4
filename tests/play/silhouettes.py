"""Whether sprites can be told apart without their colours."""

import json
from itertools import combinations, product

from PIL import Image

from driver import ASSETS


def overlaps(sheet, names):
    """For each two sprites, the share of their joint outline that both fill. Shadows do not count."""
    frames = json.loads((ASSETS / f"sprites/{sheet}.json").read_text())["frames"]
    with Image.open(ASSETS / f"sprites/{sheet}.png") as picture:
        alpha = picture.convert("RGBA").getchannel("A")

    def silhouette(name):
        area, trim = frames[name]["frame"], frames[name].get("spriteSourceSize", {"x": 0, "y": 0})
        pixels = product(range(area["w"]), range(area["h"]))
        return {
            (trim["x"] + x, trim["y"] + y)
            for x, y in pixels
            if alpha.getpixel((area["x"] + x, area["y"] + y)) == 255
        }

    shapes = {name: silhouette(name) for name in names}
    return {
        (a, b): len(shapes[a] & shapes[b]) / len(shapes[a] | shapes[b]) for a, b in combinations(names, 2)
    }


def centred(sheet, names):
    """Each sprite, or an animation's first frame, in the middle of a picture of one size."""
    frames = json.loads((ASSETS / f"sprites/{sheet}.json").read_text())["frames"]
    with Image.open(ASSETS / f"sprites/{sheet}.png") as file:
        page = file.convert("RGBA")

    def cut(name):
        x, y, width, height = ((frames.get(name) or frames[f"{name}/0"])["frame"][key] for key in "xywh")
        picture = Image.new("RGBA", (64, 64))
        picture.paste(page.crop((x, y, x + width, y + height)), (32 - width // 2, 32 - height // 2))
        return picture

    return {name: cut(name) for name in names}
