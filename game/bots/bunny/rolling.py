"""What the roll is worth to the roller, for each way of making it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import inf
from operator import mul

from game.bots.bunny.outlook import CHANCES, Outlook, Prospect
from game.rules.bunny import actions
from game.rules.bunny.cards import DIE_FACES, GIANT_BUNNY, TOTALS, Family
from game.rules.bunny.dice import pairs_by_total
from game.rules.interface import Action

_FACES = {face: DIE_FACES.count(face) / len(DIE_FACES) for face in DIE_FACES}
TRACTOR_CHOICES = Counter(tuple(sorted(pairs_by_total(dice))) for dice in product(DIE_FACES, repeat=3))


class Roll:
    """The worth of each total. `cash` says what a harvest of so many carrots is worth to the roller."""

    def __init__(self, outlook: Outlook, prospects: Iterable[Prospect], cash: Callable[[int], float]) -> None:
        self.outlook = outlook
        self.cash = cash
        self.standing = 0.0
        self.eaten = [0.0] * len(TOTALS)
        self.harvested = [0.0] * len(TOTALS)
        self.carrots = [0] * len(TOTALS)
        self.seeds = [0] * len(TOTALS)
        for prospect in prospects:
            top = prospect.top
            self.standing += prospect.standing
            self.eaten[top] += prospect.if_eaten
            self.harvested[top] += prospect.if_harvested
            self.carrots[top] += prospect.own_carrots
            self.seeds[top] += prospect.own_seeds

    def worth(self, total: int, bunny: int, partner_stake: float | None = None) -> float:
        if total == bunny:
            return self.eaten[total] + self.cash(0)
        if partner_stake is None:
            return self.harvested[total] + self.cash(self.carrots[total])
        share = self.seeds[total] // 2
        return self.harvested[total] + self.cash(self.carrots[total] - share) + partner_stake * share

    def alone(self, bunny: int) -> float:
        return expected_alone(
            [self.worth(total, bunny) for total in TOTALS], self.outlook.farm.has_third_die()
        )

    def together(self, bunny: int) -> float:
        rivals = self.outlook.state.players - 1
        usual_stake = (sum(self.outlook.stakes) - 1) / rivals
        worths = [self.worth(total, bunny, usual_stake) for total in TOTALS]
        return sum(chance * _best_of(rivals, worths[own:]) for own, chance in _FACES.items())

    def best_way(self, bunny: int) -> float:
        if self.outlook.state.players == 2:  # One partner's die is no choice, and it costs a share.
            return self.alone(bunny)
        return max(self.alone(bunny), self.together(bunny))

    def position(self) -> float:
        """The fields and the roll together, if the roller makes the most of it."""
        if self.outlook.farm.family is not Family.ICECREAM:
            return self.standing + self.best_way(GIANT_BUNNY)
        bunny = max(TOTALS, key=self._bunnys_help)
        return self.standing + self.best_way(bunny)

    def _bunnys_help(self, total: int) -> float:
        return CHANCES[total] * (self.worth(total, bunny=total) - self.worth(total, bunny=total + 1))


def expected_alone(worths: Sequence[float], third_die: bool) -> float:
    """From the worth of each total."""
    if not third_die:
        return float(sum(map(mul, CHANCES, worths)))
    best = (ways * max(map(worths.__getitem__, totals)) for totals, ways in TRACTOR_CHOICES.items())
    return sum(best) / TRACTOR_CHOICES.total()


def best_dice(roll: Roll) -> Action:
    """Where the Giant Bunny goes, how to roll, or which dice to count."""
    outlook, state = roll.outlook, roll.outlook.state

    def worth(action: Action) -> float:
        match action:
            case actions.MoveBunny(number):
                return roll.best_way(number)
            case actions.Harvest(together=True):
                return roll.together(state.giant_bunny) if state.players > 2 else -inf
            case actions.Harvest():
                return roll.alone(state.giant_bunny)
            case actions.Keep(total):
                return roll.worth(total, state.giant_bunny)
        assert isinstance(action, actions.Partner)
        return roll.worth(state.crop_after(action).total, state.giant_bunny, outlook.stakes[action.seat])

    return max(outlook.choices, key=worth)


def _best_of(dice: int, worth_by_face: Sequence[float]) -> float:
    """The expected worth of the best of several dice."""
    expected = at_most = before = 0.0
    for worth, chance in sorted(zip(worth_by_face, _FACES.values(), strict=False)):
        at_most += chance
        all_at_most = at_most**dice
        expected += worth * (all_at_most - before)
        before = all_at_most
    return expected
