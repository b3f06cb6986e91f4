"""What grows and stands in the marsh, with the pivot at the foot."""

import math
import random
from functools import cache

from art.defense.fittings import FITTINGS
from art.defense.masonry import cone, roof
from art.defense_scenery.nature import oak
from kit import DARK, Canvas, ball, chance, edge, limb, move, puff, tone
from kit.palette import PINK

GLOOM = "1gghij"
ORCHID = PINK
_MOSS = "ghijkl"


@cache
def willow(seed: int, ramp: str = _MOSS) -> Canvas:
    """Three tiers of fronds that hang from a dome."""
    luck = random.Random(seed)
    tree = Canvas(52, 56, pivot=(26, 50))
    limb(tree, (26, 50, 25, 40, 27, 28), 5, "mno")
    tree.stamp(20, 48, "..on.....nm.. .on.......nm. on..........m")
    radius = 15 + seed % 3
    for tier, (reach, top) in enumerate(((radius, 24), (radius - 3, 18), (radius - 8, 14))):
        for dx in range(-reach, reach + 1):
            across = dx / (reach + 0.5)
            start = top + round(9 * (1 - math.sqrt(1 - across * across)))
            length = 14 - tier * 3 + luck.randint(-1, 3) + dx % 2 * 3 - (tier == 0 and abs(dx) < 5) * 4
            light = 1.7 + tier * 0.55 - across * 0.9 + dx % 2 * 0.6
            tree.box(26 + dx, start + length, 1, 2, DARK)
            for down in range(length):
                tree.dot(26 + dx, start + down, tone(ramp, light + 0.6 - down / 9))
    return tree.cropped().outlined(ramp[0])


def _bough(tree: Canvas, luck: random.Random, x: float, y: float, angle: float, width: int) -> None:
    length = 4 + width * 1.7 + luck.random() * 3
    tip = x + math.sin(angle) * length, y - math.cos(angle) * length
    tree.fill(tree.line(x, y, *tip, width=width), "b")
    if width > 1:
        for turn in (-0.7, 0.6):
            _bough(tree, luck, *tip, angle * 0.6 + turn + luck.uniform(-0.3, 0.3), width - 1 - (width > 3))


@cache
def dead_tree(seed: int, ramp: str = "1bcd") -> Canvas:
    luck = random.Random(seed)
    tree = Canvas(60, 60, pivot=(30, 54))
    tree.fill(tree.facet(24, 55, 28, 50, 29, 44, 32, 44, 33, 51, 37, 55, 31, 54), "b")
    _bough(tree, luck, 30, 52, luck.uniform(-0.2, 0.2), 5)
    tree.fill(edge(tree.solid, -2, 0), "c")
    tree.fill(edge(tree.solid, -1, -1) & move(tree.solid, -1, 0), "d")
    tree.box(30, 45, 2, 3, "1")
    return tree.cropped().outlined().swapped("1bcd", ramp)


def cap(canvas: Canvas, x: int, y: int, radius: int, ramp: str) -> None:
    """A spotted cap whose rim circles (x, y), over its gills."""
    gills = canvas.fill(canvas.oval(x, y + 1, radius - 1, radius * 0.3), "p")
    canvas.fill(gills & (canvas.xs % 2 == 0), "o")
    dome = canvas.oval(x, y, radius + 0.5, radius * 0.9) & (canvas.ys < y)
    dome = puff(canvas, dome | canvas.oval(x, y - 1, radius + 0.5, radius * 0.2), ramp[:4], ramp[0])
    for number, (u, v) in enumerate(((-0.55, 0.3), (-0.15, 0.66), (0.1, 0.2), (0.48, 0.5), (0.76, 0.12))):
        size = radius * (0.11 + 0.07 * chance(radius, number)) + 0.4
        spot = canvas.oval(x + u * radius, y - v * radius, size, size * 0.7)
        canvas.fill(spot & dome, "f" if u < 0.3 else ramp[4])


@cache
def giant_toadstool(seed: int, radius: int = 16, ramp: str = ORCHID) -> Canvas:
    height, lean = round(radius * 1.2) + 3, (seed % 3 - 1) * 3
    stool = Canvas(2 * radius + 16, 3 * radius + 12).footed()
    x, y = stool.pivot
    stalk = stool.curve(radius * 0.22 + 0.5, x, y - 4, x - lean, y - height / 2, x + lean, y - height)
    puff(stool, stalk | stool.oval(x, y - 3, radius * 0.33 + 1, 3), "pMNf")
    stool.darken(stool.oval(x + lean, y - height + 3, radius, radius * 0.4))
    cap(stool, x + lean, y - height, radius, ramp)
    return stool.cropped().outlined()


@cache
def menhir(seed: int, height: int = 20) -> Canvas:
    stone = Canvas(18, height + 4, pivot=(9, height + 2))
    lean = seed % 3 - 1
    shape = stone.facet(4, height + 2, 4 + lean, 4, 7 + lean, 1, 11 + lean, 3, 13, height + 2)
    stone.fill(shape, "c")
    stone.fill(edge(shape, 3, 0), "b")
    stone.fill(edge(shape, -1, -2), "d")
    stone.stamp(7, 7, ("D.D .E. .D. D..", "DD. D.E DD. D.D", ".E. DDD .D. .D.")[seed % 3])
    stone.stamp(4, height - 1, "j........ ij..j.... iijiih.ih")
    return stone.cropped().outlined()


def barrow(seed: int) -> Canvas:
    """A turfed mound with a stone doorway."""
    mound = Canvas(72, 48, pivot=(36, 42))
    dome = (mound.oval(36, 36, 30, 25) & (mound.ys < 37)) | mound.oval(36, 36, 30, 7)
    puff(mound, dome, "ghijk", "g")
    for number in range(46):
        x, y = 10 + chance(seed, number) * 50, 14 + chance(number, seed, 1) * 24
        mound.draw(Canvas.typed("+.+ .+." if number % 2 else "-.- .-."), x, y, clip=dome)
    for dx in (-27, -21, -15, 15, 21, 27):
        ball(mound, 36 + dx, 42 - dx * dx // 170, 3.2, 2.8, "bcd", "a")
    mound.box(27, 24, 19, 20, "1")
    mound.box(32, 30, 9, 14, "0")
    for x, y, width, height in ((28, 29, 4, 14), (41, 29, 4, 14), (26, 24, 21, 5)):
        slab = mound.fill(mound.rect(x, y, width, height), "c")
        mound.fill(edge(slab, -1, -1), "d")
        mound.fill(edge(slab, 1, 1), "b")
    mound.stamp(32, 25, "D.DD.E.D .D.D.D.D")
    return mound.cropped()


def _stilted(canvas: Canvas, x: int, y: int, half: int) -> None:
    """A plank cabin on a platform whose stilts stand on row y."""
    for dx in (-half - 3, -half // 3, half // 3, half + 2):
        canvas.box(x + dx, y - 9, 2, 10, "n")
        canvas.box(x + dx, y - 9, 1, 10, "o")
    canvas.box(x - half - 5, y - 14, 2 * half + 11, 5, "p")
    canvas.box(x - half - 5, y - 10, 2 * half + 11, 2, "n")
    boards = canvas.fill(canvas.rect(x - half, y - 28, 2 * half + 1, 16), "o")
    canvas.fill(boards & (canvas.xs % 4 == 0), "n")
    canvas.draw(FITTINGS["door"], x + 5, y - 13)
    canvas.stamp(x - 8, y - 22, "mmmmm mzmym mmmmm mymxm mmmmm")
    canvas.stamp(x + 3, y - 9, "p...p ppppp o...o o...o ppppp o...o o...o ppppp o...o o...o")


def stilt_hut() -> Canvas:
    hut = Canvas(56, 56, pivot=(28, 50))
    _stilted(hut, 28, 50, 13)
    roof(hut, 10, 9, 37, 16, "ghijk", 7)
    return hut.cropped().outlined()


def witch_hut() -> Canvas:
    """Its roof is a crooked hat."""
    hut, hat = Canvas(70, 90, pivot=(35, 84)), Canvas(60, 50, pivot=(30, 38))
    _stilted(hut, 35, 84, 15)
    cone(hat, 30, 38, 22, 34, "1PQRS")
    hat.stamp(26, 30, ".mmm. mlklm mkljm mmmmm")
    hut.draw(hat.leaned(0.25), 35, 50)
    return hut.cropped().outlined()


def dark_bush(seed: int) -> Canvas:
    crown = oak(seed % 5, 7, GLOOM)
    return crown.part(0, 0, crown.width, crown.height - 4).footed()
