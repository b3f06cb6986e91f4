"""Tries out one piece from its source, or measures Ogg files. Run from assets/source: python3 -m synth"""

import argparse
import sys
from pathlib import Path

from kit.sources import SourceError
from music import QUALITY

from . import measure
from .arrange import arrange
from .harmony import doubts
from .mix import render_piece
from .ogg import decode, encode
from .picture import draw_piece
from .samples import RATE
from .score import read_score


def draw(arguments: argparse.Namespace) -> None:
    piece = arrange(read_score(arguments.piece))
    for remark in doubts(piece):
        print(remark)
    sound = render_piece(piece)
    draw_piece(piece, sound).save(arguments.picture, "PNG")
    if arguments.ogg:
        arguments.ogg.write_bytes(encode(sound, QUALITY))


def print_figures(arguments: argparse.Namespace) -> None:
    print("seconds    KB   LUFS  loudest   peak  top end  file")
    for path in arguments.files:
        sound = decode(path)
        print(
            f"{sound.shape[1] / RATE:7.2f} {path.stat().st_size / 1000:5.0f} {measure.loudness(sound):6.1f}"
            f" {measure.loudest_moment(sound):8.1f} {measure.peak(sound):6.1f} {measure.top_end(sound):8.1f}"
            f"  {path}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m synth", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    drawing = commands.add_parser("draw", help="a piano roll and a spectrogram; lists doubtful notes")
    drawing.add_argument("piece", type=Path, help="such as music/hall.txt")
    drawing.add_argument("picture", type=Path, help="the PNG to write")
    drawing.add_argument("--ogg", type=Path, help="also write the sound here")
    drawing.set_defaults(run=draw)
    measuring = commands.add_parser("measure", help="length, size, loudness, peak and top end")
    measuring.add_argument("files", type=Path, nargs="+", metavar="OGG")
    measuring.set_defaults(run=print_figures)
    arguments = parser.parse_args()
    try:
        arguments.run(arguments)
    except (SourceError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
