"""The meadow's landmarks, with the pivot at the foot of the door."""

from art.defense.fittings import FITTINGS
from art.defense.masonry import cone, drum, roof, wall
from art.defense_scenery.strongholds import stakes
from kit import Canvas, edge, shade
from kit.palette import BLUE, RED, STONE, WOOD

_WINDOW = "nnnnn nzmyn nmmmn nymxn nnnnn"


def windmill() -> Canvas:
    """Its sails, a prop, turn 38 pixels above the pivot."""
    mill = Canvas(44, 68, pivot=(22, 62))
    drum(mill, 22, 57, 13, 8)
    drum(mill, 22, 50, 12, 13, "opMNff", (9, 7))
    drum(mill, 22, 38, 10, 12, "opMNff", (9, 7))
    cone(mill, 22, 24, 13, 15, RED)
    mill.draw(FITTINGS["door"], 22, 62)
    return mill.cropped().outlined()


def timbered_house(width: int, ramp: str) -> Canvas:
    """A stone floor under a half-timbered one."""
    house = Canvas(width + 16, 64, pivot=(width // 2 + 8, 58))
    wall(house, 9, 46, width - 2, 13)
    house.box(7, 31, width + 2, 15, "N")
    for x in range(7, width + 9, 12):
        house.box(x, 31, 1, 15, "n")
        if x + 10 < width + 9:
            house.stamp(x + 4, 37, _WINDOW)
    house.box(7, 45, width + 2, 1, "n")
    house.darken(house.rect(7, 46, width + 2, 2))
    roof(house, 4, 14, width + 8, 19, ramp, 6)
    wall(house, width - 6, 8, 6, 9, brick=(3, 3))
    house.draw(FITTINGS["door"], *house.pivot)
    house.stamp(13, 50, _WINDOW)
    return house.cropped().outlined()


def watermill() -> Canvas:
    return timbered_house(34, BLUE)


def inn() -> Canvas:
    house = timbered_house(59, RED).padded(12)
    x, y = house.pivot
    sign = Canvas.typed("nnnnnnnnnn ...n...n.. ..ppppppp. ..pffffop. ..pyyyxpp. ..pyyxxop. ..ppppppp.")
    house.draw(sign.outlined(), x + 31, y - 22)
    return house.cropped()


def stall(seed: int) -> Canvas:
    """A market stall under a striped awning."""
    booth = Canvas(32, 30, pivot=(16, 27))
    booth.box(5, 10, 22, 12, "m")
    for x in (4, 26):
        booth.box(x, 10, 2, 18, "o")
    booth.box(4, 21, 24, 6, "o")
    booth.box(4, 21, 24, 1, "M")
    booth.stamp(7, 18, ".t.t..lk..y.y..ts tssts.kjkyxyxtssr ssrsrjjijxxwxsrrr")
    stripe = (booth.xs - 2) // 4 % 2 == 0
    awning = booth.facet(5, 3, 26, 3, 29, 11, 2, 11) | (booth.rect(2, 11, 28, 3) & (booth.xs % 4 != 1))
    booth.fill(awning, "f")
    booth.fill(awning & stripe, "sCx"[seed % 3])
    booth.darken(awning & (booth.ys > 10))
    return booth.cropped().outlined()


def well() -> Canvas:
    shaft = Canvas(26, 34, pivot=(13, 28))
    drum(shaft, 13, 27, 7, 6, brick=(4, 3), top="eA")
    for x in (6, 20):
        shaft.box(x, 10, 1, 12, "o")
    shaft.box(13, 12, 1, 8, "M")
    roof(shaft, 3, 5, 21, 8, RED, 3)
    return shaft.cropped().outlined()


def war_tent(seed: int) -> Canvas:
    tent = Canvas(50, 44, pivot=(25, 38))
    tent.fill(tent.line(20, 3, 27, 14) | tent.line(30, 3, 23, 14), "M")
    hide = tent.facet(25, 9, 32, 21, 44, 35, 34, 39, 16, 39, 6, 35, 18, 21)
    across = (tent.xs - 25) / (tent.ys - 6.5)
    shade(tent, hide, ("qrst", "mnop")[seed % 2], 2.3 - across * 2.6)
    tent.darken(hide & (across * 4.5 % 1 < 0.14))
    tent.fill(hide & (abs(tent.ys - 22 - tent.xs % 4 // 2) < 1), "N")
    flap = tent.fill(tent.facet(25, 26, 30, 39, 20, 39), "0")
    tent.fill(edge(flap, -1, 0), "M")
    return tent.cropped().outlined()


def palisade() -> Canvas:
    logs = Canvas(44, 28, pivot=(22, 25))
    stakes(logs, 2, 11, 40, 15)
    return logs.swapped(STONE, WOOD).cropped().outlined()
