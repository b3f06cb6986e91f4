"""Kingdom Watch tells its players that arrows are the answer to flyers."""

import json
import unittest

from driver import ASSETS


class Arrows(unittest.TestCase):
    def test_every_arrow_of_the_players_side_hits_flyers(self):
        for table in ("towers", "heroes"):
            objects = []
            text = (ASSETS / f"rules/defense/{table}.json").read_text(encoding="utf-8")
            json.loads(text, object_hook=objects.append)
            arrows = [shot for shot in objects if shot.get("kind") == "arrow"]
            self.assertTrue(arrows, table)
            self.assertEqual([arrow for arrow in arrows if not arrow.get("hits-flyers")], [], table)
