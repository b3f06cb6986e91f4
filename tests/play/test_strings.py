"""The files of texts agree with each other and with the code."""

import re
import unittest
from collections import Counter

from driver import CHECKOUT
from texts import LANGUAGES, entries_of

ENGLISH = dict(entries_of("en"))
PLURALS = {key.removesuffix("one") + "other" for key in ENGLISH if key.endswith(".one")} & ENGLISH.keys()
LOOKUP = re.compile(r"\b(?:text|live_text|strings_?|strings_?\.live|warn)\(((?:[^(),]|\([^()]*\))*)")
KEY = re.compile(r'"([a-z]+\.[\w.-]*)(\{[^"]*)?"(\s*\+)?')


def blanks_by_key(texts):
    """The forms for one and for many count as one text."""
    blanks = {}
    for key, text in texts.items():
        stem = re.sub(r"\.(one|other)$", "", key) if re.sub(r"\.one$", ".other", key) in PLURALS else key
        blanks.setdefault(stem, set()).update(re.findall(r"\{([^{}]*)\}", text))
    return blanks


def differences(translation):
    ours, theirs = blanks_by_key(ENGLISH), blanks_by_key(translation)
    return (
        [f"missing: {key}" for key in ours if key not in theirs]
        + [f"surplus: {key}" for key in theirs if key not in ours]
        + [f"other blanks: {key}" for key in ours if theirs.get(key, ours[key]) != ours[key]]
        + [f"empty: {key}" for key, text in translation.items() if not text and not key.startswith("format.")]
    )


def absent_keys(source):
    """Those that the source looks up. One that it puts together need only begin some key."""
    for argument in LOOKUP.findall(source):
        for key, formatted, joined in KEY.findall(argument) if "key(" not in argument else ():
            begun = formatted or joined or key.endswith((".", "-"))
            if not (
                any(each.startswith(key) for each in ENGLISH)
                if begun
                else {key, key + ".other"} & ENGLISH.keys()
            ):
                yield key


class Strings(unittest.TestCase):
    def test_every_language_has_the_texts_and_blanks_of_english(self):
        for language in LANGUAGES:
            with self.subTest(language):
                self.assertEqual(differences(dict(entries_of(language))), [])

    def test_no_key_is_given_twice_and_every_brace_belongs_to_a_blank(self):
        for language in LANGUAGES:
            entries = entries_of(language)
            repeated = [key for key, count in Counter(key for key, _ in entries).items() if count > 1]
            stray = [key for key, text in entries if re.search("[{}]", re.sub(r"\{[a-z0-9-]+\}", "", text))]
            self.assertEqual((language, repeated, stray), (language, [], []))

    def test_every_key_in_the_code_has_a_text(self):
        sources = (path.read_text(encoding="utf-8") for path in (CHECKOUT / "src").rglob("*.[ch]pp"))
        self.assertEqual([key for source in sources for key in absent_keys(source)], [])

    def test_a_help_text_that_names_a_key_has_a_twin_for_a_finger(self):
        named = re.compile(r"\{(back|hero|plan|hotkey-\d)\}")
        for_a_finger = {key: ENGLISH.get(key + "-touch", text) for key, text in ENGLISH.items()}
        self.assertEqual(
            [key for key, text in for_a_finger.items() if ".help." in key and named.search(text)], []
        )

    def test_slips_are_found(self):
        slipped = ENGLISH | {"shell.bakc": "Back", "shell.more-problems": "See {lgo}", "shell.to-hall": ""}
        del slipped["shell.back"]
        self.assertEqual(
            differences(slipped),
            [
                "missing: shell.back",
                "surplus: shell.bakc",
                "other blanks: shell.more-problems",
                "empty: shell.to-hall",
            ],
        )
        source = (
            'text(on ? "shell.back" : "shell.bakc"); strings("shell.puase." + id); text("shell.pause." + id);'
        )
        self.assertEqual(list(absent_keys(source)), ["shell.bakc", "shell.puase."])
