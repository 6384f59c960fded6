"""One game between bots, played out and boiled down."""

from collections import Counter, defaultdict
from time import process_time

from msgspec import Struct

from game.match.games import GAMES
from game.match.match import Match
from game.match.record import Record
from game.rules.bunny.events import BuildingBought, FieldBought, ToolBought, TurnStarted
from game.rules.bunny.state import BunnyState
from game.rules.hexes import Hex, turned
from game.rules.hoppers.actions import Deliver, Pass, Rest, Start
from game.rules.hoppers.events import Delivered
from game.rules.hoppers.setup import SHOPS, Kind
from game.rules.hoppers.state import HoppersState
from game.rules.interface import CHANCE

ROUND_CAP = 200
"""Bunny Farm has no turn limit. A game still going after this many rounds is stopped, and nobody wins."""

FIELD = "field"
"""Stands among the cards for a bought field."""


class Outcome(Struct, frozen=True):
    """The lists are by seat."""

    characters: list[str]
    winner: int | None
    scores: list[int]
    score_sources: list[dict[str, int]]
    actions: int
    length: int
    """Turns of Harvest Hoppers, or rounds of Bunny Farm."""
    slowest_turns: list[float]
    """Seconds of processor time."""
    purchases: list[dict[str, int]] = []
    deliveries: dict[str, dict[Hex, int]] = {}
    """By board id, and then by the hex that the space has when its board is board 0."""


def play_out(record: Record) -> Outcome:
    match = Match(record)
    turn = 0
    thinking: defaultdict[tuple[int, int], float] = defaultdict(float)
    while (seat := match.state.player) is not None and not _is_past_cap(match):
        if seat == CHANCE:
            action = match.chance_action()
        else:
            level = match.seats[seat].bot
            assert level is not None
            began = process_time()
            action = GAMES[match.game].choose(match.state, level, match.bot_seed())
            thinking[seat, turn] += process_time() - began
        events = match.play(action).events
        turn += isinstance(action, Start | Deliver | Pass | Rest) or TurnStarted in map(type, events)
    slowest = [0.0] * len(match.seats)
    for (thinker, _), seconds in thinking.items():
        slowest[thinker] = max(slowest[thinker], seconds)
    return _outcome(match, slowest)


def _is_past_cap(match: Match) -> bool:
    return isinstance(match.state, BunnyState) and match.state.round > ROUND_CAP


def _outcome(match: Match, slowest: list[float]) -> Outcome:
    state = match.state
    characters = [seat.character for seat in match.seats]
    common = (characters, state.winner, state.scores())
    if isinstance(state, BunnyState):
        rounds = min(state.round, ROUND_CAP)
        return Outcome(*common, state.score_sources(), len(match.steps), rounds, slowest, _purchases(match))
    assert isinstance(state, HoppersState)
    turns = sum(isinstance(step.action, Deliver | Pass | Rest) for step in match.steps)
    deliveries = _deliveries(match, state)
    return Outcome(*common, _hoppers_sources(state), len(match.steps), turns, slowest, deliveries=deliveries)


def _purchases(match: Match) -> list[dict[str, int]]:
    bought: list[Counter[str]] = [Counter() for _ in match.seats]
    for step in match.steps:
        for event in step.events:
            if isinstance(event, BuildingBought | ToolBought):
                bought[event.seat][str(event.card)] += 1
            elif isinstance(event, FieldBought):
                bought[event.seat][FIELD] += 1
    return [dict(cards) for cards in bought]


def _hoppers_sources(state: HoppersState) -> list[dict[str, int]]:
    return [
        {
            "shops": sum(sources.reputation[kind] for kind in SHOPS),
            "two_star": sources.reputation[Kind.TWO_STAR],
            "three_star": sources.reputation[Kind.THREE_STAR],
            "tips": sources.tips,
            "ability": sources.ability_coins,
        }
        for sources in state.score_sources()
    ]


def _deliveries(match: Match, state: HoppersState) -> dict[str, dict[Hex, int]]:
    by_board: dict[str, Counter[Hex]] = {board: Counter() for board in match.boards}
    for step in match.steps:
        for event in step.events:
            if isinstance(event, Delivered):
                number = state.town.sites[event.place].neighborhood
                by_board[match.boards[number]][turned(event.place, -number)] += 1
    return {board: dict(places) for board, places in by_board.items()}
