#!/usr/bin/env python3
"""Takes the README's screenshots and GIF from the release build, or from the program in $FOURCADE."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
sys.path.insert(0, str(CHECKOUT / "tests/play"))

from driver import Arcade  # noqa: E402
from gomoku_play import good_move  # noqa: E402
from moves import cell, groups, play_run_until, pop_biggest  # noqa: E402

STEPS_A_FRAME = 3
FRAME_MS = 50
UNCHANGED = 255
TERMS = {
    "fruit": ("--mode", "orchard", "--level", "summer-9"),
    "slots": ("--mode", "run"),
    "gomoku": ("--mode", "computer", "--opponent", "hana"),
    "defense": ("--level", "warlords-gate", "--difficulty", "easy"),
}


class Camera:
    def __init__(self) -> None:
        self.frames: list[Image.Image] = []

    def film(self, arcade: Arcade, frames: int) -> None:
        for _ in range(frames):
            self.frames.append(arcade.wait(STEPS_A_FRAME).shot())

    def save(self, path: Path) -> None:
        """With one palette, each frame need only hold the pixels that changed, which makes it small."""
        samples = Image.fromarray(np.vstack([np.asarray(frame) for frame in self.frames[::6]]))
        palette = samples.quantize(UNCHANGED, method=Image.Quantize.MAXCOVERAGE)
        pictures = [
            np.asarray(frame.quantize(palette=palette, dither=Image.Dither.NONE)) for frame in self.frames
        ]
        changes = [np.where(now == before, UNCHANGED, now) for before, now in pairwise(pictures)]
        first, *rest = (Image.fromarray(indices.astype(np.uint8), "P") for indices in [pictures[0], *changes])
        for frame in (first, *rest):
            frame.putpalette([*(palette.getpalette() or []), *[0] * 768][:768])
        first.save(
            path,
            save_all=True,
            append_images=rest,
            duration=FRAME_MS,
            loop=0,
            transparency=UNCHANGED,
            disposal=1,
            # Optimising would drop the see-through colour, which the first frame does not use.
            optimize=False,
        )


def hall(arcade: Arcade, camera: Camera) -> None:
    arcade.wait(400)
    for direction in ("Right", "Right", "Left"):
        camera.film(arcade.key(direction), 8)
    camera.film(arcade.key("Return"), 16)


def gomoku(arcade: Arcade, camera: Camera) -> None:
    arcade.idle().click("point/h8")
    for _ in range(7):
        arcade.click(f"point/{good_move(arcade.idle().game())}")
    camera.film(arcade.idle().click(f"point/{good_move(arcade.game())}"), 18)
    arcade.hover(f"point/{good_move(arcade.idle().game())}").shot(HERE / "gomoku.png")


def fruit(arcade: Arcade, camera: Camera) -> None:
    while len(group := groups(arcade.game()["board"])[0]) < 5:
        pop_biggest(arcade)
    camera.film(arcade.idle().wait(600).click(cell(group[0])), 10)
    arcade.shot(HERE / "fruit.png")
    camera.film(arcade.click(cell(group[0])), 20)


def slots(arcade: Arcade, camera: Camera) -> None:
    play_run_until(arcade, lambda game: game["round"] == 3 and game["phase"] == "ready")
    # A win that a nudge would better shows the marks, and gives the count something to count.
    while not ((view := arcade.wait(200).click("spin").idle().view())["marked"] and view["gainful"]):
        arcade.click("collect").idle()
    camera.film(arcade.hover("320 4").wait(400), 4)
    arcade.shot(HERE / "slots.png")
    camera.film(arcade.hover(view["gainful"][-1]), 6)
    camera.film(arcade.click(view["gainful"][-1]), 8)
    camera.film(arcade.click("collect"), 26)


def purchases() -> Iterator[tuple[int, str]]:
    """Plots, and what to press on their rings: a tower on each, and then its upgrades."""
    families = {4: "archer", 6: "mage", 7: "barracks", 8: "artillery", 5: "mage", 10: "archer", 9: "archer"}
    for offer in ("build/{}", "upgrade/{}-2", "upgrade/{}-3"):
        for plot, family in families.items():
            yield plot, offer.format(family)


def is_busy(enemies: list[dict[str, int]]) -> bool:
    """A crowd, of which some have come as far as the soldiers."""
    return len(enemies) >= 9 and any(enemy["foe"] for enemy in enemies)


def defense(arcade: Arcade, camera: Camera) -> None:
    wanted = list(purchases())
    arcade.click("next-wave")
    while (game := arcade.wait(120).game())["wave"] < 4 or not is_busy(game["enemies"]):
        if game["result"]:
            sys.exit(f"The battle was {game['result']} in wave {game['wave']}, before its picture was taken.")
        while wanted and arcade.click(f"plot/{wanted[0][0]}").widgets()[wanted[0][1]]["enabled"]:
            arcade.click(wanted.pop(0)[1])
        if wanted:
            arcade.key("Escape")
    camera.film(arcade.hover("320 4"), 36)
    arcade.shot(HERE / "defense.png")


def main() -> None:
    camera = Camera()
    scenes: list[Callable[[Arcade, Camera], None]] = [hall, fruit, gomoku, slots, defense]
    for scene in scenes:
        arguments = () if scene is hall else ("play", scene.__name__, "--seed", 2)
        terms = TERMS.get(scene.__name__, ())
        with tempfile.TemporaryDirectory() as data, Arcade(*arguments, *terms, data=data) as arcade:
            scene(arcade, camera)
    camera.save(HERE / "tour.gif")


if __name__ == "__main__":
    main()
