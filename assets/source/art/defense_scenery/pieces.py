"""The painter's decor as sprites, for maps that are made in Tiled alone."""

from collections.abc import Iterator

from art.defense_scenery.decor import DECOR
from kit import Art, Sprite
from painter.bridges import bridge
from painter.stamps import STAMPS

# These come in two more shapes or colours, named -2 and -3.
_VARIED = ("oak", "pine", "willow", "snow-pine", "giant-toadstool", "mountain", "rock", "stall")


def sprites() -> Iterator[Art]:
    for name, picture in DECOR.items():
        yield Sprite(f"defense/decor/{name}", picture(0))
        for seed in (1, 2) if name in _VARIED else ():
            yield Sprite(f"defense/decor/{name}-{seed + 1}", picture(seed))
    yield Sprite("defense/decor/bridge", bridge(76, 28).pivoted(58, 34))
    yield Sprite("defense/decor/fence", STAMPS["fence"][0])
    yield Sprite("defense/decor/flower", STAMPS["flower"][0].footed())
