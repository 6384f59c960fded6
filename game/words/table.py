"""Sentences of the frame that both games are played in."""

RULES = "Rules"


def wins(name: str) -> str:
    return f"{name} wins!"
