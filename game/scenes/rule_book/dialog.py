"""The rule book of every game. It opens over any scene."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.language import tr
from game.match.games import GAMES
from game.scenes.icons import draw_icon
from game.scenes.match_scene import current_match
from game.scenes.rule_book.page import Entry, Page, Topic
from game.ui.app import App
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.dialog import Dialog
from game.ui.intents import Command
from game.ui.scroller import BAR_WIDTH, Scroller
from game.ui.text import LABEL
from game.ui.widgets import Button, Role, Target, Widget

LIST_WIDTH = 230
TOPIC_HEIGHT = 56


@dataclass(eq=False)
class TopicTab(Target):
    _: KW_ONLY
    topic: Topic
    sound: str | None = "page"

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.on or focused:
            canvas.frame("ui/button_on" if self.on else "ui/button_hover", self.box)
        icon, label = self.box.inset(10, 7).moved(0, -2).cut_left(38, 8)
        draw_icon(canvas, self.topic.icon, icon)
        canvas.text(self.topic.title, label, LABEL)
        super().draw(canvas, focused)


class RuleBook(Dialog):
    closed_by = Command.RULES

    def __init__(self, app: App) -> None:
        """Over a match, it opens at that game, and shows its numbers in place of the pack's."""
        super().__init__(app, tr("Rules"))
        match = current_match(app)
        self._match = match
        self._scroller = Scroller()
        self._open_game(match.game if match else next(iter(GAMES)))

    def size(self, canvas: Canvas) -> Point:
        return 1140 * canvas.text_scale, 760 * canvas.text_scale

    def assets_changed(self) -> None:
        game, match = GAMES[self.game], self._match
        first, *others = game.screens.rule_book(self.app.pack, match.setup if match else None)
        if match and match.game == self.game and (options := game.family.in_play(match.setup, match.seats)):
            chosen = Entry(tr("In this game"), "\n".join(options), house=True)
            first = first._replace(entries=[chosen, *first.entries])
        self.topics = [first, *others]

    def default_focus(self) -> Target | None:
        return self.target(("topic", self.topic))

    def contents(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        growth = (1 + canvas.text_scale) / 2
        marks, sheet = box.cut_left(LIST_WIDTH * growth, 14)
        marks = marks._replace(h=min(marks.h, TOPIC_HEIGHT * growth * len(self.topics)))
        for number, (topic, row) in enumerate(zip(self.topics, marks.rows(len(self.topics), 2), strict=True)):
            turn = partial(self._open_topic, number)
            yield TopicTab(
                ("topic", number),
                row,
                turn,
                name=topic.title,
                role=Role.TAB,
                topic=topic,
                on=number == self.topic,
            )
        page = Page(canvas, self.topics[self.topic], sheet)
        if page.height > sheet.h:
            page = Page(canvas, self.topics[self.topic], sheet.cut_right(BAR_WIDTH)[1])
        yield from self._scroller.view(sheet, page.height, page.widgets)
        tabs = Box(box.x, box.y - 54, min(440 * growth, box.w * 0.42), 46).columns(len(GAMES), 8)
        for (id, game), tab in zip(GAMES.items(), tabs, strict=True):
            turn = partial(self._open_game, id)
            yield Button(
                ("game", id),
                tab,
                turn,
                game.title(),
                icon=game.screens.icon,
                on=id == self.game,
                role=Role.TAB,
            )

    def _open_game(self, game: str) -> None:
        self.game = game
        self.assets_changed()
        self._open_topic(0)

    def _open_topic(self, number: int) -> None:
        self.topic = number
        self._scroller.offset = 0
