"""Turning a piece into a stereo loop: played a little unevenly, balanced by measurement, in a room."""

import numpy as np

from tools.sound.score import Piece, Player
from tools.sound.signals import Signal, band, folded, gain, loudness, reverberation, samples
from tools.sound.soundfont import Note, render

# The first downbeat comes just after the seam, so no attack is split across it.
LEAD_IN = 0.04
TIMING_SPREAD = 0.007
VELOCITY_SPREAD = 4
ROOM_SECONDS = 1.6
ROOM_LEVEL = 0.2
TAIL_SECONDS = 8


def loop_length(piece: Piece) -> int:
    return samples(len(piece.chords()) * 60 / piece.eighths_a_minute)


def perform(piece: Piece) -> Signal:
    random = np.random.default_rng(0)
    length = loop_length(piece)
    stage = np.zeros((length + samples(TAIL_SECONDS), 2))
    for player, notes in piece.parts().items():
        played = [_played(note, player, piece, random) for note in notes]
        stem = _placed(band(render(player.instrument, played), 55, 7000), player)[: len(stage)]
        stage[: len(stem)] += stem
    room = np.column_stack([reverberation(stage[:, side], ROOM_SECONDS, seed=side) for side in (0, 1)])
    return folded(stage, length) + ROOM_LEVEL * folded(room, length)


def _played(note: Note, player: Player, piece: Piece, random: np.random.Generator) -> Note:
    start, end = (_seconds(eighth, piece) for eighth in (note.start, note.start + note.length))
    return Note(
        start=LEAD_IN + start + random.uniform(-TIMING_SPREAD, TIMING_SPREAD),
        length=(end - start) * player.legato,
        pitch=note.pitch + 12 * player.octave,
        velocity=note.velocity + random.uniform(-VELOCITY_SPREAD, VELOCITY_SPREAD),
    )


def _seconds(eighth: float, piece: Piece) -> float:
    return (eighth + piece.swing * (int(eighth) % 2)) * 60 / piece.eighths_a_minute


def _placed(mono: Signal, player: Player) -> Signal:
    angle = (player.pan + 1) * np.pi / 4
    stereo = np.outer(mono, (np.cos(angle), np.sin(angle)))
    return stereo * gain(player.level - loudness(stereo))
