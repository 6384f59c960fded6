"""Animation: a script is a generator of beats, and changes what is shown between them."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from game.ui.box import Point
from game.ui.canvas import Canvas

Motion: TypeAlias = Callable[[Canvas, float], None]
"""Draws a moment of a movement, from 0 to 1."""

STILL_MOMENT = 0.8


class Beat(NamedTuple):
    seconds: float
    motion: Motion | None = None
    sound: str | None = None


Script: TypeAlias = Iterator[Beat]


class Timeline:
    """Plays scripts one after another, by the clock and not by frames."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._scripts: deque[Script] = deque()
        self._beat: Beat | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return self._beat is not None or bool(self._scripts)

    @property
    def moving(self) -> bool:
        """Whether `draw` would draw something."""
        return self._beat is not None and self._beat.motion is not None

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def clear(self) -> None:
        self._scripts.clear()
        self._beat = None

    def advance(self, seconds: float, pace: float) -> bool:
        """Whether a beat ended or began, so that what is shown may have changed."""
        if not self.busy:
            return False
        if pace == math.inf:
            self.skip()
            return True
        self._elapsed += seconds * pace
        before = self._beat
        while self._beat is None or self._elapsed >= self._beat.seconds:
            self._elapsed = self._elapsed - self._beat.seconds if self._beat else 0.0
            self._beat = self._next_beat()
            if self._beat is None:
                return True
            if self._beat.sound:
                self._play_sound(self._beat.sound)
        return self._beat is not before

    def skip(self) -> None:
        """Run every script to its end, with only the last of its sounds."""
        sound = None
        while (beat := self._next_beat()) is not None:
            sound = beat.sound or sound
        self._beat = None
        if sound:
            self._play_sound(sound)

    def draw(self, canvas: Canvas, *, still: bool = False) -> None:
        """With `still`, each movement is one unmoving picture from near its end."""
        if self._beat and self._beat.motion:
            self._beat.motion(canvas, STILL_MOMENT if still else self._elapsed / self._beat.seconds)

    def _next_beat(self) -> Beat | None:
        while self._scripts:
            if (beat := next(self._scripts[0], None)) is not None:
                return beat
            self._scripts.popleft()
        return None


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """Goes a little past 1 and settles back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def phase(t: float, start: float, end: float) -> float:
    """How far `t` is through a part of its run."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t


def arc(start: Point, end: Point, t: float, height: float) -> Point:
    x, y = between(start, end, t)
    return x, y - height * math.sin(math.pi * t)


def together(*motions: Motion) -> Motion:
    def motion(canvas: Canvas, t: float) -> None:
        for part in motions:
            part(canvas, t)

    return motion
