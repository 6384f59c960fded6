"""Measure the levels against each other: python -m tools.bots.ladder GAME [BOT,RIVAL ...]

Each row of the table is printed as soon as it is known, with a 95% Wilson interval.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from game.bots.interface import LADDER, LEVELS, Level
from game.games import GAMES
from game.studio.simulation.intervals import share_of
from tools.bots.contests import UNTUNED_SEED, Contest, percent

RUNGS: list[tuple[Level, Level]] = [
    ("easy", LADDER[0]),
    *[(upper, lower) for lower, upper in pairwise(LADDER)],
    (LADDER[-1], "hard"),
]


def pair(text: str) -> tuple[Level, Level]:
    levels = {str(level): level for level in LEVELS}
    bot, _, rival = text.partition(",")
    if bot not in levels or rival not in levels:
        raise argparse.ArgumentTypeError(f"{text!r} is not two of {', '.join(LEVELS)}, with a comma between")
    return levels[bot], levels[rival]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("pairs", nargs="*", type=pair, default=RUNGS, help="default: the whole ladder")
    parser.add_argument("--games", type=int, default=200, help="for each pair")
    parser.add_argument("--players", type=int, default=2, help="the rival fills every seat but one")
    parser.add_argument("--mode", default="base")
    parser.add_argument("--head-start", type=int, default=0, help="for the bot")
    parser.add_argument("--seed", type=int, default=UNTUNED_SEED)
    options = parser.parse_args()
    print("| Bot | Rival | Games | The bot wins, % | Its slowest turn, s |\n|---|---|---|---|---|")
    for bot, rival in options.pairs:
        contest = Contest(options.game, bot, rival, options.players, options.mode, options.head_start)
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(partial(contest.result, options.seed), range(options.games)))
        share, slowest = share_of(each.won for each in results), max(each.slowest_turn for each in results)
        print(f"| {bot} | {rival} | {share.games} | {percent(share)} | {slowest:.2f} |", flush=True)


if __name__ == "__main__":
    main()
