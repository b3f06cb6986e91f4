"""Each symbol sharp, blurred and as an icon."""

from collections.abc import Iterator

from art.slots.symbols import reel_sprites
from art.slots_symbols import creatures, fruit, metalwork
from kit import Art, grid_sprites

_PAINTERS = {
    "lemon": fruit.lemon,
    "melon": fruit.melon,
    "horseshoe": metalwork.horseshoe,
    "crown": metalwork.crown,
    "coin": metalwork.coin,
    "star": metalwork.wild_star,
    "cog": metalwork.cog,
    "bee": creatures.bee,
    "magpie": creatures.magpie,
    "skull": creatures.skull,
    "cat": creatures.cat,
}


def sprites() -> Iterator[Art]:
    for name, paint in _PAINTERS.items():
        yield from reel_sprites(name, paint().centred())
    yield from grid_sprites("slots/icon", __file__, "icons.grid")
