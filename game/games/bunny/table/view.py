"""Bunny Farm on the table: the farms, the shop, the dice and the choices of a turn."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.bots.interface import Hint
from game.games.bunny.table import prompts
from game.games.bunny.table.choices import choices, end_turn_button, fields_affected
from game.games.bunny.table.commons import draw_burrow, draw_parts
from game.games.bunny.table.controls import Controls
from game.games.bunny.table.giant import load_giant
from game.games.bunny.table.hand import Drag, carried_seed, hand_widgets
from game.games.bunny.table.harvest_scripts import harvest_script
from game.games.bunny.table.layout import lay_out
from game.games.bunny.table.purchase_scripts import purchase_script
from game.games.bunny.table.seed_scripts import seed_script
from game.games.bunny.table.shown import Shown, TurnPart
from game.games.bunny.table.stage import Stage
from game.games.bunny.table.targets import Targets, draw_ring
from game.games.bunny.words import screen as words
from game.games.bunny.words.hints import hint_sentence
from game.games.bunny.words.log import log_line
from game.games.hoppers.pieces.countryside import LEAVES
from game.rules.bunny.actions import Build, Buy, Done, Expand
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import CHANCE, Action, Event, State
from game.scenes.table.frame import draw_prompt, frame_for
from game.scenes.table.view import Heading, Host, Places, TableView
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.effects import drift
from game.ui.intents import Command, Intent, Release
from game.ui.motion import Script
from game.ui.widgets import Backdrop, Drawing, Still, Widget
from game.words import table as table_words

HAND_BESIDE_CHOICES = 0.3


class BunnyView(TableView):
    music = "bunny"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._frame = frame_for(host.app.window.area, host.app.settings.text_scale)
        self._layout = lay_out(self._frame, len(host.seen.seats))
        self._ended = 0
        """The count of steps at which End turn was pressed."""
        self.show(host.seen.state)

    def show(self, state: State) -> None:
        assert isinstance(state, BunnyState)
        self._state = state
        self._controls = Controls(self.host, state)
        self._drag = Drag()
        self._acting = False
        self.stage = Stage(
            Shown.of(state, self.host.seen.steps_before(self.host.steps_shown)),
            self.host.seen.seats,
            self._layout,
        )

    def update(self, seconds: float) -> None:
        if self.host.deciding:
            self.host.watch(self._state.player)

    def script(self, event: Event) -> Script:
        self._acting = True
        for script in (seed_script, harvest_script, purchase_script):
            yield from script(self.stage, event)

    def log_line(self, event: Event) -> str | None:
        return log_line(event, self.names)

    def hint_sentence(self, hint: Hint) -> str:
        return hint_sentence(hint)

    def next_target(self, action: Action) -> Hashable:
        return self._controls.next_target(action)

    def first_target(self) -> Hashable:
        return Done() if self.holding else self._controls.first_target()

    def plays_itself(self, action: Action) -> bool:
        return not isinstance(action, Done)

    @property
    def holding(self) -> bool:
        seen = self.host.seen
        if seen.player != CHANCE or not seen.step_count:
            return False
        last = seen.step(seen.step_count - 1)
        bought = isinstance(last.action, Build | Buy | Expand)
        return bought and seen.step_count != self._ended and not seen.seats[last.player].bot

    def intercept(self, intent: Intent) -> bool:
        if (field := self._drag.follow(intent, self._controls, self._layout)) and isinstance(intent, Release):
            if self._controls.offers_at(*field):
                self.stage.sown_from = Box.around(intent.point, self._layout.plot(*field).card(0).w)
            self._controls.press_field(*field)
            return True
        return intent is Command.BACK and self.host.deciding and self._controls.put_back()

    def heading(self) -> Heading:
        shown, state, seat = self.stage.shown, self._state, self._active_seat
        status = words.round_number(shown.round) if shown.round else words.SETTING_UP
        heading, name = partial(Heading, status, "bunny/farm/carrot"), self.names[seat]
        if state.winner is not None:
            return heading(seat, table_words.wins(name))
        if self.host.deciding:
            title, detail = prompts.request(self._controls, name)
            return heading(seat, title, prompts.outcome(self._controls, self.host.focused_id) or detail)
        if self._awaits_end_turn:
            final = not self.host.seen.can_undo
            return heading(
                seat, words.end_turn(name), words.NOTHING_DETAIL if final else words.HOLDING_DETAIL
            )
        if not shown.round and state.phase is not Phase.PLACE:
            return heading(None, words.DEALING)
        if seat != shown.turn:
            return heading(seat, words.choosing(name), words.out_of_turn(name))
        return heading(seat, words.busy(name, shown.part), self.stage.remark)

    def places(self, area: Box) -> Places:
        return frame_for(area, self.host.app.settings.text_scale).places

    def widgets(self, canvas: Canvas, area: Box) -> Iterator[Widget]:
        frame = frame_for(area, canvas.text_scale)
        if frame != self._frame:
            self._frame = frame
            self._layout = self.stage.layout = lay_out(frame, len(self.names))
        layout, shown = self._layout, self.stage.shown
        targets = Targets(self._controls, shown, layout)
        yield Backdrop("bunny/farm/meadow")
        yield Still(load_giant)
        if layout.burrow:
            at_home = self.stage.giant.foot is None
            yield Still(draw_burrow, layout.burrow, shown.giant_bunny, at_home)
        for seat in range(len(shown.farms)):
            yield from targets.farm(seat, seat == self._active_seat and self._state.phase is not Phase.DEAL)
        yield Drawing(self._draw_preview, live=True)
        if not self.host.app.settings.reduced_motion:
            yield Drawing(
                lambda canvas: drift(canvas, LEAVES, layout.land, self.host.clock, 3, 15), live=True
            )
        yield Drawing(partial(draw_prompt, self.host, frame), live=True)
        yield from targets.shop()
        part = TurnPart.PURCHASE if self._awaits_end_turn else shown.part
        yield Still(draw_parts, layout.parts, part)
        yield from self._edge(targets)
        yield from targets.commons()
        yield carried_seed(self._controls, self._drag, layout.plot(0, 0).card(0).w)

    def _edge(self, targets: Targets) -> Iterator[Widget]:
        shown, room = self.stage.shown, self._layout.edge
        choosing = self.host.deciding and self._state.phase is not Phase.SOW
        holder, face_up = shown.hand_on_table(self.host.seen.seats)
        if not choosing:
            yield from hand_widgets(self._controls, shown, room, self._drag)
        elif face_up and shown.farms[holder].hand:
            beside, room = room.cut_left(room.w * HAND_BESIDE_CHOICES, 12)
            yield from hand_widgets(self._controls, shown, beside, self._drag)
        if choosing:
            yield from choices(self._controls, room, targets.enlarge)
        elif self._awaits_end_turn:
            yield end_turn_button(room, self._end_turn)

    @property
    def _active_seat(self) -> int:
        player = self._state.player
        return self.stage.shown.turn if self._acting or player is None or player == CHANCE else player

    @property
    def _awaits_end_turn(self) -> bool:
        at_rest = not self._acting and self._state.phase is Phase.DRAW
        return at_rest and self.holding and self.host.interactive

    def _end_turn(self) -> None:
        self._ended = self.host.seen.step_count

    def _draw_preview(self, canvas: Canvas) -> None:
        if self.host.deciding:
            for field in fields_affected(self._state, self.host.focused_id):
                draw_ring(canvas, self._layout.plot(*field).field)
