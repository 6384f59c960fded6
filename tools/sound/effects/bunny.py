"""The effects of Bunny Farm."""

from tools.sound import soundfont as sf
from tools.sound.effects.recipe import ACTION, OCCASION, TOUCH, Take, effect, pat
from tools.sound.foley import METAL, air, crunch, glide, knock, phrase, struck
from tools.sound.signals import Signal, mix


@effect(TOUCH, takes=3)
def card(take: Take) -> Signal:
    return mix((0, 0.6, air(take.random, [1300, take.hertz(2600)], 0.11, rise=0.7)), (0.085, 1, pat(take)))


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
    return mix(*riffle, (0.6, 0.9, pat(take)), (0.71, 0.7, pat(take)))


@effect(ACTION, takes=3)
def sow(take: Take) -> Signal:
    sprout = phrase(sf.HARP, take.pick("G4", "A4", "C5"), 0.12, 0.2)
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
    tiptoe = phrase(sf.BASSOON, take.pick("A2 r C3 r D3 r Eb3", "D3 r C3 r A2 r G2"), 0.07, 0.2)
    return mix((0, 1, tiptoe), (0.52, 0.5, glide([480, 620, 1100], 0.14, decay=1)))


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
        (0, 0.5, air(take.random, [300, 120], 0.55, rise=0.03)),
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
