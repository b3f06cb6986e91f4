"""Cliffs: tiers of faceted blocks under a grassy lip, lit from the left."""

import numpy as np

from art.defense_scenery.peaks import BASALT, RUST
from kit import DARK, Canvas, Field, Mask, edge, move
from kit.palette import STONE
from painter.site import Site, put
from painter.stamps import STAMPS
from painter.tiled import MapObject

_DEFAULT_HEIGHT = 31
_ROCKS = {"granite": STONE, "slate": "23FGHI", "ironstone": RUST, "basalt": BASALT}
_TIER = 10  # pixels from one row of blocks down to the next
_WIDEST_BLOCK = 19


def _rim_line(site: Site, cliff: MapObject) -> Field:
    """The y of the rim in each column, in uneven steps."""
    xs, ys = zip(*sorted(cliff.path), strict=True)
    columns = np.arange(site.ground.width)
    steps = np.interp(columns // 11 * 11 + 5, xs, ys) + site.noise(4, 99, "rim")[0, columns // 11 * 4] * 5
    return np.convolve(np.pad(steps, 2, "edge"), np.ones(5) / 5, "valid").astype(int)


def _span(site: Site, cliff: MapObject) -> tuple[int, int]:
    xs = [round(x) for x, _ in cliff.path]
    return max(min(xs), 0), min(max(xs), site.ground.width)


def _face(site: Site, cliff: MapObject) -> Mask:
    left, right = _span(site, cliff)
    below = site.ground.ys - _rim_line(site, cliff)
    within = (site.ground.xs >= left) & (site.ground.xs < right)
    return np.asarray(within & (below >= 0) & (below < cliff.number("height", _DEFAULT_HEIGHT)))


def cliff_faces(site: Site) -> Mask:
    faces = site.ground.nowhere
    for cliff in site.objects("cliff"):
        faces |= _face(site, cliff)
    return faces


def _block(width: int, height: int, corner: int) -> Canvas:
    """`corner` is the column where its lit face meets its dark one."""
    block = Canvas(width, height + 2)
    right = width - 1
    outline = (0, 2, 3, 0, right - 2, 0, right, 3, right, height - 2, corner, height + 1, 0, height - 1)
    shape = block.fill(block.facet(*outline), "b")
    block.fill(shape & (block.xs < corner + block.ys // 6), "c")
    block.fill(edge(shape, 0, -3) | (edge(shape, -1, 0) & (block.ys < height - 5)), "d")
    block.fill(edge(shape, 0, -1) & (block.xs < corner), "e")
    block.darken(block.line(2, 8, 5, 9, corner, 8))
    return block.outlined("a")


def _rock_face(site: Site, cliff: MapObject) -> Canvas:
    luck, rim_line = site.luck, _rim_line(site, cliff)
    rock = Canvas(site.ground.width, site.ground.height)
    face = rock.fill(_face(site, cliff), "b")
    rock.fill(face & (site.noise(3, 14, "clefts") > 0.1), "a")
    height = cliff.number("height", _DEFAULT_HEIGHT)
    tiers = [
        (-3, min(22, max(height, 8))),
        *((top, min(16, height + 2 - top)) for top in range(11, height - 5, _TIER)),
    ]
    left, right = _span(site, cliff)
    for top, tall in tiers:
        x = left
        while x < right - _WIDEST_BLOCK // 2:
            width = luck.randint(9, _WIDEST_BLOCK)
            y = int(rim_line[x + width // 2]) + top + luck.randint(-3, 3)
            if top < 0 or top == tiers[-1][0] or luck.random() < 0.72:
                corner = int(width * luck.uniform(0.45, 0.7))
                put(rock, _block(width, tall - luck.randint(0, 2), corner), x, y)
                if top > 0 and luck.random() < 0.45:
                    put(rock, STAMPS["moss"][0], x + 1, y - 1)
            x += width
    rock.fill(rock.ys < rim_line, ".")
    return rock


def _grassy_lip(site: Site, cliff: MapObject) -> None:
    ground = site.ground
    left, right = _span(site, cliff)
    dry = (ground.xs >= left) & (ground.xs < right) & (site.from_water > 1)
    above = _rim_line(site, cliff) - ground.ys
    lip = above + site.noise(2, 99, "lip") * 7 > -1
    ground.darken(move(lip, 0, 3) & ~lip & ground.where("bcde"))
    ground.fill(lip & (above <= 1) & dry, "i")
    for colour, depth, purpose in (("j", 12, "brow"), ("k", 4, "sunlit brow")):
        band = (above > 0) & (above < depth + site.noise(17, 30, purpose) * 13)
        ground.fill(site.tufted(band & dry, 0.15) & dry & (above > 1), colour)
    if not site.region.grassy:
        site.scatter(dry & (above == -1), STAMPS["icicle"], 200, 8)
        return
    for x, y in site.spots(dry & (above == 0), 30, 24):
        length = site.luck.randint(9, 18)
        for strand in (-1, 1, 0):
            for down in range(0, length - abs(strand) * site.luck.randint(4, 8), 2):
                leaves = site.luck.choice(STAMPS["ivy"])
                put(ground, leaves, x + strand * 3 + site.luck.randint(-1, 1), y + down)


def paint_cliffs(site: Site) -> None:
    for cliff in site.objects("cliff"):
        face = _face(site, cliff)
        site.ground.fill(site.tufted(move(face, 3, 6) & ~face) & ~move(face, 0, -3), DARK)
        site.ground.draw(
            _rock_face(site, cliff).swapped(STONE, _ROCKS[cliff.choice("rock", _ROCKS, "granite")])
        )
        _grassy_lip(site, cliff)
