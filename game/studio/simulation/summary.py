"""A simulation's figures."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean, median
from typing import Any

from msgspec import Struct, json
from msgspec.structs import asdict

from game.bots.interface import Level
from game.studio.simulation.intervals import Mean, Share, mean_of, share_of
from game.studio.simulation.run import Results
from game.studio.simulation.tally import Outcome
from game.studio.tools import all_tools, tools_of


class Length(Struct, frozen=True):
    unit: str
    average: Mean
    median: float
    games_by_length: dict[int, int]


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
    figures: Mapping[str, Any]
    """The game's own, from its `Tally`."""
    options: dict[str, int]

    def as_json(self) -> str:
        """Every game's key for its own figures is there, empty for the games that were not played."""
        fields = asdict(self)
        figures, options = fields.pop("figures"), fields.pop("options")
        for game, tools in all_tools().items():
            if key := tools.tally.figures_key:
                fields[key] = figures if game == self.game else {}
        return json.encode(fields | options).decode()


def summarise(results: Results) -> Summary:
    """`results` must hold at least one game."""
    plan, outcomes = results.plan, results.outcomes
    tally = tools_of(plan.game).tally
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
        round_cap=tally.round_cap,
        wins_by_bot=[share.wins for share in by_bot],
        wins_by_seat=[share.wins for share in by_seat],
        by_bot=by_bot,
        by_seat=by_seat,
        by_character=_by_character(outcomes, results.box.characters),
        length=_length([game.length for game in outcomes], tally.length_unit),
        slowest_turn_by_bot=[
            round(max(game.slowest_turns[seat] for game, seat in seating), 4) for seating in seatings
        ],
        score_by_bot=[mean_of([game.scores[seat] for game, seat in seating]) for seating in seatings],
        score_sources=_sources([game.score_sources for game in outcomes]),
        winner_score_sources=_sources(winners),
        figures=tally.figures(outcomes),
        options=plan.options,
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
