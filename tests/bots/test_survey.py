from itertools import combinations

import pytest

from game.bots.bunny.surveyed import SURVEY as BUNNY
from game.bots.hoppers.surveyed import SURVEY as HOPPERS
from game.bots.survey import Survey
from game.games import GAMES

SURVEY = Survey("goal", {2: {6: 10, 10: 14, 20: 34}}, {8: 2, 16: 6}, {("a", "b"): 0.61, ("a", "c"): 0.4})


def test_a_length_that_was_not_measured_lies_on_the_line_through_the_nearest_two():
    assert [SURVEY.expected_turns(2, goal) for goal in (5, 6, 8, 10, 15, 30)] == [9, 10, 12, 14, 24, 54]


def test_a_head_start_and_its_worth_in_levels_convert_both_ways():
    assert (SURVEY.levels_for(8, length=12), SURVEY.head_start_for(2, length=12)) == (2, 8)


def test_only_a_pair_beyond_60_to_40_is_unfair():
    assert [SURVEY.is_fair(table) for table in ("ab", "ba", "ac", "abc")] == [False, False, True, True]


@pytest.mark.parametrize(
    ("game", "survey", "lengths"), [("hoppers", HOPPERS, (1, 3)), ("bunny", BUNNY, (6, 30))]
)
def test_each_games_survey_answers_for_every_table(game, survey, lengths):
    shortest, longest = lengths
    assert survey.length_option in GAMES[game].setup.FAMILY_OPTIONS
    assert 0 < survey.levels_for(1, longest) < survey.levels_for(1, shortest)
    assert any(map(survey.is_fair, combinations(GAMES[game].characters, 2)))
    for players in GAMES[game].player_counts:
        assert players < survey.expected_turns(players, shortest) < survey.expected_turns(players, longest)
