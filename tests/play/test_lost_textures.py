"""The software renderer keeps its textures through a reset, where a graphics card does not."""

from driver import GAMES, PlayTest


class LostTextures(PlayTest):
    def test_no_texture_outlives_a_reset_of_the_renderer(self):
        for game in GAMES:
            with self.subTest(game), self.start("play", game) as arcade:
                arcade.idle().key("P").wait(2).do("frame")
                self.assertGreater(arcade.textures()["count"], 0)
                # A probe draws nothing, so none has been made again.
                arcade.probe("system device-reset")
                self.assertEqual(arcade.textures()["count"], 0)
