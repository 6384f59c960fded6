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
from game.words import saves as words


class PlayScene(BoardScene):
    def __init__(self, app: App, match: Match, autosave: Autosave) -> None:
        super().__init__(app, match)
        self._autosave = autosave
        self._last_failure: str | None = None

    def position_changed(self) -> None:
        super().position_changed()
        self._save()

    def back(self) -> None:
        if self._last_failure:
            self._save()
        self.app.push(Pause(self.app, self.match, self.position_changed, lambda: self._last_failure))

    def finish(self) -> None:
        self.app.replace(ScoringScene(self.app, self.match, self._rematch))

    def _save(self) -> None:
        try:
            notice = self._autosave.write(self.match)
        except BadInputError as error:
            # Every action tries again, but the player needs telling only once.
            if str(error) != self._last_failure:
                self.app.say(str(error))
            self._last_failure = str(error)
            return
        if notice or self._last_failure:
            self.app.say(notice or words.SAVED_AGAIN)
        self._last_failure = None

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
