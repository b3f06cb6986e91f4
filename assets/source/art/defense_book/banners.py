"""The hanging banners of the upgrades screen, one dye to a track."""

from collections.abc import Iterator

from kit import Animation, Art, Canvas, bevel

WIDTH, HEIGHT = 59, 244
DYES = {
    "archer": "green0 green1 green2",
    "mage": "pink0 pink0 pink1",
    "artillery": "stone0 stone1 stone2",
    "barracks": "blue0 blue1 blue2",
    "meteor": "red0 red1 red2",
    "militia": "wood0 wood1 wood2",
}


def banner(dye: str, sway: int) -> Canvas:
    dark, cloth, light = dye.split()
    canvas = Canvas(WIDTH, HEIGHT)
    right, foot, middle = WIDTH - 3, HEIGHT - 2, WIDTH // 2
    tails = (right, foot - 24, right + sway, foot, middle + sway, foot - 11, 2 + sway, foot, 2, foot - 24)
    shape = canvas.fill(canvas.facet(2, 3, right, 3, *tails), cloth)
    canvas.fill(shape & canvas.rect(8, 0, 3, HEIGHT) & canvas.checker, light)
    canvas.fill(shape & canvas.rect(right - 11, 0, 4, HEIGHT) & canvas.checker, dark)
    canvas.fill(shape & canvas.rect(right - 7, 0, 9, HEIGHT), dark)
    canvas.fill(shape & canvas.rect(0, 5, WIDTH, 2), dark)
    hem = shape & ~canvas.facet(
        4,
        0,
        right - 2,
        0,
        right - 2,
        foot - 24,
        right - 2 + sway,
        foot - 4,
        middle + sway,
        foot - 14,
        4 + sway,
        foot - 4,
        4,
        foot - 24,
    )
    canvas.fill(hem, "gold2")
    canvas.fill(hem & (canvas.ys % 4 == 0), "gold3")
    for link in range(58, 208, 4):
        canvas.box(middle - 1, link, 3, 3, "gold1")
        canvas.dot(middle, link + 1, "gold3")
    bevel(canvas, canvas.rect(1, 1, WIDTH - 2, 4), "wood1 wood2 wood4")
    for end in (1, WIDTH - 4):
        bevel(canvas, canvas.rect(end, 1, 3, 4), "gold1 gold3 gold4")
    return canvas.outline("night0")


def sprites() -> Iterator[Art]:
    for track, dye in DYES.items():
        yield Animation(f"defense/book/banner/{track}", [banner(dye, sway) for sway in (0, 1, 0, -1)], 380)
