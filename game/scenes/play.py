"""A game that counts: it is saved as it goes, can be paused, and ends in a ceremony."""

from pathlib import Path

from game.errors import BadInputError
from game.match.match import Match
from game.match.record import Record
from game.match.saves import Autosave, open_save
from game.scenes.overlays.pause import Pause
from game.scenes.scoring.scene import ScoringScene
from game.scenes.table.board import BoardScene
from game.studio.new_game import fresh_seed, new_record
from game.ui.app import App


class PlayScene(BoardScene):
    def __init__(self, app: App, match: Match, autosave: Autosave) -> None:
        super().__init__(app, match)
        self._autosave = autosave
        self._last_failure: str | None = None

    def position_changed(self) -> None:
        super().position_changed()
        try:
            notice, self._last_failure = self._autosave.write(self.match), None
        except BadInputError as error:
            # Every action tries again, but the player needs telling only once.
            notice, self._last_failure = None if str(error) == self._last_failure else str(error), str(error)
        if notice:
            self.app.say(notice)

    def back(self) -> None:
        self.app.push(Pause(self.app, self.match, self.position_changed, self._last_failure))

    def finish(self) -> None:
        self.app.replace(ScoringScene(self.app, self.match, self._rematch))

    def _rematch(self) -> None:
        """The same players in a new town, and the next of them goes first."""
        first, *others = self.match.seats
        try:
            record = new_record(
                self.app.pack, self.match.game, [*others, first], self.match.mode, fresh_seed()
            )
        except BadInputError as error:
            self.app.refuse(str(error))
        else:
            start_game(self.app, record)


def start_game(app: App, record: Record) -> None:
    app.replace(PlayScene(app, Match(record), Autosave()))


def continue_game(app: App, path: Path) -> None:
    try:
        match, autosave = open_save(path)
    except BadInputError as error:
        app.refuse(str(error))
    else:
        app.replace(PlayScene(app, match, autosave))
