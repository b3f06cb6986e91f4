"""Every text fits its place, in every language: at each stop of the tour, and down each long list."""

import json
import re
from dataclasses import replace

from campaigns import LEVELS, set_stats, wins
from driver import ASSETS, Arcade, PlayTest
from saves import set_game_stats
from slots_shop_play import IN_SHOP, PLAY_RUN, owned
from texts import LANGUAGES, NO_FONT, can_show, entries_of
from tour import STOPS, TO_WORLD, Stop, at_each, saved_run, stop_called


def table(path):
    return json.loads((ASSETS / path).read_text(encoding="utf-8"))


class Reader:
    """Gathers what the screens say as it goes through them."""

    def __init__(self, arcade):
        self.arcade = arcade
        self.texts, self.misfits = set(), set()
        self.read()

    def read(self, *lines):
        shown = self.arcade.do(*lines, "idle").dump_text()
        self.texts.update(shown["texts"])
        self.misfits.update(f"{each['fault']} at {each['rect']}: {each['text']}" for each in shown["misfits"])

    def each(self, pattern):
        return [name for name in self.arcade.widgets() if re.match(pattern, name)]

    def hover(self, pattern):
        for name in self.each(pattern):
            self.read(f"hover {name}")
