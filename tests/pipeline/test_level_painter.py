"""The level painter works on any map, and Kingdom Watch's art agrees with its maps and rules."""

import json
import math
import random
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

ASSETS = Path(__file__).resolve().parents[2] / "assets"
sys.path.insert(0, str(ASSETS / "source"))

from art.defense import effects  # noqa: E402
from art.defense.projectiles import ARROWS  # noqa: E402
from art.defense_scenery.decor import DECOR  # noqa: E402
from art.defense_scenery.strongholds import STRONGHOLDS  # noqa: E402
from kit.sources import SourceError  # noqa: E402
from painter import levels, paint  # noqa: E402
from painter.planting import Plant, covers  # noqa: E402
from painter.site import Site  # noqa: E402
from painter.tiled import read_level  # noqa: E402

FOREST = '<object id="1" type="forest" x="-9" y="-9"><polygon points="0,0 180,0 180,140 0,140"/></object>'
ROUTE = '<object id="2" type="route" x="-10" y="{y}"><polyline points="0,0 180,0"/></object>'
PLOT = '<object id="3" type="plot" x="{x}" y="{y}"><point/></object>'


def read(objects, encoding="utf-8", layer=""):
    text = (
        f'<map width="20" height="15" tilewidth="8" tileheight="8">\r\n'
        f"<objectgroup {layer}>{objects}</objectgroup></map>"
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "glade.tmx"
        path.write_text(text, encoding=encoding)
        return read_level(path)


class PainterTest(unittest.TestCase):
    def test_a_forest_over_everything_leaves_road_and_plot_clear(self):
        luck = random.Random(1)
        for _ in range(4):
            road, x, y = luck.randint(20, 40), luck.randint(30, 130), luck.randint(75, 100)
            play = ROUTE.format(y=road) + PLOT.format(x=x, y=y)
            ground = paint(read(FOREST + play))
            self.assertTrue(ground.solid.all())
            self.assertTrue(ground.where("opMN")[road - 9 : road + 10].all())
            leaves = ground.where("g")  # the outline of every tree
            self.assertGreater(leaves.sum(), 100)
            self.assertFalse((leaves & ground.oval(x, y, 20, 12)).any())

    def test_the_way_a_map_is_saved_makes_no_difference(self):
        route = ROUTE.format(y=40)
        clean = paint(read(route)).pixels
        for level in (
            read(route, "utf-8-sig"),
            read(route, "utf-16"),
            read(route.replace("type=", "class=")),
            read(ROUTE.format(y=10), layer='offsety="30"'),
        ):
            np.testing.assert_array_equal(paint(level).pixels, clean)

    def test_mistakes_name_the_file_the_object_and_the_cause(self):
        for objects, message in (
            ('<object id="7" type="decor"/>', "object 7: there is no picture ''; the pictures are"),
            ('<object id="7" type="route"/>', "object 7: a route should be a polyline"),
            ('<object id="7" type="pond"/>', "object 7: a pond should have a width"),
            ('<object id="7" type="plot" x="left"/>', "object 7: x should be a number"),
            ('<object id="7" type="plot" y="1e9"/>', "object 7: y should be a number up to"),
            ("<object>", "mismatched tag: line 2"),
        ):
            with self.subTest(objects), self.assertRaisesRegex(SourceError, f"glade.tmx: {message}"):
                paint(read(objects))

    def test_things_may_lie_partly_or_wholly_off_the_map(self):
        for kind in ("cliff", "river", "forest", "fence", "bridge", "pond", "field", "paving", "dirt"):
            for x in (-300, -30, 140, 400):
                place = f'x="{x}" y="{x // 2}" width="60" height="30"'
                item = f'<object id="1" type="{kind}" {place}><polyline points="0,0 70,9 90,40"/></object>'
                with self.subTest(kind=kind, x=x):
                    self.assertTrue(paint(read(item)).solid.all())


class DefenseArtTest(unittest.TestCase):
    def test_every_prop_of_every_map_is_on_the_sheet(self):
        sheet = json.loads((ASSETS / "sprites" / "defense-scenery.json").read_text(encoding="utf-8"))
        props = {
            item.properties["sprite"] for level in levels() for item in level.objects if item.kind == "prop"
        }
        self.assertTrue(props)
        self.assertLessEqual(props, {*sheet["frames"], *sheet["animations"]})

    def test_no_decor_covers_a_plot_or_the_lanes_of_a_road(self):
        gates = {"castle", "pit-mouth", *STRONGHOLDS}
        for level in levels():
            site = Site(level)
            played_on = (site.from_plot < 17) | (site.from_route < 13)
            for item in site.objects("decor"):
                name = item.properties["picture"]
                plant = Plant(item.y, item.x, name, DECOR[name](item.x + item.y))
                with self.subTest(item.place, picture=name):
                    self.assertFalse(covers(site, site.from_plot < 17 if name in gates else played_on, plant))

    def test_rings_are_as_wide_as_the_rules_say(self):
        towers, enemies = (
            json.loads((ASSETS / f"rules/defense/{name}.json").read_text(encoding="utf-8"))
            for name in ("towers", "enemies")
        )
        quake, totems = towers["towers"]["quake"], towers["towers"]["totem"]["abilities"]
        stomp = enemies["warlord"]["powers"]["stomp"]["shot"]
        self.assertEqual(effects.SHOCKWAVE_RADII, {"shockwave": quake["range"], "stomp": stomp["area"]})
        areas = {name: ranks[0]["power"]["shot"]["area"] for name, ranks in totems.items()}
        self.assertEqual(effects.AURA_RADII, areas)

    def test_each_arrow_points_the_way_its_number_says(self):
        for number, arrow in enumerate(ARROWS):
            (tip_y, tip_x), (tail_y, tail_x) = (np.argwhere(arrow.where(c)).mean(0) for c in ("ef", "rst"))
            turns = math.atan2(tip_y - tail_y, tip_x - tail_x) / math.tau - number / len(ARROWS)
            self.assertLess(abs(turns - round(turns)), 0.5 / len(ARROWS), number)


if __name__ == "__main__":
    unittest.main()
