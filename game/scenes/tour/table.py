"""A challenge on the real table, with its story and its marks in a strip below."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.errors import BadInputError
from game.language import tr, tr_count, tr_text
from game.rules.interface import Action
from game.scenes.table.board import BoardScene
from game.scenes.table.strip import Speech, make_room, side_of, strip_widgets
from game.scenes.table.view import Places
from game.scenes.tour.cards import ResultCard, StoryCard, picture_of, show_clue
from game.scenes.tour.stars import draw_stars
from game.tour.challenge import Challenge
from game.tour.results import save_attempt
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.intents import Command
from game.ui.text import BODY, LABEL
from game.ui.widgets import Button, Drawing, Label, Panel, Widget


def open_challenge(app: App, ahead: Sequence[Challenge], name: str, *, story: bool = True) -> None:
    """The first of these. The others are those further along the road."""
    scene = ChallengeScene(app, ahead, name)
    app.push(scene)
    if story:
        scene.back()


class ChallengeScene(BoardScene):
    personal = True

    def __init__(self, app: App, ahead: Sequence[Challenge], name: str) -> None:
        self.challenge = ahead[0]
        self.trial = self.challenge.attempt(name)
        self._ahead, self._name = ahead, name
        self._depth = len(app.scenes)
        self._saved = False
        super().__init__(app, self.trial)

    @property
    def area(self) -> Box:
        return make_room(self.app.window.area, self.app.text_scale)[1]

    @property
    def person(self) -> int | None:
        return None if self.match.finished else super().person

    def objection(self, action: Action) -> str | None:
        return tr("The challenge is over.") if self.match.finished else super().objection(action)

    def jump_to(self, step_count: int) -> None:
        """How the position came about is no part of the story."""
        super().jump_to(step_count)
        self.log = [entry for entry in self.log if entry.step >= self.challenge.terms.start]

    def position_changed(self) -> None:
        """Stars are saved with the move that earns them, before it has been shown."""
        super().position_changed()
        if self.match.finished and not self._saved:
            self._saved = True
            try:
                save_attempt(self.challenge.id, self.trial)
            except BadInputError as error:
                self.app.say(str(error))

    def back(self) -> None:
        self.app.push(StoryCard(self.app, self.challenge, self.trial, self._again, self._leave))

    def finish(self) -> None:
        onward = self._onward if self._ahead[1:] else None
        self.app.push(ResultCard(self.app, self.challenge, self.trial, self._again, self._leave, onward))

    def tools(self, canvas: Canvas, places: Places) -> Iterator[Widget]:
        """The computer's hints aim to win a whole game, so the challenge's own clue takes their place."""
        for tool in super().tools(canvas, places):
            if isinstance(tool, Button) and tool.id == "hint":
                clue = partial(show_clue, self.app, self.challenge)
                yield Button("clue", tool.box, clue, tr("Clue"), icon="hint", shortcut=Command.HINT)
            else:
                yield tool

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        yield from super().build(canvas)
        strip = make_room(canvas.area, canvas.text_scale)[0]
        challenge, progress = self.challenge, side_of(strip, 330 * (1 + canvas.text_scale) / 2)
        speech = Speech(picture_of(self.app, challenge), tr_text(challenge.story), tr_text(challenge.goal))
        yield from strip_widgets(strip, speech, progress.w)
        yield Panel(progress, "ui/inset")
        yield from self._progress(progress.inset(10, 4))

    def asides(self) -> list[str]:
        """The story was heard on its card."""
        return [tr_text(self.challenge.goal), *self._standing()]

    def _standing(self) -> tuple[str, str]:
        """The result and the turns left, of what has been shown, so that it gives no die away."""
        attempt = self.trial
        state, steps = (
            attempt.state_at(self.steps_shown),
            attempt.steps[attempt.terms.start : self.steps_shown],
        )
        value, left = (
            attempt.measure.value(state, steps, attempt.seat),
            attempt.turns_left_after(state, steps),
        )
        clock = (
            tr("To the end") if left is None else tr_count("{count} turn left", "{count} turns left", left)
        )
        return tr("Now: {result}", result=attempt.measure.words(value)), clock

    def _progress(self, box: Box) -> Iterator[Widget]:
        attempt, (result, clock) = self.trial, self._standing()
        above, below = box.rows(2)
        turns, now = above.cut_right(above.w * 0.4, 6)
        stars, top = below.cut_left(66, 6)
        yield Label(now, result, LABEL)
        yield Label(turns, clock, LABEL, 1, "soft_ink")
        yield Drawing(partial(draw_stars, box=stars.centred(66, 22), earned=3))
        yield Label(top, attempt.measure.words(attempt.terms.stars[-1]), BODY)

    def _leave(self) -> None:
        self.app.unwind(self._depth)

    def _again(self) -> None:
        self._leave()
        open_challenge(self.app, self._ahead, self._name, story=False)

    def _onward(self) -> None:
        self._leave()
        open_challenge(self.app, self._ahead[1:], self._name)
