"""The shelves of saved games, and opening a save that was dropped on the window."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from game.coach.telling import OWL
from game.errors import BadInputError
from game.language import Message, tr, tr_as
from game.match.games import GAMES
from game.match.match import Match
from game.match.progress import progress_of
from game.match.record import Record, read_record
from game.match.save_files import SHELVES, SaveFile, Shelf, find_saves
from game.match.saves import SavedGame, delete_save, describe
from game.scenes.menu_card import menu_card
from game.scenes.play import continue_game, open_coach, open_viewer
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, RIGHT, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Answer, Dialog, Question
from game.ui.scroller import Scroller
from game.ui.speech.wording import phrases
from game.ui.text import BODY, HEADING, LABEL, SMALL
from game.ui.widgets import Button, Image, Label, Panel, Paragraph, Role, Target, Widget

ROW_HEIGHT = 116
COVER_WIDTH = 156


class ShelfLook(NamedTuple):
    name: Message
    icon: str
    empty_title: Message
    empty_text: Message


LOOKS = {
    "playing": ShelfLook(
        Message("Unfinished ({count})"),
        "bicycle",
        Message("No game is waiting"),
        Message("Every game saves itself as you play.\nLeave one halfway, and it waits for you here."),
    ),
    "named": ShelfLook(
        Message("Named ({count})"),
        "save",
        Message("No named saves yet"),
        Message("To keep a moment you may want back,\npause the game and choose Save a copy."),
    ),
    "finished": ShelfLook(
        Message("Finished ({count})"),
        "crown",
        Message("No finished games yet"),
        Message("Play a game to the end,\nand you can watch it here as often as you like."),
    ),
}


class SavesDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, tr("Saved games"))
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
            label = LOOKS[shelf].name(count=len(self._files[shelf]))
            yield Button(
                shelf,
                tab,
                partial(self._turn_to, shelf),
                label,
                icon=LOOKS[shelf].icon,
                role=Role.TAB,
                on=shelf == self._shelf,
                sound="page",
            )
            if shelf == self._shelf:
                yield Image(Box.around(tab.at(0.5, 1), 22), "ui/icons/down")
        if files := self._files[self._shelf]:
            step = ROW_HEIGHT * (1 + 2 * canvas.text_scale) / 3
            yield from self._scroller.rows(body, files, step, partial(self._row, canvas))
        else:
            yield from self._empty_shelf(body)

    def _empty_shelf(self, box: Box) -> Iterator[Widget]:
        picture, rest = box.centred(640, 420).cut_top(230, 12)
        title, text = rest.cut_top(48, 4)
        mascots = cycle(menu_card(game).mascot for game in GAMES)
        pictures = {"playing": next(mascots), "named": next(mascots), "finished": "ceremony/trophy"}
        yield Panel(box, "ui/inset")
        yield Image(picture, pictures[self._shelf])
        yield Label(title, LOOKS[self._shelf].empty_title(), HEADING, CENTRE)
        yield Paragraph(text, LOOKS[self._shelf].empty_text(), BODY.sized(19), CENTRE)

    def _row(self, canvas: Canvas, file: SaveFile, box: Box) -> Iterator[Widget]:
        saved, scale = describe(file), canvas.text_scale
        cover, inside = box.inset(10, 7).cut_left(COVER_WIDTH, 14)
        heading, below = inside.cut_top(30 * scale)
        date, title = heading.cut_right(150 * scale, 8)
        buttons, details = below.cut_right(56 + 280 * (1 + scale) / 2, 12)
        delete, buttons = buttons.cut_bottom(BUTTON_HEIGHT)[0].cut_right(48, 8)
        yield Panel(box, "ui/inset")
        yield Label(title, _title(saved), LABEL.sized(22))
        yield Label(date.moved(-4, 0), date_words(saved.date), BODY.sized(15), RIGHT, "soft_ink")
        if saved.record:
            yield Image(cover, GAMES[saved.record.game].cover)
            yield from _details(canvas, saved.record, saved.progress, details)
            yield from self._ways_in(saved, saved.record, buttons)
        else:
            yield Image(cover.centred(64), "ui/icons/warning")
            yield Paragraph(
                below.cut_right(60)[1],
                tr("It cannot be opened, and is left as it is. {cause}", cause=saved.problem),
                BODY.sized(16),
                colour="bad",
            )
        yield Button(
            ("delete", saved.path),
            delete,
            partial(self._ask_to_delete, saved),
            icon="trash",
            tip=tr("Delete"),
            name=_naming(tr("Delete"), saved),
        )

    def _ways_in(self, saved: SavedGame, record: Record, box: Box) -> Iterator[Widget]:
        left, right = box.cut_left(box.w * 0.54, 8)
        names = _names(record)
        if not saved.finished:
            resume = partial(continue_game, self.app, saved.path)
            yield Button(
                ("continue", saved.path),
                left,
                resume,
                tr("Continue"),
                icon="play",
                primary=True,
                tip=names,
                name=_naming(tr("Continue"), saved),
            )
        elif GAMES[record.game].coach:
            yield Button(
                ("coach", saved.path),
                left,
                lambda: open_coach(self.app, Match(record)),
                tr("Coach"),
                icon=OWL,
                name=_naming(tr("Coach"), saved),
                tip=names,
            )
        yield Button(
            ("watch", saved.path),
            right,
            partial(_watch, self.app, record),
            tr("Watch"),
            icon="eye",
            tip=names,
            name=_naming(tr("Watch"), saved),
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

    def _ask_to_delete(self, saved: SavedGame) -> None:
        answers = Answer(tr("Keep it")), Answer(tr("Delete"), partial(self._delete, saved))
        question = tr(
            "“{name}”, saved on {date}, will be gone for good.",
            name=_title(saved),
            date=date_words(saved.date),
        )
        if saved.finished:
            question += "\n" + tr("It leaves the album too, with any badge that only this game earned.")
        self.app.push(Question(self.app, tr("Delete this save?"), question, answers))

    def _delete(self, saved: SavedGame) -> None:
        try:
            delete_save(saved.path)
        except BadInputError as error:
            self.app.refuse(str(error))
        self._files[saved.shelf] = self._find(saved.shelf)
        self.refresh()


def _naming(action: str, saved: SavedGame) -> str:
    game = phrases(
        [_title(saved), saved.progress if saved.record else saved.problem or "", date_words(saved.date)]
    )
    return tr("{action}: {game}", action=action, game=game)


def open_dropped(app: App, path: Path) -> None:
    """Offer to continue or watch a dropped save or record."""
    try:
        record = read_record(path)
    except BadInputError as error:
        app.refuse(str(error))
        return
    match = Match(record)
    answers = [
        Answer(tr("Cancel")),
        Answer(tr("Watch"), partial(_watch, app, record), primary=match.finished),
    ]
    if not match.finished:
        answers.append(Answer(tr("Continue"), partial(continue_game, app, path), primary=True))
    text = f"{_standing(record, progress_of(match))}\n{_names(record)}"
    app.push(Question(app, tr("Open this game?"), text, answers))


def _watch(app: App, record: Record) -> None:
    open_viewer(app, Match(record))


def date_words(moment: datetime) -> str:
    months = tr_as(
        "the months, with spaces between", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    ).split()
    day, month, time = moment.day, months[moment.month - 1], f"{moment:%H:%M}"
    return tr("{day} {month} {year}, {time}", day=day, month=month, year=moment.year, time=time)


def _standing(record: Record, progress: str) -> str:
    return f"{GAMES[record.game].title()} · {progress}"


def _names(record: Record) -> str:
    return tr_as("between the names of a list", ", ").join(seat.name for seat in record.seats)


def _title(saved: SavedGame) -> str:
    return (saved.record.title or GAMES[saved.record.game].title()) if saved.record else saved.path.name


def _details(canvas: Canvas, record: Record, progress: str, box: Box) -> Iterator[Widget]:
    line, players = box.cut_top(22 * canvas.text_scale, 3)
    standing = _standing(record, progress) if record.title else progress
    yield Label(line, standing, BODY.sized(16), colour="good")
    for seat in record.seats:
        face, players = players.cut_left(36, 3)
        yield Image(face, GAMES[record.game].character_art(seat.character))
    names, room = _names(record), players.cut_left(6)[1]
    # Names that would not fit are still in the buttons' tips.
    if canvas.paragraph_height(names, room.w, SMALL.sized(SMALL.size / canvas.text_scale)) <= room.h:
        yield Paragraph(room, names, BODY.sized(16), valign=CENTRE)
