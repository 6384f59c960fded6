"""The best single seed to sow."""

from math import inf

from game.bots.bunny.outlook import CHANCES, Outlook, Prospect
from game.rules.bunny.actions import Sow
from game.rules.bunny.cards import GIANT_BUNNY, TOTALS, Family

WORTH_UNDERNEATH = 1.8


def best_seed(outlook: Outlook) -> Sow:
    gains = _gains(outlook)
    best = max(gains, key=gains.__getitem__)
    if outlook.state.room_left(best.seat, best.field) == 1:
        return best
    # A Warehouse has room for more, so a seed with nothing better to do goes underneath first.
    spare = list(outlook.farm.hand)
    spare.remove(best.seed)
    elsewhere = dict.fromkeys(spare, -inf)
    for sow, gain in gains.items():
        if sow.seed in elsewhere and (sow.seat, sow.field) != (best.seat, best.field):
            elsewhere[sow.seed] = max(elsewhere[sow.seed], gain)
    idlest = min(elsewhere, key=elsewhere.__getitem__, default=None)
    if idlest is None or elsewhere[idlest] > WORTH_UNDERNEATH:
        return best
    return Sow(idlest, best.seat, best.field)


def _gains(outlook: Outlook) -> dict[Sow, float]:
    """What each sowing adds to the fields and to a roll of two dice."""
    now = outlook.prospects()
    bunny_now = [0.0] * len(TOTALS)
    for prospect in now.values():
        bunny_now[prospect.top] += _bunny(prospect)
    moves_bunny = outlook.farm.family is Family.ICECREAM
    gains = {}
    for sow in outlook.choices:
        assert isinstance(sow, Sow)
        height = len(outlook.state.farms[sow.seat].piles[sow.field])
        old, new = now[sow.seat, sow.field], outlook.prospect(sow.seat, sow.field, height + 1, sow.seed)
        bunny = bunny_now[:]
        bunny[old.top] -= _bunny(old)
        bunny[new.top] += _bunny(new)
        meal = max(bunny) - max(bunny_now) if moves_bunny else bunny[GIANT_BUNNY] - bunny_now[GIANT_BUNNY]
        gains[sow] = new.standing + _harvest(new) - old.standing - _harvest(old) + meal
    return gains


def _harvest(prospect: Prospect) -> float:
    return CHANCES[prospect.top] * (prospect.if_harvested + prospect.own_carrots)


def _bunny(prospect: Prospect) -> float:
    """What it changes if the Giant Bunny stands on this pile's number."""
    return CHANCES[prospect.top] * prospect.if_eaten - _harvest(prospect)
