"""Typed icons, portraits and small effects."""

from collections.abc import Iterator

from kit import Animation, Art, Canvas, Sprite, grid_sprites, read_frames, read_grids

CONFETTI = {"red": "rsu", "gold": "xyz", "green": "ikl", "blue": "CDE", "pink": "RST"}
# What stands behind each portrait: dark, light.
AVATAR_GROUNDS = {"a": "BC", "b": "xy", "c": "hi", "d": "PQ", "e": "rs", "f": "34", "g": "CD", "h": "RS"}


def avatar(portrait: Canvas, ground: str) -> Canvas:
    canvas = Canvas(22, 22).centred()
    canvas.fill(canvas.rounded(0, 0, 22, 22, 3), "0")
    window = canvas.fill(canvas.rounded(1, 1, 20, 20, 2), ground[0])
    canvas.fill(window & canvas.ellipse(9, 9, 10), ground[1])
    canvas.draw(portrait, 11, 21, clip=window)
    return canvas


def sprites() -> Iterator[Art]:
    yield from grid_sprites("ui/icon", __file__)
    for name, portrait in read_grids(__file__, "avatars.grid").items():
        yield Sprite(f"ui/avatar/{name}", avatar(portrait, AVATAR_GROUNDS[name]))
    effects = read_frames(__file__, "effects.grid")
    yield Animation("ui/sparkle", effects["sparkle"], 70)
    yield Animation("ui/coin", effects["coin"], (140, 80, 70, 80))
    for name, ramp in CONFETTI.items():
        yield Animation(f"ui/confetti/{name}", [bit.swapped("cde", ramp) for bit in effects["confetti"]], 90)
    hand = effects["pointer"][0]
    bobbing = [hand.pivoted(hand.pivot[0] + back, hand.pivot[1]) for back in (0, 1, 2, 1)]
    yield Animation("ui/pointer", bobbing, (160, 90, 160, 70))
