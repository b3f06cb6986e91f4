"""Ships every charm, finding it by its painter's name."""

from collections.abc import Iterator

from art.slots_charms import harvest, jackpot, jinx, sundries, tinker, treasure
from kit import Art, Canvas, Sprite

SIZE = 32


def sprites() -> Iterator[Art]:
    for way in (harvest, treasure, tinker, jackpot, jinx, sundries):
        for paint in way.CHARMS:
            c = Canvas(SIZE, SIZE)
            paint(c)
            yield Sprite(f"slots/charm/{paint.__name__.replace('_', '-')}", c.outline("0").centred())
