"""The roller's chance of winning, by the network, for any piles that its sowing might leave."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from game.bots.bunny.features import Role, Shelf
from game.bots.bunny.judgement import Estate, Pile, shelves
from game.bots.bunny.network import Network
from game.bots.bunny.rolling import expected_alone
from game.rules.bunny.cards import (
    GIANT_BUNNY,
    HIDDEN_SEED,
    RELIEF_CARROTS,
    TOTALS,
    BuildingType,
    Card,
    Family,
)
from game.rules.bunny.state import BunnyState

Piles: TypeAlias = tuple[tuple[Pile, ...], ...]
"""The roller's, and then the rival's."""
NO_HARVEST = 0
"""No seed has this number."""


class Forecast:
    def __init__(
        self, network: Network, estates: Sequence[Estate], carrots: Sequence[int], scarce: Sequence[Shelf]
    ) -> None:
        self._network, self._estates, self._carrots = network, estates, carrots
        self._household = estates[0].household
        self._settled = network.weighed([*scarce, *[estate.household for estate in estates]])
        self._known: dict[Piles, tuple[float, int]] = {}

    @staticmethod
    def of(state: BunnyState, network: Network) -> "Forecast":
        """It holds for a whole turn, so the last one is kept. That saves time and changes no choice."""
        seats = state.roller, 1 - state.roller
        estates = tuple([Estate.of(state, seat) for seat in seats])
        carrots = tuple([state.farms[seat].carrots for seat in seats])
        return _kept(network, estates, carrots, tuple(shelves(state)))

    def before_the_roll(self, piles: Piles) -> tuple[float, int]:
        """The chance, and the Giant Bunny's best number."""
        if piles not in self._known:
            self._known[piles] = self._best_roll(piles)
        return self._known[piles]

    def _best_roll(self, piles: Piles) -> tuple[float, int]:
        moves_bunny, third_die = (
            self._household.family is Family.ICECREAM,
            Card.TRACTOR in self._household.tools,
        )
        bunny = NO_HARVEST if moves_bunny else GIANT_BUNNY
        tops = {top for farm in piles for _, top in farm} | {NO_HARVEST}
        by_top = {top: self.after(piles, top, top == bunny) for top in tops}
        chances = [by_top.get(total, by_top[NO_HARVEST]) for total in TOTALS]
        rolls = [(expected_alone(chances, third_die), bunny)]
        for number in {top for _, top in piles[1] if moves_bunny and top}:
            eaten = [*chances[:number], self.after(piles, number, eaten=True), *chances[number + 1 :]]
            rolls.append((expected_alone(eaten, third_die), number))
        return max(rolls)

    def after(self, piles: Piles, total: int, eaten: bool) -> float:
        """Once this total is harvested or eaten, and before the purchases."""
        left, carrots, thefts = [[*farm] for farm in piles], [*self._carrots], [0, 0]
        for side, estate in enumerate(self._estates):
            for field, (height, top) in enumerate(piles[side]):
                if top != total or not height:
                    continue
                plot = estate.plots[field]
                if not eaten:
                    carrots[side] += height + plot.bonus
                    thefts[side] += plot.theft
                    left[side][field] = plot.refill, HIDDEN_SEED
                elif plot.type is not BuildingType.CHURCH:
                    left[side][field] = 0, HIDDEN_SEED
        loot = min(thefts[0], carrots[1])
        loot -= min(thefts[1], carrots[0] + loot)
        purse = carrots[0] + loot
        if not purse and carrots[0] == self._carrots[0]:
            purse = RELIEF_CARROTS
        own, rival = self._estates
        if purse >= own.winning_price:
            return 1.0
        parts = own.parts(Role.SHOPPER, left[0], purse) + rival.parts(Role.RIVAL, left[1], carrots[1] - loot)
        return self._network.chance(self._settled + self._network.weighed(parts))


_kept = lru_cache(maxsize=1)(Forecast)
