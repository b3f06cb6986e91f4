"""What a forest can be made of. Each stand picks a tree by luck and by the soil, which varies slowly."""

from collections.abc import Callable
from random import Random

from art.defense_scenery.marsh import GLOOM, ORCHID, dead_tree, giant_toadstool, willow
from art.defense_scenery.nature import AUTUMN, oak, pine
from art.defense_scenery.peaks import BASALT, crag, snow_pine
from kit import Canvas
from kit.palette import BLUE, RED

BLOSSOM = "3RSTTf"

Tree = tuple[str, Canvas]  # its kind and picture
Stand = Callable[[Random, float, bool], Tree]  # the flag says that it stands by the picture's frame


def _greenwood(luck: Random, soil: float, framing: bool) -> Tree:
    """Pines and oaks keep to their own stands, and oaks darken toward the frame."""
    seed = luck.randrange(5)
    if soil < -0.08:
        return "pine", pine(seed, 30 + seed * 3)
    if soil > 0.1 and luck.random() < 0.14:
        return "autumn-oak", oak(seed % 2, 13, AUTUMN)
    tree = oak(seed, 12 + seed)
    return "oak", tree.swapped("hijkl", "hhijk") if framing or luck.random() < 0.22 else tree


def _orchard(luck: Random, soil: float, framing: bool) -> Tree:
    if luck.random() < soil + 0.2:
        return "oak", oak(luck.randrange(3), 12, BLOSSOM)
    return _greenwood(luck, 0, framing)


def _autumn(luck: Random, soil: float, framing: bool) -> Tree:
    if luck.random() < soil + 0.7:
        return "autumn-oak", oak(luck.randrange(3), 14, luck.choice((AUTUMN, AUTUMN, "mqrstx")))
    return _greenwood(luck, soil, framing)


def _pinewood(luck: Random, _soil: float, framing: bool) -> Tree:
    return _greenwood(luck, -1, framing)


def _swamp(luck: Random, soil: float, _framing: bool) -> Tree:
    seed = luck.randrange(5)
    if luck.random() < 0.1:
        return "dead-tree", dead_tree(seed)
    return ("willow", willow(seed)) if soil > -0.05 else ("oak", oak(seed, 12 + seed, GLOOM))


def _haunted(luck: Random, soil: float, _framing: bool) -> Tree:
    seed = luck.randrange(5)
    if luck.random() < 0.09:
        return "dead-tree", dead_tree(seed)
    return ("willow", willow(seed, "123455")) if soil > 0 else ("oak", oak(seed, 12 + seed, "012345"))


def _toadstools(luck: Random, soil: float, _framing: bool) -> Tree:
    seed = luck.randrange(5)
    if luck.random() < 0.5:
        return "oak", oak(seed, 12 + seed, GLOOM)
    ramp = RED if soil > 0.12 else BLUE if soil < -0.16 else ORCHID
    return "toadstool", giant_toadstool(seed, 9 + seed * 2, ramp)


def _snow_pines(luck: Random, soil: float, _framing: bool) -> Tree:
    seed = luck.randrange(5)
    return ("crag", crag(seed, 24 + seed * 4)) if soil > 0.26 else ("pine", snow_pine(seed, 30 + seed * 3))


def _crags(luck: Random, soil: float, _framing: bool) -> Tree:
    seed = luck.randrange(6)
    return ("pine", snow_pine(seed)) if soil < -0.2 else ("crag", crag(seed, 22 + seed * 5))


def _basalt(luck: Random, _soil: float, _framing: bool) -> Tree:
    seed = luck.randrange(6)
    if luck.random() < 0.06:
        return "dead-tree", dead_tree(seed, "01mn")
    return "crag", crag(seed, 18 + seed * 5, BASALT, snowy=False)


def _burnt(luck: Random, _soil: float, _framing: bool) -> Tree:
    seed = luck.randrange(5)
    if luck.random() < 0.25:
        return "dead-tree", dead_tree(seed, "0UVW")
    return "pine", pine(seed, 26 + seed * 3).swapped("ghijk", "0UVWW")


# With the decor that stands in for a tree where there is no room for one.
STANDS: dict[str, tuple[Stand, str]] = {
    "greenwood": (_greenwood, "shrub"),
    "orchard": (_orchard, "shrub"),
    "autumn": (_autumn, "shrub"),
    "pinewood": (_pinewood, "shrub"),
    "burnt": (_burnt, "stump"),
    "swamp": (_swamp, "dark-bush"),
    "haunted": (_haunted, "dark-bush"),
    "toadstools": (_toadstools, "glowcaps"),
    "snow-pines": (_snow_pines, "snow-sapling"),
    "crags": (_crags, "snow-rock"),
    "basalt": (_basalt, "cinder"),
}
