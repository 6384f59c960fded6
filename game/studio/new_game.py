"""Setting the table: from a pack's maps and house numbers to a record with no actions yet."""

from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import Any

from msgspec.structs import replace

from game.assets.pack import Pack
from game.bots.interface import Level
from game.errors import BadInputError
from game.language import tr
from game.match.games import GAMES
from game.match.match import Match, derived_seed
from game.match.record import Record
from game.match.seats import Seat
from game.studio.game_box import GameBox
from game.studio.tools import tools_of

DEALS_TRIED = 100
SEED_BITS = 30
"""Each five more would make a game's code a letter longer."""


def fresh_seed() -> int:
    return SystemRandom().getrandbits(SEED_BITS)


def open_box(pack: Pack, game: str) -> GameBox:
    return tools_of(game).open_box(GAMES[game], pack)


def new_record(
    pack: Pack,
    game: str,
    seats: Sequence[Seat],
    mode: str,
    seed: int,
    boards: Sequence[str] = (),
    **options: Any,
) -> Record:
    """`boards` must be on the table, and the seed chooses any others. `options` go to the set-up."""
    check_table(game, len(seats), mode, options)
    return open_box(pack, game).record(seats, mode, seed, boards, **options)


def rematch(pack: Pack, match: Match, seed: int) -> Record:
    """Those who began the match, with its options, at a new table. The next of them goes first."""
    seats = [
        seat if seat.bot and began_as else replace(seat, bot=began_as)  # A bot keeps a change of level.
        for seat, began_as in zip(match.seats, match.began_as, strict=True)
    ]
    ahead = match.setup.head_start
    options = match.setup.family_options()
    if ahead:
        options["head_start"] = ahead[1:] + ahead[:1]
    return new_record(pack, match.game, seats[1:] + seats[:1], match.mode, seed, **options)


def deal_seats(game: str, bots: Sequence[Level | None], seed: int) -> list[Seat]:
    """A seat for each bot, or human where there is None, named after a character of its own."""
    _check_players(game, len(bots))
    characters = Random(derived_seed(seed, "seats", 0)).sample(GAMES[game].characters, len(bots))
    return seat_characters(characters, bots)


def fair_seed(game: str, bots: Sequence[Level | None]) -> int:
    """A fresh one, with which `deal_seats` makes a fair table."""
    seeds = [fresh_seed() for _ in range(DEALS_TRIED)]
    unfairness = GAMES[game].family.unfairness
    return min(seeds, key=lambda seed: unfairness([seat.character for seat in deal_seats(game, bots, seed)]))


def seat_characters(characters: Sequence[str], bots: Sequence[Level | None]) -> list[Seat]:
    games = {character: game for game in GAMES.values() for character in game.characters}
    names = [games[each].character_name(each) if each in games else each for each in characters]
    return [Seat(*seat) for seat in zip(names, characters, bots, strict=True)]


def check_table(game: str, players: int, mode: str, options: Iterable[str] = ()) -> None:
    _check_players(game, players)
    for option in options:
        if option not in GAMES[game].setup.FAMILY_OPTIONS:
            raise BadInputError(
                tr("{game} has no option called “{option}”.", game=GAMES[game].title(), option=option)
            )
    if mode not in GAMES[game].modes:
        raise BadInputError(tr("{game} has no mode called “{mode}”.", game=GAMES[game].title(), mode=mode))


def _check_players(game: str, players: int) -> None:
    counts = GAMES[game].player_counts
    if players not in counts:
        raise BadInputError(
            tr(
                "{game} is for {least} to {most} players, not {count}.",
                game=GAMES[game].title(),
                least=counts[0],
                most=counts[-1],
                count=players,
            )
        )
