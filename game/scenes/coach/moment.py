"""One of the coach's moments on the real table, as its seat saw it. It only reads the match."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from game.coach.interface import Review
from game.coach.review import coach_of
from game.coach.telling import OWL, story_of
from game.language import tr
from game.match.games import GAMES
from game.match.match import Match
from game.rules.interface import Action
from game.scenes.table.host import Heading
from game.scenes.table.scene import TableScene
from game.scenes.table.view import Places
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import BODY
from game.ui.widgets import Button, Image, Panel, Paragraph, Target, Widget

STRIP_HEIGHT = 104


class MomentScene(TableScene):
    def __init__(
        self, app: App, match: Match, review: Review, number: int, try_again: Callable[[int], None]
    ) -> None:
        super().__init__(app, match)
        self._original, self._review, self._try_again = match, review, try_again
        self._turn_to(number)

    def _turn_to(self, number: int) -> None:
        self.number, self.moment = number, self._review.moments[number]
        self.story = story_of(self._original, self._review, self.moment)
        self._played = [step.action for step in self._original.steps[self.moment.step : self.moment.end]]
        good = self.moment.other if self.moment.kind == "miss" else self._played[0]
        coach, state = coach_of(GAMES[self.match.game]), self._original.state_at(self.moment.step)
        self._spot = coach.spot(state, good) if good and self.moment.kind != "luck" else None
        self._show(())

    def _show(self, actions: Sequence[Action]) -> None:
        """Set the table as it was, and act these out."""
        record, step = self._original.record(), self.moment.step
        self.sit_at(Match(structs.replace(record, actions=[*record.actions[:step], *map(str, actions)])))
        self.jump_to(step)
        self.watch(self.moment.seat)
        self.act_out(step + len(actions))

    @property
    def skippable(self) -> bool:
        return False

    @property
    def area(self) -> Box:
        return self.app.window.area.cut_bottom(STRIP_HEIGHT * (1 + self.app.text_scale) / 2)[1]

    def heading(self) -> Heading:
        return (
            super().heading()._replace(seat=self.moment.seat, title=self.story.title, detail=self.story.odds)
        )

    def asides(self) -> list[str]:
        return [self.story.title, self.story.odds, self.story.text]

    def pointed_at(self) -> Hashable:
        return self._spot if self.queued == self.moment.step else None

    def default_focus(self) -> Target | None:
        return self.target("played")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        for widget in super().build(canvas):
            if isinstance(widget, Button) and widget.id == "menu":
                yield replace(widget, icon="close", tip=tr("Back to the chart"), shortcut=None)
            else:
                yield widget

    def tools(self, canvas: Canvas, places: Places) -> Iterator[Widget]:
        count = len(self._review.moments)
        if count > 1:
            following = partial(self._turn_to, (self.number + 1) % count)
            yield Button("next", places.tools, following, tr("Next moment"), icon="right")
        strip = canvas.area.cut_top(self.area.h)[1].inset(8, 2).moved(0, -4)
        face, inside = strip.inset(14, 8).moved(0, -2).cut_left(80, 10)
        buttons, speech = inside.cut_right(200 + 140 * canvas.text_scale, 10)
        replays, again = buttons.rows(2, 2)
        yield Panel(strip, "ui/panel_active")
        yield Image(face, OWL)
        yield Paragraph(speech, self.story.text, BODY.sized(19), valign=CENTRE)
        if self.moment.other is None:
            yield Button("played", replays, partial(self._show, self._played), tr("Watch"), icon="play")
        else:
            played, other = replays.columns(2, 4)
            label = tr("Better move") if self.moment.kind == "miss" else tr("Other way")
            yield Button("played", played, partial(self._show, self._played), tr("Your move"), icon="play")
            yield Button("other", other, partial(self._show, [self.moment.other]), label, icon="play")
        yield Button(
            "again",
            again,
            partial(self._try_again, self.moment.step),
            tr("Try again from here"),
            icon="undo",
            primary=True,
            tip=tr("This starts a new game. The old one stays as it was."),
        )
