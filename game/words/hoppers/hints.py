"""The one-line reason that goes with a hint."""

from game.bots.hoppers.motives import HoppersMotive
from game.bots.interface import Hint, Motive

_SENTENCES: dict[Motive, str] = {
    HoppersMotive.BEST_PROSPECTS: "This leaves you the best deliveries to come.",
}


def hint_sentence(hint: Hint) -> str:
    return _SENTENCES[hint.motive].format(amount=hint.amount)
