"""Refit a game's network by self-play: python -m tools.bots.fit GAME"""

import argparse
import textwrap
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time

from game.bots.network import Evaluator
from tools.bots import self_play
from tools.bots.learning import Experience, Learner, Trail
from tools.bots.tables import BOTS_FOLDER

Practice = Callable[[Evaluator | None, Random], list[Trail]]

PRACTICE: dict[str, tuple[Practice, int, int]] = {
    "hoppers": (self_play.hoppers, 200, 8),
    "bunny": (self_play.bunny, 400, 20),
}
"""With the games in a round, and how many rounds are remembered."""
ROUNDS = 28
FIRST_RATE, LAST_RATE = 3e-3, 2e-4


def learners(game: str, rounds: int, games: int, seed: int) -> Iterator[Learner]:
    """The learner, after each round of playing and then learning."""
    practice, _, remembered = PRACTICE[game]
    rng, learner = Random(seed), None
    memory: deque[list[Experience]] = deque(maxlen=remembered)
    for number in range(rounds):
        by_rivals: dict[int, list[Trail]] = {}
        for _ in range(games):
            for trail in practice(learner, rng):
                by_rivals.setdefault(len(trail.positions[0]), []).append(trail)
        memory.append([Experience(by_rivals[rivals]) for rivals in sorted(by_rivals)])
        learner = learner or Learner(memory[0][0].features[:, 0], seed)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / rounds)
        learner.learn([each for played in memory for each in played], rate)
        yield learner


def module_text(game: str, learner: Learner) -> str:
    rows = [" ".join(f"{weight:.4f}" for weight in row) for row in learner.weights.T]
    numbers = "\n\n".join(textwrap.fill(row, 110, break_on_hyphens=False) for row in rows)
    return (
        f'"""Written by `python -m tools.bots.fit {game}`. A paragraph is one row of weights."""\n\n'
        f'from game.bots.network import Network\n\nNETWORK = Network("""\n{numbers}\n""")\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PRACTICE)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--games", type=int, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: the game's own fitted.py")
    options = parser.parse_args()
    games = options.games or PRACTICE[options.game][1]
    out = options.out or BOTS_FOLDER / options.game / "fitted.py"
    for number, learner in enumerate(learners(options.game, options.rounds, games, options.seed), 1):
        out.write_text(module_text(options.game, learner), encoding="utf-8", newline="\n")
        print(f"{number * games} games, {process_time():.0f} s: wrote {out}", flush=True)


if __name__ == "__main__":
    main()
