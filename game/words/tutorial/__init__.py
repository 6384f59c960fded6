"""The tutorials' sentences: those of the coach's panel here, and each game's in a module of its own."""

from typing import NamedTuple

NEXT = "Next"
SKIP = "Skip"
SKIP_TIP = "Go on to the next chapter."
CHAPTERS = "Chapters"
CHAPTERS_TIP = "Play any chapter again, or leave."
COACH_TIP = "Your coach\nTake your time. Nothing can go wrong here."
CARRY_ON = "Carry on"
LEAVE = "Leave"
KEEPS_YOUR_PLACE = "If you leave, we will go on from this chapter next time."
READ_THEN_NEXT = "Read what your coach says below, then press Next."
NEXT_FIRST = "In a moment! Read what your coach says, then press Next."
FOLLOW_THE_ARROW = "You may do that in a real game. For now, follow the arrow."
FINISHED_TITLE = "You are ready!"
FINISHED = (
    "That is all you need to know. In any game, the book at the top has every rule, and Hint has an idea."
)
PLAY_FOR_REAL = "Play a real game"


class Line(NamedTuple):
    text: str
    nudge: str = FOLLOW_THE_ARROW
    """Said to a learner who tries another move that the rules allow."""


def chapter_of(number: int, count: int) -> str:
    return f"{number} of {count}"


def chapter_title(number: int, title: str) -> str:
    return f"Chapter {number}: {title}"


def welcome_back(number: int) -> str:
    return f"Welcome back! We go on from chapter {number}."
