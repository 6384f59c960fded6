"""How far a match has got, and what it adds up to."""

from game.language import number_text, tr
from game.match.games import GAMES
from game.match.match import Match
from game.match.statistics import Statistics


def progress_of(match: Match) -> str:
    if match.state.winner is not None:
        return tr("{name} won", name=match.seats[match.state.winner].name)
    return GAMES[match.game].progress(match.state)


def standings(match: Match) -> str:
    """A line of progress, a line for each seat's score, and one for each family option that is on."""
    game, progress, actions = (
        GAMES[match.game].title(),
        progress_of(match),
        number_text(len(match.steps), ","),
    )
    lines = [tr("{game}: {progress} (actions: {actions})", game=game, progress=progress, actions=actions)]
    for number, (seat, score) in enumerate(zip(match.seats, match.state.scores(), strict=True)):
        lines.append(f"  {tr('Seat {seat}', seat=number)}  {seat.name:<12} {score:>4}")
    return "\n".join(lines + GAMES[match.game].family.in_play(match.setup, match.seats))


def statistics_of(match: Match) -> Statistics:
    state = match.state_at(0)
    statistics = GAMES[match.game].statistics(state)
    for step in match.steps:
        statistics.after_step(state.apply(step.action), state)
    return statistics
