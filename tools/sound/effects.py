"""A recipe for every effect. Tunes keep close to C pentatonic, which suits the keys of all three pieces."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.sound import soundfont as sf
from tools.sound.foley import METAL, air, crunch, glide, knock, phrase, rasp, struck
from tools.sound.signals import Signal, mix

# Loudness in LUFS. The more often a sound is heard, the further back it sits.
TICK, TOUCH, ACTION, OCCASION = -36, -27, -22, -19
# How far each take is tuned from the first, for sounds that have no note.
TAKE_TUNING = (1, 1.07, 0.94)


@dataclass(frozen=True)
class Take:
    index: int
    random: Generator

    def hertz(self, first_take: float) -> float:
        return first_take * TAKE_TUNING[self.index]

    def pick(self, *tunes: str) -> str:
        return tunes[self.index]


Recipe = Callable[[Take], Signal]


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    loudness: int
    takes: int

    def file_names(self) -> list[str]:
        name = self.recipe.__name__
        return [name] if self.takes == 1 else [f"{name}_{number + 1}" for number in range(self.takes)]


EFFECTS: list[Effect] = []


def effect(loudness: int, takes: int = 1) -> Callable[[Recipe], None]:
    return lambda recipe: EFFECTS.append(Effect(recipe, loudness, takes))


@effect(TOUCH, takes=3)
def click(take: Take) -> Signal:
    return mix((0, 1, knock(take.hertz(700), 0.09)), (0, 0.5, glide([take.hertz(330), 260], 0.06)))


@effect(TICK, takes=3)
def focus(take: Take) -> Signal:
    return knock(take.hertz(1050), 0.04)


@effect(TOUCH, takes=2)
def refusal(take: Take) -> Signal:
    return phrase(sf.MARIMBA, take.pick("C4 A3:2", "D4 A3:2"), 0.11, ring=0.15)


@effect(TOUCH, takes=2)
def page(take: Take) -> Signal:
    lift = air(take.random, [900, take.hertz(2400), 1500], 0.22, rise=0.6)
    return mix((0, 0.8, lift), (0.05, 0.3, crunch(take.random, 2400, 0.1, 6)), (0.17, 1, _pat(take)))


@effect(TOUCH, takes=2)
def whoosh(take: Take) -> Signal:
    return air(take.random, [280, take.hertz(1000), 420], 0.42, rise=0.4)


@effect(ACTION)
def turn(take: Take) -> Signal:
    return mix((0, 1, phrase(sf.VIBRAPHONE, "G4 C5:3", 0.13)), (0, 0.3, phrase(sf.CELESTA, "G5 C6:3", 0.13)))


@effect(TOUCH)
def undo(take: Take) -> Signal:
    return mix(
        (0, 0.2, air(take.random, [1400, 500], 0.2)), (0.02, 1, phrase(sf.HARP, "G5 D5 G4", 0.06, 0.2))
    )


@effect(ACTION)
def hint(take: Take) -> Signal:
    return phrase(sf.CELESTA, "D5 G5 A5:4", 0.08)


@effect(TOUCH, takes=3)
def tally(take: Take) -> Signal:
    return phrase(sf.MARIMBA, take.pick("G5", "A5", "C6"), 0.04, ring=0.08)


@effect(OCCASION)
def fanfare(take: Take) -> Signal:
    return mix(
        (0, 0.8, phrase(sf.TRUMPET, "G4 A4 G4 C5:3 E5:2 C5 D5:2 G4 D5:2 E5 C5:9", 0.12, 0.6)),
        (0, 0.8, phrase(sf.HORN, "r:3 E4+G4:6 D4+B3:3 F4+B3:3 C4+E4+G4:9", 0.12, 0.6)),
        (0, 0.6, phrase(sf.TIMPANI, "r:3 C3:6 G2:3 G2:2 G2 C3:9", 0.12, 0.6)),
        (1.8, 0.4, phrase(sf.CELESTA, "C5 E5 G5 C6 E6 G6:8", 0.07, 0.8)),
    )


@effect(ACTION, takes=3)
def coin(take: Take) -> Signal:
    first, second = ((1568, 2093), (1760, 2349), (1319, 1760))[take.index]
    return mix(
        (0, 0.7, struck(METAL, first, 0.16)), (0.06, 1, struck(METAL, second, 0.45)), (0, 0.4, knock(620))
    )


@effect(ACTION, takes=3)
def dice(take: Take) -> Signal:
    """Two wooden dice, whose bounces come sooner and softer."""
    cues = []
    for start, hertz in ((0.0, 950), (0.045, 1250)):
        for hop in range(7):
            cues.append((start, 0.82**hop, knock(hertz * take.random.uniform(0.85, 1.2), 0.045)))
            cues.append((start, 0.6 * 0.7**hop, knock(take.hertz(240), 0.09)))
            start += 0.13 * 0.78**hop * take.random.uniform(0.8, 1.2)
    return mix(*cues)


@effect(ACTION, takes=2)
def bell(take: Take) -> Signal:
    """Two pushes of the lever, each of which spins the hammer three times."""
    strikes = [push + 0.034 * n for push in (0, 0.2 + 0.04 * take.index) for n in range(3)]
    hertz = (2093, 1760)[take.index]
    # Whole cycles apart, so that no strike cancels the one before.
    return mix(*((round(at * hertz) / hertz, 1, struck(METAL, hertz, 0.8)) for at in strikes))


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
    return mix((0, 0.6, knock(260, 0.12)), (0, 0.3, _pat(take)), (0.05, 1, thanks))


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


@effect(TOUCH, takes=3)
def card(take: Take) -> Signal:
    return mix((0, 0.6, air(take.random, [1300, take.hertz(2600)], 0.11, rise=0.7)), (0.085, 1, _pat(take)))


@effect(ACTION, takes=2)
def shuffle(take: Take) -> Signal:
    """A riffle that gathers speed, then the deck is squared with two taps."""
    riffle = [
        (
            0.5 * (n / 22) ** 0.8,
            take.random.uniform(0.6, 1),
            air(take.random, [1300 + 40 * n], 0.035, rise=0.15),
        )
        for n in range(22)
    ]
    return mix(*riffle, (0.6, 0.9, _pat(take)), (0.71, 0.7, _pat(take)))


@effect(ACTION, takes=3)
def sow(take: Take) -> Signal:
    sprout = phrase(sf.PIZZICATO, take.pick("G4", "A4", "C5"), 0.12, 0.2)
    return mix((0, 0.5, crunch(take.random, 1900, 0.15, 9)), (0.08, 0.6, knock(180)), (0.14, 1, sprout))


@effect(ACTION, takes=2)
def harvest(take: Take) -> Signal:
    return mix(
        (0, 0.35, crunch(take.random, 1400, 0.12, 12)),
        (0.09, 0.8, glide([260, take.hertz(760)], 0.07, decay=1.5)),
        (0.15, 1, phrase(sf.HARP, take.pick("G4 C5 D5 G5:3", "A4 C5 E5 A5:3"), 0.06, 0.3)),
    )


@effect(TOUCH, takes=3)
def carrot(take: Take) -> Signal:
    landing = phrase(sf.MARIMBA, take.pick("D5", "G5", "A5"), 0.07, 0.12)
    return mix((0, 1, glide([take.hertz(330), take.hertz(820)], 0.06, decay=2)), (0.04, 0.7, landing))


@effect(ACTION, takes=2)
def steal(take: Take) -> Signal:
    tiptoe = phrase(sf.PIZZICATO, take.pick("A3 C4 D4 Eb4", "D4 C4 A3 Ab3"), 0.1, 0.2)
    return mix((0, 1, tiptoe), (0.4, 0.4, glide([480, 620, 1100], 0.14, decay=1)))


@effect(ACTION, takes=2)
def build(take: Take) -> Signal:
    blows = [(0.13 * n, 1.0, knock(take.hertz(hertz), 0.12)) for n, hertz in enumerate((380, 400, 450))]
    return mix(*blows, (0.4, 0.7, phrase(sf.MARIMBA, take.pick("C5+G5:2", "D5+G5:2"), 0.1, 0.3)))


@effect(ACTION, takes=2)
def demolish(take: Take) -> Signal:
    """A tower of toy blocks comes down."""
    blocks = [
        (
            0.05 * n + take.random.uniform(0, 0.035),
            0.9**n,
            knock(720 * 0.91**n * take.random.uniform(0.8, 1.2)),
        )
        for n in range(11)
    ]
    return mix(
        (0, 0.7, glide([170, 80], 0.25)), (0, 0.3, air(take.random, [900, 300], 0.7, rise=0.1)), *blocks
    )


@effect(OCCASION, takes=2)
def stomp(take: Take) -> Signal:
    return mix(
        (0, 1, glide([take.hertz(170), 85, 65, 55], 0.45, decay=3.5)),
        (0, 0.7, phrase(sf.TIMPANI, take.pick("C3", "A2"), 0.2, 0.4)),
        (0, 0.6, knock(take.hertz(230), 0.2)),
        (0.06, 0.15, crunch(take.random, 900, 0.35, 12)),
    )


@effect(ACTION, takes=3)
def munch(take: Take) -> Signal:
    bites = [(0.18 * n, 1 - 0.12 * n, crunch(take.random, 1600 - 250 * n, 0.09, 18)) for n in range(3)]
    jaws = [(0.18 * n, 0.45, glide([take.hertz(290), 170], 0.1)) for n in range(3)]
    return mix(*bites, *jaws)


@effect(ACTION)
def shield(take: Take) -> Signal:
    return mix(
        (0, 0.7, knock(300, 0.12)),
        (0, 0.5, struck(METAL, 784, 0.8)),
        (0.02, 1, phrase(sf.VIBRAPHONE, "C5+G5+D6:3", 0.12, 0.5)),
    )


def _pat(take: Take) -> Signal:
    """Card laid on a table."""
    return mix((0, 1, air(take.random, [1500, 600], 0.06, rise=0.08)), (0, 0.6, knock(take.hertz(220), 0.06)))
