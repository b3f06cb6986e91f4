"""Other people's sheets, which are not ours to ship. These tests run when FOURCADE_SAMPLES names the folder
that holds them (see docs/sheets.md)."""

import csv
import os
import unittest
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image

from driver import PlayTest

SHEETS = Path(os.environ.get("FOURCADE_SAMPLES", "")) / "sheets"
REFUSED = {
    "plist-binary-derived": "export it as an XML plist",
    "plist2-pvr": "with PNG as its texture format",
    "json-phaser-textures": "its image is missing",
    "xml-animate": "its image is missing",
}


def pixels(path):
    """With the colour of what cannot be seen cleared."""
    with Image.open(path) as image:
        values = np.array(image.convert("RGBA"))
    return values * (values[..., 3:] > 0)


def expected_frame(page, row):
    x, y, w, h = (int(row[key]) for key in "xywh")
    piece = Image.fromarray(page[y : y + h, x : x + w])
    frame = Image.new("RGBA", (int(row["source_w"]), int(row["source_h"])))
    frame.paste(piece.rotate(90 * int(row["rotated"]), expand=True), (int(row["trim_x"]), int(row["trim_y"])))
    return np.array(frame)


@unittest.skipUnless(os.environ.get("FOURCADE_SAMPLES"), "needs FOURCADE_SAMPLES")
class SampleSheets(PlayTest):
    def unpack(self, sheet):
        folder = self.scratch / sheet
        return folder, self.run_program("sheet", "unpack", SHEETS / sheet, folder)

    def test_each_unpacks_as_its_rows_say_or_is_refused_with_advice(self):
        with (SHEETS / "expected.tsv").open(encoding="utf-8") as table:
            rows = list(csv.DictReader(table, delimiter="\t"))
        self.assertTrue(rows)
        for sheet, group in groupby(rows, lambda row: row["file"]):
            with self.subTest(sheet):
                folder, done = self.unpack(sheet)
                if advice := REFUSED.get(sheet.split("/")[0]):
                    self.assertEqual((done.returncode, folder.exists()), (1, False))
                    self.assertIn(advice, done.stderr)
                else:
                    self.assertEqual(done.returncode, 0, done.stderr)
                    self.check_frames(SHEETS / sheet, folder, list(group))

    def check_frames(self, sheet, folder, rows):
        self.assertEqual(len(list(folder.rglob("*.png"))), int(rows[0]["frame_count"]))
        (image,) = (file for file in sheet.parent.glob("*.png") if file.stem.lower() == sheet.stem.lower())
        page = pixels(image)
        for row in rows:
            found = pixels(folder / (row["name"].removesuffix(".png") + ".png"))
            expected = expected_frame(page, row)
            # What the mesh rightly leaves out is the next test's business.
            if "overlap" in sheet.parent.name:
                expected *= found[..., 3:] > 0
            np.testing.assert_array_equal(found, expected, row["name"])

    def test_overlapping_polygons_lose_their_neighbours_and_nothing_else(self):
        crowded, _ = self.unpack("plist3-polygon-overlap/grossini_dance_poly.plist")
        spaced, _ = self.unpack("plist3-polygon/grossini_polygon.plist")
        for number in range(1, 15):
            name = f"grossini_dance_{number:02}.png"
            np.testing.assert_array_equal(pixels(crowded / name), pixels(spaced / name), name)

    def test_one_atlas_in_two_formats_gives_the_same_frames(self):
        from_json, _ = self.unpack("json-hash-and-xml/atlas-test.json")
        from_xml, _ = self.unpack("json-hash-and-xml/atlas-test.xml")
        for number in range(1, 8):
            np.testing.assert_array_equal(
                pixels(from_json / f"{number}.png"), pixels(from_xml / f"{number}.png")
            )
