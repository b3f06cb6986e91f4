"""Who the enemies are: each is a rig, a pace, an attack, a death and perhaps a power."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from art.defense_enemies import marsh_deaths, meadow_deaths, peaks_deaths, poses, powers
from art.defense_enemies.golem import Golem
from art.defense_enemies.old_cap import OldCap
from art.defense_enemies.poses import BITE, CHOP, DIVE, POUNCE, SHOOT, THRUST, Action
from art.defense_enemies.rigs import Beast, Biped, Flyer, Giant, Mounted, Rig
from art.defense_enemies.shapeless import Slime, Wisp
from art.defense_enemies.warlord import Warlord
from art.defense_enemies.winged import Dragon, Imp
from kit import Canvas

GOBLIN = Biped("goblin-head", "goblin-cap", "rags", "dagger", skin="ijkl", legs="hjkl")
ORC = Biped(
    "orc-head", "orc-helmet", "plate", "axe", "ijkl", "bcde", leg_length=6, stride=4, arm=3, shield="pavise"
)
DIGGER = Biped("mole-head", "mole-helmet", "overalls", "claws", "345T", "QRST", leg_length=3, stride=3, arm=2)
WOLF = Beast("wolf-head", "wolf-tail", "bcde")
BAT = Flyer("bat-head", "bat-wing", "PQR")
OGRE = Giant("ogre-head", "trunk", "rstu")
POACHER = Biped("fox-head", "poacher-hat", "jerkin", "bow", "vwxy", "mvwx", leg_length=7, arm=9, pack="brush")
WITCH = Biped(
    "witch-head", "witch-hat", "witch-robe", "healing-staff", "PQRk", "1abc", leg_length=2, stride=3, arm=6
)
WARLORD = Warlord()

SPORELING = Biped(
    "sporeling-head", "sporeling-cap", "stalk", None, None, "opMN", leg_length=3, stride=2, hunch=0
)
SLIME = Slime("slime-face", radius=10, hop=2, budding=True)
SLIMELET = Slime("slimelet-face", radius=5, hop=6, budding=False)
NEWT = Biped(
    "newt-head", None, "newt-body", "trident", "RSTT", "QRST", leg_length=4, hunch=1, arm=6, shield="ward"
)
TUSKER = Beast("boar-head", "boar-tail", "mnop", length=8, leg_length=5, stride=3, bulk=3, load="barding")
WISP = Wisp()
NECROMANCER = Biped("necromancer-hood", None, "shroud", "scythe", "234e", None, leg_length=2, arm=4)
BONES = Biped("skull", None, "ribs", "rusty-sword", "cdef", "cdef", leg_length=6, stride=3, arm=3)
OLD_CAP = OldCap()

SAPPER = Biped(
    "sapper-head",
    "sapper-cap",
    "apron",
    "bomb",
    "ijkl",
    "mnop",
    leg_length=4,
    hunch=2,
    arm=6,
    pack="powder-keg",
)
IMP = Imp()
RIDER = Mounted(WOLF, GOBLIN, "saddled-goblin", "lance", "rider-portrait")
GOLEM = Golem()
DRAKE = Dragon("drake", "ABCD", "DEE", "wxy", scale=0.56, neck=(20, -5, 28, -8), height=14)
WYRM = Dragon("wyrm", "qrst", "wxy", "sxy", scale=1, neck=(19, -15, 21, -28), height=0, boss=True, span=1.4)
FLYING_WYRM = replace(WYRM, neck=(21, -10, 28, -17), height=22)


class Power(NamedTuple):
    action: Action
    flourish: Callable[[list[Canvas]], None]
    name: str = "cast"


class Enemy(NamedTuple):
    name: str
    rig: Rig
    frame_ms: int
    attack: Action
    death: list[Canvas]
    powers: tuple[Power, ...] = ()
    boss: bool = False  # it takes its time over its powers and its death


def breath(dragon: Dragon, name: str = "cast") -> Power:
    return Power(poses.BREATHE, partial(powers.fire, dragon=dragon), name)


def _meadow() -> list[Enemy]:
    deaths = meadow_deaths
    commands = (Power(poses.DRUM, powers.drumbeat), Power(poses.STOMP, powers.tremor, "stomp"))
    return [
        Enemy("goblin", GOBLIN, 85, CHOP, deaths.backflip(GOBLIN)),
        Enemy("wolf", WOLF, 65, POUNCE, deaths.tumble(WOLF)),
        Enemy("orc", ORC, 115, CHOP, deaths.kneel_and_fall(ORC)),
        Enemy("bat", BAT, 70, DIVE, deaths.spiral_down(BAT)),
        Enemy("digger", DIGGER, 85, CHOP, deaths.own_grave(DIGGER)),
        Enemy("ogre", OGRE, 160, CHOP, deaths.timber(OGRE)),
        Enemy("poacher", POACHER, 100, SHOOT, deaths.pirouette(POACHER)),
        Enemy("witch", WITCH, 110, CHOP, deaths.melt(WITCH), (Power(poses.RAISE, powers.heal),)),
        Enemy("warlord", WARLORD, 170, CHOP, deaths.last_beat(WARLORD), commands, boss=True),
    ]


def _marsh() -> list[Enemy]:
    deaths = marsh_deaths
    summons = (Power(poses.RAISE, powers.summon),)
    blights = (Power(poses.SHAKE, powers.spores), Power(poses.SHAKE, powers.shed, "shed"))
    return [
        Enemy("sporeling", SPORELING, 65, POUNCE, deaths.pop(SPORELING)),
        Enemy("slime", SLIME, 130, POUNCE, deaths.divide(SLIME)),
        Enemy("slimelet", SLIMELET, 80, POUNCE, deaths.splat(SLIMELET)),
        Enemy("newt", NEWT, 90, THRUST, deaths.flop(NEWT)),
        Enemy("tusker", TUSKER, 105, POUNCE, deaths.plough(TUSKER), (Power(poses.SHAKE, powers.regrow),)),
        Enemy("wisp", WISP, 90, DIVE, deaths.gutter(WISP)),
        Enemy("necromancer", NECROMANCER, 150, CHOP, deaths.give_up_the_ghost(NECROMANCER), summons),
        Enemy("bones", BONES, 95, CHOP, deaths.clatter(BONES)),
        Enemy("old-cap", OLD_CAP, 190, CHOP, deaths.wither(OLD_CAP), blights, boss=True),
    ]


def _peaks() -> list[Enemy]:
    deaths = peaks_deaths
    return [
        Enemy("sapper", SAPPER, 80, CHOP, deaths.backfire(SAPPER), (Power(poses.LOB, powers.light_fuse),)),
        Enemy("imp", IMP, 55, DIVE, deaths.burn_out(IMP)),
        Enemy("rider", RIDER, 70, POUNCE, deaths.unseat(RIDER)),
        Enemy("golem", GOLEM, 180, CHOP, deaths.crumble(GOLEM)),
        Enemy("drake", DRAKE, 105, DIVE, deaths.crash(DRAKE)),
        Enemy("wyrm", WYRM, 160, BITE, deaths.petrify(WYRM), (breath(WYRM),), boss=True),
    ]


def enemies() -> list[Enemy]:
    return [*_meadow(), *_marsh(), *_peaks()]
