"""The castle and the lesser buildings, with the pivot at the foot of the door."""

import numpy as np

from art.defense.fittings import FITTINGS
from art.defense.masonry import cone, drum, overhang, roof, wall
from art.defense_scenery.nature import rock
from kit import DARK, Canvas, Mask, chance, grid, limb, shade
from kit.palette import BLUE, GOLD, STONE

SANDSTONE = "mopMNf"  # warm, to part the castle from grey cliffs

_MERLON = grid("ffffe eeeed edddc edddc ddddc")
_IVY = grid("..k.. .kj.. kj... .ji.. ..jk. .ki.j jijji")
_ORE_CART = grid("...yz.y.... ..yzyyzyx.. eeeeeeddddc dcccccbbbba .dccccbbba. .cbbbbbbaa. ..e0...e0..", 5, 6)


def turret(canvas: Canvas, x: int, y: int, radius: int, height: int, cap: int) -> None:
    """A round tower standing on (x, y). The tip of its roof is `height + cap + 5` above that."""
    canvas.box(x + radius, y - height, 4, height + 4, DARK)
    tower = Canvas(canvas.width, canvas.height)
    drum(tower, x, y, radius + 1, 6)
    drum(tower, x, y - 5, radius, height - 5)
    overhang(tower, x, y - height + 1, radius)
    drum(tower, x, y - height, radius + 2, 5)
    cone(tower, x, y - height - 5, radius + 4, cap, BLUE)
    tower.draw(FITTINGS["slit"], x - 2, y - height + 11)
    if height > 38:
        tower.draw(FITTINGS["banner"].swapped("ABCD", "qrst"), x - 2, y - 17)
    canvas.draw(tower.outlined())


def rampart(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """A battlemented wall whose face has its top left at (x, y)."""
    canvas.box(x, y - 8, width, 8, "b")
    canvas.box(x, y - 9, width, 2, "d")
    wall(canvas, x, y, width, height)
    canvas.box(x, y, width, 1, "f")
    canvas.box(x, y + 4, width, 2, DARK)
    for left in range(x, x + width, 8):
        canvas.draw(_MERLON, left, y - 4)


def gate(canvas: Canvas, x: int, y: int) -> None:
    """An arch with its portcullis half raised and its threshold at (x, y)."""
    spring = y - 17

    def arch(radius: float) -> Mask:
        return canvas.oval(x, spring, radius) | canvas.rect(x - radius, spring, 2 * radius, 17)

    canvas.fill(arch(15.5), "b")
    stones = canvas.fill(arch(14.5), "e")
    canvas.fill(stones & (np.arctan2(canvas.ys - spring, canvas.xs - x) * 14 % 5 < 1), "c")
    opening = canvas.fill(arch(11.5), "0")
    shade(canvas, opening & (canvas.ys > y - 11), "1mnop", (canvas.ys - y + 10) / 2.2)
    canvas.fill(opening & (canvas.ys < spring + 4) & ((canvas.xs - x) % 4 == 0), "c")
    canvas.fill(opening & (canvas.ys < spring + 2) & ((canvas.ys - spring) % 4 == 3), "b")
    canvas.draw(FITTINGS["arms"], x - 4, y - 39)


def castle() -> Canvas:
    keep = Canvas(170, 150, pivot=(80, 135))
    wall(keep, 52, 62, 58, 44, level=2)
    roof(keep, 49, 45, 64, 19, BLUE, 8)
    for x in range(62, 104, 12):
        keep.draw(FITTINGS["slit"], x, 70)
    turret(keep, 132, 108, 10, 32, 18)
    rampart(keep, 16, 102, 154, 28)
    rampart(keep, 56, 93, 48, 42)
    gate(keep, *keep.pivot)
    turret(keep, 50, 132, 12, 46, 24)
    turret(keep, 110, 132, 12, 46, 24)
    turret(keep, 16, 128, 9, 32, 17)
    keep = keep.swapped(STONE, SANDSTONE).outlined()
    keep.underlay(keep.rounded(10, 120, 170, 21, 7) & ~keep.rect(69, 130, 25, 12))
    return keep.cropped()


def cottage() -> Canvas:
    house = Canvas(64, 44, pivot=(32, 36))
    house.box(19, 24, 27, 13, "N")
    wall(house, 19, 34, 27, 4)
    for x in (19, 28, 37, 45):
        house.box(x, 24, 1, 10, "n")
    house.fill(house.line(38, 33, 44, 26), "o")
    roof(house, 16, 11, 33, 14, GOLD)
    house.draw(FITTINGS["door"], 33, 37)
    house.draw(FITTINGS["slit"], 24, 28)
    wall(house, 38, 6, 5, 7, brick=(3, 3))
    return house.cropped().outlined()


def ruin() -> Canvas:
    site = Canvas(64, 44, pivot=(32, 36))
    for x, y, height in ((20, 30, 22), (44, 32, 10), (33, 25, 15)):
        column = Canvas(site.width, site.height)
        column.box(x - 5, y - 2, 11, 4, "c")
        column.box(x - 5, y - 2, 11, 1, "e")
        for flute, colour in enumerate("efdecdb"):
            top = y - height + int(chance(x, flute // 2) * 4)
            column.box(x - 3 + flute, top, 1, y - top - 1, colour)
            column.dot(x - 3 + flute, top, "f")
        column.box(x - 3, y - 8, 7, 1, DARK)
        column.draw(_IVY, x - 4, y - 7)
        site.draw(column.outlined("a"))
    site.draw(rock(3, 4), 31, 36)
    site.underlay(site.oval(35, 32, 22, 7))
    return site.cropped()


def mine() -> Canvas:
    """An adit to set into the foot of a cliff, with rails and a cart in front."""
    adit = Canvas(30, 46, pivot=(15, 25))
    adit.fill(adit.oval(15, 18, 13, 17) & (adit.ys < 26), "a")
    adit.box(7, 8, 16, 18, "0")
    adit.box(9, 22, 12, 4, "1")
    for x in (5, 22):
        adit.box(x, 7, 3, 19, "o")
        adit.box(x, 7, 1, 19, "p")
    for y, colour in enumerate("Moom", 5):
        adit.box(3, y, 24, 1, colour)
    for y in range(26, 40, 3):
        adit.box(9, y, 13, 1, "n")
    for x in (11, 19):
        adit.box(x, 23, 1, 17, "d")
    adit.draw(_ORE_CART.outlined(), 15, 42)
    return adit


def pit_mouth() -> Canvas:
    """A mine's mouth, wide enough for a road to come out of it."""
    mouth = Canvas(60, 48, pivot=(30, 46))
    mouth.fill(mouth.rounded(4, 4, 52, 60, 14) & (mouth.ys < 46), "1")
    shade(mouth, mouth.rect(12, 14, 36, 33), "00001qvop", (mouth.ys - 14) / 3.7)
    for beam in ((10, 45, 11, 12), (49, 45, 48, 12), (12, 21, 19, 13), (47, 21, 40, 13), (6, 11, 53, 11)):
        limb(mouth, beam, 4, "opM", "m")
    mouth.stamp(26, 6, ".ffNNM. fNNNNMM N00N00M NNN0NMM .NMNMM.")
    return mouth
