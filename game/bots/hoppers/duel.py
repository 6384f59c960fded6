"""A game for two: best-first minimax, with the network judging each position at which a turn begins."""

from collections.abc import Iterable
from math import sqrt
from random import Random

from msgspec.structs import astuple

from game.bots.hoppers.features import POINTS, Features
from game.bots.hoppers.normal import obvious_action
from game.bots.network import Evaluator
from game.rules.hoppers.actions import ROLLS
from game.rules.hoppers.state import HoppersState
from game.rules.hoppers.turns import ARRIVED, MOVE
from game.rules.interface import CHANCE, Action

WINNING = 3
"""Points for the win itself."""
CURIOSITY = 0.3
"""How much better a line looks for being little explored, as log-odds."""


def final_worth(state: HoppersState) -> float:
    """Of a finished game, to the first seat, on the network's scale."""
    first, second = state.scores()
    return (first - second + (WINNING if state.winner == 0 else -WINNING)) / POINTS


def begins_a_turn(state: HoppersState) -> bool:
    return state.phase is MOVE and not state.rolls and not state.couriers[state.turn].used_power


class _Node:
    __slots__ = ("children", "state", "visits", "worth")

    def __init__(self, state: HoppersState) -> None:
        self.state = state
        self.children: list[_Node] = []
        self.visits = 1
        self.worth = 0.0
        """To the first seat."""

    def back_up(self) -> None:
        worths = [child.worth for child in self.children]
        if self.state.player == CHANCE:
            self.worth = sum(worths) / len(worths)
        else:
            self.worth = min(worths) if self.state.player else max(worths)


class Search:
    def __init__(self, state: HoppersState, network: Evaluator, rng: Random) -> None:
        self._root = _Node(state)
        self._features = Features(state)
        self._network = network
        self._rng = rng
        self._work = 0

    def best(self, choices: list[Action], effort: int) -> Action:
        """After judging about `effort` positions, and each choice at least."""
        root = self._root
        self._expand(root, choices)
        while self._work < effort:
            self._deepen(root)
        sign = -1 if root.state.player else 1
        worths = [sign * child.worth for child in root.children]
        return choices[worths.index(max(worths))]

    def _deepen(self, node: _Node) -> None:
        """Follow the most promising line to its end, and look one turn further."""
        node.visits += 1
        if node.children:
            self._deepen(self._most_promising(node))
            node.back_up()
        elif node.state.player is None:
            self._work += 1
        else:
            self._expand(node, node.state.legal_actions())

    def _most_promising(self, node: _Node) -> _Node:
        if node.state.player == CHANCE:
            return self._rng.choice(node.children)
        sign = -1 if node.state.player else 1
        return max(node.children, key=lambda child: sign * child.worth + CURIOSITY / sqrt(child.visits))

    def _expand(self, node: _Node, actions: Iterable[Action]) -> None:
        node.children = [self._judged(_after(node.state, action)) for action in actions]
        node.back_up()

    def _judged(self, state: HoppersState) -> _Node:
        node = _Node(state)
        self._work += 1
        if state.player is None:
            node.worth = final_worth(state)
        elif begins_a_turn(state):
            worth = self._network(self._features.of(state))
            node.worth = -worth if state.turn else worth
        elif state.player == CHANCE:
            self._roll(node)
        else:
            self._expand(node, state.legal_actions())
        return node

    def _roll(self, node: _Node) -> None:
        """Faces with the same result share one node."""
        results: dict[object, _Node] = {}
        for roll in ROLLS:
            after = _after(node.state, roll)
            key = (after.phase, after.rolls, *[astuple(courier)[2:] for courier in after.couriers])
            if key not in results:
                results[key] = self._judged(after)
            node.children.append(results[key])
        node.back_up()


def _after(state: HoppersState, action: Action) -> HoppersState:
    after = state.copy()
    after.apply(action)
    if after.phase is ARRIVED and not after.rolls and (obvious := obvious_action(after)):
        after.apply(obvious)
    return after
