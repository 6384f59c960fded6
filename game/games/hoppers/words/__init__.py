"""Every sentence about the rules of Harvest Hoppers."""

from game.games.hoppers.words.abilities import ability_button, ability_name, ability_text
from game.games.hoppers.words.hints import hint_sentence
from game.games.hoppers.words.log import log_line
from game.games.hoppers.words.names import COURIER_NAMES, KIND_NAMES, MODE_NAMES, MODE_TEXTS, VEGETABLE_NAMES
from game.games.hoppers.words.refusals import refusal_sentence

__all__ = [
    "COURIER_NAMES",
    "KIND_NAMES",
    "MODE_NAMES",
    "MODE_TEXTS",
    "VEGETABLE_NAMES",
    "ability_button",
    "ability_name",
    "ability_text",
    "hint_sentence",
    "log_line",
    "refusal_sentence",
]
