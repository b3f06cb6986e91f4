"""Boardwalks and stone viaducts, which follow a path in any direction and may bend."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from kit import Field, Mask, edge, move, rim, swap
from kit.shapes import Point
from painter.regions import ROADS, SAND
from painter.site import ROAD_LIFT, ROAD_SQUASH, Site, put
from painter.stamps import STAMPS

_HALF_WIDTH = 20
_POST_GAP = 24
_PLANK = 6


def _survey(site: Site, path: Sequence[Point]) -> tuple[Field, Field, float]:
    """How far each pixel is along the path and to its side, and the path's length."""
    ground = site.ground
    nearest = np.full(ground.pixels.shape, np.inf)
    along, aside, length = np.zeros(nearest.shape), np.zeros(nearest.shape), 0.0
    for (ax, ay), (bx, by) in pairwise(path):
        u, v = ground.xs[:1] - ax, (ground.ys[:, :1] - ay) * ROAD_SQUASH
        dx, dy = bx - ax, (by - ay) * ROAD_SQUASH
        step = math.hypot(dx, dy) or 1
        ahead, across = (u * dx + v * dy) / step, (v * dx - u * dy) / step
        distance = np.hypot(ahead - np.clip(ahead, 0, step), across)
        closer = distance < nearest
        nearest[closer], along[closer] = distance[closer], length + ahead[closer]
        aside[closer] = np.copysign(distance, across)[closer]
        length += step
    ends = (along < 0) | (along > length)
    return along, np.where(ends, np.inf, aside), length


def _posts(along: Field, aside: Field, length: float) -> Iterator[tuple[int, int]]:
    count = max(round(length / _POST_GAP), 1)
    for side in (-_HALF_WIDTH, _HALF_WIDTH):
        ys, xs = np.nonzero(abs(aside - side) < 1)
        for number in range(count + 1 if len(xs) else 0):
            best = abs(along[ys, xs] - length * number / count).argmin()
            yield int(xs[best]), int(ys[best])


def _underside(site: Site, deck: Mask, depth: int) -> Mask:
    """Throws the deck's shadow, and returns its near face."""
    face = np.logical_or.reduce([move(deck, 0, down) for down in range(1, depth + 1)]) & ~deck
    site.ground.darken((move(face | deck, 4, 5) | face) & (site.from_water < 0), 2)
    return np.asarray(face & ((site.from_road > -3) | (site.from_water < 0)))


def _boardwalk(site: Site, along: Field, aside: Field) -> None:
    ground, plank = site.ground, (along // _PLANK).astype(int)
    deck = abs(aside) < _HALF_WIDTH + plank * 7 % 3 - 1
    face = ground.fill(_underside(site, deck, 3), "n")
    ground.fill(rim(deck | face) & (site.from_road > -3), "m")
    ground.fill(deck, "M")
    ground.fill(deck & (plank * 5 % 7 < 2), "p")
    seams = deck & (along % _PLANK < 1)
    ground.fill(seams, "p")
    ground.fill(seams & ((abs(aside) > 12) | (plank * 5 % 7 < 3)), "o")
    ground.fill(edge(deck, 0, -1), "N")


def _driftwood(site: Site, along: Field, aside: Field) -> None:
    _boardwalk(site, along, aside)
    site.ground.fill(abs(aside) < _HALF_WIDTH + 2, swap(SAND, ROADS["clay"]))


def _viaduct(site: Site, along: Field, aside: Field) -> None:
    ground = site.ground
    deck = abs(aside) < _HALF_WIDTH + 2
    face = ground.fill(_underside(site, deck, 8), "b")
    ground.fill(face & ((ground.ys % 3 == 0) | ((ground.xs + ground.ys // 3 * 3) % 7 == 0)), "a")
    ground.fill(deck, "e")
    course = np.where(deck, aside, 0) + along // 8 % 2 * 5
    joints = (along % 8 < 1) | (course % 10 < 1)
    ground.fill(deck & joints & (site.noise(9, 7, "wear") > -0.15), "d")
    kerb = deck & (abs(aside) > _HALF_WIDTH - 3)
    ground.darken(move(kerb, 2, 2) & deck)
    ground.fill(kerb, "b")
    coping = ground.fill(move(kerb, 0, -3), "d")
    ground.fill(edge(coping, -1, -1), "f")
    ground.fill(rim(coping | kerb), "a")


_DECKS = {
    "wood": (_boardwalk, "mooring-post"),
    "driftwood": (_driftwood, "mooring-post"),
    "stone": (_viaduct, "bridge-post"),
}


def paint_walkways(site: Site) -> None:
    for walkway in site.objects("walkway"):
        paint_deck, post = _DECKS[walkway.choice("deck", _DECKS, "wood")]
        along, aside, length = _survey(site, [(x, y - ROAD_LIFT) for x, y in walkway.path])
        paint_deck(site, along, aside)
        for x, y in sorted(_posts(along, aside, length), key=lambda spot: spot[1]):
            put(site.ground, STAMPS[post][0].footed(), x, y + 3)


def paint_rails(site: Site) -> None:
    ground = site.ground
    for rails in site.objects("rails"):
        along, aside, _ = _survey(site, rails.path)
        sleepers = (abs(aside) < 7) & (along % 6 < 2.4)
        ground.darken(move(sleepers, 1, 1))
        ground.fill(sleepers, "o")
        metals = abs(abs(aside) - 4) < 0.62
        ground.fill(move(metals, 0, 1), "a")
        ground.fill(metals, "d")
