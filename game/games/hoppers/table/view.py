"""Harvest Hoppers on the table: the town, and a column on either side of it."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from game.bots.interface import Hint
from game.games.hoppers.pieces.signs import sign_size
from game.games.hoppers.pieces.siting import Siting, site
from game.games.hoppers.pieces.town import Town, load_town
from game.games.hoppers.table import courier_panel, recap, scoreboard
from game.games.hoppers.table.controls import Aim, Controls
from game.games.hoppers.table.land import Land
from game.games.hoppers.table.layout import Layout, lay_out
from game.games.hoppers.table.movements import announcing
from game.games.hoppers.table.night import NEXT_DAY, Night
from game.games.hoppers.table.note_panel import draw_note
from game.games.hoppers.table.pace import Pace
from game.games.hoppers.table.prompts import Prompts
from game.games.hoppers.table.scripts import Scripts
from game.games.hoppers.table.shown import Shown
from game.games.hoppers.table.sight import Outlook
from game.games.hoppers.table.stage import Stage
from game.games.hoppers.table.town_picture import Sight, draw_town
from game.games.hoppers.table.viewing import move_camera, town_targets, viewing_buttons
from game.games.hoppers.words.hints import hint_sentence
from game.games.hoppers.words.log import log_line
from game.language import tr
from game.match.step import Step
from game.rules.hoppers.events import DayEnded, DayStarted, GameEnded
from game.rules.hoppers.preview import next_morning
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import CHANCE, Action, Event, State
from game.scenes.people import bell_of, draw_hat, hat_of
from game.scenes.table.commentary import Commentary
from game.scenes.table.host import Heading, Host
from game.scenes.table.view import Advice, Places, TableView
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.intents import Command, Intent
from game.ui.motion import Script
from game.ui.widgets import Drawing, Still, Widget


class HoppersView(TableView):
    music = "hoppers"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        state = host.seen.state
        assert isinstance(state, HoppersState)
        self._state, self._controls, self.shown = state, Controls(host, state), Shown.of(state)
        self.town = self._load_town(None)
        layout = self._layout(host.app.window.area)
        self.stage = Stage(layout, self._site(layout))
        self._pointed: Hashable = None
        self._all_tokens = False
        self._decider: int | None = None
        """The person who was last asked to decide."""
        self._pace, self._night = Pace(), Night(host, self.stage)

    def show(self, state: State) -> None:
        assert isinstance(state, HoppersState)
        self._state, self._controls, self.shown = state, Controls(self.host, state), Shown.of(state)
        self._night.position_shown()

    @cached_property
    def commentary(self) -> Commentary:
        from game.games.hoppers.table.commentary import HoppersCommentary

        return HoppersCommentary(self)

    def pause_before(self, step: Step) -> float:
        if step.player == CHANCE:
            return 0
        if not self.host.seen.seats[step.player].bot:
            self._pace.take_time()
            return super().pause_before(step)
        under_way = self._state.phase is Phase.ARRIVED or self._state.couriers[step.player].used_power
        return 0 if under_way else self._pace.begin_computer_turn()

    def script(self, event: Event) -> Script:
        if isinstance(event, DayEnded):
            self._pace.take_time()
            self._night.fall(self.shown)
        if isinstance(event, DayStarted):
            yield from self._night.end(self.shown)
        bells = [bell_of(profile) for profile in self.host.people]
        scripts = Scripts(self.stage, self.shown, self.host.seen.seats, self._state.setup.abilities, bells)
        yield from self._pace.paced(scripts.script(event))

    def log_line(self, event: Event) -> str | None:
        if isinstance(event, GameEnded) and self.host.interactive:
            return tr("On to the ceremony!")
        return log_line(event, self.names, [district.name for district in self.town.districts])

    def advice(self, hint: Hint) -> Advice:
        state = self.host.seen.state
        assert isinstance(state, HoppersState)
        here = state.couriers[state.turn].place
        stops = (getattr(move, "to", None) or here for move in (hint.action, hint.then) if move)
        return Advice(hint_sentence(state, hint, self.names), tuple(stops))

    def next_target(self, action: Action) -> Hashable:
        return self._controls.next_target(action)

    def first_target(self) -> Hashable:
        return NEXT_DAY if self.holding else self._controls.first_target()

    @property
    def holding(self) -> bool:
        return self._night.standings is not None

    @property
    def moving(self) -> bool:
        return self.stage.camera.moving or bool(self.stage.flourishes)

    def update(self, seconds: float) -> None:
        host, stage = self.host, self.stage
        stage.advance(seconds * host.app.pace if seconds else 0)
        if stage.camera.moving:
            stage.camera.update(math.inf if host.app.settings.reduced_motion else seconds)
            if not stage.camera.moving:
                host.refresh()
        if host.deciding and self._decider != self.shown.turn:
            self._greet()
        if host.focused_id != self._pointed:
            self._pointed = host.focused_id
            if host.app.pointer is None:
                stage.reveal([self.town.place(self._pointed)])
            host.refresh()

    def intercept(self, intent: Intent) -> bool:
        controls = self._controls
        if intent is Command.BACK and controls.aim is not controls.usual_aim:
            controls.toggle(controls.aim)
            return True
        if intent is Command.SWITCH:
            controls.switch_way()
            return True
        return not self.holding and move_camera(self.stage, intent, self._closest())

    def assets_changed(self) -> None:
        self.town = self._load_town(self.town)

    def heading(self) -> Heading:
        shown, standings, winner = self.shown, self._night.standings, self._state.winner
        day = standings.day if standings else shown.day
        status = tr("Day {day} of {days}", day=day, days=self._state.setup.days)
        heading = partial(
            Heading, status, "ui/icons/moon" if shown.hour > 0.8 or standings else "ui/icons/sun"
        )
        if winner is not None and not self.host.interactive:
            return heading(winner, tr("The Star Courier!"))
        if winner is not None:
            return heading(None, tr("On to the ceremony!"))
        if shown.all_resting or standings:
            if self.host.ends_in_ceremony and day == self._state.setup.days:
                return heading(None, tr("Last tips! The scores are a surprise"))
            return heading(None, tr("The neighborhoods pay their tips"))
        prompts = self.prompts(self._pointed)
        return heading(
            prompts.outlook.seat, prompts.request(), (prompts.about_pointed() or prompts.key()).text
        )

    def places(self, area: Box) -> Places:
        return self._layout(area).places

    def widgets(self, canvas: Canvas, area: Box) -> Iterator[Widget]:
        host, stage = self.host, self.stage
        stage.layout = layout = self._layout(area)
        stage.siting = self._site(layout)
        stage.camera.fit(canvas.area)
        heading, prompts = host.heading(), self.prompts(self._pointed)
        if heading.seat is not None and heading.seat != prompts.outlook.seat:  # As when a lesson speaks.
            prompts.outlook = replace(prompts.outlook, seat=heading.seat, offers={})

        yield from self._town_widgets(canvas, prompts.outlook)
        yield from self._left_column(layout, heading, prompts)
        yield from self._right_column(layout, heading)
        yield from viewing_buttons(
            layout.viewing, stage, self._closest, self._all_tokens, self._toggle_tokens
        )
        yield from self._night.widgets()
        yield Drawing(self._draw_flourishes, live=True)

    def _left_column(self, layout: Layout, heading: Heading, prompts: Prompts) -> Iterator[Widget]:
        host, seat = self.host, heading.seat
        speaker = None if seat is None else host.seen.seats[seat]
        yield from courier_panel.courier_widgets(layout, prompts.outlook, speaker, heading.title)
        if seat is None:
            return
        yield Still(draw_hat, courier_panel.header_parts(layout)[0], hat_of(host.people[seat]))
        box = layout.note if host.deciding and self._state.phase is Phase.ARRIVED else layout.tall_note
        note = prompts.saying(heading.detail, host.pointed_at())
        yield Still(draw_note, box, note, host.seen.seats[seat].character)
        yield from self._controls.buttons(layout.buttons)

    def _right_column(self, layout: Layout, heading: Heading) -> Iterator[Widget]:
        host, state, seats = self.host, self._state, self.host.seen.seats
        yield Still(scoreboard.draw_day, layout.day, heading.icon, heading.status)
        yield from scoreboard.card_widgets(layout, seats, self.shown, state.setup, host.ends_in_ceremony)
        for seat, profile in enumerate(host.people):
            yield Still(draw_hat, layout.face(seat), hat_of(profile))
        if heading.seat is None:
            return
        steps = host.seen.steps_before(host.steps_shown)
        deeds = recap.deeds_since(steps, recap.reader(seats, self.shown.turn))
        if state.phase is Phase.ARRIVED:  # Half a turn would read as a ride with no delivery.
            deeds = [deed for deed in deeds if deed.seat != state.turn]
        yield from recap.recap_widgets(layout.recap, seats, deeds, layout.text_scale)

    def _town_widgets(self, canvas: Canvas, outlook: Outlook) -> Iterator[Widget]:
        moving = outlook.offers and self._state.phase is Phase.MOVE
        swaps = [power.to for power in self._controls.powers] if moving else []
        sight = outlook.sight(self.stage.siting.projection, self._sign_rows(), swaps)
        sight = sight._replace(pointed=sight.pointed | (self.town.spaces.keys() & {self.host.pointed_at()}))
        sight = sight._replace(hour=1) if self.holding else sight
        yield Drawing(
            partial(self._draw_town, Land(self.town, self.stage.siting, canvas.area, 1), sight), live=True
        )
        if not self.holding:
            yield from town_targets(canvas, self.stage, self.town, sight, self._controls.press_hex)

    def prompts(self, pointed: Hashable, seat: int | None = None) -> Prompts:
        """As this seat sees the town: by default the one to play, or a rival whose card is pointed at."""
        state, offers = self._state, self._controls.offers()
        match pointed:
            case ("courier", int(rival)) if not self.host.animating:
                seat = rival
        if seat is not None and seat != self.shown.turn:
            offers = {}
        elif offers and self._controls.aim is Aim.REST:
            state = next_morning(state)
        seat = self.shown.turn if seat is None else seat
        seats = self.host.seen.seats
        outlook = Outlook(self.town, seats, state, self.shown, seat, offers, pointed, self._all_tokens)
        return Prompts(outlook, self._controls, self.host.deciding)

    def _closest(self) -> Point:
        """What a zoom without a pointer closes in on."""
        place = self.town.place(self._pointed) or self.shown.riders[self.shown.turn].place
        return self.stage.projection.centre(place) if place else self.stage.layout.town.centre

    def _greet(self) -> None:
        """A person is to decide, who was not the last to."""
        seats, turn = self.host.seen.seats, self.shown.turn
        if self._decider is not None:
            words = tr("{name}’s turn", name=seats[turn].name)
            self.stage.flourish(1.4, announcing(seats[turn], words, self.stage.layout.town), "turn")
        self._decider = turn
        self.stage.reveal([self.shown.riders[turn].place])

    def _toggle_tokens(self) -> None:
        self._all_tokens = not self._all_tokens

    def _draw_town(self, land: Land, sight: Sight, canvas: Canvas) -> None:
        host, calm = self.host, self.host.app.settings.reduced_motion
        draw_town(canvas, land, sight, self.stage.camera, None if calm else host.clock)

    def _draw_flourishes(self, canvas: Canvas) -> None:
        if self.host.app.pace < math.inf:
            self.stage.draw_flourishes(canvas, still=self.host.app.settings.reduced_motion)

    def _layout(self, area: Box) -> Layout:
        return lay_out(area, self._state.players, bool(self._state.setup.abilities), self.host.app.text_scale)

    def _sign_rows(self) -> int:
        return 2 if self._state.players == 2 or self.host.app.text_scale > 1.2 else 3

    def _site(self, layout: Layout) -> Siting:
        size = sign_size(self._sign_rows(), layout.text_scale)
        return site(self.town, layout.town.inset(4, 0), size, len(self.shown.tips))

    def _load_town(self, before: Town | None) -> Town:
        return load_town(
            self.host.app.pack, self._state.setup.town, self.host.seen.boards, before, self.host.app.say
        )
