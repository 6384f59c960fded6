"""Harvest Hoppers, as it describes itself to the rest of the program."""

from typing import TYPE_CHECKING

from game.assets.file_names import folder_name
from game.assets.pack import allow_placeholders, allow_stand_ins
from game.assets.theme import allow_colours_in
from game.bots.interface import Bots
from game.games.hoppers.family_options import HoppersOptions
from game.games.hoppers.words.names import courier_name, mode_name
from game.games.hoppers.words.refusals import refusal_sentence
from game.language import Message, tr
from game.match.games import Game
from game.match.goals import Goals
from game.match.statistics import Row, Statistics
from game.rules.hoppers.couriers import COURIERS, MODES
from game.rules.hoppers.setup import PLAYER_COUNTS, HoppersSetup
from game.rules.hoppers.state import HoppersState
from game.rules.interface import Refusal, State

if TYPE_CHECKING:
    from game.album.honours import Honours
    from game.games.hoppers.coach.coach import HoppersCoach
    from game.scenes.menu_card import MenuCard
    from game.scenes.screens import Screens
    from game.studio.tools import Tools

allow_stand_ins(r"(hoppers/couriers/\w+/ride)_\d+", r"(hoppers/couriers/\w+)/(?:ride_\d+|stand|rest|cheer)")
allow_placeholders(
    r"(hoppers/couriers/\w+)/portrait\w*", r"\1/portrait", r"\1/stand", r"\1", "hoppers/newcomer/portrait"
)
allow_placeholders(r"hoppers/couriers/\w+/vegetable", "hoppers/newcomer/vegetable")
allow_placeholders(
    r"(hoppers/couriers/\w+)/(?:ride_\d+|stand|rest|cheer)", r"\1/stand", "hoppers/newcomer/stand"
)
allow_colours_in("maps/house/hoppers", "new_couriers")


class HarvestHoppers(Game):
    id = "hoppers"
    title = Message("Harvest Hoppers")
    setup = HoppersSetup
    player_counts = PLAYER_COUNTS
    characters = COURIERS
    takes_new_characters = True
    character_folder = "hoppers/couriers"
    modes = MODES
    family = HoppersOptions()

    @property
    def bots(self) -> Bots[HoppersState]:
        from game.bots.hoppers.levels import BOTS, hint

        return Bots(BOTS, hint)

    @property
    def screens(self) -> "Screens":
        from game.games.hoppers.screens import SCREENS

        return SCREENS

    @property
    def statistics(self) -> type[Statistics]:
        from game.games.hoppers.statistics import HoppersStatistics

        return HoppersStatistics

    @property
    def goals(self) -> Goals:
        from game.games.hoppers.goals import HoppersGoals

        return HoppersGoals()

    @property
    def menu_card(self) -> "MenuCard":
        from game.games.hoppers.menu_card import CARD

        return CARD

    @property
    def tools(self) -> "Tools":
        from game.games.hoppers.studio.tools import HoppersTools

        return HoppersTools()

    @property
    def coach(self) -> "HoppersCoach":
        from game.games.hoppers.coach.coach import HoppersCoach

        return HoppersCoach()

    @property
    def honours(self) -> "Honours":
        from game.games.hoppers.honours import HONOURS

        return HONOURS

    def character_name(self, character: str) -> str:
        return courier_name(character)

    def character_art(self, character: str, pose: str = "portrait") -> str:
        return super().character_art(character if character in COURIERS else folder_name(character), pose)

    def mode_name(self, mode: str) -> str:
        return mode_name(mode)

    def refusal_sentence(self, refusal: Refusal) -> str:
        return refusal_sentence(refusal)

    def progress(self, state: State) -> str:
        assert isinstance(state, HoppersState)
        return tr("Day {day} of {days}", day=state.day, days=state.setup.days)

    def score_sources(self, state: State) -> list[Row]:
        from game.games.hoppers.statistics import score_sources

        assert isinstance(state, HoppersState)
        return score_sources(state)
