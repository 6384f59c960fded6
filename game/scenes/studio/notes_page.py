"""Reading notes, one's own and those of testers, and sending them."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from game.assets.pack_details import details_of
from game.errors import BadInputError
from game.language import Message, tr, tr_count
from game.match.match import Match
from game.match.record import read_record
from game.scenes.studio.browser import Browser
from game.scenes.studio.desktop import show_on_desktop
from game.scenes.studio.extras import mascot
from game.scenes.studio.note import draw_spot
from game.scenes.studio.page import Page
from game.scenes.table.viewer import ViewerScene
from game.studio.notes import (
    RECORD,
    SCREENSHOT,
    Filed,
    Note,
    delete_note,
    export_notes,
    filed_notes,
    receive_notes,
)
from game.studio.pack_export import digest_of
from game.studio.workshop import export_path
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Answer, Question
from game.ui.scene import Scene
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import BODY, NAME, SMALL
from game.ui.text_entry import TextEntry
from game.ui.widgets import Button, Drawing, Image, Label, Panel, Paragraph, Role, Target, Widget

COMMENT = BODY.sized(18)


class NotesPage(Page):
    id, title, icon = "notes", Message("Notes"), "log"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._selected: Path | None = None
        self._digest = ""
        self._list, self._comment = Scroller(), Scroller()

    def assets_changed(self) -> None:
        self._digest = ""

    def receive(self, path: Path) -> None:
        before = filed_notes()
        try:
            count = receive_notes(path)
        except BadInputError as error:
            self.app.refuse(str(error))
        else:
            self.app.say(
                tr_count("{count} new note in {name}.", "{count} new notes in {name}.", count, name=path.name)
            )
        self._selected = next(
            (filed.folder for filed in filed_notes() if filed not in before), self._selected
        )
        self.app.refresh()

    def widgets(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        notes, self._digest = filed_notes(), self._digest or digest_of(self.app.chosen_pack)
        side, sheet = box.cut_left(380, 14)
        buttons, rows = side.cut_bottom(104, 8)
        find, send = buttons.rows(2, 6)
        chosen = next((filed for filed in notes if filed.folder == self._selected), None)
        chosen = chosen or next(iter(notes), None)
        yield from self._list.rows(rows, notes, 30 + 40 * canvas.text_scale, partial(self._row, chosen))
        own = [filed for filed in notes if not filed.note.sender]
        yield Button("open notes", find, self._browse, tr("Open a tester’s notes…"), icon="folder")
        yield Button(
            "export notes",
            send,
            partial(self._ask_for_name, own),
            tr("Export my notes"),
            icon="save",
            refusal=None if own else tr("You have left no notes yet."),
        )
        yield Panel(sheet, "ui/inset")
        if chosen:
            yield from self._sheet(canvas, sheet.inset(14, 12), chosen)
        else:
            picture, text = sheet.centred(sheet.w - 160, 340).cut_top(200, 12)
            yield Image(picture, mascot(2))
            advice = tr("Leave a note from the pause, or drop a tester’s file of notes on the window.")
            yield Paragraph(text, advice, BODY.sized(19), CENTRE)

    def _row(self, chosen: Filed | None, filed: Filed, box: Box) -> Iterator[Widget]:
        note = filed.note
        first_line = note.comment.strip().partition("\n")[0] or "…"
        badge, words = box.inset(12, 7).cut_right(28, 4)
        above, below = words.moved(0, -1).rows(2)
        yield Panel(box, "ui/panel_active" if filed == chosen else "ui/inset")
        yield Label(above, _clipped(first_line), NAME.sized(16))
        yield Label(below, _signature(note), SMALL, colour="soft_ink")
        if self._is_of_another_revision(note):
            yield Image(badge, "ui/icons/warning")
        select = partial(self._select, filed.folder)
        name = f"{first_line} · {_signature(note)}"
        yield Target(("note", filed.folder), box, select, name=name, role=Role.TAB, sound="page")

    def _sheet(self, canvas: Canvas, box: Box, filed: Filed) -> Iterator[Widget]:
        note, screenshot = filed.note, filed.folder / SCREENSHOT
        footer, box = box.cut_bottom(50, 6)
        words, stage = box.cut_bottom(box.h * 0.2, 8)
        picture = canvas.placed(screenshot, stage)
        yield Drawing(partial(_draw_moment, filed, stage))
        enlarge = partial(self.app.push, _Enlarged(self.app, filed))
        yield Target("enlarge", picture, enlarge, name=tr("Look closer"), role=Role.PICTURE)
        height = canvas.paragraph_height(note.comment, words.w - BAR_WIDTH, COMMENT)
        yield from self._comment.view(words, height, lambda box: [Paragraph(box, note.comment, COMMENT)])
        jump, footer = footer.cut_right(250, 8)
        delete, revision = footer.cut_right(56, 10)
        other = self._is_of_another_revision(note)
        if other:
            text = tr("Made on another revision: {revision}", revision=note.revision)
        elif note.digest:
            text = tr("Made on this revision: {revision}", revision=note.revision)
        else:
            text = tr("Made on an unknown revision: {revision}", revision=note.revision)
        yield Paragraph(revision, text, SMALL.sized(15), colour="bad" if other else "soft_ink", valign=CENTRE)
        yield Button(
            "delete note", delete, partial(self._ask_to_delete, filed), icon="trash", tip=tr("Delete")
        )
        yield Button(
            "jump",
            jump,
            partial(self._jump_to, filed.folder / RECORD),
            tr("Go to this moment"),
            icon="play",
            primary=True,
            refusal=None if (filed.folder / RECORD).exists() else tr("This note was not made in a game."),
        )

    def _is_of_another_revision(self, note: Note) -> bool:
        here = self._digest, details_of(self.app.chosen_pack).version
        return bool(note.digest) and (note.digest, note.pack_version) != here

    def _select(self, folder: Path) -> None:
        self._selected, self._comment.offset = folder, 0

    def _jump_to(self, path: Path) -> None:
        """The viewer stands still, and saves nothing."""
        try:
            viewer = ViewerScene(self.app, Match(read_record(path)))
        except BadInputError as error:
            self.app.refuse(str(error))
            return
        viewer.playing = False
        viewer.jump_to(viewer.length)
        self.app.push(viewer)

    def _browse(self) -> None:
        self.app.push(Browser(self.app, tr("Open a tester’s notes…"), Path.home(), [".zip"], self.receive))

    def _ask_for_name(self, notes: list[Filed]) -> None:
        self.app.push(
            TextEntry(self.app, tr("Who are these notes from?"), "", 30, partial(self._export, notes))
        )

    def _export(self, notes: list[Filed], name: str) -> None:
        target = export_path(name, tr("Notes"), date.today().isoformat())
        try:
            export_notes(notes, target, name.strip())
        except BadInputError as error:
            self.app.refuse(str(error))
        else:
            self.app.say(tr("Saved as {path}", path=target))
            show_on_desktop(self.app, target.parent)

    def _ask_to_delete(self, filed: Filed) -> None:
        answers = Answer(tr("Keep it"), primary=True), Answer(tr("Delete"), partial(self._delete, filed))
        self.app.push(Question(self.app, tr("Delete this note?"), _clipped(filed.note.comment), answers))

    def _delete(self, filed: Filed) -> None:
        try:
            delete_note(filed)
        except BadInputError as error:
            self.app.refuse(str(error))


class _Enlarged(Scene):
    def __init__(self, app: App, filed: Filed) -> None:
        super().__init__(app)
        self._filed, self.title = filed, tr("Look closer")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        yield Drawing(lambda canvas: canvas.wash(canvas.area))
        yield Drawing(partial(_draw_moment, self._filed, canvas.area))
        yield Button(
            "close", Box(canvas.area.right - 60, 12, 48, 48), self.back, icon="close", tip=tr("Close")
        )

    def press_nothing(self, point: tuple[float, float]) -> None:
        self.back()


def _draw_moment(filed: Filed, box: Box, canvas: Canvas) -> None:
    canvas.picture(filed.folder / SCREENSHOT, box)
    draw_spot(filed.note.spot, canvas.placed(filed.folder / SCREENSHOT, box), canvas)


def _signature(note: Note) -> str:
    return _clipped(f"{note.taken:%Y-%m-%d %H:%M} · {note.sender or tr('Yours')}", 44)


def _clipped(text: str, most: int = 36) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
