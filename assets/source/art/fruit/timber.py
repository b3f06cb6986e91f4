"""The carpentry that the stall, its signs and its crates share."""

from kit import Canvas, Mask, bevel, chance, edge, grow, shrink


def plank(canvas: Canvas, x: int, y: int, width: int, height: int, ramp: str = "opM") -> Mask:
    board = bevel(canvas, canvas.rounded(x, y, width, height, 2), ramp, "wood0")
    inside = shrink(board, 2)
    for streak in range(width * height // 110):
        u, v, length, light = (chance(x, y, streak, what) for what in ("u", "v", "length", "light"))
        size = (5 + 13 * length, 1) if width > height else (1, 5 + 13 * length)
        grain = canvas.rect(x + int(u * width), y + int(v * height), *size)
        canvas.fill(grain & inside, ramp[2 if light < 0.3 else 0])
    return board


def nails(canvas: Canvas, x: int, y: int, width: int) -> None:
    for left in (x + 2, x + width - 4):
        canvas.stamp(left, y, "fb bb")


def rope(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    canvas.box(x - 1, top, 4, bottom - top, "wood0")
    cord = canvas.fill(canvas.rect(x, top, 2, bottom - top), "wood5")
    canvas.fill(cord & ((canvas.xs + canvas.ys) % 3 == 0), "wood2")


def slate(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    plank(canvas, x, y, width, height)
    face = canvas.rect(x + 5, y + 5, width - 10, height - 10)
    bevel(canvas, grow(face), "Mnn")
    canvas.fill(face, "green0")
    canvas.fill(edge(face, 0, -2) | edge(face, -1, 0), "night1")
    nails(canvas, x, y + 2, width)
    nails(canvas, x, y + height - 4, width)
