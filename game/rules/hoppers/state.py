"""A position of Harvest Hoppers: what may be played, and what it does."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec.structs import replace

from game.rules.hexes import Hex
from game.rules.hoppers.abilities.hooks import Active, Timing
from game.rules.hoppers.actions import (
    DELIVER,
    PASS,
    ROLLS,
    Coast,
    Deliver,
    Pass,
    Power,
    Rest,
    Roll,
    Rush,
    Start,
    parse_action,
)
from game.rules.hoppers.events import (
    DieRolled,
    Loss,
    Passed,
    VegetableFlipped,
)
from game.rules.hoppers.moves import coast_refusal, farm_refusal, legal_rests, rest_refusal, rush_refusal
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.powers import legal_powers, power_refusal
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.turns import ARRIVED, MOVE, OVER, START, Phase, Turns
from game.rules.interface import CHANCE, Action, Event

__all__ = ["HoppersState", "Phase"]


class HoppersState(Turns):
    # Actions are told apart with `type(...) is`, which is several times faster here than `match`.
    __slots__ = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.setup = self.setup
        twin.players = self.players
        twin.town = self.town
        twin.couriers = [replace(courier) for courier in self.couriers]
        twin.day = self.day
        twin.served = self.served
        twin.rolls = self.rolls
        twin.phase = self.phase
        twin.turn = self.turn
        twin.player = self.player
        twin.winner = self.winner
        twin.rest_order = self.rest_order
        twin.last_turn_taken = self.last_turn_taken
        return twin

    def parse(self, text: str) -> Action:
        return parse_action(text)

    def trace_details(self) -> dict[str, Any]:
        return {
            "day": self.day,
            "baskets": [courier.basket for courier in self.couriers],
            "coins": [courier.coins for courier in self.couriers],
        }

    def chance_weights(self) -> Sequence[int]:
        return [1] * len(self.legal_actions())

    def legal_actions(self) -> Sequence[Action]:
        if self.rolls:
            return ROLLS
        courier = self.couriers[self.turn]
        if self.phase is MOVE:
            if self.must_rest():
                return legal_rests(self, courier)
            moves = self.town.moves(courier.at, courier.ability.rush_reach(courier))
            choices = moves + legal_rests(self, courier)
        elif self.phase is ARRIVED:
            refused = self.delivery_refusal(courier, self.town.sites[courier.at], courier.basket)
            choices = [PASS] if refused else [DELIVER, PASS]
        elif self.phase is START:
            return [Start(farm) for farm in self.town.farms if not farm_refusal(self, courier, farm)]
        else:
            return []
        if self.setup.abilities:
            choices += legal_powers(self, courier, moved=self.phase is ARRIVED)
        return choices

    def refusal(self, action: Action) -> HoppersRefusal | None:
        if self.rolls:
            if not isinstance(action, Roll):
                return HoppersRefusal.DIE_IS_ROLLING
            return None if action in ROLLS else HoppersRefusal.NO_SUCH_FACE
        courier = self.couriers[self.turn]
        if self.phase is MOVE:
            if type(action) is Rush:
                return self.must_rest() or rush_refusal(self, courier, action.to)
            if type(action) is Coast:
                return self.must_rest() or coast_refusal(self, courier, action.to)
            if type(action) is Rest:
                return rest_refusal(self, courier, action.to)
            if type(action) is Power:
                return self.must_rest() or power_refusal(self, courier, action.to, moved=False)
        elif self.phase is ARRIVED:
            if type(action) is Pass:
                return None
            if type(action) is Deliver:
                return self.delivery_refusal(courier, self.town.sites[courier.at], courier.basket)
            if type(action) is Power:
                return power_refusal(self, courier, action.to, moved=True)
        elif self.phase is START and type(action) is Start:
            return farm_refusal(self, courier, action.to)
        return self._out_of_order(action)

    def _out_of_order(self, action: Action) -> HoppersRefusal:
        if self.phase is OVER:
            return HoppersRefusal.GAME_OVER
        if self.phase is START:
            return HoppersRefusal.CHOOSE_A_FARM_FIRST
        match action:
            case Start():
                return HoppersRefusal.ALREADY_STARTED
            case Deliver() | Pass():
                return HoppersRefusal.MOVE_FIRST
            case Coast() | Rush() | Rest():
                return HoppersRefusal.ALREADY_MOVED
            case Roll():
                return HoppersRefusal.NO_DIE_TO_ROLL
        return HoppersRefusal.UNKNOWN_ACTION

    def _perform(self, action: Action) -> list[Event]:
        courier = self.couriers[self.turn]
        if type(action) is Pass:
            events = self._pass(courier)
            self._end_turn(courier)
        elif type(action) is Rush:
            events = self._rush(courier, action.to)
            self.phase = ARRIVED
        elif type(action) is Coast:
            events = [self.ride(courier, (courier.at, action.to))]
            self.phase = ARRIVED
        elif type(action) is Deliver:
            events = self.deliver(courier, self.town.sites[courier.at])
            self._end_turn(courier)
        elif type(action) is Rest:
            events = self._rest(courier, action.to)
        elif type(action) is Start:
            events = self._start(courier, action.to)
        elif type(action) is Power:
            events = self._use_power(courier, action.to)
        else:
            assert isinstance(action, Roll)
            events = self._roll(action.face)
        self.player = CHANCE if self.rolls else None if self.phase is OVER else self.turn
        return events

    def _rush(self, courier: Courier, to: Hex) -> list[Event]:
        ability = courier.ability
        path = self.town.rush_paths(courier.at, ability.rush_reach(courier))[to]
        events: list[Event] = [self.ride(courier, path, rushed=True)]
        if not ability.rush_is_free(courier, steps=len(path) - 1):
            events.append(self.drop(courier, Loss.RUSH))
        elif not courier.used_power:  # a power that freed this Rush has been counted already
            events.append(self.count_use(courier))
        if coins := ability.coins_for_rush(courier):
            events += self.reward(courier, coins)
        return events

    def _use_power(self, courier: Courier, to: Hex | None) -> list[Event]:
        ability = courier.ability
        assert isinstance(ability, Active)
        courier.used_power = True
        events = [self.count_use(courier), *ability.use(self, courier, self.town.sites[to or courier.at])]
        if ability.timing is Timing.AS_MOVE:
            self.phase = ARRIVED
        elif ability.timing is Timing.AS_DELIVERY:
            self._end_turn(courier)
        return events

    def _roll(self, face: int) -> list[Event]:
        roll, self.rolls = self.rolls[0], self.rolls[1:]
        courier = self.couriers[roll.seat]
        ability = courier.ability
        return [DieRolled(roll.seat, ability.id, face), *ability.rolled(self, courier, roll, face)]

    def _pass(self, courier: Courier) -> list[Event]:
        if courier.flipped:
            return [self.drop(courier, Loss.PASS)]
        if not courier.basket:
            return [Passed(courier.seat)]
        courier.flipped = True
        return [VegetableFlipped(courier.seat)]
