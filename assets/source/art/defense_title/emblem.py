"""The logo: gold letters on a royal shield, between crossed swords and under a crown."""

from collections.abc import Iterator

from kit import Art, Canvas, Sprite, bands, bevel, edge, grid, grow, logo, move, shrink, sparkle

_CROWN = grid(
    "..........fz.......... .fz.......zy.......zy. .zy......zzyx......yx. .zzy....zzyyxx....yxx. "
    ".zzyy..zzyyyyxx..yyxx. .zzyyyzzyyyyyyxxyyxxw. ..zyyyyyyytsyyyyyxxw.. ..zyDCyyytfsryyyDCxw.. "
    "..zyCByyyysryyyxCBxw.. ..xxxxxxxxxxxxwwwwww.. ..zzyyyyyyyyyyxxxxww..",
    11,
    10,
).outlined("0")


def _sword(emblem: Canvas, x: int, y: int, side: int) -> None:
    """Its point up and outward, crossing (x, y) at a slope of one in two."""

    def at(along: float, across: float = 0) -> tuple[float, float]:
        return x + side * (along - across / 2), y - along / 2 - across

    sword = Canvas(emblem.width, emblem.height)
    sword.fill(sword.polygon(*at(-50, 3.5), *at(74, 3.5), *at(86), *at(74, -3.5), *at(-50, -3.5)), "d")
    sword.fill(sword.polygon(*at(-50, 3.5), *at(74, 3.5), *at(86), *at(-50)), "f")
    bevel(sword, sword.stroke(2.2, *at(-64), *at(-78)) | sword.stroke(2.2, *at(-50), *at(-64)), "mno")
    bevel(sword, sword.stroke(2.2, *at(-62, 9), *at(-62, -9)) | sword.ellipse(*at(-80), 4), "wyz")
    emblem.draw(sword.outlined("0"))


def _shield(emblem: Canvas, x: int, top: int) -> None:
    half = (0, 0, 22, 0, 42, 2, 44, 4, 44, 40, 40, 66, 20, 86, 0, 96, 0, 96)
    right = emblem.blob(*(value + (top if at % 2 else x) for at, value in enumerate(half)))
    shape = right | emblem.polygon(x, top, x + 30, top, x + 20, top + 80, x, top + 96)
    shape |= shape[:, ::-1]
    emblem.fill(grow(shape), "0")
    bevel(emblem, shape, "wxz")
    field = emblem.fill(shrink(shape, 3), "A")
    bands(emblem, shrink(field), "CBBA")
    emblem.darken(shrink(field) & (emblem.xs >= x) & ~emblem.where("A"))
    emblem.lighten(edge(shrink(field), -1, -1))


def emblem() -> Canvas:
    picture = Canvas(260, 116).centred()
    x = picture.pivot[0]
    for side in (-1, 1):
        _sword(picture, x, 54, side)
    _shield(picture, x, 15)
    picture.draw(_CROWN, x, 14)
    picture.draw(logo("KINGDOM", 17, 20, 3.5, depth=3, gap=2, outline="0", side="v"), x, 41, shadow=(0, 2))
    picture.draw(logo("WATCH", 14, 15, 3, "ffEED", "B", "0", depth=3, gap=2), x, 72, shadow=(0, 2))
    picture.underlay(move(picture.solid, 1, 3))
    sparkle(picture, x - 81, 29, 5)
    sparkle(picture, x + 54, 63, 4, "E")
    return picture.cropped().centred()


def sprites() -> Iterator[Art]:
    yield Sprite("defense/logo", emblem())
