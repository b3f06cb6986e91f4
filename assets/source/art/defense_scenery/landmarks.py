"""The sights that a level is remembered by, with the pivot at the foot."""

from art.defense.masonry import wall
from art.defense_scenery.marsh import menhir
from art.defense_scenery.peaks import BONE
from art.defense_scenery.strongholds import stakes
from kit import Canvas, ball, chance, edge, limb, noise, puff, read_grids, shade
from kit.palette import STONE

_TYPED = read_grids(__file__)


def statue() -> Canvas:
    """A gilded knight on a stepped plinth."""
    monument = Canvas(36, 56, pivot=(18, 52))
    for half, top, height in ((13, 46, 7), (8, 35, 12)):
        wall(monument, 18 - half, top, 2 * half + 1, height)
        monument.box(18 - half, top - 2, 2 * half + 1, 3, "e")
        monument.box(18 - half, top, 2 * half + 1, 1, "f")
    monument.stamp(14, 38, "wwwwwwwww wzyyyyyxw wywwywwxw wwwwwwwww")
    monument.outline("a")
    monument.draw(_TYPED["knight"], 18, 34)
    return monument.cropped()


def war_gate() -> Canvas:
    """Logs between two tusks, under a horned skull."""
    gate = Canvas(76, 80, pivot=(38, 74))
    stakes(gate, 18, 28, 40, 46)
    for x in (10, 50):
        stakes(gate, x, 42, 16, 33)
    gate = gate.swapped(STONE, "1mnopM")
    door = gate.fill(gate.rounded(28, 50, 21, 40, 8) & (gate.ys < 75), "0")
    shade(gate, door & (gate.ys > 63), "1qrs", (gate.ys - 64) / 3)
    for x in (13, 55):
        flag = gate.fill(gate.facet(x, 48, x + 8, 48, x + 8, 66, x + 4, 62, x, 66), "s")
        gate.fill(edge(flag, 2, 0), "r")
        gate.stamp(x + 2, 52, "1.1.1 .111. .1.1.")
    for side in (-1, 1):
        puff(gate, gate.curve(2.2, 38 + side * 12, 74, 38 + side * 15, 60, 38 + side * 7, 50), BONE, "m")
        horn = gate.curve(3, 38 + side * 9, 28, 38 + side * 22, 28, 38 + side * 25, 18)
        puff(
            gate, horn | gate.curve(1.5, 38 + side * 25, 18, 38 + side * 24, 12, 38 + side * 19, 7), BONE, "m"
        )
    puff(gate, gate.oval(38, 31, 12, 10) | gate.rounded(31, 34, 15, 14, 3), BONE, "m", cast=2)
    gate.draw(_TYPED["scowl"], 38, 29)
    return gate.cropped().outlined()


def catapult() -> Canvas:
    engine = Canvas(56, 44, pivot=(28, 39))
    for beam in (
        (10, 30, 46, 30),
        (36, 29, 33, 14),
        (6, 34, 44, 34),
        (34, 32, 12, 11),
        (32, 34, 30, 17),
        (42, 33, 31, 18),
    ):
        limb(engine, beam, 3, "nop", "m")
    ball(engine, 10, 7, 4.4, 4, "abcd", "1")
    puff(engine, engine.oval(10, 9, 6.5, 5) & (engine.ys > 8), "mno", "m")
    engine.stamp(31, 6, "nsssss nssrr. nrr... n..... n..... n..... n..... n.....")
    for x in (13, 38):
        ball(engine, x, 35, 5, 5, "mnop", "m")
        ball(engine, x, 35, 1.6, 1.6, "bde")
    return engine.cropped().outlined()


def wreck() -> Canvas:
    """A cog, down by the bow."""
    ship = Canvas(92, 68, pivot=(46, 60))
    limb(ship, (42, 46, 52, 4), 3, "nop")
    sail = ship.polygon(33, 9, 70, 18, 67, 33, 62, 27, 58, 39, 52, 30, 46, 36, 41, 27, 35, 33, 30, 24)
    puff(ship, sail & ~ship.oval(56, 22, 2.5, 3), "WXYN", "U")
    ship.darken(sail & ((ship.xs + ship.ys // 4) % 9 == 0))
    limb(ship, (31, 8, 72, 18), 2, "nop")
    ship.fill(ship.polygon(8, 28, 27, 30, 30, 39, 82, 52, 80, 58, 8, 40), "n")
    hull = ship.polygon(5, 31, 24, 35, 26, 44, 56, 52, 82, 56, 80, 61, 18, 61, 9, 48)
    strake = ship.ys - ship.xs // 4
    shade(ship, hull, "pon", (strake - 28) / 9)
    ship.darken(hull & (strake % 4 == 0))
    ship.fill(edge(hull, 0, -1), "M")
    breach = ship.fill(ship.polygon(36, 61, 38, 52, 44, 54, 49, 52, 57, 61), "1")
    ship.fill(breach & (ship.xs % 5 == 0), "o")
    for x, y in ((11, 38), (17, 40)):
        ship.stamp(x, y, "mmmm m11m m11m mmmm")
    ship.fill(hull & ~breach & (ship.ys + noise(92, 68, 3, 9, 4) * 9 > 58), "i")
    return ship.cropped().outlined()


def sunken_king() -> Canvas:
    """A colossus, up to its beard in the bog."""
    head = Canvas(48, 52, pivot=(24, 46))
    puff(head, head.rounded(7, 16, 35, 40, 9), "abcd")
    face = puff(head, head.rounded(12, 16, 24, 26, 7), "bcde", "a")
    beard = puff(head, head.blob(8, 60, 10, 34, 24, 36, 38, 34, 40, 60), "bcde", "a")
    head.darken(beard & (head.xs % 4 == 0) & (head.ys > 40))
    head.draw(_TYPED["king"], 24, 23, clip=face | beard)
    crown = head.facet(
        8, 19, 6, 5, 13, 11, 16, 3, 21, 10, 25, 2, 29, 10, 33, 7, 36, 12, 42, 6, 40, 19, 24, 21
    )
    puff(head, crown, "JKLO", "1", cast=1)
    for x in (14, 23, 33):
        head.stamp(x, 15, "zy yx")
    head.fill(head.solid & (noise(48, 52, 5, 7, 3) + abs(head.xs - 24) / 60 > 0.52), "i")
    head.fill(head.ys > 46 - abs(head.xs - 24) // 9, ".")
    return head.cropped().outlined()


def trilithon(seed: int) -> Canvas:
    arch = Canvas(40, 40, pivot=(20, 35))
    for side in (-1, 1):
        arch.draw(menhir(seed + side, 21), 20 + side * 8, 35)
    puff(arch, arch.facet(5, 11, 33, 9, 35, 15, 6, 17), "bcde", "1", cast=2)
    arch.stamp(8, 10, "kjjj.jj jii..i. .i.....")
    return arch.cropped()


def frozen_fall() -> Canvas:
    """To hang on a cliff about 44 pixels high."""
    fall = Canvas(56, 68, pivot=(28, 60))
    for x, y, radius in ((13, 57, 8), (42, 57, 9), (28, 59, 12)):
        ball(fall, x, y, radius, radius * 0.5, "DEff", "C")
    for top, reach, length in ((26, 18, 32), (14, 16, 24), (5, 14, 17)):
        for dx in sorted(range(-reach, reach + 1, 4), key=abs, reverse=True):
            x, tip = 28 + dx, top + length * (0.7 + 0.4 * chance(top, dx))
            puff(
                fall, fall.facet(x - 2, top, x + 3, top, x + 2, tip - 8, x, tip, x - 2, tip - 9), "CDEf", "B"
            )
    puff(fall, fall.oval(28, 5, 19, 4), "HIf")
    return fall.cropped()


def mammoth() -> Canvas:
    """In a block of ice, from which its tusks stick out."""
    block = Canvas(84, 62, pivot=(44, 56))
    ice = block.fill(block.facet(12, 54, 10, 20, 20, 6, 48, 2, 70, 10, 77, 30, 74, 55, 46, 59), "D")
    block.fill(ice & block.facet(66, 18, 70, 10, 78, 30, 75, 56, 64, 58), "C")
    block.fill(block.facet(10, 20, 20, 6, 48, 2, 70, 10, 66, 16, 44, 9, 22, 11), "E")
    beast = block.oval(48, 31, 19, 13) | block.oval(38, 23, 10, 10)
    for x in (33, 42, 53, 61):
        beast |= block.rect(x - 3, 36, 7, 17 - x % 2 * 2)
    puff(block, beast, "23F", "A")
    block.darken(beast & (block.xs % 3 == 0) & (block.ys > 33 + block.xs % 4) & (block.ys < 44))
    puff(block, block.oval(27, 24, 9, 10) | block.curve(2.8, 22, 28, 17, 40, 20, 50, 25, 47), "3FG", "A")
    puff(block, block.oval(35, 26, 4, 6), "23F", "A")
    block.stamp(23, 22, "f1 11")
    streak = (block.xs + block.ys) % 34
    block.lighten(ice & ((streak < 2) | (streak == 4)) & (block.xs > 36))
    block.fill(edge(ice, -1, -1), "f")
    block.outline("B")
    puff(block, block.curve(1.7, 25, 33, 17, 42, 5, 39, 3, 27), BONE, "A")
    return block.cropped()
