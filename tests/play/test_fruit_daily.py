"""FruitFest's Daily, played through the real program on days of our choosing."""

import json

from driver import PlayTest
from moves import choose_mode, pop_biggest

DAY = 86_400
NEW_YEAR_2027 = 1_798_761_600


def clock(day, seconds=DAY // 2, zone="UTC"):
    """`day` is of January 2027."""
    return {"FOURCADE_NOW": str(NEW_YEAR_2027 + (day - 1) * DAY + seconds), "TZ": zone}


def play_out(arcade):
    while arcade.game()["moves_left"]:
        pop_biggest(arcade)
    return arcade.idle()


class DailyTest(PlayTest):
    def play(self, env, *arguments):
        return self.start("play", "fruit", "--mode", "daily", *arguments, env=env).idle()

    def pop_once(self, day):
        with self.start("play", "fruit", "--mode", "daily", "--new", env=clock(day)) as arcade:
            pop_biggest(arcade)
            return arcade.game()

    def lobby(self, day):
        arcade = self.start(env=clock(day)).idle().click("game/fruit").idle()
        return choose_mode(arcade, "daily").click("start").idle()

    def ranked(self):
        scores = json.loads(self.run_program("scores", "fruit", "--json").stdout)
        return sorted((entry["level"], entry["score"]) for entry in scores)

    def test_the_utc_date_alone_decides_the_board(self):
        with self.play(clock(1, 0, "PST8"), "--seed", 1) as arcade:
            first = arcade.game()
        with self.play(clock(1, DAY - 1, "JST-9"), "--seed", 2, "--profile", "Other") as arcade:
            self.assertEqual(arcade.game(), first)
        self.assertEqual(first["day"], "2027-01-01")
        # One that was only looked at gives way to the new day's.
        second = self.play(clock(2, 0)).game()
        self.assertEqual(second["day"], "2027-01-02")
        self.assertNotEqual(second["board"], first["board"])

    def test_restarting_does_not_dodge_the_ranking(self):
        arcade = self.play(clock(1))
        pop_biggest(arcade)
        first = arcade.game()
        self.assertTrue(first["ranked"])
        question = arcade.click("pause").idle().click("restart").idle().view()["text"]
        self.assertIn("stands as your result for 1 January 2027", question)
        pop_biggest(arcade.click("yes"))
        pop_biggest(arcade)
        practice = arcade.game()
        self.assertFalse(practice["ranked"])
        self.assertGreater(practice["score"], first["score"])
        arcade.quit()
        self.assertFalse(self.pop_once(1)["ranked"])
        self.assertEqual(self.ranked(), [("2027-01-01", first["score"])])

    def test_a_game_finished_after_midnight_keeps_its_day(self):
        self.pop_once(1)
        arcade = play_out(self.play(clock(2, 60)))
        score = arcade.game()["score"]
        self.assertEqual((arcade.scene(), arcade.focused()), ("results", "today"))
        game = arcade.click("today").idle().game()
        self.assertEqual((game["day"], game["ranked"]), ("2027-01-02", True))
        arcade.quit()
        self.assertEqual(self.ranked(), [("2027-01-01", score)])

    def test_the_streak_survives_a_clock_set_back_but_not_a_missed_day(self):
        played = {f"2027-01-0{day}": self.pop_once(day)["score"] for day in (1, 3, 4)}
        self.assertFalse(self.pop_once(2)["ranked"])
        for day, streak, status in ((2, 2, "bygone"), (5, 2, "open"), (6, 0, "open")):
            with self.lobby(day) as arcade:
                view = arcade.view()
                self.assertEqual((view["streak"], view["status"]), (streak, status))
        self.assertEqual(view["played"], played)

    def test_the_rankings_show_today_and_then_earlier_days(self):
        score = self.pop_once(1)["score"]
        arcade = self.start(env=clock(2)).idle().click("game/fruit").idle().click("rankings").idle()
        self.assertEqual((arcade.view()["level"], arcade.view()["rows"]), ("2027-01-02", []))
        view = arcade.click("board/next").view()
        self.assertEqual((view["level"], view["rows"][0]["score"]), ("2027-01-01", score))
        view = arcade.click("board/previous").view()
        self.assertEqual((view["level"], view["rows"]), ("2027-01-02", []))
