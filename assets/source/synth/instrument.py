"""An instrument: the settings that shape a note. Times are in milliseconds, intervals in semitones."""

from dataclasses import dataclass

from .text import one_of, setting, within

MILLISECONDS = within(0, 10_000)
FRACTION = within(0, 1)
INTERVAL = within(-60, 60)
DECIBELS = within(-60, 20)


def parse_intervals(word: str) -> tuple[float, ...]:
    return tuple(INTERVAL(part) for part in word.split(","))


@dataclass(frozen=True)
class Instrument:
    wave: str = setting("pulse", one_of("pulse", "triangle", "sine", "noise"))
    level: float = setting(0.0, DECIBELS)

    duty: float = setting(0.5, within(0.05, 0.5))
    duty_sway: float = setting(0.0, FRACTION)
    width: float = setting(1.0, within(0.05, 4))  # of the noise band, in octaves
    cutoff: float = setting(4000.0, within(100, 12_000))
    pluck: float = setting(0.0, MILLISECONDS)  # how soon the upper harmonics die; 0 keeps them
    chorus: float = setting(0.0, within(0, 50))  # cents between the note and its double
    overtone: float = setting(0.0, within(0, 16))  # a struck partial, as a multiple of the frequency
    overtone_level: float = setting(-10.0, DECIBELS)
    overtone_decay: float = setting(150.0, within(1, 10_000))

    # The shortest attack and release are those that do not click.
    attack: float = setting(2.0, within(0.5, 10_000))
    decay: float = setting(200.0, within(1, 10_000))
    sustain: float = setting(0.0, FRACTION)
    release: float = setting(20.0, within(4, 10_000))
    gate: float = setting(1.0, within(0.05, 1))  # the share of a note's length for which it is held
    tremolo: float = setting(0.0, FRACTION)
    tremolo_rate: float = setting(6.0, within(0.1, 100))

    vibrato: float = setting(0.0, within(0, 12))
    vibrato_rate: float = setting(5.5, within(0.1, 100))
    vibrato_delay: float = setting(0.0, MILLISECONDS)
    bend: float = setting(0.0, INTERVAL)  # where the pitch starts, before it settles on the note
    bend_time: float = setting(40.0, within(1, 10_000))
    sweep: float = setting(0.0, INTERVAL)  # how far the pitch travels over the note's length
    glide: float = setting(90.0, within(1, 10_000))  # how long a slide from the note before takes
    arpeggio: tuple[float, ...] = setting((), parse_intervals)
    arpeggio_time: float = setting(40.0, within(5, 1000))
