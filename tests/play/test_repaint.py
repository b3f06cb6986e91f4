"""A frame that is painted only where it has changed is the frame that would have been painted whole."""

from PIL import ImageChops

from driver import GAMES, PlayTest
from moves import FIRST_MOVES


class Repaint(PlayTest):
    def last_picture(self, arguments, name, move, watched):
        """Unwatched, nothing is painted before the last frame."""
        data = self.scratch / f"{name}-{watched}"
        with self.start(*arguments, data=data, env={"FOURCADE_SEED": "1"}) as arcade:
            move(arcade.idle())
            for _ in range(12):
                if watched:
                    arcade.shot()
                arcade.wait(3)
            return arcade.shot()

    def test_a_run_of_frames_ends_as_its_last_frame_alone(self):
        scenes = {game: (("play", game, "--seed", 1), FIRST_MOVES[game]) for game in GAMES}
        scenes["hall"] = ((), lambda arcade: arcade.key("Right"))
        scenes["settings"] = ((), lambda arcade: arcade.click("settings").idle().key("Down").key("Left"))
        for name, (arguments, move) in scenes.items():
            with self.subTest(name):
                pictures = [self.last_picture(arguments, name, move, watched) for watched in (True, False)]
                self.assertIsNone(ImageChops.difference(*pictures).getbbox())
