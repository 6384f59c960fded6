"""Whose turn it is: the start, resting, the last call, and the end of a day and of the game."""

from enum import Enum, auto

from game.rules.hexes import Hex
from game.rules.hoppers.events import DayEnded, DayStarted, GameEnded, LastCall, Rested, Started, TipsCounted
from game.rules.hoppers.pieces import Courier
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import HoppersSetup
from game.rules.hoppers.table import Table
from game.rules.hoppers.tips import tips
from game.rules.interface import Event


class Phase(Enum):
    START = auto()
    MOVE = auto()
    """Coast, Rush or Rest."""
    ARRIVED = auto()
    """Deliver or Pass."""
    OVER = auto()


START, MOVE, ARRIVED, OVER = Phase


class Turns(Table):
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

    def must_rest(self) -> HoppersRefusal | None:
        """Why the courier whose turn it is may not move, if there is a reason."""
        if not self.couriers[self.turn].basket:
            return HoppersRefusal.BASKET_EMPTY_MUST_REST
        return HoppersRefusal.LAST_OUT_MUST_REST if self.last_turn_taken else None

    def _start(self, courier: Courier, farm: Hex) -> list[Event]:
        courier.place = farm
        self.turn = (self.turn + 1) % self.players
        if self.turn == 0:
            self.phase = MOVE
        return [Started(courier.seat, farm)]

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
            return events + self._end_day()
        self._end_turn(courier)
        if still_out == 1 and self.couriers[self.turn].basket:
            events.append(LastCall(self.turn))
        return events

    def _end_day(self) -> list[Event]:
        day_ended = DayEnded(self.day)
        counted = self.tips_now()
        for tally in counted:
            for courier, coins in zip(self.couriers, tally.coins, strict=True):
                courier.coins += coins
        ties_won = [self.count_use(courier) for courier in self.couriers if self._won_a_tie(courier, counted)]
        what_next = self._end_game() if self.is_last_day else self._start_day()
        return [day_ended, *ties_won, *counted, what_next]

    def _won_a_tie(self, courier: Courier, counted: list[TipsCounted]) -> bool:
        return courier.ability.wins_ties(self.day) and any(
            tally.coins[courier.seat] > tips(tally.counts, self.day)[courier.seat] for tally in counted
        )

    def _start_day(self) -> DayStarted:
        last = self.rest_order[-1]
        self.turn = last if self.players == 2 else (last + 1) % self.players
        self.day += 1
        self.served = 0
        self.rest_order = ()
        self.last_turn_taken = False
        for courier in self.couriers:
            courier.basket = courier.ability.morning_basket(courier)
            courier.resting = courier.used_power = False
            courier.delivered_today = courier.lost_today = courier.uses_today = courier.wind = 0
        return DayStarted(self.day, self.turn, tuple([courier.basket for courier in self.couriers]))

    def _end_game(self) -> GameEnded:
        scores = self.scores()
        leaders = [seat for seat in self.rest_order if scores[seat] == max(scores)]
        self.phase, self.winner = OVER, leaders[0]
        return GameEnded(leaders[0], tie_broken=len(leaders) > 1)
