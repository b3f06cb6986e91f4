"""Humpbacked bridges: a plank deck between stone parapets, over one arch."""

from art.defense.masonry import wall
from kit import DARK, Canvas, rim
from painter.site import Site, put
from painter.stamps import STAMPS

_HUMP = 4
_BORDER = 20  # room on the canvas for parapets, posts and the arch


def _deck(length: int, width: int) -> Canvas:
    """Seen flat, with the deck's top left at the pivot."""
    deck = Canvas(length, width + 2 * _BORDER, pivot=(0, _BORDER))
    planks = deck.fill(deck.rect(0, _BORDER, length, width), "p")
    deck.fill(planks & ((deck.xs % 5 == 0) | (deck.xs % 15 < 4)), "M")
    deck.fill(planks & (deck.xs % 5 == 4), "o")
    deck.fill((deck.xs % 5 == 2) & ((deck.ys == _BORDER + 5) | (deck.ys == _BORDER + width - 5)), "n")
    deck.box(0, _BORDER + 1, length, 2, DARK)
    for y in (_BORDER - 6, _BORDER + width - 2):
        wall(deck, 0, y + 3, length, 4, level=2, brick=(6, 4))
        deck.box(0, y, length, 3, "e")
        deck.box(0, y, length, 1, "f")
        deck.fill(deck.rect(0, y, length, 3) & (deck.xs % 8 == 5), "c")
    return deck


def bridge(length: int, width: int) -> Canvas:
    built = Canvas(length + 2 * _BORDER, width + 2 * _BORDER, pivot=(_BORDER, _BORDER))
    near = _BORDER + width
    wall(built, _BORDER + 2, near, length - 4, 14, level=2, brick=(6, 3))
    middle, span = _BORDER + length // 2 - 2, length * 0.27
    built.fill(built.oval(middle, near + 16, span, 13) & built.solid, "d")
    tunnel = built.fill(built.oval(middle, near + 16, span * 0.86, 10.5) & built.solid, "A")
    built.fill(tunnel & (built.ys < near + 10), "1")
    deck = _deck(length, width)
    for x in range(length):
        rise = round(_HUMP * (1 - (2 * x / length - 1) ** 2))
        put(built, deck.part(x, 0, 1, deck.height), _BORDER, _BORDER - rise)
    for x in (_BORDER - 4, _BORDER + length - 5):
        for y in (_BORDER - 10, near - 4):
            built.draw(STAMPS["bridge-post"][0], x, y)
    built.fill(rim(built.solid) & ~built.rect(0, _BORDER + 2, built.width, width - 6), "a")
    built.underlay(built.rounded(_BORDER + 1, near, length + 4, 20, 6))
    return built


def paint_bridges(site: Site) -> None:
    for deck in site.objects("bridge"):
        _, _, half_length, half_width = deck.oval
        put(site.ground, bridge(round(2 * half_length), round(2 * half_width)), deck.x, deck.y)
