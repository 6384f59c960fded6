"""Replays each challenge's solution, and measures how far a player gets without its idea."""

import argparse
import sys
from pathlib import Path

import game.games  # noqa: F401 - registers them
from game.assets.pack import Pack
from game.assets.pack_files import open_pack
from game.match.games import GAMES
from game.rules.interface import CHANCE
from game.tour.challenge import Challenge, load_tour, replay_solution
from tools.challenges.search import Search, TooLargeError
from tools.challenges.tries import GREEDY, three_star_share

MOST_BY_LUCK = 0.05
GREEDY_TRIES = 200
SEARCHED_GAMES = ("hoppers",)
"""A turn of Bunny Farm can be sown in too many ways."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.challenges", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the challenges whose id holds one of these")
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--tries", type=int, default=1000, help="of random play (default: %(default)s)")
    parser.add_argument("--positions", type=int, default=300_000, help="the search's limit")
    args = parser.parse_args()
    challenges, faults = load_tour(open_pack(args.pack) if args.pack else Pack())
    print("| Challenge | Top mark | Best possible | Positions | Random | Greedy |\n|---|--:|--:|--:|--:|--:|")
    for game_id in GAMES:
        road = [challenge for challenge in challenges if challenge.game == game_id]
        for place, challenge in enumerate(road):
            if not args.words or any(word in challenge.id for word in args.words):
                found = _judge(challenge, place >= len(road) // 2, args.tries, args.positions)
                faults += [f"{challenge.id}: {fault}" for fault in found]
    for fault in faults:
        print(fault, file=sys.stderr)
    return bool(faults)


def _judge(challenge: Challenge, late: bool, tries: int, limit: int) -> list[str]:
    """Prints its row, and returns its faults."""
    solution, top, faults = replay_solution(challenge), challenge.terms.stars[-1], []
    best = positions = ""
    if challenge.game in SEARCHED_GAMES:
        search = Search(challenge.attempt(), limit)
        try:
            value = search.best().value
            best, positions = str(value), f"{len(search.positions):,}"
            if any(step.player == CHANCE for step in solution.own_steps):
                best += " with its dice"
            if value != top:
                faults.append(f"the best possible is {value}, and the top mark {top}")
        except TooLargeError:
            faults.append(f"the search gave up at {limit:,} positions")
    luck = three_star_share(challenge, "random", tries)
    greed = three_star_share(challenge, GREEDY, GREEDY_TRIES)
    print(f"| {challenge.id} | {top} | {best} | {positions} | {luck:.1%} | {greed:.1%} |", flush=True)
    if luck >= MOST_BY_LUCK:
        faults.append("random play earns three stars too often")
    if late and greed >= MOST_BY_LUCK:
        faults.append("it is in the later half, yet greedy play earns three stars too often")
    return faults


if __name__ == "__main__":
    sys.exit(main())
