"""A game position by position, as plain values that another implementation can be compared with."""

from collections.abc import Iterator
from typing import Any

from game.match.record import Record, checked_actions, opening
from game.rules.interface import CHANCE, State


def trace(record: Record) -> Iterator[dict[str, Any]]:
    """A line for the opening position, and one after each action."""
    state = opening(record)
    yield trace_line(state)
    for action in checked_actions(record, state):
        state.apply(action)
        yield trace_line(state)


def trace_line(state: State) -> dict[str, Any]:
    return {
        "player": "chance" if state.player == CHANCE else state.player,
        "legal": sorted(map(str, state.legal_actions())),
        "scores": state.scores(),
        "winner": state.winner,
        **state.trace_details(),
    }
