"""The effects of the menus, and those that both games share."""

from tools.sound import soundfont as sf
from tools.sound.effects.recipe import ACTION, OCCASION, TICK, TOUCH, Take, effect, pat
from tools.sound.foley import METAL, air, crunch, glide, knock, phrase, struck
from tools.sound.signals import Signal, mix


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
    return mix((0, 0.8, lift), (0.05, 0.3, crunch(take.random, 2400, 0.1, 6)), (0.17, 1, pat(take)))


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
        (0, 0.8, phrase(sf.TROMBONE, "r:3 E4+G4:6 D4+B3:3 F4+B3:3 C4+E4+G4:9", 0.12, 0.6)),
        (0, 0.6, phrase(sf.BASS, "r:3 C2:6 G2:3 G2:3 C2:9", 0.12, 0.6)),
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
