"""Measure sounds/ as the game decodes it, and fail if anything is off: python -m tools.sound.measure"""

import os
from pathlib import Path

import numpy as np
import pygame
from scipy.signal import resample_poly

from tools.sound.build import MUSIC_LOUDNESS, PIECES, SOUNDS
from tools.sound.effects import EFFECTS
from tools.sound.performance import loop_length
from tools.sound.signals import RATE, Signal, effect_loudness, loudness, peak, samples

LOUDNESS_TOLERANCE = 1.0
PEAK_CEILING = -3.0
SEAM_SECONDS = 0.01


def decoded(path: Path) -> Signal:
    return np.asarray(pygame.sndarray.array(pygame.Sound(path)) / 32768, dtype=np.float64)


def true_peak(stereo: Signal) -> float:
    """In dB below full scale, counting the peaks between samples."""
    return float(20 * np.log10(peak(resample_poly(stereo, 4, 1, axis=0))))


def seam_step(loop: Signal) -> float:
    """The jump from the last sample to the first, against the largest step nearby. Over 1 may click."""
    reach = samples(SEAM_SECONDS)
    steps = np.abs(np.diff(np.concatenate([loop[-reach:], loop[:reach]]), axis=0)).max(axis=1)
    return float(steps[reach - 1] / np.delete(steps, reach - 1).max())


def report(name: str, stereo: Signal, level: float, target: float) -> bool:
    top = true_peak(stereo)
    good = abs(level - target) <= LOUDNESS_TOLERANCE and top <= PEAK_CEILING
    figures = f"{len(stereo) / RATE:6.2f} s {level:6.1f} LUFS (aim {target}) {top:6.1f} dBTP"
    print(f"{name:12} {figures}{'' if good else '  OFF'}")
    return good


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    verdicts = []
    for effect in EFFECTS:
        for name in effect.file_names():
            sound = decoded(SOUNDS / f"effects/{name}.ogg")
            verdicts.append(report(name, sound, effect_loudness(sound[:, 0]), effect.loudness))
    for name, piece in PIECES.items():
        loop = decoded(SOUNDS / f"music/{name}.ogg")
        step, excess = seam_step(loop), len(loop) - loop_length(piece)
        verdicts += [report(name, loop, loudness(loop), MUSIC_LOUDNESS), step <= 1, excess == 0]
        print(f"{'':12} seam step {step:.2f}, {excess} samples off the bar line")
    if not all(verdicts):
        raise SystemExit("Some sounds are off their marks.")


if __name__ == "__main__":
    main()
