"""Every key and gamepad button, and changing them."""

import math
from collections.abc import Iterator
from functools import partial

from game.language import tr
from game.scenes.overlays.control_names import JOBS, button_label, chord_label, job_name, key_label
from game.ui.app import App
from game.ui.bindings import (
    CHORDS,
    DEFAULT_BUTTONS,
    DEFAULT_KEYS,
    INSTEAD_OF_F_KEYS,
    STICK_COMMANDS,
    buttons_by_command,
    changes,
    command_for,
    exchanged,
    keys_by_command,
    steers_menus,
)
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Answer, Dialog, Question
from game.ui.intents import PANS, Command, Intent, Key, PadButton
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, LABEL
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Widget

ROW_HEIGHT = 48
HEADER_HEIGHT = 34
LARGEST_TEXT_IN_TWO_COLUMNS = 1.1
CELL_STYLE = LABEL.sized(16)


class ControlsDialog(Dialog):
    closed_by = Command.CONTROLS

    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Controls"))
        self._scroller = Scroller()

    def size(self, canvas: Canvas) -> Point:
        return 1200, 592

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        scale, settings = canvas.text_scale, self.app.settings
        columns = 2 if scale <= LARGEST_TEXT_IN_TWO_COLUMNS else 1
        rows = math.ceil(len(JOBS) / columns)
        footer, table = box.cut_bottom(BUTTON_HEIGHT * (1 + scale) / 2, 8)
        header, body = table.cut_top(HEADER_HEIGHT * scale, 2)
        height = rows * ROW_HEIGHT * (1 + scale) / 2
        for column in header.cut_right(BAR_WIDTH if height > body.h else 0)[1].columns(columns, 14):
            yield from _header(canvas, column)
        yield from self._scroller.view(body, height, partial(self._table, columns, rows))
        reset, note = footer.cut_right(200 * scale, 20)
        how_to = tr(
            "Choose a key or a button to change it. The left stick steers like the D-pad.\n"
            "With a mouse, left click does everything, and right click looks closer."
        )
        yield Paragraph(note, how_to, BODY.sized(16), colour="soft_ink", valign=CENTRE)
        bound = keys_by_command(settings.keys), buttons_by_command(settings.buttons)
        refusal = tr("Nothing has been changed.") if bound == (DEFAULT_KEYS, DEFAULT_BUTTONS) else None
        yield Button("reset", reset, self._reset, tr("Reset all"), icon="undo", refusal=refusal)

    def _table(self, columns: int, rows: int, box: Box) -> Iterator[Widget]:
        keys, buttons = keys_by_command(self.app.settings.keys), buttons_by_command(self.app.settings.buttons)
        cells = [cell for column in box.columns(columns, 14) for cell in column.rows(rows, 3)]
        for (command, (icon, job)), cell in zip(JOBS.items(), cells, strict=False):
            name, keyboard, gamepad = _parts(cell)
            picture, name = name.cut_left(name.h, 2)
            yield Panel(cell, "ui/inset")
            yield Image(picture.inset(5), f"ui/icons/{icon}")
            yield Label(name, job(), LABEL.sized(18))
            key, button = self._keys_label(command, keys[command]), button_label(buttons[command])
            if command in PANS and not buttons[command]:
                button = tr("Right stick")
            yield Button(
                command,
                keyboard,
                partial(self._ask, KeyPrompt, command),
                key,
                name=tr("Key for {job}: {key}", job=job(), key=key),
                style=CELL_STYLE,
            )
            yield Button(
                ("gamepad", command),
                gamepad,
                partial(self._ask, ButtonPrompt, command),
                button,
                name=tr("Gamepad button for {job}: {button}", job=job(), button=button),
                style=CELL_STYLE,
            )

    def _keys_label(self, command: Command, key: str) -> str:
        other = INSTEAD_OF_F_KEYS.get(command, key)
        if other == key or command not in (CHORDS.get(other), command_for(other, self.app.settings.keys)):
            return key_label(key)
        return tr("{key} or {other}", key=key_label(key), other=chord_label(other))

    def _ask(self, prompt: "type[KeyPrompt | ButtonPrompt]", command: Command) -> None:
        self.app.push(prompt(self.app, command))

    def _reset(self) -> None:
        self.app.settings.keys, self.app.settings.buttons = {}, {}
        self.app.say(tr("The keys and buttons are back as they were at first."))
        self.app.settings_changed()


class KeyPrompt(Question):
    """Waits for a key. Escape, any gamepad button and a click all get out of it."""

    raw_keys = True

    def __init__(self, app: App, command: Command) -> None:
        text = tr(
            "Press the new key for “{job}”. It is {key} now.\nAny gamepad button cancels.",
            job=job_name(command),
            key=key_label(keys_by_command(app.settings.keys)[command]),
        )
        super().__init__(app, tr("Press a key"), text, [Answer(tr("Cancel"))])
        self._command = command

    def handle(self, intent: Intent) -> None:
        match intent:
            case Key("escape") if self._command is not Command.BACK:
                self.back()
            case Key(name):
                self.back()
                self._bind(name)
            case Command():
                self.back()
            case _:
                super().handle(intent)

    def _bind(self, key: str) -> None:
        before = keys_by_command(self.app.settings.keys)
        for other, name in before.items():
            if name == key and other is not self._command:
                old = key_label(before[self._command])
                self.app.say(
                    tr("That key was in use, so “{job}” is now {key}.", job=job_name(other), key=old)
                )
        self.app.settings.keys = changes(exchanged(before, self._command, key), DEFAULT_KEYS)
        self.app.settings_changed()


class ButtonPrompt(Question):
    """Waits for a gamepad's button. The left stick, Escape and a click all get out of it."""

    raw_buttons = True

    def __init__(self, app: App, command: Command) -> None:
        text = tr("Press the new button for “{job}”.\nThe left stick cancels.", job=job_name(command))
        super().__init__(app, tr("Press a gamepad button"), text, [Answer(tr("Cancel"))])
        self._command = command

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, PadButton):
            self.back()
            if intent.name not in STICK_COMMANDS:
                self._bind(intent.name)
        else:
            super().handle(intent)

    def _bind(self, button: str) -> None:
        before = buttons_by_command(self.app.settings.buttons)
        after = exchanged(before, self._command, button)
        job = job_name(other := next(command for command, name in before.items() if name == button))
        if not steers_menus(after):
            self.app.refuse(tr("“{job}” needs that button. Pick another one.", job=job))
            return
        if not after[other]:
            self.app.say(tr("That button was in use, so “{job}” now has none.", job=job))
        elif other is not self._command:
            old = button_label(after[other])
            self.app.say(tr("That button was in use, so “{job}” is now {button}.", job=job, button=old))
        self.app.settings.buttons = changes(after, DEFAULT_BUTTONS)
        self.app.settings_changed()


def _parts(row: Box) -> tuple[Box, Box, Box]:
    """Room for the job, its key and its gamepad button."""
    job, rest = row.inset(8, 2).cut_left(row.w * 0.38)
    keyboard, gamepad = rest.columns(2, 6)
    return job, keyboard, gamepad


def _header(canvas: Canvas, box: Box) -> Iterator[Widget]:
    _, keyboard, gamepad = _parts(box)
    for cell, icon, name in (keyboard, "keyboard", tr("Key")), (gamepad, "gamepad", tr("Gamepad")):
        picture, label = cell.centred(cell.h + 6 + canvas.text_width(name, LABEL), cell.h).cut_left(cell.h, 6)
        yield Image(picture, f"ui/icons/{icon}")
        yield Label(label, name, LABEL, colour="soft_ink", spoken="")
