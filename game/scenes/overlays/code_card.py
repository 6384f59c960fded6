"""A game's code, large enough to read out or to photograph."""

from collections.abc import Iterator

from game.language import tr
from game.match.match import Match
from game.studio.game_code import code_of
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.text import BODY, NAME
from game.ui.widgets import Announcement, Button, Panel, Paragraph, Target, Widget


def show_code(app: App, match: Match) -> None:
    if code := code_of(match.record(), app.pack):
        app.push(CodeCard(app, code))
    else:
        app.refuse(tr("This game has no code, because it began with other maps or numbers than this pack’s."))


class CodeCard(Dialog):
    def __init__(self, app: App, code: str) -> None:
        super().__init__(app, tr("Let a friend play this game"))
        self.code = code

    def size(self, canvas: Canvas) -> Point:
        return 720 * canvas.text_scale, 80 + 170 * canvas.text_scale

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        button, box = box.cut_bottom(BUTTON_HEIGHT, 10)
        field, advice = box.cut_top(box.h * 0.55, 8)
        yield Panel(field, "ui/field")
        yield Paragraph(
            field.inset(16, 8), self.code.replace("-", " "), NAME.sized(36), CENTRE, valign=CENTRE, spoken=""
        )
        yield Target("code", field, name=" ".join(self.code), tab_stop=False)
        yield Announcement(" ".join(self.code))
        words = tr("Your friend types it in The tour, under “Play a friend’s code”, and gets the same start.")
        yield Paragraph(advice, words, BODY.sized(19), CENTRE, valign=CENTRE)
        yield Button("done", button.centred(260, button.h), self.back, tr("Done"), primary=True)
