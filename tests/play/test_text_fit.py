"""Every text fits its place, in every language: at each stop of the tour, and down each long list."""

import json
import re

from driver import PlayTest
from long_lists import LISTED, LISTS, Reader
from texts import CHINESE, NO_FONT, can_show, entries_of
from tour import STOPS, along_routes, at_each, stop_called

WORD = re.compile("[A-Za-z]{3,}")
# Of keys, as SDL gives them, and of the profile that a stop has prepared.
NAMES = {"Tab", "Pause", "Player"}
# These show the names of files and folders.
TECHNICAL = ("mods", "sprites", "gomoku-export")


class TextFitTest(PlayTest):
    def read_all(self, language):
        if not can_show(language, self.scratch / "probe"):
            self.lacks(NO_FONT)
        sweeps = {stop.name: sweep for stop, sweep in LISTS}

        def go_down(stop, arcade):
            reader = Reader(arcade)
            sweeps[stop.name](reader)
            return reader

        flag = ("--lang", language)
        readers = along_routes(STOPS, self.scratch, lambda _, arcade: Reader(arcade), *flag)
        readers |= at_each([stop for stop, _ in LISTS], self.scratch, go_down, *flag)
        self.maxDiff = None
        self.assertEqual({name: reader.misfits for name, reader in readers.items() if reader.misfits}, {})
        shown = {
            name: "\n".join(text for picture in reader.pictures for text in picture)
            for name, reader in readers.items()
        }
        everything = "\n".join(shown.values())
        unseen = [key for key, text in entries_of(language) if LISTED.match(key) and text not in everything]
        self.assertEqual(unseen, [])
        return shown

    def test_english_fits(self):
        self.read_all("en")

    def test_chinese_fits_and_leaves_no_english_behind(self):
        shown = self.read_all(CHINESE)
        kept = {word for _, text in entries_of(CHINESE) for word in WORD.findall(re.sub("{.*?}", "", text))}
        english = {
            name: set(WORD.findall(texts)) - kept - NAMES
            for name, texts in shown.items()
            if not name.startswith(TECHNICAL)
        }
        self.assertEqual({name: words for name, words in english.items() if words}, {})

    def test_a_text_that_is_too_long_is_found(self):
        texts = {"pause": {"resume": "Carry on from where you left off", "saved": "Saved. " * 9}}
        mod = self.write("mod/strings/en.json", json.dumps({"shell": texts})).parents[1]
        with stop_called("pause").visit(self.data, "--mod", mod) as arcade:
            self.assertEqual([each["fault"] for each in arcade.dump_text()["misfits"]], ["off-panel", "cut"])
