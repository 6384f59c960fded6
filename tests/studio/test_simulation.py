import json
from collections import Counter
from contextlib import closing
from itertools import count

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.cli import main
from game.games.bunny.studio.tally import BunnyTally
from game.match.autoplay import play_to_end
from game.match.games import GAMES
from game.match.match import Match
from game.studio.new_game import deal_seats, new_record, open_box
from game.studio.simulation.intervals import mean_of, share_of
from game.studio.simulation.outcome import play_out
from game.studio.simulation.plan import Plan
from game.studio.simulation.run import Results, simulate
from game.studio.simulation.summary import summarise
from game.studio.simulation.text import summary_text
from game.worker import Worker


def summary_of(plan):
    box = open_box(Pack(), plan.game)
    records = [box.record(plan.seats(index), plan.mode, plan.game_seed(index)) for index in range(plan.games)]
    return summarise(Results(plan, [play_out(box.game, record) for record in records], 1.0, box))


def test_wilson_intervals_match_the_published_examples():
    # Newcombe (1998), "Two-sided confidence intervals for the single proportion".
    for wins, games, low, high in [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611), (1, 29, 0.0061, 0.1718)]:
        share = share_of([True] * wins + [False] * (games - wins))
        assert (share.low, share.high) == (low, high)


def test_a_mean_is_within_two_standard_errors():
    mean = mean_of([9, 11] * 50)
    assert (mean.low, mean.mean, mean.high) == pytest.approx((9.803, 10, 10.197), abs=0.001)


@pytest.mark.parametrize(
    ("game", "players"), [("hoppers", 2), ("hoppers", 3), ("hoppers", 4), ("bunny", 3), ("bunny", 4)]
)
def test_each_bot_plays_each_character_equally_often_from_each_seat(game, players):
    characters = len(GAMES[game].characters)
    plan = Plan(game, ("random", "easy", "normal", "hard")[:players], games=2 * characters * players)
    tables = [plan.seats(index) for index in range(plan.games)]
    deals = Counter(
        (number, seat.bot, seat.character) for seats in tables for number, seat in enumerate(seats)
    )
    assert list(deals.values()) == [2] * (players * players * characters)
    assert all(seats[plan.seat_of(0, index)].bot == "random" for index, seats in enumerate(tables))


def test_the_result_is_the_same_for_any_number_of_jobs():
    plan, progress = Plan("bunny", ("easy", "random"), games=6, seed=3), []
    runs = [summarise(simulate(Pack(), plan, jobs, progress.append)) for jobs in (0, 3)]
    one, three = (replace(run, seconds=0, slowest_turn_by_bot=[]) for run in runs)
    assert one == three
    assert progress == [1, 2, 3, 4, 5, 6] * 2


@pytest.mark.parametrize(("game", "mode"), [("hoppers", "chaos"), ("bunny", "base")])
@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_simulated_game_is_the_one_that_a_match_plays(game, mode, level):
    record = new_record(Pack(), game, deal_seats(game, [level] * 3, 5), mode, 5)
    match, outcome = play_to_end(Match(record), level), play_out(GAMES[game], record)
    assert (outcome.actions, outcome.scores) == (len(match.steps), match.state.scores())


def test_a_run_in_this_process_stops_in_mid_game():
    asked = count()
    results = simulate(Pack(), Plan("hoppers", ("easy",) * 4, games=5), 0, cancelled=lambda: next(asked) > 3)
    assert results.outcomes == []


def test_simulate_takes_each_games_option_and_refuses_the_others(capsys):
    def figures(*line):
        assert main(["simulate", *line, "--seats", "easy,easy", "--games", "2", "--jobs", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    short, usual = figures("hoppers", "--days", "1"), figures("hoppers")
    assert (short["days"], "days" in usual, usual["purchases"]) == (1, False, {})
    assert short["length"]["median"] < usual["length"]["median"] / 2
    assert (
        6
        <= sum(points["mean"] for points in figures("bunny", "--goal", "6")["winner_score_sources"].values())
        < 15
    )
    assert main(["simulate", "bunny", "--days", "1"]) == 1
    assert "Bunny Farm has no option called “days”" in capsys.readouterr().err


def test_a_worker_plays_without_pygame():
    plan = Plan("hoppers", ("easy", "easy"), games=1)
    box = open_box(Pack(), plan.game)
    with closing(Worker()) as worker:
        worker.submit(play_out, box.game, box.record(plan.seats(0), plan.mode, 0)).result()
        assert not worker.submit(eval, "'pygame' in __import__('sys').modules").result()


def test_a_cancelled_run_keeps_its_first_games():
    plan, progress = Plan("hoppers", ("random", "random"), games=10**6), []
    results = simulate(Pack(), plan, 1, progress.append, cancelled=lambda: len(progress) == 3)
    assert summarise(results).actions == summary_of(replace(plan, games=3)).actions


def test_wins_go_to_the_bot_wherever_it_sits():
    summary = summary_of(Plan("hoppers", ("random", "easy", "random"), games=9))
    assert summary.wins_by_bot[1] >= 8
    assert min(summary.wins_by_seat) >= 2
    assert sum(share.wins for share in summary.by_character.values()) == 9


def test_score_sources_add_up_to_the_scores():
    for plan in Plan("hoppers", ("easy",) * 3, 4, "tadpole"), Plan("bunny", ("easy",) * 3, 4):
        summary = summary_of(plan)
        average = sum(score.mean for score in summary.score_by_bot) / 3
        assert sum(source.mean for source in summary.score_sources.values()) == pytest.approx(
            average, abs=0.01
        )


def test_deliveries_are_counted_on_each_board_however_it_was_turned():
    for board in summary_of(Plan("hoppers", ("easy",) * 6, games=4)).figures.values():
        assert sum(space.mean for space in board.spaces.values()) == pytest.approx(board.per_game.mean)
        assert board.per_game.mean > 0


def test_a_game_that_reaches_the_cap_is_reported_and_has_no_winner(monkeypatch):
    monkeypatch.setattr(BunnyTally, "round_cap", 2)
    summary = summary_of(Plan("bunny", ("random", "random"), games=3))
    assert (summary.capped, summary.wins_by_bot, summary.length.games_by_length) == (3, [0, 0], {2: 3})
    assert "rounds: 3." in summary_text(summary)
