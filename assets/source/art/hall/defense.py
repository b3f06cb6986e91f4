"""Kingdom Watch's cabinet: a keep with battlements, flags and watch fires."""

from collections.abc import Iterator

from art.hall.cabinet import (
    BASE_TOP,
    CONTROLS_ROW,
    MIDDLE,
    RIGHT,
    Design,
    blank,
    blank_side,
    button,
    cabinet_sprites,
    receded,
)
from kit import Art, Canvas, Mask, bands, bevel, chance, edge, grow, logo, move, puff, read_frames, shrink

DRESSING = read_frames(__file__, "dressing.grid")
TURRETS = (MIDDLE - 55, MIDDLE + 54)


def _masonry(canvas: Canvas, wall: Mask, width: int, height: int) -> None:
    along, down = (canvas.xs + canvas.ys // height % 2 * (width // 2)) % width, canvas.ys % height
    canvas.fill(wall, "c")
    canvas.fill(wall & (down == 0) & (along < width - 3), "d")
    canvas.fill(wall & ((down == height - 1) | (along == width - 1)), "b")


def marquee(canvas: Canvas, box: Mask) -> None:
    across = abs(canvas.xs + 0.5 - MIDDLE)
    curtain = canvas.rect(12, 16, 132, 11) & ~((canvas.ys < 21) & ((across + 4) % 14 > 8))
    turrets = (abs(across - 54.5) < 14) & (canvas.ys >= 11) & (canvas.ys < 27)
    wall = curtain | turrets & ~((canvas.ys < 15) & ((across - 41) % 10 > 7))
    canvas.fill(grow(wall), "0")
    _masonry(canvas, wall, 10, 6)
    canvas.fill(edge(wall, 0, -1), "e")
    bands(canvas, box, "AABB", soft=0.5)
    for x in TURRETS:
        canvas.stamp(x - 2, 17, ".000. 00v00 0vvv0 0vvv0 0vvv0 0vvv0 eeeee")
        canvas.draw(DRESSING["shield"][0], x, 42)
    canvas.draw(logo("KINGDOM", 7, 7, 1.5, "ffe", "b", "0", 1, 2), MIDDLE, 35)
    canvas.draw(logo("WATCH", 7, 7, 1.5, outline="0", depth=1, gap=2), MIDDLE, 48)


def deck(canvas: Canvas, top: Mask) -> None:
    bands(canvas, top, "npoooo", canvas.ys % 6 / 6 + 0.01)
    canvas.darken(edge(top, 0, -2))
    bevel(canvas, canvas.ellipse(MIDDLE, CONTROLS_ROW + 2, 12, 5.5), "bce", "0")
    puff(canvas, canvas.ellipse(MIDDLE, CONTROLS_ROW - 1, 7, 6.5), "BCDE", "0")
    for side in (-1, 1):
        button(canvas, MIDDLE + side * 28, CONTROLS_ROW, "wyz")
        button(canvas, MIDDLE + side * 43, CONTROLS_ROW + 1, "rst")


def base(canvas: Canvas, front: Mask) -> None:
    _masonry(canvas, front, 14, 8)
    for leaf in range(40):
        x = MIDDLE + (1 if leaf % 2 else -1) * (59 - chance("across", leaf) ** 2 * 12)
        canvas.draw(DRESSING["ivy"][0], x, BASE_TOP + 38 - chance("up", leaf) ** 2 * 28, clip=front)


def side() -> Canvas:
    """The keep's wall, hung with a banner."""
    canvas = blank_side("c")
    _masonry(canvas, canvas.everywhere, 9, 8)
    canvas.darken(canvas.everywhere)
    cloth = canvas.polygon(10, 50, 25, 50, 25, 142, 17.5, 132, 10, 142)
    canvas.darken(move(cloth, 2, 2))
    canvas.fill(cloth, "y")
    bands(canvas, shrink(cloth), "tssssr", (canvas.xs - 11) / 13)
    bevel(canvas, canvas.rect(8, 48, 19, 3), "nop", "m")
    canvas = receded(canvas)
    for y in (68, 90, 112):
        canvas.draw(DRESSING["crown"][0], 17, y)
    for leaf in range(22):
        canvas.draw(DRESSING["ivy"][0], 4 + chance("along", leaf) * 22, 200 - chance("high", leaf) ** 2 * 44)
    return canvas


def flags_and_fires(frame: int) -> Canvas:
    canvas = blank()
    for delay, x in enumerate(TURRETS):
        canvas.draw(DRESSING["flag"][(frame + delay) % 4], x, 10)
        canvas.draw(DRESSING["flame"][(frame + 2 * delay) % 4], x, 22)
    return canvas


def sprites() -> Iterator[Art]:
    design = Design("defense", RIGHT, "ACD", "cdf", marquee, deck, base, side, flags_and_fires, 4, 150)
    return cabinet_sprites(design)
