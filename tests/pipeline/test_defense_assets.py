"""Every sprite, sound and piece of music that Kingdom Watch's tables and view name is shipped."""

import re
import unittest

from shipped import ASSETS, ROOT, SOUNDS, SPRITES, code_in, read

VIEW = ROOT / "src/games/defense/view"


def table(name):
    return read(ASSETS / f"rules/defense/{name}.json")


def values(tree, key):
    """Whatever `key` holds, at any depth."""
    if isinstance(tree, dict):
        if key in tree:
            yield tree[key]
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list) else ():
        yield from values(branch, key)


CODE = code_in(VIEW)
SHOTS = (VIEW / "field/shots.cpp").read_text(encoding="utf-8")


class DefenseAssetsTest(unittest.TestCase):
    def check(self, names, shipped=SPRITES, endings=("",)):
        wanted = {f"defense/{name}{ending}" for name in names for ending in endings}
        self.assertTrue(wanted, "nothing was found to check")
        self.assertEqual(wanted - shipped, set())

    def check_icons(self, folder, names):
        self.check((f"{folder}/{name}" for name in names), endings=("", "-off"))

    def test_towers_and_their_abilities(self):
        towers = table("towers")["towers"]
        self.check((f"tower/{name}" for name in towers), endings=("/idle", "/shoot"))
        self.check_icons("icon", values(towers, "family"))
        self.check_icons("icon", (name for name, tower in towers.items() if "abilities" in tower))
        self.check_icons("icon", (name for names in values(towers, "abilities") for name in names))

    def test_fighters_and_their_skills(self):
        heroes = table("heroes")
        self.check(
            [*table("soldiers"), *heroes], endings=("/idle", "/walk", "/attack", "/death", "/portrait")
        )
        self.check(heroes, endings=("/card", "/face", "/face-off"))
        self.check(f"{name}/{skill}" for name, hero in heroes.items() for skill in hero["powers"])
        self.check_icons("icon", (skill for hero in heroes.values() for skill in hero["powers"]))

    def test_enemies_phases_and_powers(self):
        enemies = table("enemies")
        self.check(f"{name}/{pose}" for name, enemy in enemies.items() for pose in values(enemy, "pose"))
        self.check(f"{name}/cast" for name, enemy in enemies.items() if "powers" in enemy)
        self.assertEqual(set(table("looks")["enemies"]), set(enemies))

    def test_spells_upgrades_and_traits(self):
        self.check_icons("spell", table("spells"))
        self.check_icons("track", table("upgrades"))
        self.check(f"trait/{name}" for name in read(ASSETS / "strings/en/defense.json")["defense"]["traits"])

    def test_the_miniature(self):
        families = values(table("towers"), "family")
        self.check(f"mini/{name}" for name in (*families, *values(table("waves/greenford"), "enemy")))

    def test_shots(self):
        tables = [table(name) for name in ("towers", "enemies", "heroes", "spells")]
        self.assertEqual({look for look in values(tables, "look") if f'"{look}"' not in SHOTS}, set())
        self.check(re.findall(r'\.(?:sprite|trail|impact|mark|patch) = "([^"]+)"', SHOTS))
        self.check(re.findall(r'\.(?:impact_)?sound = "([^"]+)"', SHOTS), SOUNDS)

    def test_names_written_out_in_the_view(self):
        whole_names = re.findall(r'"defense/([a-z0-9/-]*[a-z0-9])"', CODE)
        self.check(whole_names, SPRITES | SOUNDS)

    def test_every_effect_is_played(self):
        names = {name.removeprefix("defense/") for name in SOUNDS if name.startswith("defense/")}
        unplayed = {name for name in names if f'"defense/{name}"' not in CODE and f'"{name}"' not in SHOTS}
        self.assertEqual(unplayed, set())

    def test_every_region_has_music(self):
        wanted = {f"defense-{region}" for region in values(table("campaign"), "region")}
        wanted |= set(re.findall(r'"(defense-[a-z]+)"', CODE))
        self.assertEqual(wanted - {path.stem for path in ASSETS.glob("music/*.ogg")}, set())


if __name__ == "__main__":
    unittest.main()
