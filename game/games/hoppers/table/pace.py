"""Keeping a computer's turn short."""

import math

from game.ui.motion import Script

COMPUTER_TURN, COMPUTER_PAUSE = 3.0, 0.2
GREEDIEST_BEAT = 0.75
"""No beat takes more than this share of what is left, so even a turn full of dice ends in time."""


class Pace:
    def __init__(self) -> None:
        self._seconds_left = math.inf

    def begin_computer_turn(self) -> float:
        """Returns the pause before it."""
        self._seconds_left = COMPUTER_TURN - COMPUTER_PAUSE
        return COMPUTER_PAUSE

    def take_time(self) -> None:
        self._seconds_left = math.inf

    def paced(self, script: Script) -> Script:
        for beat in script:
            seconds = min(beat.seconds, self._seconds_left * GREEDIEST_BEAT)
            self._seconds_left -= seconds
            yield beat._replace(seconds=seconds)
