"""Words that depend on which game is played."""

from game.games.bunny import words as bunny
from game.games.hoppers import words as hoppers
from game.rules.bunny.cards import Family
from game.rules.interface import Refusal


def character_name(character: str) -> str:
    """A courier's or a family's name."""
    return hoppers.COURIER_NAMES.get(character) or bunny.FAMILY_NAMES[Family(character)]


def refusal_sentence(game: str, refusal: Refusal) -> str:
    return hoppers.refusal_sentence(refusal) if game == "hoppers" else bunny.refusal_sentence(refusal)
