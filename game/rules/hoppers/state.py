"""A position of Harvest Hoppers: whose turn it is, what they may do, and how a day ends."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, Self

from msgspec.structs import replace

from game.rules.hexes import Hex
from game.rules.hoppers.actions import (
    DELIVER,
    PASS,
    Coast,
    Deliver,
    Pass,
    Rest,
    Rush,
    Start,
    parse_action,
)
from game.rules.hoppers.events import (
    DayEnded,
    DayStarted,
    GameEnded,
    LastCall,
    Loss,
    Passed,
    Rested,
    Started,
    VegetableFlipped,
)
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import DAYS, FULL_BASKET, HoppersSetup
from game.rules.hoppers.table import Table
from game.rules.hoppers.town import RUSH_REACH
from game.rules.interface import Action, Event


class Phase(Enum):
    START = auto()
    MOVE = auto()
    """Coast, Rush or Rest."""
    ARRIVED = auto()
    """Deliver or Pass."""
    OVER = auto()


START, MOVE, ARRIVED, OVER = Phase
_FINAL_REST = Rest()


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
        courier = self.couriers[self.turn]
        if self.phase is MOVE:
            if self.must_rest():
                return self._rests(courier)
            return self.town.moves(courier.at, RUSH_REACH) + self._rests(courier)
        if self.phase is ARRIVED:
            refused = self.delivery_refusal(courier, self.town.sites[courier.at], courier.basket)
            return [PASS] if refused else [DELIVER, PASS]
        if self.phase is START:
            return [Start(farm) for farm in self.town.farms if not self._farm_refusal(courier, farm)]
        return []

    def _rests(self, courier: Courier) -> list[Action]:
        if self.day == DAYS:
            return [_FINAL_REST]
        taken = [other.place for other in self.couriers if other is not courier]
        return [rest for rest in self.town.rests if rest.to not in taken]

    def must_rest(self) -> HoppersRefusal | None:
        """Why the courier whose turn it is may not move, if there is a reason."""
        if not self.couriers[self.turn].basket:
            return HoppersRefusal.BASKET_EMPTY_MUST_REST
        return HoppersRefusal.LAST_OUT_MUST_REST if self.last_turn_taken else None

    def refusal(self, action: Action) -> HoppersRefusal | None:
        courier = self.couriers[self.turn]
        if self.phase is MOVE:
            if isinstance(action, Rush):
                return self.must_rest() or self._rush_refusal(courier, action.to)
            if isinstance(action, Coast):
                return self.must_rest() or self._coast_refusal(courier, action.to)
            if isinstance(action, Rest):
                return self._rest_refusal(courier, action.to)
        elif self.phase is ARRIVED:
            if isinstance(action, Pass):
                return None
            if isinstance(action, Deliver):
                return self.delivery_refusal(courier, self.town.sites[courier.at], courier.basket)
        elif self.phase is START and isinstance(action, Start):
            return self._farm_refusal(courier, action.to)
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
        return HoppersRefusal.UNKNOWN_ACTION

    def _coast_refusal(self, courier: Courier, to: Hex) -> HoppersRefusal | None:
        if to in self.town.sites[courier.at].adjacent:
            return None
        return self._nowhere_to_go(courier, to) or HoppersRefusal.TOO_FAR_TO_COAST

    def _rush_refusal(self, courier: Courier, to: Hex) -> HoppersRefusal | None:
        if to in self.town.rush_paths(courier.at, RUSH_REACH):
            return None
        if to in self.town.sites[courier.at].adjacent:
            return HoppersRefusal.TOO_NEAR_TO_RUSH
        return self._nowhere_to_go(courier, to) or HoppersRefusal.TOO_FAR_TO_RUSH

    def _nowhere_to_go(self, courier: Courier, to: Hex) -> HoppersRefusal | None:
        if to not in self.town.sites:
            return HoppersRefusal.NOT_A_SPACE
        return HoppersRefusal.ALREADY_THERE if to == courier.place else None

    def _rest_refusal(self, courier: Courier, farm: Hex | None) -> HoppersRefusal | None:
        if self.day == DAYS:
            return None if farm is None else HoppersRefusal.NO_FARM_ON_LAST_DAY
        return HoppersRefusal.REST_NEEDS_A_FARM if farm is None else self._farm_refusal(courier, farm)

    def _farm_refusal(self, courier: Courier, farm: Hex) -> HoppersRefusal | None:
        if farm not in self.town.farms:
            return HoppersRefusal.NOT_A_FARM if farm in self.town.sites else HoppersRefusal.NOT_A_SPACE
        for other in self.couriers:
            if other.place == farm and other is not courier:
                return HoppersRefusal.FARM_TAKEN
        return None

    def _perform(self, action: Action) -> list[Event]:
        courier = self.couriers[self.turn]
        if isinstance(action, Pass):
            events = self._pass(courier)
            self._end_turn()
            return events
        if isinstance(action, Rush):
            self.phase = ARRIVED
            path = self.town.rush_paths(courier.at, RUSH_REACH)[action.to]
            return [self.ride(courier, path, rushed=True), self.drop(courier, Loss.RUSH)]
        if isinstance(action, Coast):
            self.phase = ARRIVED
            return [self.ride(courier, (courier.at, action.to))]
        if isinstance(action, Deliver):
            events = self.deliver(courier, self.town.sites[courier.at])
            self._end_turn()
            return events
        if isinstance(action, Rest):
            return self._rest(courier, action.to)
        assert isinstance(action, Start)
        return self._start(courier, action.to)

    def _start(self, courier: Courier, farm: Hex) -> list[Event]:
        courier.place = farm
        self.turn = self.player = (self.turn + 1) % self.players
        if self.turn == 0:
            self.phase = MOVE
        return [Started(courier.seat, farm)]

    def _pass(self, courier: Courier) -> list[Event]:
        if courier.flipped:
            return [self.drop(courier, Loss.PASS)]
        if not courier.basket:
            return [Passed(courier.seat)]
        courier.flipped = True
        return [VegetableFlipped(courier.seat)]

    def _end_turn(self) -> None:
        seat = (self.turn + 1) % self.players
        while self.couriers[seat].resting:
            seat = (seat + 1) % self.players
        self.last_turn_taken = seat == self.turn
        self.turn = self.player = seat
        self.phase = MOVE

    def _rest(self, courier: Courier, farm: Hex | None) -> list[Event]:
        events: list[Event] = [Rested(courier.seat, farm, courier.basket)]
        courier.place, courier.basket, courier.flipped, courier.resting = farm, 0, False, True
        self.rest_order += (courier.seat,)
        still_out = self.players - len(self.rest_order)
        if not still_out:
            return events + self._end_day()
        self._end_turn()
        if still_out == 1 and self.couriers[self.turn].basket:
            events.append(LastCall(self.turn))
        return events

    def _end_day(self) -> list[Event]:
        counted = self.tips_now()
        for tally in counted:
            for courier in self.couriers:
                courier.coins += tally.coins[courier.seat]
        return [DayEnded(self.day), *counted, self._end_game() if self.day == DAYS else self._start_day()]

    def _start_day(self) -> DayStarted:
        last = self.rest_order[-1]
        self.turn = self.player = last if self.players == 2 else (last + 1) % self.players
        self.day += 1
        self.served = 0
        self.rest_order = ()
        self.last_turn_taken = False
        for courier in self.couriers:
            courier.basket = FULL_BASKET
            courier.resting = False
            courier.delivered_today = courier.lost_today = courier.uses_today = 0
        return DayStarted(self.day, self.turn, tuple([courier.basket for courier in self.couriers]))

    def _end_game(self) -> GameEnded:
        scores = self.scores()
        leaders = [seat for seat in self.rest_order if scores[seat] == max(scores)]
        self.phase, self.player, self.winner = OVER, None, leaders[0]
        return GameEnded(leaders[0], tie_broken=len(leaders) > 1)
