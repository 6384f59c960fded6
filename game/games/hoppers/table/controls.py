"""A person's choices: what a press on a hex or a button means, and what it would bring."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import cached_property, partial

from game.games.hoppers.pieces.projection import Projection, cell_holds
from game.games.hoppers.words import screen as words
from game.games.hoppers.words.abilities import ability_button, ability_text
from game.rules.hexes import Hex, neighbors
from game.rules.hoppers.actions import DELIVER, PASS, Coast, Power, Rest, Rush, Start
from game.rules.hoppers.preview import Preview, ability_status, preview
from game.rules.hoppers.setup import DAYS
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import Action
from game.scenes.table.view import Host
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.dialog import Answer, Question
from game.ui.intents import Command
from game.ui.widgets import Button, Target


class Aim(Enum):
    """What a press on a hex is for. Each but the first is a toggle, and is its button's id."""

    RIDE = auto()
    RUSH = auto()
    REST = auto()
    POWER = auto()


@dataclass(eq=False)
class HexTarget(Target):
    _: KW_ONLY
    cell: Box

    def hit(self, point: Point) -> bool:
        return cell_holds(self.cell, point)

    @property
    def shows_only_focus(self) -> bool:
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """Its ring is drawn with the ground, under the buildings."""


class Controls:
    """Made afresh for each position."""

    def __init__(self, host: Host, state: HoppersState) -> None:
        self._host = host
        self._state = state
        self._courier = state.couriers[state.turn]
        self.must_rest = state.phase is Phase.MOVE and state.must_rest() is not None
        self.aim = Aim.REST if self.must_rest and state.day < DAYS else Aim.RIDE
        self._previews: dict[Action, Preview] = {}

    @cached_property
    def has_power(self) -> bool:
        """Whether the courier may use an ability now."""
        return any(isinstance(action, Power) for action in self._state.legal_actions())

    def action_at(self, place: Hex) -> Action:
        """What pressing this hex asks for, legal or not."""
        if self._state.phase is Phase.START:
            return Start(place)
        if self.aim in (Aim.REST, Aim.POWER):
            return Rest(place) if self.aim is Aim.REST else Power(place)
        if self._state.phase is Phase.ARRIVED and place == self._courier.place:
            return DELIVER
        adjacent = self._courier.place in neighbors(place)
        return Coast(place) if adjacent and self.aim is Aim.RIDE else Rush(place)

    def offers(self) -> dict[Hex, Action]:
        """The hexes that can be pressed now."""
        actions = (
            {place: self.action_at(place) for place in self._state.town.sites} if self._host.deciding else {}
        )
        return {place: action for place, action in actions.items() if self._host.objection(action) is None}

    def preview(self, action: Action) -> Preview:
        if action not in self._previews:
            self._previews[action] = preview(self._state, action)
        return self._previews[action]

    def hex_target(
        self, place: Hex, projection: Projection, offered: bool, tip: Callable[[], str]
    ) -> HexTarget:
        cell = projection.cell(place)
        # Boxes that do not overlap keep the arrow keys going where the eye expects.
        box = cell.centred(cell.w * 0.7, cell.h * 0.96)
        return HexTarget(
            place, box, lambda: self._play(self.action_at(place)), cell=cell, tip=tip, tab_stop=offered
        )

    def buttons(self, box: Box) -> Iterator[Button]:
        """Two side by side, and the ability's above the right one."""
        if not self._host.deciding or self._state.phase is Phase.START:
            return
        above, row = box.rows(2, 4)
        left, right = row.columns(2, 6)
        if self._state.phase is Phase.ARRIVED:
            no_pass, no_delivery = self._host.objection(PASS), self._host.objection(DELIVER)
            gain = "" if no_delivery else words.gain(self.preview(DELIVER))
            yield Button(
                DELIVER,
                right,
                partial(self._play, DELIVER),
                words.DELIVER,
                icon="check",
                primary=True,
                refusal=no_delivery,
                tip=no_delivery or gain,
            )
            yield Button(
                PASS,
                left,
                partial(self._play, PASS),
                words.PASS,
                primary=no_delivery is not None,
                refusal=no_pass,
                tip=words.pass_tip(self._courier.flipped),
            )
        else:
            if not self.must_rest:
                yield Button(
                    Aim.RUSH,
                    left,
                    partial(self.toggle, Aim.RUSH),
                    words.RUSH,
                    icon="rush",
                    on=self.aim is Aim.RUSH,
                    tip=words.RUSH_TIP,
                    shortcut=Command.SWITCH,
                )
            yield Button(
                Aim.REST,
                right,
                self._rest,
                words.REST,
                icon="rest",
                on=self.aim is Aim.REST,
                tip=words.REST_TIP,
            )
        if self.has_power:
            spec = self._state.setup.abilities[self._state.turn]
            yield Button(
                Aim.POWER,
                above.columns(2, 6)[1],
                self._use_power,
                ability_button(spec.id),
                icon="sparkle",
                on=self.aim is Aim.POWER,
                tip=ability_text(spec),
            )

    def toggle(self, aim: Aim) -> None:
        self.aim = Aim.RIDE if self.aim is aim else aim
        if self._host.app.pointer is None:
            self._host.focus = None

    def next_target(self, action: Action) -> Hashable:
        match action:
            case Rest(to) | Power(to):
                aim = Aim.REST if isinstance(action, Rest) else Aim.POWER
                return to if to and self.aim is aim else aim
            case Start(to) | Coast(to) | Rush(to):
                if self.action_at(to) == action:
                    return to
                return Aim.RUSH if self.aim is Aim.RIDE else self.aim
        return action

    def first_target(self) -> Hashable:
        if self._state.phase is Phase.ARRIVED and self.aim is Aim.RIDE:
            return PASS if self._host.objection(DELIVER) else DELIVER
        if self.aim in (Aim.RIDE, Aim.RUSH) and self._courier.place:
            return self._courier.place
        return next(iter(self.offers()), None)

    def _rest(self) -> None:
        if self._state.day == DAYS:
            self._play(Rest())
        elif not self.must_rest:
            self.toggle(Aim.REST)

    def _use_power(self) -> None:
        if ability_status(self._state, self._state.turn).aimed:
            self.toggle(Aim.POWER)
        else:
            self._play(Power())

    def _play(self, action: Action) -> None:
        wasteful = isinstance(action, Rest) and self._courier.basket and not self.must_rest
        if wasteful and self._host.objection(action) is None:
            answers = (
                Answer(words.KEEP_RIDING),
                Answer(words.REST, partial(self._host.attempt, action), primary=True),
            )
            question = words.rest_question(self._courier.basket)
            self._host.app.push(Question(self._host.app, words.REST_TITLE, question, answers))
        else:
            self._host.attempt(action)
