"""Kingdom Watch's orders and what its screen tells, each by mouse, keyboard and pad."""

from itertools import groupby

from driver import BUTTONS
from skirmish import DEVICES, ENEMIES, ROAD_Y, TOWERS, SkirmishTest, wave

FINE = 256
SHORTCUTS = {
    "hero": {"key": "R", "pad": "lefttrigger"},
    "spell/meteor": {"key": "1", "pad": "righttrigger"},
    "spell/militia": {"key": "2", "pad": "rightstick"},
    "plan": {"key": "C", "pad": "leftstick"},
}


def take(arcade, device, button):
    """Clicks a button of the HUD, or presses its shortcut."""
    return arcade.click(button) if device == "mouse" else arcade.do(f"{device} {SHORTCUTS[button][device]}")


def point_at(arcade, device, x, y):
    """Brings the cursor to within a few pixels of a point, and confirms."""
    if device == "mouse":
        return arcade.click(f"{x} {y}")
    for axis, goal, ways in ((0, x, ("left", "right")), (1, y, ("up", "down"))):
        while abs(gap := goal - arcade.view()["cursor"][axis]) > 5:
            arcade.do(f"{device} {BUTTONS[device][ways[gap > 0]]}").wait(7 if abs(gap) < 40 else 0)
    return arcade.do(f"{device} {BUTTONS[device]['confirm']}")


def raise_to(arcade, device, plot, kind):
    """Builds a family's three levels, and then one of its specialisations."""
    family = TOWERS[kind]["family"]
    for choice in (f"build/{family}", f"upgrade/{family}-2", f"upgrade/{family}-3", f"upgrade/{kind}"):
        arcade.press(device, plot, choice)
    return arcade


def fighters(game, *kinds):
    return [fighter for fighter in game["fighters"] if fighter["kind"] in kinds]


def hero(game):
    return fighters(game, "knight", "ranger")[0]


def place(unit):
    return [coordinate // FINE for coordinate in unit["at"]]


class OrdersTest(SkirmishTest):
    def test_a_tower_is_specialised_taught_aimed_and_sold(self):
        for device in DEVICES:
            arcade = raise_to(self.skirmish(name=device), device, "plot/0", "longbow")
            arcade.press(device, "plot/0", "ability/sunder", "ability/sunder", "ability/deadeye")
            self.assertFalse(arcade.widgets()["ability/sunder"]["enabled"])
            rules = [arcade.press(device, "targeting").game()["towers"][0]["targeting"] for _ in range(4)]
            self.assertEqual(rules, ["last", "strongest", "weakest", "first"])
            tower = arcade.game()["towers"][0]
            self.assertEqual((tower["kind"], tower["ranks"]), ("longbow", [1, 2]))
            game = arcade.press(device, "sell", "sell").game()
            self.assertEqual((game["towers"], game["gold"]), ([], 5000))

    def test_a_tall_tower_is_chosen_by_its_top_too(self):
        arcade = raise_to(self.skirmish(), "mouse", "plot/0", "storm")
        self.assertIn("sell", arcade.click("150 140").widgets())

    def test_a_locked_specialisation_is_shown_but_refused(self):
        arcade = raise_to(self.skirmish(locked=["storm"]), "mouse", "plot/0", "storm")
        self.assertEqual(arcade.game()["towers"][0]["kind"], "mage-3")
        self.assertEqual(arcade.click("upgrade/totem").game()["towers"][0]["kind"], "totem")

    def test_soldiers_go_to_their_rally_point_and_hold_the_road(self):
        for device in DEVICES:
            arcade = self.skirmish(wave("orc"), name=device)
            arcade.press(device, "plot/0", "build/barracks", "plot/0", "rally")
            point_at(arcade, device, 120, ROAD_Y + 8).press(device, "next-wave")
            game = self.until(arcade, lambda game: any(enemy["foe"] for enemy in game["enemies"]), every=30)
            for soldier in fighters(game, "soldier-1"):
                self.assertAlmostEqual(soldier["post"][0] / FINE, 120, delta=20)

    def test_the_hero_goes_where_he_is_sent(self):
        for device in DEVICES:
            arcade = point_at(take(self.skirmish(name=device), device, "hero"), device, 480, ROAD_Y)
            self.assertAlmostEqual(place(hero(arcade.wait(200).game()))[0], 480, delta=6)

    def test_a_click_on_the_hero_himself_takes_him_in_hand(self):
        arcade = self.skirmish().click(f"560 {ROAD_Y - 10}", f"500 {ROAD_Y}")
        self.assertEqual(place(hero(arcade.wait(200).game())), [500, ROAD_Y])

    def test_spells_wait_for_the_first_wave_and_then_for_their_cooldowns(self):
        for device in DEVICES:
            arcade = self.skirmish(wave("ogre"), name=device)
            self.assertIsNone(take(arcade, device, "spell/meteor").view()["cursor"])
            take(arcade.press(device, "next-wave").wait(200), device, "spell/meteor")
            ogre = point_at(arcade, device, 50, ROAD_Y).wait(90).game()["enemies"][0]
            self.assertLess(ogre["health"], ogre["max_health"])
            self.assertIsNone(take(arcade, device, "spell/meteor").view()["cursor"])
            game = point_at(take(arcade, device, "spell/militia"), device, 110, ROAD_Y).game()
            self.assertEqual(len(fighters(game, "militia")), 2)
            self.assertFalse(arcade.widgets()["spell/militia"]["enabled"])

    def test_back_or_a_second_press_puts_a_spell_down_unspent(self):
        arcade = self.skirmish().click("next-wave")
        for line in ("right-click 300 100", "key Escape", "pad b", "pad righttrigger", "click spell/meteor"):
            self.assertIsNotNone(arcade.click("spell/meteor").view()["cursor"])
            self.assertEqual((arcade.do(line).view()["cursor"], arcade.game()["tally"]["spells"]), (None, 0))
            self.assertEqual(arcade.scene(), "defense")

    def test_towers_are_built_while_the_battle_stands_still(self):
        for device in DEVICES:
            arcade = self.skirmish(name=device).press(device, "next-wave").wait(60)
            tick = take(arcade, device, "plan").game()["tick"]
            game = arcade.press(device, "plot/1", "build/mage").wait(60).game()
            self.assertEqual((game["tick"], len(game["towers"])), (tick, 1))
            self.assertGreater(take(arcade, device, "plan").wait(5).game()["tick"], tick)

    def test_the_pause_menu_leads_to_building_while_paused(self):
        arcade = self.skirmish().click("next-wave").wait(60).click("pause").idle()
        tick = arcade.game()["tick"]
        game = arcade.click("plan").idle().click("plot/0", "build/archer").game()
        self.assertEqual((game["tick"], len(game["towers"])), (tick, 1))


class CoachTest(SkirmishTest):
    def hints_over(self, arcade, seconds):
        hints = [arcade.wait(120).view()["hint"] for _ in range(seconds // 2)]
        return [hint.split()[0] for hint, _ in groupby(hints) if hint]

    def test_the_first_wave_is_suggested_only_when_the_gold_is_spent(self):
        arcade = self.skirmish(gold=2 * TOWERS["archer-1"]["cost"])
        self.assertIn("Choose a plot", arcade.view()["hint"])
        self.assertIn("another tower", arcade.click("plot/0", "build/archer").view()["hint"])
        self.assertIn("skull flag", arcade.click("plot/1", "build/archer").view()["hint"])

    def test_an_order_is_mentioned_once_a_battle_until_it_has_been_given(self):
        crawler = {"golem": ENEMIES["golem"] | {"speed": 1}}
        with self.skirmish(wave("golem"), enemies=crawler) as arcade:
            arcade.click("plot/1", "build/archer", "next-wave")
            self.assertEqual(self.hints_over(arcade, 60), ["Send", "Spells", "Choose"])
            arcade.click("hero", "500 150", "plot/1", "upgrade/archer-2")
        arcade = self.skirmish(wave("golem"), enemies=crawler).click("plot/1", "build/archer", "next-wave")
        self.assertEqual(self.hints_over(arcade, 30), ["Spells"])

    def test_calling_early_is_mentioned_when_the_road_is_clear(self):
        arcade = self.skirmish(wave("goblin") | {"rest": 60000}, wave("goblin"), **{"early-gold": 1})
        arcade.click("hero", "540 150", "plot/0", "build/mage", "plot/0", "upgrade/mage-2", "next-wave")
        self.assertEqual(self.hints_over(arcade, 30)[-1], "Call")
        self.assertEqual(arcade.game()["enemies"], [])


class TellingTest(SkirmishTest):
    def test_each_entrance_in_use_has_a_flag_and_calling_early_pays(self):
        both = {"groups": wave("goblin")["groups"] + wave("wolf", route="b")["groups"]}
        arcade = self.skirmish(wave("orc") | {"rest": 20000}, both, **{"early-gold": 2})
        self.assertNotIn("next-wave/1", arcade.widgets())
        flags = arcade.click("next-wave").wait(30).widgets()
        self.assertLess(flags["next-wave"]["rect"][0], 100)
        self.assertGreater(flags["next-wave/1"]["rect"][0], 540)
        game = arcade.click("next-wave/1").game()
        self.assertEqual(game["wave"], 2)
        self.assertAlmostEqual(game["gold"], 5000 + 2 * 20, delta=2)

    def test_a_unit_is_inspected_by_hover_and_kept_by_a_click(self):
        arcade = self.skirmish(wave("ogre")).click("next-wave").wait(300).click("plan")
        ogre = arcade.game()["enemies"][0]
        body = f"{ogre['distance'] // FINE - 10} {ROAD_Y - 16}"
        self.assertEqual(arcade.hover(body).view()["unit"], ogre["id"])
        self.assertEqual(arcade.hover("300 60").view()["unit"], 0)
        self.assertEqual(arcade.click(body).hover("300 60").view()["unit"], ogre["id"])
        self.assertEqual(arcade.click("300 60").view()["unit"], 0)

    def test_every_unit_is_reached_by_stepping(self):
        for line in ("key Tab", "pad back"):
            arcade = self.skirmish(wave("wolf", "orc"), name=line).click(
                "plot/1", "build/barracks", "next-wave"
            )
            game = arcade.wait(100).game()
            units = [unit["id"] for unit in game["enemies"] + game["fighters"]]
            self.assertCountEqual([arcade.do(line).view()["unit"] for _ in units], units)
            self.assertEqual(arcade.pad("b").view()["unit"], 0)

    def test_a_new_enemy_is_announced_once_and_the_battle_goes_on(self):
        arcade = self.skirmish(wave("orc", "witch")).click("next-wave").wait(30)
        tick = arcade.game()["tick"]
        self.assertEqual(arcade.view()["notice"], "orc")
        arcade.click("notice").wait(30)
        self.assertEqual((arcade.view()["notice"], arcade.game()["tick"]), ("witch", tick + 31))
        arcade.quit()
        self.assertIsNone(self.skirmish(wave("orc")).click("next-wave").wait(30).view()["notice"])

    def test_a_notice_that_never_had_its_turn_comes_in_the_next_battle(self):
        self.skirmish(wave("orc", "witch")).click("next-wave").wait(30).quit()
        self.assertEqual(
            self.skirmish(wave("orc", "witch")).click("next-wave").wait(30).view()["notice"], "witch"
        )

    def test_after_a_tap_the_help_names_no_key(self):
        arcade = self.skirmish().click("pause").idle().click("help").idle()
        self.assertIn("(R)", " ".join(arcade.view()["texts"]))
        self.assertNotIn("(", " ".join(arcade.tap("back").idle().tap("help").idle().view()["texts"]))

    def test_a_boss_has_a_bar_and_music_of_its_own(self):
        arcade = self.skirmish(wave("orc") | {"rest": 20000}, wave("warlord"))
        views = [arcade.view(), *(arcade.click("next-wave").wait(30).view() for _ in range(2))]
        self.assertEqual(
            [(view["boss"], view["music"]) for view in views],
            [(None, "defense"), (None, "defense-marsh"), ("warlord", "defense-boss")],
        )

    def test_every_specialisation_meets_every_enemy_with_nothing_missing(self):
        """A missing sprite, text or sound is a complaint, which fails any test."""
        special = [kind for kind, tower in TOWERS.items() if "abilities" in tower]
        self.assertEqual(len(special), 8)
        for pair in zip(special[:4], special[4:], strict=True):
            arcade = self.skirmish(wave(*ENEMIES), gold=20000, lives=500, name=pair[0])
            for plot, kind in zip(("plot/0", "plot/1"), pair, strict=True):
                raise_to(arcade, "mouse", plot, kind).click(plot)
                for choice in [name for name in arcade.widgets() if name.startswith("ability/")] * 2:
                    arcade.click(choice).shot()
            arcade.click("speed", "speed", "next-wave")
            for _ in range(8):
                arcade.wait(30).key("Tab").shot()
            self.assertGreater(arcade.game()["tally"]["kills"], 0)
