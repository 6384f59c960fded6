"""Bunny Farm, as it describes itself to the rest of the program."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.assets.pack import allow_placeholders, allow_stand_ins
from game.bots.interface import Bots
from game.games.bunny.family_options import BunnyOptions
from game.games.bunny.words.names import FAMILY_NAMES
from game.games.bunny.words.refusals import refusal_sentence
from game.language import Message, tr
from game.match.games import Game
from game.match.goals import Goals
from game.match.statistics import Row, Statistics
from game.rules.bunny.cards import MAX_PLAYERS, MIN_PLAYERS, WINNING_SCORE, Family
from game.rules.bunny.setup import BunnySetup
from game.rules.bunny.state import BunnyState
from game.rules.interface import Refusal, Setup, State

if TYPE_CHECKING:
    from game.album.honours import Honours
    from game.games.bunny.coach.coach import BunnyCoach
    from game.scenes.menu_card import MenuCard
    from game.scenes.screens import Screens
    from game.studio.tools import Tools

allow_stand_ins(r"(bunny/giant/(?:eat|hop))_\d+", r"(bunny/giant)/(?:eat_\d+|hop_\d+|stomp)")
allow_placeholders(r"bunny/cards/\w+", "bunny/farm/new_card")


class BunnyFarm(Game):
    id = "bunny"
    title = Message("Bunny Farm")
    setup = BunnySetup
    player_counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    characters = tuple(map(str, Family))
    character_folder = "bunny/families"
    family = BunnyOptions()

    @property
    def bots(self) -> Bots[BunnyState]:
        from game.bots.bunny.levels import BOTS, hint

        return Bots(BOTS, hint)

    @property
    def screens(self) -> "Screens":
        from game.games.bunny.screens import SCREENS

        return SCREENS

    @property
    def statistics(self) -> type[Statistics]:
        from game.games.bunny.statistics import BunnyStatistics

        return BunnyStatistics

    @property
    def goals(self) -> Goals:
        from game.games.bunny.goals import BunnyGoals

        return BunnyGoals()

    @property
    def menu_card(self) -> "MenuCard":
        from game.games.bunny.menu_card import CARD

        return CARD

    @property
    def tools(self) -> "Tools":
        from game.games.bunny.studio.tools import BunnyTools

        return BunnyTools()

    @property
    def coach(self) -> "BunnyCoach":
        from game.games.bunny.coach.coach import BunnyCoach

        return BunnyCoach()

    @property
    def honours(self) -> "Honours":
        from game.games.bunny.honours import HONOURS

        return HONOURS

    def character_name(self, character: str) -> str:
        return FAMILY_NAMES[Family(character)]()

    def refusal_sentence(self, refusal: Refusal) -> str:
        return refusal_sentence(refusal)

    def progress(self, state: State) -> str:
        assert isinstance(state, BunnyState)
        if state.round and state.setup.goal != WINNING_SCORE:
            return tr("Round {round}, first to {goal}", round=state.round, goal=state.setup.goal)
        return tr("Round {round}", round=state.round) if state.round else tr("Setting up")

    def score_sources(self, state: State) -> list[Row]:
        from game.games.bunny.statistics import score_sources

        assert isinstance(state, BunnyState)
        return score_sources(state)

    def characters_for(self, setup: Setup, seat: int) -> Sequence[str]:
        assert isinstance(setup, BunnySetup)
        return [str(setup.families[seat])]
