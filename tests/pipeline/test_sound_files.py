"""Measures the shipped music and effects, and holds each piece's score to what makes it music."""

import itertools
import sys
import unittest
from pathlib import Path

import numpy as np

ASSETS = Path(__file__).resolve().parents[2] / "assets"
sys.path.insert(0, str(ASSETS / "source"))

from synth import harmony, measure  # noqa: E402
from synth.arrange import arrange  # noqa: E402
from synth.band import read_effects  # noqa: E402
from synth.effect import render_effect  # noqa: E402
from synth.ogg import decode  # noqa: E402
from synth.samples import RATE, decibels, frames  # noqa: E402
from synth.score import read_score  # noqa: E402

MUSIC_LOUDNESS = -23


def rms(sound):
    return decibels(np.sqrt(np.mean(sound**2)))


def melody_bars(piece):
    """For each section, its bars of melody as rhythm and intervals, so that a transposed bar is the same."""
    style = piece.score.style
    notes = [n for name, v in piece.score.voices.items() if v.role == "melody" for n in piece.notes[name]]
    pitch_at = {note.start: note.pitch for note in notes}
    bar_starts = itertools.count(0, style.bar)
    for section in piece.score.sections.values():
        shapes = set()
        for first in itertools.islice(bar_starts, len(section.bars)):
            pitches = [pitch_at.get(style.seconds(first + step)) for step in range(style.bar)]
            heard = [pitch for pitch in pitches if pitch]
            if len(heard) >= 3:
                shapes.add(tuple(pitch and pitch - heard[0] for pitch in pitches))
        yield shapes


class Music(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.pieces = {
            path.stem: arrange(read_score(path)) for path in (ASSETS / "source/music").glob("*.txt")
        }

    def test_every_piece_is_shipped(self):
        self.assertGreaterEqual(len(self.pieces), 10)
        self.assertEqual({path.stem for path in (ASSETS / "music").glob("*.ogg")}, set(self.pieces))

    def test_scores(self):
        for name, piece in self.pieces.items():
            with self.subTest(name):
                self.assertEqual(harmony.doubts(piece), [])
                self.assertGreaterEqual(len({chord.name for chord in piece.chords}), 6)
                self.check_voices(piece.score)
                self.check_form(piece)

    def check_voices(self, score):
        heard = [{score.voices[voice].role for voice in section.parts} for section in score.sections.values()]
        for roles in heard:
            self.assertLessEqual({"melody", "bass", "harmony", "drums"}, roles)
        self.assertIn("counter", set().union(*heard))

    def check_form(self, piece):
        opening, *later = melody_bars(piece)
        self.assertTrue(any(len(opening & bars) >= 2 for bars in later), "the motif never returns")
        self.assertTrue(any(len(bars - opening) >= 4 for bars in later), "no section contrasts")

    def test_recordings(self):
        for name, piece in self.pieces.items():
            with self.subTest(name):
                path = ASSETS / "music" / f"{name}.ogg"
                sound = decode(path)
                self.assertLessEqual(path.stat().st_size, 500_000)
                self.assertEqual(sound.shape, (2, frames(piece.seconds)))
                self.assertTrue(60 <= piece.seconds <= 75, piece.seconds)
                self.assertAlmostEqual(measure.loudness(sound), MUSIC_LOUDNESS, delta=0.5)
                self.assertLess(measure.peak(sound), -6)
                self.assertLess(measure.top_end(sound), -28)
                self.assertGreater(measure.pitch_classes(sound)[list(piece.score.style.key)].sum(), 0.85)
                self.check_seam(sound)
                self.check_stereo(*sound)

    def check_seam(self, sound):
        self.assertLess(measure.jolt(sound, 0), 1, "a click")
        for edge in (sound[:, : frames(0.02)], sound[:, -frames(0.02) :]):
            self.assertGreater(rms(edge), rms(sound) - 25, "a gap")

    def check_stereo(self, left, right):
        self.assertAlmostEqual(rms(left), rms(right), delta=1.5)
        self.assertTrue(-22 < rms(left - right) - rms(left + right) < -6, "mono, or too wide")


class Effects(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.sounds = {
            f"{path.parent.name}/{path.stem}": decode(path) for path in ASSETS.glob("sounds/*/*.ogg")
        }
        cls.loudness = {name: measure.loudest_moment(sound) for name, sound in cls.sounds.items()}

    def test_files_match_their_sources(self):
        sources = {
            f"{path.stem}/{name}": effect
            for path in (ASSETS / "source/sounds").glob("*.txt")
            for name, effect in read_effects(path).items()
        }
        self.assertEqual(set(self.sounds), set(sources))
        for name, effect in sources.items():
            with self.subTest(name):
                rendered = render_effect(effect)
                self.assertEqual(self.sounds[name].shape, (1, len(rendered)))
                self.assertLess(rms(self.sounds[name] - rendered), rms(rendered) - 10)

    def test_each_is_clean(self):
        for name, sound in self.sounds.items():
            with self.subTest(name):
                top = measure.peak(sound)
                self.assertLessEqual(top, -6)
                self.assertLess(measure.onset(sound), 0.01)
                self.assertLess(measure.peak(sound[:, :1]), top - 20, "it starts with a click")
                self.assertLess(measure.peak(sound[:, -1:]), top - 40, "it ends with a click")
                self.assertLess(measure.top_end(sound), -22)

    def test_frequent_ones_are_short_and_quiet(self):
        frequent = ["ui/move", "ui/tick", "ui/type", "ui/count", "slots/tick", "fruit/land", "defense/coin"]
        frequent += ["defense/blow", "defense/blowpipe", "defense/sword", "fruit/goal-tick", "fruit/map-step"]
        frequent += ["slots/count-line", "slots/count-symbol", "slots/count-charm", "slots/count-mult"]
        frequent += [name for name in self.sounds if name.startswith("defense/arrow-")]
        for name in frequent:
            with self.subTest(name):
                self.assertLess(self.sounds[name].shape[1] / RATE, 0.2)
                self.assertLess(self.loudness[name], self.loudness["ui/press"] - 6)

    def test_results_and_warnings_stand_above_the_music(self):
        jingles = [name for name in self.sounds if name.startswith("jingle/")]
        fruit = ["fruit/stage", "fruit/cleared", "fruit/finale", "fruit/moves-low"]
        for name in [*jingles, *fruit, "slots/win-big", "gomoku/line", "defense/horn", "defense/leak"]:
            with self.subTest(name):
                self.assertGreater(self.loudness[name], MUSIC_LOUDNESS + 4)

    def test_bigger_results_are_louder_and_longer(self):
        for smaller, bigger in [
            ("fruit/pop", "fruit/big-pop"),
            ("fruit/big-pop", "fruit/stage"),
            ("fruit/bomb", "fruit/big-bomb"),
            ("fruit/crate-hit", "fruit/crate-break"),
            ("fruit/ice-crack", "fruit/ice-break"),
            ("fruit/goal-tick", "fruit/goal-done"),
            ("slots/count-mult", "slots/count-times"),
            ("slots/count-total", "slots/quota-met"),
            ("slots/win-small", "slots/win-big"),
            ("slots/win-big", "slots/jackpot"),
            ("defense/arrow-hit", "defense/blast"),
            ("defense/death-small", "defense/death-big"),
            ("jingle/draw", "jingle/win"),
            ("jingle/win", "jingle/record"),
        ]:
            with self.subTest(bigger):
                self.assertLess(self.loudness[smaller], self.loudness[bigger])
                self.assertLess(self.sounds[smaller].size, self.sounds[bigger].size)
