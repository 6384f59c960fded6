"""A position of Harvest Hoppers: whose turn it is, what they may do, and how a day ends."""

from collections.abc import Sequence
from enum import Enum, auto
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
    DayEnded,
    DayStarted,
    DieRolled,
    GameEnded,
    LastCall,
    Loss,
    Passed,
    Rested,
    Started,
    VegetableFlipped,
)
from game.rules.hoppers.moves import coast_refusal, farm_refusal, legal_rests, rest_refusal, rush_refusal
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.powers import legal_powers, power_refusal
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import DAYS, HoppersSetup
from game.rules.hoppers.table import Table
from game.rules.hoppers.tips import tips
from game.rules.interface import CHANCE, Action, Event


class Phase(Enum):
    START = auto()
    MOVE = auto()
    """Coast, Rush or Rest."""
    ARRIVED = auto()
    """Deliver or Pass."""
    OVER = auto()


START, MOVE, ARRIVED, OVER = Phase


class HoppersState(Table):
    __slots__ = ("last_turn_taken", "phase", "player", "rest_order", "turn", "winner")

    def __init__(self, setup: HoppersSetup) -> None:
        super().__init__(setup)
        self.phase = START
        self.turn = 0
        """The seat whose turn it is, even while a die decides."""
        self.player = 0
        self.winner = None
        self.rest_order: tuple[int, ...] = ()
        """The seats that have rested today."""
        self.last_turn_taken = False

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
            return moves + legal_rests(self, courier) + legal_powers(self, courier, moved=False)
        if self.phase is ARRIVED:
            refused = self.delivery_refusal(courier, self.town.sites[courier.at], courier.basket)
            choices: list[Action] = [PASS] if refused else [DELIVER, PASS]
            return choices + legal_powers(self, courier, moved=True)
        if self.phase is START:
            return [Start(farm) for farm in self.town.farms if not farm_refusal(self, courier, farm)]
        return []

    def must_rest(self) -> HoppersRefusal | None:
        """Why the courier whose turn it is may not move, if there is a reason."""
        if not self.couriers[self.turn].basket:
            return HoppersRefusal.BASKET_EMPTY_MUST_REST
        return HoppersRefusal.LAST_OUT_MUST_REST if self.last_turn_taken else None

    def refusal(self, action: Action) -> HoppersRefusal | None:
        if self.rolls:
            if not isinstance(action, Roll):
                return HoppersRefusal.DIE_IS_ROLLING
            return None if action in ROLLS else HoppersRefusal.NO_SUCH_FACE
        courier = self.couriers[self.turn]
        if self.phase is MOVE:
            if isinstance(action, Rush):
                return self.must_rest() or rush_refusal(self, courier, action.to)
            if isinstance(action, Coast):
                return self.must_rest() or coast_refusal(self, courier, action.to)
            if isinstance(action, Rest):
                return rest_refusal(self, courier, action.to)
            if isinstance(action, Power):
                return self.must_rest() or power_refusal(self, courier, action.to, moved=False)
        elif self.phase is ARRIVED:
            if isinstance(action, Pass):
                return None
            if isinstance(action, Deliver):
                return self.delivery_refusal(courier, self.town.sites[courier.at], courier.basket)
            if isinstance(action, Power):
                return power_refusal(self, courier, action.to, moved=True)
        elif self.phase is START and isinstance(action, Start):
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
        if isinstance(action, Pass):
            events = self._pass(courier)
            self._end_turn(courier)
        elif isinstance(action, Rush):
            events = self._rush(courier, action.to)
            self.phase = ARRIVED
        elif isinstance(action, Coast):
            events = [self.ride(courier, (courier.at, action.to))]
            self.phase = ARRIVED
        elif isinstance(action, Deliver):
            events = self.deliver(courier, self.town.sites[courier.at])
            self._end_turn(courier)
        elif isinstance(action, Rest):
            events = self._rest(courier, action.to)
        elif isinstance(action, Start):
            events = self._start(courier, action.to)
        elif isinstance(action, Power):
            events = self._use_power(courier, action.to)
        else:
            assert isinstance(action, Roll)
            events = self._roll(action.face)
        self.player = CHANCE if self.rolls else None if self.phase is OVER else self.turn
        return events

    def _start(self, courier: Courier, farm: Hex) -> list[Event]:
        courier.place = farm
        self.turn = (self.turn + 1) % self.players
        if self.turn == 0:
            self.phase = MOVE
        return [Started(courier.seat, farm)]

    def _rush(self, courier: Courier, to: Hex) -> list[Event]:
        ability = courier.ability
        path = self.town.rush_paths(courier.at, ability.rush_reach(courier))[to]
        events: list[Event] = [self.ride(courier, path, rushed=True)]
        if not ability.rush_is_free(courier):
            events.append(self.drop(courier, Loss.RUSH))
        elif not courier.used_power:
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

    def _end_turn(self, courier: Courier) -> None:
        courier.used_power, courier.wind = False, 0
        seat = (self.turn + 1) % self.players
        while self.couriers[seat].resting:
            seat = (seat + 1) % self.players
        self.last_turn_taken = seat == self.turn
        self.turn = seat
        self.phase = MOVE

    def _rest(self, courier: Courier, farm: Hex | None) -> list[Event]:
        events: list[Event] = [Rested(courier.seat, farm, courier.basket)]
        if coins := courier.ability.coins_for_rest(self, courier):
            events += self.reward(courier, coins)
        courier.leftovers = courier.basket
        courier.place, courier.basket, courier.flipped, courier.resting = farm, 0, False, True
        self.rest_order += (courier.seat,)
        still_out = self.players - len(self.rest_order)
        if not still_out:
            courier.used_power, courier.wind = False, 0
            return events + self._end_day()
        self._end_turn(courier)
        if still_out == 1 and self.couriers[self.turn].basket:
            events.append(LastCall(self.turn))
        return events

    def _end_day(self) -> list[Event]:
        counted = self.tips_now()
        for tally in counted:
            for courier in self.couriers:
                courier.coins += tally.coins[courier.seat]
        ties_won = (
            [
                self.count_use(courier)
                for courier in self.couriers
                if any(
                    tally.coins[courier.seat] > tips(tally.counts, self.day)[courier.seat]
                    for tally in counted
                )
            ]
            if self.setup.abilities
            else []
        )
        return [
            DayEnded(self.day),
            *ties_won,
            *counted,
            self._end_game() if self.day == DAYS else self._start_day(),
        ]

    def _start_day(self) -> DayStarted:
        last = self.rest_order[-1]
        self.turn = last if self.players == 2 else (last + 1) % self.players
        self.day += 1
        self.served = 0
        self.rest_order = ()
        self.last_turn_taken = False
        for courier in self.couriers:
            courier.basket = courier.ability.morning_basket(courier)
            courier.resting = False
            courier.delivered_today = courier.lost_today = courier.uses_today = 0
        return DayStarted(self.day, self.turn, tuple([courier.basket for courier in self.couriers]))

    def _end_game(self) -> GameEnded:
        scores = self.scores()
        leaders = [seat for seat in self.rest_order if scores[seat] == max(scores)]
        self.phase, self.winner = OVER, leaders[0]
        return GameEnded(leaders[0], tie_broken=len(leaders) > 1)
