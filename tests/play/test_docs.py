"""The manual's links lead somewhere, and the files that it and the code name are there."""

import re
import unittest

from driver import CHECKOUT

README = CHECKOUT / "README.md"
PAGES = sorted((CHECKOUT / "docs").glob("*.md"))
LINK = re.compile(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)")
# A path from the checkout's root with no capitals, which would be blanks.
OWN_PATH = re.compile(r"(?<![\w/.-])(?:src|tests|cmake|docs|assets)/[a-z0-9_/.-]+\.[a-z]+\b(?![\w/*-])")


def text_of(path):
    return path.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)$", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_every_link_leads_to_a_file_and_a_heading(self):
        broken = []
        for page in (README, *PAGES):
            for name, anchor in LINK.findall(text_of(page)):
                target = page.parent / name if name else page
                if not target.exists() or (anchor and anchor not in anchors_of(target)):
                    broken.append(f"{page.name}: {name}#{anchor}")
        self.assertEqual(broken, [])

    def test_the_readme_lists_every_page(self):
        listed = {CHECKOUT / name for name, _ in LINK.findall(text_of(README))}
        self.assertEqual([page.name for page in PAGES if page not in listed], [])

    def test_every_path_in_the_manual_is_there(self):
        named = {(page.name, path) for page in (README, *PAGES) for path in OWN_PATH.findall(text_of(page))}
        self.assertGreater(len(named), 20)
        examples = ("lamps",)
        missing = [(page, path) for page, path in named if not (CHECKOUT / path).exists()]
        self.assertEqual([found for found in missing if not any(word in found[1] for word in examples)], [])

    def test_every_page_that_the_code_names_is_there(self):
        sources = [
            path
            for folder in ("src", "tests", "cmake", "assets/source")
            for path in (CHECKOUT / folder).rglob("*")
            if path.suffix in (".cpp", ".hpp", ".py", ".sh", ".cmake", ".txt", ".in")
        ]
        named = {
            (path.name, page) for path in sources for page in re.findall(r"docs/[a-z-]+\.md", text_of(path))
        }
        self.assertEqual([(source, page) for source, page in named if not (CHECKOUT / page).exists()], [])
