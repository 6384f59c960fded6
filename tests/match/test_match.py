from collections import Counter

import pytest
from msgspec.structs import replace

from game.match.autoplay import next_action, play_to_end, play_until
from game.match.match import CHECKPOINT_STEPS, Match, derived_seed
from game.match.trace import trace, trace_line
from game.rules.bunny.actions import Expand
from game.rules.bunny.phase import Phase
from game.rules.hoppers.actions import DELIVER, PASS, Coast
from game.rules.interface import IllegalActionError
from tests.match.tables import new_match, play_steps


def in_phase(phase):
    return lambda match: match.state.phase is phase


def test_dice_depend_on_no_version_of_python():
    assert derived_seed(1, "chance", 0) == 1769661731050173
    assert play_steps(new_match("bunny"), 4).record().actions == ["draw 2", "draw 6", "draw 4", "draw 6"]


def test_loading_rerolls_nothing():
    match = play_until(new_match("bunny"), in_phase(Phase.ROLL))
    assert play_to_end(Match(match.record())).record() == play_to_end(match).record()


def test_undoing_and_choosing_otherwise_rerolls_nothing():
    match = play_until(new_match("bunny"), in_phase(Phase.HARVEST))
    rolls = []
    for harvest in match.state.legal_actions():
        match.play(harvest)
        rolls.append(match.chance_action())
        match.undo()
    assert rolls[0] == rolls[1]


def test_chance_follows_the_weights():
    match = play_until(new_match("bunny"), in_phase(Phase.ROLL))
    faces = Counter()
    for match.seed in range(3000):
        faces[match.chance_action().face] += 1
    assert faces == pytest.approx({0: 500, 1: 500, 2: 1000, 3: 500, 4: 500}, rel=0.12)


def test_an_illegal_action_leaves_no_mark():
    match = play_steps(new_match("hoppers"), 3)
    match.undo()
    with pytest.raises(IllegalActionError):
        match.play(DELIVER)
    assert len(match.steps) == 2
    assert match.can_redo


def test_any_earlier_position_can_be_looked_at():
    match = play_steps(new_match("bunny"), 2 * CHECKPOINT_STEPS + 5)
    assert [trace_line(match.state_at(n)) for n in range(len(match.steps) + 1)] == list(trace(match.record()))
    with pytest.raises(IndexError):
        match.state_at(-1)


def test_undo_takes_the_bots_replies_back_too():
    match = play_steps(new_match("hoppers", [None, "easy", "easy"]), 1)
    opening = trace_line(match.state_at(0))
    play_until(match, lambda match: match.state.player == 0)
    assert (len(match.steps), match.undo_point()) == (3, 0)
    match.undo()
    assert (match.steps, trace_line(match.state), match.undo_point()) == ([], opening, None)


def test_undo_skips_a_step_that_had_no_alternative():
    match = play_until(new_match("hoppers"), lambda match: match.state.legal_actions() == [PASS], "random")
    match.play(PASS)
    assert match.undo_point() == len(match.steps) - 2


def test_undo_never_passes_a_die_or_a_draw():
    match = play_until(new_match("bunny"), in_phase(Phase.SOW))
    assert match.undo_point() is None
    play_until(match, in_phase(Phase.ROLL))
    assert match.undo_point() == len(match.steps) - 1
    play_steps(match, 1)
    before = match.record()
    match.undo()
    assert (match.undo_point(), match.record()) == (None, before)


def test_undo_never_hides_a_revealed_seed_again():
    match = play_until(new_match("bunny"), lambda match: Expand() in match.state.legal_actions())
    match.play(Expand())
    assert match.undo_point() is None


def test_a_seat_given_to_a_bot_has_nothing_to_undo():
    match = play_steps(new_match("hoppers", [None, "easy"]), 6)
    match.set_bot(0, "hard")
    assert match.undo_point() is None
    assert [seat.bot for seat in match.record().seats] == ["hard", "easy"]


def test_each_redo_reverses_one_undo():
    match = play_steps(new_match("hoppers", [None, "easy", None, "easy"]), CHECKPOINT_STEPS + 9)
    records = []
    while match.undo_point() is not None:
        records.append(match.record())
        match.undo()
    assert len(records) > 20
    while match.can_redo:
        assert match.redo()[-1] == match.steps[-1]
        assert match.record() == records.pop()
    assert not records


def test_playing_something_else_clears_redo_and_rewrites_history():
    match = play_steps(new_match("hoppers", [None] * 4), CHECKPOINT_STEPS + 9)
    for _ in range(20):
        match.undo()
    match.play(next_action(match))
    assert match.can_redo
    play_until(match, lambda match: isinstance(match.state.legal_actions()[0], Coast))
    match.play(next(action for action in match.state.legal_actions() if action != next_action(match)))
    assert not match.can_redo
    play_steps(match, 30)
    assert trace_line(match.state_at(len(match.steps))) == trace_line(match.state)


def test_another_seed_gives_another_game():
    record = new_match("bunny").record()
    first, second = (play_steps(Match(replace(record, seed=seed)), 10).record() for seed in (1, 2))
    assert first.actions != second.actions
