"""What a game offers to designers. Every part is optional, and a plain `Tools` has none.

A game's methods import what they return, so that the command line and the workers load no pygame.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.assets.pack import Pack
from game.language import Message, tr_count, with_commas
from game.match.games import GAMES, Game
from game.studio.game_box import GameBox
from game.studio.simulation.tally import Tally

if TYPE_CHECKING:
    from game.scenes.studio.extras import Extras
    from game.studio.maps import Maps
    from game.studio.printing.sheets import PrintSet
    from game.studio.simulation.report.extras import ReportExtras


class Option(NamedTuple):
    """A number that `play` and `simulate` take, as `--name N`. It is the set-up's field of that name."""

    name: str
    values: range
    usual: int
    help: Message
    label: Callable[[int], str]


class Section(NamedTuple):
    """A part of the gallery."""

    id: str
    title: Message
    patterns: str
    """Names in a pack, with `*` for anything, and spaces between them."""


class ArtGuide(NamedTuple):
    """A game's folder in art/. In `sections` and `scales`, the first pattern that fits a name counts."""

    sections: Sequence[Section] = ()
    scales: Mapping[str, float] = {}
    """By patterns within the game's folder: how much of its own size a default picture has at the fullest
    table, in a 1280 x 720 window."""
    retired: Sequence[str] = ()
    """Pictures that an earlier release drew and this one does not, named as in `scales`."""
    advice: Message | None = None
    """A paragraph on repainting, for a new pack's README."""
    example: str | None = None
    """A picture for that README to take as its example."""
    filling: str = ""
    """Patterns as in `scales`: pictures that are stretched or cropped to fill their place."""
    faces: str = ""
    """Patterns as in `scales`: pictures that may be the whole face of a card."""


class Tools:
    options: Sequence[Option] = ()
    art = ArtGuide()
    house_numbers: str | None = None
    """The name in a pack, without the suffix, of the TOML file of its numbers."""
    tally: type[Tally] = Tally

    def open_box(self, game: Game, pack: Pack) -> GameBox:
        return GameBox(game)

    def characters(self, game: Game, pack: Pack) -> tuple[str, ...]:
        """With the pack's own. Raises `BadInputError`."""
        return game.characters

    def check_numbers(self, pack: Pack) -> None:
        """Raises `BadInputError` if the pack's house numbers make no game."""

    def added_pictures(self, pack: Pack) -> list[str]:
        """Those that the pack's own cards or characters may have, named from art/."""
        return []

    def maps(self) -> "Maps[Any] | None":
        return None

    def unfinished_maps(self, pack: Pack) -> Mapping[str, str]:
        return maps.unfinished(pack) if (maps := self.maps()) else {}

    def notice(self, pack: Pack) -> str:
        """What of the pack a game goes without, in short."""
        if not (maps := list(self.unfinished_maps(pack))):
            return ""
        return tr_count(
            "{count} map is not finished, so it is left out: {names}.",
            "{count} maps are not finished, so they are left out: {names}.",
            len(maps),
            names=with_commas(maps),
        )

    def report(self) -> "ReportExtras | None":
        return None

    def print_set(self) -> "PrintSet | None":
        return None

    def extras(self) -> "Extras | None":
        """What it adds to the Studio's screen."""
        return None


def tools_of(game: str) -> Tools:
    return GAMES[game].tools or Tools()


def all_tools() -> dict[str, Tools]:
    return {game: tools_of(game) for game in GAMES}


def all_maps() -> list["Maps[Any]"]:
    return [maps for tools in all_tools().values() if (maps := tools.maps())]
