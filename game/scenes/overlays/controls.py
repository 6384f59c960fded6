"""Every key and gamepad button, and changing the keys."""

import math
from collections.abc import Iterator
from functools import partial

from game.ui.app import App
from game.ui.bindings import DEFAULT_KEYS, keys_by_command, rebind
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Answer, Dialog, Question
from game.ui.intents import Command, Intent, Key
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, LABEL
from game.ui.widgets import Button, Drawing, Image, Label, Panel, Paragraph, Widget
from game.words import controls as words
from game.words import system

ROW_HEIGHT = 48
HEADER_HEIGHT = 34
LARGEST_TEXT_IN_TWO_COLUMNS = 1.2
ICONS = {
    Command.CONFIRM: "check",
    Command.BACK: "cross",
    Command.NEXT: "last",
    Command.PREVIOUS: "first",
    Command.SWITCH: "rush",
    Command.INSPECT: "magnifier",
    Command.RULES: "book",
    Command.CONTROLS: "keyboard",
    Command.FULLSCREEN: "eye",
    Command.ZOOM_IN: "plus",
    Command.ZOOM_OUT: "magnifier",
    Command.SHOW_ALL: "house",
    Command.PAN_UP: "up",
    Command.PAN_DOWN: "down",
    Command.PAN_LEFT: "left",
    Command.PAN_RIGHT: "right",
    Command.COMPARE: "shuffle",
    Command.NOTE: "brush",
}
"""The other commands have an icon of their own name."""


class ControlsDialog(Dialog):
    closed_by = Command.CONTROLS

    def __init__(self, app: App) -> None:
        super().__init__(app, words.TITLE)
        self._scroller = Scroller()

    def size(self, canvas: Canvas) -> Point:
        return 1160, 592

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        scale = canvas.text_scale
        columns = 2 if scale <= LARGEST_TEXT_IN_TWO_COLUMNS else 1
        rows = math.ceil(len(DEFAULT_KEYS) / columns)
        footer, table = box.cut_bottom(BUTTON_HEIGHT * (1 + scale) / 2, 8)
        header, body = table.cut_top(HEADER_HEIGHT * scale, 2)
        height = rows * ROW_HEIGHT * (1 + scale) / 2
        for column in header.cut_right(BAR_WIDTH if height > body.h else 0)[1].columns(columns, 20):
            yield from _header(canvas, column)
        yield from self._scroller.view(body, height, partial(self._table, columns, rows))
        reset, note = footer.cut_right(200 * scale, 20)
        changed = keys_by_command(self.app.settings.keys) != DEFAULT_KEYS
        yield Paragraph(note, words.HOW_TO, BODY.sized(16), colour="soft_ink", valign=CENTRE)
        yield Button(
            "reset",
            reset,
            self._reset,
            words.RESET,
            icon="undo",
            refusal=None if changed else words.NOTHING_TO_RESET,
        )

    def _table(self, columns: int, rows: int, box: Box) -> Iterator[Widget]:
        cells = [cell for column in box.columns(columns, 20) for cell in column.rows(rows, 3)]
        for (command, key), cell in zip(keys_by_command(self.app.settings.keys).items(), cells, strict=False):
            job, keyboard, gamepad = _parts(cell)
            yield Panel(cell, "ui/inset")
            icon, job = job.cut_left(job.h, 6)
            yield Image(icon.inset(5), f"ui/icons/{ICONS.get(command, command)}")
            yield Label(job, words.JOBS[command], LABEL.sized(18))
            yield Button(
                command,
                keyboard,
                partial(self._ask_for_key, command),
                words.key_label(key),
                style=LABEL.sized(17),
            )
            if button := words.GAMEPAD_BUTTONS.get(command):
                yield Drawing(partial(_draw_gamepad_button, button, gamepad))

    def _ask_for_key(self, command: Command) -> None:
        self.app.push(KeyPrompt(self.app, command))

    def _reset(self) -> None:
        self.app.settings.keys = {}
        self.app.say(words.KEYS_RESET)
        self.app.settings_changed()


class KeyPrompt(Question):
    """Waits for a key. Escape, any gamepad button and a click all get out of it."""

    raw_keys = True

    def __init__(self, app: App, command: Command) -> None:
        text = words.press_a_key_for(words.JOBS[command], keys_by_command(app.settings.keys)[command])
        super().__init__(app, words.PRESS_A_KEY, text, [Answer(system.CANCEL)])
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
                self.app.say(words.key_exchanged(words.JOBS[other], before[self._command]))
        self.app.settings.keys = rebind(self.app.settings.keys, self._command, key)
        self.app.settings_changed()


def _parts(row: Box) -> tuple[Box, Box, Box]:
    """Room for the job, its key and its gamepad button."""
    job, rest = row.inset(12, 2).cut_left(row.w * 0.43)
    keyboard, gamepad = rest.cut_left(rest.w * 0.44, 8)
    return job, keyboard, gamepad


def _draw_gamepad_button(name: str, box: Box, canvas: Canvas) -> None:
    style, height = LABEL.sized(15), box.h - 8
    pill = box.centred(min(box.w, max(height, canvas.text_width(name, style) + 20)), height)
    canvas.frame("ui/pill", pill, corner=height / 2, tint="soft_ink")
    canvas.text(name, pill.inset(6, 2), style, align=CENTRE, colour="paper")


def _header(canvas: Canvas, box: Box) -> Iterator[Widget]:
    _, keyboard, gamepad = _parts(box)
    for cell, icon, name in (keyboard, "keyboard", words.KEYBOARD), (gamepad, "gamepad", words.GAMEPAD):
        picture, label = cell.centred(cell.h + 6 + canvas.text_width(name, LABEL), cell.h).cut_left(cell.h, 6)
        yield Image(picture, f"ui/icons/{icon}")
        yield Label(label, name, LABEL, colour="soft_ink")
