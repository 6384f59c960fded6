"""Measure what set-up tells the players, and write it to surveyed.py: python -m tools.bots.survey GAME"""

import argparse
from itertools import combinations, groupby, pairwise
from math import log
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.interface import LADDER, Level
from game.games import GAMES
from game.match.match import derived_seed
from game.rules.bunny.cards import Family
from game.studio.simulation.intervals import share_of
from tools.bots.contests import UNTUNED_SEED, Contest, percent, turn_of
from tools.bots.tables import BOTS_FOLDER, dealt, playing


class Questions(NamedTuple):
    length_option: str
    lengths: tuple[int, ...]
    head_starts: dict[int, int]
    """By length, a head start of about two levels. A smaller one would be lost in the noise."""


QUESTIONS = {
    "hoppers": Questions("days", (1, 2, 3), {1: 4, 2: 8, 3: 14}),
    "bunny": Questions("goal", (6, 10, 16, 20), {8: 4, 16: 8}),
}
FAMILY_LEVEL: Level = "level5"
"""It stands in for a family, when a length is measured. Gentle levels finish sooner, since none hinders."""
FAMILY_RUNGS = list(pairwise(LADDER[:5]))
"""The steps that a head start is compared with."""


def mean_turns(game: str, players: int, options: dict[str, int], games: int, seed: int) -> float:
    counts = []
    for number in range(games):
        luck = derived_seed(seed, "length", number)
        setup = replace(dealt(game, players, luck), **options)
        turns = map(turn_of, playing(game, setup, [FAMILY_LEVEL] * players, luck))
        counts.append(sum(turn is not None for turn, _ in groupby(turns)))
    return round(fmean(counts), 1)


def head_start_per_level(game: str, amount: int, options: dict[str, int], games: int, seed: int) -> float:
    """Each level plays the next, without the head start and with it. The log-odds give the break-even."""
    log_odds = []
    for head_start in (0, amount):
        contests = [Contest(game, *rung, head_start=head_start, options=options) for rung in FAMILY_RUNGS]
        share = share_of(won for each in contests for won in each.wins(games // len(contests), seed))
        print(f"{options}: with {head_start} more, the lower level wins {percent(share)}", flush=True)
        log_odds.append(log((share.wins + 0.5) / (share.games - share.wins + 0.5)))
    level, helped = log_odds
    return round(amount * level / (level - helped), 1)


def duel(pair: tuple[Family, Family], games: int, seed: int) -> float:
    """The first family's share of the wins between normal bots. Each deal is played from both seats."""
    wins = []
    for number in range(games):
        deal, seat = divmod(number, 2)
        luck = derived_seed(seed, " ".join(pair), deal)
        setup = replace(dealt("bunny", 2, luck), families=pair[::-1] if seat else pair)
        *_, last = playing("bunny", setup, ["normal"] * 2, luck)
        wins.append(last.winner == seat)
    print(f"{pair[0]} against {pair[1]} wins {percent(share_of(wins))}", flush=True)
    return round(fmean(wins), 3)


def module_text(game: str, games: int, seed: int) -> str:
    option, lengths, head_starts = QUESTIONS[game]
    turns = {
        players: {
            length: mean_turns(game, players, {option: length}, games // 10, seed) for length in lengths
        }
        for players in GAMES[game].player_counts
    }
    per_level = {
        length: head_start_per_level(game, amount, {option: length}, games, seed)
        for length, amount in head_starts.items()
    }
    lines = [f'length_option="{option}",', "turns={"]
    lines += [f"    {players}: {by_length}," for players, by_length in turns.items()]
    lines += ["},", f"head_start_per_level={per_level},"]
    if game == "bunny":
        pairs = combinations(Family, 2)
        lines += ["duels={", *[f'    ("{a}", "{b}"): {duel((a, b), games, seed)},' for a, b in pairs], "},"]
    body = "".join(f"    {line}\n" for line in lines)
    return (
        f'"""Written by `python -m tools.bots.survey {game}`."""\n\n'
        f"from game.bots.survey import Survey\n\nSURVEY = Survey(\n{body})\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=QUESTIONS)
    parser.add_argument("--games", type=int, default=400, help="for each rate; a length takes a tenth of it")
    parser.add_argument("--seed", type=int, default=UNTUNED_SEED)
    parser.add_argument("--out", type=Path, help="default: the game's own surveyed.py")
    options = parser.parse_args()
    out = options.out or BOTS_FOLDER / options.game / "surveyed.py"
    out.write_text(module_text(options.game, options.games, options.seed), encoding="utf-8", newline="\n")
    print(f"wrote {out}")


if __name__ == "__main__":
    main()
