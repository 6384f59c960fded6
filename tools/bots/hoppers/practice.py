"""One practice game. Until there is a network, the normal bot plays."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.hoppers.duel import Search, begins_a_turn, final_worth
from game.bots.hoppers.features import Features
from game.bots.hoppers.normal import normal, obvious_action
from game.bots.network import Evaluator, chance_from
from game.bots.skill import noticed
from game.rules.hoppers.couriers import MODES
from game.rules.hoppers.setup import HoppersSetup
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.turns import START
from game.rules.interface import CHANCE, Action
from tools.bots.tables import dealt, luck

EXPLORING = 0.1
"""The share of rides that are made among a few moves only, so that the network meets poor ones too."""
FEW = 0.2
WITH_OPTIONS = 0.25
"""The share of games with a family option."""


class Trail(NamedTuple):
    """The features of one seat's positions in one game, and how it ended for that seat, from 0 to 1."""

    positions: list[list[float]]
    result: float


def practise(network: Evaluator | None, rng: Random) -> list[Trail]:
    setup = dealt("hoppers", 2, rng.getrandbits(32), rng.choice(MODES + MODES[:1] * 3))
    assert isinstance(setup, HoppersSetup)
    state = (replace(setup, days=rng.randint(1, 2)) if rng.random() < WITH_OPTIONS else setup).start()
    seen: list[list[list[float]]] = [[], []]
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
