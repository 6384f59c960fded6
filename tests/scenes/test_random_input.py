"""`--random-events` sets how long the cat stays, and `--random-seed` which cat it is.

Bots think in their own process here, as they do for a player, so a seed does not fix the whole run.
"""

import time

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack
from game.match.autoplay import play_to_end
from game.match.games import GAMES
from game.match.match import Match
from game.scenes.overlays.pause import Pause
from game.scenes.table.board import BoardScene
from game.studio.new_game import deal_seats, new_record
from tests.scenes.cat import SIZES, Cat

BETWEEN_CHECKS = 250


def nearly_over(game, seed):
    """So that even a short run sees a ceremony. The computer is about to win."""
    record = new_record(Pack(), game, deal_seats(game, [None, "easy"], seed), "base", seed)
    match = play_to_end(Match(record))
    for seat in range(2):
        match.set_bot(seat, "easy" if seat == match.state.winner else None)
    return replace(match.record(), actions=match.record().actions[:-8])


@pytest.mark.parametrize("game", GAMES)
def test_random_input_raises_nothing_never_sticks_and_finishes_games(launch, game, request, monkeypatch):
    events, seed = map(request.config.getoption, ("--random-events", "--random-seed"))
    player = launch(nearly_over(game, seed), speed="fast", window_size=SIZES[0], blocking=False)
    # The screens that the cat may choose are slow to draw, and are tested elsewhere.
    monkeypatch.setattr(player.app.window, "set_fullscreen", lambda fullscreen: None)
    monkeypatch.setattr(player.app, "quit", player.app.unwind)
    cat, began = Cat(player, game, seed), time.process_time()
    for count in range(1, events + 1):
        cat.pounce()
        if count % BETWEEN_CHECKS == 0:
            cat.check_not_stuck()
            if not cat.finished:  # It may have undone the ending, or taken the computer's seat.
                cat.watch_an_ending(nearly_over(game, seed))
    each = (time.process_time() - began) / events * 1000
    print(f"{game}: {len(cat.finished)} games finished in {events} inputs, {each:.1f} ms of CPU each")
    monkeypatch.undo()
    assert cat.finished
    assert not player.app.problems


@pytest.mark.parametrize(
    ("scene", "broken", "complaint"),
    [
        (Pause, "back", "stuck in Pause"),
        (BoardScene, "move_on", "stuck in PlayScene"),
        (BoardScene, "attempt", "could not play"),
    ],
)
def test_the_check_finds_a_game_that_is_stuck(sit_down, monkeypatch, scene, broken, complaint):
    monkeypatch.setattr(scene, broken, lambda *_: None)
    game = next(iter(GAMES))
    player = sit_down(game, ["easy", None])
    player.patience = 100
    player.key("escape")
    cat = Cat(player, game, seed=1)
    with pytest.raises(AssertionError, match=complaint):
        cat.check_not_stuck()
