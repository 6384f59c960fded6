from pathlib import Path

import pytest
from msgspec.structs import replace

from game.match.autoplay import play_to_end
from game.match.match import Match
from game.match.record import read_record
from game.match.saves import Autosave
from game.scenes.scoring.scene import ScoringScene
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
    player.app.push(ceremony := ScoringScene(player.app, match, lambda: None))
    return ceremony


@pytest.mark.parametrize("game", ODD_GAMES)
def test_every_page_shows_what_there_is(launch, drawn, game):
    player = launch()
    ceremony = attend(player, ODD_GAMES[game]())
    player.wait_until(lambda: ceremony.announced)
    tabs = [target.id for target in ceremony.targets if target.role is Role.TAB]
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
    while not ceremony.announced:
        assert not giveaways()
        player.wait(0.4)
    assert "Counting up…" in drawn
    assert giveaways() == {"wins", "crown", "cheer"}
