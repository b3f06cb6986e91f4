"""The sky and what crosses it."""

from collections.abc import Iterator

from kit import Art, Canvas, Sprite, bands, chance, grid_sprites, move, sparkle

_PUFFS = ((0, 1), (-0.4, 1), (0.45, 1), (-0.85, 1), (0.9, 1), (0.15, 0.7), (-0.3, 0.7))


def sky(ramp: str = "CCCDDDDDEE") -> Canvas:
    canvas = Canvas(640, 200)
    bands(canvas, canvas.everywhere, ramp, soft=0.4)
    return canvas


def _low_sun(ramp: str, x: int, y: int, tones: str) -> Canvas:
    canvas = sky(ramp)
    canvas.lighten(canvas.pool(canvas.distance(x, y, 44, 34), 0.15))
    bands(canvas, canvas.ellipse(x, y, 17), tones)
    return canvas


def _night() -> Canvas:
    canvas = sky("0011AA223")
    for star in range(170):
        x, y = int(chance(star, "x") * 640), int(chance(star, "y") * 170)
        if star % 12:
            canvas.dot(x, y, "5Ef4"[star % 4])
        else:
            sparkle(canvas, x, y, 2, "blue4")
    canvas.lighten(canvas.pool(canvas.distance(514, 136, 20), 0.2))
    canvas.fill(canvas.ellipse(514, 136, 11), "N")
    canvas.fill(canvas.ellipse(513, 135, 9.5), "f")
    canvas.stamp(508, 130, ".NN...... NNN...... .N....NN. ......NN. ......... ......... ...NN.... ...NNN...")
    return canvas


def _overcast() -> Canvas:
    """Banks of cloud, the farthest lowest."""
    canvas = sky("ddee")
    for row, (y, tone) in enumerate(((132, "d"), (104, "c"), (62, "b"))):
        bank = canvas.ys < y
        for x in range(0, 680, 34):
            bank = bank | canvas.ellipse(x - 11 * row, y, 26, 7 + 9 * chance(row, x))
        canvas.fill(bank, tone)
        canvas.darken(bank & ~move(bank, -1, -2))
    return canvas


def cloud(width: int) -> Canvas:
    canvas = Canvas(width + 8, width // 2).footed()
    for offset, size in _PUFFS:
        radius = width * (0.2 - 0.12 * abs(offset)) * size
        y = canvas.height - radius * (0.9 if offset == 0 else 0.4)
        lump = canvas.fill(
            canvas.ellipse(canvas.width / 2 + offset * width * 0.42, y, radius * 1.2, radius), "blue4"
        )
        canvas.fill(lump & move(lump, -2, -3), "stone5")
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("fruit/scenery/sky/noon", sky())
    yield Sprite("fruit/scenery/sky/sunset", _low_sun("PPQQRstxyy", 586, 156, "ffzz"))
    yield Sprite("fruit/scenery/sky/night", _night())
    yield Sprite("fruit/scenery/sky/dawn", _low_sun("34455STTNz", 520, 158, "fffz"))
    yield Sprite("fruit/scenery/overcast", _overcast())
    yield Sprite("fruit/scenery/cloud-small", cloud(46))
    yield Sprite("fruit/scenery/cloud-large", cloud(76))
    yield from grid_sprites("fruit/scenery", __file__)
