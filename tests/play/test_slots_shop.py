"""Lucky Four's shop, strips inspector and tier lobby, played in the real program."""

import json

from driver import ASSETS, BUTTONS, PlayTest
from slots_shop_play import IN_SHOP, PLAY_RUN, STRIP, owned, save_run

DEVICES = ("key", "pad")
FIVE_CHARMS = owned("magnet", "purse", "dice", "candle", "top-hat")
FULL_STRIP = (STRIP * 2)[:12]
TABLES = json.loads((ASSETS / "rules/slots/run.json").read_text(encoding="utf-8"))


class RunTest(PlayTest):
    def resume(self, **changes):
        save_run(self.data, IN_SHOP | {name.replace("_", "-"): value for name, value in changes.items()})
        return self.start(*PLAY_RUN).wait(1).idle()


class ShopByMouse(RunTest):
    def pay(self, arcade, target):
        """Clicks, and checks that it cost what the slate said. Returns the state."""
        tokens = arcade.game()["tokens"]
        price = arcade.hover(target).view()["price"]
        after = arcade.click(target).idle().dump()
        self.assertNotEqual(price, 0)
        self.assertEqual((after["game"]["tokens"], after["view"]["tokens"]), (tokens - price,) * 2)
        self.assertIsNone(after["view"]["hand"])
        return after["game"]

    def assert_refused(self, arcade, target, reason):
        before = arcade.game()
        self.assertEqual(arcade.hover(target).view()["note"], reason)
        after = arcade.click(target).dump()
        self.assertEqual((after["game"], after["view"]["keeper"]), (before, reason))

    def test_a_charm_is_bought_and_then_sold_with_a_second_press(self):
        arcade = self.resume()
        self.assertEqual(self.pay(arcade, "charm/1")["charms"], owned("hourglass"))
        self.assertEqual(arcade.view()["card"], "Hourglass")
        self.assertEqual(arcade.click("charm/1").view()["keeper"], "Sold out.")
        self.assertEqual(arcade.click("owned/0").game()["charms"], owned("hourglass"))
        self.assertLess(arcade.view()["price"], 0)
        self.assertEqual(self.pay(arcade, "owned/0")["charms"], [])

    def test_the_foot_of_the_slate_makes_the_deal_that_it_names(self):
        arcade = self.resume().hover("charm/1")
        self.assertEqual(self.pay(arcade, "deal")["charms"], owned("hourglass"))
        self.assertEqual(arcade.hover("owned/0").click("deal").view()["deal"], "Really sell?")
        self.assertEqual(self.pay(arcade, "deal")["charms"], [])
        self.assertEqual(arcade.hover("symbol/0").click("deal").view()["hand"], "symbol/0")

    def test_each_deal_moves_the_outlook_as_the_slate_said(self):
        arcade = self.resume()
        for *first, last in (["charm/0"], ["line"], ["symbol/0", "strip/1/0"], ["owned/0", "owned/0"]):
            before = arcade.click(*first).hover(last).view()
            after = arcade.click(last).idle().view()["outlook"]
            self.assertEqual(before["change"], f"Outlook: {before['outlook']:,} → {after:,}")

    def test_with_a_full_shelf_the_slate_names_the_charm_that_is_best_sold(self):
        arcade = self.resume(charms=owned("top-hat", "purse", "dice", "candle", "lemonade"))
        before = arcade.hover("charm/0").view()
        after = arcade.click("owned/3", "owned/3").idle().click("charm/0").view()["outlook"]
        # With no skull on the strips, the candle does nothing.
        self.assertEqual(before["change"], f"In place of Candle:\nOutlook: {before['outlook']:,} → {after:,}")

    def test_a_symbol_s_best_place_is_priced_on_the_shelf_and_marked_in_hand(self):
        shelf = [{"symbol": name, "copies": 2} for name in ("melon", "horseshoe", "skull")]
        arcade = self.resume(strips=TABLES["strips"], shop=IN_SHOP["shop"] | {"symbols": shelf})
        before = arcade.view()["outlook"]
        self.assertEqual(arcade.hover("symbol/2").view()["change"], "One alone gains little.")
        promised = arcade.hover("symbol/1").view()["change"]
        place = arcade.click("symbol/1").view()["advised"]
        self.assertEqual(arcade.focused(), place)
        after = arcade.click(place).idle().view()
        self.assertGreater(after["outlook"], before)
        self.assertEqual(promised, f"Well placed: {before} → {after['outlook']}")
        self.assertIsNone(after["advised"])

    def test_down_from_the_foot_of_any_strip_reaches_next_round(self):
        arcade = self.resume()
        for reel in range(4):
            arcade.hover(f"strip/{reel}/{len(STRIP) - 1}").key("F1", "Down")
            self.assertEqual(arcade.focused(), "next-round", reel)

    def test_without_hints_the_shop_gives_no_advice(self):
        arcade = self.resume()
        for target in ("pause", "settings", "hints", "back", "resume"):
            arcade.click(target).idle()
        view = arcade.hover("charm/0").wait(1).view()
        self.assertEqual((view["change"], view["status"]), ("", "Go to anything here to read about it."))

    def test_a_charm_that_the_strips_give_nothing_to_work_on_is_said_to_change_nothing(self):
        view = self.resume().hover("charm/2").wait(1).view()
        self.assertEqual((view["card"], view["change"]), ("Spider", "Outlook: no change"))

    def test_a_machine_too_weak_for_the_quota_is_warned_of(self):
        arcade = self.resume(round=4, rounds_won=3)
        self.assertIn("only about", arcade.hover("next-round").wait(1).view()["status"])

    def test_a_machine_strong_enough_is_not(self):
        arcade = self.resume(charms=FIVE_CHARMS)
        self.assertIn("for a quota of", arcade.hover("next-round").wait(1).view()["status"])

    def test_moving_away_calls_a_sale_off(self):
        arcade = self.resume(charms=FIVE_CHARMS)
        arcade.click("owned/0", "owned/1", "owned/0", "cancel", "owned/0")
        self.assertEqual(arcade.game()["charms"], FIVE_CHARMS)

    def test_a_symbol_is_added_at_either_end_or_between_two_until_its_copies_run_out(self):
        arcade = self.resume()
        view = arcade.click("symbol/0").hover("gap/1/3").view()
        self.assertEqual((view["deal"], view["note"]), ("Add to reel 2", "Chance: 0 in 7 → 1 in 8"))
        self.assertEqual(arcade.game()["strips"], [STRIP] * 4)
        self.assertEqual(self.pay(arcade, "gap/1/3")["strips"][1], [*STRIP[:3], "melon", *STRIP[3:]])
        self.assertEqual(self.pay(arcade.click("symbol/0"), "gap/3/7")["strips"][3], [*STRIP, "melon"])
        self.assert_refused(arcade, "symbol/0", "Sold out.")
        self.assertEqual(self.pay(arcade.click("symbol/1"), "gap/0/0")["strips"][0], ["cherry", *STRIP])

    def test_a_symbol_is_swapped_in_but_not_for_its_like(self):
        arcade = self.resume().click("symbol/1")
        self.assert_refused(arcade, "strip/2/0", "That symbol is there already.")
        self.assertEqual(
            arcade.hover("strip/2/1").view()["note"], "Chance: 2 in 7 → 3 in 7\nIn place of: Bells"
        )
        self.assertEqual(self.pay(arcade, "strip/2/1")["strips"][2], ["cherry", "cherry", *STRIP[2:]])

    def test_a_symbol_is_cut_out_with_the_shears_or_by_pressing_it_twice(self):
        arcade = self.resume()
        self.assertEqual(self.pay(arcade.click("shears"), "strip/0/6")["strips"][0], STRIP[:6])
        self.assertEqual(arcade.click("strip/0/0").game()["strips"][0], STRIP[:6])
        self.assertEqual(self.pay(arcade, "strip/0/0")["strips"][0], STRIP[1:6])
        self.assert_refused(arcade, "strip/0/0", "A strip needs at least 5 symbols.")

    def test_a_full_strip_takes_swaps_only(self):
        arcade = self.resume(strips=[FULL_STRIP, STRIP, STRIP, STRIP]).click("symbol/0")
        self.assertEqual({name[4] for name in arcade.widgets() if name.startswith("gap/")}, set("123"))
        self.assertIn("no room to add", arcade.hover("strip/0/11").view()["note"])
        self.assertEqual(self.pay(arcade, "strip/0/11")["strips"][0], [*FULL_STRIP[:11], "melon"])

    def test_what_is_in_hand_can_be_put_back_in_three_ways(self):
        arcade = self.resume()
        before = arcade.game()
        for line in ("click cancel", "click symbol/0", "right-click gap/0/1"):
            self.assertEqual(arcade.click("symbol/0").view()["hand"], "symbol/0")
            after = arcade.do(line).dump()
            self.assertEqual((after["scene"], after["view"]["hand"], after["game"]), ("shop", None, before))

    def test_lines_are_bought_until_all_are_owned(self):
        last = len(TABLES["lines"]) - 1
        arcade = self.resume(lines=last)
        name = arcade.hover("line").view()["card"]
        self.assertEqual(self.pay(arcade, "line")["lines"], last + 1)
        self.assertEqual(arcade.hover(f"earned/{last}").view()["card"], name)
        self.assertEqual(arcade.click("line").view()["keeper"], "Sold out.")

    def test_restocking_changes_the_shelves(self):
        arcade = self.resume()
        self.assertNotEqual(self.pay(arcade, "restock")["shop"]["charms"], IN_SHOP["shop"]["charms"])

    def test_refusals_say_why(self):
        arcade = self.resume(charms=FIVE_CHARMS, tokens=0)
        self.assert_refused(arcade, "charm/0", "Your shelf is full. Sell a charm first.")
        for target in ("symbol/0", "shears", "line", "restock", "strip/1/1"):
            self.assert_refused(arcade, target, "Not enough tokens.")

    def test_cards_tell_what_bears_on_a_piece(self):
        arcade = self.resume(charms=owned("lemonade", "jam-jar"), twist="nap")
        self.assertEqual(arcade.hover("charm/0").view()["facts"], ["You have 2 Harvest charms."])
        self.assertEqual(arcade.hover("symbol/0").view()["facts"], ["2 of your charms use it."])
        self.assertEqual(arcade.hover("owned/0").view()["facts"], ["Asleep in round 2."])
        self.assertEqual(arcade.hover("twist").view()["card"], "Nap")

    def test_everything_has_a_card_and_every_picture(self):
        arcade = self.resume(charms=FIVE_CHARMS, twist="fog")
        for name in [name for name in arcade.widgets() if name not in ("tokens", "pause")]:
            self.assertTrue(arcade.hover(name).view()["card"], name)
        arcade.shot()

    def test_a_purchase_is_saved(self):
        arcade = self.resume()
        bought = self.pay(arcade, "charm/0")
        arcade.quit()
        resumed = self.start(*PLAY_RUN).wait(1).idle().dump()
        self.assertEqual((resumed["scene"], resumed["game"]), ("shop", bought))
        self.assertEqual(resumed["view"]["tokens"], bought["tokens"])

    def test_the_odds_and_the_next_round(self):
        arcade = self.resume()
        self.assertEqual(arcade.click("odds").scene(), "odds")
        after = arcade.click("back", "next-round").idle().dump()
        self.assertEqual(
            (after["scene"], after["game"]["phase"], after["game"]["round"]), ("slots", "ready", 2)
        )


class Reward(RunTest):
    def win_a_twisted_round(self, line="key Z"):
        arcade = self.resume(phase="landed", twist="rust", banked=10**6, score=10**6, tokens=1, spins=2)
        arcade.do(line)
        self.assertTrue(any(arcade.wait(5).scene() == "shop" for _ in range(200)))
        return arcade

    def test_clicks_left_over_from_the_machine_do_not_skip_the_shop(self):
        arcade = self.win_a_twisted_round("click collect")
        for _ in range(6):
            self.assertEqual(arcade.click("next-round").wait(15).scene(), "shop")
        self.assertEqual(arcade.wait(30).click("next-round").scene(), "slots")

    def test_it_is_counted_in(self):
        arcade = self.win_a_twisted_round()
        self.assertEqual(arcade.view()["tokens"], 1)
        seen = [arcade.wait(10).view()["tokens"] for _ in range(15)]
        self.assertEqual(seen, sorted(seen))
        self.assertGreater(len(set(seen)), 2)
        self.assertEqual(arcade.idle().view()["tokens"], 1 + TABLES["wage"] + 2)
        self.assertIn(f"earned/{TABLES['starting-lines']}", arcade.widgets())

    def test_a_quick_player_need_not_wait_and_stray_presses_spend_nothing(self):
        arcade = self.win_a_twisted_round()
        before = arcade.game()
        self.assertEqual(arcade.key("Return", "Return", "Z", "Z").game(), before)
        after = arcade.click("restock").idle().dump()
        self.assertLess(after["game"]["tokens"], before["tokens"])
        self.assertEqual(after["view"]["tokens"], after["game"]["tokens"])


class ShopByKeysAndPad(RunTest):
    def test_every_deal_can_be_made(self):
        for device in DEVICES:
            with self.subTest(device), self.resume() as arcade:
                arcade.press(device, "charm/0", "charm/2", "owned/0", "owned/0", "line")
                arcade.press(device, "symbol/0", "gap/3/7", "symbol/2", "strip/1/0", "shears", "strip/2/6")
                game = arcade.press(device, "restock").game()
                self.assertEqual(game["charms"], owned("spider"))
                self.assertEqual(game["strips"], [STRIP, ["skull", *STRIP[1:]], STRIP[:6], [*STRIP, "melon"]])
                self.assertEqual((game["lines"], game["shop"]["restocks"]), (TABLES["starting-lines"] + 1, 1))
                self.assertEqual(arcade.press(device, "next-round").game()["phase"], "ready")

    def test_everything_can_be_reached(self):
        arcade = self.resume(
            charms=FIVE_CHARMS, twist="toll", strips=[FULL_STRIP, STRIP[:5], FULL_STRIP, STRIP]
        )
        for name in [name for name in arcade.widgets() if name != "pause"]:
            self.assertEqual(arcade.steer("pad", name).focused(), name)

    def test_back_cancels_and_then_pauses(self):
        for device in DEVICES:
            with self.subTest(device), self.resume() as arcade:
                back = f"{device} {BUTTONS[device]['back']}"
                self.assertEqual(arcade.press(device, "symbol/1").focused(), "gap/0/0")
                self.assertEqual((arcade.do(back).focused(), arcade.view()["hand"]), ("symbol/1", None))
                self.assertEqual(arcade.do(back).scene(), "pause")
                self.assertEqual(arcade.do(back).scene(), "shop")

    def test_the_focus_keeps_to_the_rack_and_skips_no_strip(self):
        arcade = self.resume(strips=[FULL_STRIP, STRIP[:5], FULL_STRIP, STRIP])
        arcade.press("key", "shears").steer("key", "strip/0/11")
        self.assertEqual(arcade.key("Left", "Down").focused(), "strip/0/11")
        self.assertEqual(arcade.key("Right").focused(), "strip/1/4")

    def test_the_leaps(self):
        arcade = self.resume()
        stops = [arcade.pad(button).focused() for button in ("leftshoulder", "leftshoulder", "x")]
        self.assertEqual(stops, ["strip/0/0", "charm/0", "next-round"])
        self.assertEqual(arcade.pad("rightshoulder").scene(), "odds")


class Inspector(RunTest):
    def test_it_explains_the_strips_and_lines_on_every_device(self):
        arcade = self.resume(phase="ready", spins=3)
        before = arcade.game()
        for device, line in (("mouse", "click strips"), ("key", "key Q"), ("pad", "pad leftshoulder")):
            self.assertEqual(arcade.do(line).idle().scene(), "strips")
            self.assertEqual(sum(name.startswith("strip/") for name in arcade.widgets()), 4 * len(STRIP))
            for target, card in (("strip/2/3", "Lemons"), ("prize/coin", "Coins"), ("earned/1", "Top line")):
                self.assertEqual(arcade.press(device, target).view()["card"], card)
            self.assertEqual(arcade.press(device, "back").game(), before)
        self.assertEqual(arcade.key("Q", "Q").scene(), "slots")

    def test_it_has_room_for_every_symbol(self):
        symbols = [row["id"] for row in json.loads((ASSETS / "rules/slots/symbols.json").read_bytes())]
        strips = [(symbols * 2)[4 * reel :][:12] for reel in range(4)]
        arcade = self.resume(phase="ready", spins=3, strips=strips).click("strips").idle()
        arcade.shot()
        self.assertEqual({name[6:] for name in arcade.widgets() if name.startswith("prize/")}, set(symbols))


class Lobby(PlayTest):
    def enter(self):
        arcade = self.start().idle().click("game/slots").idle()
        # A second press on the chosen mode would play it.
        if "continue" not in arcade.widgets():
            arcade.click("mode/run")
        if arcade.scene() == "title":
            arcade.click("start")
        self.assertEqual(arcade.idle().scene(), "tier-lobby")
        return arcade

    def test_only_the_first_tier_is_open_at_first(self):
        arcade = self.enter()
        self.assertNotIn("continue", arcade.widgets())
        view = arcade.click("tier/copper", "tier/copper").view()
        self.assertEqual([tier["open"] for tier in view["tiers"]], [True, False, False, False, False])
        self.assertEqual((view["tier"], view["hint"]), ("tin", "Locked until you win all 8 rounds on Tin."))
        self.assertEqual(arcade.click("play").game()["tier"], "tin")

    def test_a_won_tier_opens_the_next_and_a_run_is_replaced_only_if_agreed(self):
        save_run(self.data, IN_SHOP, rounds_won={"tin": 9, "copper": 7})
        arcade = self.enter()
        view = arcade.view()
        records = [(tier["open"], tier["rounds_won"]) for tier in view["tiers"][:3]]
        self.assertEqual((view["tier"], records), ("copper", [(True, 9), (True, 7), (False, 0)]))
        self.assertEqual(arcade.click("play", "no").scene(), "tier-lobby")
        game = arcade.click("play", "yes").game()
        self.assertEqual((game["tier"], game["round"]), ("copper", 1))

    def test_a_run_in_progress_is_continued(self):
        save_run(self.data, IN_SHOP)
        arcade = self.enter()
        self.assertEqual(arcade.focused(), "continue")
        self.assertEqual(arcade.key("Return").game()["tokens"], IN_SHOP["tokens"])

    def test_a_typed_seed_is_played(self):
        arcade = self.enter().press("key", "seed").do("text 4321").key("Return")
        self.assertEqual(arcade.key("Return").game()["seed"], 4321)

    def test_a_seed_is_picked_out_by_pad_and_can_be_dropped(self):
        arcade = self.enter().press("pad", "seed", "key/5", "key/0", "done")
        self.assertEqual(arcade.view()["seed"], 50)
        self.assertIsNone(arcade.press("pad", "seed").view()["seed"])
        self.assertNotEqual(arcade.press("pad", "tier/tin").game()["seed"], 50)

    def test_a_copied_seed_is_pasted(self):
        save_run(self.data, {"spins-made": 1})
        arcade = self.enter().click("continue", "ok").key("Ctrl+C").click("pause", "title").idle()
        self.assertEqual(arcade.click("start").key("Ctrl+V", "Ctrl+V", "Return").view()["seed"], 7)

    def test_a_finished_run_leaves_its_score(self):
        save_run(
            self.data, IN_SHOP | {"phase": "landed", "round": 8, "rounds-won": 7, "spins": 0, "score": 1234}
        )
        with self.start(*PLAY_RUN) as arcade:
            score = arcade.click("collect").idle().game()["score"]
        self.assertEqual([tier["best"] for tier in self.enter().view()["tiers"][:2]], [score, None])

    def test_back_returns_to_the_title(self):
        self.assertEqual(self.enter().pad("b").scene(), "title")
