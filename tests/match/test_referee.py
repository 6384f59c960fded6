import time
from contextlib import closing

from game.match.autoplay import next_action, play_until
from game.match.match import Match
from game.match.referee import Referee
from game.match.thinker import Thinker
from game.worker import Worker
from tests.match.tables import new_match


def test_chance_and_bots_play_with_no_window_until_a_person_must_choose():
    match = new_match("bunny", ["easy", None])
    referee = Referee(match, Thinker(inline=True))
    while action := referee.next_action():
        match.play(action)
        referee.position_changed()
    assert referee.person == 1
    assert [str(step.action).split()[0] for step in match.steps] == ["draw"] * 10 + ["place"]


def test_thoughts_that_undo_made_stale_are_never_thought(monkeypatch):
    match, thoughts = new_match("hoppers", [None, "hard"]), []
    submit = Worker.submit

    def submit_after_a_long_job(worker, *job):
        if not thoughts:
            submit(worker, time.sleep, 600)
        thoughts.append(submit(worker, *job))
        return thoughts[-1]

    monkeypatch.setattr(Worker, "submit", submit_after_a_long_job)
    match.play(next_action(match))
    with closing(Thinker()) as thinker:
        referee = Referee(match, thinker)
        for change in [match.undo, match.redo] * 20:
            referee.next_action()
            change()
            referee.position_changed()
        referee.next_action()
        assert [thought.cancelled() for thought in thoughts] == [True] * 20 + [False]


def test_moves_that_follow_a_decision_are_undone_and_redone_with_it():
    match = play_until(
        new_match("bunny", [None, None]), lambda match: str(match.state.legal_actions()[0]).startswith("sow")
    )
    before = Match(match.record())
    for follows in False, True, True:
        match.play(next_action(match), follows=follows)
    after = match.record()
    match.undo()
    assert match.record() == before.record()
    match.redo()
    assert match.record() == after
