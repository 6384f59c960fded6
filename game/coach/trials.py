"""What a move or a roll was worth, found by playing on from it and from what might have been."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game.coach.interface import Coach, Moment
from game.rules.interface import CHANCE, Action, State

CLOSE_LOOK = 32
"""How often each move is played on from. It is work, not time, so a game's review is always the same."""
ROLLS_A_TRY = 4
DOUBT = 1.5
"""A difference counts once it is so many standard errors."""
LEAST_SWING = 0.01


class _Ending(NamedTuple):
    chance: float
    lead: int


def judge_move(coach: Coach[Any], state: State, step: int, played: Action, tries: int) -> Moment | None:
    """It is given neither what happened next, nor anything that was hidden from the seat."""
    seat = state.player
    assert seat is not None
    others = [each for each in coach.candidates(_seen(state, Random(step)), Random(step)) if each != played]
    # A close look has luck of its own, so that it does not repeat the fluke which drew it here.
    lucks = [f"{step} {tries} {number}" for number in range(tries)]
    endings = {move: [_ending(coach, state, move, luck) for luck in lucks] for move in others}
    if not endings:
        return None
    actual = [_ending(coach, state, played, luck) for luck in lucks]
    gains = {
        move: [other.chance - own.chance for other, own in zip(endings[move], actual, strict=True)]
        for move in endings
    }
    ranked = sorted(gains, key=lambda move: fmean(gains[move]))
    missed = fmean(gains[ranked[-1]]) > LEAST_SWING / 2
    # A best move is measured against a middling choice, since beating the worst is no feat.
    other = ranked[-1] if missed else ranked[(len(ranked) - 1) // 2]
    swing = -fmean(gains[other])
    doubt = DOUBT * stdev(gains[other]) / sqrt(tries) if tries == CLOSE_LOOK else 0
    if abs(swing) < max(LEAST_SWING, doubt):
        return None
    points = fmean(each.lead for each in endings[other]) - fmean(each.lead for each in actual)
    return Moment(
        "miss" if missed else "best", step, step + 1, seat, swing, other, points if missed else -points
    )


def judge_luck(
    coach: Coach[Any], state: State, step: int, outcomes: Sequence[Action], tries: int
) -> Moment | None:
    """A run of dice or cards, beside the average of what it might have been, for the seat it helped most."""
    actual = state.copy()
    for outcome in outcomes:
        actual.apply(outcome)
    chances = coach.win_chances(actual)
    if tries < CLOSE_LOOK:
        usual = coach.win_chances(state)
    else:
        rng = Random(step)
        rolled = [coach.win_chances(_rolled(state, rng)) for _ in range(ROLLS_A_TRY * tries)]
        usual = [fmean(by_seat) for by_seat in zip(*rolled, strict=True)]
    swing, seat = max((chances[seat] - usual[seat], seat) for seat in range(state.players))
    return Moment("luck", step, step + len(outcomes), seat, swing) if swing >= LEAST_SWING else None


def _ending(coach: Coach[Any], start: State, move: Action, luck: str) -> _Ending:
    """With the same `luck`, another move meets the same hidden cards and the same dice."""
    seat, dice, thoughts = start.player, Random(luck), Random(f"{luck} thoughts")
    assert seat is not None
    state = _seen(start, thoughts)
    state.apply(move)
    while state.player is not None and not coach.played_out(start, state):
        state.apply_offered(
            _outcome(state, dice) if state.player == CHANCE else coach.quick_move(state, thoughts)
        )
    scores = state.scores()
    return _Ending(coach.win_chances(state)[seat], scores.pop(seat) - max(scores))


def _seen(state: State, rng: Random) -> State:
    assert state.player is not None
    return state.seen_by(state.player, lambda weights: rng.choices(range(len(weights)), weights)[0])


def _rolled(state: State, rng: Random) -> State:
    state = state.copy()
    while state.player == CHANCE:
        state.apply_offered(_outcome(state, rng))
    return state


def _outcome(state: State, rng: Random) -> Action:
    return rng.choices(state.legal_actions(), state.chance_weights())[0]
