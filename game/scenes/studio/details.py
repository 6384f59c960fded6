"""Editing a pack's title, author, version and credits."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.assets.pack_details import MOST_LETTERS, details_of, read_details, write_details
from game.errors import BadInputError
from game.language import Message, tr
from game.scenes.studio.choosing import adopt_pack
from game.studio.workshop import editable
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, TOP, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.paragraph_entry import ParagraphEntry
from game.ui.text import BODY, LABEL
from game.ui.text_entry import TextEntry
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Target, Widget

FIELDS = {
    "title": Message("Title"),
    "author": Message("Author"),
    "version": Message("Version"),
    "credits": Message("Credits"),
}
ROW = 56


class DetailsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("About this pack"))

    def size(self, canvas: Canvas) -> Point:
        return 680, 440

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        details = details_of(self.app.chosen_pack)
        done, box = box.cut_bottom(BUTTON_HEIGHT, 12)
        for key, name in FIELDS.items():
            text, long = getattr(details, key), key == "credits"
            row, box = box.cut_top(box.h if long else ROW, 8)
            label, field = row.cut_left(150, 8)
            pen, words = field.inset(14, 8).cut_right(32, 8)
            yield Label(label._replace(h=ROW), name(), LABEL)
            yield Panel(field, "ui/field")
            yield Paragraph(words, text, BODY.sized(19), valign=TOP if long else CENTRE)
            yield Image(pen._replace(h=ROW - 16), "ui/icons/keyboard")
            yield Target(key, field, partial(self._ask, key, text), name=f"{name()}: {text}", sound="click")
        yield Button("done", done.centred(240, done.h), self.back, tr("Done"), primary=True)

    def _ask(self, key: str, text: str) -> None:
        entry = ParagraphEntry if key == "credits" else TextEntry
        self.app.push(entry(self.app, FIELDS[key](), text, MOST_LETTERS[key], partial(self._store, key)))

    def _store(self, key: str, text: str) -> None:
        """A file with a mistake in it is left for its author to mend."""
        try:
            pack = editable(self.app.chosen_pack)
            assert pack.own is not None
            write_details(pack.own.root, replace(read_details(pack.own.root), **{key: text.strip()}))
        except BadInputError as error:
            self.app.refuse(str(error))
        else:
            adopt_pack(self.app, pack)
