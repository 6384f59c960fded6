"""The right half of the set-up screen: what this game is going to be played with."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.language import tr
from game.match.record import Record
from game.scenes.setup.lineup import Lineup
from game.studio.new_game import fresh_seed, open_box
from game.studio.tools import tools_of
from game.ui.app import App
from game.ui.box import Box
from game.ui.text import LABEL
from game.ui.value_widgets import chooser
from game.ui.widgets import Image, Label, Widget


def option_chooser(lineup: Lineup, option: str, box: Box, name: str) -> Widget:
    family = lineup.game.family
    labels = {value: family.words(option, value) for value in family.choices[option].values}
    choose = partial(lineup.options.__setitem__, option)
    return chooser(option, box, labels, lineup.options[option], choose, name=name)


class Preview:
    """Shows the game's cover and modes, unless the game has more to show.

    Making one, and asking it for a record, raise `BadInputError` if the pack cannot make a game.
    """

    def __init__(self, app: App, lineup: Lineup, boards: Sequence[str]) -> None:
        self.app = app
        self.lineup = lineup
        self.boards = list(boards)
        self.seed = fresh_seed()
        self._box = open_box(app.pack, lineup.game.id)
        if notice := tools_of(lineup.game.id).notice(app.pack):
            app.say(notice)

    def record(self) -> Record:
        return self.lineup.record(self._box, self.seed, self.boards)

    def powers(self) -> dict[str, str]:
        """The sentence for each character that has a power."""
        return {}

    def widgets(self, box: Box) -> Iterator[Widget]:
        modes, cover = box.cut_bottom(46, 10)
        yield Image(cover, self.lineup.game.cover)
        if len(self.lineup.game.modes) > 1:
            yield from self.mode_chooser(modes, tr("Mode"))

    def mode_chooser(self, box: Box, name: str) -> Iterator[Widget]:
        label, button = box.columns(2, 8)
        game = self.lineup.game
        modes = {mode: game.mode_name(mode) for mode in game.modes}
        yield Label(label, name, LABEL)
        yield chooser(
            "mode", button, modes, self.lineup.mode, partial(setattr, self.lineup, "mode"), name=name
        )
