"""What the bots think things are worth, in carrots unless said otherwise. Fitted by self-play."""

from statistics import fmean
from typing import Final

from msgspec import Struct
from msgspec.structs import astuple


class Weights(Struct, frozen=True):
    seed: float = 0.52
    """A seed in a pile, early in the game."""
    last_rounds: float = 1.4
    """Seeds are worth half as much with about this many rounds to go."""
    theft: float = 1.25
    """Each carrot that a Market may steal, with the harm that it does."""
    refill: float = 0.25
    """Each seed that a Greenhouse brings."""
    stacking: float = 0.025
    """The extra share that buildings earn, for each carrot of them, by standing on one well-sown field."""
    own_hits: float = 0.19
    """The chance that a seat's own roll harvests a field that it has built on, with no choice of partner."""
    home_seed: float = 0.85
    """Income for each more seed that can be sown at home, divided by the number of players."""
    field: float = 0.37
    """Income for each bought field."""
    church: float = 0.1
    """Income for each field with a Church."""
    tractor: float = 1.65
    """The share that a Tractor adds to income, divided by the number of players."""
    investment: float = 1.0
    """How far to trust these guesses at income when buying."""
    rivalry: float = 0.97
    """How much a rival's carrot hurts in a game for two."""
    rival_crop: float = 1.0
    """A rival's harvest on this roll, against its face value."""
    own_crop: float = 1.0
    """The same for the roller's own."""
    own_top_lasts: float = 0.15
    """For how many rolls a top seed on the seat's own farm lasts, whoever plays next."""
    rival_top_lasts: float = 0.15
    """The same on a rival's farm."""
    top_lasts_longer: float = 0.55
    """What each roll before its owner sows again adds to that."""


NORMAL: Final = Weights()
"""Fitted to one-step play, at two and four players together."""
GENTLE: Final = Weights(rivalry=0, theft=1)
"""For a bot that does not care how its rivals do."""

_HARD_FOR_TWO = Weights(
    seed=0.65,
    last_rounds=1.1,
    theft=0.7,
    refill=0.15,
    stacking=0.033,
    own_hits=0.2,
    home_seed=0.5,
    field=0.46,
    investment=1.05,
    rivalry=1.2,
    own_crop=1.1,
    own_top_lasts=0.24,
    rival_top_lasts=0.27,
    top_lasts_longer=0.7,
)
_HARD_FOR_FOUR = Weights(
    seed=0.4,
    theft=1.0,
    refill=0.06,
    stacking=0.046,
    own_hits=0.2,
    home_seed=0.63,
    field=0.43,
    tractor=1.45,
    investment=0.8,
    rivalry=0.92,
    rival_crop=1.3,
    own_crop=1.2,
    own_top_lasts=0.44,
    rival_top_lasts=0.19,
    top_lasts_longer=0.15,
)
_HARD_FOR_THREE = Weights(*map(fmean, zip(astuple(_HARD_FOR_TWO), astuple(_HARD_FOR_FOUR), strict=True)))

HARD: Final = {2: _HARD_FOR_TWO, 3: _HARD_FOR_THREE, 4: _HARD_FOR_FOUR}
"""Fitted to whole-turn play at two players and at four. Three lies halfway."""
