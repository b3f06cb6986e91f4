"""The synthesiser: what it plays, what it refuses, and that its measurements can find a fault."""

import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "assets/source"))

from kit.sources import SourceError  # noqa: E402
from synth import harmony, measure  # noqa: E402
from synth.arrange import arrange  # noqa: E402
from synth.band import read_effects  # noqa: E402
from synth.instrument import Instrument  # noqa: E402
from synth.mix import render_piece  # noqa: E402
from synth.ogg import encode  # noqa: E402
from synth.samples import RATE, gain  # noqa: E402
from synth.score import read_score  # noqa: E402
from synth.theory import frequency  # noqa: E402
from synth.tone import Note, play  # noqa: E402

PIECE = """\
piece key=C-major tempo=240 steps=2
voice lead melody bell echo=0.5
voice low bass round-bass floor=e2
voice kit drums
pattern tune
  c5:2 e5 . g5 | -:2 ~a5 f5:4  # a comment
pattern line 1:2 3 5 >
beat tap
  kick x...x...
section only
  chords C F
  lead tune
  low line
  kit tap
"""


def sine(hertz, level=-20.0, seconds=3):
    return gain(level) * np.sin(2 * np.pi * hertz * np.arange(seconds * RATE) / RATE)


def spectrum(sound):
    return np.fft.rfftfreq(len(sound), 1 / RATE), np.abs(np.fft.rfft(sound * np.blackman(len(sound))))


class Sources(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name) / "piece.txt"

    def arranged(self, text=PIECE, encoding="utf-8"):
        self.path.write_bytes(text.encode(encoding))
        return arrange(read_score(self.path))

    def test_lengths_rests_ties_and_slides(self):
        notes = [(n.start, n.length, n.pitch, n.slide) for n in self.arranged().notes["lead"]]
        expected = [(0, 0.25, 72, 0), (0.25, 0.25, 76, 0), (0.75, 0.5, 79, 0), (1.25, 0.25, 81, -2)]
        self.assertEqual(notes, [*expected, (1.5, 0.5, 77, 0)])

    def test_degrees_follow_the_chords_round_the_loop(self):
        self.assertEqual([n.pitch for n in self.arranged().notes["low"]], [48, 52, 55, 43, 41, 45, 48, 50])

    def test_swing_delays_every_second_step(self):
        piece = self.arranged(PIECE.replace("steps=2", "steps=2 swing=0.75").replace("x...x...", "xxxx...."))
        self.assertEqual([hit.start for hit in piece.hits["kit"]][:4], [0, 0.1875, 0.25, 0.4375])

    def test_files_as_editors_save_them(self):
        clean = self.arranged().notes
        for encoding in ("utf-8-sig", "utf-16"):
            self.assertEqual(self.arranged(PIECE.replace("\n", "\r\n"), encoding).notes, clean)

    def test_mistakes_in_a_piece_name_file_line_and_cause(self):
        for right, wrong, line, cause in [
            ("tempo=240", "tempo=fast", 1, "'fast' is not a number from 30 to 300"),
            ("tempo=240", "tempo=nan", 1, "'nan' is not a number"),
            ("tempo=240", "tmpo=240", 1, "did you mean 'tempo'?"),
            ("C-major", "H-major", 1, "'H' is not a root"),
            ("piece ", "  piece ", 1, "needs a heading"),
            ("bell", "bel", 2, "unknown instrument 'bel'"),
            ("voice low", "voice lead", 3, "'lead' is already defined"),
            ("kit drums", "kit", 4, "is not one of melody"),
            ("c5:2", "c5", 6, "needs a length"),
            ("f5:4", "f5:3", 6, "bar 2 of this line has 7 steps, not 8"),
            ("e5", "h5", 6, "'h5' is not a note"),
            ("c5:2", "-:2", 6, "needs a note just before it"),
            ("x...x...", "x...x..", 9, "7 steps"),
            ("x...x...", "x...y...", 9, "'y' is not one of"),
            ("section", "sektion", 10, "did you mean 'section'?"),
            ("C F", "C Fminor", 11, "'Fminor' is not a chord"),
            ("C F", "C F G", 12, "2 bars do not fill a section of 3"),
            ("low line", "low line*99", 13, "from 1 to 64"),
            ("C F", "C F " * 200, 10, "minutes at most"),
        ]:
            with self.subTest(wrong):
                with self.assertRaises(SourceError) as caught:
                    self.arranged(PIECE.replace(right, wrong))
                self.assertIn(f"{self.path}:{line}: ", str(caught.exception))
                self.assertIn(cause, str(caught.exception))

    def test_mistakes_in_an_effect_name_file_line_and_cause(self):
        for text, message in [
            ("effect a\n", ":1: this effect has no notes"),
            ("effect A\n  0 blip c5:9", ":1: 'effect' needs a name"),
            ("effect a peak=3\n  0 blip c5:9", ":1: '3' is not a number from -60 to 0"),
            ("effect a\n  blip c5:9", ":2: a layer is a start"),
            ("effect a\n  0 blip c5:9000 c5 c5", ":2: an effect may last 20 seconds"),
        ]:
            with self.subTest(text), self.assertRaisesRegex(SourceError, "piece.txt" + message):
                self.path.write_text(text)
                read_effects(self.path)

    def test_doubtful_notes_are_found(self):
        self.assertEqual(harmony.doubts(self.arranged()), [])
        self.assertIn("lead, bar 1, step 3 (C): out of key", harmony.doubts(self.edited("e5", "eb5")))
        self.assertIn(
            "lead, bar 1, step 3 (C): clashes with the chord", harmony.doubts(self.edited("e5", "f5"))
        )
        duet = self.arranged(PIECE.replace("low bass", "low counter").replace("1:2 3 5 >", "b4:8"))
        self.assertIn("lead, bar 1: rubs against low", harmony.doubts(duet))

    def edited(self, old, new):
        return self.arranged(PIECE.replace(old, new))

    def test_a_loop_sounds_as_its_second_time_through_would(self):
        solo = PIECE.replace("  low line\n  kit tap\n", "")
        once = render_piece(self.arranged(solo))
        second_time = render_piece(self.arranged(solo.replace("C F", "C F C F")))[:, once.shape[1] :]
        scale = np.abs(once).max() / np.abs(second_time).max()
        np.testing.assert_allclose(second_time * scale, once, atol=1e-9)

    def test_a_rebuild_gives_the_same_bytes(self):
        first, second = (encode(render_piece(self.arranged()), 0) for _ in range(2))
        self.assertEqual(first, second)


class Tones(unittest.TestCase):
    def test_waves_are_in_tune_and_do_not_alias(self):
        for wave, duty in [("pulse", 0.5), ("pulse", 0.125), ("triangle", 0.5)]:
            for pitch in (40, 69, 103):
                with self.subTest(wave=wave, duty=duty, pitch=pitch):
                    steady = Instrument(wave=wave, duty=duty, sustain=1, cutoff=12_000)
                    hertz, sizes = spectrum(play(steady, Note(0, 1, pitch)))
                    self.assertAlmostEqual(hertz[sizes.argmax()], frequency(pitch), delta=1)
                    harmonic = hertz / frequency(pitch)
                    between = np.abs(harmonic - np.round(harmonic)) > 0.2
                    self.assertLess(sizes[between].max(), sizes.max() * gain(-70))

    def test_every_note_starts_and_ends_in_silence(self):
        for wave in ("pulse", "triangle", "sine", "noise"):
            sound = play(Instrument(wave=wave, sustain=1, sweep=-7, vibrato=1), Note(0, 0.1, 60))
            self.assertGreater(measure.peak(sound), -10)
            self.assertLess(measure.peak(sound[[0, -1]]), -80)


class Measurements(unittest.TestCase):
    def test_loudness_meets_the_standard(self):
        # EBU Tech 3341: 1 kHz at -23 dBFS in both channels reads -23 LUFS.
        self.assertAlmostEqual(measure.loudness(np.array([sine(1000, -23, 20)] * 2)), -23, delta=0.1)

    def test_a_cut_wave_jolts(self):
        self.assertLess(measure.jolt(sine(100) + sine(3000, -50), 0), 1.01)
        self.assertGreater(measure.jolt(sine(100)[:-100] + sine(3000, -50)[:-100], 0), 10)

    def test_onset_top_end_and_pitch(self):
        self.assertAlmostEqual(measure.onset(np.pad(sine(440), (RATE // 10, 0))), 0.1, delta=0.001)
        self.assertAlmostEqual(measure.top_end(sine(440) + sine(10_000, -40)), -20, delta=0.2)
        self.assertGreater(measure.pitch_classes(sine(440))[9], 0.99)
