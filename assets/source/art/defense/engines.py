"""The two war machines: the rocket silo and the drop hammer."""

from collections.abc import Iterator

from art.defense.crews import CREW, X, Y, animations, breath, finished, footing
from art.defense.fittings import FITTINGS, FLAG
from art.defense.masonry import drum, hoop, wall
from art.defense.motion import cloud, kicked_dust
from kit import Art, Canvas, ball, bevel, limb, sparkle

_IRON = "1abcde"
_SILO_DECK = Y - 27
_RELOADING = (28, 28, 16, 6)  # how deep in the silo the next rocket is, through a shot
_HAMMER_RAISED = 17
_HAMMER_BLOW = (0, 2, 0, 9)


def _silo(frame: int, depth: int) -> Canvas:
    tower = footing(19)
    drum(tower, X, Y - 1, 13, 26, _IRON, (9, 6), top="yc")
    stripes = Canvas(tower.width, tower.height)
    hoop(stripes, X, Y - 21, 14, "wwxyyz", 4)
    stripes.fill(stripes.solid & ((stripes.xs + stripes.ys) % 6 < 3), "1")
    tower.draw(stripes)
    tower.draw(FITTINGS["door"].swapped("pon", "DCB"), X - 1, Y + 5)
    tower.draw(FITTINGS["banner"], X - 1, Y - 13)
    tower.fill(tower.oval(X, _SILO_DECK, 8.5, 3.6), "0")
    tower.box(X + 9, _SILO_DECK - 22, 1, 20, "c")
    tower.draw(FLAG[frame % len(FLAG)], X + 9, _SILO_DECK - 22)
    tower.draw(CREW["dish"][frame // 2], X - 11, _SILO_DECK - 2)
    tower.draw(CREW["great-rocket"][0], X, _SILO_DECK + 1 + depth, clip=tower.ys < _SILO_DECK + 3)
    for side in (-1, 1):
        pod = Canvas(tower.width, tower.height)
        drum(pod, X + side * 14, Y + 2, 6, 11, _IRON, (9, 6), top="y0")
        pod.stamp(X + side * 14 - 1, Y - 2, "fz zy" if (frame // 2 + side // 2) % 2 else "sr rq")
        tower.draw(pod.outlined())
        tower.draw(CREW["rocket"][0], X + side * 14, Y - 5, clip=tower.ys < Y - 7)
    return finished(tower)


def _launch(frame: int) -> Canvas:
    tower = _silo(frame, _RELOADING[frame])
    for side in (-1, 1, 0)[: 3 if frame < 2 else 2]:
        x, y = X + side * (5 + frame * 4), _SILO_DECK - 2 - frame - (side == 0) * 6
        cloud(tower, x, y, (4.5, 5.5, 4, 2.4)[frame], "cdef" if frame else "xyzf")
    return tower


def _hammer(frame: int, lift: int, *, ducking: bool = False) -> Canvas:
    tower, beam = footing(19), Y - 44
    wall(tower, X - 13, beam, 27, 37, _IRON, 2, (9, 5))
    tower.darken(tower.rect(X - 13, beam, 27, 9))
    for x in (X - 9, X + 8):
        for link in range(beam + 2 + lift % 4, Y - 10, 4):
            tower.stamp(x, link, "xw w. xw")
    tower.fill(tower.oval(X, Y - 3, 10, 4), "b")
    for dx, dy in ((-13, 1), (-7, 6), (2, 7), (10, 4), (13, -1)):
        crack = tower.line(X, Y - 3, X + dx / 2 + 1, Y - 3 + dy / 2, X + dx, Y - 3 + dy)
        tower.fill(crack, "r")
        tower.fill(crack & tower.oval(X, Y - 3, 10, 4), "x")
    ball(tower, X, Y - 3, 4.5, 2, "xyz" if frame % 4 < 2 else "sxy")
    for side in (-1, 1):
        drum(tower, X + side * 16, Y - 3, 4, 40, brick=(5, 5))
        drum(tower, X + side * 16, Y - 1, 5, 8, _IRON)
        for rune, rise in enumerate((17, 26, 35)):
            lit = ducking or rune == frame // 2
            tower.stamp(
                X + side * 16 - 1, Y - rise, ".a. aba .a.", a="D" if lit else "B", b="f" if lit else "C"
            )
    bottom = Y - 4 - lift
    limb(tower, (X, bottom - 41, X, bottom - 8), 5, "bde", "1")
    ball(tower, X, bottom - 41, 4, 3, "wxyz", "1")
    tower.draw(CREW["hammer-head"][0], X, bottom)
    bevel(tower, tower.rect(X - 21, beam - 3, 43, 7), "ABC", "1")
    tower.box(X - 21, beam + 2, 43, 1, "y")
    for side in (-1, 1):
        tower.draw(CREW["cog"][(frame // 2 + (side > 0)) % 2], X + side * 7 + 1, beam)
        flag = FLAG[(frame + side) % len(FLAG)]
        tower.draw(flag if side > 0 else flag.flipped(), X + side * 16, beam - 4)
    tower.draw(CREW["gunner"][ducking], X - 15, Y + 6)
    return finished(tower)


def _strike(frame: int) -> Canvas:
    tower = _hammer(2 * frame, _HAMMER_BLOW[frame], ducking=frame < 3)
    kicked_dust(tower, X, Y - 1, 17, 5, (frame + 0.5) / 4.2)
    for side in (-1, 1) if frame == 0 else ():
        sparkle(tower, X + side * 10, Y - 5, 6)
    return tower


def sprites() -> Iterator[Art]:
    yield from animations("missile", lambda frame: _silo(frame, 0), _launch)
    yield from animations("quake", lambda frame: _hammer(frame, _HAMMER_RAISED - breath(frame)), _strike)
