"""The dials that make ten levels out of one bot."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from game.rules.interface import Action


class Skill(Struct, frozen=True):
    notices: float
    """The chance of seeing any one of the legal moves. The bot plays the best of those that it sees."""
    gentle: bool = False
    """It minds its own game, and does nothing for the sake of harming a rival."""
    effort: int = 0
    """How much it looks ahead, in the game's own unit of work. With none, it judges a single step."""


def noticed(actions: Sequence[Action], chance: float, rng: Random) -> list[Action]:
    """At least one, if there are any. They are shuffled, so that ties do not always fall on one seat."""
    count = sum(rng.random() < chance for _ in actions)
    return rng.sample(actions, count or min(1, len(actions)))
