"""Listens to the real program through SDL's disk audio driver.

Time is counted in captured frames, so a loaded machine only makes the tests slower.
"""

import io
import json
import re
import sys
import time
import unittest
import wave
from pathlib import Path

import numpy as np

from desktop import eventually
from driver import ASSETS, PlayTest, not_for_windows

sys.path.insert(0, str(ASSETS / "source"))

from synth import measure  # noqa: E402
from synth.ogg import from_pcm  # noqa: E402
from synth.samples import RATE, frames  # noqa: E402

FRAME_BYTES = 4
PATIENCE = 120  # seconds, before a device that writes nothing is given up on
WINDOW = frames(0.02)


class Recorder:
    def __init__(self, path):
        self.path = path
        self.env = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}

    def length(self):
        return self.path.stat().st_size // FRAME_BYTES

    def listen(self, arcade, seconds):
        """Waits until the program has done its script so far, and then for this much more sound."""
        arcade.dump()
        goal, deadline = self.length() + frames(seconds), time.monotonic() + PATIENCE
        while self.length() < goal:
            assert time.monotonic() < deadline, "the device stopped"
            time.sleep(0.005)

    def sound(self):
        return from_pcm(self.path.read_bytes(), 2)


def full_scale_tone():
    """A second of WAV, which the program reads whatever the file is called."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(
            (32767 * np.sin(np.arange(RATE) * (2 * np.pi * 220 / RATE))).astype("<i2").tobytes()
        )
    return file.getvalue()


def aligned(piece, capture):
    """The piece's left channel, placed where it best matches the capture's, and as long."""
    heard, played = capture[0], np.trim_zeros(piece[0], "f")
    size = 1 << (len(heard) + len(played)).bit_length()
    # Matching the slopes ignores the bass, whose notes repeat.
    match = np.fft.irfft(np.fft.rfft(np.diff(heard), size) * np.fft.rfft(np.diff(played), size).conj())
    return np.pad(played, (int(match[: len(heard)].argmax()), len(heard)))[: len(heard)]


def fit(heard, *tracks):
    """For each window: every track's gain in what was heard, and the largest sample that they leave over."""
    ramp = np.linspace(-0.5, 0.5, WINDOW)[:, None]
    gains, misses = [], []
    for start in range(0, len(heard) - WINDOW, WINDOW):
        window = slice(start, start + WINDOW)
        known = np.array([track[window] for track in tracks]).T
        terms = np.hstack([known, known * ramp])
        solution = np.linalg.lstsq(terms, heard[window], rcond=None)[0]
        gains.append(solution[: len(tracks)])
        misses.append(np.abs(heard[window] - terms @ solution).max())
    return np.array(gains).T, np.array(misses)


class Sound(PlayTest):
    def record(self, *arguments, music=10, effects=10, name="run", complains=False, sound=True):
        volumes = {"music-volume": music, "effects-volume": effects}
        data = self.write(f"{name}/settings.json", json.dumps(volumes)).parent
        recorder = Recorder(self.scratch / f"{name}.raw")
        arcade = self.start(*arguments, data=data, env=recorder.env, sound=sound, clean=False)
        if not complains:
            self.addCleanup(self.check_clean_end, arcade)
        return arcade, recorder

    def check_clean_end(self, arcade):
        self.assertEqual(arcade.quit(), 0)
        # The disk driver announces itself.
        ours = [
            line for line in arcade.errors.splitlines() if not re.search("disk i/o|Writing to file", line)
        ]
        self.assertEqual(ours, [])

    def mash(self, arcade, recorder, presses):
        for press in range(presses):
            recorder.listen(arcade.key("Left" if press % 2 else "Right"), 0.04)

    def record_alone(self, piece):
        """Plays a piece in the hall, where nothing disturbs it."""
        self.write(f"{piece}-mod/music/hall.ogg", (ASSETS / "music" / f"{piece}.ogg").read_bytes())
        arcade, recorder = self.record("--mod", self.scratch / f"{piece}-mod", effects=0, name=piece)
        recorder.listen(arcade.wait(1), 0)
        return arcade, recorder

    def test_music_cross_fades_with_no_gap_or_click(self):
        references = [self.record_alone(piece) for piece in ("hall", "gomoku-title")]
        arcade, recorder = self.record(effects=0)
        recorder.listen(arcade.wait(1), 1)
        recorder.listen(arcade.click("game/gomoku").idle(), 1.5)
        capture = recorder.sound()
        for reference, its_recorder in references:
            its_recorder.listen(
                reference, (capture.shape[1] - np.trim_zeros(its_recorder.sound()[0]).size) / RATE
            )
        hall, title = (aligned(its_recorder.sound(), capture) for _, its_recorder in references)
        (old, new), misses = fit(capture[0], hall, title)
        change = int(np.flatnonzero(title)[0]) // WINDOW
        self.assertGreater(measure.peak(hall), -20)
        self.assertGreater(measure.peak(title), -20)
        self.assertAlmostEqual(old[change], 1, delta=0.05, msg="the old piece left before the new one came")
        self.assertGreater(old[change + frames(0.3) // WINDOW], 0.5, "they barely overlap")
        np.testing.assert_allclose([old[-1], new[-1]], [0, 1], atol=0.02)
        self.assertLess(np.abs(np.diff(old[change:])).max(), 0.1, "the fade jumps")
        self.assertLess(misses.max(), 0.005, "a click")

    def test_an_input_is_heard(self):
        arcade, recorder = self.record("play", "gomoku", music=0)
        recorder.listen(arcade.idle(), 1.5)
        before = recorder.length()
        recorder.listen(arcade.click("point/h8").idle(), 0.5)
        self.assertTrue(-12 < measure.peak(recorder.sound()[:, before:]) < -5)

    def test_a_storm_of_full_scale_effects_does_not_clip(self):
        self.write("loud/sounds/ui/move.ogg", full_scale_tone())
        arcade, recorder = self.record("--mod", self.scratch / "loud")
        self.mash(arcade.idle(), recorder, 30)
        self.assertAlmostEqual(measure.peak(recorder.sound()), -1, delta=0.1)

    def test_volumes_at_zero_give_silence(self):
        arcade, recorder = self.record(music=0, effects=0)
        self.mash(arcade.idle(), recorder, 10)
        self.assertFalse(recorder.sound().any())

    def test_mute_opens_no_device(self):
        arcade, recorder = self.record(sound=False)
        self.assertEqual(arcade.click("game/gomoku").idle().quit(), 0)
        self.assertFalse(recorder.path.exists())

    def test_without_a_device_play_goes_on(self):
        env = Recorder(self.scratch / "no-such-folder" / "capture.raw").env
        arcade = self.start("play", "gomoku", env=env, sound=True, clean=False)
        self.assertEqual(arcade.idle().click("point/h8").idle().game()["moves"], "h8")
        self.assertEqual(arcade.quit(), 0)
        self.assertIn("playing without sound", arcade.errors)

    @unittest.skipUnless(Path("/dev/full").exists(), "needs a file that refuses every write")
    def test_when_the_device_goes_away_play_goes_on(self):
        # SDL takes a failed write for a device that has been unplugged.
        arcade = self.start("play", "gomoku", env=Recorder(Path("/dev/full")).env, sound=True, clean=False)
        for point in ("h8", "h9", "h10"):
            arcade.click(f"point/{point}").idle().dump()
            time.sleep(0.1)
        self.assertEqual(arcade.game()["moves"], "h8h9h10")
        self.assertEqual(arcade.key("P").click("hall").idle().quit(), 0)

    def check_music_comes_once_mended(self, broken_device):
        (self.scratch / "run.raw").symlink_to(broken_device)
        arcade, recorder = self.record(effects=0, complains=True)
        log = self.scratch / "run/fourcade.log"
        eventually(lambda: arcade.wait(1).dump() and log.exists())
        recorder.path.unlink()
        recorder.listen(arcade.wait(200), 0.6)
        self.assertGreater(measure.peak(recorder.sound()), -30)
        self.assertRegex(log.read_text(encoding="utf-8"), "playing without sound: .*\n.*sound is back\n$")

    @unittest.skipUnless(Path("/dev/full").exists(), "needs a file that refuses every write")
    def test_music_returns_with_the_device(self):
        self.check_music_comes_once_mended("/dev/full")

    @not_for_windows("needs a symbolic link")
    def test_music_starts_when_a_first_device_comes(self):
        self.check_music_comes_once_mended(self.scratch / "no-such-folder" / "capture.raw")

    def test_broken_files_are_named_and_play_goes_on(self):
        for name in ("music/hall.ogg", "sounds/ui/move.ogg"):
            self.write(f"broken/{name}", "not a sound")
        arcade, recorder = self.record("--mod", self.scratch / "broken", complains=True)
        self.mash(arcade.idle(), recorder, 2)
        recorder.listen(arcade.click("game/gomoku").idle(), 2.5)
        self.assertGreater(measure.peak(recorder.sound()[:, -frames(0.5) :]), -30)
        self.assertEqual(arcade.quit(), 0)
        self.assertIn("hall.ogg: not an Ogg Vorbis file", arcade.errors)
        self.assertIn("move.ogg: not an Ogg Vorbis file", arcade.errors)

    def test_a_broken_effect_gives_way_to_the_one_beneath(self):
        self.write("broken/sounds/ui/move.ogg", "not a sound")
        arcade, recorder = self.record("--mod", self.scratch / "broken", music=0, complains=True)
        recorder.listen(arcade.click("settings").idle(), 1.5)
        before = recorder.length()
        recorder.listen(arcade.key("Down"), 0.3)
        self.assertGreater(measure.peak(recorder.sound()[:, before:]), -40)

    def test_music_changes_while_it_plays_and_outlasts_a_half_written_file(self):
        self.write("mod/music/hall.wav", full_scale_tone())
        arcade, recorder = self.record("--mod", self.scratch / "mod", effects=0, complains=True)

        def is_the_tone():
            recorder.listen(arcade.wait(60), 1.2)
            spectrum = np.abs(np.fft.rfft(recorder.sound()[0, -RATE // 4 :])) ** 2
            return spectrum[54:57].sum() > 0.95 * spectrum.sum()

        self.assertTrue(is_the_tone())
        path = self.write("mod/music/hall.wav", full_scale_tone()[:150])
        self.assertTrue(is_the_tone())
        path.unlink()
        self.assertFalse(is_the_tone())

    def test_an_effect_that_has_been_heard_can_be_replaced(self):
        self.write("mod/readme.txt", "")
        arcade, recorder = self.record("--mod", self.scratch / "mod", music=0)
        self.mash(arcade.idle(), recorder, 2)
        quiet = measure.peak(recorder.sound())
        self.write("mod/sounds/ui/move.wav", full_scale_tone())
        self.mash(arcade.idle(), recorder, 4)
        self.assertGreater(measure.peak(recorder.sound()), quiet + 3)
