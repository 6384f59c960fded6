import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.match.autoplay import play_to_end
from game.match.match import Match
from game.match.record import decode_record, encode_record, read_record
from game.match.seats import Seat
from game.rules.bunny.cards import STARTING_CARROTS
from game.rules.hoppers.events import DayEnded, TipsCounted
from game.rules.hoppers.refusals import HoppersRefusal
from game.rules.hoppers.setup import LONGEST_TRACK, Kind
from game.rules.interface import UnplayableSetupError
from tests.match.tables import new_match, play_steps
from tests.rules.bunny import table as bunny
from tests.rules.hoppers import tables as hoppers

SAVES = Path(__file__).parent.parent / "match" / "saves"


def with_options(game, players=2, **options):
    record = new_match(game, [None] * players).record()
    return replace(record, setup=replace(record.setup, **options))


def festival(players, **options):
    state = replace(hoppers.setup_for(players), **options).start()
    for _ in range(players):
        state.apply(state.legal_actions()[0])
    return state


@pytest.mark.parametrize("level", ["easy", "normal", "level8"])
@pytest.mark.parametrize("days", [1, 2])
def test_a_short_festival_ends_after_its_last_day(days, level):
    match = play_to_end(Match(with_options("hoppers", days=days)), level)
    events = [event for step in match.steps for event in step.events]
    assert [ended.day for ended in hoppers.of_type(events, DayEnded)] == list(range(1, days + 1))


def test_on_the_last_day_couriers_rest_off_the_board_and_the_first_to_rest_wins_a_tie():
    state = festival(3, days=1)
    assert hoppers.why(state, "rest 3,1") is HoppersRefusal.NO_FARM_ON_LAST_DAY
    hoppers.play(state, "coast 2,1", "pass", "rest", "rest", "rest")
    assert (state.scores(), state.winner) == ([0, 0, 0], 1)


def test_two_players_are_tipped_as_on_day_1_even_if_it_is_the_last():
    state = festival(2, days=1)
    hoppers.delivered(state, 0, hoppers.CAFE)
    assert hoppers.of_type(hoppers.end_day(state), TipsCounted)[0].coins == (3, 0)


def test_a_head_start_in_coins_is_scored_but_is_no_tip():
    state = festival(3, head_start=(0, 4, 1))
    assert state.scores() == [0, 4, 1]
    assert [(each.head_start, each.tips) for each in state.score_sources()] == [(0, 0), (4, 0), (1, 0)]


def test_a_head_start_in_carrots_is_no_score():
    state = replace(bunny.setup_of(), head_start=(0, 5)).start()
    assert (bunny.carrots_of(state), state.scores()) == ([STARTING_CARROTS, STARTING_CARROTS + 5], [0, 0])


@pytest.mark.parametrize(
    ("goal", "level"), [(6, "easy"), (6, "hard"), (6, "level10"), (30, "normal"), (30, "hard")]
)
def test_the_game_is_won_by_the_purchase_that_reaches_the_goal(goal, level):
    match = play_to_end(Match(with_options("bunny", goal=goal)), level)
    assert max(match.state_at(len(match.steps) - 1).scores()) < goal <= max(match.state.scores())


@pytest.mark.parametrize(("players", "highest"), [(2, 30), (3, 26), (4, 20)])
def test_the_house_shop_allows_goals_up_to_a_limit(players, highest):
    setup = with_options("bunny", players, goal=highest).setup
    assert setup.reachable_goals() == range(6, highest + 1)
    setup.start()
    with pytest.raises(UnplayableSetupError, match=str(highest + 1)):
        replace(setup, goal=highest + 1).start()


def test_a_lower_goal_makes_a_poor_shop_playable():
    poor = {card: replace(numbers, copies=1) for card, numbers in bunny.CARDS.items()}
    with pytest.raises(UnplayableSetupError, match="nobody reaching 16"):
        replace(bunny.setup_of(), cards=poor).start()
    assert replace(bunny.setup_of(), cards=poor, goal=14).start().winner is None


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("hoppers", {"days": 0}, "1 to 3 days, not 0"),
        ("hoppers", {"days": 4}, "1 to 3 days, not 4"),
        ("hoppers", {"head_start": (3,)}, "2 players need a head start each"),
        ("hoppers", {"head_start": (0, -1)}, "0 to 99, not -1"),
        ("bunny", {"head_start": (100, 0)}, "0 to 99, not 100"),
        ("bunny", {"goal": 5}, "6 to 30 points, not 5"),
    ],
)
def test_an_option_out_of_range_is_refused(game, options, cause):
    with pytest.raises(UnplayableSetupError, match=cause):
        with_options(game, **options).setup.start()


def test_a_track_may_be_long_but_not_endless():
    def start(values):
        replace(hoppers.setup_for(2), tracks=hoppers.TRACKS | {Kind.CAFE: tuple(range(values))}).start()

    start(LONGEST_TRACK)
    with pytest.raises(UnplayableSetupError, match="cafe has 101 values, and 100 is the most"):
        start(LONGEST_TRACK + 1)


@pytest.mark.parametrize(
    ("game", "options", "version"),
    [
        ("hoppers", {"days": 3, "head_start": (0, 0)}, 1),
        ("bunny", {"goal": 16, "open_hands": False}, 1),
        ("hoppers", {"days": 2}, 2),
        ("hoppers", {"head_start": (0, 1)}, 2),
        ("bunny", {"goal": 17}, 2),
        ("bunny", {"open_hands": True}, 2),
    ],
)
def test_a_record_is_format_2_only_if_an_option_is_on(game, options, version):
    record = with_options(game, **options)
    stored = json.loads(encode_record(record))
    assert stored["format"] == version
    assert set(options) & set(stored["setup"]) == (set(options) if version == 2 else set())
    assert decode_record(encode_record(record), Path("game.json")) == record


def test_a_numbered_level_makes_a_record_format_2():
    record = replace(with_options("hoppers"), seats=[Seat("Pip", "pip"), Seat("Fig", "fig", "level3")])
    assert json.loads(encode_record(record))["format"] == 2


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("hoppers", {"days": 2, "head_start": (5, 0)}),
        ("bunny", {"goal": 10, "head_start": (5, 0), "open_hands": True}),
    ],
)
def test_a_save_of_format_2_opens_and_plays_on(game, options):
    record = read_record(SAVES / f"{game}-format-2.json")
    assert record.setup.family_options() == options
    assert [seat.bot for seat in record.seats] == [None, "level3"]
    assert len(play_steps(Match(record), 5).steps) == len(record.actions) + 5
