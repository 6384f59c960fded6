"""What a game is waiting for."""

from enum import StrEnum, auto


class Phase(StrEnum):
    DEAL = auto()
    """Chance deals the fields' first seeds."""
    PLACE = auto()
    DRAW = auto()
    """Chance fills the roller's hand."""
    SOW = auto()
    BUNNY = auto()
    HARVEST = auto()
    """The roller chooses between alone and together."""
    ROLL = auto()
    KEEP = auto()
    PARTNER = auto()
    STEAL = auto()
    TAKE = auto()
    REFILL = auto()
    """Chance draws for a Greenhouse."""
    PURCHASE = auto()
    OVER = auto()
