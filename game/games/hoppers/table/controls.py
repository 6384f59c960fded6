"""A person's choices: what a press on a hex or a button means, and what it would bring."""

from collections.abc import Hashable, Iterator
from enum import Enum, auto
from functools import cached_property, partial
from typing import NamedTuple

from game.games.hoppers.words.abilities import ability_button
from game.games.hoppers.words.refusals import refusal_sentence
from game.language import tr, tr_as, tr_count
from game.rules.hexes import Hex, neighbors
from game.rules.hoppers.actions import DELIVER, PASS, Coast, Power, Rest, Rush, Start
from game.rules.hoppers.preview import Preview, ability_status, points_by_power, preview
from game.rules.hoppers.state import HoppersState, Phase
from game.rules.interface import Action
from game.scenes.table.host import Host
from game.ui.box import Box
from game.ui.dialog import Answer, Question
from game.ui.widgets import Button


class Aim(Enum):
    """What a press on a hex is for. The last two are also the ids of their buttons."""

    RIDE = auto()
    RUSH = auto()
    """The long way round to the space next door."""
    REST = auto()
    POWER = auto()


class Offer(NamedTuple):
    action: Action
    preview: Preview
    by_power: int = 0
    """What the courier's ability could gain after this ride, where no plain delivery can be made."""


class Controls:
    """Made afresh for each position."""

    def __init__(self, host: Host, state: HoppersState) -> None:
        self._host = host
        self._state = state
        self._courier = state.couriers[state.turn]
        self.must_rest = state.phase is Phase.MOVE and state.must_rest() is not None
        self.usual_aim = Aim.REST if self.must_rest and not state.is_last_day else Aim.RIDE
        self.aim = self.usual_aim
        self._previews: dict[Action, Preview] = {}
        self._offers: dict[Aim, dict[Hex, Offer]] = {}

    @cached_property
    def powers(self) -> list[Power]:
        return [action for action in self._state.legal_actions() if isinstance(action, Power)]

    @cached_property
    def better_powers(self) -> list[Power]:
        """After the ride, the uses of an ability that would gain more than a plain delivery."""
        if self._state.phase is not Phase.ARRIVED:
            return []
        plain = 0 if self._state.refusal(DELIVER) else self.preview(DELIVER).points
        return [power for power in self.powers if self.preview(power).points > plain]

    def action_at(self, place: Hex) -> Action:
        """What pressing this hex asks for, legal or not."""
        if self._state.phase is Phase.START:
            return Start(place)
        if self.aim is Aim.REST:
            return Rest(place)
        if self.aim is Aim.POWER or Power(place) in self.better_powers:
            return Power(place)
        if self._state.phase is Phase.ARRIVED and place == self._courier.place:
            return Power() if Power() in self.better_powers else DELIVER
        adjacent = self._courier.place in neighbors(place)
        return Coast(place) if adjacent and self.aim is Aim.RIDE else Rush(place)

    def offers(self) -> dict[Hex, Offer]:
        """The hexes on which the rules allow a press now."""
        if not self._host.deciding:
            return {}
        if self.aim not in self._offers:
            actions = {place: self.action_at(place) for place in self._state.town.sites}
            self._offers[self.aim] = {
                place: self._offer(action)
                for place, action in actions.items()
                if not self._state.refusal(action)
            }
        return self._offers[self.aim]

    def preview(self, action: Action) -> Preview:
        if action not in self._previews:
            self._previews[action] = preview(self._state, action)
        return self._previews[action]

    def press_hex(self, place: Hex) -> None:
        if place != self._courier.place or not self._can_ride or self.aim not in (Aim.RIDE, Aim.RUSH):
            self._play(self.action_at(place))
        elif self.aim is Aim.RUSH:
            self.toggle(Aim.RUSH)
        else:
            question = tr(
                "To ride, press another space. Want to drop a vegetable on a short ride? Go the long way."
            )
            answers = Answer(tr("OK"), primary=True), Answer(tr("Go the long way"), self.switch_way)
            self._host.app.push(Question(self._host.app, tr("You are here"), question, answers))

    def switch_way(self) -> None:
        """A Rush to the space next door is seldom wanted, so it has a key but no button."""
        if self._can_ride:
            self.toggle(Aim.RUSH)

    def buttons(self, box: Box) -> Iterator[Button]:
        """Each has its own place all game, so that a press meant for one never lands on another."""
        state = self._state
        if not self._host.deciding:
            return
        deliver, skip, power, rest = box.grid(2, 2, 4)
        no_delivery = state.refusal(DELIVER)
        if state.phase is Phase.ARRIVED:
            yield Button(
                DELIVER,
                deliver,
                partial(self._play, DELIVER),
                tr("Deliver"),
                icon="check",
                primary=True,
                refusal=refusal_sentence(no_delivery) if no_delivery else None,
            )
            label, best = tr_as("deliver nothing", "Pass"), bool(no_delivery) and not self.better_powers
            yield Button(PASS, skip, partial(self._play, PASS), label, primary=best)
        label = ability_button(state.setup.abilities[state.turn].id) if state.setup.abilities else ""
        if label and state.phase is not Phase.START:
            # Any target will do, to hear from the rules why the ability cannot be used.
            why_not = (
                None if self.powers else state.refusal(Power(self._courier.place if self._aimed else None))
            )
            yield Button(
                Aim.POWER,
                power,
                self._use_power,
                label,
                icon="sparkle",
                on=self.aim is Aim.POWER,
                primary=bool(no_delivery and self.better_powers),
                refusal=refusal_sentence(why_not) if why_not else None,
            )
        if state.phase is Phase.MOVE:
            rest, label = (
                (rest, tr_as("end the day", "Rest")) if label else (box.rows(2, 4)[1], tr("Rest for the day"))
            )
            yield Button(Aim.REST, rest, self._rest, label, icon="rest", on=self.aim is Aim.REST)

    def toggle(self, aim: Aim) -> None:
        self.aim = self.usual_aim if self.aim is aim else aim
        if self._host.app.pointer is None:
            self._host.focus = None

    def next_target(self, action: Action) -> Hashable:
        if not isinstance(action, Start | Coast | Rush | Rest | Power):
            return action
        if action.to and self.action_at(action.to) == action:
            return action.to
        if isinstance(action, Rest | Power):
            return Aim.REST if isinstance(action, Rest) else Aim.POWER
        return self._courier.place if self.aim in (Aim.RIDE, Aim.RUSH) else self.aim

    def first_target(self) -> Hashable:
        if not self._host.deciding:  # Or the keys would wait on Undo, for a press that is meant to hurry.
            return self._courier.place or "basket"
        if self._state.phase is Phase.ARRIVED and self.aim is Aim.RIDE:
            if not self._state.refusal(DELIVER):
                return DELIVER
            return Aim.POWER if self.better_powers else PASS
        if self.aim in (Aim.RIDE, Aim.RUSH) and self._courier.place:
            return Aim.REST if self.must_rest else self._courier.place
        return next(iter(self.offers()), None)

    @property
    def _can_ride(self) -> bool:
        return self._host.deciding and self._state.phase is Phase.MOVE and not self.must_rest

    def _offer(self, action: Action) -> Offer:
        outcome = self.preview(action)
        # An aimed ability helps from nearly everywhere, so it is marked on free rides only.
        worth_marking = isinstance(action, Coast) or (isinstance(action, Rush) and not self._aimed)
        return Offer(
            action, outcome, points_by_power(self._state, action) if worth_marking and outcome.refusal else 0
        )

    @cached_property
    def _aimed(self) -> bool:
        return ability_status(self._state, self._state.turn).aimed

    def _rest(self) -> None:
        if self._state.is_last_day:
            self._play(Rest())
            return
        self.toggle(Aim.REST)
        if self.must_rest:
            self._host.app.say(tr("Choose a Farm to rest at"))

    def _use_power(self) -> None:
        if self._aimed:
            self.toggle(Aim.POWER)
        else:
            self._play(Power())

    def _play(self, action: Action) -> None:
        wasteful = isinstance(action, Rest) and self._courier.basket and not self.must_rest
        if not wasteful or self._host.objection(action):
            self._host.attempt(action)
            return
        self.aim = self.usual_aim
        question = tr_count(
            "You still have a vegetable. Resting now gives it up, and ends your day.",
            "You still have {count} vegetables. Resting now gives them up, and ends your day.",
            self._courier.basket,
        )
        rest = Answer(tr_as("end the day", "Rest"), partial(self._host.attempt, action))
        answers = Answer(tr("Keep riding"), primary=True), rest
        self._host.app.push(Question(self._host.app, tr("Rest already?"), question, answers))
