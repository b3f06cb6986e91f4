"""Draws a piece as a piano roll above its spectrogram, to be checked by eye."""

import numpy as np
from PIL import Image, ImageDraw

from .arrange import Arrangement
from .measure import spectrogram
from .samples import Samples
from .theory import OCTAVE

WIDTH = 1800
MARGIN = 40
LOWEST, HIGHEST, ROW = 30, 100, 6
HEADER, DRUM_ROW = 40, 10
SPECTRUM_HEIGHT = 320
BOTTOM_HERTZ, TOP_HERTZ = 40.0, 20_000.0
QUIETEST, LOUDEST = -95.0, -25.0
INK, PAPER, IN_KEY, RULE = "#d8d8e8", "#101018", "#1d1d2b", "#3a3a50"
COLOURS = {"melody": "#ffd54a", "counter": "#ff6fae", "harmony": "#3f7fbf", "bass": "#58d68d", "drums": INK}
HEAT = np.array([(0, 0, 8), (60, 20, 110), (190, 55, 85), (250, 150, 30), (255, 255, 210)])


def _x(piece: Arrangement, seconds: float) -> float:
    return MARGIN + seconds / piece.seconds * WIDTH


def _y(pitch: int) -> int:
    return HEADER + (HIGHEST - pitch) * ROW


def _draw_grid(pen: ImageDraw.ImageDraw, piece: Arrangement) -> None:
    style = piece.score.style
    for pitch in range(LOWEST, HIGHEST + 1):
        if pitch % OCTAVE in style.key:
            pen.rectangle((MARGIN, _y(pitch), MARGIN + WIDTH, _y(pitch) + ROW - 2), IN_KEY)
        if pitch % OCTAVE == 0:
            pen.text((4, _y(pitch) - 3), f"c{pitch // OCTAVE - 1}", INK)
    step = 0
    for name, section in piece.score.sections.items():
        pen.text((_x(piece, style.seconds(step)) + 2, 2), name, COLOURS["melody"])
        for chords in section.bars:
            x = _x(piece, style.seconds(step))
            pen.line((x, 14, x, _y(LOWEST)), RULE)
            pen.text((x + 2, 14), "\n".join(chord.name for chord in chords), INK, spacing=0)
            step += style.bar


def _piano_roll(piece: Arrangement) -> Image.Image:
    drums = sorted({hit.drum for hits in piece.hits.values() for hit in hits})
    image = Image.new("RGB", (MARGIN + WIDTH, _y(LOWEST) + DRUM_ROW * (len(drums) + 1)), PAPER)
    pen = ImageDraw.Draw(image)
    _draw_grid(pen, piece)
    for name, notes in reversed(piece.notes.items()):
        for note in notes:
            left, right = _x(piece, note.start), _x(piece, note.start + note.length)
            box = (left, _y(note.pitch), max(left, right - 2), _y(note.pitch) + ROW - 2)
            pen.rectangle(box, COLOURS[piece.score.voices[name].role])
    for row, drum in enumerate(drums):
        y = _y(LOWEST) + DRUM_ROW * row
        pen.text((0, y), drum[:6], INK)
        for hit in (hit for hits in piece.hits.values() for hit in hits if hit.drum == drum):
            pen.line((_x(piece, hit.start), y + 8, _x(piece, hit.start), y + 8 - 6 * hit.strength), INK)
    return image


def draw_spectrogram(sound: Samples) -> Image.Image:
    hertz, power = spectrogram(sound, 2048, max(sound.shape[-1] // WIDTH, 1))
    rows = np.geomspace(TOP_HERTZ, BOTTOM_HERTZ, SPECTRUM_HEIGHT)
    levels = 10 * np.log10(power[:WIDTH, np.searchsorted(hertz, rows)].T + 1e-20)
    stops = np.linspace(QUIETEST, LOUDEST, len(HEAT))
    colours = np.stack([np.interp(levels, stops, channel) for channel in HEAT.T], axis=-1)
    image = Image.new("RGB", (MARGIN + WIDTH, SPECTRUM_HEIGHT), PAPER)
    image.paste(Image.fromarray(colours.astype(np.uint8)), (MARGIN, 0))
    for mark in (100, 300, 1000, 3000, 8000, 16_000):
        ImageDraw.Draw(image).text((2, int(np.argmax(rows <= mark)) - 5), str(mark), INK)
    return image


def draw_piece(piece: Arrangement, sound: Samples) -> Image.Image:
    roll, spectrum = _piano_roll(piece), draw_spectrogram(sound)
    image = Image.new("RGB", (roll.width, roll.height + spectrum.height))
    image.paste(roll)
    image.paste(spectrum, (0, roll.height))
    return image
