"""A Kingdom Watch campaign whose battles are short and certain, whatever the shipped balance."""

import json

from driver import ASSETS, PlayTest
from moves import choose_mode
from saves import set_game_stats

RULES = ASSETS / "rules/defense"
CAMPAIGN = json.loads((RULES / "campaign.json").read_text(encoding="utf-8"))["levels"]
LEVELS = [level["id"] for level in CAMPAIGN]
ENDLESS_LEVELS = [level["id"] for level in CAMPAIGN if level.get("endless")]
UPGRADES = json.loads((RULES / "upgrades.json").read_text(encoding="utf-8"))

# Nothing stops the first two, and one arrow fells the third.
RUNNER, BRUTE, STRAW = "bat", "ogre", "goblin"
UNSTOPPABLE = {"health": 100_000, "speed": 300, "flying": True}
FIGURES = {
    RUNNER: UNSTOPPABLE | {"lives": 1},
    BRUTE: UNSTOPPABLE | {"lives": 4},
    STRAW: {"health": 1, "speed": 30},
}


def set_stats(data, stats, profile="Player 1"):
    """By their names after "defense."."""
    set_game_stats(data, "defense", stats, profile)


def wins(count, stars=3):
    """The statistics of a profile that has won the first levels, and has been back to the map since."""
    won = {f"progress.stars.{level}.normal": stars for level in LEVELS[:count]}
    return won | {"progress.trail": count, "progress.counted": count * stars, "introduced": 1}


def to_map(arcade, mode="campaign"):
    """From the hall."""
    return choose_mode(arcade.click("game/defense"), mode).click("start").idle()


def fight(arcade):
    """Calls the first wave, and stops once the battle has ended, before its results."""
    arcade.idle().click("next-wave")
    for _ in range(100):
        if arcade.wait(45).game()["result"]:
            return arcade
    raise AssertionError(f"the battle never ended: {arcade.game()}")


class CampaignTest(PlayTest):
    def mod(self, *waves, lives=10, gold=9000):
        """Each wave maps enemies to their counts. Nine lives are three stars, and five are two."""
        enemies = json.loads((RULES / "enemies.json").read_text(encoding="utf-8"))
        for name, figures in FIGURES.items():
            enemies[name] |= figures
        self.write("mod/rules/defense/enemies.json", json.dumps(enemies))
        table = {"gold": gold, "lives": lives, "star-lives": [5, 9], "early-gold": 1}
        table["waves"] = [
            {
                "rest": 10_000,
                "groups": [{"enemy": enemy, "count": count, "gap": 100} for enemy, count in wave.items()],
            }
            for wave in waves or [{RUNNER: 1}]
        ]
        for level in LEVELS:
            self.write(f"mod/rules/defense/waves/{level}.json", json.dumps(table))
        return "--mod", self.scratch / "mod"

    def give(self, stats):
        self.start().quit()
        set_stats(self.data, stats)

    def scores(self):
        rows = json.loads(self.run_program("scores", "defense", "--json").stdout)
        return [(row["mode"], row["level"], row["score"]) for row in rows]
