"""What an archer tower grows into: the longbowman's white spire, or a living tree of thorns."""

import math
from collections.abc import Iterator, Sequence

from art.defense.archers import at_ease, volley
from art.defense.crews import X, Y, aimed_animations, breath, finished, footing
from art.defense.fittings import FITTINGS, FLAG
from art.defense.masonry import GILT, MARBLE, cone, drum, hoop, overhang
from art.defense.statuses import MOTES
from kit import Art, Canvas, chance, grow, limb, puff, read_frames, sparkle
from kit.palette import BLUE, WOOD

_PARTS = read_frames(__file__)
_SHOT = (1, 1, 2, 3)  # the longbowman's poses through a shot
_BALCONY = Y - 35
_BOUGH = Y - 24
# Back to front: x and y from the plot, and radius.
_CROWN = ((0, -58, 9), (-11, -53, 8), (11, -53, 8), (-17, -45, 6), (17, -45, 6), (-5, -48, 8), (7, -47, 7))
_ROSES = ((-14, -54), (-3, -61), (9, -56), (17, -46), (-6, -47), (-19, -44), (5, -46))


def _spire(bowman: Canvas, frame: int) -> Canvas:
    tower = footing(15)
    drum(tower, X, Y - 2, 12, 9, MARBLE, top="fd")
    drum(tower, X, Y - 10, 8, 21, MARBLE)
    hoop(tower, X, Y - 9, 12, GILT)
    for side in (-1, 1):
        drum(tower, X + side * 14, Y, 3, 15, MARBLE, (4, 3))
        cone(tower, X + side * 14, Y - 15, 5, 9, BLUE)
    tower.draw(FITTINGS["door"].swapped("pon", "DCB"), X - 1, Y + 3)
    tower.stamp(X - 3, Y - 24, "DCCCCCB " * 13 + "CCB.CBB CB...BA B.....A")
    tower.stamp(X - 2, Y - 20, "..f.. .ffe. f.f.e ..z.. ..z.. ..z.. .tzs. .t.s.")
    overhang(tower, X, _BALCONY + 5, 11)
    drum(tower, X, _BALCONY + 5, 14, 5, MARBLE, top="yc")
    drum(tower, X - 9, _BALCONY - 2, 4, 13, MARBLE, (4, 3))
    cone(tower, X - 9, _BALCONY - 15, 7, 10, BLUE)
    tower.draw(FLAG[frame % len(FLAG)], X - 9, _BALCONY - 23)
    tower.draw(bowman, X + 1, _BALCONY + 1)
    tower.draw(_PARTS["eagle"][0], X, _BALCONY + 9)
    return finished(tower)


def _spire_idle(frame: int) -> Canvas:
    bowman = _PARTS["longbowman"][0]
    return _spire(bowman.pivoted(bowman.pivot[0], bowman.pivot[1] - breath(frame)), frame)


def _spire_shot(frame: int, left: bool) -> Canvas:
    bowman = _PARTS["longbowman"][_SHOT[frame]]
    tower = _spire(bowman.flipped() if left else bowman, frame)
    if frame < 2:
        sparkle(tower, X + (-12 if left else 13), _BALCONY - 7, 6 - 3 * frame)
    return tower


def _trunk() -> Canvas:
    tree = footing(16)
    tree.fill(tree.oval(X, Y - 3, 14, 5.5), "h")
    wood = tree.polygon(X - 9, Y, X - 6, Y - 14, X - 7, Y - 44, X + 8, Y - 44, X + 7, Y - 14, X + 10, Y)
    for dx, dy in ((-16, 2), (-7, 5), (8, 5), (17, 1)):
        wood |= tree.curve(2.2, X + dx / 4, Y - 12, X + dx / 2, Y - 3, X + dx, Y + dy)
    puff(tree, wood, "mnop", "1")
    for dx in (-4, 0, 4):
        tree.darken(tree.curve(0, X + dx, Y - 42, X + dx + 1, Y - 20, X + dx - 1, Y - 10, X + dx * 1.6, Y))
    tree.stamp(X - 2, Y - 4, ".mmm. m000m m0l0m m0k0n m000n")
    for rise in (4, 11):
        limb(tree, (X - 8, Y - rise - 1, X, Y - rise - 2, X + 8, Y - rise - 6), 2, "jkl")
    for dx, dy in ((-14, 2), (14, 2)):
        briar = MOTES["briar"][0]
        tree.draw(briar if dx < 0 else briar.flipped(), X + dx, Y + dy)
    return tree


def _crown(tree: Canvas, frame: int) -> None:
    for number, (dx, dy, radius) in enumerate(_CROWN):
        x, y = X + dx + (breath(frame, number) if number % 2 else 0), Y + dy
        tree.fill(grow(tree.oval(x, y, radius, radius * 0.75)), "g")
        for turn in range(7):
            angle = (turn + chance("leaf", number)) * math.tau / 6
            reach = (radius - 3) * (turn < 6)
            lit = math.cos(angle) + math.sin(angle) * 1.4 < 0 or not reach
            leaves = _PARTS["leaves"][0].swapped("123", "ikl" if lit else "ghi")
            tree.draw(leaves, x + math.cos(angle) * reach, y + math.sin(angle) * reach * 0.75 - (not reach))
    for dx, dy in _ROSES:
        tree.draw(_PARTS["rose"][0], X + dx, Y + dy, shadow=(1, 1))


def _tree(archers: Sequence[Canvas], frame: int) -> Canvas:
    tree = _trunk()
    overhang(tree, X, _BOUGH + 3, 11)
    drum(tree, X, _BOUGH + 3, 16, 4, WOOD, (3, 9), "Mo")
    tree.darken(tree.rect(X - 7, _BOUGH - 18, 15, 12))
    _crown(tree, frame)
    for archer, (dx, dy) in zip(archers, ((-9, -1), (8, -1)), strict=True):
        tree.draw(archer, X + dx, _BOUGH + dy)
    for dx in (-14, -8, 0, 8, 14):
        tree.draw(_PARTS["stake"][0].leaned(dx / 40), X + dx, _BOUGH + 9 - dx * dx // 40)
    for dx in (-11, 4):
        tree.draw(_PARTS["rose"][0], X + dx, _BOUGH + 8 - dx * dx // 40)
    return finished(tree)


def sprites() -> Iterator[Art]:
    yield from aimed_animations("longbow", _spire_idle, _spire_shot)
    yield from aimed_animations(
        "thornwood",
        lambda frame: _tree(at_ease(_PARTS["wood-folk"], frame, watching_behind=True), frame),
        lambda frame, left: _tree(volley(_PARTS["wood-folk"], frame, left), frame),
    )
