"""Wooden prayer tags, one for each puzzle, and their rack. The game writes on the tags."""

from collections.abc import Iterator

from kit import Art, Canvas, Sprite, bevel, noise, shrink

WIDTH, HEIGHT = 38, 36
COLUMNS, ROWS = 10, 6
# Where the first tag hangs on the rack, and how far it is to the next.
LEFT, TOP, ACROSS, DOWN = 5, 7, 43, 47


def tag(frame: str, wood: str, grain: str) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    body = bevel(c, c.facet(1, 6, 11, 1, 26, 1, 36, 6, 36, 34, 1, 34), frame, "0")
    face = c.fill(shrink(body, 2), wood)
    c.fill(face & (c.ys % 4 == 0) & (c.ys > 14) & (noise(WIDTH, HEIGHT, 6, 1, 3) > 0.15), grain)
    c.box(3, 28, WIDTH - 6, 6, "m")
    return c


def rack() -> Canvas:
    c = Canvas(436, 290, "1")
    c.fill(c.xs % ACROSS == 2, "0")
    c.fill((c.xs % ACROSS == 3) | (noise(c.width, c.height, 1.2, 26, 5) > 0.36), "2")
    for row in range(ROWS):
        y = TOP + row * DOWN
        c.darken(c.rect(0, y - 1, c.width, 3))
        bevel(c, c.rect(0, y - 6, c.width, 4), "qrs", "0")
        for column in range(COLUMNS):
            x = LEFT + column * ACROSS
            c.darken(c.rounded(x + 2, y + 4, WIDTH, HEIGHT - 1, 3), 2)
            c.stamp(x + 16, y - 7, "..zy.. ..zy.. ..yx.. ..yx.. .zyyx. .y..x. y....x y....x")
    for x in (0, c.width - 3):
        bevel(c, c.rect(x, 0, 3, c.height), "qrs", "0")
    bevel(c, c.rect(0, c.height - 4, c.width, 4), "qrs", "0")
    return c


def sprites() -> Iterator[Art]:
    yield Sprite("gomoku/tile/rack", rack())
    yield Sprite("gomoku/tile/open", tag("mnp", "o", "n"))
    yield Sprite("gomoku/tile/solved", tag("opN", "M", "p"))
    yield Sprite("gomoku/tile/perfect", tag("rsy", "N", "M"))
