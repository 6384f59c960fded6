"""Typing a line or a paragraph, on the keyboard or on keys drawn for the mouse and the gamepad."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

from game.language import tr, tr_as, tr_count
from game.ui.app import App
from game.ui.bindings import DEFAULT_KEYS
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.intents import HEADINGS, Command, Composing, Intent, Key, Typed
from game.ui.speech.wording import sentences
from game.ui.text import NAME
from game.ui.widgets import Announcement, Button, Drawing, Panel, Target, Widget

ALPHABETS = {
    "abc": "abcdefghijklmnopqrstuvwxyz0123456789-'.,!?&+",
    "äéñ": "áàâäãåæçčďéèêëěęğíìîïłñňóòôöõøœřšßşúùûüůýžźż",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ",
}
COLUMNS, ROWS = 11, 4
ARROWS = {DEFAULT_KEYS[command]: command for command in HEADINGS}


class TextEntry(Dialog):
    raw_keys = True
    reads_itself = False
    field_height = 76.0

    def __init__(self, app: App, title: str, text: str, most: int, done: Callable[[str], object]) -> None:
        super().__init__(app, title)
        self.text = text
        self._most = most
        self._done = done
        self._selected = bool(text)
        """The first letter typed replaces the old text."""
        self._how_to = sentences([text, tr("Type, then press Enter. Esc cancels.")])
        self._composing = ""
        self._behind = 0
        """How many letters follow the cursor."""
        self._alphabet = 0
        self._capitals = True
        self._on_drawn_keys = False
        """The arrow keys were used last, so Enter presses a drawn key instead of finishing."""

    def size(self, canvas: Canvas) -> Point:
        return 680, 344 + self.field_height

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        field, rest = box.cut_top(self.field_height, 14)
        last_row, keys = rest.cut_bottom(BUTTON_HEIGHT, 14)
        self.text_field = field
        if self.app.voice.full:
            yield Announcement(self._how_to)
        yield Panel(field, "ui/field")
        yield Drawing(partial(self._draw_text, field.inset(16, 8)))
        alphabet = list(ALPHABETS.values())[self._alphabet]
        for index, (letter, cell) in enumerate(zip(alphabet, keys.grid(COLUMNS, ROWS, 6), strict=True)):
            letter = letter.upper() if self._capitals and len(letter.upper()) == 1 else letter
            yield Button(
                ("key", index), cell, partial(self._type, letter), letter, style=NAME.sized(22), repeats=True
            )
        shift, other, space, erase, done = last_row.columns(5, 8)
        following = list(ALPHABETS)[(self._alphabet + 1) % len(ALPHABETS)]
        yield Button("capitals", shift, self._shift, tr("Capitals"), on=self._capitals)
        yield Button(
            "alphabet",
            other,
            self._next_alphabet,
            following,
            name=tr("Other letters"),
            style=NAME,
            repeats=True,
        )
        yield Button("space", space, partial(self._type, " "), tr_as("the key", "Space"))
        yield Button("erase", erase, self._erase, tr("Erase"), repeats=True, shortcut=Command.SWITCH)
        yield Button("done", done, self._finish, tr("Done"), primary=True, shortcut=Command.PAUSE)

    def words_for(self, target: Target) -> str:
        """One who types has no use for the drawn keys."""
        typing = self.app.pointer is None and not self._on_drawn_keys and self.focus in (None, "done")
        return "" if typing else super().words_for(target)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Key(name) if name in ARROWS:
                self._on_drawn_keys = True
                self.app.input.handle(ARROWS[name])
            case Key("return" | "enter") if self._on_drawn_keys:
                self.command(Command.CONFIRM)
            case Typed(" ") if self._selected:
                pass  # The second half of a double press of Space, whose first half opened this.
            case Composing(text):
                self._composing = text
                self.refresh()
            case Typed(text):
                self._composing = ""
                self._on_drawn_keys, self.focus = False, "done"
                self._type(text)
            case Key("backspace"):
                self._erase()
            case Key("return" | "enter"):
                self._finish()
            case Key("escape"):
                self.back()
            case _:
                super().handle(intent)

    def _draw_text(self, box: Box, canvas: Canvas) -> None:
        style = NAME.sized(26)
        shown = self.text if self._selected else f"{self._composing}|".join(self._halves())
        if self._selected and self._composing:
            shown = f"{self._composing}|"
        elif self._selected:
            width = min(box.w, canvas.text_width(self.text, style) + 16)
            canvas.frame("ui/bar", box.centred(width, 40), corner=8, tint="gold")
        canvas.paragraph(shown, box, style, align=CENTRE, valign=CENTRE)

    def _type(self, letters: str) -> None:
        if not (letters := "".join(filter(self._takes, letters))):
            return
        before, after = self._halves()
        # Some keyboards send an accent after its letter, and the two should count as one.
        before = unicodedata.normalize("NFC", before + letters)
        if len(before + after) > self._most:
            self.app.refuse(
                tr_count(
                    "There is room for {count} letter.", "There is room for {count} letters.", self._most
                )
            )
        else:
            self.app.voice.say(letters.strip() or tr_as("the key", "Space"))
        self._change(before[: self._most - len(after)], after)

    def _halves(self) -> tuple[str, str]:
        """What a key leaves standing, on either side of the cursor."""
        cursor = len(self.text) - self._behind
        return ("", "") if self._selected else (self.text[:cursor], self.text[cursor:])

    def _takes(self, letter: str) -> bool:
        return letter.isprintable()

    def _erase(self) -> None:
        before, after = self._halves()
        self._change(before[:-1], after)
        self.app.voice.say(self.text or tr("Empty"))

    def _change(self, before: str, after: str) -> None:
        self.text, self._behind = before + after, len(after)
        self._selected, self._capitals = False, not self.text
        self.refresh()

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _next_alphabet(self) -> None:
        self._alphabet = (self._alphabet + 1) % len(ALPHABETS)

    def _finish(self) -> None:
        self.app.pop()
        self._done(self.text)
