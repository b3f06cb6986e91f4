"""The nine-slices that hold things: lacquered boards in brass frames, and the ribbon that titles them."""

from collections.abc import Iterator

from kit import (
    Animation,
    Art,
    Canvas,
    Mask,
    Sprite,
    bands,
    bevel,
    edge,
    grid_sprites,
    move,
    read_grids,
    shrink,
)

ORNAMENTS = read_grids(__file__, "ornaments.grid")


def _rings(canvas: Canvas, mask: Mask, *rings: str) -> Mask:
    """Paints inward a pixel at a time; each ring is its top-left, then its bottom-right colour."""
    for ring in rings:
        canvas.fill(mask, ring[0])
        canvas.fill(edge(mask, 1, 0) | edge(mask, 0, 1), ring[1])
        mask = shrink(mask)
    return mask


def _corners(canvas: Canvas, ornament: Canvas, inset: int = 0, under: int = 0) -> None:
    right, bottom = canvas.width - 1 - inset, canvas.height - 1 - inset - under
    low = ornament.upended().swapped("fzy", "zyx")
    canvas.draw(ornament, inset, inset)
    canvas.draw(ornament.flipped(), right, inset)
    canvas.draw(low, inset, bottom)
    canvas.draw(low.flipped(), right, bottom)


def panel() -> Canvas:
    canvas = Canvas(40, 40)
    board = canvas.rounded(1, 1, 38, 36, 3)
    canvas.fill(move(board, 1, 3), "shadow")
    face = _rings(canvas, board, "00", "zw", "xx", "vv", "11", "33")
    canvas.fill(face, "2")
    # The lacquer catches the light under the top rail, and darkens toward the foot.
    canvas.fill(face & ((canvas.ys < 11) | (canvas.ys == 12) | (canvas.ys == 14)), "3")
    canvas.fill(face & (canvas.ys == 28), "1")
    _corners(canvas, ORNAMENTS["panel-corner"], under=2)
    return canvas


def well() -> Canvas:
    canvas = Canvas(12, 12)
    canvas.fill(_rings(canvas, canvas.rounded(0, 0, 12, 12, 3), "03", "01"), "1")
    return canvas


def card(focused: bool) -> Canvas:
    canvas = Canvas(28, 28)
    rings = ("00", "fx", "yy", "AA", "CB") if focused else ("00", "Mo", "pn", "00", "32")
    face = _rings(canvas, canvas.rounded(0, 0, 28, 28, 4), *rings)
    canvas.fill(face, "A" if focused else "2")
    _corners(canvas, ORNAMENTS["card-corner" if focused else "rivet"], inset=0 if focused else 2)
    return canvas


def toast() -> Canvas:
    canvas = Canvas(20, 16)
    canvas.fill(_rings(canvas, canvas.rounded(0, 0, 20, 16, 5), "00", "zx", "20"), "1")
    return canvas


def grand_toast() -> Canvas:
    canvas = Canvas(32, 32)
    face = _rings(canvas, canvas.rounded(1, 1, 30, 30, 3), "00", "zw", "yx", "vv", "11", "QP")
    canvas.fill(face, "P")
    _corners(canvas, ORNAMENTS["panel-corner"])
    return canvas


def plaque(won: bool) -> Canvas:
    canvas = Canvas(12, 12)
    face = _rings(canvas, canvas.rounded(0, 0, 12, 11, 2), "yw" if won else "32")
    canvas.fill(face, "A" if won else "2")
    canvas.fill(edge(face, 0, -1) & won, "B")
    return canvas


def ribbon() -> Canvas:
    canvas = Canvas(48, 28)
    tail = ORNAMENTS["ribbon-tail"]
    canvas.draw(tail, 0, 7)
    canvas.draw(tail.flipped(), 47, 7)
    band = shrink(canvas.fill(canvas.rounded(10, 0, 28, 26, 2), "0"))
    bands(canvas, band, "zxrt" + "s" * 15 + "rrqyw")
    canvas.lighten(edge(band, -1, 0))
    canvas.darken(edge(band, 1, 0))
    return canvas


def bar() -> Canvas:
    canvas = Canvas(8, 22)
    bands(canvas, canvas.everywhere, "0xv02" + "1" * 15 + "00")
    return canvas


def row(marked: bool) -> Canvas:
    canvas = Canvas(16, 14)
    strip = canvas.rounded(0, 0, 16, 13, 2)
    bevel(canvas, strip, "xBy" if marked else "223")
    if marked:
        canvas.stamp(1, 4, "y zy fzy zy y")
    return canvas


def focus() -> list[Canvas]:
    frames = []
    for inset in (0, 1):
        frames.append(Canvas(20, 20))
        _corners(frames[-1], ORNAMENTS["bracket"], inset)
    return frames


def sprites() -> Iterator[Art]:
    yield Sprite("ui/panel", panel(), (15, 15, 15, 17))
    yield Sprite("ui/well", well(), (4, 4, 4, 4))
    yield Sprite("ui/card", card(focused=False), (10, 10, 10, 10))
    yield Sprite("ui/card-focus", card(focused=True), (10, 10, 10, 10))
    yield Sprite("ui/toast", toast(), (6, 6, 6, 6))
    yield Sprite("ui/grand-toast", grand_toast(), (15, 15, 15, 15))
    yield Sprite("ui/plaque", plaque(won=False), (4, 4, 4, 4))
    yield Sprite("ui/plaque-won", plaque(won=True), (4, 4, 4, 4))
    yield Sprite("ui/ribbon", ribbon(), (18, 8, 18, 8))
    yield Sprite("ui/bar", bar(), (2, 5, 2, 3))
    yield Sprite("ui/row", row(marked=False), (5, 3, 3, 3))
    yield Sprite("ui/row-marked", row(marked=True), (5, 3, 3, 3))
    yield Animation("ui/focus", focus(), (380, 260), (8, 8, 8, 8))
    yield from grid_sprites("ui", __file__, "controls.grid")
    yield from grid_sprites("ui", __file__, "marks.grid")
