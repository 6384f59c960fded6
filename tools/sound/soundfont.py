"""Playing notes on the FluidR3_GM soundfont's instruments, through fluidsynth."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import mido
import numpy as np

from tools.sound.signals import RATE, Signal

# Named outright, because fluidsynth's default soundfont may be one with another licence.
SOUNDFONT = Path(os.environ.get("FLUID_R3_GM", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
TICKS_A_SECOND = 1000
RING_SECONDS = 2.0
DRUM_CHANNEL = 9
EXPRESSION = 11
BREATH = (116, 122, 126, 127, 126, 124, 121, 118, 114, 110, 105, 100)


@dataclass(frozen=True)
class Instrument:
    program: int
    breathes: bool = False
    drum_key: int | None = None


PIANO = Instrument(0)
CELESTA = Instrument(8)
VIBRAPHONE = Instrument(11)
MARIMBA = Instrument(12)
ACCORDION = Instrument(21, breathes=True)
GUITAR = Instrument(24)
BASS = Instrument(32)
HARP = Instrument(46)
STRINGS = Instrument(48)
TRUMPET = Instrument(56, breathes=True)
TROMBONE = Instrument(57, breathes=True)
OBOE = Instrument(68, breathes=True)
BASSOON = Instrument(70, breathes=True)
CLARINET = Instrument(71, breathes=True)
FLUTE = Instrument(73, breathes=True)
BRUSH = Instrument(40, drum_key=38)
SHAKER = Instrument(0, drum_key=82)


@dataclass(frozen=True)
class Note:
    """Timed in eighth notes in a score, and in seconds once performed."""

    start: float
    length: float
    pitch: int
    velocity: float = 80


def render(instrument: Instrument, notes: Sequence[Note]) -> Signal:
    """One instrument, mono and dry."""
    if not SOUNDFONT.is_file():
        raise SystemExit(f"{SOUNDFONT} is missing: install FluidR3_GM, or set FLUID_R3_GM to its path")
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "notes.mid"), Path(folder, "notes.raw")
        _midi_file(instrument, notes).save(midi)
        options = f"-niq -R0 -C0 -g0.5 -r{RATE} -Traw -Ofloat -o synth.dynamic-sample-loading=1"
        subprocess.run(["fluidsynth", *options.split(), "-F", raw, SOUNDFONT, midi], check=True)
        # One side only: added together, the two sides of a stereo sample cancel on some notes.
        return np.fromfile(raw, np.float32)[1::2].astype(np.float64)


def _midi_file(instrument: Instrument, notes: Sequence[Note]) -> mido.MidiFile:
    channel = DRUM_CHANNEL if instrument.drum_key else 0
    track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=1_000_000)])
    track.append(mido.Message("program_change", channel=channel, program=instrument.program))
    now = 0
    for seconds, message in sorted(_events(instrument, notes), key=lambda event: event[0]):
        tick = round(seconds * TICKS_A_SECOND)
        track.append(message.copy(channel=channel, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=round(RING_SECONDS * TICKS_A_SECOND)))
    return mido.MidiFile(ticks_per_beat=TICKS_A_SECOND, tracks=[track])


def _events(instrument: Instrument, notes: Sequence[Note]) -> Iterator[tuple[float, mido.Message]]:
    for note in notes:
        # A key that is struck again must be let go first, or its release would cut the new note.
        repeats = [other.start for other in notes if other.pitch == note.pitch and other.start > note.start]
        end = min([note.start + note.length, *(start - 0.005 for start in repeats)])
        if instrument.breathes:
            for step, value in enumerate(BREATH):
                swell = mido.Message("control_change", control=EXPRESSION, value=value)
                yield note.start + note.length * step / len(BREATH), swell
        yield note.start, mido.Message("note_on", note=note.pitch, velocity=round(note.velocity))
        yield end, mido.Message("note_off", note=note.pitch)
