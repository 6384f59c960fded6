"""How fast `simulate` plays random four-player games by its own account, beside Catanatron's."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from catanatron import Color, Game, RandomPlayer

from game.assets.pack import default_folder
from game.games import GAMES
from tools.bench.figure import Figure

SEATS = "random,random,random,random"
TURNS, TURN_SECONDS = 5, 1.0
"""The two take turns, so that a busy moment on the machine slows both."""


def measure() -> Iterator[Figure]:
    random.seed(1)
    for game in GAMES:
        games = round(20 * TURN_SECONDS / _simulated(game, 20, 0)["seconds"])
        ours, theirs = [], []
        for seed in range(TURNS):
            summary = _simulated(game, games, seed)
            ours.append(summary["actions"] / summary["seconds"])
            theirs.append(_their_actions_a_second())
        yield Figure(f"Simulate, {game}", median(ours), median(theirs), "actions/s", 4, at_least=True)


def _simulated(game: str, games: int, seed: int) -> dict[str, float]:
    options = f"--seats {SEATS} --games {games} --seed {seed} --jobs 1 --json".split()
    command = [sys.executable, default_folder() / "main.py", "simulate", game, *options]
    summary: dict[str, float] = json.loads(subprocess.check_output(list(map(str, command))))
    return summary


def _their_actions_a_second() -> float:
    actions, started = 0, time.perf_counter()
    while (seconds := time.perf_counter() - started) < TURN_SECONDS:
        game = Game([RandomPlayer(colour) for colour in Color], seed=random.getrandbits(32))
        game.play()
        actions += len(game.state.actions)
    return actions / seconds
