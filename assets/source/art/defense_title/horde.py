"""The enemy on a ledge, black against the setting sun, and the dark shore that frames the title."""

from art.defense_enemies.rigs import Rig
from art.defense_enemies.roster import GOBLIN, OGRE, ORC, WOLF
from art.defense_scenery.nature import bush
from art.defense_title.citadel import crag, night_pine
from art.defense_title.dusk import HEIGHT, WIDTH, ridge
from kit import Canvas, chance, edge, move, noise
from kit.palette import GREEN

# Drawn from the right like the castle's crag, then mirrored.
_LEDGE = ((462, 206), (470, 219), (482, 233), (488, 248), (480, 263), (468, 278), (462, 294))
_BROW = ((0, 199), (60, 202), (130, 205), (176, 207))
_SHORE = ((0, 290), (150, 300), (210, 334), (320, 346), (430, 338), (520, 318), (640, 296))
# The rig, its frame, where it stands and whether it carries a torch.
_RANKS: tuple[tuple[Rig, int, int, int, bool], ...] = (
    (GOBLIN, 2, 14, 201, True), (ORC, 0, 42, 203, False), (GOBLIN, 0, 68, 204, True),
    (OGRE, 2, 102, 206, False), (ORC, 3, 134, 207, False), (WOLF, 4, 160, 208, False),
)  # fmt: skip
TORCHES = [(x + 10, y - 24) for _, _, x, y, torch in _RANKS if torch]


def horde(frame: int) -> Canvas:
    """Each breathes in its own time."""
    layer = Canvas(WIDTH, HEIGHT)
    for number, (rig, pose, x, y, _) in enumerate(_RANKS):
        figure = rig.walking(pose)
        shape = figure.copy()
        shape.fill(figure.solid, "1")
        shape.fill(edge(figure.solid, 0, -1), "q")
        shape.fill(
            figure.where("ftz") & (move(figure.where("0"), 1, 0) | move(figure.where("0"), -1, 0)), "t"
        )
        layer.draw(shape, x, y + (frame + number) // 2 % 2)
    for x, y in TORCHES:
        layer.box(x, y, 1, 18, "1")
    return layer


def foreground() -> Canvas:
    land = crag(_LEDGE, "0012P").flipped().pivoted(0, 0)
    turf = ridge(land, _BROW, 2, 7) & (land.xs < 178 - (land.ys - 206) * 2)
    land.fill(turf & (land.ys < 216 + noise(WIDTH, HEIGHT, 3, 99, 8) * 7), "1")
    land.fill(edge(turf, 0, -1), "q")
    shore = land.fill(ridge(land, _SHORE, 4, 9), "0")
    for x in range(0, WIDTH, 3):
        top = int(shore[:, x].argmax())
        land.fill(
            land.line(x, top, x + chance("lean", x) * 4 - 2, top - 2 - chance("reed", x) ** 3 * 12), "0"
        )
    for row, drop in enumerate((2, 24, 48, 72)):
        for x in (*range(row * 7, 170, 19), *range(WIDTH - row * 7, 500, -19)):
            y = int(shore[:, min(x, WIDTH - 1)].argmax()) + drop + chance("stand", x) * 10
            tree = night_pine(x % 5, 32 + x % 3 * 5)
            land.draw(tree if (x + row) % 4 else bush(x % 3, 9).swapped(GREEN, "001gh2"), x, y)
    return land
