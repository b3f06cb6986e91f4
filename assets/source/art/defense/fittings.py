"""Typed details that towers and scenery share."""

from kit import read_frames, read_grids

FITTINGS = read_grids(__file__)
FLAG = read_frames(__file__)["flag"]
ROYAL_FLAG = [frame.swapped("ABCD", "qrst") for frame in FLAG]
