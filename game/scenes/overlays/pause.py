"""The game stands still: change who plays a seat, save, or leave."""

from collections.abc import Callable, Iterator
from functools import partial

from game.assets.pack_details import CANDIDATES
from game.bots.interface import Level
from game.errors import BadInputError
from game.language import Message, tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import MAX_TITLE_LENGTH
from game.match.saves import save_as
from game.scenes.overlays.code_card import show_code
from game.scenes.overlays.controls import ControlsDialog
from game.scenes.overlays.own_gamepad import own_gamepad_button
from game.scenes.overlays.seat_picker import seat_button
from game.scenes.overlays.settings import SettingsDialog
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Answer, Dialog, Question
from game.ui.intents import Command
from game.ui.text import LABEL, NAME, SMALL
from game.ui.text_entry import TextEntry
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Widget


class Pause(Dialog):
    def __init__(
        self,
        app: App,
        match: Match,
        seats_changed: Callable[[], None],
        save_failure: Callable[[], str | None],
    ) -> None:
        super().__init__(app, Message("Paused"))
        self._match = match
        self._seats_changed = seats_changed
        self._save_failure = save_failure

    @property
    def seat_to_play(self) -> None:
        """Any gamepad works here."""

    def size(self, canvas: Canvas) -> Point:
        return 830 * (1 + canvas.text_scale) / 2, 490

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        note, box = box.cut_bottom(40 * canvas.text_scale, 6)
        buttons, seats = box.cut_left(box.w * 0.36, 20)
        resume, save, code, settings, controls, remark, leave = buttons.rows(7, 8)
        yield Button(
            "resume", resume, self.back, tr("Resume"), icon="play", primary=True, shortcut=Command.PAUSE
        )
        yield Button("save", save, self._ask_for_title, tr("Save a copy"), icon="save")
        yield Button("code", code, partial(show_code, self.app, self._match), tr("Game code"), icon="shuffle")
        yield Button(
            "settings",
            settings,
            lambda: self.app.push(SettingsDialog(self.app)),
            tr("Settings"),
            icon="settings",
        )
        yield Button(
            "controls",
            controls,
            lambda: self.app.push(ControlsDialog(self.app)),
            tr("Controls"),
            icon="gamepad",
        )
        if (own := self.app.chosen_pack.own) and (own.root / CANDIDATES).is_dir():
            flip, remark = remark.cut_right(remark.h + 8, 8)
            show = partial(self._at_the_table, Command.CANDIDATES)
            yield Button("candidates", flip, show, icon="sparkle", tip=tr("Candidates"))
        yield Button(
            "note", remark, partial(self._at_the_table, Command.NOTE), tr("Leave a note"), icon="log"
        )
        yield Button("leave", leave, self._leave, tr("Main menu"), icon="menu")
        yield Panel(seats, "ui/inset")
        heading, rows = seats.inset(14, 8).cut_top(38)
        yield Label(heading, tr("Who plays each seat"), LABEL)
        for number, (seat, row) in enumerate(
            zip(self._match.seats, rows.rows(max(6, len(self._match.seats)), 4), strict=False)
        ):
            face, rest = row.cut_left(row.h, 8)
            if self.app.input.gamepads.count:
                pad, rest = rest.cut_right(row.h, 4)
                if not seat.bot:
                    yield own_gamepad_button(self.app, pad, seat)
            kind, name = rest.cut_right(rest.w * 0.48, 8)
            yield Image(face, GAMES[self._match.game].character_art(seat.character))
            yield Label(name, seat.name, NAME)
            yield seat_button(
                self.app, ("seat", number), kind, seat.name, seat.bot, partial(self._set_bot, number)
            )
        failure = self._save_failure()
        colour = "bad" if failure else "soft_ink"
        yield Paragraph(
            note,
            failure or tr("The game is saved after every move. Continue, on the main menu, brings it back."),
            SMALL.sized(15),
            CENTRE,
            colour,
            CENTRE,
        )

    def _at_the_table(self, command: Command) -> None:
        self.app.pop()
        any(take(command) for take in self.app.anywhere)

    def _leave(self) -> None:
        if self._save_failure() is None:
            self.app.unwind()
            return
        answers = Answer(tr("Stay"), primary=True), Answer(tr("Leave anyway"), self.app.unwind)
        self.app.push(
            Question(
                self.app,
                tr("Leave without saving?"),
                tr("The latest moves could not be saved. If you leave now, they are lost."),
                answers,
            )
        )

    def _set_bot(self, seat: int, level: Level | None) -> None:
        self._match.set_bot(seat, level)
        self._seats_changed()

    def _ask_for_title(self) -> None:
        self.app.push(TextEntry(self.app, tr("Name this save"), "", MAX_TITLE_LENGTH, self._save))

    def _save(self, title: str) -> None:
        try:
            save_as(self._match, title)
        except BadInputError as error:
            self.app.refuse(str(error))
        else:
            self.app.say(tr("Saved. It is listed under Saved games."))
