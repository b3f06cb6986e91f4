"""The screens that show one item of a long list at a time, and how to make each show them all."""

import json
import re

from campaigns import LEVELS, set_stats, wins
from driver import ASSETS, GAMES, Arcade
from saves import set_game_stats
from slots_shop_play import IN_SHOP, PLAY_RUN, owned
from tour import DEFENSE, TO_WORLD, Stop, saved_run


def table(path):
    return json.loads((ASSETS / path).read_text(encoding="utf-8"))


class Reader:
    """Gathers the text of every picture that it brings about."""

    def __init__(self, arcade):
        self.arcade = arcade
        self.pictures, self.misfits = [], {}
        self._note(arcade.dump_text())

    def read(self, line):
        self._note(self.arcade.do(line).idle().dump_text())

    def _note(self, shown):
        self.pictures.append(shown["texts"])
        self.misfits |= {each["text"]: f"{each['fault']} at {each['rect']}" for each in shown["misfits"]}

    def each(self, pattern):
        return [name for name in self.arcade.widgets() if re.match(pattern, name)]

    def hover(self, pattern):
        for name in self.each(pattern):
            self.read(f"hover {name}")

    def click(self, pattern):
        """Yields after each click."""
        for name in self.each(pattern):
            self.read(f"click {name}")
            yield name

    def pages(self, arrow="page/next"):
        """Yields on each page, until the arrow is gone or has led back to a page that was seen."""
        seen = []
        while self.pictures[-1] not in seen:
            seen.append(self.pictures[-1])
            yield
            if self.each(arrow):
                self.read(f"click {arrow}")

    def back(self):
        self.arcade.click("back").idle()


def titles_and_help(reader):
    for game in GAMES:
        reader.read(f"hover game/{game}")
        reader.read(f"click game/{game}")
        reader.hover("mode/")
        reader.read("click help")
        list(reader.pages())
        reader.back()
        reader.back()


def medals(reader):
    for _ in reader.click("tab/"):
        list(reader.pages())
        for _ in reader.click("statistics"):
            reader.read("click statistics")


def tabs_and_rows(reader):
    for _ in reader.click("tab/"):
        reader.hover("(?!tab/|back)")


def articles(reader):
    for _ in reader.click("tab/"):
        for _ in reader.pages():
            list(reader.click("article/"))


def briefings(reader):
    met = set()
    for level in reader.each("level/"):
        reader.read(f"hover {level}")
        reader.read(f"click {level}")
        for enemy in sorted(set(reader.each("enemy/")) - met):
            met.add(enemy)
            reader.read(f"hover {enemy}")
        reader.hover("challenge")
        reader.back()


def stage_cards(reader):
    for _ in reader.pages("land/previous"):
        for _ in reader.click("level/"):
            reader.back()


def hovering(pattern):
    return lambda reader: reader.hover(pattern)


def campaign_won(data):
    Arcade(data=data).quit()
    set_stats(
        data,
        wins(len(LEVELS)) | {f"progress.met.{enemy}": 1 for enemy in table("rules/defense/enemies.json")},
    )


def orchard_won(data):
    Arcade(data=data).quit()
    stages = table("levels/fruit/order.json")["stages"]
    won = {f"progress.stars.{stage}": 3 for stage in stages}
    set_game_stats(data, "fruit", won | {"introduced": 1, "progress.purse": 3 * len(stages)})


def shops():
    """One for each twist, with the charms and the symbols dealt out among them."""
    charms, symbols, twists = (
        [row["id"] for row in table(f"rules/slots/{name}.json")] for name in ("charms", "symbols", "twists")
    )
    for index, twist in enumerate(twists):
        dealt = charms[index :: len(twists)]
        wares = {
            "charms": dealt[:3],
            "symbols": [{"symbol": name, "copies": 2} for name in symbols[index :: len(twists)]],
        }
        state = IN_SHOP | {"shop": IN_SHOP["shop"] | wares, "charms": owned(*dealt[3:]), "twist": twist}
        yield (
            Stop(f"shop-{twist}", "shop", PLAY_RUN, prepare=saved_run(state)),
            hovering("charm/|symbol/|owned/"),
        )


LISTS = [
    (Stop("every-help-page", "launcher"), titles_and_help),
    (Stop("every-medal", "medals", way=("medals",)), medals),
    (Stop("every-guest", "gomoku-lobby", way=("game/gomoku", "start")), hovering("rival/")),
    (Stop("every-control", "controls", way=("settings", "controls")), hovering("(?!back$)")),
    (Stop("every-setting", "settings", way=("settings",)), tabs_and_rows),
    (
        Stop("every-opponent", "gomoku-lobby", way=("game/gomoku", "mode/computer", "start")),
        lambda reader: list(reader.click("rival/")),
    ),
    (
        Stop("every-stage", "orchard-map", (), ("game/fruit", "mode/orchard", "start"), orchard_won),
        stage_cards,
    ),
    (Stop("every-article", "encyclopedia", (), (*TO_WORLD, "encyclopedia"), campaign_won), articles),
    (Stop("every-level", "world", (), TO_WORLD, campaign_won), briefings),
    (Stop("every-upgrade", "upgrades", (), (*TO_WORLD, "upgrades"), campaign_won), hovering("upgrade/")),
    (Stop("every-tower", "defense", DEFENSE, ("plot/0",)), hovering("build/")),
    *shops(),
]

# The keys of the texts that going down those lists must bring on screen.
# No shipped game shows the stock texts; tests/launcher/ sees that those fit.
LISTED = re.compile(
    r"(?!stock\.)\w+\."
    r"(help|goals|charms|twists|towers|enemies|levels|stage|opponents|abilities)\.[\w-]+\.(name|heading)$"
)
