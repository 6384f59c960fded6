"""The page that lists finished games."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.album.entry import Entry
from game.coach.telling import OWL
from game.errors import BadInputError
from game.language import tr, tr_count
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import read_record
from game.match.save_files import saves_folder
from game.match.seat_names import as_shown
from game.match.seats import Seat
from game.scenes.album.page import Page
from game.scenes.play import open_coach, open_results, open_viewer
from game.scenes.saved_games import date_words
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.speech.wording import phrases
from game.ui.text import BODY, FIGURE, LABEL, SMALL
from game.ui.widgets import Button, Drawing, Label, Panel, Paragraph, Widget


def game_page(page: Page, entries: Sequence[Entry], box: Box) -> Iterator[Widget]:
    if unreadable := page.album.unreadable:
        note, box = box.cut_bottom(40 * page.scale, 4)
        text = tr_count(
            "{count} save cannot be opened and is left out: {file}. Saved games says why.",
            "{count} saves cannot be opened and are left out, such as {file}. Saved games says why.",
            len(unreadable),
            file=unreadable[0],
        )
        yield Paragraph(note, text, SMALL.sized(15), CENTRE, "bad", CENTRE)
    if entries:
        yield from page.scroller.rows(box, entries, 66 + 52 * page.scale, partial(_row, page))
    else:
        text = tr("Play a game to the end,\nand you can watch it here as often as you like.")
        yield from page.blank(box, tr("No finished games yet"), text)


def _row(page: Page, entry: Entry, box: Box) -> Iterator[Widget]:
    game, winner = GAMES[entry.game], _name(page, entry, entry.winner)
    top, players = box.inset(12, 6).cut_top(46, 2)
    ways = [("scores", tr("Scores"), "chart", open_results), ("watch", tr("Watch"), "eye", open_viewer)]
    ways += [("coach", tr("Coach"), OWL, open_coach)] if game.coach else []
    buttons, words = top.cut_right(len(ways) * (96 + 32 * page.scale), 8)
    title, date = words.cut_left(words.w * 0.56, 6)
    said = tr("{name} won a second try", name=winner) if entry.second_try else tr("{name} won", name=winner)
    yield Panel(box, "ui/inset")
    yield Label(title, said, LABEL.sized(22))
    yield Label(date, date_words(entry.stamp.saved), BODY.sized(15), colour="soft_ink")
    for (id, label, icon, way), cell in zip(ways, buttons.columns(len(ways), 6), strict=True):
        press = partial(_open, page.app, entry, way)
        name = tr("{action}: {game}", action=label, game=phrases([said, date_words(entry.stamp.saved)]))
        yield Button((id, saves_folder() / entry.file), cell, press, label, icon=icon, name=name)
    for seat, cell in zip(range(len(entry.places)), players.columns(max(4, len(entry.places))), strict=False):
        yield Drawing(partial(_draw_place, cell, entry, seat, _name(page, entry, seat)))


def _name(page: Page, entry: Entry, seat: int) -> str:
    place = entry.places[seat]
    profile = page.people.get(place.person)
    return profile.name if profile else as_shown(entry.game, Seat(place.name, place.character)).name


def _draw_place(box: Box, entry: Entry, seat: int, name: str, canvas: Canvas) -> None:
    place = entry.places[seat]
    face, words = box.cut_left(min(box.h, 48), 5)
    upper, lower = words.rows(2)
    if canvas.text_width(name, FIGURE) / canvas.text_scale > 1.3 * upper.w:  # It needs the whole line.
        upper, lower = box.inset(3, 0).rows(2)
        face, lower = lower.cut_left(lower.h, 5)
    face = face.centred(face.w)
    canvas.picture(GAMES[entry.game].character_art(place.character), face)
    if place.bot or place.swapped:
        canvas.picture("ui/icons/computer", Box.around(face.at(0.86, 0.86), face.w * 0.42))
    if seat == entry.winner:
        canvas.picture(
            "ui/icons/crown", Box.around(face.at(0.08, 0.14), face.w * 0.56), degrees=-30, halo=True
        )
    canvas.text(name, upper, FIGURE.sized(16))
    canvas.text(tr_count("{count} point", "{count} points", place.score), lower, BODY.sized(15))


def _open(app: App, entry: Entry, way: Callable[[App, Match], None]) -> None:
    try:
        match = Match(read_record(saves_folder() / entry.file))
    except BadInputError as error:
        app.refuse(str(error))
        return
    if match.finished:
        way(app, match)
    else:
        app.refuse(tr("This save has changed, and is no longer a finished game."))
