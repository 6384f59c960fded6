"""How a game describes itself, and the games that have done so."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.bots.choice import advise, choose
from game.bots.interface import Bots, Hint, Level
from game.language import Message, tr
from game.match.family_options import FamilyOptions
from game.match.goals import Goals
from game.match.statistics import Row, Statistics
from game.rules.interface import Action, Refusal, Setup, State

if TYPE_CHECKING:
    from game.album.honours import Honours
    from game.coach.interface import Coach
    from game.scenes.menu_card import MenuCard
    from game.scenes.screens import Screens
    from game.studio.tools import Tools

BASE_MODE = "base"


class Game(ABC):
    """All that shared code knows of one game. Whatever has a default is optional.

    The properties import what they return. So the menu opens with only the `menu_card`, and a worker
    process never loads pygame.
    """

    id: str
    """Its name in records, commands and the folders of a pack."""
    title: Message
    setup: type[Setup]
    player_counts: range
    characters: tuple[str, ...]
    """Whom a seat may play as. There are at least as many as seats."""
    takes_new_characters = False
    """Whether a pack may add more. Its `GameBox` then lists them."""
    character_folder: str
    """In a pack's art, it holds a folder of pictures for each character."""
    modes: tuple[str, ...] = (BASE_MODE,)
    family = FamilyOptions()

    @property
    @abstractmethod
    def bots(self) -> Bots[Any]: ...

    @property
    @abstractmethod
    def screens(self) -> "Screens": ...

    @property
    def statistics(self) -> type[Statistics]:
        return Statistics

    @property
    def goals(self) -> Goals:
        return Goals()

    @property
    def menu_card(self) -> "MenuCard | None":
        return None

    @property
    def cover(self) -> str:
        """The name of its picture on the menu."""
        return f"title/{self.id}"

    @property
    def tools(self) -> "Tools | None":
        """What it offers to designers: its use of a pack, simulation figures, printing."""
        return None

    @property
    def coach(self) -> "Coach[Any] | None":
        return None

    @property
    def honours(self) -> "Honours | None":
        """Its badges and personal bests."""
        return None

    @abstractmethod
    def character_name(self, character: str) -> str: ...

    @abstractmethod
    def refusal_sentence(self, refusal: Refusal) -> str: ...

    def mode_name(self, mode: str) -> str:
        return tr("Base game") if mode == BASE_MODE else mode

    def progress(self, state: State) -> str:
        """How far an unfinished game has got, in a few words."""
        return tr("Under way")

    def score_sources(self, state: State) -> list[Row]:
        """Where the points came from. The rows add up to the scores."""
        return [Row(tr("Points"), state.scores())]

    def characters_for(self, setup: Setup, seat: int) -> Sequence[str]:
        """Whom this seat may play as, if the set-up narrows the choice."""
        return self.characters

    def character_art(self, character: str, pose: str = "portrait") -> str:
        """The name of a picture. Every character has a `portrait` and a `cheer`."""
        return f"{self.character_folder}/{character}/{pose}"

    def choose(self, state: State, level: Level, seed: int) -> Action:
        return choose(self.bots, state, level, seed)

    def advise(self, state: State, seed: int) -> Hint:
        return advise(self.bots, state, seed)

    def __reduce__(self) -> tuple[Any, ...]:
        """A game that is sent to a worker process registers itself there."""
        return register, (type(self),)


GAMES: dict[str, Game] = {}
"""By id, in the order in which they are offered."""


def register(game: type[Game]) -> Game:
    return GAMES.setdefault(game.id, game())
