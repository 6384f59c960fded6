"""The effects of Harvest Hoppers."""

import numpy as np

from tools.sound import soundfont as sf
from tools.sound.effects.recipe import ACTION, OCCASION, TOUCH, Take, effect, pat
from tools.sound.foley import DOME, air, glide, knock, phrase, rasp, struck
from tools.sound.signals import RATE, Signal, mix


@effect(ACTION, takes=2)
def bell(take: Take) -> Signal:
    """Two pushes of the lever, each of which spins the hammer three times."""
    strikes = [push + 0.034 * n for push in (0, 0.2 + 0.04 * take.index) for n in range(3)]
    hertz = (2093, 1760)[take.index]
    # Whole cycles apart, so that no strike cancels the one before.
    return mix(*((round(at * hertz) / hertz, 1, struck(DOME, hertz, 0.9)) for at in strikes))


@effect(TOUCH, takes=3)
def wheels(take: Take) -> Signal:
    """Tyres on a lane, and a freewheel ticking."""
    ticks = [
        (
            0.02 + n * 0.036,
            0.25 + 0.6 * level,
            knock(take.hertz(1500) * take.random.uniform(0.96, 1.04), 0.02),
        )
        for n, level in enumerate(np.hanning(13))
    ]
    return mix((0, 0.6, air(take.random, [240, 420, 280], 0.52, rise=0.35)), *ticks)


@effect(ACTION, takes=2)
def rush(take: Take) -> Signal:
    return mix(
        (0, 1, air(take.random, [350, 900, take.hertz(1700)], 0.55, rise=0.55)),
        (0, 0.45, rasp(take.hertz(1400), 20, 48)),
        (0.08, 0.35, glide([392, 523, 784], 0.4, decay=0.5)),
    )


@effect(ACTION, takes=3)
def bounce(take: Take) -> Signal:
    spring = glide([take.hertz(hertz) for hertz in (190, 340, 400, 420)], 0.34, wobble=0.07)
    return mix((0, 0.6, knock(210)), (0.01, 1, spring))


@effect(ACTION, takes=2)
def flip(take: Take) -> Signal:
    toss = glide([take.hertz(420), take.hertz(840)], 0.11, decay=1)
    return mix(
        (0, 0.4, air(take.random, [700, 2000], 0.14)), (0, 0.6, toss), (0.15, 1, knock(take.hertz(520)))
    )


@effect(ACTION, takes=3)
def deliver(take: Take) -> Signal:
    thanks = phrase(sf.MARIMBA, take.pick("C5 E5 G5:2", "G4 C5 E5:2", "C5 D5 G5:2"), 0.075, 0.3)
    return mix((0, 0.6, knock(260, 0.12)), (0, 0.3, pat(take)), (0.05, 1, thanks))


@effect(TOUCH, takes=2)
def shutter(take: Take) -> Signal:
    """Slats rattle down and meet the sill."""
    slats = [(0.026 * n, 0.2 + 0.04 * n, knock(take.hertz(760) * 0.93**n, 0.03)) for n in range(5)]
    return mix(*slats, (0.14, 1, knock(take.hertz(310), 0.11)))


@effect(ACTION)
def rest(take: Take) -> Signal:
    return mix(
        (0, 1, phrase(sf.CLARINET, "G4 E4 C4:3", 0.16, 0.3)), (0.32, 0.6, phrase(sf.HARP, "C3+G3:4", 0.16))
    )


@effect(OCCASION)
def morning(take: Take) -> Signal:
    chirps = [(at, 0.16, glide([2300, 3100, 2600], 0.07, decay=1)) for at in (0.95, 1.06, 1.3, 1.39, 1.48)]
    return mix(
        (0, 0.8, phrase(sf.HARP, "C4 G4 C5 D5 E5 G5:8", 0.07, 0.6)),
        (0.3, 0.8, phrase(sf.FLUTE, "G5 A5 C6:4", 0.13)),
        *chirps,
    )


@effect(OCCASION)
def evening(take: Take) -> Signal:
    return mix(
        (0, 1, phrase(sf.VIBRAPHONE, "G5 E5 D5 C5:4", 0.22, 0.6)),
        (0, 0.7, phrase(sf.HARP, "C4+E4:3 C3+G3:4", 0.22, 0.6)),
        *((at, 0.05, rasp(2800, 4, 45)) for at in (1.1, 1.4)),
    )


@effect(ACTION, takes=2)
def ability(take: Take) -> Signal:
    sparkle = take.pick("C5 D5 G5 A5 C6 D6 G6:4", "G4 C5 D5 G5 A5 C6 E6:4")
    return mix((0, 1, phrase(sf.CELESTA, sparkle, 0.045)), (0, 0.5, phrase(sf.HARP, sparkle, 0.045)))


@effect(ACTION, takes=2)
def croak(take: Take) -> Signal:
    return mix((0, 0.8, rasp(take.hertz(430), 8, 62)), (0.19, 1, rasp(take.hertz(540), 11, 78)))


@effect(TOUCH)
def brass_bell(take: Take) -> Signal:
    """A big two-tone bell: ding, dong."""
    return mix((0, 1, struck(DOME, 1319, 0.7)), (0.16, 1, struck(DOME, 1047, 0.9)))


@effect(TOUCH)
def duck_horn(take: Take) -> Signal:
    """Two squeezes of a rubber bulb."""
    return mix(*((at, 1, _quack(hertz)) for at, hertz in ((0, 440), (0.19, 392))))


def _quack(hertz: float) -> Signal:
    time = np.linspace(0, 1, round(0.15 * RATE))
    turns = np.cumsum(hertz * (1.1 - 0.25 * time)) / RATE
    reed: Signal = np.sum([np.sin(2 * np.pi * n * turns) / (1 + abs(n - 3)) for n in range(1, 9)], axis=0)
    return reed * np.sqrt(np.abs(np.sin(np.pi * time)))
