"""A challenge as the command line lists it."""

from typing import Any

from msgspec.structs import asdict

from game.language import tr_text
from game.tour.challenge import Challenge


def as_json(challenge: Challenge) -> dict[str, Any]:
    return {
        "id": challenge.id,
        "game": challenge.game,
        "title": challenge.title,
        "story": challenge.story,
        "goal": challenge.goal,
        **asdict(challenge.terms),
        "solution": str(challenge.record_path),
    }


def as_line(challenge: Challenge) -> str:
    return f"{challenge.id:30} {tr_text(challenge.title):24} {tr_text(challenge.goal)}"
