"""Sharing the making of pictures out over frames, so that none of them is long."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

TURN_SECONDS, TURN_GROWTH = 0.025, 1.015
"""How long a frame works on what is not yet shown. Each turn is longer, so that all scenes finish."""


class TurnOver(Exception):  # noqa: N818 - like StopIteration, it is no error
    """What is not yet shown has had its time in this frame. What it has made is kept for the next."""


class Turns:
    def __init__(self) -> None:
        self.interrupted = False
        """Whether this frame left work for the next."""
        self._seconds = TURN_SECONDS
        self._seconds_aside = 0.0
        self._ends = math.inf

    @property
    def limited(self) -> bool:
        return self._ends < math.inf

    @property
    def overdue(self) -> bool:
        return time.perf_counter() > self._ends

    def begin(self, spent: float) -> None:
        """`spent` is the seconds that the frame has already taken."""
        self._seconds = self._seconds * TURN_GROWTH if self.interrupted else TURN_SECONDS
        self._ends = time.perf_counter() + self._seconds - spent
        self._seconds_aside, self.interrupted = self._seconds, False

    def lift_limit(self) -> None:
        self._ends = math.inf

    def end(self) -> NoReturn:
        self.interrupted = True
        raise TurnOver

    def work_aside(self, work: Callable[[], object]) -> None:
        """In a frame with no limit, do as much of the work as one turn allows, and go on with the frame."""
        if self._seconds_aside <= 0:
            self.interrupted = True
            return
        self._ends = time.perf_counter() + self._seconds_aside
        try:
            with suppress(TurnOver):
                work()
        finally:
            self._seconds_aside = self._ends - time.perf_counter()
            self.lift_limit()
