"""Mixing, filtering and metering. A signal has a row for each sample, and two columns if it is stereo."""

import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy.signal import butter, oaconvolve, sosfilt

RATE = 44100
EFFECT_WINDOW = 0.2

Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def mix(*cues: tuple[float, float, Signal]) -> Signal:
    """Add up mono sounds, each given as (start in seconds, peak level, signal)."""
    total = np.zeros(max(samples(start) + len(signal) for start, _, signal in cues))
    for start, level, signal in cues:
        total[samples(start) : samples(start) + len(signal)] += signal * level / peak(signal)
    return total


def band(signal: Signal, low: float, high: float) -> Signal:
    sections = butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(sosfilt(sections, signal, axis=0), dtype=np.float64)


def faded(signal: Signal, fade_in: float, fade_out: float) -> Signal:
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(1, np.minimum(time / fade_in, time[::-1] / fade_out))
    return np.asarray(signal * np.sin(ramp * np.pi / 2) ** 2)


def reverberation(mono: Signal, seconds: float, seed: int) -> Signal:
    """The echo alone of a wooden room, in which high notes die first. Two seeds make a stereo pair."""
    time = clock(seconds)
    noise = np.random.default_rng(seed).standard_normal(len(time))
    decay = 10 ** (-3 * time / seconds)
    response = band(noise, 220, 1800) * decay + 0.5 * band(noise, 1800, 5500) * decay**2
    response *= np.clip((time - 0.012) / 0.02, 0, 1)
    return np.asarray(oaconvolve(mono, response / np.linalg.norm(response)), dtype=np.float64)


def folded(signal: Signal, length: int) -> Signal:
    """Lay whatever rings on past the end over the start, as it would sound on the next time round."""
    loop = signal[:length].copy()
    loop[: len(signal) - length] += signal[length:]
    return loop


def loudness(stereo: Signal) -> float:
    """Integrated loudness in LUFS (ITU-R BS.1770)."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(stereo))


def effect_loudness(mono: Signal) -> float:
    """LUFS of the loudest moment, played on both speakers. An average would flatter long tails."""
    padded = np.pad(mono, samples(EFFECT_WINDOW))
    meter = pyloudnorm.Meter(RATE, block_size=EFFECT_WINDOW, overlap=0.95)
    meter.integrated_loudness(np.column_stack([padded, padded]))
    return float(max(meter.blockwise_loudness))
