import pytest

from game.match.autoplay import play_to_end
from game.match.match import Match
from game.match.record import read_record
from game.match.statistics import dice_charts, score_chart, tallies
from game.words import statistics as words
from tests.match.tables import RECORDS, new_match


def recorded(name):
    return Match(read_record(RECORDS / f"{name}.json"))


def rows(match):
    return {tally.label: tally.by_seat for tally in tallies(match)}


@pytest.mark.parametrize("name", ["hoppers-3p-0", "bunny-3p-0"])
def test_the_score_chart_holds_every_change_from_start_to_end(name):
    match = recorded(name)
    points = {point.step: point.scores for point in score_chart(match).points}
    assert max(points) == len(match.steps)
    scores = points[0]
    for count in range(len(match.steps) + 1):
        scores = points.get(count, scores)
        assert scores == match.state_at(count).scores()


def test_each_day_and_round_is_marked():
    assert [mark.label for mark in score_chart(recorded("hoppers-2p-0")).marks] == ["Day 1", "Day 2", "Day 3"]
    match = recorded("bunny-3p-0")
    assert [mark.number for mark in score_chart(match).marks] == list(range(1, match.state.round + 1))


def test_the_tallies_account_for_every_vegetable_and_coin():
    match = recorded("hoppers-4p-0")
    tally = rows(match)
    fates = [
        tally.get(label, [0] * 4) for label in (words.DELIVERIES, words.VEGETABLES_LOST, words.LEFTOVERS)
    ]
    assert [sum(seat) for seat in zip(*fates, strict=True)] == [18] * 4
    assert tally[words.TIPS] == match.state.trace_details()["coins"]
    assert words.ABILITY_USES not in tally


def test_the_tallies_of_bunny_farm_agree_with_the_record():
    match = recorded("bunny-4p-0")
    tally = rows(match)
    bought = [action for action in match.record().actions if action.startswith(("build", "buy", "expand"))]
    assert sum(tally[words.PURCHASES]) == len(bought)
    assert sum(tally[words.CARROTS_STOLEN]) == sum(tally[words.CARROTS_LOST]) > 0
    assert 0 < tally[words.BEST_HARVEST][0] < tally[words.CARROTS_HARVESTED][0]


def test_dice_rolled_stand_beside_dice_expected():
    match = recorded("bunny-2p-0")
    actions = match.record().actions
    totals, faces = dice_charts(match)
    assert [bar.rolled for bar in faces.bars] == [actions.count(f"roll {face}") for face in range(5)]
    sixth = sum(bar.rolled for bar in faces.bars) / 6
    assert [bar.expected for bar in faces.bars] == pytest.approx([sixth, sixth, 2 * sixth, sixth, sixth])
    harvests = sum(action.startswith("harvest") for action in actions)
    assert sum(bar.rolled for bar in totals.bars) == harvests
    assert totals.bars[4].expected == pytest.approx(harvests * 8 / 36)


def test_only_a_game_with_dice_has_a_dice_chart():
    assert dice_charts(recorded("hoppers-2p-0")) == []
    [chart] = dice_charts(play_to_end(new_match("hoppers", [None] * 6, "chaos"), "random"))
    assert [bar.value for bar in chart.bars] == [1, 2, 3, 4, 5, 6]
