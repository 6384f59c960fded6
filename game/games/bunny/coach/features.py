"""How each farm stands, as the numbers that the chance of winning is fitted to. Hands play no part."""

from math import log, sqrt

from game.bots.bunny.income import income
from game.bots.bunny.outlook import CHANCES
from game.bots.bunny.race import RICHEST, Offer, best_offers, turns_to_win
from game.bots.bunny.weights import NORMAL
from game.rules.bunny.actions import Keep, Partner
from game.rules.bunny.cards import FIELD_POINTS, FIELD_PRICE, TOTALS
from game.rules.bunny.phase import Phase
from game.rules.bunny.preview import after, could_win, payout
from game.rules.bunny.state import BunnyState

USUAL_INCOME = 6
LONGEST_RACE = 30
BEFORE_THE_ROLL = Phase.SOW, Phase.BUNNY, Phase.HARVEST, Phase.ROLL
AFTER_THE_ROLL = Phase.STEAL, Phase.TAKE, Phase.REFILL, Phase.PURCHASE


def richest_dice(state: BunnyState) -> Keep | Partner | None:
    """While the roller has a choice of dice: the one that gains most carrots on the others."""

    def gain(choice: Keep | Partner) -> float:
        carrots = state.crop_after(choice).carrots
        return carrots.pop(state.roller) - sum(carrots) / len(carrots)

    choices = [each for each in state.legal_actions() if isinstance(each, Keep | Partner)]
    return max(choices, key=gain, default=None)


def features(state: BunnyState) -> list[list[float]]:
    if state.phase in (Phase.KEEP, Phase.PARTNER) and (dice := richest_dice(state)):
        state = after(state, dice)
    stock = [state.cards[card] for card in state.shop.builds if state.supply[card]]
    wares = {(card.price, card.points) for card in stock if card.points} | {(FIELD_PRICE, FIELD_POINTS)}
    offers = best_offers(frozenset(wares))
    rows = [_farm(state, seat, offers) for seat in range(state.players)]
    nearness = 1 / sqrt(0.5 + min(row[0] for row in rows))
    return [[*row, *[each * nearness for each in row]] for row in rows]


def _farm(state: BunnyState, seat: int, offers: tuple[Offer, ...]) -> list[float]:
    """The first number is how many rounds the seat is from winning."""
    farm, goal = state.farms[seat], state.setup.goal
    missing, race = min(max(goal - farm.score, 1), goal), turns_to_win(offers, USUAL_INCOME, goal)
    ripe = dict.fromkeys(TOTALS, 0)
    for field, seeds in enumerate(farm.piles):
        if seeds and seeds[-1] != state.giant_bunny:
            ripe[seeds[-1]] += payout(farm, field) + farm.theft(field)

    def after_shopping(carrots: int) -> float:
        purse = min(carrots, RICHEST)
        choices = [(0, 0), *offers]
        return min(race[max(missing - more, 0)][purse - price] for price, more in choices if price <= purse)

    rolling = seat == state.roller and state.phase in BEFORE_THE_ROLL
    shopping = seat == state.roller and state.phase in AFTER_THE_ROLL
    if rolling:
        outcomes = [(CHANCES[total], after_shopping(farm.carrots + ripe[total])) for total in TOTALS]
    elif shopping and not state.first_purchase:
        outcomes = [(1, after_shopping(farm.carrots))]
    else:
        outcomes = [(1, race[missing][min(farm.carrots, RICHEST)])]
    wins_now = shopping and state.phase is Phase.PURCHASE and could_win(state, seat)
    lag = (seat - state.roller) % state.players / state.players
    if lag or not state.round:  # Its next turn is still to come in this round.
        lag -= 1
    rounds = 0 if wins_now else min(sum(chance * turns for chance, turns in outcomes), LONGEST_RACE) + lag
    expected = sum(CHANCES[total] * carrots for total, carrots in ripe.items())
    return [
        max(rounds, 0),
        log(0.3 + max(rounds, 0)),
        float(wins_now),
        sum(chance for chance, turns in outcomes if not turns),
        missing,
        min(farm.carrots, RICHEST),
        sum(map(len, farm.piles)),
        expected,
        expected * (rolling and state.phase is not Phase.SOW),
        float(rolling and state.phase is Phase.SOW),
        income(farm, state.players, NORMAL),
        lag,
    ]
