"""What the network makes of a position, and the purchase that it likes best."""

from collections.abc import Iterable
from math import inf

from game.bots.bunny.features import features
from game.bots.network import Evaluator
from game.rules.bunny.actions import Build
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

USUAL_SEED = 2
"""Its odds are about average. It stands for a seed that is not known."""
FOLLOWED_UP = 3
"""After so many of the best first purchases, every second one is tried."""


def winning_odds(state: BunnyState, seat: int, network: Evaluator) -> float:
    """As log-odds, if this seat's turn ends here."""
    if state.winner is not None:
        return inf if state.winner == seat else -inf
    return network(features(state, seat))


def purchase_odds(state: BunnyState, choices: Iterable[Action], network: Evaluator) -> dict[Action, float]:
    """The log-odds after each sensible purchase, alone or with a second after it."""
    seat, positions = state.roller, _after_each(state, choices)
    odds = {purchase: winning_odds(after, seat, network) for purchase, after in positions.items()}
    firsts: dict[object, Action] = {}
    for purchase in sorted(odds, key=odds.__getitem__, reverse=True):
        if positions[purchase].phase is Phase.PURCHASE:
            firsts.setdefault(purchase.card if isinstance(purchase, Build) else purchase, purchase)
    if inf not in odds.values():
        for first in list(firsts.values())[:FOLLOWED_UP]:
            seconds = _after_each(positions[first], positions[first].legal_actions())
            odds[first] = max([winning_odds(after, seat, network) for after in seconds.values()])
    return odds


def best_purchase(state: BunnyState, choices: Iterable[Action], network: Evaluator) -> Action:
    odds = purchase_odds(state, choices, network)
    return max(odds, key=odds.__getitem__)


def _after_each(state: BunnyState, purchases: Iterable[Action]) -> dict[Action, BunnyState]:
    """The positions that they lead to. It skips repeats, and whatever knocks down as much as it builds."""
    farm, positions, tried = state.farms[state.roller], {}, set()
    for purchase in purchases:
        if isinstance(purchase, Build):
            card, field = purchase.card, purchase.field
            lost = state.demolition(card, field)
            key = card, purchase.payer, farm.buildings[field], farm.piles[field]
            if key in tried or (lost and lost.points >= state.cards[card].points):
                continue
            tried.add(key)
        after = positions[purchase] = state.copy()
        after.farms[state.roller].face_down = (USUAL_SEED,) * len(farm.face_down)
        after.apply(purchase)
    return positions
