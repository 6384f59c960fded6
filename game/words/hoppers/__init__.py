"""Every sentence about the rules of Harvest Hoppers."""

from game.words.hoppers.abilities import ability_button, ability_name, ability_text
from game.words.hoppers.hints import hint_sentence
from game.words.hoppers.log import log_line
from game.words.hoppers.names import COURIER_NAMES, KIND_NAMES, MODE_NAMES, MODE_TEXTS, VEGETABLE_NAMES
from game.words.hoppers.refusals import refusal_sentence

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
