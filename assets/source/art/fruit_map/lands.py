"""The four seasons, and the fairground beyond them where a mod's stages stand."""

from art.fruit_map.buildings import barn, fence, haystack, house, lamp, parasol, tent, windmill
from art.fruit_map.life import THINGS
from art.fruit_map.plan import Drift, Plan
from art.fruit_map.plants import bare_tree, bush, fir, rock, tree
from kit import Canvas

_GREEN, _DEEP, _PINK, _WHITE = "gijkl", "ghijk", "QRSTf", "RSTff"
_RED, _AMBER, _YELLOW = "qrstu", "vwxyz", "vxyzz"
_TULIPS = tuple(THINGS["tulip"].swapped("rst", ramp) for ramp in ("rst", "xyz", "RST"))
_LAND = (0, 40, 640, 300)
_CLOUDS = Drift("fruit/scenery/cloud-small", 4, (-60, 4, 760, 22), (5, 0))
_BIRDS = Drift("fruit/scenery/bird", 3, (-200, 14, 1040, 34), (26, 0), 3)


def _wood(*kinds: tuple[str, str]) -> tuple[Canvas, ...]:
    return tuple(tree(radius, ramp, fruit, radius) for ramp, fruit in kinds for radius in (10, 12, 13))


def _crop(*names: str) -> tuple[Canvas, ...]:
    return tuple(THINGS[name] for name in names)


def _life(name: str, *spots: int) -> tuple[tuple[str, int, int], ...]:
    return tuple((f"fruit/map/{name}", x, y) for x, y in zip(spots[::2], spots[1::2], strict=True))


# fmt: off
_SPRING = Plan(
    "spring",
    stops=(62, 236, 120, 284, 196, 290, 244, 238, 200, 184, 216, 122, 292, 110, 350, 152, 372, 220, 452, 284,
           530, 262, 578, 196),
    sky="DDEE", hills="GHjk", ground="jkl", road="pMN",
    trees=_wood((_PINK, ""), (_PINK, ""), (_WHITE, ""), (_GREEN, "Tf")),
    shrubs=(bush(_GREEN, 1), bush(_PINK, 2), rock(1)),
    litter=("daisy", "daisy", "tuft", "tuft", "tuft"),
    ponds=((478, 170, 50, 28),),
    river=(424, 56, 416, 92, 456, 130, 474, 170, 440, 220, 404, 262, 350, 278, 326, 320, 336, 370),
    fields=(((258, 156, 62, 46), _TULIPS),
            ((122, 214, 60, 32), _crop("cabbage"))),
    fixtures=((house("MNf", "rst"), 92, 170), (fence(40), 124, 176), (THINGS["hive"], 132, 158),
              (THINGS["hive"], 148, 162), (fence(72), 508, 148), (THINGS["lily"], 502, 178),
              (THINGS["lily"], 458, 166), (THINGS["reeds"], 522, 164), (THINGS["reeds"], 436, 178)),
    props=(*_life("smoke", 104, 126), *_life("bees", 140, 146), *_life("hen", 72, 186, 112, 192),
           *_life("sheep", 520, 118, 548, 132, 566, 112), *_life("duck", 484, 166, 470, 184),
           *_life("ripple", 430, 104, 440, 220, 362, 276, 496, 154, 332, 312)),
    drifts=(_CLOUDS, _BIRDS, Drift("fruit/scenery/petal", 22, _LAND, (14, 17), 7),
            Drift("fruit/scenery/butterfly", 3, (-20, 110, 680, 190), (11, 0), 12)),
)

_SUMMER = Plan(
    "summer",
    stops=(58, 168, 104, 116, 182, 110, 222, 164, 184, 224, 216, 288, 296, 294, 372, 274, 452, 292, 524, 258,
           514, 184, 576, 138),
    sky="CCDE", hills="BCij", ground="ijk", road="pMN",
    trees=_wood((_DEEP, "xz"), (_GREEN, "su"), (_DEEP, "")),
    shrubs=(bush(_DEEP, 3), bush(_GREEN, 4), rock(2)),
    litter=("poppy", "daisy", "tuft", "tuft", "tuft"),
    shore="N",
    ponds=((364, 184, 96, 44), (400, 150, 52, 34), (318, 200, 56, 34)),
    fields=(((36, 236, 104, 62), _crop("wheat")), ((104, 150, 72, 44), _crop("sunflower")),
            ((556, 262, 62, 42), _crop("melon")), ((246, 92, 72, 32), _crop("melon"))),
    fixtures=((windmill(), 92, 262), (parasol("s"), 312, 142), (parasol("x"), 446, 236),
              (house("MNf", "BCD"), 484, 124), (THINGS["reeds"], 266, 204), (THINGS["lily"], 284, 208)),
    props=(("fruit/scenery/sails", 92, 224), *_life("boat", 392, 176), *_life("fish", 326, 200),
           *_life("ripple", 350, 168, 420, 200, 372, 212, 410, 138, 298, 186, 436, 166),
           *_life("bees", 140, 152), *_life("hen", 516, 132)),
    drifts=(_CLOUDS, _BIRDS, Drift("fruit/scenery/balloon", 1, (-30, 40, 700, 6), (4, 0), 4),
            Drift("fruit/scenery/butterfly", 6, (-20, 100, 680, 200), (13, 0), 12)),
)

_AUTUMN = Plan(
    "autumn",
    stops=(56, 246, 120, 292, 174, 238, 136, 172, 190, 114, 274, 128, 306, 196, 346, 274, 430, 288, 456, 216,
           492, 138, 576, 162),
    sky="tuuz", hills="45wx", ground="opM", road="nMN",
    trees=(*_wood((_RED, ""), (_AMBER, ""), (_AMBER, "rt"), (_YELLOW, "")), fir(30, snowy=False)),
    shrubs=(bush(_RED, 5), bush(_AMBER, 6), rock(3)),
    litter=("fallen-leaves",) * 7 + ("tuft", "tuft", "toadstool"),
    ponds=((250, 284, 42, 20),),
    fields=(((184, 156, 86, 46), _crop("pumpkin")), ((504, 216, 96, 70), _crop("grapevine"))),
    fixtures=((barn(), 384, 172), (haystack(), 358, 206), (haystack(), 408, 212), (haystack(), 388, 232),
              (THINGS["scarecrow"], 228, 180), (fence(56), 200, 220), (THINGS["reeds"], 212, 284),
              (THINGS["reeds"], 286, 278)),
    props=(*_life("hen", 380, 190, 404, 184, 424, 176), *_life("squirrel", 76, 170, 500, 304),
           *_life("duck", 244, 284), *_life("ripple", 266, 290, 236, 276)),
    drifts=(_CLOUDS, _BIRDS, Drift("fruit/map/red-leaf", 12, _LAND, (22, 20), 9),
            Drift("fruit/map/gold-leaf", 12, _LAND, (16, 24), 9)),
)

_WINTER = Plan(
    "winter",
    stops=(56, 162, 120, 118, 194, 140, 166, 214, 206, 286, 292, 288, 346, 228, 334, 152, 404, 112, 462, 172,
           482, 262, 566, 248),
    sky="345T", hills="GfHI", ground="HIf", road="FGH",
    trees=(fir(26, snowy=True), fir(32, snowy=True), fir(38, snowy=True), fir(30, snowy=True), bare_tree(1)),
    shrubs=(rock(4, "bcff"), rock(5, "bcff"), fir(16, snowy=True)),
    litter=("tuft",) * 6 + ("holly",),
    water="DEEf", shore="f",
    ponds=((258, 210, 54, 30),),
    fixtures=((house("nop", "Hff", logs=True), 92, 276), (house("nop", "Hff", logs=True), 408, 236),
              (THINGS["snowman"], 266, 158), (THINGS["snowman"], 400, 272), (fence(40), 28, 290),
              (lamp(), 152, 160), (lamp(), 326, 290), (lamp(), 446, 128), (lamp(), 524, 292)),
    props=(*_life("smoke", 104, 232, 420, 192), *_life("skater", 258, 208), *_life("festive-fir", 552, 196)),
    drifts=(_CLOUDS, Drift("fruit/map/snowflake", 70, (0, 0, 640, 340), (-6, 22), 5)),
)

_FAIR = Plan(
    "fair",
    stops=(60, 176, 112, 120, 190, 128, 196, 204, 182, 280, 268, 290, 320, 226, 340, 140, 424, 116, 454, 196,
           486, 278, 574, 250),
    sky="DDEE", hills="GHij", ground="jkl", road="pMN",
    trees=_wood((_GREEN, "su"), (_DEEP, "xz"), (_DEEP, "")),
    shrubs=(bush(_GREEN, 1), bush(_DEEP, 2)),
    litter=("daisy", "poppy", "tuft", "tuft"),
    fields=(((56, 262, 76, 34), _crop("pumpkin", "melon")),),
    fixtures=((tent("s"), 124, 222), (tent("C"), 262, 196), (tent("R"), 390, 240), (tent("x"), 540, 178),
              (haystack(), 384, 290)),
    props=(*_life("hen", 286, 212, 406, 258), *_life("sheep", 512, 200)),
    drifts=(_CLOUDS, _BIRDS, Drift("fruit/scenery/balloon", 2, (-30, 40, 700, 20), (4, 0), 4),
            Drift("fruit/scenery/butterfly", 4, (-20, 100, 680, 200), (13, 0), 12)),
)
# fmt: on

LANDS = (_SPRING, _SUMMER, _AUTUMN, _WINTER, _FAIR)
