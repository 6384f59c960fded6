"""Harvest Hoppers on the table: the town, the two columns beside it, and the pace of a turn."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from game.bots.interface import Hint
from game.games.hoppers.pieces.signs import Siting, sign_size, site
from game.games.hoppers.pieces.town import Town, load_town
from game.games.hoppers.table import courier_panel, recap, scoreboard
from game.games.hoppers.table.controls import Aim, Controls
from game.games.hoppers.table.land import Land
from game.games.hoppers.table.layout import Layout, lay_out
from game.games.hoppers.table.movements import announcing
from game.games.hoppers.table.notes import Line, Note, Notes
from game.games.hoppers.table.scoreboard import Standings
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
from game.rules.hexes import Hex
from game.rules.hoppers.actions import DELIVER, Coast, Rush
from game.rules.hoppers.events import DayEnded, DayStarted, GameEnded
from game.rules.hoppers.preview import next_morning
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import CHANCE, Action, Event, State
from game.scenes.table.view import Heading, Host, Places, TableView
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.effects import banner
from game.ui.intents import Command, Intent
from game.ui.motion import Beat, Script
from game.ui.widgets import Button, Drawing, Still, Widget

COMPUTER_TURN, COMPUTER_PAUSE = 3.0, 0.2
GREEDIEST_BEAT = 0.75
"""No beat takes more than this share of what is left of a computer's turn, so the longest ends in time."""
DAWN_SECONDS = 0.6
NEXT_DAY = "next day"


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
        self._seconds_left = math.inf
        self._scores_at_dusk: list[int] = []
        self._standings: Standings | None = None
        self._standings_due: Standings | None = None
        """Put up as soon as the step that ends the day has been shown."""

    def show(self, state: State) -> None:
        assert isinstance(state, HoppersState)
        self._state, self._controls, self.shown = state, Controls(self.host, state), Shown.of(state)
        self._standings, self._standings_due = self._standings_due, None

    def pause_before(self, step: Step) -> float:
        if step.player == CHANCE:
            return 0
        if not self.host.seen.seats[step.player].bot:
            self._seconds_left = math.inf
            return super().pause_before(step)
        if self._state.phase is Phase.ARRIVED or self._state.couriers[step.player].used_power:
            return 0
        self._seconds_left = COMPUTER_TURN - COMPUTER_PAUSE
        return COMPUTER_PAUSE

    def script(self, event: Event) -> Script:
        if isinstance(event, DayEnded):
            self._seconds_left = math.inf
            self._scores_at_dusk = [rider.score for rider in self.shown.riders]
        if isinstance(event, DayStarted):
            yield from self._end_the_night()
        for beat in Scripts(self.stage, self.shown, self.host.seen.seats, self._state.setup.abilities).script(
            event
        ):
            seconds = min(beat.seconds, self._seconds_left * GREEDIEST_BEAT)
            self._seconds_left -= seconds
            yield beat._replace(seconds=seconds)

    def log_line(self, event: Event) -> str | None:
        if isinstance(event, GameEnded) and self.host.interactive:
            return tr("On to the ceremony!")
        return log_line(event, self.names, [district.name for district in self.town.districts])

    def hint_sentence(self, hint: Hint) -> str:
        return hint_sentence(hint)

    def next_target(self, action: Action) -> Hashable:
        return self._controls.next_target(action)

    def first_target(self) -> Hashable:
        return NEXT_DAY if self.holding else self._controls.first_target()

    @property
    def holding(self) -> bool:
        return self._standings is not None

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
                stage.reveal([place for place in self.town.spaces if place == self._pointed])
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
        shown, outlook = self.shown, self._outlook()
        day = self._standings.day if self._standings else shown.day
        status = tr("Day {day} of {days}", day=day, days=self._state.setup.days)
        heading = partial(
            Heading, status, "ui/icons/moon" if shown.hour > 0.8 or self.holding else "ui/icons/sun"
        )
        if self._state.winner is not None and not self.host.interactive:
            return heading(self._state.winner, tr("The Star Courier!"))
        if self._state.winner is not None:
            return heading(None, tr("On to the ceremony!"))
        if shown.all_resting or self.holding:
            return heading(None, tr("The neighborhoods pay their tips"))
        return heading(outlook.seat, self._request(outlook.seat), self._note(outlook).text)

    def places(self, area: Box) -> Places:
        return self._layout(area).places

    def widgets(self, canvas: Canvas, area: Box) -> Iterator[Widget]:
        host, stage, seats = self.host, self.stage, self.host.seen.seats
        stage.layout = layout = self._layout(area)
        stage.siting = self._site(layout)
        stage.camera.fit(canvas.area)
        outlook, heading = self._outlook(), host.heading()
        if heading.seat not in (None, outlook.seat):  # A lesson speaks to its learner out of turn.
            outlook = replace(outlook, seat=heading.seat or 0, offers={})
        deeds = recap.deeds_since(host.seen.steps_before(host.steps_shown), self._reader())
        sight = self._sight(outlook)
        yield Drawing(
            partial(self._draw_town, Land(self.town, stage.siting, canvas.area, 1), sight), live=True
        )
        if not self.holding:
            yield from town_targets(stage, self.town, sight, outlook.offers, self._controls.press_hex)

        place = self._pointed_place() or (self._pointed == DELIVER and self.shown.riders[outlook.seat].place)
        lit = self.town.spaces[place].kind if place else None
        speaker = None if heading.seat is None else seats[outlook.seat]
        yield from courier_panel.courier_widgets(layout, outlook, speaker, heading.title, lit)
        if speaker:
            note = self._note(outlook)
            if heading.detail != note.text:  # A hint or a lesson has put its own words there.
                pointed = Notes(outlook, self._controls, host.deciding).about(self._pointed) or Note()
                note = pointed._replace(lines=(Line("ui/icons/hint", heading.detail), *pointed.lines))
            arrived = host.deciding and self._state.phase is Phase.ARRIVED
            yield Still(
                courier_panel.draw_note, layout.note if arrived else layout.tall_note, note, speaker.character
            )
            yield from self._controls.buttons(layout.buttons)

        yield Still(scoreboard.draw_day, layout.day, heading.icon, heading.status)
        yield from scoreboard.card_widgets(layout, seats, self.shown, self._state.setup)
        yield from recap.recap_widgets(layout.recap, seats, deeds if speaker else [], canvas.text_scale)
        yield from viewing_buttons(
            layout.viewing, stage, self._closest, self._all_tokens, self._toggle_tokens
        )
        if self._standings:
            box = scoreboard.standings_box(layout.town, len(seats), canvas.text_scale)
            yield Still(scoreboard.draw_standings, box, seats, self._standings)
            button = box.inset(0, 18).cut_bottom(54)[0].centred(220 * canvas.text_scale, 54)
            label = tr("Start day {day}", day=self._standings.day + 1)
            yield Button(NEXT_DAY, button, self._begin_the_day, label, icon="sun", primary=True)
        yield Drawing(self._draw_flourishes, live=True)

    def _outlook(self) -> Outlook:
        """Pointing at a rival's card shows the town as they see it."""
        seat, state, offers = self.shown.turn, self._state, self._controls.offers()
        match self._pointed:
            case ("courier", int(rival)) if rival != seat and not self.host.animating:
                seat, offers = rival, {}
            case _ if offers and self._controls.aim is Aim.REST:
                state = next_morning(state)
        return Outlook(self.town, self.host.seen.seats, state, self.shown, seat, offers, self._all_tokens)

    def _sight(self, outlook: Outlook) -> Sight:
        shown, place, rows = self.shown, self._pointed_place(), self._sign_rows()
        ringed = frozenset([place] if place else [])
        route: tuple[Hex, ...] = ()
        if place and (offer := outlook.offers.get(place)) and isinstance(offer.action, Coast | Rush):
            route = offer.preview.path
        lit = None
        match shown.tipping or self._pointed:
            case recap.Deed(path=path):
                ringed, route = frozenset(path[-1:]), path
            case ("sign", int(number)):
                lit = number
            case tally if tally is not None and tally is shown.tipping:
                lit = shown.tips.index(tally) if tally in shown.tips else None
        if lit is not None and lit < len(self.town.districts):
            ringed = self.town.districts[lit].hexes
        places = sorted(self.town.spaces, key=lambda place: self.stage.siting.projection.centre(place)[1])
        swaps = (
            [power.to for power in self._controls.powers]
            if outlook.offers and self._state.phase is Phase.MOVE
            else []
        )
        return Sight(
            1 if self.holding else shown.hour,
            outlook.ground(rival=outlook.seat != shown.turn and self._pointed == ("courier", outlook.seat)),
            outlook.lots(places, swaps),
            outlook.signs(rows, lit),
            rows,
            ringed,
            route,
            self.host.deciding,
        )

    def _note(self, outlook: Outlook) -> Note:
        notes = Notes(outlook, self._controls, self.host.deciding)
        if isinstance(self._pointed, recap.Deed):
            return Note(
                "",
                (
                    Line(
                        "ui/icons/bicycle", recap.deed_sentence(self._pointed, self.names[self._pointed.seat])
                    ),
                ),
            )
        return notes.about(self._pointed) or notes.key()

    def _request(self, seat: int) -> str:
        state, aim = self._state, self._controls.aim
        if seat != self.shown.turn:
            return tr("Their view of the town")
        if not self.host.deciding:
            return tr("On the way…")
        if state.phase is Phase.START:
            return tr("Choose a Farm to start from")
        if aim is Aim.POWER:
            return tr("Choose a purple space")
        if aim is Aim.RUSH:
            return tr("Choose where to Rush")
        if aim is Aim.REST:
            return tr("Choose a Farm to rest at")
        if state.phase is Phase.ARRIVED:
            return tr("You can’t deliver here") if state.refusal(DELIVER) else tr("Deliver or pass?")
        return tr("Time to rest") if self._controls.must_rest else tr("Your turn!\nWhere to?")

    def _reader(self) -> int:
        """Whose last turn the recap starts from: the person at the screen, while computers play."""
        people = [number for number, seat in enumerate(self.host.seen.seats) if not seat.bot]
        return (
            self.shown.turn
            if self.shown.turn in people or not people
            else min(people, key=lambda seat: (seat - self.shown.turn) % len(self.names))
        )

    def _pointed_place(self) -> Hex | None:
        return next((place for place in self.town.spaces if place == self._pointed), None)

    def _closest(self) -> tuple[float, float]:
        """What a zoom without a pointer closes in on."""
        place = self._pointed_place() or self.shown.riders[self.shown.turn].place
        return self.stage.projection.centre(place) if place else self.stage.layout.town.centre

    def _greet(self) -> None:
        """A person is to decide, who was not the last to."""
        seats, turn = self.host.seen.seats, self.shown.turn
        if self._decider is not None:
            words = tr("{name}’s turn", name=seats[turn].name)
            self.stage.flourish(1.4, announcing(seats[turn], words, self.stage.layout.town), "turn")
        self._decider = turn
        self.stage.reveal([place] if (place := self.shown.riders[turn].place) else [])

    def _end_the_night(self) -> Script:
        scores, seats = tuple(rider.score for rider in self.shown.riders), self.host.seen.seats
        tips = tuple(now - before for now, before in zip(scores, self._scores_at_dusk, strict=True))
        standings = Standings(self.shown.day, scores, tips)
        if self.host.interactive and not all(seat.bot for seat in seats):
            self._standings_due = standings
            return
        box = scoreboard.standings_box(self.stage.layout.town, len(seats), self.stage.layout.text_scale)
        yield Beat(2.5, lambda canvas, _: scoreboard.draw_standings(canvas, box, seats, standings))
        self._dawn(standings.day + 1)

    def _begin_the_day(self) -> None:
        self._standings = None
        self._dawn(self.shown.day)

    def _dawn(self, day: int) -> None:
        app = self.host.app
        app.screen.fade(DAWN_SECONDS / app.pace)
        app.audio.play("morning")
        self.stage.flourish(1.3, banner(tr("Day {day} begins", day=day), self.stage.layout.town.centre))

    def _toggle_tokens(self) -> None:
        self._all_tokens = not self._all_tokens

    def _draw_town(self, land: Land, sight: Sight, canvas: Canvas) -> None:
        host, calm = self.host, self.host.app.settings.reduced_motion
        draw_town(canvas, land, sight, self.stage.camera, None if calm else host.clock)

    def _draw_flourishes(self, canvas: Canvas) -> None:
        if self.host.app.pace < math.inf:
            self.stage.draw_flourishes(canvas, still=self.host.app.settings.reduced_motion)

    def _layout(self, area: Box) -> Layout:
        return lay_out(
            area, self._state.players, bool(self._state.setup.abilities), self.host.app.settings.text_scale
        )

    def _sign_rows(self) -> int:
        return 2 if self._state.players == 2 or self.host.app.settings.text_scale > 1.2 else 3

    def _site(self, layout: Layout) -> Siting:
        return site(
            self.town, layout.town, sign_size(self._sign_rows(), layout.text_scale), len(self.shown.tips)
        )

    def _load_town(self, before: Town | None) -> Town:
        return load_town(
            self.host.app.pack, self._state.setup.town, self.host.seen.boards, before, self.host.app.say
        )
