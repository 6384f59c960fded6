"""One game between bots, played out and boiled down."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from random import Random
from time import process_time

from game.match.games import Game
from game.match.match import chance_outcome, derived_seed
from game.match.record import Record, opening
from game.rules.interface import CHANCE
from game.studio.simulation.tally import Outcome
from game.studio.tools import tools_of


def play_all(game: Game, records: Sequence[Record]) -> list[Outcome]:
    return [play_out(game, record) for record in records]


def play_out(game: Game, record: Record, cancelled: Callable[[], bool] = lambda: False) -> Outcome:
    """The game that a `Match` would play, without the history, undo and checks that it would keep up."""
    state, tally = opening(record), tools_of(game.id).tally(record)
    levels, seed, random = [seat.bot for seat in record.seats], record.seed, Random(0)
    reseed = super(Random, random).seed  # For an int, `random.seed` only checks its type and calls this.
    steps = chance_steps = 0
    thinking: defaultdict[tuple[int, int], float] = defaultdict(float)
    while (seat := state.player) is not None and not tally.stopped:
        if seat == CHANCE:
            action = chance_outcome(state, seed, chance_steps)
            chance_steps += 1
        elif len(legal := state.legal_actions()) == 1:
            action = legal[0]
        elif (level := levels[seat]) == "random":  # It does not think, so there is nothing to time.
            reseed(derived_seed(seed, "bot", steps))
            action = random.choice(legal)
        elif cancelled():
            raise CancelledError
        else:
            assert level is not None
            began = process_time()
            action = game.choose(state, level, derived_seed(seed, "bot", steps))
            thinking[seat, tally.turn] += process_time() - began
            assert state.refusal(action) is None
        tally.count(seat, action, state.apply_offered(action))
        steps += 1
    slowest = [0.0] * len(levels)
    for (thinker, _), seconds in thinking.items():
        slowest[thinker] = max(slowest[thinker], seconds)
    return Outcome(
        characters=[seat.character for seat in record.seats],
        winner=state.winner,
        scores=state.scores(),
        score_sources=tally.score_sources(state),
        actions=steps,
        length=tally.length(state),
        slowest_turns=slowest,
        details=tally.details(state),
    )
