"""Everything in Lucky Four's tables has its picture, and no two of a kind share an outline."""

import itertools
import sys
import unittest

from shipped import ASSETS, SPRITES, read

sys.path.insert(0, str(ASSETS / "source"))

from art.slots import symbols as classic_symbols
from art.slots_charms import charms, emblems, tiers, twists
from art.slots_mini import cabinet
from art.slots_symbols import symbols
from kit import Canvas, shrink

RULES = ASSETS / "rules/slots"
MODULES = (classic_symbols, cabinet, symbols, charms, emblems, tiers, twists)
ART = [art for module in MODULES for art in module.sprites()]
SIZES = {"symbol": 52, "icon": 17, "charm": 32, "twist": 24, "tier": 48, "way": 11, "stock": 11}


def pieces(kind):
    return {art.name: art.canvas for art in ART if art.name.startswith(f"slots/{kind}/")}


class SlotsPiecesTest(unittest.TestCase):
    def test_every_row_of_the_tables_is_drawn(self):
        tables = {name: read(RULES / f"{name}s.json") for name in ("symbol", "charm", "twist")}
        tables |= {"blur": tables["symbol"], "icon": tables["symbol"]}
        tables["tier"] = read(RULES / "run.json")["tiers"]
        wanted = {f"slots/{kind}/{row['id']}" for kind, rows in tables.items() for row in rows}
        wanted |= {f"slots/way/{charm['way']}" for charm in tables["charm"] if "way" in charm}
        self.assertEqual(wanted - SPRITES, set())

    def test_pieces_fit_their_places(self):
        for kind, size in SIZES.items():
            for name, piece in pieces(kind).items():
                with self.subTest(name):
                    self.assertEqual(max(piece.width, piece.height), size)
                    self.assertEqual(piece.pivot, (piece.width // 2, piece.height // 2))

    def test_no_outline_is_cut_off(self):
        for kind in ("charm", "twist", "tier"):
            for name, piece in pieces(kind).items():
                with self.subTest(name):
                    self.assertFalse((piece.solid & ~piece.where("01") & ~shrink(piece.everywhere)).any())

    def test_pieces_of_a_kind_differ_in_outline(self):
        """By a tenth of the area that the two cover."""
        for kind, size in SIZES.items():
            cell, middle = Canvas(size, size), size // 2
            shapes = {name: cell.placed(piece, middle, middle).solid for name, piece in pieces(kind).items()}
            for (first, one), (second, other) in itertools.combinations(shapes.items(), 2):
                with self.subTest(first=first, second=second):
                    self.assertGreater((one ^ other).sum() / (one | other).sum(), 0.1)


if __name__ == "__main__":
    unittest.main()
