"""Watching a game again. It only reads the match."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.language import tr
from game.match.match import Match
from game.scenes.table.scene import TableScene
from game.scenes.table.view import Places
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.intents import Command
from game.ui.value_widgets import Slider
from game.ui.widgets import Button, Label, Panel, Target, Widget

SHORTEST_STEP = 0.25
"""Seconds, so that a replay can be followed even at instant speed."""
STRIDES = 40
"""How many presses of an arrow take the slider from end to end."""
STRIP_HEIGHT = 56


class ViewerScene(TableScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.length = len(match.steps)
        self.playing = self.length > 0
        self._step_shown_for = 0.0
        self.jump_to(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._step_shown_for += seconds
        if not self.playing or self.timeline.busy or self._step_shown_for < SHORTEST_STEP:
            return
        self._step_shown_for = 0.0
        self.playing = self.queued < self.length
        self.act_out(min(self.queued + 1, self.length))

    @property
    def area(self) -> Box:
        return self.app.window.area.cut_bottom(STRIP_HEIGHT)[1]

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
        strip = canvas.area.cut_bottom(STRIP_HEIGHT)[0].inset(8, 2).moved(0, -4)
        count_width = canvas.text_width(_step_of(self.length, self.length))
        count, line = strip.inset(16, 8).moved(0, -2).cut_left(count_width, 12)
        yield Panel(strip)
        yield Label(count, _step_of(self.queued, self.length))
        yield Slider(
            "timeline",
            line,
            name=tr("Place in the game"),
            value=self.queued / self.length,
            on_change=lambda share: self._go_to(round(share * self.length)),
            steps=self.length,
            stride=max(1, self.length // STRIDES),
        )

    @property
    def skippable(self) -> bool:
        """A replay is nearly always moving, so its controls act at once."""
        return False

    def _go_to(self, step_count: int) -> None:
        self.playing = False
        self.jump_to(step_count)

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


def _step_of(step: int, steps: int) -> str:
    return tr("Step {step} of {steps}", step=step, steps=steps)
