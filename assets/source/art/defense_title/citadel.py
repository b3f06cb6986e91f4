"""The castle on its crag, as the title sees it: violet in shadow, salmon where the sun still reaches."""

from art.defense.fittings import FITTINGS
from art.defense.masonry import roof, wall
from art.defense_scenery.buildings import gate, rampart, turret
from art.defense_scenery.nature import pine
from art.defense_title.dusk import HEIGHT, WIDTH
from kit import Canvas, bands, chance, edge, rim
from kit.palette import BLUE, GREEN, STONE

GATE = (520, 208)
WATERLINE = 254
# x, y, radius, height and height of the roof.
_BACK_TURRETS = ((560, 150, 13, 74, 34), (510, 160, 9, 52, 24), (606, 170, 10, 56, 26))
_FRONT_TURRETS = (
    (454, 200, 9, 36, 20),
    (490, 206, 12, 50, 24),
    (550, 206, 12, 50, 24),
    (624, 204, 12, 42, 24),
)
SPIRES = [(x, y - height - cap - 3) for x, y, _, height, cap in _BACK_TURRETS + _FRONT_TURRETS]

_CRAG = ((440, 199), (432, 211), (424, 223), (440, 234))
_DUSK_STONE = "1234tu"


def _castle() -> Canvas:
    castle = Canvas(WIDTH, HEIGHT)
    for tower in _BACK_TURRETS:
        turret(castle, *tower)
    wall(castle, 520, 132, 76, 50, level=2)
    roof(castle, 517, 114, 82, 20, BLUE, 9)
    for x in range(528, 594, 10):
        castle.draw(FITTINGS["slit"], x, 140)
    rampart(castle, 454, 176, 186, 28)
    rampart(castle, 496, 166, 48, 42)
    gate(castle, *GATE)
    for x in range(574, 610, 14):
        castle.draw(FITTINGS["slit"], x, 186)
    for tower in _FRONT_TURRETS:
        turret(castle, *tower)
    doorway = castle.rect(GATE[0] - 11, GATE[1] - 30, 23, 30)
    bars = doorway & castle.where("bc")
    bands(castle, doorway & castle.where("01mnop"), "vwxy")
    castle.fill(bars, "1")
    castle.fill(castle.where("mnop"), "1")
    return castle.swapped(STONE + BLUE + "wxy", _DUSK_STONE + "1ABCu" + "xyz").outlined()


def crag(tiers: tuple[tuple[int, int], ...], ramp: str) -> Canvas:
    """Rows of tall blocks, each from its left end and top to the screen's right edge.

    The ramp is the cracks, the dark side, the lit side, its rim, and its rim near the left end.
    """
    rock = Canvas(WIDTH, HEIGHT)
    for left, top in tiers:
        x = left
        while x < WIDTH:
            width, y = 11 + int(chance("crag width", top, x) * 14), top + chance("crag top", top, x) * 6
            block = rock.facet(x, y + 4, x + 4, y, x + width - 2, y + 1, x + width, y + 24, x - 2, y + 22)
            rock.fill(rim(block), ramp[0])
            rock.fill(block, ramp[1])
            rock.fill(edge(block, -width // 2, 0) | edge(block, 0, -3), ramp[2])
            rock.fill(edge(block, -1, -1), ramp[4] if x < left + 30 else ramp[3])
            x += width
    return rock


def night_pine(seed: int, height: int) -> Canvas:
    return pine(seed, height).swapped(GREEN + "mn", "01gh22" + "01")


def citadel() -> Canvas:
    scene = Canvas(WIDTH, HEIGHT)
    scene.draw(_castle())
    scene.draw(crag(_CRAG, "1234t"), clip=~scene.rect(GATE[0] - 16, 0, 33, GATE[1]))
    scene.darken(edge(scene.solid, 0, 3) & (scene.ys > GATE[1]))
    scene.fill(rim(scene.solid) & (scene.ys > WATERLINE) & (scene.xs % 11 < 8), "5")
    for step in range(12):
        x, y, width = GATE[0] - 11 - step * 3 // 2, GATE[1] + step * 4, 23 + step
        scene.box(x - 1, y, width + 2, 4, "1")
        scene.box(x, y, width, 3, "3" if step > 2 else "w")
        scene.box(x, y, width, 1, "4" if step > 4 else "x" if step > 1 else "y")
    for seed, (x, y) in enumerate(((584, 232), (604, 240), (630, 236), (566, 250), (618, 258), (466, 244))):
        scene.draw(night_pine(seed, 28 + seed % 3 * 5), x, y)
    return scene
