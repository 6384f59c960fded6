"""Refit the coach's chance of winning, and report its calibration: python -m tools.coach [GAME]"""

import argparse
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, TypeAlias

import numpy as np

from game.assets.pack import Pack
from game.coach.interface import Coach, table_size
from game.errors import BadInputError
from game.games import GAMES
from game.match.games import Game
from game.rules.interface import CHANCE, State
from game.studio.game_box import GameBox
from game.studio.new_game import deal_seats, open_box
from game.studio.tools import tools_of
from tools.bots.tables import luck

FITTED_GAMES, UNSEEN_GAMES = 1200, 500
POSITIONS_A_GAME = 30
FAMILY_SHARE = 0.2
"""Of the games, this share has each family option."""
MOST_CARELESS = 0.4
RIDGE = 3.0
NEWTON_STEPS = 12

Example: TypeAlias = tuple[list[list[float]], int]
"""A position's features, and the seat that went on to win."""


def games(game: Game, seeds: range) -> Iterator[tuple[list[State], int]]:
    """Some positions of each game, and its winner. Each seat mixes normal with its own share of easy."""
    box = open_box(Pack(), game.id)
    for seed in seeds:
        rng = Random(seed)
        opening = _opening(game, box, seed, rng)
        state, actions = opening.copy(), []
        careless = [rng.uniform(0, MOST_CARELESS) for _ in range(state.players)]
        while state.player is not None:
            if state.player == CHANCE:
                actions.append(luck(state, rng))
            else:
                easy = rng.random() < careless[state.player]
                actions.append(game.choose(state, "easy" if easy else "normal", rng.getrandbits(32)))
            state.apply_offered(actions[-1])
        wanted, positions = set(rng.sample(range(len(actions)), min(POSITIONS_A_GAME, len(actions)))), []
        for count, action in enumerate(actions):
            if count in wanted:
                positions.append(opening.copy())
            opening.apply_offered(action)
        assert state.winner is not None
        yield positions, state.winner


def _opening(game: Game, box: GameBox, seed: int, rng: Random) -> State:
    players = rng.choice([2, *game.player_counts])
    options: dict[str, Any] = {
        option.name: rng.choice(option.values)
        for option in tools_of(game.id).options
        if rng.random() < FAMILY_SHARE
    }
    if rng.random() < FAMILY_SHARE:
        options["head_start"] = tuple(rng.choice((0, 0, 3, 6, 10)) for _ in range(players))
    seats = deal_seats(game.id, [None] * players, seed)
    mode = rng.choice(game.modes)
    try:
        return box.record(seats, mode, seed, **options).setup.start()
    except BadInputError:  # Not every option suits every number of players.
        return box.record(seats, mode, seed).setup.start()


def fit(examples: Sequence[Example]) -> list[float]:
    """A conditional logit, by Newton's method. Smaller tables are padded with seats that cannot win."""
    seats, width = max(len(rows) for rows, _ in examples), len(examples[0][0][0])
    features, present = np.zeros((len(examples), seats, width)), np.zeros((len(examples), seats))
    for number, (rows, winner) in enumerate(examples):
        features[number, : len(rows)] = np.subtract(rows, rows[winner])
        present[number, : len(rows)] = 1
    weights = np.zeros(width)
    for _ in range(NEWTON_STEPS):
        shares = present * np.exp(features @ weights)
        shares /= shares.sum(axis=1, keepdims=True)
        weighted = shares[:, :, None] * features
        means = weighted.sum(axis=1)
        curvature = weighted.reshape(-1, width).T @ features.reshape(-1, width) - means.T @ means
        weights -= np.linalg.solve(curvature + RIDGE * np.eye(width), means.sum(axis=0) + RIDGE * weights)
    return [round(float(weight), 4) for weight in weights]


def module_text(game: str, weights: Mapping[str, Sequence[float]]) -> str:
    rows = {size: textwrap.fill(", ".join(map(str, weights[size])), 100) for size in sorted(weights)}
    body = "".join(
        f'    "{size}": (\n{textwrap.indent(row, " " * 8)},\n    ),\n' for size, row in rows.items()
    )
    return f'"""Written by `python -m tools.coach {game}`."""\n\nWEIGHTS = {{\n{body}}}  # fmt: skip\n'


def calibration(game: Game, coach: Coach[Any], seeds: range) -> Iterator[str]:
    """A row for each tenth: 70% stands for the ratings from 65 to 75%."""
    tenths: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for positions, winner in games(game, seeds):
        for state in positions:
            for seat, chance in enumerate(coach.win_chances(state)):
                tenths[round(chance * 10)].append((chance, seat == winner))
    yield "tenth  ratings  rated    won"
    for tenth, ratings in sorted(tenths.items()):
        rated, won = np.mean(ratings, axis=0)
        yield f"{tenth / 10:5.0%} {len(ratings):8} {rated:6.1%} {won:6.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES), help="default: each that has a coach")
    parser.add_argument("--games", type=int, default=FITTED_GAMES, help="to fit on; 0 only reports")
    options = parser.parse_args()
    for game in GAMES.values():
        if options.game not in (None, game.id) or (coach := game.coach) is None:
            continue
        if options.games:
            examples: dict[str, list[Example]] = defaultdict(list)
            for positions, winner in games(game, range(UNSEEN_GAMES, UNSEEN_GAMES + options.games)):
                examples[table_size(positions[0].players)] += [
                    (coach.features(at), winner) for at in positions
                ]
            coach.weights = {size: fit(each) for size, each in examples.items()}
            out = Path(__file__).parents[2] / "game" / "games" / game.id / "coach" / "fitted.py"
            out.write_text(module_text(game.id, coach.weights), encoding="utf-8", newline="\n")
        print(f"{game.id}, on {UNSEEN_GAMES} games that it was not fitted on", flush=True)
        print("\n".join(calibration(game, coach, range(UNSEEN_GAMES))))
        print(f"{process_time():.0f} s so far", flush=True)


if __name__ == "__main__":
    main()
