"""The numbers in the bots' evaluation, fitted by self-play."""

from msgspec import Struct
from msgspec.structs import replace


class Weights(Struct, frozen=True):
    tips: float
    """An expected coin, which is often one that a rival loses, against a point of Reputation."""
    swing: float
    """How much each vegetable still to come blurs a lead in tips."""
    eagerness: float
    """How much a delivery counts for the later ones in its column."""
    vegetable: float
    """One in the basket, as a share of the average open delivery."""
    surplus: float
    """One for which there may be no turn left, as a share of that."""
    flipped: float
    """What a flipped one loses, as a share likewise."""
    stranded: float
    """One that the last rival out will have no turn for, as a share likewise."""
    next_stop: float
    """The best delivery that a Coast would reach next turn."""
    contested: float
    """The share left of such a delivery if a rival could coast there first."""
    unlocking: float
    """The cost of opening a restaurant for a rival, per star."""
    compost: float
    """An expected coin from the Compost Club."""


DUEL = Weights(
    tips=2.4,
    swing=0.35,
    eagerness=0.7,
    vegetable=1.15,
    surplus=0.25,
    flipped=0.0,
    stranded=0.2,
    next_stop=0.3,
    contested=0.85,
    unlocking=0.6,
    compost=1.8,
)
CROWD = Weights(
    tips=0.9,
    swing=1.0,
    eagerness=1.9,
    vegetable=0.87,
    surplus=0.25,
    flipped=0.55,
    stranded=0.25,
    next_stop=0.6,
    contested=0.65,
    unlocking=0.0,
    compost=0.0,
)


def weights_for(players: int, gentle: bool = False) -> Weights:
    """A gentle bot neither hurries to strand a rival nor keeps a restaurant shut to spite one."""
    weights = DUEL if players == 2 else CROWD
    return replace(weights, stranded=0, unlocking=0) if gentle else weights
