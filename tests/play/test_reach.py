"""The mouse, the keyboard and a pad each reach every widget of every screen, alone."""

import re
from collections import Counter
from fnmatch import fnmatch

from driver import BUTTONS, CHECKOUT, PlayTest, centre
from saves import cell_of_a_pair
from tour import STOPS, along_routes, stop_called

# Bound to nothing, so they only make their device the one in use.
NEUTRAL = {"key": "key F1", "pad": "pad guide"}

# Widgets for the pointer only, by scene. StandIns below shows what keys and pads do in place of each.
POINTER_ONLY = {
    "slots": ("lever", "bet/*"),
    "shop": ("deal",),
    "gomoku-review": ("graph", "move/*"),
    "defense": ("notice",),
}
# While something is in hand these wait, and a stop without it in hand reaches them.
WAITING = {
    "gomoku-swap2": ("point/*",),
    "shop-placing": (
        "charm/*",
        "symbol/*",
        "owned/*",
        "earned/*",
        "line",
        "shears",
        "restock",
        "tokens",
        "round",
    ),
    "build-ring": ("plot/*",),
    "tower-ring": ("plot/*",),
}


def matches(name, patterns):
    return any(fnmatch(name, pattern) for pattern in patterns)


def holds(widget, point):
    x, y, width, height = widget["rect"]
    return x <= point[0] < x + width and y <= point[1] < y + height


def missed_by_mouse(stop, widgets):
    """A click goes to the last widget listed under it."""
    listed = list(widgets.values())
    for index, widget in enumerate(listed):
        x, y, width, height = widget["rect"]
        on_screen = x >= 0 and y >= 0 and x + width <= 640 and y + height <= 360 and min(width, height) > 0
        middle = centre(widget)
        covered = any(holds(later, middle) for later in listed[index + 1 :])
        waits = matches(widget["id"], WAITING.get(stop.name, ()))
        if widget["enabled"] and (not on_screen or (covered and not waits)):
            yield widget["id"]


def missed_by_focus(arcade, device, widgets, goals):
    """Steers toward the nearest goal yet to be seen, so a board costs about a press a point. Of the ways
    out of a widget it takes the one least tried for that goal, which in the end tries them all."""
    places = {name: centre(widget) for name, widget in widgets.items()}
    here = next((name for name, widget in widgets.items() if widget["focused"]), None)
    goals, tries, goal = set(goals) - {here}, Counter(), None
    for _ in range(200 + 8 * len(widgets)):
        if not goals or here is None:
            break
        if here not in places:
            widgets |= arcade.widgets()
            places[here] = centre(widgets[here])
        x, y = places[here]
        # Going along the tabs turns the page, so they come last.
        if goal not in goals:
            goal = min(
                goals,
                key=lambda name: (
                    name.startswith("tab/"),
                    abs(places[name][0] - x) + abs(places[name][1] - y),
                    name,
                ),
            )
        pulls = {"down": places[goal][1] - y, "up": y - places[goal][1]}
        if "value" not in widgets[here] and (places[goal][1] == y or not here.startswith("tab/")):
            pulls |= {"right": places[goal][0] - x, "left": x - places[goal][0]}
        way = min(pulls, key=lambda way: (tries[goal, here, way], -pulls[way]))
        tries[goal, here, way] += 1
        here = arcade.probe(f"{device} {BUTTONS[device][way]}")["focused"]
        goals.discard(here)
    return goals


def missed_by_buttons(stop, arcade, device):
    widgets = arcade.do(NEUTRAL[device]).widgets()
    shown = set(arcade.prompts())
    # One picture stands for all four directions.
    shown |= {"left", "right"} if "left" in shown else set()
    excused = (*POINTER_ONLY.get(stop.scene, ()), *WAITING.get(stop.name, ()))
    needed = [
        widget
        for name, widget in widgets.items()
        if widget["enabled"] and widget["shortcut"] not in shown and not matches(name, excused)
    ]
    yield from (widget["id"] for widget in needed if not widget["focusable"])
    yield from missed_by_focus(
        arcade, device, widgets, [widget["id"] for widget in needed if widget["focusable"]]
    )


def missed_at(stop, arcade):
    widgets = arcade.widgets()
    missed = {"mouse": sorted(missed_by_mouse(stop, widgets))}
    for device in NEUTRAL:
        missed[device] = sorted(missed_by_buttons(stop, arcade, device))
    # This press may leave the screen, so it is only for a stop with no other beyond it.
    is_last = not any(other is not stop and other.lies_beyond(stop) for other in STOPS)
    if is_last and "pause" not in (*widgets, stop.scene) and arcade.probe("key P")["scene"] == "pause":
        missed["mouse"].append("the pause menu")
    return {device: names for device, names in missed.items() if names}


class Reach(PlayTest):
    maxDiff = None

    def test_every_scene_has_a_stop(self):
        sources = "".join(path.read_text(encoding="utf-8") for path in (CHECKOUT / "src").rglob("*.cpp"))
        names = set(re.findall(r': (?:Scene|\w+Screen|LevelMap)\(\s*arcade[.\w]*,\s*"([\w-]+)"', sources))
        games = {path.name for path in (CHECKOUT / "src/games").iterdir()}
        # A question is given its name by whoever asks it.
        self.assertEqual(names | games | {"question"}, {stop.scene for stop in STOPS})

    def test_each_device_reaches_every_widget(self):
        missed = along_routes(STOPS, self.scratch, missed_at)
        self.assertEqual({stop: what for stop, what in missed.items() if what}, {})


class StandIns(PlayTest):
    """What one device does by a way of its own, the others do too."""

    def visit(self, name):
        arcade = stop_called(name).visit(self.data)
        self.addCleanup(arcade.quit)
        return arcade

    def test_directions_choose_every_bet_and_the_lever_is_the_spin_button(self):
        arcade = self.visit("slots")
        bets = {int(name[4:]) for name in arcade.widgets() if name.startswith("bet/")}
        for device, buttons in BUTTONS.items():
            arcade.click(f"bet/{min(bets)}")
            chosen = {arcade.do(f"{device} {buttons['right']}").view()["chosen_bet"] for _ in bets}
            self.assertEqual(chosen | {min(bets)}, bets)
        arcade.click(f"bet/{min(bets)}")
        self.assertEqual(arcade.click("lever").idle().pad("a").idle().key("Return").game()["spins"], 3)

    def test_directions_reach_every_move_of_a_review(self):
        arcade = self.visit("gomoku-review")
        for device, buttons in BUTTONS.items():
            arcade.click("move/1")
            seen = [arcade.do(f"{device} {buttons['right']}").view()["move"] for _ in range(8)]
            self.assertEqual(seen, list(range(2, 10)))

    def test_confirm_makes_the_deal_that_the_slate_offers(self):
        arcade = self.visit("shop")
        arcade.click("deal").idle().press("key", "charm/1").idle().press("pad", "charm/2")
        self.assertEqual(len(arcade.game()["charms"]), 4)

    def test_a_new_foes_notice_leaves_by_itself(self):
        arcade = self.visit("battle")
        self.assertIn("notice", arcade.widgets())
        self.assertNotIn("notice", arcade.wait(480).widgets())

    def test_each_device_lets_go_of_a_group(self):
        arcade = self.visit("fruit")
        for way in ("right-click 320 180", "click 8 200", "tap 8 200", "key Escape", "pad b"):
            with self.subTest(way):
                self.assertGreater(arcade.click(cell_of_a_pair(arcade.game()["board"])).game()["selected"], 1)
                self.assertEqual((arcade.do(way).game()["selected"], arcade.scene()), (0, "fruit"))

    def test_each_device_puts_down_a_rally_point(self):
        arcade = self.visit("tower-ring").key("Escape")
        for way in ("right-click 320 180", "click cancel", "tap cancel", "key Escape", "pad b"):
            with self.subTest(way):
                self.assertIsNotNone(arcade.click("plot/0", "rally").view()["cursor"])
                self.assertIsNone(arcade.do(way).view()["cursor"])

    def test_what_ctrl_c_copies_is_in_the_pause_menu_too(self):
        for name in ("gomoku", "clear", "run"):
            with self.subTest(name), stop_called(name).visit(self.scratch / name) as arcade:
                by_menu = arcade.pad("start").press("pad", "copy").dump()["copied"]
                self.assertNotEqual(by_menu, "")
                self.assertEqual(arcade.idle().key("Ctrl+C").dump()["copied"], by_menu)
