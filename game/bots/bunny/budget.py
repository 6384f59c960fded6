"""Hard's view of carrots: they are worth what they buy this turn, and how soon the rest can win."""

from game.bots.bunny.income import income
from game.bots.bunny.outlook import Outlook
from game.bots.bunny.race import BARE_ROUND, RICHEST, good_rounds, turns_to_win
from game.bots.bunny.shopping import Deal, deals
from game.rules.bunny.actions import Build, Buy, Done, Expand
from game.rules.bunny.cards import BUILDINGS, RELIEF_CARROTS, TOOLS, WINNING_SCORE
from game.rules.interface import Action

WIN_BONUS = 8.0
BENEFIT_SCALE = 1.0
PACE = 1.2
SPARE_CARROT = 0.0
LINEAR = 0.2
LATER = 0.7
NEXT_WIN = 3.0


class Budget:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.income = round(PACE * income(outlook.farm, outlook.state.players))
        self.menu = self._menu()
        single = {(deal.cost, deal.points) for deal in self.menu if deal.points > 0}
        double = {
            (cost + 2 * other_cost, points + other_points)
            for cost, points in single
            for other_cost, other_points in single
        }
        self.turns = turns_to_win(frozenset(_best_offers(single | double)), self.income)
        self.later = LATER * outlook.rounds_left / (outlook.rounds_left + 1)
        self._next: dict[tuple[int, int], float] = {}
        self._cash: dict[int, float] = {}

    def _menu(self) -> list[Deal]:
        """Everything in the shop, each on its best field, whether or not there are carrots for it yet."""
        state, farm = self.outlook.state, self.outlook.farm
        sites = {buildings: field for field, buildings in enumerate(farm.buildings)}.values()
        wishes: list[Action] = [Done(), *[Expand()] * bool(farm.face_down)]
        wishes += [Buy(tool) for tool in TOOLS if state.supply[tool] and tool not in farm.tools]
        wishes += [Build(card, field) for card in BUILDINGS if state.supply[card] for field in sites]
        best: dict[tuple[int, int], Deal] = {}
        for deal in deals(self.outlook, wishes).values():
            rival = best.get((deal.cost, deal.points))
            if rival is None or deal.benefit > rival.benefit:
                best[deal.cost, deal.points] = deal
        return list(best.values())

    def after(self, deal: Deal, carrots: int) -> float:
        """The worth of ending the turn with this deal paid for out of these carrots."""
        missing = WINNING_SCORE - self.outlook.farm.score - deal.points
        if missing <= 0:
            return WIN_BONUS + BENEFIT_SCALE * 6
        left = carrots - deal.cost
        return BENEFIT_SCALE * deal.benefit + self._next_turn(min(missing, WINNING_SCORE), min(left, RICHEST))

    def _next_turn(self, missing: int, carrots: int) -> float:
        if (missing, carrots) not in self._next:
            bare = BARE_ROUND * self._shop(missing, carrots or RELIEF_CARROTS)
            good = sum(
                chance * self._shop(missing, carrots + gain) for chance, gain in good_rounds(self.income)
            )
            self._next[missing, carrots] = bare + good - self.income + SPARE_CARROT * carrots
        return self._next[missing, carrots]

    def _shop(self, missing: int, carrots: int) -> float:
        best = -self.income * self.turns[missing][min(carrots, RICHEST)]
        for deal in self.menu:
            if deal.cost <= carrots and deal.points > 0:
                turns = self.turns[max(missing - deal.points, 0)][min(carrots - deal.cost, RICHEST)]
                best = max(best, (self.later * deal.benefit if turns else NEXT_WIN) - self.income * turns)
        return best

    def cash(self, gained: int) -> float:
        """The worth of harvesting this many carrots, then buying well."""
        if gained not in self._cash:
            carrots = self.outlook.farm.carrots + gained or RELIEF_CARROTS
            best = max(self.after(deal, carrots) for deal in self.menu if deal.cost <= carrots)
            self._cash[gained] = (1 - LINEAR) * best + LINEAR * carrots
        return self._cash[gained]


def _best_offers(offers: set[tuple[int, int]]) -> list[tuple[int, int]]:
    """Without any that scores no more than a cheaper one."""
    best = [(0, 0)]
    for price, points in sorted(offers, key=lambda offer: (offer[0], -offer[1])):
        if points > best[-1][1] and price <= RICHEST:
            best.append((max(price, 0), points))
    return best[1:]
