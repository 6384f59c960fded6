import json

import pytest

from game.assets.pack import Pack
from game.bots.bunny.surveyed import SURVEY
from game.match.games import GAMES
from game.match.match import Match
from game.match.progress import progress_of, standings
from game.scenes.setup.first_game import start_first_game
from game.scenes.setup.lineup import Lineup
from game.studio.new_game import deal_seats, fair_seed, new_record
from game.ui.settings import RememberedSeat, RememberedTable, load_settings, settings_path
from tests.match.tables import play_steps

FIRST_GAMES = {"hoppers": {"days": 1}, "bunny": {"goal": 8, "open_hands": True}}


def press(player, *ids):
    for id in ids:
        player.press(id)
    return player.app.scene


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_length_a_level_and_a_head_start_reach_the_game_and_are_remembered(launch, device):
    player = launch(device=device)
    press(player, "hoppers", "days", ("kind", 2), ("plays", "level7"), "head start", ("ahead", 0), "done")
    match = press(player, ("first", 1), "start").match
    coins = GAMES["hoppers"].family.head_start(1, {"days": 1})
    assert coins > 0
    assert match.setup.family_options() == {"days": 1, "head_start": (0, 0, coins)}
    assert [seat.bot for seat in match.seats] == ["easy", "level7", None]
    again = press(launch(stored_settings=True), "hoppers", "start").match
    assert again.setup.family_options() == {"days": 1, "head_start": (coins, 0, 0)}


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_a_first_game_is_short_and_gentle_by_button_or_by_call(launch, game):
    player = launch()
    by_button = press(player, game, "first game", "start").match
    start_first_game(player.app, game)
    assert player.app.scene.match is not by_button
    for match in by_button, player.app.scene.match:
        assert match.setup.family_options() == FIRST_GAMES[game]
        assert [seat.bot for seat in match.seats] == [None, "level1", "level1"]


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_the_expected_length_follows_the_options_and_the_people(game):
    lineup = Lineup(game, None)
    usual = lineup.minutes
    lineup.players[1].bot = None
    with_two_people = lineup.minutes
    lineup.make_first_game()
    assert usual < with_two_people > lineup.minutes


def test_a_random_deal_for_two_is_any_fair_pair_and_no_other():
    lineup = Lineup("bunny", RememberedTable([]))
    dealt = {frozenset(seat.character for seat in lineup.seats(seed)) for seed in range(100)}
    assert dealt == {frozenset(pair) for pair, share in SURVEY.duels.items() if 0.4 <= share <= 0.6}
    assert len(dealt) < len(SURVEY.duels) == 6


@pytest.mark.parametrize("family", GAMES["bunny"].characters)
def test_a_chosen_family_is_dealt_a_fair_rival_or_else_the_closest(family):
    lineup = Lineup("bunny", RememberedTable([RememberedSeat("", family)]))
    gaps = {frozenset(pair): abs(share - 0.5) for pair, share in SURVEY.duels.items() if family in pair}
    for seed in range(20):
        assert gaps[frozenset(seat.character for seat in lineup.seats(seed))] <= max(0.1, min(gaps.values()))


def test_the_play_command_draws_a_seed_that_deals_two_fairly():
    for _ in range(10):
        seats = deal_seats("bunny", [None, None], fair_seed("bunny", [None, None]))
        assert SURVEY.is_fair([seat.character for seat in seats])


def test_settings_from_before_the_options_open_whole():
    table = {"seats": [{"name": "Zoë", "character": "fig", "bot": "hard"}], "mode": "chaos"}
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(json.dumps({"format": 1, "tables": {"hoppers": table}}))
    settings, notice = load_settings()
    lineup = Lineup("hoppers", settings.tables["hoppers"])
    assert (notice, lineup.mode, lineup.options) == (None, "chaos", {"days": 3})
    assert lineup.remembered().seats[0] == RememberedSeat("Zoë", "fig", "hard")


def test_remembered_options_that_are_not_offered_are_dropped():
    lineup = Lineup(
        "hoppers", RememberedTable([RememberedSeat("", "", None, -4)], "base", {"days": 9, "x": 1})
    )
    assert (lineup.options, lineup.players[0].levels_ahead) == ({"days": 3}, 0)


def test_the_rule_book_the_saves_and_replay_tell_the_options(launch):
    seats = deal_seats("bunny", [None, None], 1)
    record = new_record(Pack(), "bunny", seats, "base", 1, goal=8, head_start=(0, 3))
    lines = f"First to 8 points\n{seats[1].name} has a head start of 3 carrots"
    match = play_steps(Match(record), 30)
    assert progress_of(match) == "Round 1, first to 8"
    assert standings(match).endswith(lines)
    assert press(launch(record), "rules").topics[0].entries[0].text == lines
