"""Refit a game's network by self-play, and write it to fitted.py: python -m tools.bots.fit GAME"""

import argparse
import textwrap
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from game.bots.network import Evaluator
from tools.bots import self_play
from tools.bots.learning import Experience, Learner, Trail
from tools.bots.tables import BOTS_FOLDER

PASSES = 6
"""Over all that is remembered, in each round."""


class Course(NamedTuple):
    """The learner first watches the normal bot. Then it learns, plays a batch itself, learns, and so on."""

    practice: Callable[[Evaluator | None, Random], list[Trail]]
    games: int
    """In a batch."""
    watched: int
    """Batches."""
    rounds: int
    remembered: int
    """Batches."""
    rates: tuple[float, float]
    """The learning rate falls from one towards the other."""
    caution: float

    def batch(self, network: Evaluator | None, rng: Random) -> Experience:
        return Experience([trail for _ in range(self.games) for trail in self.practice(network, rng)])


COURSES = {
    "hoppers": Course(
        self_play.hoppers, 200, watched=1, rounds=28, remembered=8, rates=(3e-3, 2e-4), caution=0
    ),
    # Dice decide so much here that it takes many games, and a strong penalty, to learn anything else.
    "bunny": Course(
        self_play.bunny, 2000, watched=2, rounds=13, remembered=12, rates=(2e-3, 3e-5), caution=1.5e-3
    ),
}


def learners(course: Course, seed: int) -> Iterator[Learner]:
    """The learner, after each round."""
    watching, playing = Random(seed), Random(f"{seed} playing")
    memory = deque([course.batch(None, watching) for _ in range(course.watched)], course.remembered)
    learner = Learner(memory[0].features, course.caution, seed)
    first, last = course.rates
    for number in range(course.rounds):
        if number:
            memory.append(course.batch(learner, playing))
        for _ in range(PASSES):
            learner.learn(memory, first * (last / first) ** (number / course.rounds))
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
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--games", type=int, help="in each batch; more take longer, and learn better")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: the game's own fitted.py")
    options = parser.parse_args()
    course = COURSES[options.game]
    course = course._replace(games=options.games or course.games)
    out = options.out or BOTS_FOLDER / options.game / "fitted.py"
    for number, learner in enumerate(learners(course, options.seed), 1):
        out.write_text(module_text(options.game, learner), encoding="utf-8", newline="\n")
        print(f"round {number} of {course.rounds}, {process_time():.0f} s: wrote {out}", flush=True)


if __name__ == "__main__":
    main()
