"""What a game adds to the Studio's screen. All of it is optional."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from game.assets.pack import Pack
from game.language import tr
from game.match.games import GAMES, Game
from game.scenes.studio.page import Page
from game.studio.tools import tools_of
from game.ui.box import Box
from game.ui.canvas import Canvas

InUse: TypeAlias = Mapping[str, Callable[[Canvas, Box], None]]
"""By an asset's name: draws the piece that it is part of, such as a whole card."""


class Figure(NamedTuple):
    """A picture on a pack's cover: where its foot is across and down, and its share of the height."""

    picture: str
    across: float
    down: float
    height: float


class Extras:
    pages: Sequence[type[Page]] = ()
    cover_ground: str | None = None
    cover: Sequence[Figure] = ()
    rider: Sequence[str] = ()
    """The frames of somebody who moves along a progress bar."""

    def crowded_table(self, game: Game) -> tuple[str, str]:
        """The label and the icon of the button that jumps to its last turns."""
        return tr("Late in {game}", game=game.title()), game.character_art(game.characters[0])

    def in_use(self, pack: Pack) -> InUse:
        """May raise `BadInputError`."""
        return {}


def all_extras() -> dict[Game, Extras]:
    return {game: tools_of(game.id).extras() or Extras() for game in GAMES.values()}


def mascot(number: int) -> str:
    """One of all the games' characters, cheering."""
    everyone = [game.character_art(who, "cheer") for game in GAMES.values() for who in game.characters]
    return everyone[number % len(everyone)]
