"""How fast the rules play random four-player games, beside Catanatron's."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial

from catanatron import Color, Game, RandomPlayer

from game.assets.pack import Pack
from game.games import GAMES
from game.match.games import BASE_MODE
from game.rules.interface import CHANCE, Setup
from game.studio.new_game import deal_seats, new_record
from tools.bench.figure import Figure

PLAYERS = 4
TURNS, TURN_SECONDS = 6, 0.4


def measure() -> Iterator[Figure]:
    random.seed(1)
    for game in GAMES:
        setup = new_record(Pack(), game, deal_seats(game, ["random"] * PLAYERS, 1), BASE_MODE, 1).setup
        ours = theirs = 0.0
        for _ in range(TURNS):
            ours += _actions_a_second(partial(_our_game, setup)) / TURNS
            theirs += _actions_a_second(_their_game) / TURNS
        yield Figure(f"Rules, {game}", ours, theirs, "actions/s", 4, at_least=True)


def _actions_a_second(play: Callable[[], int]) -> float:
    actions, started = 0, time.process_time()
    while (seconds := time.process_time() - started) < TURN_SECONDS:
        actions += play()
    return actions / seconds


def _our_game(setup: Setup) -> int:
    state, actions = setup.start(), 0
    while state.player is not None:
        legal = state.legal_actions()
        by_chance = state.player == CHANCE
        state.apply(random.choices(legal, state.chance_weights())[0] if by_chance else random.choice(legal))
        actions += 1
    return actions


def _their_game() -> int:
    game = Game([RandomPlayer(colour) for colour in Color], seed=random.getrandbits(32))
    game.play()
    return len(game.state.actions)
