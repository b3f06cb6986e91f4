"""The arcade hall, through the real program."""

from itertools import pairwise

from PIL import ImageChops, ImageStat

from driver import BUTTONS, GAMES, PlayTest, centre
from saves import challenge, pop_fruit, win_bronze, win_gomoku

CABINETS = [f"game/{game}" for game in GAMES]
# Parts of a cabinet at rest, from the middle of its foot: left, top, right, bottom.
SCREEN = (-50, -136, 50, -90)
CONTINUE_TAG = (-10, -155, 10, -147)
SCORE = (-60, -58, 60, -46)
MEDALS = (-50, -35, 14, -12)
BASE = (-60, -76, 60, -8)
NEON_LETTERS = (196, 20, 446, 56)


def part(picture, cabinet, box):
    x, foot = centre(cabinet)[0], cabinet["rect"][1] + cabinet["rect"][3]
    return picture.crop((x + box[0], foot + box[1], x + box[2], foot + box[3]))


def differ(first, second):
    return ImageChops.difference(first, second).getbbox() is not None


def brightness(picture):
    return ImageStat.Stat(picture.convert("L")).mean[0]


class LauncherTest(PlayTest):
    def resting(self, arcade, game, box):
        """That part of a cabinet, with the focus out of the way."""
        picture = arcade.hover("game/defense").wait(30).shot()
        return part(picture, arcade.widgets()[f"game/{game}"], box)

    def test_every_cabinet_opens_its_game_and_keeps_the_focus_on_return(self):
        arcade = self.start()
        for device in ("mouse", "key", "pad"):
            for game in GAMES:
                with self.subTest(device=device, game=game):
                    self.assertEqual(arcade.press(device, f"game/{game}").scene(), "title")
                    self.assertEqual(arcade.key("Escape").scene(), "launcher")
                    self.assertEqual(arcade.focused(), f"game/{game}")

    def test_the_bar_opens_its_screens_on_every_device(self):
        arcade = self.start()
        screens = {"profile": "profiles", "rankings": "rankings", "medals": "medals", "settings": "settings"}
        for device in ("mouse", "key", "pad"):
            for button, scene in screens.items():
                with self.subTest(device=device, button=button):
                    self.assertEqual(arcade.press(device, button).idle().scene(), scene)
                    self.assertEqual(arcade.key("Escape").idle().scene(), "launcher")

    def test_the_row_wraps_and_up_returns_to_the_spotlight(self):
        arcade = self.start()
        self.assertEqual(arcade.key("Left").focused(), "game/defense")
        self.assertEqual(arcade.key("Right", "Right").focused(), "game/fruit")
        self.assertEqual(arcade.key("Down").steer("key", "quit").focused(), "quit")
        self.assertEqual(arcade.key("Up").focused(), "game/fruit")

    def test_back_offers_quit_but_never_quits(self):
        arcade = self.start()
        self.assertEqual(arcade.key(*[BUTTONS["key"]["back"]] * 3).focused(), "quit")
        arcade.key("Return")
        self.assertEqual(arcade.process.wait(timeout=60), 0)

    def test_only_the_focused_cabinet_is_lit(self):
        arcade = self.start()
        cabinets = arcade.widgets()
        pictures = {name: arcade.hover(name).wait(30).shot() for name in CABINETS}
        for name in CABINETS:
            levels = {focus: brightness(part(pictures[focus], cabinets[name], BASE)) for focus in CABINETS}
            self.assertGreater(levels.pop(name), 1.3 * max(levels.values()), name)

    def test_every_miniature_plays_inside_its_screen(self):
        arcade = self.start().hover("quit").wait(60)
        cabinets = arcade.widgets()
        before = arcade.shot()
        after = arcade.wait(240).shot()
        for name in CABINETS:
            changed = [
                differ(*(part(shot, cabinets[name], box) for shot in (before, after)))
                for box in (SCREEN, BASE)
            ]
            self.assertEqual(changed, [True, False], name)

    def test_a_cabinet_shows_its_players_game_in_progress_score_or_rating_and_medal(self):
        def looks(game, profile):
            with self.start("--profile", profile) as arcade:
                return [self.resting(arcade, game, box) for box in (CONTINUE_TAG, SCORE, MEDALS)]

        untouched = {game: looks(game, "Ann") for game in ("gomoku", "fruit")}

        def changes(game, profile="Ann"):
            return list(map(differ, looks(game, profile), untouched[game]))

        self.start("play", "gomoku").click("point/h8").idle().quit()
        self.assertEqual(changes("gomoku"), [True, False, False])
        win_gomoku(challenge(self.start("--profile", "Bob"), "Ann")).quit()
        self.assertEqual(changes("gomoku", "Bob"), [False, True, False])
        win_bronze(self.start("play", "fruit", "--seed", 1, "--profile", "Ann")).quit()
        self.assertEqual(changes("fruit"), [True, True, True])
        self.assertEqual(changes("fruit", "Bob"), [False, False, False])

    def test_the_continue_tag_goes_straight_into_the_game_with_its_title_beneath(self):
        self.start("play", "gomoku").click("point/h8").idle().quit()
        arcade = self.start()
        self.assertEqual([name for name in arcade.widgets() if "continue" in name], ["continue/gomoku"])
        for device in ("mouse", "key", "pad"):
            with self.subTest(device):
                self.assertEqual(arcade.press(device, "continue/gomoku").game()["moves"], "h8")
                self.assertEqual(arcade.key("P").idle().click("title").idle().scene(), "title")
                self.assertEqual(arcade.key("Escape").idle().key("Down").focused(), "game/gomoku")
        self.assertEqual(arcade.key("Right").pad("x").scene(), "launcher")
        self.assertEqual(arcade.key("Left").pad("x").scene(), "gomoku")

    def test_the_focus_stays_at_a_cabinet_whose_tag_has_gone(self):
        with self.start("play", "fruit", "--seed", 1) as arcade:
            pop_fruit(arcade)
        arcade = self.start().click("continue/fruit").idle().key("P").idle().click("end-run").idle()
        self.assertNotIn("continue/fruit", arcade.click("yes").idle().click("hall").idle().widgets())
        self.assertEqual(arcade.focused(), "game/fruit")

    def test_the_face_and_the_medal_count_are_part_of_their_buttons(self):
        win_bronze(self.start("play", "fruit", "--seed", 1)).quit()
        arcade = self.start()
        self.assertEqual(arcade.widgets()["medals"]["text"], "Medals 1/12")
        self.assertEqual(arcade.click("23 346").scene(), "profiles")

    def test_a_long_name_keeps_clear_of_its_buttons_arrowheads(self):
        def ends(name):
            with self.start("--profile", name) as arcade:
                x, y, width, _ = arcade.hover("profile").widgets()["profile"]["rect"]
                picture = arcade.shot()
            return [picture.crop((left, y, left + 10, y + 22)) for left in (x + 26, x + width - 10)]

        self.assertFalse(any(map(differ, ends("Al"), ends("il" * 20))))

    def test_the_neon_flickers_only_while_flashes_are_on(self):
        def flickers():
            with self.start() as arcade:
                # While it warms up, and around its first stutter.
                waits = [2] * 24 + [200] + [3] * 12
                levels = [brightness(arcade.wait(steps).shot().crop(NEON_LETTERS)) for steps in waits]
            return any(later < earlier for earlier, later in pairwise(levels))

        self.assertTrue(flickers())
        self.start().click("settings").idle().click("tab/comfort", "flashes").quit()
        self.assertFalse(flickers())

    def test_no_two_cabinets_overlap(self):
        widgets = self.start().widgets()
        cabinets = [widget["rect"] for name, widget in widgets.items() if name.startswith("game/")]
        for (x, _, width, _), (next_x, *_) in pairwise(cabinets):
            self.assertLessEqual(x + width, next_x)

    def test_the_cat_answers_without_taking_the_focus(self):
        arcade = self.start()
        x, y, width, _ = arcade.widgets()["cat"]["rect"]
        heart_pink = (255, 124, 196)

        def colours_above():
            return {colour for _, colour in arcade.shot().crop((x, y - 30, x + width, y)).getcolors()}

        self.assertNotIn(heart_pink, colours_above())
        arcade.click("cat").wait(15)
        self.assertIn(heart_pink, colours_above())
        self.assertEqual(arcade.focused(), "game/gomoku")

    def test_a_game_with_broken_rules_leaves_the_hall_working(self):
        self.write("mod/rules/slots/classic.json", "{")
        arcade = self.start("--mod", self.scratch / "mod", clean=False)
        self.assertEqual(arcade.click("game/gomoku").scene(), "title")
        self.assertEqual(arcade.quit(), 0)
        self.assertIn("classic.json", arcade.errors)

    def test_every_games_help_gives_the_mouses_way_for_each_control(self):
        arcade = self.start()
        for game in GAMES:
            controls = arcade.click(f"game/{game}").idle().click("help").view()["controls"]
            self.assertGreater(len(controls), 2)
            for control in controls:
                self.assertRegex(control["mouse"], "^(Point|Click)", game)
            arcade.key("Escape", "Escape").idle()
