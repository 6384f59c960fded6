"""The fullest table of a game, shortly before its end, for judging art where it has least room."""

from msgspec.structs import replace

from game.assets.pack import Pack
from game.bots.interface import Level
from game.match.autoplay import play_until
from game.match.games import BASE_MODE, GAMES
from game.match.match import Match
from game.match.record import Record
from game.rules.interface import CHANCE
from game.studio.new_game import deal_seats, new_record

LEVEL: Level = "easy"
SHARE_PLAYED = 0.92
MOST_STEPS = 4000
"""With some house numbers, nobody ever wins."""


def late_game(pack: Pack, game: str, seed: int) -> Record:
    """A person has the seat that is to decide, and bots have the rest."""
    seats = deal_seats(game, [LEVEL] * GAMES[game].player_counts[-1], seed)
    match = Match(new_record(pack, game, seats, BASE_MODE, seed))
    play_until(match, lambda match: match.finished or len(match.steps) >= MOST_STEPS, LEVEL)
    choices = [count for count, step in enumerate(match.steps) if step.player != CHANCE and not step.forced]
    count = choices[int(len(choices) * SHARE_PLAYED)]
    match.set_bot(match.steps[count].player, None)
    record = match.record()
    return replace(record, actions=record.actions[:count])
