"""Refit a game's network by self-play, and write it to fitted.py: python -m tools.bots.fit GAME"""

import argparse
import os
from importlib import import_module
from pathlib import Path
from time import process_time

from game.games import GAMES
from tools.bots.tables import BOTS_FOLDER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, help="in each round; more take longer, and learn better")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: the game's own fitted.py")
    options = parser.parse_args()
    # The matrices are small, so more threads would only take cores from the practice games.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    course = import_module(f"tools.bots.{options.game}.learning")
    out = options.out or BOTS_FOLDER / options.game / "fitted.py"
    learners = course.learners(options.games or course.GAMES, course.ROUNDS, options.seed)
    for number, learner in enumerate(learners, 1):
        out.write_text(learner.module_text(), encoding="utf-8", newline="\n")
        print(f"round {number} of {course.ROUNDS}, {process_time():.0f} s: wrote {out}", flush=True)


if __name__ == "__main__":
    main()
