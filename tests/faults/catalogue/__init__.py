"""Every fault, by area."""

from . import comfort, defense, desktop, fruit, gomoku, mods, saves, slots

FAULTS = [
    fault for area in (desktop, comfort, saves, gomoku, fruit, slots, defense, mods) for fault in area.FAULTS
]
