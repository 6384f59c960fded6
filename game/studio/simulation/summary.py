"""A simulation's figures. As JSON, a `Summary` is what `simulate --json` prints."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median

from msgspec import Struct

from game.bots.interface import Level
from game.rules.bunny.cards import Card
from game.rules.games import GAMES
from game.rules.hexes import notation
from game.rules.hoppers.layout import WEDGE
from game.studio.simulation.intervals import Mean, Share, mean_of, share_of
from game.studio.simulation.outcome import FIELD, ROUND_CAP, Outcome
from game.studio.simulation.run import Results


class Length(Struct, frozen=True):
    unit: str
    average: Mean
    median: float
    games_by_length: dict[int, int]


class Purchases(Struct, frozen=True):
    per_game: Mean
    buyers: Share
    """How often a seat that bought at least one went on to win."""


class BoardDeliveries(Struct, frozen=True):
    games: int
    """How many towns the board was in."""
    per_game: Mean
    spaces: dict[str, Mean]
    """Deliveries a game, by `Q,R` on board 0."""


class Summary(Struct, frozen=True):
    game: str
    mode: str
    seed: int
    seats: tuple[Level, ...]
    games: int
    games_planned: int
    actions: int
    seconds: float
    capped: int
    """Games stopped at `round_cap` with no winner. They count as losses for everyone."""
    round_cap: int | None
    wins_by_bot: list[int]
    wins_by_seat: list[int]
    by_bot: list[Share]
    by_seat: list[Share]
    by_character: dict[str, Share]
    length: Length
    slowest_turn_by_bot: list[float]
    score_by_bot: list[Mean]
    score_sources: dict[str, Mean]
    """Of the average seat."""
    winner_score_sources: dict[str, Mean]
    purchases: dict[str, Purchases]
    deliveries: dict[str, BoardDeliveries]


def summarise(results: Results) -> Summary:
    """`results` must hold at least one game."""
    plan, outcomes = results.plan, results.outcomes
    is_bunny = plan.game == "bunny"
    seatings = [
        [(game, plan.seat_of(bot, index)) for index, game in enumerate(outcomes)]
        for bot in range(plan.players)
    ]
    by_bot = [share_of(game.winner == seat for game, seat in seating) for seating in seatings]
    by_seat = [share_of(game.winner == seat for game in outcomes) for seat in range(plan.players)]
    winners = [[game.score_sources[game.winner]] for game in outcomes if game.winner is not None]
    return Summary(
        game=plan.game,
        mode=plan.mode,
        seed=plan.seed,
        seats=plan.bots,
        games=len(outcomes),
        games_planned=plan.games,
        actions=sum(game.actions for game in outcomes),
        seconds=round(results.seconds, 3),
        capped=len(outcomes) - len(winners),
        round_cap=ROUND_CAP if is_bunny else None,
        wins_by_bot=[share.wins for share in by_bot],
        wins_by_seat=[share.wins for share in by_seat],
        by_bot=by_bot,
        by_seat=by_seat,
        by_character=_by_character(outcomes, GAMES[plan.game].characters),
        length=_length([game.length for game in outcomes], "rounds" if is_bunny else "turns"),
        slowest_turn_by_bot=[
            round(max(game.slowest_turns[seat] for game, seat in seating), 4) for seating in seatings
        ],
        score_by_bot=[mean_of([game.scores[seat] for game, seat in seating]) for seating in seatings],
        score_sources=_sources([game.score_sources for game in outcomes]),
        winner_score_sources=_sources(winners),
        purchases={str(card): _purchases(outcomes, card) for card in (*Card, FIELD)} if is_bunny else {},
        deliveries=_deliveries(outcomes),
    )


def _by_character(outcomes: Sequence[Outcome], characters: Sequence[str]) -> dict[str, Share]:
    return {
        character: share_of(
            game.winner == game.characters.index(character)
            for game in outcomes
            if character in game.characters
        )
        for character in characters
    }


def _length(lengths: Sequence[int], unit: str) -> Length:
    return Length(unit, mean_of(lengths), median(lengths), dict(sorted(Counter(lengths).items())))


def _sources(games: Sequence[Sequence[dict[str, int]]]) -> dict[str, Mean]:
    """Each game gives one value, because the seats of a game are not independent."""
    names = games[0][0] if games else ()
    return {name: mean_of([fmean(seat[name] for seat in seats) for seats in games]) for name in names}


def _purchases(outcomes: Sequence[Outcome], card: str) -> Purchases:
    return Purchases(
        mean_of([sum(bought.get(card, 0) for bought in game.purchases) for game in outcomes]),
        share_of(
            game.winner == seat
            for game in outcomes
            for seat, bought in enumerate(game.purchases)
            if card in bought
        ),
    )


def _deliveries(outcomes: Sequence[Outcome]) -> dict[str, BoardDeliveries]:
    boards = {}
    for board in sorted({board for game in outcomes for board in game.deliveries}):
        games = [game.deliveries[board] for game in outcomes if board in game.deliveries]
        boards[board] = BoardDeliveries(
            len(games),
            mean_of([sum(places.values()) for places in games]),
            {notation(place): mean_of([places.get(place, 0) for places in games]) for place in WEDGE},
        )
    return boards
