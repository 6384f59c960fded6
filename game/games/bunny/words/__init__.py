"""Every sentence about the rules of Bunny Farm."""

from game.games.bunny.words.hints import hint_sentence
from game.games.bunny.words.log import log_line
from game.games.bunny.words.names import CARD_NAMES, CARD_TEXTS, FAMILY_NAMES, FAMILY_TEXTS, SEED_NAMES
from game.games.bunny.words.refusals import refusal_sentence

__all__ = [
    "CARD_NAMES",
    "CARD_TEXTS",
    "FAMILY_NAMES",
    "FAMILY_TEXTS",
    "SEED_NAMES",
    "hint_sentence",
    "log_line",
    "refusal_sentence",
]
