"""Giving a younger or newer player something to begin with."""

from collections.abc import Iterator
from functools import partial

from game.language import tr
from game.scenes.setup.lineup import MOST_LEVELS_AHEAD, Lineup
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import CENTRE, Canvas
from game.ui.dialog import BUTTON_HEIGHT, Dialog
from game.ui.text import BODY, NAME
from game.ui.value_widgets import chooser
from game.ui.widgets import Button, Image, Label, Paragraph, Widget

ROW = 56


class HeadStarts(Dialog):
    def __init__(self, app: App, lineup: Lineup) -> None:
        super().__init__(app, tr("Who needs a head start?"))
        self._lineup = lineup

    def size(self, canvas: Canvas) -> Point:
        rows = ROW * len(self._lineup.players)
        return 660 * canvas.text_scale, 48 * canvas.text_scale + rows + BUTTON_HEIGHT + 22

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        lineup = self._lineup
        about, box = box.cut_top(48 * canvas.text_scale, 8)
        done, box = box.cut_bottom(BUTTON_HEIGHT, 14)
        yield Paragraph(
            about,
            tr("Someone younger or new can begin with extra. A little help is worth about one level."),
            BODY,
            CENTRE,
        )
        labels = {levels: self._words(levels) for levels in range(MOST_LEVELS_AHEAD + 1)}
        rows = box.rows(len(lineup.players), 6)
        for number, (player, row) in enumerate(zip(lineup.players, rows, strict=True)):
            face, rest = row.cut_left(row.h, 8)
            amount, name = rest.cut_right(rest.w * 0.62, 8)
            give = partial(setattr, player, "levels_ahead")
            yield Image(face, lineup.portrait(player))
            yield Label(name, lineup.name(player), NAME)
            yield chooser(
                ("ahead", number), amount, labels, player.levels_ahead, give, name=lineup.name(player)
            )
        yield Button("done", done.centred(220, done.h), self.back, tr("Done"), primary=True)

    def _words(self, levels: int) -> str:
        amount = self._lineup.game.family.amount_words(self._lineup.head_start(levels))
        return (
            tr("No head start"),
            tr("{amount}: a little help", amount=amount),
            tr("{amount}: more help", amount=amount),
            tr("{amount}: a lot of help", amount=amount),
        )[levels]
