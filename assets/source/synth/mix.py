"""Mixes an arrangement into one seamless stereo loop at the loudness that all the music shares."""

import numpy as np

from .arrange import Arrangement
from .echo import echo
from .effect import render_effect
from .measure import loudness
from .samples import Samples, add_at, frames, gain
from .tone import play

LOUDNESS = -23.0  # LUFS


def render_voice(piece: Arrangement, name: str) -> Samples:
    track = np.zeros(frames(piece.seconds))
    for note in piece.notes.get(name, []):
        add_at(track, frames(note.start), play(piece.score.voices[name].instrument, note))
    hits = piece.hits.get(name, [])
    drums = {drum: render_effect(piece.score.band.drums[drum]) for drum in {hit.drum for hit in hits}}
    for hit in hits:
        add_at(track, frames(hit.start), drums[hit.drum] * hit.strength)
    return track


def render_piece(piece: Arrangement) -> Samples:
    style = piece.score.style
    mix = np.zeros((2, frames(piece.seconds)))
    send = np.zeros(mix.shape[1])
    for name, voice in piece.score.voices.items():
        track = render_voice(piece, name)
        # Levels are measured, so a change of instrument leaves the balance alone.
        track *= gain(LOUDNESS + voice.level - loudness(track))
        angle = (voice.pan + 1) * np.pi / 4
        mix[0] += track * np.cos(angle)
        mix[1] += track * np.sin(angle)
        send += track * voice.echo
    delay = style.echo_steps * style.seconds(2) / 2
    add_at(mix, 0, echo(send, delay, style.feedback, style.room))
    return mix * gain(LOUDNESS - loudness(mix))
