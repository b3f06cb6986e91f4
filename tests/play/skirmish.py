"""Short Kingdom Watch battles on a bare map, for tests that need one thing to happen soon."""

import json

from driver import ASSETS, PlayTest

NEW_BATTLE = ("play", "defense", "--seed", 1)
DEVICES = ("mouse", "key", "pad")
ROAD_Y = 150
TOWER_TABLE = json.loads((ASSETS / "rules/defense/towers.json").read_text())
TOWERS = TOWER_TABLE["towers"]
ENEMIES = json.loads((ASSETS / "rules/defense/enemies.json").read_text())

MAP = f"""<map width="80" height="45" tilewidth="8" tileheight="8">
<properties><property name="waves" value="few.json"/><property name="region" value="marsh"/></properties>
<objectgroup>
<object name="a" type="route" x="-10" y="{ROAD_Y}"><polyline points="0,0 400,0"/></object>
<object name="b" type="route" x="650" y="{ROAD_Y}"><polyline points="0,0 -260,0"/></object>
<object type="plot" x="150" y="190"><point/></object>
<object type="plot" x="220" y="190"><point/></object>
<object type="hero" x="560" y="{ROAD_Y}"><point/></object>
</objectgroup></map>"""


def wave(*enemies, count=1, route="a"):
    return {"groups": [{"enemy": enemy, "count": count, "route": route} for enemy in enemies]}


class SkirmishTest(PlayTest):
    def skirmish(self, *waves, gold=5000, lives=20, name="data", towers=None, enemies=None, **table):
        """Each `name` is a fresh data folder. `towers` and `enemies` replace kinds in the tables. The hero
        starts far from road `a`."""
        rules = {
            "gold": gold,
            "lives": lives,
            "star-lives": [2, 3],
            "waves": waves or [wave("goblin", count=3)],
        }
        self.write("few.json", json.dumps(rules | table))
        self.write(
            "mod/rules/defense/towers.json", json.dumps(TOWER_TABLE | {"towers": TOWERS | (towers or {})})
        )
        self.write("mod/rules/defense/enemies.json", json.dumps(ENEMIES | (enemies or {})))
        options = ("--new", "--level", self.write("short.tmx", MAP), "--mod", self.scratch / "mod")
        return self.start(*NEW_BATTLE, *options, data=self.scratch / name)

    def until(self, arcade, condition, every=10, limit=4000):
        """Lets the battle run until `condition(game)` holds, and returns that state."""
        for _ in range(limit // every):
            if condition(game := arcade.game()):
                return game
            arcade.wait(every)
        return self.fail(f"it never came about: {game}")
