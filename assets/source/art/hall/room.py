"""The room, with holes for its windows so that the sky can move behind it, and the light that falls in it."""

import math
from collections.abc import Iterator

from kit import Animation, Art, Canvas, Mask, Sprite, bands, bevel, chance, edge, grow, read_grids, swap

WIDTH, HEIGHT = 640, 360
FLOOR = 262
DADO = 212
WINDOWS = (26, 506)
WINDOW_TOP, WINDOW_WIDTH, WINDOW_HEIGHT = 14, 108, 84
CARPET_ROWS, CARPET_END = (268, 274, 281, 289, 298, 307, 317, 327), 332
MOTIFS = ("star", "zigzag", "planet", "crumbs", "wedge", "ring", "bolt")
CARPET_INKS = ("RS", "CD", "xy", "RS", "CD", "jk")
BULB_COLOURS = ("rsu", "wyz", "BDE", "hjl")
DETAILS = read_grids(__file__)


def _bricks(room: Canvas) -> None:
    for row, y in enumerate(range(0, DADO, 8)):
        for x in range(-(row % 2) * 9, WIDTH, 18):
            room.box(x, y, 17, 7, "1")
            if chance("lit", x, y) < 0.25:
                room.box(x, y, 5 + int(chance("length", x, y) * 10), 1, "2")
            if chance("chip", x, y) < 0.12:
                room.box(x + 2 + int(chance("place", x, y) * 10), y + 5, 3, 2, "0")
    room.fill(room.pool(room.distance(320, 44, 330, 150), 0.06), swap("012", "123"))
    room.fill(room.pool(room.distance(320, 42, 178, 60), 0.1), swap("23", "PQ"))


def _skyline(room: Canvas, glass: Mask, left: int, colour: str, roofs: int, lights: str) -> None:
    x = left - 3
    while x < left + WINDOW_WIDTH:
        width = 7 + int(chance("width", colour, x) * 7)
        top = roofs + int(chance("height", colour, x) * 18)
        room.fill((room.rect(x, top, width, 60) | room.rect(x + 3, top - 3, 1, 3)) & glass, colour)
        for column in range(x + 2, x + width - 2, 3):
            for y in range(top + 3, WINDOW_TOP + WINDOW_HEIGHT - 2, 4):
                luck = chance("light", column, y)
                if luck < 0.4 and glass[y, column]:
                    room.box(column, y, 1, 2, lights[int(luck * 2.5 * len(lights))])
        x += width


def _window(room: Canvas, left: int) -> None:
    bottom = WINDOW_TOP + WINDOW_HEIGHT
    glass = room.rounded(left, WINDOW_TOP, WINDOW_WIDTH, 2 * WINDOW_HEIGHT, 22) & (room.ys < bottom)
    bevel(room, grow(glass, 4), "234", "0")
    room.fill(grow(glass), "0")
    room.fill(glass, ".")
    _skyline(room, glass, left, "2", 54, "4")
    _skyline(room, glass, left, "0", 64, "yxzC")
    for share in (1, 2):
        bevel(room, glass & room.rect(left + share * WINDOW_WIDTH // 3 - 1, 0, 3, HEIGHT), "012")
    bands(room, room.rect(left - 7, bottom + 1, WINDOW_WIDTH + 14, 6), "432210")


def _panelling(room: Canvas) -> None:
    room.box(0, DADO, WIDTH, FLOOR - DADO, "1")
    for x in range(-12, WIDTH, 32):
        bevel(room, room.rect(x, DADO + 8, 24, 26), "210")
    bands(room, room.rect(0, DADO - 5, WIDTH, 7), "AABDBAA")
    bands(room, room.rect(0, FLOOR - 6, WIDTH, 6), "322110")
    bands(room, room.rect(0, 0, WIDTH, 5), "13210")


def _floor(room: Canvas) -> None:
    bands(room, room.ys >= FLOOR, "0111111", soft=0.5)


def carpet() -> Canvas:
    """The pattern alone, which the launcher lays over the light on the floor. Far rows are closer."""
    canvas = Canvas(WIDTH, CARPET_END)
    for row, y in enumerate(CARPET_ROWS):
        pitch = 19 + row
        for place in range(-17, 18):
            motif = DETAILS[MOTIFS[(place + 2 * row) % len(MOTIFS)]]
            ink = CARPET_INKS[int(chance("ink", row, place) * len(CARPET_INKS))]
            x = WIDTH // 2 + (place + row % 2 / 2) * pitch + chance("slip", row, place) * 4
            canvas.draw(motif.swapped("ef", ink), x, y + chance("drop", row, place) * 2)
    return canvas


def room() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, "0")
    _bricks(canvas)
    for left in WINDOWS:
        _window(canvas, left)
    _panelling(canvas)
    _floor(canvas)
    return canvas


def sky() -> Canvas:
    canvas = Canvas(WIDTH, WINDOW_TOP + WINDOW_HEIGHT)
    bands(canvas, canvas.everywhere, "11AAA3QRSuu", soft=0.5)
    moon = canvas.fill(canvas.ellipse(80, 38, 9) & ~canvas.ellipse(85, 35, 7.5), "N")
    canvas.fill(edge(moon, -1, 0), "f")
    return canvas


def string_lights(phase: int) -> Canvas:
    """Two swags; one bulb in three is dark, and the dark ones walk along the wire."""
    canvas = Canvas(WIDTH, 32)
    for start, end in ((-8, 176), (464, 648)):
        sag = {x: 5 + 13 * math.sin(math.pi * (x - start) / (end - start)) for x in range(start, end + 1)}
        canvas.fill(canvas.line(*[value for x in range(start, end + 1, 8) for value in (x, sag[x])]), "0")
        for number, x in enumerate(range(start + 20, end - 8, 18)):
            bulb = DETAILS["bulb-off" if (number + phase) % 3 == 0 else "bulb-on"]
            canvas.draw(bulb.swapped("rsu", BULB_COLOURS[number % len(BULB_COLOURS)]), x, sag[x])
    return canvas


def beam() -> Canvas:
    """The spotlight's cone, pivoted where it meets the floor. The launcher draws it faintly."""
    canvas = Canvas(200, 294, pivot=(100, 294))
    spread = abs(canvas.xs - 99.5) / (34 + canvas.ys * 0.2)
    canvas.fill(canvas.pool(spread, 0.07), "4")
    canvas.fill(canvas.pool(spread / 0.8, 0.07), "5")
    return canvas


def pool() -> Canvas:
    canvas = Canvas(216, 64, pivot=(108, 28))
    canvas.fill(canvas.pool(canvas.distance(108, 32, 106, 31)), "3")
    canvas.fill(canvas.pool(canvas.distance(108, 32, 90, 24)), "4")
    return canvas


def sprites() -> Iterator[Art]:
    yield Sprite("hall/room", room())
    yield Sprite("hall/sky", sky())
    yield Animation("hall/string-lights", [string_lights(phase) for phase in range(3)], 520)
    yield Sprite("hall/beam", beam())
    yield Sprite("hall/pool", pool())
    yield Sprite("hall/carpet", carpet())
