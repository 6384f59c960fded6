"""The hard bot: it plays the rest of the day out after each promising action, and keeps the best."""

from collections.abc import Sequence
from math import exp, log, tanh
from random import Random

from game.bots.hoppers.ability_appraisals import appraise
from game.bots.hoppers.forecast import final_scores
from game.bots.hoppers.normal import normal, obvious_action
from game.bots.hoppers.weights import weights_for
from game.rules.hoppers.actions import ROLLS, Rest
from game.rules.hoppers.state import HoppersState
from game.rules.interface import CHANCE, Action

BUDGET = 1500
"""Actions played out for one choice. Work, not time, so that a seed gives the same game on any machine."""
JUDGING = 2
"""What judging a playout's end costs, in actions."""
FIELDS = (8, 4, 2)
"""How many candidates run in each heat."""
WOBBLE = 1.5
"""Points of noise in a playout's choices: rivals are not sure to do what the evaluation would."""
SAFE_LEAD = 12.0
CLOSE_BEHIND = 4.0
"""A rival within about so many points of the strongest one is a threat too."""
WINNING = 2.0
"""Points for the win itself, which settles ties."""
TRUST = 0.25
"""How much the one-step value counts beside the playouts, which are few."""


def hard(state: HoppersState, rng: Random) -> Action:
    return obvious_action(state) or best_played_out(state, state.legal_actions(), BUDGET, rng)


def best_played_out(state: HoppersState, choices: Sequence[Action], budget: int, rng: Random) -> Action:
    value = appraise(state).value
    values = {action: value(action) for action in choices}
    field = sorted(values, key=values.__getitem__, reverse=True)
    choosing_a_farm = all(isinstance(action, Rest) for action in field)
    last_day = state.day + 1 if choosing_a_farm else state.day
    totals = dict.fromkeys(field, 0.0)
    laps = 0
    for size in FIELDS:
        del field[size:]
        work = 0
        while work < max(budget // len(FIELDS), 1):
            luck = rng.getrandbits(32)  # the same for each candidate, so that it is they that differ
            laps += 1
            for action in field:
                ending, steps = _played_out(state, action, last_day, Random(luck))
                totals[action] += _lead(ending, state.turn)
                work += steps + JUDGING
        field.sort(key=lambda action: totals[action] / laps + TRUST * values[action], reverse=True)
    return field[0]


def _played_out(state: HoppersState, action: Action, last_day: int, rng: Random) -> tuple[HoppersState, int]:
    state = state.copy()
    state.apply(action)
    steps = 1
    while state.player is not None and state.day <= last_day:
        state.apply(rng.choice(ROLLS) if state.player == CHANCE else normal(state, rng, WOBBLE))
        steps += 1
    return state, steps


def _lead(state: HoppersState, seat: int) -> float:
    """Points ahead of the strongest rivals, each worth less as the result grows certain."""
    if state.winner is None:
        scores = final_scores(state, weights_for(state.players).swing)
    else:
        scores = [score + WINNING * (who == state.winner) for who, score in enumerate(state.scores())]
    mine = scores.pop(seat)
    best = max(scores)
    rivals = best + CLOSE_BEHIND * log(
        sum(exp((score - best) / CLOSE_BEHIND) for score in scores) / len(scores)
    )
    return SAFE_LEAD * tanh((mine - rivals) / SAFE_LEAD)
