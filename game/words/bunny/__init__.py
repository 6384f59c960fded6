"""Every sentence about the rules of Bunny Farm."""

from game.words.bunny.hints import hint_sentence
from game.words.bunny.log import log_line
from game.words.bunny.names import CARD_NAMES, CARD_TEXTS, FAMILY_NAMES, FAMILY_TEXTS, SEED_NAMES
from game.words.bunny.refusals import refusal_sentence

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
