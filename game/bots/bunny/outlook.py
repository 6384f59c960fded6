"""A position through one seat's eyes: every value is that seat's gain on its rivals, in carrots."""

from collections.abc import Sequence
from math import exp

from msgspec import Struct

from game.bots.bunny.income import harvest_extras, rolls_uncovered, rounds_to_win
from game.bots.bunny.weights import Weights
from game.rules.bunny.cards import GIANT_BUNNY, ODDS, RELIEF_CARROTS
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

RIVALRY_DROP = 0.17
"""Each more rival makes any one of them matter this much less."""
LEADER_FOCUS = 1.6
ROUNDS_RUN_OVER = 1.2
CHURCH_SEED_BONUS = 0.13
CHANCES = [ODDS[total] / 36 for total in ODDS]


class Prospect(Struct, frozen=True):
    """What a pile is worth, and how the roll that is due would change that by landing on its top seed."""

    top: int
    standing: float
    if_eaten: float
    if_harvested: float
    """Without `own_carrots`."""
    own_carrots: int = 0
    own_seeds: int = 0


class Outlook:
    def __init__(self, state: BunnyState, weights: Weights, noticed: Sequence[Action] = ()) -> None:
        assert state.player is not None
        self.state = state
        self.weights = weights
        self._noticed = noticed
        self.seat = state.player
        self.farm = state.farms[self.seat]
        self.points_missing = state.setup.goal - self.farm.score
        rounds = [rounds_to_win(farm, state.setup.goal, state.players, weights) for farm in state.farms]
        self.rounds_left = ROUNDS_RUN_OVER * min(rounds)
        self.stakes = self._stakes(rounds)
        """What a carrot for each seat is worth to this one."""
        time_left = self.rounds_left + 0.5
        self.seed_worth = weights.seed * time_left / (time_left + weights.last_rounds)
        self._uncovered = [
            (weights.own_top_lasts if seat == self.seat else weights.rival_top_lasts)
            + weights.top_lasts_longer
            * rolls_uncovered((seat - state.roller - 1) % state.players, state.players)
            for seat in range(state.players)
        ]
        self._prospects: dict[tuple[int, int, int, int], Prospect] = {}

    @property
    def choices(self) -> Sequence[Action]:
        """Every legal action, unless the seat has noticed only some."""
        return self._noticed or self.state.legal_actions()

    def _stakes(self, rounds: list[float]) -> list[float]:
        """The nearer a rival is to winning, the more its carrots hurt."""
        nearest = min(rounds[: self.seat] + rounds[self.seat + 1 :])
        spread = LEADER_FOCUS * (1 + self.rounds_left / 4)
        threats = [
            0 if seat == self.seat else exp((nearest - far) / spread) for seat, far in enumerate(rounds)
        ]
        rivalry = self.weights.rivalry - RIVALRY_DROP * (len(rounds) - 2)
        stakes = [-rivalry * threat / sum(threats) for threat in threats]
        stakes[self.seat] = 1
        return stakes

    def prospect(self, seat: int, field: int, height: int, top: int) -> Prospect:
        """For a pile of this height and top seed on this field. An empty pile's top is 0."""
        key = (seat, field, height, top)
        if (known := self._prospects.get(key)) is None:
            known = self._prospects[key] = self._appraise(seat, field, height, top)
        return known

    def prospect_of(self, seat: int, field: int, pile: tuple[int, ...]) -> Prospect:
        return self.prospect(seat, field, len(pile), pile[-1] if pile else 0)

    def prospects(self) -> dict[tuple[int, int], Prospect]:
        """For every active field as it is now."""
        return {
            (seat, field): self.prospect_of(seat, field, pile)
            for seat, farm in enumerate(self.state.farms)
            for field, pile in enumerate(farm.piles)
        }

    def _appraise(self, seat: int, field: int, height: int, top: int) -> Prospect:
        if not height:
            return Prospect(0, 0, 0, 0)
        farm, stake = self.state.farms[seat], self.stakes[seat]
        buildings = farm.buildings[field]
        crop = height + harvest_extras(farm, field, self.weights)
        standing = height * (self.seed_worth + CHURCH_SEED_BONUS * buildings.church)
        if top != GIANT_BUNNY:
            standing += self.later_chance(seat, top) * (crop - standing)
        elif not buildings.church:
            standing -= self.later_chance(seat, top) * standing
        if_eaten = 0 if buildings.church else -stake * standing
        if seat != self.seat:
            return Prospect(
                top, stake * standing, if_eaten, stake * (crop * self.weights.rival_crop - standing)
            )
        carrots = height + buildings.bonus + farm.fertilizer_bonus(field)
        return Prospect(top, standing, if_eaten, crop - carrots - standing, carrots, height)

    def later_chance(self, seat: int, top: int) -> float:
        """That a later turn's roll lands on this seed before it is covered."""
        return self._uncovered[seat] * CHANCES[top]

    def face_value(self, gained: int) -> float:
        """The roller's harvest, a carrot for a carrot, or the relief that comes instead."""
        return gained if gained or self.farm.carrots else RELIEF_CARROTS
