"""The ways that a task can go. It needs no window."""

from collections import deque
from collections.abc import Iterator, Sequence

from game.match.step import Step
from game.rules.interface import Action, State
from game.scenes.tutorial.lesson import LEARNER, Outcome, Task, Verdict, moves_in


def others_action(task: Task, outcome: Outcome[State]) -> Action:
    """What a rival or a die plays now. If the script has nothing that fits, it is the first legal action."""
    state = outcome.now
    left = [state.parse(move) for move in moves_in(task.others)]
    for step in outcome.steps:
        if step.player != LEARNER and step.action in left:
            left.remove(step.action)
    return next((action for action in left if not state.refusal(action)), state.legal_actions()[0])


def endings(task: Task, outcome: Outcome[State]) -> Iterator[tuple[Outcome[State], Verdict]]:
    """Every way that a try can go on from here, the shortest first."""
    waiting = deque([outcome])
    while waiting:
        here = waiting.popleft()
        if here.steps and (verdict := task.judge(here)):
            yield here, verdict
        else:
            waiting.extend(_following(here, action) for action in _choices(task, here))


def next_right_action(task: Task, outcome: Outcome[State]) -> Action | None:
    """The first step of the shortest solution, if one is left."""
    solution = next((ending for ending, verdict in endings(task, outcome) if verdict.right), None)
    return solution.steps[len(outcome.steps)].action if solution else None


def _choices(task: Task, outcome: Outcome[State]) -> Sequence[Action]:
    return outcome.now.legal_actions() if outcome.now.player == LEARNER else [others_action(task, outcome)]


def _following(outcome: Outcome[State], action: Action) -> Outcome[State]:
    state, player = outcome.now.copy(), outcome.now.player
    assert player is not None
    step = Step(player, action, state.apply(action), forced=False, follows=False)
    return Outcome(outcome.before, state, (*outcome.steps, step))
