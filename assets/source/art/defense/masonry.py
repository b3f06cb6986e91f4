"""Building blocks in three-quarter view. Each brick or tile takes one flat tone, which looks hand-placed."""

import math

from kit import DARK, Canvas, chance, grid, tone
from kit.palette import STONE

TILT = 0.42  # how much a level circle is flattened
GILT = "vvwxyz"
MARBLE = "bcdeff"

_MERLON = grid("fffe eddc eddc dccb")


def _side_light(across: float) -> float:
    """The tone of a round wall, from its left edge (-1) to its right (1)."""
    return float(3.9 - 2.1 * abs(across + 0.45) ** 1.3)


def drum(
    canvas: Canvas,
    x: int,
    y: int,
    radius: int,
    height: int,
    ramp: str = STONE,
    brick: tuple[int, int] = (6, 4),
    top: str = "",
) -> None:
    """A round wall standing on (x, y). `top` is the colour of its rim, then of its floor."""
    brick_width, brick_height = brick
    for dx in range(-radius, radius + 1):
        across = dx / (radius + 0.5)
        sag = round(math.sqrt(1 - across * across) * radius * TILT)
        for up in range(height):
            course, row = divmod(up, brick_height)
            number, along = divmod(
                math.asin(across) * radius + 60 + course % 2 * brick_width / 2, brick_width
            )
            level = _side_light(across) + (chance(number, course) - 0.45) * 0.9
            if row == 0 or along < 1:
                level -= 1
            elif row == brick_height - 1:
                level += 0.4
            canvas.dot(x + dx, y + sag - up, tone(ramp, level))
    if top:
        canvas.fill(canvas.oval(x, y - height, radius + 0.5, radius * TILT + 0.5), top[0])
        canvas.fill(canvas.oval(x, y - height, radius - 1.5, radius * TILT - 1), top[1])


def overhang(canvas: Canvas, x: int, y: int, radius: int) -> None:
    """The shadow that a wider storey, standing on (x, y), throws on the wall below."""
    canvas.darken(canvas.oval(x, y + 2, radius + 1, radius * TILT + 1))


def merlons(canvas: Canvas, x: int, y: int, radius: int, *, front: bool, count: int = 8) -> None:
    """The near or the far half of a ring of battlements, so that a crew can stand between the two."""
    for number in range(count):
        angle = (number + 0.5) * math.tau / count
        if (math.sin(angle) > 0) == front:
            across = math.cos(angle)
            merlon = _MERLON.recoloured(DARK) if across > 0.3 else _MERLON
            canvas.draw(merlon, x + across * (radius - 1) - 1.5, y + math.sin(angle) * radius * TILT - 3)


def cone(canvas: Canvas, x: int, y: int, radius: int, height: int, ramp: str) -> None:
    """A pointed, tiled roof whose eaves circle (x, y)."""
    for down in range(height + 1):
        reach = radius * (down / height) ** 1.2 + 0.4
        for dx in range(-int(reach), int(reach) + 1):
            across = dx / (reach + 0.3)
            row = y - height + down + round(math.sqrt(1 - across * across) * reach * 0.36)
            seam = down % 4 == 3 or (down % 4 == 2 and (dx + down // 4 * 2) % 4 == 0)
            level = _side_light(across) - 0.4 - seam * 0.85
            canvas.dot(x + dx, row + 2, DARK)
            canvas.dot(x + dx, row, tone(ramp, level))
            canvas.dot(x + dx, row + 1, tone(ramp, level - 1))


def wall(
    canvas: Canvas,
    x: int,
    y: int,
    width: int,
    height: int,
    ramp: str = STONE,
    level: int = 3,
    brick: tuple[int, int] = (7, 4),
) -> None:
    """A flat brick wall with its top left at (x, y), mostly in the tone `level`."""
    for down in range(height):
        course, row = divmod(down, brick[1])
        for dx in range(width):
            number, along = divmod(dx + course % 2 * (brick[0] // 2), brick[0])
            luck = chance(number, course, x)
            mortar = row == brick[1] - 1 or along == 0
            steps = (luck > 0.7 and row == 0) - (luck < 0.22) - mortar - (dx >= width - 2)
            canvas.dot(x + dx, y + down, tone(ramp, level + steps))


def roof(canvas: Canvas, x: int, y: int, width: int, height: int, ramp: str, inset: int = 4) -> None:
    """A tiled roof with its top left at (x, y); its ridge is `inset` shorter at each end."""
    canvas.box(x, y + height, width, 2, DARK)
    for down in range(height):
        margin = round(inset * (1 - down / (height - 1)))
        course, row = divmod(down, 3)
        for dx in range(margin, width - margin):
            along = (dx + course * 2) % 4
            glint = row == 0 and along in (1, 2) and dx < width * 0.6
            seam = row == 2 or (row == 1 and along == 0)
            level = 2 + glint - seam - (dx > width - margin - 4)
            canvas.dot(x + dx, y + down, tone(ramp, 3 if down == 0 or dx == margin else level))


def hoop(canvas: Canvas, x: int, y: int, radius: int, ramp: str, height: int = 2) -> None:
    """A smooth band round a drum."""
    drum(canvas, x, y, radius, height, ramp, (99, 9))
