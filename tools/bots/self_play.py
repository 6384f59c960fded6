"""One practice game of each kind. Until there is a network, the normal bot plays."""

from random import Random

from msgspec.structs import replace

from game.bots.bunny.features import features
from game.bots.bunny.judgement import best_purchase
from game.bots.bunny.normal import best_step
from game.bots.bunny.outlook import Outlook
from game.bots.bunny.rolling import Roll
from game.bots.bunny.weights import NORMAL
from game.bots.hoppers.duel import Search, begins_a_turn, final_worth
from game.bots.hoppers.features import Features
from game.bots.hoppers.normal import normal, obvious_action
from game.bots.network import Evaluator, chance_from
from game.bots.skill import noticed
from game.rules.bunny.cards import TOTALS
from game.rules.bunny.events import TotalSettled
from game.rules.bunny.phase import Phase
from game.rules.bunny.setup import BunnySetup
from game.rules.bunny.state import BunnyState
from game.rules.hoppers.couriers import MODES
from game.rules.hoppers.setup import HoppersSetup
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.turns import START
from game.rules.interface import CHANCE, Action
from tools.bots.learning import Position, Trail
from tools.bots.tables import dealt, luck

EXPLORING = 0.1
"""The share of rides that are made among a few moves only, so that the network meets poor ones too."""
FEW = 0.2
WITH_OPTIONS = 0.25
"""The share of games with a family option."""
LAST_ROUND = 40
STRAYING_ROUNDS, STRAYING = (0, 5), 0.5
"""Bunny Farm explores in its first rounds, in this share of purchases, and learns only from the rest.

Slips among the moves that it learned from would teach it that a winning purse is often wasted.
"""


def hoppers(network: Evaluator | None, rng: Random) -> list[Trail]:
    setup = dealt("hoppers", 2, rng.getrandbits(32), rng.choice(MODES + MODES[:1] * 3))
    assert isinstance(setup, HoppersSetup)
    state = (replace(setup, days=rng.randint(1, 2)) if rng.random() < WITH_OPTIONS else setup).start()
    seen: list[list[Position]] = [[], []]
    describe = Features(state).of
    while state.player is not None:
        if begins_a_turn(state):
            seen[state.turn].append(describe(state))
        state.apply(luck(state, rng) if state.player == CHANCE else _ride(state, network, rng))
    first = chance_from(final_worth(state))
    return [Trail(seen[0], first), Trail(seen[1], 1 - first)]


def _ride(state: HoppersState, network: Evaluator | None, rng: Random) -> Action:
    if network is None or state.phase is START:
        return normal(state, rng, noise=4)
    choices = noticed(state.legal_actions(), FEW if rng.random() < EXPLORING else 1, rng)
    return obvious_action(state) or Search(state, network, rng).best(choices, effort=0)


def bunny(network: Evaluator | None, rng: Random) -> list[Trail]:
    """Only the purchases are the network's. Sowing as the top level does would take ten times as long."""
    setup = dealt("bunny", 2, rng.getrandbits(32))
    assert isinstance(setup, BunnySetup)
    if rng.random() < WITH_OPTIONS:
        head_start = tuple(rng.choice((0, 0, 3, 8)) for _ in setup.families)
        setup = replace(setup, goal=rng.choice(setup.reachable_goals()), head_start=head_start)
    state, straying = setup.start(), rng.randint(*STRAYING_ROUNDS)
    while state.player is not None and state.round <= straying:
        state.apply(luck(state, rng) if state.player == CHANCE else _stray(state, rng))
    seen: list[list[Position]] = [[], []]
    lucks: list[list[float]] = [[], []]
    if state.player is not None and state.round > 1:
        last = 1 - state.roller
        seen[last].append(features(state, last))
        lucks[last].append(0.0)
    while state.player is not None and state.round <= LAST_ROUND:
        phase = state.phase
        if phase is Phase.HARVEST:
            surprises = _surprises(state)
        for event in state.apply(luck(state, rng) if state.player == CHANCE else _farm(state, network)):
            if isinstance(event, TotalSettled):
                for seat, since in enumerate(lucks):
                    if since:
                        since[-1] += surprises[event.total] * (1 if seat == event.seat else -1)
        if phase is Phase.PURCHASE and state.phase is Phase.DRAW:
            seen[state.roller].append(features(state, state.roller))
            lucks[state.roller].append(0.0)
    return [Trail(seen[seat], float(seat == state.winner), lucks[seat]) for seat in (0, 1) if seen[seat]]


def _surprises(state: BunnyState) -> list[float]:
    """By total, how many carrots better than expected the roll would be for the roller."""
    outlook = Outlook(state, NORMAL)
    roll = Roll(outlook, outlook.prospects().values(), outlook.face_value)
    expected = roll.alone(state.giant_bunny)
    return [roll.worth(total, state.giant_bunny) - expected for total in TOTALS]


def _stray(state: BunnyState, rng: Random) -> Action:
    if state.phase is not Phase.PURCHASE or rng.random() > STRAYING:
        return _farm(state, None)
    done, *purchases = state.legal_actions()
    return best_step(Outlook(state, NORMAL, [done, *(purchases and noticed(purchases, FEW, rng))]))


def _farm(state: BunnyState, network: Evaluator | None) -> Action:
    legal = state.legal_actions()
    if len(legal) == 1:
        return legal[0]
    if network and state.phase is Phase.PURCHASE:
        return best_purchase(state, legal, network)
    return best_step(Outlook(state, NORMAL))
