"""Each rule explains itself once, when it first matters, in a strip below the table."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.album.people import People, Profile
from game.language import tr
from game.match.games import GAMES
from game.match.match import Match
from game.scenes.people import change
from game.scenes.table.board import BoardScene
from game.scenes.table.strip import RuleNote, Speech, make_room, side_of, strip_widgets
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.widgets import Button, Widget

BUTTONS_WIDTH = 300
GOT_IT, NO_MORE = "got it", "notes off"


class NotedScene(BoardScene):
    """A note comes while a person is to choose. It stays until it is closed, or a move brings another."""

    def __init__(self, app: App, match: Match) -> None:
        self._note: RuleNote | None = None
        self._looked = False
        """Whether this position has been searched for a note."""
        self._strip_opened = False
        super().__init__(app, match)
        # With its room made now, the table does not shrink when the first note comes.
        self._strip_opened = not match.finished and self._new_note() is not None

    @property
    def notes_wanted(self) -> bool:
        return self.app.settings.notes or bool(self._learners)

    @property
    def _learners(self) -> list[Profile]:
        """Those at the table who have asked for notes of their own."""
        return [profile for profile in self.people if profile and profile.notes]

    @property
    def note(self) -> RuleNote | None:
        return self._note if self.notes_wanted else None

    @property
    def _has_strip(self) -> bool:
        """Once there, it stays for the sitting, so that the table does not jump under the pointer."""
        return self._strip_opened and self.notes_wanted

    @property
    def area(self) -> Box:
        return make_room(super().area, self.app.text_scale)[1] if self._has_strip else super().area

    def asides(self) -> list[str]:
        """Unlabelled among the events, a note would seem to be about the last move."""
        if not self.note:
            return []
        label, words = tr("Notes on rules"), self.note.words
        return [tr("{label}: {words}", label=label, words=words) if self.app.voice.full else words]

    def position_changed(self) -> None:
        super().position_changed()
        self._looked = False

    def language_changed(self) -> None:
        super().language_changed()
        if old := self._note:
            notes = GAMES[self.match.game].screens.notes(self._noted_in)
            self._note = next(note for note in notes if note.id == old.id)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._looked and self.notes_wanted and self.deciding:
            self._looked = True
            self._note = self._take_note() or self._note
            self.refresh()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        yield from super().build(canvas)
        if not self._has_strip:
            return
        strip, width = make_room(canvas.area, canvas.text_scale)[0], BUTTONS_WIDTH * canvas.text_scale**0.6
        got_it, no_more = side_of(strip, width).centred(width, 50).cut_left(width * 0.44, 6)
        if note := self.note:
            yield from strip_widgets(strip, Speech(note.picture, note.words, ""), width)
            yield Button(GOT_IT, got_it, self._read, tr("Got it"), icon="check", anytime=True)
        else:
            words = tr("When a new rule matters, you can read it here.")
            yield from strip_widgets(strip, Speech("ui/icons/book", words, ""), width)
        tip = tr("Settings can turn them on again.")
        yield Button(NO_MORE, no_more, self._turn_off, tr("No more notes"), tip=tip, anytime=True)

    def _seen_by_readers(self) -> list[dict[str, list[str]]]:
        settings = self.app.settings
        return [each.notes_seen for each in self._learners] + [settings.notes_seen] * settings.notes

    def _new_note(self) -> RuleNote | None:
        """The most pressing of those that some reader has not seen."""
        game, readers = self.match.game, self._seen_by_readers()
        notes = GAMES[game].screens.notes(self.seen.state) if readers else ()
        return next(
            (note for note in notes if any(note.id not in seen.get(game, []) for seen in readers)), None
        )

    def _take_note(self) -> RuleNote | None:
        """It then counts as seen."""
        game = self.match.game
        if note := self._new_note():
            self._strip_opened, self._noted_in = True, self.seen.state
            for seen in self._seen_by_readers():
                seen[game] = list(dict.fromkeys([*seen.get(game, []), note.id]))
            self._store(self._learners)
        return note

    def _read(self) -> None:
        self._note = self._take_note() if self.deciding else None

    def _turn_off(self) -> None:
        self.app.settings.notes = False
        self._store([replace(profile, notes=False) for profile in self._learners])
        self.people = People().seated(self.match.seats)

    def _store(self, learners: list[Profile]) -> None:
        self.app.settings_changed()
        for profile in learners:
            change(self.app, partial(People().store, profile))
