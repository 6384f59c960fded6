"""What a game's history adds up to, for the end screen."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from game.match.match import Match
from game.rules.bunny import events as bunny
from game.rules.bunny.cards import DIE_FACES, ODDS
from game.rules.hoppers import events as hoppers
from game.rules.hoppers.actions import ROLLS
from game.rules.interface import Event
from game.words import statistics as words

_TALLY_LABELS = {
    "hoppers": (
        words.DELIVERIES, words.STARRED_DELIVERIES, words.BEST_DELIVERY, words.TIPS, words.SPACES_RIDDEN,
        words.RUSHES, words.VEGETABLES_LOST, words.LEFTOVERS, words.ABILITY_USES,
    ),
    "bunny": (
        words.CARROTS_HARVESTED, words.BEST_HARVEST, words.CARROTS_SHARED, words.CARROTS_STOLEN,
        words.CARROTS_LOST, words.CARROTS_SPENT, words.SEEDS_EATEN, words.PURCHASES,
    ),
}  # fmt: skip
_PERSONAL_BESTS = (words.BEST_DELIVERY, words.BEST_HARVEST)


class ScorePoint(Struct, frozen=True):
    step: int
    """How many steps had been played."""
    scores: list[int]


class Mark(Struct, frozen=True):
    """The start of a day or a round."""

    step: int
    number: int
    label: str


class ScoreChart(Struct, frozen=True):
    points: list[ScorePoint]
    """The opening, each change of a score, and the last step."""
    marks: list[Mark]


class Tally(Struct, frozen=True):
    label: str
    by_seat: list[int]


class DiceBar(Struct, frozen=True):
    value: int
    rolled: int
    expected: float


class DiceChart(Struct, frozen=True):
    title: str
    bars: list[DiceBar]
    note: str = ""


def score_chart(match: Match) -> ScoreChart:
    state = match.state_at(0)
    points = [ScorePoint(0, state.scores())]
    marks = [Mark(0, 1, words.DAY.format(day=1))] if match.game == "hoppers" else []
    for count, step in enumerate(match.steps, start=1):
        state.apply(step.action)
        if state.scores() != points[-1].scores or count == len(match.steps):
            points.append(ScorePoint(count, state.scores()))
        for event in step.events:
            match event:
                case hoppers.DayStarted(day):
                    marks.append(Mark(count, day, words.DAY.format(day=day)))
                case bunny.TurnStarted(0, number):
                    marks.append(Mark(count, number, words.ROUND.format(round=number)))
    return ScoreChart(points, marks)


def tallies(match: Match) -> list[Tally]:
    """The rows in which somebody has more than nothing."""
    rows: defaultdict[str, list[int]] = defaultdict(lambda: [0] * len(match.seats))
    counted = _hoppers_counts if match.game == "hoppers" else _bunny_counts
    for step in match.steps:
        in_step: Counter[tuple[str, int]] = Counter()
        for event in step.events:
            for label, seat, amount in counted(event):
                in_step[label, seat] += amount
        for (label, seat), amount in in_step.items():
            so_far = rows[label][seat]
            rows[label][seat] = max(so_far, amount) if label in _PERSONAL_BESTS else so_far + amount
    return [Tally(label, rows[label]) for label in _TALLY_LABELS[match.game] if any(rows[label])]


def _hoppers_counts(event: Event) -> Iterator[tuple[str, int, int]]:
    match event:
        case hoppers.Delivered(seat, _, kind, points):
            yield words.DELIVERIES, seat, 1
            yield words.STARRED_DELIVERIES, seat, kind.stars > 0
            yield words.BEST_DELIVERY, seat, points
        case hoppers.TipsCounted(coins=coins):
            yield from ((words.TIPS, seat, amount) for seat, amount in enumerate(coins))
        case hoppers.Moved(seat, path, rushed, by_ability=False):
            yield words.SPACES_RIDDEN, seat, len(path) - 1
            yield words.RUSHES, seat, rushed
        case hoppers.VegetableLost(seat):
            yield words.VEGETABLES_LOST, seat, 1
        case hoppers.Rested(seat, leftovers=leftovers):
            yield words.LEFTOVERS, seat, leftovers
        case hoppers.AbilityUsed(seat):
            yield words.ABILITY_USES, seat, 1


def _bunny_counts(event: Event) -> Iterator[tuple[str, int, int]]:
    match event:
        case bunny.FieldHarvested(seat) | bunny.BonusPaid(seat):
            carrots = event.carrots if isinstance(event, bunny.BonusPaid) else len(event.seeds)
            yield words.CARROTS_HARVESTED, seat, carrots
            yield words.BEST_HARVEST, seat, carrots
        case bunny.HarvestShared(partner=partner, carrots=carrots):
            yield words.CARROTS_SHARED, partner, carrots
        case bunny.CarrotsStolen(seat, victim=victim) | bunny.CarrotTaken(seat, victim=victim):
            carrots = event.carrots if isinstance(event, bunny.CarrotsStolen) else 1
            yield words.CARROTS_STOLEN, seat, carrots
            yield words.CARROTS_LOST, victim, carrots
        case bunny.FieldEaten(seat, seeds=seeds):
            yield words.SEEDS_EATEN, seat, len(seeds)
        case bunny.BuildingBought() | bunny.ToolBought() | bunny.FieldBought():
            yield words.CARROTS_SPENT, event.seat, event.price
            yield words.PURCHASES, event.seat, 1


def dice_charts(match: Match) -> list[DiceChart]:
    """Dice rolled against dice expected. There is no chart for a game without dice."""
    events = [event for step in match.steps for event in step.events]
    faces = [event.face for event in events if isinstance(event, bunny.DieRolled | hoppers.DieRolled)]
    totals = [event.total for event in events if isinstance(event, bunny.TotalSettled)]
    die = Counter(DIE_FACES if match.game == "bunny" else [roll.face for roll in ROLLS])
    charts = [
        DiceChart(words.DICE_TOTALS, _bars(totals, ODDS), words.TOTALS_NOTE),
        DiceChart(words.DIE_FACES, _bars(faces, die)),
    ]
    return [chart for chart in charts if any(bar.rolled for bar in chart.bars)]


def _bars(seen: Iterable[int], odds: Mapping[int, int]) -> list[DiceBar]:
    counts = Counter(seen)
    per_chance = counts.total() / sum(odds.values())
    return [DiceBar(value, counts[value], chances * per_chance) for value, chances in odds.items()]
