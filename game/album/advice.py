"""One sentence on how to make a game even."""

from collections.abc import Mapping

from game.bots.interface import LADDER
from game.language import tr
from game.match.family_options import Options
from game.match.games import GAMES


def even_level(level: float) -> int:
    return max(1, min(round(level), len(LADDER)))


def level_advice(name: str, level: float) -> str:
    return tr(
        "For an even game, {name} could play against level {number}.", name=name, number=even_level(level)
    )


def table_advice(game: str, levels: Mapping[str, float], options: Options, most_ahead: int) -> str:
    """`levels` are by name. `most_ahead` is the largest head start on offer, in levels."""
    if len(levels) < 2:
        return "".join(level_advice(name, level) for name, level in levels.items())
    family, weakest = GAMES[game].family, min(levels, key=levels.__getitem__)
    gap = min(round(max(levels.values()) - levels[weakest]), most_ahead)
    if not gap:
        return tr("You are well matched. Nobody needs a head start.")
    if not (amount := family.head_start(gap, options)):
        return ""
    return tr(
        "For an even game, give {name} a head start of {amount}.",
        name=weakest,
        amount=family.amount_words(amount),
    )
