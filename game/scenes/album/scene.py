"""The album: the people on its left page, and what one or all of them have done on its right."""

from collections.abc import Iterator
from functools import partial

from game.album.album import last_album
from game.album.entry import Entry
from game.album.honours import honours_of
from game.album.people import People, Profile
from game.album.updating import Updating
from game.errors import BadInputError
from game.language import Message, tr, tr_as
from game.match.games import GAMES
from game.scenes.album.badges import badge_page
from game.scenes.album.games import game_page
from game.scenes.album.page import Page
from game.scenes.album.profile import ProfileDialog
from game.scenes.album.results import family_wins, own_bests, own_wins
from game.scenes.overlays.person_picker import PersonButton
from game.scenes.people import open_people
from game.scenes.title import draw_title_backdrop
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.scene import Scene
from game.ui.scroller import Scroller
from game.ui.text import BODY, NAME
from game.ui.widgets import Button, Drawing, Image, Label, Role, Target, Widget

LARGEST = 1500, 860
BUTTON_HEIGHT = 52
TABS = {
    "wins": (Message("Wins"), "ceremony/trophy"),
    "badges": (Message("Badges"), "ceremony/rosette"),
    "bests": (Message("Bests"), "star"),
    "games": (Message("Games"), "log"),
}


class AlbumScene(Scene):
    music = "menu"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.people = open_people(app)
        self.album = last_album()
        self.updating = Updating(app.blocking)
        self.game = max(GAMES, key=lambda game: self.album.counts.get(game, 0))
        self._person = ""
        """A profile's id, or nothing for everybody."""
        self._tab = "wins"
        self._badge: str | None = None
        self._entries: list[Entry] | None = None
        self._names, self._rows = Scroller(), Scroller()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before = self.updating.progress, self.updating.due
        try:
            if album := self.updating.advance():
                self.album, self.people, self._entries = album, People(), None
        except BadInputError as error:
            self.app.say(str(error))
        if before != (self.updating.progress, self.updating.due):
            self.refresh()

    def close(self) -> None:
        self.updating.close()

    def default_focus(self) -> Target | None:
        return self.target(("person", self._person)) or self.target("back")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.title = tr("Family album")
        area = canvas.area.centred(min(canvas.area.w, LARGEST[0]), min(canvas.area.h, LARGEST[1]))
        header, book = area.inset(14, 10).cut_top(BUTTON_HEIGHT, 8)
        left, right = book.inset(10, 9).moved(0, -2).cut_left(170 + 100 * canvas.text_scale, 4)
        profile = self.people.get(self._person)
        yield Drawing(draw_title_backdrop)
        yield from self._header(header, left.w)
        yield Drawing(partial(_draw_book, book, left, right))
        yield from self._people(left.inset(14).cut_right(10)[1], profile)
        yield from self._pages(right.inset(18, 14).cut_left(10)[1], profile)

    def _header(self, box: Box, indent: float) -> Iterator[Widget]:
        back, rest = box.cut_left(170, indent - 156)
        yield Button("back", back, self.back, tr_as("to the screen before", "Back"), icon="left")
        tabs = rest.centred(min(rest.w, 320 * len(GAMES)), rest.h).columns(len(GAMES), 8)
        for (id, game), tab in zip(GAMES.items(), tabs, strict=True):
            yield Button(
                ("game", id),
                tab,
                partial(self._turn, "game", id),
                game.title(),
                icon=game.character_art(game.characters[0]),
                on=id == self.game,
                sound="page",
                role=Role.TAB,
            )

    def _people(self, box: Box, shown: Profile | None) -> Iterator[Widget]:
        def row(profile: Profile, line: Box) -> Iterator[Widget]:
            show = partial(self._show, profile)
            yield PersonButton(
                ("person", profile.id),
                line,
                show,
                profile=profile,
                on=profile == shown,
                role=Role.TAB,
                sound="page",
            )

        everybody, box = box.cut_top(BUTTON_HEIGHT, 10)
        foot, box = box.cut_bottom(BUTTON_HEIGHT, 8)
        turn = partial(self._turn, "_person", "")
        yield Button(
            ("person", ""),
            everybody,
            turn,
            tr("Everybody"),
            icon="house",
            on=not shown,
            style=NAME,
            role=Role.TAB,
        )
        yield from self._names.rows(box, self.people.everybody, 70, row)
        if shown:
            ask = partial(ProfileDialog, self.app, self.people, shown, self.updating.again)
            tip = tr("Picture, name, text size and helps")
            yield Button(
                "profile", foot, lambda: self.app.push(ask()), tr("Name and face"), icon="settings", tip=tip
            )
        elif not self.people.everybody:
            yield Image(box.centred(150), "album/cover")

    def _pages(self, box: Box, profile: Profile | None) -> Iterator[Widget]:
        offered = [*TABS] if profile else ["wins", "games"]
        offered = [tab for tab in offered if tab != "badges" or honours_of(self.game).badges]
        current = self._tab if self._tab in offered else offered[0]
        tabs, box = box.cut_top(BUTTON_HEIGHT, 10)
        for id, cell in zip(offered, tabs.columns(len(offered), 8), strict=True):
            (label, icon), turn = TABS[id], partial(self._turn, "_tab", id)
            yield Button(id, cell, turn, label(), icon=icon, on=id == current, sound="page", role=Role.TAB)
        page = Page(self.app, self.album, self.people, self.game, self._rows, self._show)
        if progress := self.updating.progress:
            strip, box = box.cut_bottom(34, 6)
            words, bar = strip.cut_left(strip.w * 0.45, 8)
            yield Label(
                words,
                tr("Reading games: {done} of {total}", done=progress.done, total=progress.total),
                BODY,
                CENTRE,
            )
            yield Drawing(partial(_draw_progress, bar.centred(bar.w, 16), progress.done / progress.total))
        if self.updating.due and not self.album.standings:
            text = tr("Your finished games are being read. This is needed only once.")
            yield from page.blank(box, tr("Sticking in the pictures…"), text)
        elif current == "games":
            yield from game_page(page, self._games_of(profile), box)
        elif profile is None:
            yield from family_wins(page, box)
        elif current == "badges":
            yield from badge_page(page, profile, box, self._badge, partial(setattr, self, "_badge"))
        else:
            yield from (own_wins if current == "wins" else own_bests)(page, profile, box)

    def _games_of(self, profile: Profile | None) -> list[Entry]:
        if self._entries is None:
            self._entries = [
                entry
                for entry in self.album.entries()
                if entry.game == self.game
                and (profile is None or any(place.person == profile.id for place in entry.places))
            ]
        return self._entries

    def _show(self, profile: Profile) -> None:
        self._turn("_person", profile.id)

    def _turn(self, what: str, to: str) -> None:
        setattr(self, what, to)
        self._rows.offset, self._entries = 0, None


def _draw_book(book: Box, left: Box, right: Box, canvas: Canvas) -> None:
    canvas.frame("ui/pill", book, corner=22, tint="#b8503a")
    canvas.frame("ui/panel", left)
    canvas.frame("ui/panel", right)
    for part in left.inset(0, 14).rows(8):
        canvas.frame("ui/pill", Box.around((left.right + 2, part.centre[1]), 34, 13), corner=6, tint="gold")


def _draw_progress(box: Box, share: float, canvas: Canvas) -> None:
    canvas.frame("ui/bar", box, corner=8, tint="sand")
    canvas.frame("ui/bar", box._replace(w=max(16, box.w * share)), corner=8, tint="good")
