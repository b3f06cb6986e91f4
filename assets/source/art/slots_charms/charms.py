"""The charms of every way."""

from collections.abc import Iterator

from art.slots_charms import harvest, jackpot, jinx, sundries, tinker, treasure
from art.slots_charms.painters import painted
from kit import Art

SIZE = 32


def sprites() -> Iterator[Art]:
    for way in (harvest, treasure, tinker, jackpot, jinx, sundries):
        for paint in way.CHARMS:
            yield painted("charm", SIZE, paint)
