"""The title screen."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.errors import BadInputError
from game.language import tr
from game.match.games import GAMES, Game
from game.match.saves import SavedGame, latest_unfinished
from game.scenes import on_demand
from game.scenes.menu_card import menu_card
from game.scenes.overlays.language_picker import language_button
from game.scenes.title import draw_title_life
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Answer, Question
from game.ui.scene import Scene
from game.ui.text import HEADING, LABEL, SMALL
from game.ui.widgets import Button, Drawing, Image, Target, Widget

WIDTH = 540
COVER_WIDTH, COVER_GAP = 264, 12
PAGE_WIDTH = 176
LARGE = LABEL.sized(21)


@dataclass(eq=False)
class GameCover(Target):
    _: KW_ONLY
    game: Game
    sound: str | None = "click"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box.moved(0, -4 if focused else 0)
        canvas.frame("ui/panel_active" if focused else "ui/panel", box)
        caption, picture = box.inset(10).cut_bottom(62)
        name, blurb = caption.moved(0, -2).cut_top(36)
        canvas.picture(self.game.cover, picture)
        canvas.text(self.game.title(), name, HEADING, align=CENTRE)
        if words := menu_card(self.game.id).blurb:
            canvas.text(words(), blurb, SMALL.sized(15), align=CENTRE, colour="soft_ink")


class MenuScene(Scene):
    music = "menu"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        self.title = tr("Main menu")
        saved = self._unfinished_game()
        column = canvas.area.centred(WIDTH, 720)
        logo, column = column.moved(0, 14).cut_top(196 if saved else 226, 8)
        yield Drawing(self._draw_life, live=True)
        yield Image(logo, "title/logo")
        if saved and saved.record:
            row, column = column.cut_top(54, 10)
            label = tr(
                "Continue: {game}, {progress}", game=GAMES[saved.record.game].title(), progress=saved.progress
            )
            yield Button(
                "continue",
                row,
                partial(on_demand.play, self.app, saved.path),
                label,
                icon="play",
                primary=True,
                style=LARGE,
            )
        games, column = column.cut_top(286, 20)
        yield from self._games(games.centred(canvas.area.w - 24, games.h))
        tour, album = column.cut_top(58)[0].columns(2, COVER_GAP)
        yield Button(
            "tour", tour, partial(on_demand.tour, self.app), tr("The tour"), icon="star", style=LARGE
        )
        yield Button(
            "album",
            album,
            partial(on_demand.album, self.app),
            tr("Family album"),
            icon="album/cover",
            style=LARGE,
        )
        yield from self._pages(canvas.area.inset(3))
        yield Button(
            "about", Box(12, 12, 112, 46), partial(on_demand.about, self.app), tr("About"), icon="help"
        )
        yield Button(
            "studio", Box(132, 12, 124, 46), partial(on_demand.studio, self.app), tr("Studio"), icon="brush"
        )
        yield language_button(self.app, Box(canvas.area.right - 288, 12, 156, 46))
        yield Button(
            "quit", Box(canvas.area.right - 124, 12, 112, 46), self.app.quit, tr("Quit"), icon="close"
        )

    def back(self) -> None:
        answers = Answer(tr("Cancel")), Answer(tr("Quit"), self.app.quit, primary=True)
        self.app.push(
            Question(
                self.app,
                tr("Leave the table?"),
                tr("Any unfinished game will be here when you come back."),
                answers,
            )
        )

    def _draw_life(self, canvas: Canvas) -> None:
        view = draw_title_life(canvas, self.clock)
        for game in GAMES:
            if draw := menu_card(game).title_life:
                draw(canvas, view, self.clock)

    def _games(self, room: Box) -> Iterator[Widget]:
        row = room.centred(min(room.w, len(GAMES) * (COVER_WIDTH + COVER_GAP) - COVER_GAP), room.h)
        for (id, game), column in zip(GAMES.items(), row.columns(len(GAMES), COVER_GAP), strict=True):
            cover, below = column.cut_top(232, 6)
            name = tr("Play {game}", game=game.title())
            yield GameCover(id, cover, partial(on_demand.set_up, self.app, id), name=name, game=game)
            if lesson := menu_card(id).lesson:
                learn = partial(on_demand.tutorial, self.app, lesson)
                name = tr("Learn to play {game}", game=game.title())
                yield Button(
                    ("learn", id), below.cut_top(48)[0], learn, tr("Learn to play"), icon="hint", name=name
                )

    def _pages(self, room: Box) -> Iterator[Widget]:
        extras = [page for game in GAMES for page in menu_card(game).pages]
        pages: list[tuple[str, str, str, Callable[[], None]]] = [
            ("saves", tr("Saved games"), "save", partial(on_demand.saved_games, self.app)),
            ("rules", tr("Rules"), "book", partial(on_demand.rules, self.app)),
            *((page.id, page.label(), page.icon, partial(self._open, page.scene)) for page in extras),
            ("settings", tr("Settings"), "settings", partial(on_demand.settings, self.app)),
        ]
        row = Box.standing_on(room.at(CENTRE, 1), min(room.w, PAGE_WIDTH * len(pages)), 46)
        for (id, label, icon, press), cell in zip(pages, row.columns(len(pages), 8), strict=True):
            yield Button(id, cell, press, label, icon=icon, style=LABEL.sized(17))

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self.app.push(scene(self.app))

    def _unfinished_game(self) -> SavedGame | None:
        try:
            return latest_unfinished()
        except BadInputError as error:
            self.app.say(str(error))
            return None
