"""What the kinds of player are called."""

from game.bots.interface import Level

PLAYER_KINDS: dict[Level | None, str] = {
    None: "Human",
    "easy": "Easy bot",
    "normal": "Normal bot",
    "hard": "Hard bot",
    "random": "Random bot",
}


def kinds_offered(current: Level | None) -> dict[Level | None, str]:
    """The random bot is for simulations, and is listed only for a seat that already has it."""
    return {kind: name for kind, name in PLAYER_KINDS.items() if kind != "random" or kind == current}
