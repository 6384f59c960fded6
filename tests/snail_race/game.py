"""A third game, with nothing but what every game must supply."""

from game.bots.interface import LEVELS, Bots, Hint
from game.language import Message
from game.match.games import Game
from tests.snail_race.rules import CREEP, DASH, LETTUCE, RaceSetup


def bot(race, random):
    return CREEP if race.places[race.player] == LETTUCE - 1 else DASH


class SnailRace(Game):
    id = "snails"
    title = Message("Snail Race")
    setup = RaceSetup
    player_counts = range(2, 4)
    characters = "dot", "moss", "plum"
    character_folder = "snails"
    bots = Bots(dict.fromkeys(LEVELS, bot), lambda race, random: Hint(bot(race, random)))

    @property
    def screens(self):
        from tests.snail_race.view import SCREENS

        return SCREENS

    def character_name(self, character):
        return character.title()

    def refusal_sentence(self, refusal):
        return "Not now."
