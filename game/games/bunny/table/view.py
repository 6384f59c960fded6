"""Bunny Farm on the table: follows the match, and turns presses and drags into its actions."""

import math
from collections.abc import Hashable, Iterator
from functools import cached_property

from game.bots.interface import Hint
from game.games.bunny.pieces.cards import seed_sprite
from game.games.bunny.table import prompts
from game.games.bunny.table.controls import LEAVE_SHOP, Controls
from game.games.bunny.table.hand import CARRIED_WIDTH, carried_box, field_at, seed_at
from game.games.bunny.table.hand_over import HandOver
from game.games.bunny.table.harvest_scripts import harvest_script
from game.games.bunny.table.marks import CARROT
from game.games.bunny.table.purchase_scripts import purchase_script
from game.games.bunny.table.seed_scripts import seed_script
from game.games.bunny.table.shop import ShopFront
from game.games.bunny.table.shown import Shown, TurnPart
from game.games.bunny.table.stage import Stage
from game.games.bunny.table.table import Table
from game.games.bunny.table.waits import Press, Waits
from game.games.bunny.words.hints import hint_sentence
from game.games.bunny.words.log import log_line
from game.language import tr
from game.match.step import Step
from game.rules.bunny.actions import Build, Buy, Done, Expand, Keep, Partner, Place, Sow
from game.rules.bunny.events import DieRolled, SeedSown, TurnStarted
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import CHANCE, Action, Event, State
from game.scenes.table.commentary import Commentary
from game.scenes.table.host import Heading, Host
from game.scenes.table.view import Advice, Places, TableView
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import Command, Drag, Intent
from game.ui.motion import Script
from game.ui.widgets import Drawing, Target, Widget

THINKING_PAUSE = 0.2
"""Seconds before a computer's choice that is not plain from what follows it."""


class BunnyView(TableView):
    music = "bunny"
    stage: Stage
    controls: Controls

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._area = host.app.window.area
        self.waits = Waits(host)
        self._shop, self._hand_over = ShopFront(), HandOver()
        self._pointed: Hashable = None
        self._advised: Hashable = None
        self._set_out(host.seen.state, browsing=False)

    def show(self, state: State) -> None:
        self._set_out(state, browsing=self.controls.browsing)

    def _set_out(self, state: State, *, browsing: bool) -> None:
        assert isinstance(state, BunnyState)
        host = self.host
        self._state = self.waits.on_show = state
        self.controls = Controls(host, state, browsing=browsing)
        self._carried: Point | None = None
        shown = Shown.of(state, host.seen.steps_before(host.steps_shown))
        # Between two seeds the last one's sentence stays, so that it can be read while a computer thinks.
        last = host.seen.step(host.steps_shown - 1).events[-1] if shown.part is TurnPart.SOW else None
        self._narration = (isinstance(last, SeedSown) and self.log_line(last)) or ""
        self.stage = Stage(shown, host.seen.seats, self._area, host.app.text_scale, state)

    def update(self, seconds: float) -> None:
        self._mind_the_hands()
        dragged_over = field_at(self.stage.layout, self._carried) if self._carried else None
        pointed = ("field", *dragged_over) if dragged_over else self.host.focused_id
        app = self.host.app
        passed = math.inf if app.settings.reduced_motion else seconds * app.pace if seconds else 0
        lowering, arrived = (
            self._shop.follow(self.controls.shop_open, passed),
            self._hand_over.advance(passed),
        )
        if lowering or arrived or pointed != self._pointed:
            self._pointed = pointed
            self.host.refresh()

    def _mind_the_hands(self) -> None:
        """Open hands turn up by themselves. Secret ones turn down before the next hand is drawn."""
        seen = self.host.seen
        people = [number for number, seat in enumerate(seen.seats) if not seat.bot]
        if self._state.setup.open_hands:
            if seen.player in people:
                self.host.watch(seen.player)
        elif len(people) > 1 and self.stage.shown.dice:
            self.host.watch(None)

    def script(self, event: Event) -> Script:
        line = self.log_line(event) or self._narration
        # The one would give a rolling die away, and the other stand under the last player's name.
        self._narration = "" if isinstance(event, DieRolled | TurnStarted) else line
        for script in (seed_script, harvest_script, purchase_script):
            yield from script(self.stage, event)

    @cached_property
    def commentary(self) -> Commentary:
        from game.games.bunny.table.commentary import BunnyCommentary

        return BunnyCommentary(self)

    def pause_before(self, step: Step) -> float:
        unasked = step.player != CHANCE and (step.forced or self.host.seen.seats[step.player].bot)
        pondered = isinstance(step.action, Keep | Partner | Place | Build | Buy | Expand)
        return THINKING_PAUSE if unasked and pondered else 0

    def log_line(self, event: Event) -> str | None:
        return log_line(event, self.names)

    def advice(self, hint: Hint) -> Advice:
        state = self.host.seen.state
        assert isinstance(state, BunnyState)
        reason = hint_sentence(state, hint.action, self.names)
        match hint.action:
            case Sow(seed, seat, field):
                in_hand = state.farms[state.roller].hand.index(seed)
                return Advice(reason, (("hand", in_hand), ("field", seat, field)))
            case Build(card, field):
                return Advice(reason, (("shop", card), ("field", state.roller, field)))
        return Advice(reason)

    def next_target(self, action: Action) -> Hashable:
        return self.controls.next_target(action)

    def first_target(self) -> Hashable:
        if self.controls.browsing and not self.controls.can_buy:
            return LEAVE_SHOP
        return wait.press if (wait := self.waits.current) else self.controls.first_target()

    def plays_itself(self, action: Action) -> bool:
        return not isinstance(action, Done)

    @property
    def holding(self) -> bool:
        """The others also wait while somebody looks around the shop."""
        player, seats = self.host.seen.player, self.host.seen.seats
        others_turn = player is not None and (player == CHANCE or seats[player].bot is not None)
        return self.waits.current is not None or (
            self.controls.browsing and others_turn and self.host.interactive
        )

    @property
    def moving(self) -> bool:
        return self._hand_over.moving or (self._shop.raised > 0 and self.controls.shop_open)

    def intercept(self, intent: Intent) -> bool:
        if isinstance(intent, Drag):
            return self._flick(intent) or self._carry(intent)
        return (
            intent is Command.BACK
            and (self.host.deciding or self.controls.browsing)
            and self.controls.put_back()
        )

    def _flick(self, drag: Drag) -> bool:
        wait = None if self.host.animating else self.waits.current
        on_mat = self.stage.layout.lane.contains(drag.start) and not self.controls.shop_open
        if not (wait and wait.press is Press.THROW and on_mat):
            return False
        self.stage.flick = drag.point[0] - drag.start[0], drag.point[1] - drag.start[1]
        if drag.done:
            self.waits.release()
        return True

    def _carry(self, drag: Drag) -> bool:
        controls, layout = self.controls, self.stage.layout
        index = seed_at(layout, len(controls.hand), drag.start)
        if index is None or controls.shop_open or not controls.asks(Phase.SOW):
            return False
        controls.held, self._carried = index, None if drag.done else drag.point
        if drag.done and (field := field_at(layout, drag.point)):
            if controls.offers_at(*field):
                self.stage.let_go_at = carried_box(drag.point)
            controls.press_field(*field)
        return True

    def heading(self) -> Heading:
        shown, state, names = self.stage.shown, self._state, self.names
        status = tr("Round {round}", round=shown.round) if shown.round else tr("Setting up")

        def heading(seat: int | None, title: str, detail: str = "") -> Heading:
            return Heading(status, CARROT, seat, title, detail)

        if state.winner is not None:
            return heading(state.winner, tr("{name} wins!", name=names[state.winner]))
        if self.host.deciding and state.player is not None:
            return heading(state.player, *prompts.request(self.controls, names[state.player]))
        if not self.host.animating and (wait := self.waits.current):
            return heading(wait.seat, *prompts.waiting(wait, names, state.roller))
        if not shown.round and state.phase is not Phase.PLACE:
            return heading(None, tr("Dealing the first seeds"))
        return heading(shown.turn, prompts.BUSY[shown.part](name=names[shown.turn]), self._narration)

    def places(self, area: Box) -> Places:
        self._fit(area)
        layout = self.stage.layout
        return Places(
            layout.menu, layout.tools, layout.chart._replace(h=layout.notes.bottom - layout.chart.y)
        )

    def widgets(self, canvas: Canvas, area: Box) -> Iterator[Widget]:
        self._fit(area)
        app = self.host.app
        glide = app.pace < math.inf and not app.settings.reduced_motion
        swapped = self._hand_over.follow(self.stage.layout, self.stage.home, glide=glide)
        if swapped and app.pointer and self.host.interactive:
            self.host.focus = None  # What was under the pointer has gone elsewhere.
        advised = self.host.pointed_at()
        widgets = self._table(canvas)
        if advised != self._advised:  # Once only, so that the player can still scroll away.
            self._advised = advised
            for widget in widgets:
                if isinstance(widget, Target) and widget.id == advised and widget.scroller:
                    widget.scroller.reveal(widget.box)
                    widgets = self._table(canvas)
        yield from widgets
        if self._carried and self.controls.held is not None:
            card = seed_sprite(canvas, self.controls.hand[self.controls.held], CARRIED_WIDTH)
            centre = carried_box(self._carried).centre
            yield Drawing(lambda canvas: canvas.stamp(card, centre, degrees=-6))

    def _table(self, canvas: Canvas) -> list[Widget]:
        table = Table(self.controls, self.stage, self.waits, self._pointed)
        return list(table.widgets(canvas, self._shop, self._hand_over, self._carried is not None))

    def _fit(self, area: Box) -> None:
        self._area = self.stage.area = area
        self.stage.text_scale = self.host.app.text_scale
