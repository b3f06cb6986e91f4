"""The meadow on which the encyclopedia stands whatever it shows."""

from collections.abc import Iterator

from kit import Art, Canvas, Sprite, bands, chance, puff

WIDTH, HEIGHT, HORIZON = 160, 100, 52


def paint_distance(canvas: Canvas) -> None:
    bands(canvas, canvas.rect(0, 0, WIDTH, HORIZON), "blue2 blue3 blue3 blue4", soft=0.1)
    for x, y in ((24, 15), (128, 10), (96, 24)):
        cloud = canvas.oval(x, y, 8, 4) | canvas.oval(x + 9, y + 2, 8, 3) | canvas.oval(x - 9, y + 2, 6, 2)
        canvas.fill(cloud, "stone5")
        canvas.fill(cloud & (canvas.ys > y + 3), "blue4")
    for x, top in ((12, 30), (44, 35), (116, 32), (146, 25)):
        peak = canvas.fill(canvas.facet(x - 30, HORIZON, x, top, x + 30, HORIZON), "night5")
        canvas.fill(peak & (canvas.xs > x + (canvas.ys - top) // 4), "night4")
        canvas.fill(peak & (canvas.ys < top + 4 + canvas.xs % 3), "stone5")
    for x in range(-2, WIDTH + 6, 7):
        crown = canvas.oval(x, HORIZON - 3 * chance("wood", x), 6, 5)
        puff(canvas, crown, "green1 green2 green3")


def paint_ground(canvas: Canvas) -> None:
    canvas.box(0, HORIZON + 3, WIDTH, HEIGHT, "green3")
    canvas.fill(canvas.rect(0, HORIZON + 3, WIDTH, 3) & canvas.checker, "green2")
    for index in range(46):
        x, y = int(chance("x", index) * WIDTH), HORIZON + 8 + int(chance("y", index) * 40)
        canvas.dots("green4" if index % 2 else "green2", x - 1, y - 1, x, y, x + 1, y - 1)
        if index % 6 == 0:
            canvas.dot(x, y - 2, "gold4" if index % 12 else "stone5")
    road = (-6, 76, 40, 79, 80, 84, 120, 84, 166, 79)
    canvas.fill(canvas.curve(11, *road), "wood2")
    canvas.fill(canvas.curve(10, *road), "wood3")
    trodden = canvas.fill(canvas.curve(7, *road), "wood4")
    for index in range(40):
        x, y = int(chance("pebble", index) * WIDTH), 72 + int(chance("row", index) * 20)
        canvas.fill(canvas.rect(x, y, 2 + index % 3, 1) & trodden, "wood3" if index % 3 else "wood5")


def paint_trees(canvas: Canvas) -> None:
    for x, y in ((9, 44), (152, 47)):
        canvas.fill(canvas.oval(x + 3, y + 20, 11, 3), "green2")
        canvas.box(x - 2, y + 6, 4, 14, "wood1")
        canvas.box(x - 2, y + 6, 1, 14, "wood2")
        for across, down, radius in ((0, -8, 9), (-8, 1, 8), (8, 1, 8), (0, 4, 8)):
            puff(canvas, canvas.oval(x + across, y + down, radius, radius - 1), "green1 green2 green3 green4")


def sprites() -> Iterator[Art]:
    canvas = Canvas(WIDTH, HEIGHT)
    paint_distance(canvas)
    paint_ground(canvas)
    paint_trees(canvas)
    yield Sprite("defense/book/stage", canvas)
