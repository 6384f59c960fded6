"""Bots thinking while the window goes on drawing."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from game.bots.interface import Hint, Level
from game.match.games import Game
from game.rules.interface import Action, State
from game.worker import Worker

T = TypeVar("T")


class Thinker:
    """Thinks in a worker process or, if `inline`, at once in this one."""

    def __init__(self, inline: bool = False) -> None:
        self._worker = None if inline else Worker()

    def choose(self, game: Game, state: State, level: Level, seed: int) -> Future[Action]:
        return self._think(game.choose, state, level, seed)

    def advise(self, game: Game, state: State, seed: int) -> Future[Hint]:
        return self._think(game.advise, state, seed)

    def close(self) -> None:
        if self._worker:
            self._worker.close()

    def _think(self, function: Callable[..., T], *args: Any) -> Future[T]:
        if self._worker:
            return self._worker.submit(function, *args)
        thought: Future[T] = Future()
        thought.set_result(function(*args))
        return thought
