"""A mod's sheet whose tag runs past its frames."""

import json

from driver import PlayTest
from squares import square

FRUIT = ("play", "fruit", "--seed", 1)


class StrayTags(PlayTest):
    def test_a_tag_past_the_last_frame_is_named_and_the_built_in_art_stays(self):
        sheet = {
            "frames": {"fruit/banana": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}},
            "meta": {"frameTags": [{"name": "fruit/banana", "from": 0, "to": 1}]},
        }
        self.write("mod/sprites/mine.json", json.dumps(sheet))
        self.write("mod/sprites/mine.png", square((1, 254, 3)))
        modded = self.start(*FRUIT, "--mod", self.scratch / "mod", clean=False)
        self.assertRegex(modded.dump()["notices"][0], 'mine.json.*"fruit/banana".*past the last frame')
        plain = self.start(*FRUIT, data=self.scratch / "plain")

        bananas = [
            plain.widgets()[f"cell/{x}/{y}"]["rect"]
            for y, row in enumerate(plain.idle().game()["board"])
            for x, kind in enumerate(row)
            if kind == "banana"
        ]
        # The lowest is clear of the notice.
        x, y, width, height = bananas[-1]
        box = (x, y, x + width, y + height)
        self.assertEqual(modded.idle().shot().crop(box), plain.shot().crop(box))
