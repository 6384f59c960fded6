"""The shelves of saved games, and opening a save that was dropped on the window."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.errors import BadInputError
from game.match.match import Match
from game.match.progress import progress_of
from game.match.record import Record, read_record
from game.match.save_files import SHELVES, SaveFile, Shelf, find_saves
from game.match.saves import SavedGame, delete_save, describe
from game.pieces.characters import portrait
from game.scenes import doors
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Answer, Dialog, Question
from game.ui.scroller import Scroller
from game.ui.text import BODY, HEADING, LABEL, SMALL
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Target, Widget
from game.words import saves as words
from game.words import system
from game.words.menu import SAVED_GAMES
from game.words.titles import GAME_NAMES

ROW_HEIGHT = 116
COVER_WIDTH = 156
SPACING = 8
SHELF_ICONS = {"playing": "bicycle", "named": "save", "finished": "crown"}
EMPTY_PICTURES = {
    "playing": "hoppers/couriers/pip/rest",
    "named": "bunny/giant/eat_1",
    "finished": "ceremony/trophy",
}


class SavesDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, SAVED_GAMES)
        self._files = {shelf: self._find(shelf) for shelf in SHELVES}
        self._shelf = next((shelf for shelf in SHELVES if self._files[shelf]), SHELVES[0])
        self._scroller = Scroller()

    def size(self, canvas: Canvas) -> Point:
        return 1080 * (2 + canvas.text_scale) / 3, 570

    def default_focus(self) -> Target | None:
        in_view = (
            each for each in self.targets if each.scroller and each.scroller.box.contains(each.box.centre)
        )
        return next(in_view, self.target(self._shelf))

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        tabs, body = box.cut_top(BUTTON_HEIGHT, 12)
        for shelf, tab in zip(SHELVES, tabs.columns(len(SHELVES), 10), strict=True):
            label = words.SHELF_NAMES[shelf].format(count=len(self._files[shelf]))
            yield Button(
                shelf,
                tab,
                partial(self._turn_to, shelf),
                label,
                icon=SHELF_ICONS[shelf],
                on=shelf == self._shelf,
                sound="page",
            )
            if shelf == self._shelf:
                yield Image(Box.around(tab.at(0.5, 1), 22), "ui/icons/down")
        if files := self._files[self._shelf]:
            step = ROW_HEIGHT * (1 + 2 * canvas.text_scale) / 3
            yield from self._scroller.view(body, len(files) * step, partial(self._rows, canvas, step))
        else:
            yield from self._empty_shelf(body)

    def _empty_shelf(self, box: Box) -> Iterator[Widget]:
        picture, rest = box.centred(640, 420).cut_top(230, 12)
        title, text = rest.cut_top(48, 4)
        yield Panel(box, "ui/inset")
        yield Image(picture, EMPTY_PICTURES[self._shelf])
        yield Label(title, words.EMPTY_TITLES[self._shelf], HEADING, CENTRE)
        yield Paragraph(text, words.EMPTY_TEXTS[self._shelf], BODY.sized(19), CENTRE)

    def _rows(self, canvas: Canvas, step: float, box: Box) -> Iterator[Widget]:
        """Describing a save replays it, so build only the rows in view, and one beyond for the arrows."""
        near = self._scroller.box.inset(0, -step)
        for number, file in enumerate(self._files[self._shelf]):
            row = Box(box.x, box.y + number * step, box.w, step - SPACING)
            if row.overlaps(near):
                yield from self._row(canvas, file, row)

    def _row(self, canvas: Canvas, file: SaveFile, box: Box) -> Iterator[Widget]:
        saved, scale = describe(file), canvas.text_scale
        cover, inside = box.inset(10, 7).cut_left(COVER_WIDTH, 14)
        heading, below = inside.cut_top(30 * scale)
        date, title = heading.cut_right(150 * scale, 8)
        buttons, details = below.cut_right(56 + 280 * (1 + scale) / 2, 12)
        delete, buttons = buttons.cut_bottom(BUTTON_HEIGHT)[0].cut_right(48, 8)
        yield Panel(box, "ui/inset")
        yield Label(title, _title(saved), LABEL.sized(22))
        yield Label(date.moved(-4, 0), words.date(saved.date), BODY.sized(15), RIGHT, "soft_ink")
        if saved.record:
            yield Image(cover, f"title/{saved.record.game}")
            yield from _details(canvas, saved.record, saved.progress, details)
            yield from self._ways_in(saved, saved.record, buttons)
        else:
            yield Image(cover.centred(64), "ui/icons/warning")
            yield Paragraph(
                below.cut_right(60)[1], words.cannot_open(saved.problem), BODY.sized(16), colour="bad"
            )
        yield Button(
            ("delete", saved.path),
            delete,
            partial(self._ask_to_delete, saved),
            icon="trash",
            tip=words.DELETE,
        )

    def _ways_in(self, saved: SavedGame, record: Record, box: Box) -> Iterator[Widget]:
        left, right = box.cut_left(box.w * 0.54, 8)
        names = words.players([seat.name for seat in record.seats])
        if not saved.finished:
            resume = partial(doors.continue_game, self.app, saved.path)
            yield Button(
                ("continue", saved.path), left, resume, words.CONTINUE, icon="play", primary=True, tip=names
            )
        yield Button(
            ("watch", saved.path), right, partial(self._watch, record), words.WATCH, icon="eye", tip=names
        )

    def _find(self, shelf: Shelf) -> list[SaveFile]:
        try:
            return find_saves(shelf)
        except BadInputError as error:
            self.app.say(str(error))
            return []

    def _turn_to(self, shelf: Shelf) -> None:
        self._shelf, self._scroller.offset = shelf, 0
        self._files[shelf] = self._find(shelf)

    def _watch(self, record: Record) -> None:
        doors.viewer(self.app, Match(record))

    def _ask_to_delete(self, saved: SavedGame) -> None:
        answers = Answer(words.KEEP), Answer(words.DELETE, partial(self._delete, saved))
        question = words.delete_question(_title(saved), saved.date)
        self.app.push(Question(self.app, words.DELETE_TITLE, question, answers))

    def _delete(self, saved: SavedGame) -> None:
        try:
            delete_save(saved.path)
        except BadInputError as error:
            self.app.refuse(str(error))
        self._files[saved.shelf] = self._find(saved.shelf)
        self.refresh()


def open_dropped(app: App, path: Path) -> None:
    """Offer to continue or watch a dropped save or record."""
    try:
        match = Match(read_record(path))
    except BadInputError as error:
        app.refuse(str(error))
        return
    answers = [
        Answer(system.CANCEL),
        Answer(words.WATCH, partial(doors.viewer, app, match), primary=match.finished),
    ]
    if not match.finished:
        answers.append(Answer(words.CONTINUE, partial(doors.continue_game, app, path), primary=True))
    text = words.dropped_question(
        GAME_NAMES[match.game], progress_of(match), [seat.name for seat in match.seats]
    )
    app.push(Question(app, words.DROPPED_TITLE, text, answers))


def _title(saved: SavedGame) -> str:
    return (saved.record.title or GAME_NAMES[saved.record.game]) if saved.record else saved.path.name


def _details(canvas: Canvas, record: Record, progress: str, box: Box) -> Iterator[Widget]:
    line, players = box.cut_top(22 * canvas.text_scale, 3)
    standing = words.game_and_progress(GAME_NAMES[record.game], progress) if record.title else progress
    yield Label(line, standing, BODY.sized(16), colour="good")
    for seat in record.seats:
        face, players = players.cut_left(36, 3)
        yield Image(face, portrait(seat.character))
    names, room = words.players([seat.name for seat in record.seats]), players.cut_left(6)[1]
    # Names that would not fit are still in the buttons' tips.
    if canvas.paragraph_height(names, room.w, SMALL.sized(SMALL.size / canvas.text_scale)) <= room.h:
        yield Paragraph(room, names, BODY.sized(16), valign=CENTRE)
