"""The shaman's hut and the totems that he plants."""

from collections.abc import Iterator

from art.defense.crews import CREW, X, Y, animations, finished, footing
from art.defense.masonry import TILT, drum
from art.defense_enemies.burrowing import half_buried, throw_clods
from kit import Animation, Art, Canvas, bands, limb, sparkle

SPIRIT_FIRE = [flame.swapped("xyz", "QST") for flame in CREW["flame"]]

_HUT_RADIUS, _HUT_HEIGHT = 14, 42
# The colours of each totem's flame, its outline last.
_TOTEMS = {"ember-totem": "xyzr", "frost-totem": "CDEB"}
_DANCE = (0, 1, 0, 1, 2, 1, 2, 1)


def _hut() -> Canvas:
    hut = footing(19)
    x, floor = X, Y - 5
    peak = floor - _HUT_HEIGHT
    for dx in (-5, 5):
        limb(hut, (x - dx // 2, peak + 5, x + dx * 1.3, peak - 6), 2, "nop")
    down = (hut.ys - peak) / _HUT_HEIGHT
    across = (hut.xs - x) / (2 + (_HUT_RADIUS - 2) * down.clip(0, 1) ** 0.8)
    height = floor - hut.ys + (1 - across.clip(-1, 1) ** 2) ** 0.5 * _HUT_RADIUS * TILT * down
    hide = (abs(across) < 1) & (hut.ys >= peak) & (height >= 0)
    light = 1.02 - abs(across + 0.45) * 0.62
    bands(hut, hide, "2345", light)
    seams = (abs(abs(across) - 0.55) < 0.06) | ((abs(height - 24) < 0.5) & (hut.xs % 3 > 0))
    hut.darken(hide & seams)
    bands(hut, hide & (abs(height - 6 - abs(hut.xs % 6 - 3)) < 1.3), "wxyz", light)
    bands(hut, hide & (abs(height - 33 - hut.xs % 4 // 2) < 1.5), "wxyz", light)
    hut.fill(hut.facet(x - 10, floor + 5, x, floor - 14, x + 10, floor + 5), "y")
    hut.fill(hut.facet(x - 8, floor + 5, x, floor - 11, x + 8, floor + 5), "0")
    hut.draw(CREW["horned-skull"][0], x, floor - 20)
    for side, totem in zip((-1, 1), _TOTEMS, strict=True):
        drum(hut, X + side * 16, Y + 1, 4, 11, brick=(5, 4))
        hut.stamp(x + side * 7 - 1, peak - 5, ".p. .o. ffe fed tsr .s.")
        hut.draw(CREW[totem][0].outlined(), X + side * 16, Y - 8)
    return hut


def _lodge(frame: int, step: int, leap: int) -> Canvas:
    hut = _hut()
    hut.draw(CREW["shaman"][step], X, Y + 3 - leap)
    hut = finished(hut)
    hut.draw(SPIRIT_FIRE[frame % len(SPIRIT_FIRE)].outlined("P"), X, Y - 8 - _HUT_HEIGHT)
    return hut


def _summon(frame: int) -> Canvas:
    hut = _lodge(frame, 2 if frame < 3 else 1, (4, 6, 3, 0)[frame])
    sparkle(hut, X, Y - 24, (9, 6, 4, 2)[frame], "S")
    for side, colour in ((-1, "y"), (1, "D")):
        sparkle(hut, X + side * 16, Y - 30 - 4 * frame, 4 - frame, colour)
    return hut


def _totem(name: str, depth: int, phase: float | None = None) -> Canvas:
    frame = half_buried(CREW[name][0], depth - 2, 4)
    if phase is not None:
        throw_clods(frame, phase, 8)
    return frame


def _glowing(name: str, frame: int) -> Canvas:
    totem, fire = _totem(name, 0), _TOTEMS[name]
    x, y = totem.pivot
    if frame > 1:
        totem = totem.swapped("zE", "ff")
    totem.draw(CREW["flame"][frame].swapped("xyz", fire[:3]).outlined(fire[3]), x, y - 22)
    return totem


def sprites() -> Iterator[Art]:
    yield from animations("totem", lambda frame: _lodge(frame, _DANCE[frame], 0), _summon)
    for name in _TOTEMS:
        for move, depths in (("rise", (19, 12, 4, -3, -1, 0)), ("sink", (-1, 3, 8, 13, 18, 24))):
            frames = [_totem(name, depth, number / len(depths)) for number, depth in enumerate(depths)]
            yield Animation(f"defense/{name}/{move}", frames, 55)
        yield Animation(f"defense/{name}/idle", [_glowing(name, frame) for frame in range(4)], 110)
