from game.bots.bunny import levels as bunny
from game.match.autoplay import play_until
from game.match.games import GAMES
from game.rules.bunny.phase import Phase
from tests.match.tables import new_match


def sowing():
    return play_until(new_match("bunny"), lambda match: match.state.phase is Phase.SOW).state


def test_the_random_bot_may_play_anything_legal():
    state = sowing()
    assert {GAMES["bunny"].choose(state, "random", seed) for seed in range(400)} == set(state.legal_actions())


def test_a_bot_is_shown_its_own_hand_and_nobody_elses(monkeypatch):
    state, shown = sowing(), []
    monkeypatch.setitem(bunny.BOTS, "hard", lambda view, random: shown.append(view))
    for seed in range(10):
        GAMES["bunny"].choose(state, "hard", seed)
    assert {view.farms[0].hand for view in shown} == {state.farms[0].hand}
    assert len({view.farms[1].hand for view in shown}) > 5
