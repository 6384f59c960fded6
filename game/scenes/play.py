"""A game that counts: it is saved as it goes, can be paused, and ends in a ceremony."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.coach.telling import OWL
from game.errors import BadInputError
from game.language import tr
from game.match.daily import daily_goal
from game.match.games import GAMES
from game.match.match import Match
from game.match.progress import statistics_of
from game.match.record import Record
from game.match.saves import Autosave, open_save
from game.match.seats import Seat
from game.scenes.coach.scene import CoachScene
from game.scenes.overlays.pause import Pause
from game.scenes.scoring.details import Details
from game.scenes.scoring.scene import ScoringScene, WayOn
from game.scenes.table.notes import NotedScene
from game.scenes.table.viewer import ViewerScene
from game.studio.new_game import fresh_seed, rematch
from game.ui.app import App
from game.ui.intents import Command


class PlayScene(NotedScene):
    personal = True

    ends_in_ceremony = True

    def __init__(self, app: App, match: Match, autosave: Autosave) -> None:
        super().__init__(app, match)
        self._autosave = autosave
        self._saving: Future[str | None] | None = None
        self._last_failure: str | None = None
        if match.daily and not match.finished:
            app.say(daily_goal(match.game, match.daily))

    @property
    def seat_to_play(self) -> Seat | None:
        number = self.view.heading().seat if self.view.holding else self.person
        return None if number is None or self.match.seats[number].bot else self.match.seats[number]

    def position_changed(self) -> None:
        """The save before is awaited first, so that a crash can lose the last action and no more."""
        super().position_changed()
        self._await_save()
        self._saving = self._autosave.begin_write(self.match)
        if self.app.blocking:
            self._await_save()

    def update(self, seconds: float) -> None:
        if self._saving and self._saving.done():
            self._await_save()
        super().update(seconds)

    def command(self, command: Command) -> None:
        """Enter, pressed ahead of one's turn, must not open whatever comes first on the table."""
        awaited = self.deciding or self.view.holding
        if command is not Command.CONFIRM or awaited or self.focus is not None:
            super().command(command)

    def back(self) -> None:
        if self._failure():
            self._tell_of(partial(self._autosave.write, self.match))
        self.app.push(Pause(self.app, self.match, self.seats_changed, self._failure))

    def finish(self) -> None:
        self.app.replace(_ceremony(self.app, self.match))

    def close(self) -> None:
        super().close()
        self._await_save()

    def _failure(self) -> str | None:
        """Why the game as it stands is not saved."""
        self._await_save()
        return self._last_failure

    def _await_save(self) -> None:
        if saving := self._saving:
            self._saving = None
            self._tell_of(saving.result)

    def _tell_of(self, save: Callable[[], str | None]) -> None:
        try:
            notice = save()
        except BadInputError as error:
            # Every action tries again, but the player needs telling only once.
            if str(error) != self._last_failure:
                self.app.say(str(error))
            self._last_failure = str(error)
            return
        if notice or self._last_failure:
            self.app.say(notice or tr("Saving works again, and the game is safe."))
        self._last_failure = None


def start_game(app: App, record: Record) -> None:
    app.replace(PlayScene(app, Match(record), Autosave()))


def continue_game(app: App, path: Path) -> None:
    try:
        match, autosave = open_save(path)
    except BadInputError as error:
        app.refuse(str(error))
    else:
        app.replace(PlayScene(app, match, autosave))


def open_coach(app: App, match: Match) -> None:
    """For a finished match of a game that has a coach."""
    app.push(CoachScene(app, match, lambda step: start_game(app, match.second_try(step, fresh_seed()))))


def open_viewer(app: App, match: Match) -> None:
    app.push(ViewerScene(app, match, results=partial(open_results, app, match)))


def open_results(app: App, match: Match) -> None:
    app.push(Details(app, match, statistics_of(match)))


def _ceremony(app: App, match: Match) -> ScoringScene:
    tip = tr("The same players and options again. The next player goes first.")
    ways_on = [WayOn("rematch", tr("Rematch"), "play", partial(_rematch, app, match), tip)]
    if GAMES[match.game].coach:
        ways_on.insert(0, WayOn("coach", tr("Ask the coach"), OWL, partial(open_coach, app, match)))
    return ScoringScene(app, match, ways_on)


def _rematch(app: App, match: Match) -> None:
    try:
        record = rematch(app.pack, match, fresh_seed())
    except BadInputError as error:
        app.refuse(str(error))
    else:
        start_game(app, record)
