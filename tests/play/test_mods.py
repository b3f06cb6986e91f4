"""Mods as a player and a modder meet them: folders and zips, broken files, added levels and the commands."""

import contextlib
import json
import shutil
import subprocess
import zipfile
from pathlib import Path
from unittest import mock

from PIL import Image, ImageChops

import driver
from driver import ASSETS, CHECKOUT, GAMES, PlayTest, not_for_windows
from moves import make_a_move
from skirmish import MAP, wave

EXAMPLE = CHECKOUT / "docs/example-mod"
CLASSIC = "rules/fruit/classic.json"
PINK = (255, 0, 200)
A_SECOND = 60


def classic_table(target):
    return (ASSETS / CLASSIC).read_text(encoding="utf-8").replace("200", str(target))


def pixels_of(picture, colour):
    return sum(count for count, found in picture.getcolors(1 << 20) if found == colour)


class ModTest(PlayTest):
    def zip_of(self, name, files):
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for entry, contents in files.items():
                archive.writestr(entry, contents)
        return path

    def mod_of(self, name, files):
        for path, contents in files.items():
            self.write(Path(name, path), contents)
        return self.scratch / name

    def problems(self, mod, *options):
        result = self.run_program("mod", "check", mod, "--json", *options)
        problems = json.loads(result.stdout)["problems"]
        self.assertEqual(
            (result.returncode, len(result.stderr.splitlines())), (bool(problems), len(problems))
        )
        return [problem.removeprefix(f"{mod}/") for problem in problems]


class Loading(ModTest):
    def test_a_zip_made_on_windows_looks_and_plays_as_its_folder_does(self):
        files = {
            "Star Mod\\Assets\\"
            + str(path.relative_to(EXAMPLE)).upper().replace("/", "\\"): path.read_bytes()
            for path in EXAMPLE.rglob("*.*")
        }
        packed = self.zip_of(
            "star.zip", files | {"__MACOSX/Star Mod/._sprites": "", "Star Mod/Thumbs.db": ""}
        )
        shots = []
        for mod in (EXAMPLE, packed):
            self.assertEqual(self.problems(mod), [])
            stage = ("--mode", "orchard", "--level", "starfruit", "--seed", 1, "--new")
            with self.start("play", "fruit", *stage, "--mod", mod) as arcade:
                shots.append(arcade.idle().shot())
        self.assertIsNone(ImageChops.difference(*shots).getbbox())

    def test_every_built_in_file_works_from_a_zip(self):
        files = {
            path.relative_to(ASSETS).as_posix(): path.read_bytes()
            for folder in ("fonts", "levels", "rules", "strings", "sounds")
            for path in (ASSETS / folder).rglob("*.*")
        }
        packed = self.zip_of("all.zip", files)
        self.assertEqual(self.problems(packed), [])
        battle = ("play", "defense", "--seed", 1, "--new")
        with self.start(*battle) as plain:
            expected = plain.wait(5).shot()
        found = self.start(*battle, "--mod", packed).wait(5).shot()
        self.assertIsNone(ImageChops.difference(expected, found).getbbox())

    def test_a_broken_table_gives_way_to_the_next_and_the_ranking_follows_the_one_in_use(self):
        sound = self.mod_of("sound", {CLASSIC: classic_table(300)})
        broken = self.mod_of("broken", {CLASSIC: classic_table(-1)})
        for mods, target, modded in (([broken], 200, False), ([sound, broken], 300, True)):
            options = [word for mod in mods for word in ("--mod", mod)]
            with self.start("play", "fruit", "--new", *options, clean=False) as arcade:
                self.assertEqual(arcade.game()["target"], target)
                self.assertIn("broken/rules/fruit/classic.json", arcade.dump()["notices"][0])
                make_a_move(arcade, "fruit")
            self.assertEqual(len(arcade.errors.splitlines()), 1)
            scores = json.loads(self.run_program("scores", "--json").stdout)
            self.assertEqual(any(score["modded"] for score in scores), modded)

    def test_every_table_stage_and_map_may_be_broken_at_once_and_each_game_still_plays(self):
        tables = [*ASSETS.glob("rules/**/*.json"), *ASSETS.glob("levels/fruit/**/*.json")]
        maps = [*ASSETS.glob("levels/defense/*.tmx"), ASSETS / "levels/defense/world/map.tmx"]
        paths = [path.relative_to(ASSETS).as_posix() for path in tables + maps]
        mod = self.mod_of("mod", dict.fromkeys(paths, '{"oops": '))
        self.assertCountEqual([problem.split(":")[0] for problem in self.problems(mod)], paths)
        for game in GAMES:
            with self.start("play", game, "--mod", mod, clean=False) as arcade:
                self.assertEqual(arcade.scene(), game)

    def test_two_mods_each_add_a_stage_and_a_level_without_a_list(self):
        stage = (EXAMPLE / "levels/fruit/starfruit.json").read_text(encoding="utf-8")
        waves = {"gold": 100, "lives": 9, "star-lives": [5, 9], "early-gold": 1, "waves": [wave("goblin")]}
        for name in ("moor", "heath"):
            files = {
                f"levels/fruit/{name}.json": stage,
                f"levels/defense/{name}.tmx": MAP.replace("few.json", name),
                f"rules/defense/waves/{name}.json": json.dumps(waves),
            }
            self.zip_of(self.data / f"mods/{name}.zip", files)
        for game, mode, shipped in (("fruit", "orchard", 48), ("defense", "campaign", 12)):
            levels = json.loads(self.run_program("levels", game, "--json").stdout)
            self.assertEqual(
                [one["id"] for one in levels if one["mode"] == mode][shipped:], ["heath", "moor"]
            )
        arcade = self.start().click("game/defense").idle().click("start").idle()
        opened = [level["id"] for level in arcade.game()["levels"] if level["open"]]
        self.assertEqual(opened, ["greenford", "heath", "moor"])
        arcade.click("level/moor").idle().shot()
        self.assertEqual(arcade.click("play", "ok").game()["lives"], 9)

    def test_a_campaign_cannot_name_a_map_outside_its_mod(self):
        campaign = json.loads((ASSETS / "rules/defense/campaign.json").read_text(encoding="utf-8"))
        outside = self.write("outside.tmx", MAP.replace("few.json", "greenford"))
        campaign["levels"].append({"id": str(outside), "region": "marsh"})
        mod = self.mod_of("mod", {"rules/defense/campaign.json": json.dumps(campaign)})
        result = self.run_program("levels", "defense", "--mod", mod)
        self.assertNotIn("outside", result.stdout)
        self.assertRegex(result.stderr, "campaign.json.*has no map")


class ChangedRules(ModTest):
    def resume(self, target):
        return self.start("play", "fruit", "--mod", self.mod_of("mod", {CLASSIC: classic_table(target)}))

    def test_an_edited_table_offers_a_restart_and_a_refusal_is_remembered(self):
        with self.resume(300) as arcade:
            played = make_a_move(arcade, "fruit").game()
        with self.resume(300) as arcade:
            self.assertEqual(arcade.scene(), "fruit")
        with self.resume(400) as arcade:
            self.assertEqual((arcade.scene(), arcade.focused()), ("question", "no"))
            self.assertEqual(arcade.click("no").game(), played)
            make_a_move(arcade, "fruit")
        with self.resume(400) as arcade:
            self.assertEqual((arcade.scene(), arcade.game()["target"]), ("fruit", 300))
        arcade = self.resume(500).click("yes").idle()
        self.assertEqual((arcade.scene(), arcade.game()["target"], arcade.game()["score"]), ("fruit", 500, 0))

    def test_a_game_whose_mod_is_gone_resumes_at_once_and_says_so(self):
        with self.resume(300) as arcade:
            played = make_a_move(arcade, "fruit").game()
        arcade = self.start("play", "fruit")
        self.assertEqual((arcade.scene(), arcade.game()), ("fruit", played))
        self.assertIn("mod is gone", arcade.dump()["notices"][0])

    def test_a_paused_battle_and_a_machine_restart_too(self):
        for game, table, key, field in (
            ("defense", "rules/defense/waves/greenford.json", "gold", "gold"),
            ("slots", "rules/slots/classic.json", "starting-credits", "credits"),
        ):
            with self.start("play", game) as arcade:
                make_a_move(arcade, game)
            edited = json.loads((ASSETS / table).read_text(encoding="utf-8")) | {key: 775}
            with self.start("play", game, "--mod", self.mod_of(game, {table: json.dumps(edited)})) as arcade:
                self.assertEqual((arcade.click("yes").idle().scene(), arcade.game()[field]), (game, 775))


class Commands(ModTest):
    def test_check_finds_a_fault_of_every_kind(self):
        faults = {
            "fonts/bold.ttf": ("no font", "font"),
            "icon.png": ("no picture", ""),
            "levels/defense/greenford.png": ((EXAMPLE / "sprites/fruit/banana.png").read_bytes(), "32x32"),
            "levels/defense/moor.tmx": ("<map", ""),
            "levels/fruit/My Stage.json": ("{}", "small letters"),
            "mod.json": ('{"name": 4}', "name"),
            "music/hall.ogg": ("no music", ""),
            CLASSIC: ('{"pop-factor": 9}', "start from a copy"),
            "rules/gomoku/puzzles.json": ("[", "line 1"),
            "rules/slots/clasic.json": ("{}", 'did you mean "rules/slots/classic.json"'),
            "sounds/ui/press.wav": ("no sound", ""),
            "sprites/fruit/bananna.png": (
                (EXAMPLE / "sprites/fruit/banana.png").read_bytes(),
                "fruit/banana",
            ),
            "sprites/fruit/pear.png": ("no picture", ""),
            "sprites/mine.json": ('{"frames": 3}', ""),
            "strings/de.json": ('{"launcher": {"quit": 3}}', "launcher.quit"),
            "strings/en.json": ('{"launcher": {"qiut": "Go"}}', 'did you mean "launcher.quit"'),
        }
        files = {path: contents for path, (contents, _) in faults.items()}
        for mod in (self.mod_of("mod", files), self.zip_of("mod.zip", files)):
            problems = self.problems(mod)
            self.assertEqual({problem.split(":")[0] for problem in problems}, set(faults))
            for problem in problems:
                self.assertIn(faults[problem.split(":")[0]][1], problem)

    def test_check_misses_the_picture_of_a_new_kind_until_it_is_there(self):
        picture = (EXAMPLE / "sprites/fruit/banana.png").read_bytes()
        enemies = "rules/defense/enemies.json"
        gnoll = '"gnoll": ' + json.dumps(json.loads((ASSETS / enemies).read_text(encoding="utf-8"))["goblin"])
        edits = {
            "fruit/kiwi": (CLASSIC, '"banana"', '"kiwi"'),
            "slots/charm/clamp": ("rules/slots/charms.json", '"vice"', '"clamp"'),
            "defense/gnoll/walk": (enemies, '"goblin"', f'{gnoll}, "goblin"'),
        }
        for sprite, (table, old, new) in edits.items():
            with self.subTest(sprite):
                name = sprite.split("/")[0]
                text = (ASSETS / table).read_text(encoding="utf-8").replace(old, new, 1)
                missing = f"sprites/{sprite}.png: the mod's tables need this sprite, which is missing"
                self.assertEqual(self.problems(self.mod_of(name, {table: text})), [missing])
                art = {f"sprites/{sprite}.png": picture, f"sprites/{sprite}-off.png": picture}
                self.assertEqual(self.problems(self.mod_of(name, art)), [])

    def test_check_blames_a_mod_only_for_its_own_faults_and_refuses_what_is_no_mod(self):
        beneath = self.mod_of("beneath", {CLASSIC: "{", "sprites/fruit/pear.png": ""})
        self.assertEqual(self.problems(EXAMPLE, "--mod", beneath), [])
        for path in (self.scratch / "absent", self.write("half.zip", "PK")):
            self.assertRegex(self.problems(path)[0], f"{path.name}: .*zip")

    def test_a_new_mod_checks_clean_and_looks_exactly_as_the_built_in_art_does(self):
        mod = self.scratch / "new/mod"
        self.assertEqual(self.run_program("mod", "new", mod).returncode, 0)
        self.assertEqual(self.problems(mod), [])
        for sheet in ASSETS.glob("sprites/*.json"):
            with Image.open(sheet.with_suffix(".png")) as file:
                page = file.convert("RGBA")
            for name, frame in json.loads(sheet.read_text(encoding="utf-8"))["frames"].items():
                area, box = frame["frame"], frame["sourceSize"]
                trim = frame.get("spriteSourceSize", {"x": 0, "y": 0})
                expected = Image.new("RGBA", (box["w"], box["h"]))
                part = page.crop((area["x"], area["y"], area["x"] + area["w"], area["y"] + area["h"]))
                expected.paste(part, (trim["x"], trim["y"]))
                with Image.open(mod / f"sprites/{name}.png") as found:
                    self.assertEqual(found.convert("RGBA").tobytes(), expected.tobytes(), name)
        # Not the reels: SDL's software renderer rounds a squashed, clipped sprite by its texture's edge.
        for game in ("gomoku", "fruit", "defense"):
            shots = []
            for side, options in enumerate([(), ("--mod", mod)]):
                with self.start("play", game, "--seed", 1, *options, data=self.data / str(side)) as arcade:
                    shots.append(arcade.wait(20).shot())
            self.assertIsNone(ImageChops.difference(*shots).getbbox(), game)

    def test_trim_deletes_only_copies_of_built_in_pictures_and_follows_no_link(self):
        ground = "levels/defense/greenford.png"
        original = (ASSETS / ground).read_bytes()
        kept = {"levels/defense/moor.png": original, "sprites/fruit/pear.png": original[:99]}
        mod = self.mod_of("mod", kept | {ground: original})
        outside = self.write("outside.png", (ASSETS / "levels/defense/millbrook.png").read_bytes())
        link = mod / "levels/defense/millbrook.png"
        with contextlib.suppress(OSError):  # Windows lets few users make links.
            link.symlink_to(outside)
        before = set(mod.rglob("*"))
        self.assertIn("deleted: 1\n", self.run_program("mod", "trim", mod).stdout)
        self.assertEqual((before - set(mod.rglob("*")), outside.is_file()), ({mod / ground}, True))

        assets = self.mod_of("assets", {ground: original, "sprites/boxes.txt": ""})
        for refused in (assets, self.zip_of("mod.zip", {ground: original}), self.scratch / "absent"):
            result = self.run_program("mod", "trim", refused)
            self.assertEqual(result.returncode, 1)
            self.assertIn(str(refused), result.stderr)
        self.assertTrue((assets / ground).is_file())

    def test_new_leaves_a_folder_that_holds_anything_alone(self):
        note = self.write("mine/note.txt", "keep")
        for target in (note.parent, note):
            result = self.run_program("mod", "new", target)
            self.assertEqual((result.returncode, list(note.parent.iterdir())), (1, [note]))
            self.assertIn(str(target), result.stderr)


class InstalledCopy(ModTest):
    @not_for_windows("has no bin/ and share/")
    def test_the_tutorial_works_from_an_installed_copy_that_has_been_moved(self):
        build = Path(driver.PROGRAM).parents[1]
        if not (build / "cmake_install.cmake").exists():
            self.skipTest("the program is not in a build folder")
        command = ["cmake", "--install", build, "--prefix", self.scratch / "first"]
        subprocess.run(command, check=True, capture_output=True)
        home = Path(shutil.move(self.scratch / "first", self.scratch / "moved"))
        self.assertFalse((home / "share/fourcade/assets/source").exists())

        with mock.patch.object(driver, "PROGRAM", str(home / "bin" / Path(driver.PROGRAM).name)):
            self.assertIn(str(home.resolve() / "share/fourcade/assets"), self.run_program("--version").stdout)
            arcade = self.start()
        self.mod_of(self.data / "mods/earlier", {"strings/en.json": "{}"})
        arcade.click("mods").idle().click("starter").idle().click("folder")
        self.assertEqual([mod["id"] for mod in arcade.view()["mods"]], ["earlier", "my-mod"])
        banana = Path(arcade.view()["shown_folder"], "my-mod/sprites/fruit/banana.png")
        arcade.click("back").idle().click("game/fruit").idle().click("start").idle().click("ok").idle()
        bananas = sum(row.count("banana") for row in arcade.game()["board"])
        self.assertTrue(banana.is_file() and bananas > 0)
        Image.new("RGB", (100, 100), PINK).save(banana)
        self.assertGreater(pixels_of(arcade.wait(A_SECOND).shot(), PINK), bananas * 500)
        self.assertTrue((home / "share/fourcade/docs/example-mod/mod.json").is_file())

        arcade.click("pause").idle().click("hall").idle().click("mods").idle().click("mod/1")
        self.assertNotIn("trim", arcade.press("pad", "trim").idle().widgets())
        mod = banana.parents[2]
        left = {path.relative_to(mod).as_posix() for path in mod.rglob("*")}
        self.assertEqual(
            left, {"README.txt", "mod.json", "sprites", "sprites/fruit", "sprites/fruit/banana.png"}
        )
