"""Whoever types no name has their character's: in English in a save, and translated on screen."""

from msgspec.structs import replace

from game.language import Language, speaking
from game.match.games import GAMES
from game.match.seats import Seat


def english_name(game: str, character: str) -> str:
    with speaking(Language()):
        return GAMES[game].character_name(character)


def as_stored(game: str, seat: Seat) -> Seat:
    unnamed = seat.name == GAMES[game].character_name(seat.character)
    return replace(seat, name=english_name(game, seat.character)) if unnamed else seat


def as_shown(game: str, seat: Seat) -> Seat:
    unnamed = seat.name == english_name(game, seat.character)
    return replace(seat, name=GAMES[game].character_name(seat.character)) if unnamed else seat
