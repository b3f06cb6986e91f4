"""The title's sky, mountains and lake. The sun sets on the left, and the middle stays calm for the menu."""

import math

import numpy as np

from kit import DARK, Canvas, Mask, bands, chance, edge, move, noise

WIDTH, HEIGHT = 640, 360
HORIZON = 222
SUN = (104, 180)

_SKY = "1223PQRtxy"
# x, y, length, and the ramp: top, body, underside lit by the sun.
_CLOUDS = (
    (70, 62, 150, "43Q"), (560, 40, 170, "434"), (20, 116, 130, "3Pt"), (196, 132, 110, "3Pt"),
    (400, 126, 130, "32R"), (176, 170, 90, "PQz"), (330, 160, 110, "3Pt"),
)  # fmt: skip
_FAR_PEAKS = ((0, 200), (40, 206), (110, 214), (170, 204), (226, 178), (256, 194), (300, 168), (342, 192),
              (376, 176), (420, 150), (480, 180), (570, 140), (640, 170))  # fmt: skip


def ridge(canvas: Canvas, peaks: tuple[tuple[int, int], ...], roughness: float, seed: int) -> Mask:
    """Everything below a jagged line through the peaks."""
    xs, ys = zip(*peaks, strict=True)
    line = np.interp(np.arange(canvas.width), xs, ys) + noise(canvas.width, 1, 7, 9, seed)[0] * roughness
    return np.asarray(canvas.ys >= line)


def _cloud(sky: Canvas, x: int, y: int, length: int, ramp: str) -> None:
    shape = sky.ellipse(x, y, length / 2, 2.5) | sky.ellipse(x + length * 0.2, y + 4, length / 3, 1.6)
    for lump in range(9):
        along = lump / 8 - 0.5
        size = (1 - abs(along) * 1.5) * (5 + 7 * chance("cloud", x, lump))
        shape |= sky.ellipse(x + along * length * 0.7, y, size * 1.9, size) & (sky.ys <= y)
    sky.fill(shape, ramp[1])
    sky.fill(edge(shape, 2, -2), ramp[0])
    sky.fill(edge(shape, -2, 2), ramp[2])


def _sky(scene: Canvas) -> None:
    glow = np.exp(-(scene.distance(*SUN, 230, 110) ** 2))
    along = scene.ys / HORIZON * 0.66 + glow * 0.36 + noise(WIDTH, HEIGHT, 90, 4, 1) * 0.035
    bands(scene, scene.everywhere, _SKY, along, soft=0.16)
    scene.fill(scene.pool(scene.distance(*SUN, 47), 0.07), "y")
    scene.fill(scene.ellipse(*SUN, 36), "z")
    scene.fill(scene.ellipse(*SUN, 31), "f")
    for star in range(90):
        x, y = int(chance("star x", star) * WIDTH), int(chance("star y", star) ** 1.6 * 105)
        scene.dot(x, y, "e" if star % 4 == 0 else "5" if star % 2 else "4")
    for cloud in _CLOUDS:
        _cloud(scene, *cloud)


def _mountains(scene: Canvas) -> None:
    far = scene.fill(ridge(scene, _FAR_PEAKS, 5, 2), "3")
    crags = noise(WIDTH, HEIGHT, 5, 9, 3) + noise(WIDTH, HEIGHT, 18, 14, 4)
    scene.fill(far & ~move(far, 12, 3) & (crags > -0.25) | far & ~move(far, 24, 5) & (crags > 0.15), "Q")
    scene.fill(far & ~move(far, 2, 1), "t")
    hills = ridge(scene, ((0, 214), (150, 219), (240, 208), (330, 213), (420, 202), (640, 196)), 3, 5)
    for tree in range(150, WIDTH, 4):
        top = int(np.argmax(hills[:, tree])) - 2 - chance("far tree", tree) * 6
        scene.fill(scene.polygon(tree - 3, top + 11, tree + 0.5, top, tree + 4, top + 11), "2")
    scene.fill(hills, "2")


def heavens() -> Canvas:
    scene = Canvas(WIDTH, HEIGHT)
    _sky(scene)
    _mountains(scene)
    return scene


def flood(scene: Canvas) -> None:
    """Mirrors all that is above the horizon, darker and broken by ripples."""
    for y in range(HORIZON, HEIGHT):
        depth = y - HORIZON
        sway = round(math.sin(y * 1.7) * (1 + depth / 22) + (chance("ripple", y) - 0.5) * depth / 9)
        columns = np.clip(np.arange(WIDTH) + sway, 0, WIDTH - 1)
        scene.pixels[y] = scene.pixels[max(HORIZON - 1 - depth * 3 // 2, 0), columns]
    lake = scene.ys >= HORIZON
    scene.fill(lake & scene.where("45e"), "3")
    scene.fill(lake & scene.where("P"), "4")
    scene.fill(lake, DARK)
    scene.fill((scene.ys == HORIZON) & (noise(WIDTH, HEIGHT, 14, 9, 6) > -0.15), "4")
