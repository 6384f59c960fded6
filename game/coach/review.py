"""A whole game's review, in small jobs: a glance at every move, then a close look at a few."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple, TypeAlias

from game.coach.interface import Coach, Kind, Moment, Review
from game.coach.trials import CLOSE_LOOK, judge_luck, judge_move
from game.match.games import GAMES, Game
from game.match.match import Match
from game.rules.interface import CHANCE, Action, State

MOMENTS = 3
SHORTLIST: dict[Kind, int] = {"miss": 5, "best": 3, "luck": 3}
RESERVE = 6
"""So many more get a close look, if too few of the shortlist hold up."""
MOST_GLANCES = 400
"""In a game with more choices than this, which is rare, only every second or third one is judged."""
GLANCE_TRIES = 120
"""Shared among the choices, each of which gets 2 to 6."""
SPANS_A_JOB = 12
APART = 6
"""Moments fewer steps apart than this would tell the same story twice."""

Job: TypeAlias = Callable[[], Any]
Plan: TypeAlias = Generator[tuple[float, Job], Any, Review]
"""Yields how much is done and the next job, which may go to a worker, and is sent that job's result."""


class _Span(NamedTuple):
    """One seat's step, or a run of chance."""

    step: int
    actions: list[Action]
    tries: int
    """0 if it is not judged."""


def review(match: Match) -> Review:
    """All at once. The game must have a coach."""
    plan, result = plan_review(match), None
    try:
        while True:
            result = plan.send(result)[1]()
    except StopIteration as stop:
        found: Review = stop.value
        return found


def plan_review(match: Match) -> Plan:
    game, spans = GAMES[match.game], _spans(match)
    chances, leads = [coach_of(game).win_chances(match.state_at(0))], []
    for first in range(0, len(spans), SPANS_A_JOB):
        batch = spans[first : first + SPANS_A_JOB]
        more, found = yield (
            first / len(spans) / 2,
            partial(_glance, game, match.state_at(batch[0].step), batch),
        )
        chances += more
        leads += found
    leads = [lead for lead in leads if lead.kind != "luck" or _lasted(lead, chances)]
    shortlist = [lead for kind, most in SHORTLIST.items() for lead in _greatest_first(leads, kind)[:most]]
    reserve = [lead for lead in _greatest_first(leads, *SHORTLIST) if lead not in shortlist][:RESERVE]
    moments: list[Moment] = []
    for number, lead in enumerate([*shortlist, *reserve]):
        if lead in reserve and len(_chosen(moments)) == MOMENTS:
            break
        span = _Span(lead.step, [step.action for step in match.steps[lead.step : lead.end]], CLOSE_LOOK)
        job = partial(_judge, game, match.state_at(lead.step), span)
        if moment := (yield (1 + number / (len(shortlist) + len(reserve))) / 2, job):
            moments.append(moment)
    return Review(chances, _chosen(moments))


def coach_of(game: Game) -> Coach[Any]:
    coach = game.coach
    assert coach is not None
    return coach


def _spans(match: Match) -> list[_Span]:
    """People's choices are judged, and the computer's only where it played alone."""
    seats = range(len(match.seats))
    pupils = [seat for seat in seats if match.is_person(seat)] or seats
    choices = [at for at, step in enumerate(match.steps) if step.player in pupils and not step.forced]
    judged = set(choices[:: ceil(len(choices) / MOST_GLANCES) or 1])
    tries, spans = min(max(GLANCE_TRIES // max(len(choices), 1), 2), 6), []
    for by_chance, run in groupby(enumerate(match.steps), lambda each: each[1].player == CHANCE):
        steps = list(run)
        if by_chance:
            spans.append(_Span(steps[0][0], [step.action for _, step in steps], tries))
        else:
            spans += [_Span(at, [step.action], tries if at in judged else 0) for at, step in steps]
    return spans


def _glance(game: Game, state: State, spans: Sequence[_Span]) -> tuple[list[list[float]], list[Moment]]:
    coach, chances, leads = coach_of(game), [], []
    for span in spans:
        if span.tries and (lead := _judge(game, state, span)):
            leads.append(lead)
        for action in span.actions:
            state.apply(action)
            chances.append(coach.win_chances(state))
    return chances, leads


def _judge(game: Game, state: State, span: _Span) -> Moment | None:
    if state.player == CHANCE:
        return judge_luck(coach_of(game), state, span.step, span.actions, span.tries)
    return judge_move(coach_of(game), state, span.step, span.actions[0], span.tries)


def _lasted(luck: Moment, chances: list[list[float]]) -> bool:
    """Luck that the very next choice took away, as of other dice, did not matter."""
    later = chances[min(luck.end + 1, len(chances) - 1)]
    return later[luck.seat] - chances[luck.step][luck.seat] > luck.swing / 2


def _greatest_first(moments: Sequence[Moment], *kinds: Kind) -> list[Moment]:
    return sorted([each for each in moments if each.kind in kinds], key=lambda each: -abs(each.swing))


def _chosen(moments: Sequence[Moment]) -> list[Moment]:
    """The greatest of each kind, so that there is praise too. Then choices, which teach more than luck."""
    greatest = [each for kind in SHORTLIST for each in _greatest_first(moments, kind)[:1]]
    chosen: list[Moment] = []
    for moment in [*greatest, *_greatest_first(moments, "miss", "best"), *_greatest_first(moments, "luck")]:
        if all(_are_apart(moment, other) for other in chosen):
            chosen.append(moment)
    return sorted(chosen[:MOMENTS], key=lambda moment: moment.step)


def _are_apart(one: Moment, other: Moment) -> bool:
    return abs(one.step - other.step) >= APART or (one.kind == "luck") != (other.kind == "luck")
