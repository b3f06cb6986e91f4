"""Slate and shell stones, and the marks that go with them."""

from collections.abc import Iterator

import numpy as np

from kit import (
    Animation,
    Art,
    Canvas,
    Mask,
    Sprite,
    grid,
    grid_sprites,
    read_grids,
    rim,
    shade,
    shrink,
    sparkle,
)

SIDES = ("black", "white")
RADIUS, SQUAT = 10.3, 0.91
NARROW_RADIUS = 7.7  # for boards of 19 and 20 lines


def small_stone(side: str) -> Canvas:
    return read_grids(__file__)[f"small-{side}"]


def disc(c: Canvas, radius: float, margin: int = 0) -> Mask:
    """A stone's shape, on the canvas's pivot."""
    return c.oval(*c.pivot, radius + margin, radius * SQUAT + (0.3 if radius < RADIUS else 0) + margin)


def ring(c: Canvas, radius: float, width: int) -> Mask:
    return disc(c, radius, width) & ~disc(c, radius)


def stone(side: str, radius: float = RADIUS) -> Canvas:
    c = Canvas(25, 25).centred()
    u, v = (c.xs - 12) / radius, (c.ys - 12) / (radius * SQUAT)
    body = disc(c, radius)
    border = body & ~shrink(body)
    from_light = np.hypot(u + 0.3, v + 0.36)
    if side == "white":
        shade(c, body, "fedc", np.digitize(from_light, [0.72, 1.08, 1.4]))
        c.fill(body & (abs(from_light - 1.24) < 0.09) & (u + v > 0.8), "M")
        growth_lines = (c.xs + (c.ys - 12) ** 2 // 22) % 4 == 0
        c.fill(body & (abs(from_light - 0.62) < 0.16) & growth_lines, "e")
        c.fill(border, "c")
        c.fill(border & (u + v > -0.1), "b")
    else:
        shade(c, body, "ba10", np.digitize(from_light, [0.4, 0.78, 1.1]))
        c.fill(body & (abs(np.hypot(u, v) - 0.8) < 0.09) & (u + v > 0.7), "n")
        c.fill(border, "0")
        if radius < RADIUS:
            c.stamp(8, 7, ".cdc cfd.")  # clear of a move's number
        else:
            c.stamp(6, 6, "..cdc .dNfc cNfc. cdc..")
    return c


def shadow(radius: float = RADIUS) -> Canvas:
    c = Canvas(29, 29).centred()
    drop = round(radius / 5)
    c.fill(c.oval(14 + drop, 14 + 2 * drop, radius, radius - 1.3), "haze")
    c.fill(c.oval(15, 14 + drop, radius - 0.3, radius - 1), "shadow")
    return c


def halo(glint: int, radius: float = RADIUS) -> Canvas:
    """The gold ring of a winning stone; a glint travels round it."""
    c = Canvas(35, 35).centred()
    for width, colour in ((5, "glow"), (3, "s"), (2, "y"), (1, "z")):
        c.fill(ring(c, radius, width), colour)
    angle = glint * np.pi / 4
    x, y = (radius + 0.2) * np.cos(angle), (radius - 0.8) * np.sin(angle)
    sparkle(c, round(17 + x), round(17 + y), 2 + glint % 2)
    return c


def threat(turn: int, radius: float) -> Canvas:
    """A broken ring that creeps round a stone which must be answered."""
    c = Canvas(35, 35).centred()
    dashes = (np.arctan2(c.ys - 17, c.xs - 17) * 3 / np.pi - turn / 4) % 1 < 0.66
    c.fill(ring(c, radius, 2) & dashes, "r")
    return c


def better(radius: float) -> Canvas:
    """A whole ring, round the stone that should have been played."""
    c = Canvas(35, 35).centred()
    c.fill(ring(c, radius, 2), "h")
    c.fill(ring(c, radius, 1), "l")
    return c


def beam(step_x: int, step_y: int) -> Canvas:
    """The light between two neighbouring stones of a winning line."""
    c = Canvas(37, 37).centred()
    ends = (18.5 - 11 * step_x, 18.5 - 10 * step_y, 18.5 + 11 * step_x, 18.5 + 10 * step_y)
    for radius, colour in ((3.5, "s"), (2.5, "y"), (1.5, "z"), (0.6, "f")):
        c.fill(c.stroke(radius, *ends), colour)
    return c


def ripple(age: int) -> Canvas:
    c = Canvas(45, 41).centred()
    wave = rim(c.oval(22, 20, 11 + age * 2.2, (11 + age * 2.2) * SQUAT), 2 if age < 2 else 1)
    spokes = np.cos(8 * np.arctan2(c.ys - 20, c.xs - 22)) > age * 0.5 - 1.4
    c.fill(wave & spokes, "f" if age < 3 else "N")
    return c


def cursor(reach: int) -> Canvas:
    c = Canvas(31, 29).centred()
    corner = grid("qqqqqq qttttq qtsqqq qtq... qtq... qqq...")
    for quarter, (dx, dy) in enumerate(((-1, -1), (1, -1), (1, 1), (-1, 1))):
        c.draw(corner.turned(quarter), 15 + dx * reach, 14 + dy * (reach - 1))
    return c


def sprites() -> Iterator[Art]:
    for name, radius in (("gomoku/stone", RADIUS), ("gomoku/stone/narrow", NARROW_RADIUS)):
        for side in SIDES:
            yield Sprite(f"{name}/{side}", stone(side, radius))
        yield Sprite(f"{name}/shadow", shadow(radius))
        yield Animation(f"{name}/halo", [halo(glint, radius) for glint in range(8)], 90)
        yield Sprite(f"{name}/better", better(radius))
        yield Animation(f"{name}/threat", [threat(turn, radius) for turn in range(4)], 140)
    yield from grid_sprites("gomoku/stone", __file__)
    yield Animation("gomoku/stone/ripple", [ripple(age) for age in range(5)], 45)
    yield Animation("gomoku/cursor", [cursor(12), cursor(13)], [420, 260])
    yield Animation("gomoku/narrow-cursor", [cursor(9), cursor(10)], [420, 260])
    for name, step in {"row": (1, 0), "column": (0, 1), "falling": (1, 1), "rising": (1, -1)}.items():
        yield Sprite(f"gomoku/beam/{name}", beam(*step))
