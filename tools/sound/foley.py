"""The raw materials of the effects: wood, paper, air and metal made by arithmetic, and short phrases."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from tools.sound.notation import tune
from tools.sound.signals import RATE, Signal, band, clock, faded, mix, samples
from tools.sound.soundfont import Instrument, Note, render

# The ways a thing rings when struck: (frequency ratio, level, share of the ringing time).
WOOD = ((1, 1, 1), (1.62, 0.4, 0.6), (2.57, 0.25, 0.4), (4.1, 0.08, 0.25))
METAL = ((1, 1, 1), (1.004, 0.45, 0.9), (2.32, 0.22, 0.45), (3.6, 0.06, 0.25))
DOME = ((1, 1, 1), (1.006, 0.6, 0.9), (1.51, 0.3, 0.5), (2.42, 0.5, 0.5), (2.43, 0.3, 0.4), (3.9, 0.2, 0.2))


def struck(material: Sequence[tuple[float, float, float]], hertz: float, seconds: float) -> Signal:
    time = clock(seconds)
    modes = [
        level * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-6 * time / (seconds * share))
        for ratio, level, share in material
    ]
    return faded(np.sum(modes, axis=0), 0.001, seconds / 4)


def knock(hertz: float, seconds: float = 0.08) -> Signal:
    return struck(WOOD, hertz, seconds)


def glide(hertz: Sequence[float], seconds: float, decay: float = 3, wobble: float = 0) -> Signal:
    """A round tone that slides through these pitches, with enough overtone for small speakers."""
    time = clock(seconds)
    frequency = np.exp(_contour(np.log(hertz).tolist(), seconds))
    phase = 2 * np.pi * np.cumsum(frequency * (1 + wobble * np.sin(2 * np.pi * 17 * time))) / RATE
    tone = np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase)
    return faded(tone * np.exp(-decay * time / seconds), 0.004, seconds / 3)


def air(random: Generator, hertz: Sequence[float], seconds: float, rise: float = 0.5) -> Signal:
    """Noise whose colour slides through these pitches, loudest after the share `rise` of its length."""
    centre = _contour(np.log2(hertz).tolist(), seconds)
    total = np.zeros(samples(seconds))
    for octave in np.arange(6.5, 13, 0.5):
        noise = band(random.standard_normal(len(total)), 2 ** (octave - 0.25), 2 ** (octave + 0.25))
        total += noise / noise.std() * np.exp(-(((centre - octave) / 0.7) ** 2))
    return faded(total, seconds * rise, seconds * (1 - rise))


def crunch(random: Generator, hertz: float, seconds: float, grains: int) -> Signal:
    """A scatter of tiny cracks that thins out: a bite, gravel, seeds on soil."""
    shares = [0, *random.random(grains - 1) ** 1.5]
    cracks = [air(random, [hertz * random.uniform(0.7, 1.4)], 0.018, rise=0.1) for _ in shares]
    return mix(*((at * seconds, 1 - 0.8 * at, crack) for at, crack in zip(shares, cracks, strict=True)))


def rasp(hertz: float, pulses: int, rate: float) -> Signal:
    """A stick drawn along a ridged wooden frog."""
    swell = np.hanning(pulses + 2)[1:-1] ** 0.5
    return mix(*((n / rate, swell[n], knock(hertz * (1 + 0.2 * n / pulses), 0.03)) for n in range(pulses)))


def phrase(instrument: Instrument, text: str, eighth: float, ring: float = 0.4) -> Signal:
    """A few notes in the notation of `tune`, with `eighth` seconds to each, gone `ring` seconds later."""
    notes = [Note(note.start * eighth, note.length * eighth * 0.95, note.pitch) for note in tune(text)]
    end = max(note.start + note.length for note in notes) + ring
    return faded(render(instrument, notes)[: samples(end)], 0.001, ring)


def _contour(points: Sequence[float], seconds: float) -> Signal:
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points))
