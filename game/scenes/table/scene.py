"""A match on the table, acted out step by step. Playing it and reviewing it both build on this."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from game.album.people import Profile
from game.bots.interface import Hint
from game.language import tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.seat_view import SeatView
from game.rules.interface import CHANCE, Action, Event
from game.scenes.match_scene import MatchScene
from game.scenes.people import open_people, text_scale_for
from game.scenes.rule_book.dialog import RuleBook
from game.scenes.table.host import Heading
from game.scenes.table.log import LogDrawer, LogEntry
from game.scenes.table.strip import STRIP
from game.scenes.table.view import Places
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.intents import Command, Intent
from game.ui.motion import Beat, Script, Timeline
from game.ui.widgets import Button, Drawing, Target, Widget

if TYPE_CHECKING:
    from game.scenes.table.narrator import Narrator


class TableScene(MatchScene):
    ends_in_ceremony = False
    interactive = False
    reads_itself = False
    personal = False
    """Whether the profiles of those at the table apply."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.timeline = Timeline(app.audio.play)
        self.log: list[LogEntry] = []
        self.drawer = LogDrawer()
        self.queued = 0
        """How many steps have been shown, or wait on the timeline."""
        self.told = 0
        """How many steps have begun to be shown."""
        self.sit_at(match)

    def sit_at(self, match: Match) -> None:
        """Show this match as it now stands."""
        self.match = match
        self.people: Sequence[Profile | None] = (
            open_people(self.app).seated(match.seats) if self.personal else [None] * len(match.seats)
        )
        self.least_text_scale = text_scale_for(self.people)
        self.seen = SeatView(match, self._sole_person())
        self.told, self.steps_shown = 0, len(match.steps)
        self.view = GAMES[match.game].screens.table(self)
        self.music = self.view.music
        self.jump_to(len(match.steps))

    @property
    def deciding(self) -> bool:
        return False

    @property
    def focused_id(self) -> Hashable:
        target = self.focused if self is self.app.scene else None
        return target.id if target else None

    @property
    def hurried(self) -> bool:
        return self.timeline.busy or self.view.moving

    @property
    def animating(self) -> bool:
        return self.timeline.busy

    @property
    def hint(self) -> Hint | None:
        return None

    @property
    def area(self) -> Box:
        """What the game's view may fill."""
        return self.app.window.area

    @cached_property
    def narrator(self) -> "Narrator":
        from game.scenes.table.narrator import Narrator

        return Narrator(self)

    @property
    def awaits_player(self) -> bool:
        return not self.timeline.busy and (self.deciding or self.view.holding or not self.interactive)

    @property
    def awaits_voice(self) -> bool:
        """What nobody at the table chooses does not go on until the last thing has been said."""
        return self.app.voice.full and not self.timeline.busy and self.app.voice.busy

    def asides(self) -> Sequence[str]:
        """What a coach or a story has to say just now. Each is spoken when it is new."""
        return [strip.name] if (strip := self.target(STRIP)) else []

    def words_for(self, target: Target) -> str:
        """In full speech the narrator tells of the focus, in its turn among the events."""
        return "" if self.app.voice.full else self.narrator.describe(target)

    def questions(self) -> Mapping[Command, Callable[[], str]]:
        return self.narrator.questions()

    def watch(self, seat: int | None) -> None:
        if seat != self.seen.seat:
            self.seen = SeatView(self.match, seat)
            if not self.timeline.busy:
                self.view.show(self.seen.state_at(self.steps_shown))
            self.refresh()

    def play_for_me(self, kind: type[Action]) -> None:
        self.attempt(Action())

    def objection(self, action: Action) -> str | None:
        return tr("This is a replay, so nothing can be played.")

    def attempt(self, action: Action) -> None:
        if objection := self.objection(action):
            self.app.refuse(objection)

    def tools(self, canvas: Canvas, places: Places) -> Iterable[Widget]:
        """What this kind of table adds to the frame."""
        return ()

    def heading(self) -> Heading:
        return self.view.heading()

    def pointed_at(self) -> Hashable:
        """The id of a target to draw an arrow over."""
        return None

    def jump_to(self, step_count: int) -> None:
        """Show the position after this many steps, at once."""
        self.timeline.clear()
        whole = max(0, min(step_count, self.told - 1))
        self.log = [entry for entry in self.log if entry.step < whole]
        for index in range(whole, step_count):
            for event in self.seen.step(index).events:
                self._tell(index, event)
        self.queued = self.told = self.steps_shown = step_count
        self.view.show(self.seen.state_at(step_count))
        self.refresh()

    def act_out(self, step_count: int) -> None:
        """Animate the steps up to this many."""
        for index in range(self.queued, step_count):
            self.timeline.add(self._script(index))
        self.queued = step_count
        self.refresh()

    @property
    def skippable(self) -> bool:
        return self.timeline.busy

    def skip(self) -> None:
        self.timeline.skip()
        self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.view.update(seconds)
        if self.timeline.advance(seconds, self.app.pace):
            self.refresh()
        elif not self.app.blocking and not self.app.screen.changing:
            self.app.audio.read_ahead()
        if self.app.voice.on:
            self.narrator.update()

    def handle(self, intent: Intent) -> None:
        if self.app.voice.full and self.narrator.take(intent):
            return
        if self.view.intercept(intent):
            self.refresh()
        elif intent is Command.BACK and self.drawer.open:
            self.drawer.toggle()
            self.refresh()
        else:
            super().handle(intent)
        if self.app.voice.full and self not in self.app.scenes[-1:]:
            self.narrator.interrupted()

    def default_focus(self) -> Target | None:
        return self.target(self.view.first_target()) or super().default_focus()

    def language_changed(self) -> None:
        self.skip()
        self.match.name_seats()
        super().language_changed()
        steps, self.log = dict.fromkeys(entry.step for entry in self.log), []
        for index in steps:
            for event in self.seen.step(index).events:
                self._tell(index, event)

    def assets_changed(self) -> None:
        self.view.assets_changed()

    def build(self, canvas: Canvas) -> Iterator[Widget]:
        places = self.view.places(self.area)
        for widget in self.view.widgets(canvas, self.area):
            # What the drawer hides must not take the focus.
            if not (
                self.drawer.open and isinstance(widget, Target) and places.drawer.contains(widget.box.centre)
            ):
                yield widget
        yield from self.tools(canvas, places)
        log, rules, menu = places.menu.columns(3, 4)
        yield Button(
            "log button",
            log,
            self.drawer.toggle,
            icon="log",
            tip=tr("Log"),
            on=self.drawer.open,
            shortcut=Command.LOG,
            anytime=True,
        )
        yield Button(
            "rules",
            rules,
            self._open_rules,
            icon="book",
            tip=tr("Rules"),
            shortcut=Command.RULES,
            anytime=True,
        )
        yield Button(
            "menu", menu, self.back, icon="menu", tip=tr("Pause"), shortcut=Command.PAUSE, anytime=True
        )
        yield Drawing(self._draw_motion, live=True)
        if self.drawer.open:
            yield from self.drawer.widgets(canvas, places.drawer, self.log)

    def _open_rules(self) -> None:
        self.app.push(RuleBook(self.app))

    def _sole_person(self) -> int | None:
        people = [number for number, seat in enumerate(self.match.seats) if not seat.bot]
        return people[0] if len(people) == 1 else None

    def _script(self, index: int) -> Script:
        step = self.seen.step(index)
        if pause := self.view.pause_before(step):
            yield Beat(pause)
        self.told = index + 1
        for event in step.events:
            # The heading repeats the log, which must not give away a die that is still rolling.
            if step.player == CHANCE and event is step.events[0]:
                yield from self.view.script(event)
                self._tell(index, event, aloud=True)
            else:
                self._tell(index, event, aloud=True)
                yield from self.view.script(event)
        self.steps_shown = index + 1
        self.view.show(self.seen.state_at(index + 1))

    def _tell(self, index: int, event: Event, *, aloud: bool = False) -> None:
        if line := self.view.log_line(event):
            seat = getattr(event, "seat", None)
            picture = (
                None
                if seat is None
                else GAMES[self.match.game].character_art(self.match.seats[seat].character)
            )
            self.log.append(LogEntry(index, picture, line))
            if aloud and self.app.voice.full:
                self.app.voice.say(self.view.commentary.event(event, line))

    def _draw_motion(self, canvas: Canvas) -> None:
        self.timeline.draw(canvas, still=self.app.settings.reduced_motion)
        if (id := self.pointed_at()) is not None and (target := self.target(id)):
            x, y = target.box.at(CENTRE, 0)
            canvas.picture(
                "ui/pointer", Box.standing_on((x, y + 10 - 8 * abs(math.sin(self.clock * 4))), 40, 40)
            )
