"""Buttons, 22 pixels tall. Focus adds a gold frame and two arrowheads, so it never rests on colour."""

from collections.abc import Iterator

from kit import Art, Canvas, Sprite, edge, grid, move, shrink

WIDTH, HEIGHT = 24, 22
GLOSS_DEPTH = 5  # it ends above the caption, which reads best on one flat colour
ARROWHEAD = grid("f... ff.. fzz. zzyy zyy. yx.. x...", 0, 3)


def _key(ramp: str, frame: str | None = None, sunk: int = 0) -> Canvas:
    """A glossy cap on a lip. `ramp` is lip, face, gloss, lit edge."""
    lip, low, high, lit = tuple(ramp)
    canvas = Canvas(WIDTH, HEIGHT)
    body = shrink(canvas.fill(canvas.rounded(0, sunk, WIDTH, HEIGHT - sunk, 4), "0"))
    if frame:
        canvas.fill(body, frame[1])
        canvas.fill(edge(body, 0, -1), frame[2])
        canvas.fill(edge(body, 0, 1), frame[0])
        body = shrink(body)
    canvas.fill(body, lip)
    cap = canvas.fill(body & move(body, 0, -1 if frame else -2), low)
    canvas.fill(cap & (canvas.ys < GLOSS_DEPTH + sunk), high)
    canvas.fill(edge(cap, 0, -1) | edge(cap, -1, 0), lip if sunk else lit)
    if not sunk:
        inset = 3 if frame else 2
        canvas.stamp(inset, inset, ".** *..")
    return canvas


def _focused(ramp: str, sunk: int = 0) -> Canvas:
    canvas = _key(ramp, "xyf", sunk)
    arrowhead = ARROWHEAD.outlined(ramp[0])
    inside = canvas.rect(2, 0, WIDTH - 4, HEIGHT)
    for x, picture in ((2, arrowhead), (WIDTH - 3, arrowhead.flipped())):
        canvas.draw(picture, x, 10 + sunk, clip=inside)
    return canvas


def sprites() -> Iterator[Art]:
    buttons = {
        "button": _key("2345"),
        "button-focus": _focused("ABCD"),
        "button-down": _focused("AABB", sunk=2),
        "button-off": _key("1aab"),
        "primary": _key("hijk"),
        "primary-focus": _focused("hijl"),
        "primary-down": _focused("ghii", sunk=2),
    }
    for name, canvas in buttons.items():
        yield Sprite(f"ui/{name}", canvas, (7, 5, 7, 5))
