"""The title screen."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.errors import BadInputError
from game.match.bookmark import Bookmark, bookmark_in
from game.match.save_files import find_saves
from game.scenes import doors
from game.scenes.title import draw_title_life
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import Answer, Question
from game.ui.scene import Scene
from game.ui.text import HEADING, LABEL, SMALL
from game.ui.widgets import Button, Drawing, Image, Target, Widget
from game.words import menu as words
from game.words import system
from game.words.table import RULES
from game.words.titles import GAME_NAMES

WIDTH = 540
PAGES = (
    ("saves", words.SAVED_GAMES, "save", doors.saves),
    ("rules", RULES, "book", doors.rules),
    ("rabbits", words.RABBIT_CARE, "bunny/giant/portrait", doors.rabbit_care),
    ("studio", words.STUDIO, "brush", doors.studio),
    ("settings", words.SETTINGS, "settings", doors.settings),
)


@dataclass(eq=False)
class GameCover(Target):
    _: KW_ONLY
    game: str
    sound: str | None = "click"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box = self.box.moved(0, -4 if focused else 0)
        canvas.frame("ui/panel_active" if focused else "ui/panel", box)
        caption, picture = box.inset(10).cut_bottom(62)
        name, blurb = caption.moved(0, -2).cut_top(36)
        canvas.picture(f"title/{self.game}", picture)
        canvas.text(GAME_NAMES[self.game], name, HEADING, align=CENTRE)
        canvas.text(words.GAME_BLURBS[self.game], blurb, SMALL.sized(15), align=CENTRE, colour="soft_ink")


class MenuScene(Scene):
    music = "menu"

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        saved = self._unfinished_game()
        column = canvas.area.centred(WIDTH, 720)
        logo, column = column.moved(0, 14).cut_top(196 if saved else 226, 8)
        yield Drawing(lambda canvas: draw_title_life(canvas, self.clock), live=True)
        yield Image(logo, "title/logo")
        if saved:
            row, column = column.cut_top(54, 10)
            label = words.continue_game(GAME_NAMES[saved.game], saved.progress)
            yield Button(
                "continue",
                row,
                partial(doors.continue_game, self.app, saved.path),
                label,
                icon="play",
                primary=True,
                style=LABEL.sized(21),
            )
        covers, column = column.cut_top(232, 6)
        lessons = column.cut_top(48)[0]
        for game, cover, lesson in zip(
            GAME_NAMES, covers.columns(2, 12), lessons.columns(2, 12), strict=True
        ):
            yield GameCover(game, cover, partial(doors.setup, self.app, game), game=game)
            yield Button(
                ("learn", game), lesson, partial(doors.tutorial, self.app, game), words.LEARN, icon="hint"
            )
        row = Box.standing_on(canvas.area.inset(3).at(CENTRE, 1), 880, 46)
        for (id, label, icon, door), cell in zip(PAGES, row.columns(len(PAGES), 8), strict=True):
            yield Button(id, cell, partial(door, self.app), label, icon=icon, style=LABEL.sized(17))
        yield Button("about", Box(12, 12, 112, 46), partial(doors.about, self.app), words.ABOUT, icon="help")
        yield Button(
            "quit", Box(canvas.area.right - 124, 12, 112, 46), self.app.quit, words.QUIT, icon="close"
        )

    def back(self) -> None:
        answers = Answer(system.CANCEL), Answer(words.QUIT, self.app.quit, primary=True)
        self.app.push(Question(self.app, words.QUIT_TITLE, words.QUIT_QUESTION, answers))

    def _unfinished_game(self) -> Bookmark | None:
        try:
            files = find_saves("playing")
            return bookmark_in(files[0]) or _found_by_replaying() if files else None
        except BadInputError as error:
            self.app.say(str(error))
            return None


def _found_by_replaying() -> Bookmark | None:
    from game.match.saves import latest_unfinished

    saved = latest_unfinished()
    return Bookmark(saved.path, saved.record.game, saved.progress) if saved and saved.record else None
