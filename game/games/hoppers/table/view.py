"""Harvest Hoppers on the table: the town, the couriers' cards and the choices of a turn."""

import math
from collections.abc import Hashable, Iterator
from functools import partial
from itertools import pairwise

from game.bots.interface import Hint
from game.games.hoppers import words as rules_words
from game.games.hoppers.pieces.countryside import LEAVES
from game.games.hoppers.pieces.projection import Projection
from game.games.hoppers.pieces.town import Town, load_town
from game.games.hoppers.table import panels, prompts, spots, tallies
from game.games.hoppers.table.column import lay_out_column, least_height
from game.games.hoppers.table.controls import Aim, Controls
from game.games.hoppers.table.scripts import Stage
from game.games.hoppers.table.shown import Shown
from game.games.hoppers.table.town_picture import draw_land, draw_rings, piece_widgets
from game.games.hoppers.words import screen as words
from game.rules.hexes import Hex
from game.rules.hoppers.actions import Coast, Deliver, Power, Rest, Rush, Start
from game.rules.hoppers.events import DayStarted
from game.rules.hoppers.preview import closed_to
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import Action, Event, State
from game.scenes.table.frame import BUTTON_HEIGHT, draw_prompt, frame_for
from game.scenes.table.view import Heading, Host, Places, TableView
from game.ui.badge import draw_badge
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.effects import drift
from game.ui.intents import Command, Intent
from game.ui.motion import Script, between
from game.ui.scroller import Scroller
from game.ui.widgets import Drawing, Still, Widget
from game.words import table as table_words

BUTTONS_WIDTH = 244
DAWN_SECONDS = 0.6
MARKS: dict[type[Action], str] = {
    Start: "coast",
    Coast: "coast",
    Rest: "coast",
    Deliver: "coast",
    Rush: "rush",
    Power: "power",
}


class HoppersView(TableView):
    music = "hoppers"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        state = host.seen.state
        assert isinstance(state, HoppersState)
        self._state = state
        self._controls = Controls(host, state)
        self._scroller = Scroller()
        self._show_card_of: int | None = None
        """A seat whose card is yet to be scrolled into view."""
        self._couriers = [seat.character for seat in host.seen.seats]
        self.town = self._load_town(None)
        self._frame = frame = frame_for(host.app.window.area, host.app.settings.text_scale)
        shown = Shown.of(state)
        column = lay_out_column(frame.side, state, len(shown.tips), 1)
        hexes = [district.hexes for district in self.town.districts]
        self.stage = Stage(
            shown,
            self._couriers,
            self.names,
            state.setup.abilities,
            hexes,
            self._fit(),
            column,
            frame.stage.centre,
        )

    def show(self, state: State) -> None:
        assert isinstance(state, HoppersState)
        self._state = state
        self._controls = Controls(self.host, state)
        self._show_card_of = state.turn
        self.stage.shown = Shown.of(state)

    def script(self, event: Event) -> Script:
        if isinstance(event, DayStarted):
            self.host.app.screen.fade(DAWN_SECONDS / self.host.app.pace)
        return self.stage.script(event)

    def log_line(self, event: Event) -> str | None:
        return rules_words.log_line(event, self.names, [district.name for district in self.town.districts])

    def hint_sentence(self, hint: Hint) -> str:
        return rules_words.hint_sentence(hint)

    def next_target(self, action: Action) -> Hashable:
        return self._controls.next_target(action)

    def first_target(self) -> Hashable:
        return self._controls.first_target()

    def intercept(self, intent: Intent) -> bool:
        aim = self._controls.aim
        if intent is Command.BACK and aim is not Aim.RIDE and not self._controls.must_rest:
            self._controls.toggle(aim)
            return True
        return False

    def assets_changed(self) -> None:
        self.town = self._load_town(self.town)
        self.stage.projection = self._fit()

    def heading(self) -> Heading:
        shown, state = self.stage.shown, self._state
        icon = "ui/icons/moon" if shown.hour > 0.8 else "ui/icons/sun"
        heading = partial(Heading, words.day_of(shown.day), icon)
        name = self.names[shown.turn]
        if state.winner is not None:
            return heading(state.winner, table_words.wins(self.names[state.winner]))
        if shown.all_resting:
            return heading(None, words.PAYING_TIPS)
        if not self.host.deciding:
            return heading(shown.turn, words.riding(name))
        title, detail = prompts.request(self._controls, state, name)
        return heading(shown.turn, title, self._outcome(self.host.focused_id) or detail)

    def places(self, area: Box) -> Places:
        return frame_for(area, self.host.app.settings.text_scale).places

    def widgets(self, canvas: Canvas, area: Box) -> Iterator[Widget]:
        frame = frame_for(area, canvas.text_scale)
        if frame != self._frame:
            self._frame = frame
            self.stage.projection, self.stage.centre = self._fit(), frame.stage.centre
        town, projection, shown = self.town, self.stage.projection, self.stage.shown
        offers = self._controls.offers()
        yield Still(draw_land, town, projection, frame, self._covered(), shown.hour)
        yield Drawing(partial(self._draw_rings, offers))
        yield Drawing(partial(self._draw_focus, offers), live=True)
        yield Still(town.draw_buildings, projection)
        yield from piece_widgets(projection, shown, self._couriers)
        if self._badged:
            yield Drawing(partial(self._draw_badges, offers))
        yield Drawing(self._draw_ambience, live=True)
        for place in town.spaces:
            yield self._controls.hex_target(
                place, projection, place in offers, partial(self._describe, place)
            )
        yield Drawing(partial(draw_prompt, self.host, frame), live=True)
        yield from self._controls.buttons(self._buttons_box())
        least = least_height(len(self._couriers), len(shown.tips), self.host.app.settings.text_scale)
        if self._show_card_of is not None:
            self._scroller.reveal(self.stage.column.cards[self._show_card_of].box)
            self._show_card_of = None
        yield from self._scroller.view(frame.side, max(least, frame.side.h), self._column)

    @property
    def _badged(self) -> bool:
        riding = self._state.phase is not Phase.START and self._controls.aim is not Aim.REST
        return self.host.deciding and riding

    def _column(self, box: Box) -> Iterator[Widget]:
        shown, seats = self.stage.shown, self.host.seen.seats
        column = lay_out_column(box, self._state, len(shown.tips), self.host.app.settings.text_scale)
        self.stage.column = column
        for number, (card, seat) in enumerate(zip(column.cards, seats, strict=True)):
            yield from panels.card_widgets(card, number, seat, shown, self._state)
        yield from tallies.tips_widgets(column, self.town.districts, seats, shown)
        if column.tracks:
            yield Still(tallies.draw_tracks, column.tracks, self._state.setup.tracks)

    def _load_town(self, before: Town | None) -> Town:
        return load_town(
            self.host.app.pack, self._state.setup.town, self.host.seen.boards, before, self.host.app.say
        )

    def _buttons_box(self) -> Box:
        return self._frame.stage.cut_right(BUTTONS_WIDTH)[0].cut_bottom(2 * BUTTON_HEIGHT + 4)[0]

    def _covered(self) -> tuple[Box, ...]:
        """Where buttons lie over the stage."""
        above, row = self._buttons_box().rows(2, 4)
        return self._frame.tools, row, *(above.columns(2)[1:] if self._state.setup.abilities else ())

    def _fit(self) -> Projection:
        return self.town.fitted(self._frame.stage, self._covered())

    def _outcome(self, place: Hashable) -> str:
        """What pressing a hex would cost and bring."""
        if not self.host.deciding or not isinstance(place, tuple) or place not in self.town.spaces:
            return ""
        action = self._controls.action_at(place)
        if isinstance(action, Coast | Rush | Power) and self.host.objection(action) is None:
            return words.outcome(action, self._controls.preview(action))
        return ""

    def _describe(self, place: Hex) -> str:
        space, shown = self.town.spaces[place], self.stage.shown
        tokens = [(self.names[token.seat], token.today) for token in shown.tokens[place]]
        riders = [self.names[seat] for seat in shown.seats_at(place)]
        district = self.town.districts[space.neighborhood].name
        progress = self._state.star_progress(shown.turn, place)
        ticked = self._badged and closed_to(self._state, self._state.turn, place) is None
        outcome = self._outcome(place) or (words.OPEN_TO_YOU if ticked else "")
        return words.space_tip(space.kind, district, progress, tokens, riders, outcome)

    def _draw_rings(self, offers: dict[Hex, Action], canvas: Canvas) -> None:
        for place, action in offers.items():
            draw_rings(canvas, self.stage.projection, MARKS[type(action)], [place])
        tipping = self.stage.shown.tipping
        if tipping and tipping.neighborhood is not None:
            draw_rings(
                canvas, self.stage.projection, "focus", self.town.districts[tipping.neighborhood].hexes
            )

    def _draw_focus(self, offers: dict[Hex, Action], canvas: Canvas) -> None:
        place, projection = self.host.focused_id, self.stage.projection
        if not isinstance(place, tuple) or place not in self.town.spaces:
            return
        draw_rings(canvas, projection, "focus", [place])
        if isinstance(action := offers.get(place), Coast | Rush):
            stops = [projection.near(step, -0.5, 0.26) for step in self._controls.preview(action).path]
            for start, end in pairwise(stops):
                for dot in range(1, 7):
                    canvas.picture("hoppers/marks/step", Box.around(between(start, end, dot / 6), 11))

    def _draw_badges(self, offers: dict[Hex, Action], canvas: Canvas) -> None:
        """What a delivery within reach would bring, which other places would take one, and which wait."""
        seat = self._state.turn
        for place in self.town.spaces:
            spot, closed = (
                spots.badge_point(self.stage.projection, place),
                closed_to(self._state, seat, place),
            )
            if place in offers and (points := self._controls.preview(offers[place]).points):
                draw_badge(canvas, spot, f"+{points}", "gold")
            elif closed is HoppersRefusal.NEEDS_MORE_DELIVERIES:
                draw_badge(
                    canvas,
                    spot,
                    "{}/{}".format(*self._state.star_progress(seat, place)),
                    "paper",
                )
            elif closed is None:
                canvas.picture("ui/icons/check", Box.around(spot, 17))

    def _draw_ambience(self, canvas: Canvas) -> None:
        shown, clock = self.stage.shown, self.host.clock
        place = shown.riders[shown.turn].place
        # A hint or a coach has an arrow too, and two would leave a player guessing.
        if place and self.host.deciding and self.host.pointed_at() is None:
            x, y = spots.rider_box(self.stage.projection, place).at(0.45, 0)
            canvas.picture("ui/pointer", Box.standing_on((x, y - 2 - 3 * math.sin(clock * 3)), 30, 30))
        if not self.host.app.settings.reduced_motion:
            drift(canvas, LEAVES, self._frame.stage, clock, 4, 16)
