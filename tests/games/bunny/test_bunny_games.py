"""Whole games, and every kind of decision, by input events alone."""

import pytest

from game.assets.pack import Pack
from game.rules.bunny import actions as act
from game.rules.bunny.cards import Card
from game.studio.new_game import deal_seats, new_record
from tests.games.bunny.positions import offering, record_where

DECISIONS = {
    "place": lambda state, action: action == act.Place(2),
    "sow at home": lambda state, action: isinstance(action, act.Sow) and action.seat == state.roller,
    "sow next door": lambda state, action: isinstance(action, act.Sow) and action.seat != state.roller,
    "bunny": lambda state, action: action == act.MoveBunny(7),
    "alone": lambda state, action: action == act.Harvest(together=False),
    "together": lambda state, action: action == act.Harvest(together=True),
    "keep": lambda state, action: isinstance(action, act.Keep),
    "partner": lambda state, action: isinstance(action, act.Partner),
    "steal out of turn": lambda state, action: isinstance(action, act.Steal) and state.player != state.roller,
    "take none": lambda state, action: action == act.TakeNone(),
    "take one": lambda state, action: isinstance(action, act.Take),
    "take two": lambda state, action: isinstance(action, act.Take) and action.count == 2,
    "build": lambda state, action: isinstance(action, act.Build),
    "second building": lambda state, action: isinstance(action, act.Build) and state.first_purchase,
    "rebuild": lambda state, action: (
        isinstance(action, act.Build) and state.demolition(action.card, action.field)
    ),
    "rival pays": lambda state, action: isinstance(action, act.Build) and action.payer is not None,
    "pay it all": lambda state, action: (
        action == act.Build(Card.MARKET, 0) and act.Build(Card.MARKET, 0, 1) in state.legal_actions()
    ),
    "tool": lambda state, action: isinstance(action, act.Buy),
    "expand": lambda state, action: action == act.Expand(),
    "done": lambda state, action: action == act.Done(),
}


@pytest.mark.parametrize("decision", DECISIONS)
def test_every_kind_of_decision_is_reached_by_each_device_and_its_words_fit(launch, decision):
    wanted = DECISIONS[decision]
    record = record_where(offering(wanted), name="W" * 12)
    for device, text_scale in (("mouse", 1.5), ("keyboard", 1.0), ("gamepad", None)):
        player = launch(record, device, text_scale=text_scale or 1.0)
        match = player.app.scene.match
        action = next(each for each in match.state.legal_actions() if wanted(match.state, each))
        player.await_turn()
        if text_scale:
            player.look()
        player.play(action)
        assert match.steps[len(record.actions)].action == action
        assert not player.app.cut_short
        player.app.quit()


@pytest.mark.parametrize(
    ("device", "seats"),
    [
        ("mouse", [None, None]),
        ("mouse", [None, "easy", "easy", "easy"]),
        ("keyboard", ["easy", None, "easy", "easy"]),
        ("gamepad", ["easy", None, "easy"]),
    ],
)
def test_a_whole_game_is_played_to_the_ceremony(launch, device, seats):
    """To a low goal, which takes a third of the time."""
    player = launch(new_record(Pack(), "bunny", deal_seats("bunny", seats, 1), "base", 1, goal=7), device)
    match = player.finish_game()
    assert match.state.scores()[match.state.winner] >= 7
    assert not player.app.cut_short
