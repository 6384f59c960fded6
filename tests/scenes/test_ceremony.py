from pathlib import Path

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.match.autoplay import play_to_end
from game.match.games import GAMES
from game.match.match import Match
from game.match.record import read_record
from game.match.saves import Autosave, latest_unfinished
from game.scenes.scoring.scene import ScoringScene, WayOn
from game.studio.new_game import deal_seats, new_record
from game.ui.canvas import Canvas
from game.ui.widgets import Role
from tests.match.tables import RECORDS, new_match

WON_AT_ONCE = Path(__file__).with_name("won-at-once.json")


def with_tracks(track):
    record = new_match("hoppers").record()
    setup = replace(record.setup, tracks=dict.fromkeys(record.setup.tracks, track))
    return replace(record, setup=setup)


def all_resting():
    match = new_match("hoppers")
    while not match.finished:
        match.play(min(match.state.legal_actions(), key=lambda action: not str(action).startswith("rest")))
    return match


ODD_GAMES = {
    "won by the first move": lambda: Match(read_record(WON_AT_ONCE)),
    "nobody scores": all_resting,
    "scores below zero": lambda: play_to_end(Match(with_tracks((0, -20, -9999)))),
    "scores that soar and fall": lambda: play_to_end(Match(with_tracks((0, 9999, 0)))),
}


@pytest.fixture
def drawn(monkeypatch):
    """The texts and the names of the pictures that have been drawn."""
    things = []

    def spy(name):
        draw = getattr(Canvas, name)

        def noting(canvas, thing, *args, **options):
            things.append(thing)
            return draw(canvas, thing, *args, **options)

        monkeypatch.setattr(Canvas, name, noting)

    spy("text")
    spy("picture")
    return things


def attend(player, match):
    player.app.push(ceremony := ScoringScene(player.app, match))
    return ceremony


@pytest.mark.parametrize("game", ODD_GAMES)
def test_every_page_shows_what_there_is(launch, drawn, game):
    player = launch()
    ceremony = attend(player, ODD_GAMES[game]())
    player.wait_until(lambda: ceremony.announced)
    player.look()
    player.press("details")
    tabs = [target.id for target in player.app.scene.targets if target.role is Role.TAB]
    assert tabs == ["scores", "chart", "statistics"]
    for tab in tabs:
        player.press(tab)
        drawn.clear()
        player.look()
        assert 0 < len(drawn) < 300
        assert not any("+-" in thing for thing in drawn)
    assert not player.app.cut_short


def test_the_shortest_game_is_listed_and_watched(launch):
    Autosave().write(Match(read_record(WON_AT_ONCE)))
    player = launch()
    player.press("saves")
    player.look()
    player.press(next(target.id for target in player.app.scene.targets if target.id[0] == "watch"))
    player.wait_until(lambda: player.app.scene.steps_shown == len(player.app.scene.match.steps))
    player.look()
    assert not player.app.cut_short


def test_the_winner_is_neither_named_nor_shown_until_the_count_has_ended(launch, drawn):
    def giveaways():
        player.look()
        return {word for word in ("wins", "crown", "cheer") for thing in drawn if word in thing}

    player = launch(speed="normal")
    ceremony = attend(player, Match(read_record(RECORDS / "hoppers-3p-0.json")))
    drawn.clear()
    while "And the winner is…" not in drawn:
        assert not giveaways()
        player.wait(0.4)
    assert "Counting up…" in drawn
    assert not giveaways()
    player.wait_until(lambda: ceremony.announced)
    assert giveaways() == {"wins", "crown", "cheer"}


@pytest.mark.parametrize(("record", "keepsake"), [("hoppers-6p-0", "route"), ("bunny-2p-0", "farm")])
def test_all_stand_on_the_podium_with_an_award_beside_the_winners_keepsake(launch, drawn, record, keepsake):
    player = launch()
    match = Match(read_record(RECORDS / f"{record}.json"))
    ceremony = attend(player, match)
    player.wait_until(lambda: ceremony.announced)
    player.look()
    assert f"{match.seats[match.state.winner].name}’s {keepsake}" in drawn
    for number, seat in enumerate(match.seats):
        assert GAMES[match.game].character_art(seat.character, "cheer") in drawn
        assert str(match.state.scores()[number]) in drawn
        assert player.target(("award", number)).name.startswith(seat.name)


def test_the_table_keeps_the_last_nights_scores_for_the_ceremony(launch, drawn):
    record = read_record(RECORDS / "hoppers-3p-0.json")
    player = launch(replace(record, actions=record.actions[:-1]), speed="normal")
    board = player.app.scene
    player.wait_until(lambda: board.deciding or board.match.finished)
    if not board.match.finished:
        player.play(board.match.state.parse(record.actions[-1]))
    while player.app.scene is board:
        player.look()
        player.wait(1)
    assert drawn.count("?") >= 3
    assert str(max(board.match.state.scores())) not in drawn


def test_the_caller_gives_the_buttons(launch):
    player, pressed = launch(), []
    onward = WayOn("on", "Onward", "play", lambda: pressed.append(True))
    player.app.push(ceremony := ScoringScene(player.app, all_resting(), [onward]))
    player.wait_until(lambda: ceremony.announced)
    assert [target.id for target in ceremony.targets if target.ready] == ["menu", "details", "on"]
    player.press("on")
    assert pressed


def test_a_rematch_of_a_loaded_game_seats_those_who_began_it_with_the_same_options(launch):
    seats = deal_seats("hoppers", [None, "level2", None], 1)
    match = Match(new_record(Pack(), "hoppers", seats, "tadpole", 1, days=1, head_start=(4, 0, 0)))
    match.set_bot(0, "hard")
    Autosave().write(match)
    match = Match(latest_unfinished().record)
    player = launch(play_to_end(match).record())
    player.wait_until(lambda: player.app.scene.target("rematch"))
    player.press("rematch")
    again = player.app.scene.match
    assert (again.seats, again.mode) == ([*seats[1:], seats[0]], "tadpole")
    assert again.setup.family_options() == {"days": 1, "head_start": (0, 0, 4)}
