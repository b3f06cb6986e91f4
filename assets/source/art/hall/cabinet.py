"""The carcass that all cabinets share, dressed by a `Design`.

The front is drawn flat. Each row then slides outward by how far it juts, which bares the side that faces the
middle of the hall. The launcher relies on where the screen, the score strip and the medal case are;
see src/launcher/cabinet.cpp.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from kit import (
    Animation,
    Art,
    Canvas,
    Field,
    Mask,
    Sprite,
    bands,
    bevel,
    edge,
    grow,
    move,
    read_grids,
    shrink,
)

WIDTH, HEIGHT = 156, 214
MIDDLE = WIDTH // 2
MARQUEE_TOP, HOOD_TOP, SCREEN_TOP, DECK_TOP, STRIP_TOP, BASE_TOP = 26, 58, 70, 136, 154, 168
SCREEN_WIDTH, SCREEN_HEIGHT = 112, 63
CONTROLS_ROW = DECK_TOP + 9
PARTS = read_grids(__file__)
HALF_FRONT = 62
# Rows, and how far each juts.
PROFILE = {HOOD_TOP: 3, HOOD_TOP + 9: 0, DECK_TOP - 1: 0, STRIP_TOP - 1: 6, BASE_TOP - 1: 6, BASE_TOP + 7: 0}
JUTS = np.interp(range(HEIGHT), list(PROFILE), list(PROFILE.values())).round().astype(int)
SIDE_START, SIDE_WIDTH = HALF_FRONT - 6, 30
HORIZON = 92
TAPER = 0.007  # of the side, for each column behind the screen
MARGIN = 14
LEFT, RIGHT = -1, 1

Painter = Callable[[Canvas, Mask], None]


@dataclass(frozen=True)
class Design:
    game: str
    stands: int  # LEFT or RIGHT of the hall's middle
    body: str  # ramps of three
    trim: str
    marquee: Painter  # paints the light box it is given, and whatever stands on top
    deck: Painter
    base: Painter
    side: Callable[[], Canvas]  # painted on `blank_side`
    ornaments: Callable[[int], Canvas]  # a frame of what moves
    ornament_frames: int
    ornament_ms: int


def blank() -> Canvas:
    return Canvas(WIDTH, HEIGHT, pivot=(MIDDLE, HEIGHT))


def blank_side(colour: str) -> Canvas:
    """With the front on its left. The front hides up to six columns."""
    return Canvas(SIDE_WIDTH, HEIGHT, colour)


def _reach(side: Canvas) -> Field:
    return np.asarray(1 - np.maximum(side.xs - (HALF_FRONT - SIDE_START), 0) * TAPER)


def receded(side: Canvas) -> Canvas:
    """Its level lines drawn toward the horizon."""
    rows = HORIZON + (side.ys - HORIZON) / _reach(side)
    return Canvas.of(side.pixels[rows.round().astype(int) % HEIGHT, side.xs])


def button(canvas: Canvas, x: int, y: int, ramp: str) -> None:
    canvas.draw(PARTS["button"].swapped("rsu", ramp), x, y)


def joystick(canvas: Canvas, x: int) -> None:
    canvas.draw(PARTS["joystick"], x, CONTROLS_ROW + 3)


def _rows(canvas: Canvas, top: int, bottom: int) -> Mask:
    return canvas.rect(0, top, WIDTH, bottom - top)


def _hood_and_bezel(canvas: Canvas, body: Mask, ramp: str) -> None:
    canvas.fill(body & _rows(canvas, HOOD_TOP, DECK_TOP), "1")
    hood = canvas.fill(body & _rows(canvas, HOOD_TOP, HOOD_TOP + 9), ramp[0])
    canvas.darken(hood & (canvas.ys < HOOD_TOP + 3))
    grilles = abs(abs(canvas.xs - MIDDLE) - 38) < 13
    canvas.fill(grilles & _rows(canvas, HOOD_TOP + 4, HOOD_TOP + 7) & (canvas.xs % 2 == 0), "0")
    left = MIDDLE - SCREEN_WIDTH // 2
    bevel(canvas, canvas.rounded(left - 3, SCREEN_TOP - 3, SCREEN_WIDTH + 6, SCREEN_HEIGHT + 6, 4), "300")


def _base_fittings(canvas: Canvas, body: Mask, trim: str) -> None:
    for depth in (7, 3):
        canvas.darken(body & _rows(canvas, BASE_TOP, BASE_TOP + depth))
    case = canvas.rounded(26, BASE_TOP + 9, 68, 27, 4)
    canvas.darken(move(case, 2, 2))
    bevel(canvas, case, trim, "0")
    velvet = canvas.fill(shrink(case, 2), "1")
    canvas.fill(edge(velvet, 0, -1) | edge(velvet, -1, 0), "0")
    canvas.draw(PARTS["coin-door"], 103, BASE_TOP + 8, shadow=(2, 2))
    bands(canvas, body & _rows(canvas, HEIGHT - 6, HEIGHT), "cbaa1")


def _moulding(canvas: Canvas, body: Mask, trim: str) -> None:
    for side, colours in ((-1, trim), (1, trim[::-1])):
        for depth, colour in zip((3, 2, 1), colours, strict=True):
            canvas.fill(edge(body, side * depth, 0), colour)


def _slid(flat: Canvas, shifts: Field) -> Canvas:
    canvas = flat.padded(MARGIN)
    for y, shift in enumerate(shifts, MARGIN):
        canvas.pixels[y] = np.roll(canvas.pixels[y], shift)
    return canvas


def _upright_deck(design: Design) -> Canvas:
    """Slid back by as much as its rows will jut, so that its stick and buttons do not lean."""
    deck = blank()
    design.deck(deck, _rows(deck, DECK_TOP, STRIP_TOP))
    return _slid(deck, design.stands * (JUTS[CONTROLS_ROW] - JUTS))


def _front(design: Design) -> Canvas:
    canvas = blank()
    body = canvas.rect(MIDDLE - HALF_FRONT, HOOD_TOP, 2 * HALF_FRONT, HEIGHT - 1 - HOOD_TOP)
    _hood_and_bezel(canvas, body, design.body)
    design.base(canvas, body & (canvas.ys >= BASE_TOP))
    _base_fittings(canvas, body, design.trim)
    bands(canvas, body & _rows(canvas, STRIP_TOP, BASE_TOP), "f" + design.body[2] + design.body[0] * 12)
    canvas.draw(_upright_deck(design), *canvas.pivot, clip=body)
    _moulding(canvas, body, design.trim)
    box = bevel(canvas, canvas.rect(MIDDLE - 64, MARQUEE_TOP, 128, HOOD_TOP - MARQUEE_TOP), design.trim)
    canvas.outline("0")
    design.marquee(canvas, shrink(box, 2))
    return canvas


def _side(design: Design) -> Canvas:
    """Pivoted like the front."""
    side = design.side()
    reach = _reach(side)
    panel = (side.xs < SIDE_WIDTH - 1) & (side.ys > HORIZON + (MARQUEE_TOP - HORIZON) * reach)
    panel &= side.ys < HORIZON + (HEIGHT - 1 - HORIZON) * reach
    side.darken(edge(panel, 3, 0) | edge(panel, 0, 6))
    side.darken(edge(panel, 0, 4))
    side.fill(edge(panel, 0, -2) | edge(panel, 1, 0), design.trim[0])
    side.fill(edge(panel, 0, -1), design.trim[1])
    side.fill(~panel, ".")
    side = side.outline("0").pivoted(-SIDE_START, HEIGHT)
    return side if design.stands == LEFT else side.flipped().pivoted(SIDE_START + SIDE_WIDTH, HEIGHT)


def carcass(design: Design, lit: bool) -> Canvas:
    """Unlit, all is a step darker but the light box and what stands on it."""
    front, side = _front(design), _side(design)
    if not lit:
        front.darken(front.ys >= HOOD_TOP)
        side.darken(side.where("cdefstuxyzjklCDERSTpMN"))
    canvas = blank().padded(MARGIN)
    for part in (side, _slid(front, design.stands * JUTS)):
        canvas.draw(part, *canvas.pivot)
    return canvas


def halo(canvas: Canvas) -> Canvas:
    result = Canvas(canvas.width, canvas.height, pivot=canvas.pivot)
    result.fill(grow(canvas.solid, 5), "glow")
    result.fill(grow(canvas.solid, 3), "x")
    result.fill(grow(canvas.solid, 2), "z")
    result.fill(grow(canvas.solid), "f")
    result.fill(canvas.solid, ".")
    return result


def shadow(stands: int) -> Canvas:
    canvas = Canvas(180, 30, pivot=(90, 24))
    canvas.fill(canvas.polygon(30, 0, 179, 0, 179, 7, 156, 28, 24, 28, 22, 24), "gloom")
    return canvas if stands == LEFT else canvas.flipped()


def glow(colour: str) -> Canvas:
    """The cabinet's own light on the floor before it. The launcher draws it faintly."""
    canvas = Canvas(WIDTH, 52, pivot=(MIDDLE, 20))
    canvas.fill(canvas.pool(canvas.distance(MIDDLE, 26, MIDDLE, 26), 0.12), colour)
    canvas.darken(~canvas.pool(canvas.distance(MIDDLE, 26, 66, 19), 0.12))
    return canvas


def glass() -> Canvas:
    """Lies over a screen: round corners, a shaded rim and a glint."""
    canvas = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT, "0")
    tube = canvas.fill(canvas.rounded(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 4), "shadow")
    inside = canvas.fill(shrink(tube), ".")
    canvas.fill(edge(inside, 0, -1), "haze")
    diagonal = canvas.xs + canvas.ys
    canvas.fill(inside & ((abs(diagonal - 10) < 2) | (diagonal == 15)), "shine")
    return canvas


def cabinet_sprites(design: Design, folder: str = "hall/cabinet") -> Iterator[Art]:
    name = f"{folder}/{design.game}"
    lit = carcass(design, lit=True)
    yield Sprite(name, lit)
    yield Sprite(f"{name}/dim", carcass(design, lit=False))
    yield Sprite(f"{name}/halo", halo(lit))
    yield Sprite(f"{name}/glow", glow(design.body[1]))
    yield Sprite(f"{name}/shadow", shadow(design.stands))
    frames = [_slid(design.ornaments(frame), design.stands * JUTS) for frame in range(design.ornament_frames)]
    yield Animation(f"{name}/ornaments", frames, design.ornament_ms)


def sprites() -> Iterator[Art]:
    yield Sprite("hall/glass", glass())
