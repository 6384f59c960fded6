"""Level 10: it plans its turn as hard does, but the network says what everything is worth."""

from collections.abc import Callable, Iterable
from random import Random

from msgspec.structs import replace

from game.bots.bunny.hard import best_plan, hard
from game.bots.bunny.judgement import USUAL_SEED, best_purchase, purchase_odds, winning_odds
from game.bots.bunny.normal import best_step
from game.bots.bunny.outlook import Outlook, Prospect
from game.bots.bunny.rolling import Roll, best_dice
from game.bots.bunny.weights import HARD
from game.bots.network import Evaluator, chance_from
from game.rules.bunny.cards import RELIEF_CARROTS
from game.rules.bunny.deck import Deck
from game.rules.bunny.phase import Phase
from game.rules.bunny.state import BunnyState
from game.rules.interface import Action

USUAL_PILE = (USUAL_SEED,) * 2
SURE_WIN = 12.0
"""As log-odds. It is finite, so that other worths can be added to it."""


class Worths:
    """What one change would do to the roller's log-odds. Each is judged alone, beside usual piles."""

    def __init__(self, usual: BunnyState, network: Evaluator) -> None:
        self.usual = usual
        self._network = network
        self._odds = winning_odds(usual, usual.roller, network)
        self._harvests: dict[int, float] = {}
        self._piles: dict[tuple[int, int, tuple[int, ...]], float] = {}
        self._purses: dict[int, float] = {}

    def harvest(self, gained: int) -> float:
        """The log-odds themselves, after gaining so many carrots and then buying well."""
        if gained not in self._harvests:
            state = self.usual.copy()
            farm = state.farms[state.roller]
            farm.carrots = max(farm.carrots + gained, 0) or RELIEF_CARROTS
            odds = purchase_odds(state, state.legal_actions(), self._network)
            self._harvests[gained] = min(max(odds.values()), SURE_WIN)
        return self._harvests[gained]

    def pile(self, seat: int, field: int, pile: tuple[int, ...]) -> float:
        if (seat, field, pile) not in self._piles:
            state = self.usual.copy()
            state.farms[seat].piles[field] = pile
            self._piles[seat, field, pile] = self._change(state)
        return self._piles[seat, field, pile]

    def rivals_carrots(self, gained: int) -> float:
        if gained not in self._purses:
            state = self.usual.copy()
            state.farms[1 - state.roller].carrots += gained
            self._purses[gained] = self._change(state)
        return self._purses[gained]

    def _change(self, state: BunnyState) -> float:
        return winning_odds(state, state.roller, self._network) - self._odds


class LearnedOutlook(Outlook):
    """Its values are log-odds, not carrots."""

    def __init__(self, state: BunnyState, worths: Worths) -> None:
        super().__init__(state, HARD[state.players])
        self._worths = worths

    def _appraise(self, seat: int, field: int, height: int, top: int) -> Prospect:
        worths, farms = self._worths, self.state.farms
        farm, buildings = farms[seat], farms[seat].buildings[field]
        standing = worths.pile(seat, field, (top,) * height)
        if not height:
            return Prospect(0, standing, 0, 0)
        if_eaten = 0 if buildings.church else worths.pile(seat, field, ()) - standing
        loot = min(farm.theft(field), farms[1 - seat].carrots)
        crop = height + buildings.bonus + farm.fertilizer_bonus(field) + loot
        own, rivals = (crop, -loot) if seat == self.seat else (-loot, crop)
        refilled = worths.pile(seat, field, (USUAL_SEED,) * buildings.refill)
        return Prospect(top, standing, if_eaten, refilled - standing + worths.rivals_carrots(rivals), own)


class LearnedRoll(Roll):
    """It averages chances of winning, so it gambles when behind and plays safe when ahead."""

    def __init__(self, outlook: Outlook, prospects: Iterable[Prospect], cash: Callable[[int], float]) -> None:
        super().__init__(outlook, prospects, cash)
        self._piles, self.standing = self.standing, 0.0

    def worth(self, total: int, bunny: int, partner_stake: float | None = None) -> float:
        return chance_from(self._piles + super().worth(total, bunny, partner_stake))


class Learned:
    def __init__(self, network: Evaluator) -> None:
        self._network = network
        self._worths: Worths | None = None

    def __call__(self, state: BunnyState, rng: Random) -> Action:
        if state.players > 2 or state.setup.new_cards:  # The network knows only the printed game for two.
            return hard(state, rng)
        if state.phase is Phase.PURCHASE:
            return best_purchase(state, state.legal_actions(), self._network)
        if state.phase in (Phase.PLACE, Phase.STEAL, Phase.TAKE):
            return best_step(Outlook(state, HARD[state.players]))
        worths = self._worths_in(state)
        outlook = LearnedOutlook(state, worths)
        if state.phase is Phase.SOW:
            return best_plan(outlook, lambda prospects: LearnedRoll(outlook, prospects, worths.harvest))[0]
        return best_dice(LearnedRoll(outlook, outlook.prospects().values(), worths.harvest))

    def _worths_in(self, state: BunnyState) -> Worths:
        """They hold for a whole turn, so the last ones are kept. That saves time and changes no choice."""
        usual = state.copy()
        usual.phase, usual.deck = Phase.PURCHASE, Deck.full()
        usual.farms = [
            replace(farm, piles=[USUAL_PILE] * len(farm.piles), hand=(), face_down=(0,) * len(farm.face_down))
            for farm in usual.farms
        ]
        worths = self._worths
        if worths is None or _essentials(worths.usual) != _essentials(usual):
            worths = self._worths = Worths(usual, self._network)
        return worths


def _essentials(state: BunnyState) -> object:
    return state.setup, state.roller, state.farms, state.supply
