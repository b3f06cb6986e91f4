"""The application's icon."""

from collections.abc import Iterator

from art.hall.neon import icon
from kit.packer import png


def outputs() -> Iterator[tuple[str, bytes]]:
    yield "icon.png", png(icon())
