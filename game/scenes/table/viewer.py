"""Watching a game again. It only reads the match."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.coach.background import Reviewing
from game.coach.interface import Moment
from game.coach.telling import OWL, PICTURES, Story, story_of
from game.language import tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.progress import statistics_of
from game.scenes.table.scene import TableScene
from game.scenes.table.view import Places
from game.ui.app import App
from game.ui.box import Box, spread
from game.ui.canvas import Canvas
from game.ui.intents import Command
from game.ui.speech.wording import sentences
from game.ui.text import BODY, SMALL
from game.ui.value_widgets import Slider, chooser
from game.ui.widgets import Button, Drawing, Image, Label, Panel, Paragraph, Target, Widget

SHORTEST_STEP = 0.25
"""Seconds, so that a replay can be followed even at instant speed."""
STRIDES = 40
"""How many presses of an arrow take the slider from end to end."""
STRIP_HEIGHT = 92
SPEEDS = {0.5: "½", 1.0: "1", 2.0: "2", 4.0: "4", 8.0: "8"}
MOMENT_SECONDS = 4.0
"""How long a replay waits before one of the coach's moments."""
PIN = 32


class ViewerScene(TableScene):
    def __init__(self, app: App, match: Match, results: Callable[[], None] | None = None) -> None:
        super().__init__(app, match)
        self.title = tr("Replay")
        self.length = len(match.steps)
        self.playing = self.length > 0
        self.speed = 1.0
        self._results = results
        self._step_shown_for = 0.0
        self._marks = statistics_of(match).marks
        self._stories: dict[Moment, Story] = {}
        self._reviewing = Reviewing(match) if match.finished and GAMES[match.game].coach else None
        self.jump_to(0)

    def update(self, seconds: float) -> None:
        super().update(seconds * self.speed)
        self._await_coach()
        self._step_shown_for += seconds * self.speed
        wait = MOMENT_SECONDS if self._story_here() else SHORTEST_STEP
        if not self.playing or self.timeline.busy or self._step_shown_for < wait or self.awaits_voice:
            return
        self._step_shown_for = 0.0
        self.playing = self.queued < self.length
        self.act_out(min(self.queued + 1, self.length))

    def _await_coach(self) -> None:
        if self._reviewing:
            self._reviewing.advance()
            if review := self._reviewing.review:
                self._stories = {moment: story_of(self.match, review, moment) for moment in review.moments}
                self._reviewing = None
                self.refresh()

    def close(self) -> None:
        if self._reviewing:
            self._reviewing.close()

    @property
    def _strip_height(self) -> float:
        return STRIP_HEIGHT * (1 + self.app.text_scale) / 2

    @property
    def area(self) -> Box:
        return self.app.window.area.cut_bottom(self._strip_height)[1]

    def default_focus(self) -> Target | None:
        return self.target("play")

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        for widget in super().build(canvas):
            if isinstance(widget, Button) and widget.id == "menu":
                yield replace(widget, icon="close", tip=tr("Stop watching"), shortcut=None)
            else:
                yield widget

    def tools(self, canvas: Canvas, places: Places) -> Iterator[Widget]:
        first, earlier, play, later, last = places.tools.columns(5, 4)
        at_start = tr("This is where the game begins.") if self.queued == 0 else None
        at_end = tr("This is as far as the game goes.") if self.queued == self.length else None
        yield Button(
            "first", first, partial(self._go_to, 0), icon="first", tip=tr("To the start"), refusal=at_start
        )
        yield Button(
            "earlier",
            earlier,
            partial(self._go_to, self.queued - 1),
            icon="left",
            tip=tr("One step back"),
            refusal=at_start,
            shortcut=Command.UNDO,
            repeats=True,
        )
        yield Button(
            "play",
            play,
            self._play_or_pause,
            icon="pause" if self.playing else "play",
            tip=tr("Pause") if self.playing else tr("Play"),
            primary=True,
            shortcut=Command.PAUSE,
        )
        yield Button(
            "later",
            later,
            self._step_on,
            icon="right",
            tip=tr("One step on"),
            refusal=at_end,
            shortcut=Command.REDO,
            repeats=True,
        )
        yield Button(
            "last", last, partial(self._go_to, self.length), icon="last", tip=tr("To the end"), refusal=at_end
        )
        if self.length:
            yield from self._strip(canvas)

    def _strip(self, canvas: Canvas) -> Iterator[Widget]:
        strip = canvas.area.cut_bottom(self._strip_height)[0].inset(8, 2).moved(0, -4)
        inside = strip.inset(14, 6).moved(0, -2)
        buttons, inside = inside.cut_right(100 + 50 * canvas.text_scale, 10)
        words, line = inside.cut_left(inside.w * 0.42, 6)
        speed, results = buttons.rows(2, 2)
        yield Panel(strip)
        yield from self._narration(canvas, words)
        yield from self._line(canvas, line)
        speeds = {speed: tr("{times}×", times=label) for speed, label in SPEEDS.items()}
        yield chooser("speed", speed, speeds, self.speed, partial(setattr, self, "speed"), tr("Speed"))
        if self._results and self.match.finished:
            over = self.queued == self.length
            yield Button("results", results, self._results, tr("Results"), icon="crown", primary=over)

    def _narration(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        face, box = box.cut_left(52, 8)
        count, words = box.cut_top(19 * canvas.text_scale)
        picture, line = self.narration()
        yield Label(count, self._place(), SMALL, colour="soft_ink")
        yield Paragraph(words, line, BODY.sized(18))
        if picture:
            yield Image(face, picture)

    def narration(self) -> tuple[str | None, str]:
        """A picture and a sentence: the coach's at one of its moments, and otherwise the log's latest."""
        if story := self._story_here():
            return OWL, f"{story.title}\n{story.odds}"
        if self.steps_shown == self.length and (winner := self.match.state.winner) is not None:
            return "ceremony/trophy", tr("{name} wins!", name=self.match.seats[winner].name)
        return self.log[-1][1:] if self.log else (None, tr("This is where the game begins."))

    def asides(self) -> list[str]:
        return [story.title, story.text] if (story := self._story_here()) else []

    def _story_here(self) -> Story | None:
        here = (story for moment, story in self._stories.items() if moment.step == self.queued)
        return None if self.timeline.busy else next(here, None)

    def _line(self, canvas: Canvas, box: Box) -> Iterator[Widget]:
        pins, box = box.cut_top(PIN - 4)
        slider, labels = box.cut_top(28, -4)
        track, free_from = slider.inset(16, 4), 0.0
        for mark in self._marks:
            x, width = track.at(mark.step / self.length, 0)[0], canvas.text_width(mark.label, SMALL)
            yield Drawing(partial(_draw_tick, Box(x - 1, track.y, 2, track.h)))
            if free_from <= x <= labels.right - width:
                yield Label(labels._replace(x=x - 1, w=width), mark.label, SMALL, colour="soft_ink")
                free_from = x + width + 12
        yield Slider(
            "timeline",
            slider,
            name=tr("Place in the game"),
            value=self.queued / self.length,
            on_change=lambda share: self._go_to(round(share * self.length)),
            steps=self.length,
            stride=max(1, self.length // STRIDES),
        )
        places = spread([track.at(each.step / self.length, 0)[0] for each in self._stories], PIN, track.right)
        for x, (moment, story) in zip(places, self._stories.items(), strict=True):
            pin = Box.around((x, pins.centre[1] + 2), PIN)
            yield Image(pin, PICTURES[moment.kind])
            go = partial(self._go_to, moment.step)
            yield Target(("moment", moment.step), pin, go, tip=f"{story.title}\n{story.text}")

    @property
    def skippable(self) -> bool:
        """A replay is nearly always moving, so its controls act at once."""
        return False

    def _go_to(self, step_count: int) -> None:
        self.playing = False
        self.jump_to(step_count)
        if self.app.voice.full:
            self.app.voice.say(sentences([self._place(), self.narration()[1]]))

    def _place(self) -> str:
        return tr("Step {step} of {steps}", step=self.queued, steps=self.length)

    def _step_on(self) -> None:
        self.playing = False
        self.skip()
        self.act_out(self.queued + 1)

    def _play_or_pause(self) -> None:
        self.playing = not self.playing
        if not self.playing:
            self.skip()
        elif self.queued == self.length:
            self.jump_to(0)


def _draw_tick(box: Box, canvas: Canvas) -> None:
    canvas.wash(box, "soft_ink")
