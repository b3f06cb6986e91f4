"""The six soldiers and two heroes, and every move that they make."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from art.defense.motion import flashed, kicked_dust, rotated
from art.defense_allies.figure import PARTS, Figure, Pose, inked, stage
from kit import Animation, Art, Canvas, Sprite, sparkle

_BARE = "tuN"
_LEATHER = "mno"
TROOPS = {
    "soldier-1": Figure("cap", "jerkin", "short-sword", "buckler", _BARE, _LEATHER),
    "soldier-2": Figure("kettle", "mail", "halberd", "buckler", legs=_LEATHER),
    "soldier-3": Figure("plumed", "cuirass", "sword", "kite", legs="ABC"),
    "warden": Figure("great-helm", "white-plate", "mace", "pavise", "def", "cde", "BCD"),
    "reaver": Figure("wild", "pelt", "axe", None, _BARE, "nop", "ABC", arm=6),
    "militia": Figure("straw", "smock", "pitchfork", None, _BARE, _LEATHER, arm=5),
    "knight": Figure("golden", "gilded", "greatsword", "lion", "def", "cde", "BCD", leg_length=5, arm=5),
    "ranger": Figure("hooded", "leathers", "bow", None, "opM", "nop", "ABC", leg_length=6, arm=6),
}

_BRACED = Pose(near=(-4, 0), far=(3, 0))
_LUNGING = Pose(near=(-4, 0), far=(6, 0), sink=1, lunge=3, flare=3)
_STRIDE = ((4, 0), (0, 0), (-3, 0), (-4, 1), (-1, 3), (3, 2))
_IDLE = (Pose(), Pose(flare=1), Pose(sink=1, flare=1), Pose(sink=1))
_WALK = tuple(
    Pose(_STRIDE[step], _STRIDE[step - 3], (1, -1, 0)[step % 3], hand=(0, step // 3), flare=2 + step % 3)
    for step in range(len(_STRIDE))
)
_RAISED = _BRACED._replace(hand=(0, -6), sink=-1, flare=2)
_WOUND_UP = _BRACED._replace(lunge=-2, hand=(1, -11), tilt=-45)
_BLOW = (
    _BRACED._replace(lunge=-1, hand=(0, -3)),
    _WOUND_UP,
    _LUNGING._replace(hand=(1, 0), tilt=90, smear=True),
    _LUNGING._replace(hand=(0, 1), tilt=90, flare=1),
    _BRACED._replace(lunge=1, tilt=45),
)
_THROW = (*_BLOW[:2], *(pose._replace(armed=False, smear=False) for pose in _BLOW[2:]))
_SHOT = (
    _BRACED._replace(drawn=True, hand=(0, -1)),
    _BRACED._replace(drawn=True, lunge=-1, hand=(1, -1)),
    _BRACED._replace(hand=(2, -1), flare=3),
    _BRACED._replace(hand=(1, -1), flare=2),
    Pose(flare=1),
)
_ATTACK_MS = (70, 90, 70, 90, 80)
_SKILL_MS = (110, 110, 90, 90, 90, 110)


def _frames(figure: Figure, poses: Sequence[Pose]) -> list[Canvas]:
    return [inked(figure.posed(pose)) for pose in poses]


def _death(figure: Figure) -> list[Canvas]:
    """Knocked backwards off his feet, while his weapon spins away."""
    body = (
        replace(figure, shield=None, cape=None)
        .posed(Pose(near=(1, 1), far=(3, 0), hand=(-3, 0), armed=False))
        .cropped()
    )
    frames = [flashed(figure.posed(_BRACED).leaned(-0.15).outlined("0"))]
    for number, (degrees, lift) in enumerate(((-25, 2), (-60, 4), (-90, -1), (-90, 1), (-90, -1), (-90, -1))):
        frame = stage()
        x, y = frame.pivot
        weapon = rotated(PARTS[figure.weapon][0], min(90 * number, 270) + 180).cropped().footed()
        frame.draw(inked(weapon), x + 11 + min(number, 3), y - (12, 17, 9, -2, -2, -2)[number])
        frame.draw(rotated(body, degrees).cropped().footed().outlined("0"), x - 2 - min(number, 3), y - lift)
        if 2 <= number <= 4:
            kicked_dust(frame, x - 4, y - 1, 11, 3, (number - 1.4) / 3)
        frames.append(frame)
    return frames


def _glinting(frames: list[Canvas], dx: int, dy: int, colour: str) -> list[Canvas]:
    for frame, reach in zip(frames, (0, 2, 7, 5, 2, 0), strict=True):
        if reach:
            sparkle(frame, frame.pivot[0] + dx, frame.pivot[1] + dy, reach, colour)
    return frames


def _skills() -> Iterator[tuple[str, list[Canvas]]]:
    knight, ranger = TROOPS["knight"], TROOPS["ranger"]
    wind, swing, follow = _frames(knight, (_WOUND_UP, _BLOW[2], _BLOW[4]))
    yield "knight/sweep", [wind, swing, swing.flipped(), swing, swing.flipped(), follow]
    crouch = _BRACED._replace(sink=2, hand=(0, 1), tilt=45)
    salute = (
        crouch,
        _RAISED,
        *[_RAISED._replace(hand=(0, -9), flare=flare) for flare in (4, 3, 4)],
        _BLOW[0],
    )
    yield "knight/rally-cry", _glinting(_frames(knight, salute), 8, -32, "z")
    aloft = _BRACED._replace(hand=(0, -6), tilt=-45, lunge=-1, flare=2)
    drawn = aloft._replace(drawn=True, sink=1)
    yield (
        "ranger/starfall",
        _glinting(_frames(ranger, (drawn, drawn, aloft, aloft, aloft, _SHOT[3])), 15, -22, "z"),
    )
    low = _LUNGING._replace(sink=2, lunge=1, tilt=45)
    drawn = low._replace(drawn=True)
    yield "ranger/snare", _glinting(_frames(ranger, (drawn, drawn, low, low, low, _SHOT[3])), 15, -4, "l")


def _portrait(figure: Figure) -> Canvas:
    portrait = Canvas(16, 16).centred()
    portrait.draw(PARTS[figure.body][0].outlined("0"), 8, 12 + PARTS[figure.body][0].pivot[1])
    portrait.draw(PARTS[figure.head][0].outlined("0"), 8, 11)
    return portrait


def sprites() -> Iterator[Art]:
    for name, figure in TROOPS.items():
        attack = _SHOT if figure.weapon == "bow" else _BLOW
        yield Animation(f"defense/{name}/idle", _frames(figure, _IDLE), 220)
        yield Animation(f"defense/{name}/walk", _frames(figure, _WALK), 85)
        yield Animation(f"defense/{name}/attack", _frames(figure, attack), _ATTACK_MS)
        yield Animation(f"defense/{name}/death", _death(figure), (70, 70, 70, 80, 80, 90, 240))
        yield Sprite(f"defense/{name}/portrait", _portrait(figure))
    yield Animation("defense/reaver/throw", _frames(TROOPS["reaver"], _THROW), _ATTACK_MS)
    for name, frames in _skills():
        yield Animation(f"defense/{name}", frames, _SKILL_MS)
