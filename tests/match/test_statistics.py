import pytest

from game.match.autoplay import play_to_end
from game.match.match import Match
from game.match.progress import statistics_of
from game.match.record import read_record
from tests.match.tables import RECORDS, new_match


def recorded(name):
    return Match(read_record(RECORDS / f"{name}.json"))


def rows(match):
    return {tally.label: tally.by_seat for tally in statistics_of(match).rows()}


@pytest.mark.parametrize("name", ["hoppers-3p-0", "bunny-3p-0"])
def test_the_score_chart_holds_every_change_from_start_to_end(name):
    match = recorded(name)
    points = {point.step: point.scores for point in statistics_of(match).points}
    assert max(points) == len(match.steps)
    scores = points[0]
    for count in range(len(match.steps) + 1):
        scores = points.get(count, scores)
        assert scores == match.state_at(count).scores()


def test_each_day_and_round_is_marked():
    assert [mark.label for mark in statistics_of(recorded("hoppers-2p-0")).marks] == [
        "Day 1",
        "Day 2",
        "Day 3",
    ]
    match = recorded("bunny-3p-0")
    assert [mark.label for mark in statistics_of(match).marks] == [
        f"Round {n + 1}" for n in range(match.state.round)
    ]


def test_the_tallies_account_for_every_vegetable_and_coin():
    match = recorded("hoppers-4p-0")
    tally = rows(match)
    fates = [tally.get(label, [0] * 4) for label in ("Deliveries", "Vegetables lost", "Left in the basket")]
    assert [sum(seat) for seat in zip(*fates, strict=True)] == [18] * 4
    assert tally["Coins from tips"] == match.state.trace_details()["coins"]
    assert "Ability used" not in tally


def test_the_tallies_of_bunny_farm_agree_with_the_record():
    match = recorded("bunny-4p-0")
    tally = rows(match)
    bought = [action for action in match.record().actions if action.startswith(("build", "buy", "expand"))]
    assert sum(tally["Purchases"]) == len(bought)
    assert sum(tally["Carrots stolen"]) == sum(tally["Carrots lost to rivals"]) > 0
    assert 0 < tally["Best harvest"][0] < tally["Carrots harvested"][0]


def test_dice_rolled_stand_beside_dice_expected():
    match = recorded("bunny-2p-0")
    actions = match.record().actions
    totals, faces = statistics_of(match).dice_charts()
    assert [bar.rolled for bar in faces.bars] == [actions.count(f"roll {face}") for face in range(5)]
    sixth = sum(bar.rolled for bar in faces.bars) / 6
    assert [bar.expected for bar in faces.bars] == pytest.approx([sixth, sixth, 2 * sixth, sixth, sixth])
    harvests = sum(action.startswith("harvest") for action in actions)
    assert sum(bar.rolled for bar in totals.bars) == harvests
    assert totals.bars[4].expected == pytest.approx(harvests * 8 / 36)


def test_only_a_game_with_dice_has_a_dice_chart():
    assert statistics_of(recorded("hoppers-2p-0")).dice_charts() == []
    [chart] = statistics_of(play_to_end(new_match("hoppers", [None] * 6, "chaos"), "random")).dice_charts()
    assert [bar.value for bar in chart.bars] == [1, 2, 3, 4, 5, 6]
