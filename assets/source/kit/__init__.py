"""The pixel kit: canvases of palette indices, masks to paint through, and sprite declarations.

Light comes from the top left. `docs/art.md` is the manual.
"""

from kit.canvas import Canvas
from kit.grids import grid, grid_sprites, read_frames, read_grids
from kit.lettering import lettering, logo
from kit.masks import Field, Mask, edge, grow, move, rim, shrink
from kit.noise import cells, chance, noise
from kit.palette import DARK, LIGHT, Table, swap, tone
from kit.shading import ball, bands, bevel, limb, puff, shade, sparkle
from kit.shapes import smooth
from kit.sprites import Animation, Art, Sprite

__all__ = [
    "DARK", "LIGHT", "Animation", "Art", "Canvas", "Field", "Mask", "Sprite", "Table",
    "ball", "bands", "bevel", "cells", "chance", "edge", "grid", "grid_sprites", "grow", "lettering", "limb",
    "logo", "move", "noise", "puff", "read_frames", "read_grids", "rim", "shade", "shrink", "smooth",
    "sparkle", "swap", "tone",
]  # fmt: skip
