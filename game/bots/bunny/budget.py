"""Hard's view of carrots: they are worth what they buy this turn and next, and how soon the rest can win."""

from game.bots.bunny.income import income
from game.bots.bunny.outlook import Outlook
from game.bots.bunny.race import BARE_ROUND, RICHEST, best_offers, good_rounds, turns_to_win
from game.bots.bunny.shopping import Deal, deals, purse_worth
from game.rules.bunny.actions import Done, Expand
from game.rules.bunny.cards import RELIEF_CARROTS
from game.rules.interface import Action

WIN_NOW = 17.0
WIN_NEXT_TURN = 3.0
INCOME_GROWTH = 1.2
BENEFIT_NEXT_TURN = 0.75
EMPTY_PURSE = 0.8
TRUST_IN_THE_RACE = 0.3
"""The race leaves out the rivals, so it is blended with the plain worth of points and carrots."""
TRUST_IN_THE_SHOP = 0.5
"""A harvest may be robbed before it is spent, so what it buys is blended with its face value."""


class Budget:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._income = round(INCOME_GROWTH * income(outlook.farm, outlook.state.players, outlook.weights))
        self._rounds = good_rounds(self._income)
        self._menu = _menu(outlook)
        self._scoring = [deal for deal in self._menu if deal.points > 0]
        offers = best_offers(frozenset((deal.cost, deal.points) for deal in self._scoring))
        self._turns = turns_to_win(offers, self._income, outlook.state.setup.goal)
        self._delay = BENEFIT_NEXT_TURN * outlook.rounds_left / (outlook.rounds_left + 1)
        self._cash: dict[int, float] = {}
        self._shopping: dict[tuple[int, int], float] = {}

    def cash(self, gained: int) -> float:
        """The worth of harvesting this many carrots, then buying well."""
        if gained not in self._cash:
            carrots = self.outlook.farm.carrots + gained or RELIEF_CARROTS
            best = max(self.after(deal, carrots) for deal in self._menu if deal.cost <= carrots)
            blend = TRUST_IN_THE_SHOP * best + (1 - TRUST_IN_THE_SHOP) * carrots
            self._cash[gained] = self.outlook.weights.own_crop * blend
        return self._cash[gained]

    def after(self, deal: Deal, carrots: int) -> float:
        """The worth of ending the turn with this deal paid for out of these carrots."""
        missing, left = self.outlook.points_missing - deal.points, carrots - deal.cost
        if missing <= 0:
            return WIN_NOW
        race = TRUST_IN_THE_RACE * self._next_turn(missing, min(left, RICHEST))
        plain = (1 - TRUST_IN_THE_RACE) * purse_worth(missing, left)
        return self.outlook.weights.investment * deal.benefit + race + plain

    def _next_turn(self, missing: int, carrots: int) -> float:
        worth = BARE_ROUND * self._shop(missing, carrots or RELIEF_CARROTS) - self._income
        for chance, gain in self._rounds:
            worth += chance * self._shop(missing, carrots + gain)
        return worth if carrots else worth + EMPTY_PURSE

    def _shop(self, missing: int, carrots: int) -> float:
        """The worth of next turn's best purchase. Each turn still needed after it costs a round's income."""
        if (missing, carrots) not in self._shopping:
            best = -self._income * self._turns[missing][min(carrots, RICHEST)]
            for deal in self._scoring:
                if deal.cost <= carrots:
                    turns = self._turns[max(missing - deal.points, 0)][min(carrots - deal.cost, RICHEST)]
                    worth = self._delay * deal.benefit - self._income * turns if turns else WIN_NEXT_TURN
                    best = max(best, worth)
            self._shopping[missing, carrots] = best
        return self._shopping[missing, carrots]


def _menu(outlook: Outlook) -> list[Deal]:
    """The best deal in the shop for each price and score, whether or not there are carrots for it yet."""
    shop, supply, farm = outlook.state.shop, outlook.state.supply, outlook.farm
    sites = {buildings: field for field, buildings in enumerate(farm.buildings)}.values()
    wishes: list[Action] = [Done(), Expand()] if farm.face_down else [Done()]
    wishes += [buy for buy in shop.buys if supply[buy.card] and buy.card not in farm.tools]
    wishes += [builds[field] for card, builds in shop.builds.items() if supply[card] for field in sites]
    worst_first = sorted(deals(outlook, wishes).values(), key=lambda deal: deal.benefit)
    return list({(deal.cost, deal.points): deal for deal in worst_first}.values())
