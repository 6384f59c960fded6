"""Two packs on the same seeds: each figure before and after, and whether they differ beyond chance."""

from collections.abc import Callable, Mapping
from statistics import NormalDist, fmean
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Raw, Struct, json, structs

from game.assets.pack import Pack
from game.assets.pack_details import details_of
from game.language import Language, speaking, tr
from game.studio.pack_changes import Change, pack_changes
from game.studio.simulation.intervals import Mean, Z, paired_difference
from game.studio.simulation.plan import Plan
from game.studio.simulation.run import Results, simulate
from game.studio.simulation.summary import summarise
from game.studio.simulation.tally import Outcome
from game.studio.simulation.text import AVERAGE_LENGTH, bot_labels
from game.studio.tools import tools_of

FEWEST_GAMES = 30
"""With fewer, a normal interval cannot be trusted."""

Verdict: TypeAlias = Literal["clear", "perhaps", "chance", "same", "too_few", "one_sided"]


class Group(NamedTuple):
    title: str
    shares: bool = False


class Difference(Struct, frozen=True):
    group: str
    id: str
    label: str
    before: float | None
    after: float | None
    change: Mean | None
    verdict: Verdict


class Comparison(Struct, frozen=True):
    before: Results
    after: Results
    """They hold equally many games."""
    packs: tuple[Pack, Pack]
    changes: list[Change]
    groups: dict[str, Group]
    differences: list[Difference]

    @property
    def titles(self) -> list[str]:
        return [f"{each.title} {each.version}".strip() for each in map(details_of, self.packs)]

    def as_json(self) -> str:
        """The same in every language, so it has no labels."""
        with speaking(Language()):
            titles = self.titles
        differences = [structs.asdict(each) for each in self.differences]
        for each in differences:
            del each["label"]
        fields = {
            "packs": titles,
            "changes": self.changes,
            "differences": differences,
            "before": Raw(summarise(self.before).as_json()),
            "after": Raw(summarise(self.after).as_json()),
        }
        return json.encode(fields, enc_hook=lambda path: path.name).decode()


class _Measure(NamedTuple):
    group: Group
    values: Callable[[Outcome, int], Mapping[str, float]]
    """By id, of a game and its number. A game that had no such character or board leaves it out."""
    label: Callable[[str], str]


def compare(
    before: Pack,
    after: Pack,
    plan: Plan,
    jobs: int | None = None,
    on_progress: Callable[[int], None] = lambda games_played: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Comparison | None:
    """Plays the plan twice. None if it was cancelled."""
    changes = pack_changes(before, after, plan.game)
    old = simulate(before, plan, jobs, on_progress, cancelled)
    new = simulate(after, plan, jobs, lambda count: on_progress(plan.games + count), cancelled)
    if min(len(old.outcomes), len(new.outcomes)) < plan.games:
        return None
    measures = _measures(old, new)
    series = {}
    for group, measure in measures.items():
        games = [[measure.values(game, n) for n, game in enumerate(run.outcomes)] for run in (old, new)]
        for id in dict.fromkeys(id for run in games for game in run for id in game):
            series[group, id, measure.label(id)] = [[game.get(id) for game in run] for run in games]
    # Bonferroni's: luck makes any figure at all look clear in at most one comparison in twenty.
    strict = NormalDist().inv_cdf(1 - 0.025 / len(series))
    differences = [_difference(*names, was, now, strict) for names, (was, now) in series.items()]
    groups = {group: measure.group for group, measure in measures.items()}
    return Comparison(old, new, (before, after), changes, groups, differences)


def _measures(old: Results, new: Results) -> dict[str, _Measure]:
    plan, tally = new.plan, tools_of(new.plan.game).tally
    seats, bots = range(plan.players), bot_labels(plan.bots)
    measures = {
        "length": _Measure(
            Group(tr("Game length")),
            lambda game, _: {tally.length_unit: game.length},
            lambda unit: AVERAGE_LENGTH[unit](),
        ),
        "by_character": _Measure(
            Group(tally.wins_title(), shares=True),
            lambda game, _: {who: game.winner == seat for seat, who in enumerate(game.characters)},
            new.box.game.character_name,
        ),
        "by_seat": _Measure(
            Group(tr("Wins by seat"), shares=True),
            lambda game, _: {str(seat): game.winner == seat for seat in seats},
            lambda seat: tr("Seat {seat}", seat=seat),
        ),
        "by_bot": _Measure(
            Group(tr("Wins by bot"), shares=True),
            lambda game, n: {str(bot): game.winner == plan.seat_of(bot, n) for bot in seats},
            lambda bot: bots[int(bot)],
        ),
        "score_sources": _Measure(
            Group(tr("Where the points come from")),
            lambda game, _: {
                source: fmean(seat[source] for seat in game.score_sources) for source in game.score_sources[0]
            },
            lambda source: tally.source_names[source](),
        ),
    }
    if len(set(plan.bots)) == 1:
        del measures["by_bot"]
    if tally.figures_key:
        names = {**tally.count_names(old.box), **tally.count_names(new.box)}
        group = Group(tally.counts_title())
        measures[tally.figures_key] = _Measure(group, lambda game, _: tally.counts(game), names.__getitem__)
    return measures


def _difference(
    group: str, id: str, label: str, old: list[float | None], new: list[float | None], strict: float
) -> Difference:
    sides = [[value for value in side if value is not None] for side in (old, new)]
    before, after = (round(fmean(side), 4) if side else None for side in sides)
    if not all(sides):
        return Difference(group, id, label, before, after, None, "one_sided")
    change = paired_difference(old, new)
    size, error = abs(change.mean), (change.high - change.mean) / Z
    verdict: Verdict
    if old == new:
        verdict = "same"
    elif min(map(len, sides)) < FEWEST_GAMES:
        verdict = "too_few"
    else:
        verdict = "clear" if size > strict * error else "perhaps" if size > Z * error else "chance"
    return Difference(group, id, label, before, after, change, verdict)
