"""A game as its set-up and its actions, and the JSON file that holds it."""

import datetime
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from game.bots.interface import LADDER, Level
from game.errors import BadInputError
from game.language import tr
from game.match.games import BASE_MODE, GAMES
from game.match.seat_names import english_name
from game.match.seats import Seat, clean_name, is_new_character
from game.rules.interface import Action, NotationError, Setup, State, UnplayableSetupError
from game.text_files import decoded_text

FORMAT = NEW_CONTENT = 3
"""The newest. 2 added the family options and the ten levels, and 3 a pack's own cards and characters."""
MAX_MEGABYTES = 2
MAX_NESTING = 16
MAX_ACTIONS = 50_000
MAX_TITLE_LENGTH = 40
QUOTE_LENGTH = 48

S = TypeVar("S", bound=Setup)


class Daily(Struct, frozen=True):
    """Marks the game of a day."""

    date: datetime.date
    mark: int
    """The result to beat."""


class Record(Struct, frozen=True):
    game: str
    setup: Setup
    actions: list[str]
    seats: list[Seat]
    mode: str = BASE_MODE
    boards: list[str] = []
    """Map ids by neighborhood. Empty if there are none, or they are not known."""
    seed: int = 0
    title: str = ""
    """What the player called a named save."""
    daily: Daily | None = None
    began_as: list[Level | None] = []
    """Each seat's `bot` when the game began. Empty if none has changed since."""
    retried_from: int | None = None
    """Marks a second try at an earlier game, from which it took so many actions."""
    swapped: list[int] = []
    """The seats that changed hands after their first move, even if they were handed back."""


class _StoredSeat(Struct):
    name: str = ""
    character: str = ""
    bot: Level | None = None


class _Stored(Struct, Generic[S]):
    setup: S
    actions: list[str]
    seats: list[_StoredSeat] = []
    mode: str = BASE_MODE
    boards: list[str] = []
    seed: int = 0
    title: str = ""
    daily: Daily | None = None
    began_as: list[Level | None] = []
    retried_from: int | None = None
    swapped: list[int] = []


class RecordError(BadInputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


def encode_record(record: Record, **more_keys: object) -> bytes:
    fields = {"format": _format_for(record), **more_keys, **msgspec.structs.asdict(record)}
    for optional in ("title", "daily", "began_as", "retried_from", "swapped"):
        if fields[optional] in ("", None, []):
            del fields[optional]
    return msgspec.json.encode(fields) + b"\n"


def _format_for(record: Record) -> int:
    """The oldest that can hold it. An older version then opens what it understands, and refuses the rest."""
    usual = GAMES[record.game].characters
    if record.setup.has_new_content() or any(seat.character not in usual for seat in record.seats):
        return NEW_CONTENT
    return 2 if record.setup.family_options() or any(seat.bot in LADDER for seat in record.seats) else 1


def read_record(path: Path) -> Record:
    """A record whose every action is legal. Raises `RecordError`."""
    return decode_record(record_bytes(path), path)


def record_bytes(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 2**20
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise RecordError(path, tr("This is not a file."))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise RecordError(path, tr("The file cannot be read ({reason}).", reason=error.strerror)) from error
    if len(data) > limit:
        raise RecordError(
            path,
            tr("The file is larger than {megabytes} MB, which no saved game is.", megabytes=MAX_MEGABYTES),
        )
    return data


def decode_record(data: bytes, path: Path) -> Record:
    try:
        record = _record_from(_json_in(data))
        state = opening(record)
        for action in checked_actions(record, state):
            state.apply(action)
    except BadInputError as error:
        raise RecordError(path, str(error)) from error
    return record


def opening(record: Record) -> State:
    try:
        return record.setup.start()
    except UnplayableSetupError as error:
        raise BadInputError(
            tr("This set-up cannot be played: {reason}.", reason=_quoted(str(error), 200))
        ) from error


def checked_actions(record: Record, state: State) -> Iterator[Action]:
    """Each action of the record, legal in `state` provided that the caller has applied those before it."""
    for number, text in enumerate(record.actions, start=1):
        try:
            action = state.parse(text)
        except NotationError as error:
            game = GAMES[record.game].title()
            cause = tr(
                "Action {number}, “{text}”, is not an action of {game}.",
                number=number,
                text=_quoted(text),
                game=game,
            )
            raise BadInputError(cause) from error
        if (refusal := state.refusal(action)) is not None:
            why = GAMES[record.game].refusal_sentence(refusal)
            raise BadInputError(
                tr(
                    "Action {number}, “{text}”, is not allowed. {refusal}",
                    number=number,
                    text=_quoted(text),
                    refusal=why,
                )
            )
        yield action


def _json_in(data: bytes) -> dict[str, Any]:
    text = decoded_text(data).strip()
    if not text:
        raise BadInputError(tr("The file is empty."))
    if not text.startswith("{"):
        raise BadInputError(tr("This is not a Harvest Table game."))
    too_deep = tr(
        "The file is nested more than {levels} levels deep, which no saved game is.", levels=MAX_NESTING
    )
    try:
        document: dict[str, Any] = msgspec.json.decode(text)
    except RecursionError as error:
        raise BadInputError(too_deep) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInputError(
            tr("The file is damaged: it ends too soon.") if "truncated" in str(error) else _damage(error)
        ) from error
    if _is_too_deep(document):
        raise BadInputError(too_deep)
    return document


def _is_too_deep(document: dict[str, Any]) -> bool:
    level: list[Any] = [document]
    for _ in range(MAX_NESTING):
        children = (child for item in level for child in (item.values() if type(item) is dict else item))
        level = [child for child in children if isinstance(child, dict | list)]
    return bool(level)


def _record_from(document: dict[str, Any]) -> Record:
    game = _game_of(document)
    try:
        stored = msgspec.convert(document, _Stored[GAMES[game].setup])  # type: ignore[misc]
    except msgspec.ValidationError as error:
        raise BadInputError(_damage(error)) from error
    if len(stored.actions) > MAX_ACTIONS:
        raise BadInputError(tr("The game has more than {actions:,} actions.", actions=MAX_ACTIONS))
    if stored.mode not in GAMES[game].modes:
        raise BadInputError(
            tr("{game} has no mode called “{mode}”.", game=GAMES[game].title(), mode=_quoted(stored.mode))
        )
    title = clean_name(stored.title, MAX_TITLE_LENGTH)
    record = Record(game, stored.setup, stored.actions, [], stored.mode, stored.boards, stored.seed, title)
    opening(record)  # Only a playable set-up can be seated.
    seats = _seats(record, stored.seats, document["format"] >= NEW_CONTENT)
    began_as = stored.began_as if len(stored.began_as) == len(seats) else []
    return msgspec.structs.replace(
        record,
        seats=seats,
        daily=stored.daily,
        began_as=began_as,
        retried_from=stored.retried_from,
        swapped=stored.swapped,
    )


def _game_of(document: dict[str, Any]) -> str:
    version, game = document.get("format"), document.get("game")
    if not isinstance(game, str):
        raise BadInputError(tr("This is not a Harvest Table game."))
    if type(version) is not int or version < 1:
        raise BadInputError(
            tr("The file is damaged: its “format” should be a whole number from 1 to {known}.", known=FORMAT)
            if game in GAMES
            else tr("This is not a Harvest Table game.")
        )
    if version > FORMAT:
        raise BadInputError(
            tr(
                "This game was saved in format {found} by a newer Harvest Table. "
                "This one reads up to format {known}.",
                found=_quoted(str(version)),
                known=FORMAT,
            )
        )
    if game not in GAMES:
        raise BadInputError(
            tr("This version of Harvest Table has no game called “{game}”.", game=_quoted(game))
        )
    return game


def _seats(record: Record, stored: list[_StoredSeat], newcomers: bool) -> list[Seat]:
    """The stored seats, with whatever they leave out filled in."""
    game, setup = GAMES[record.game], record.setup
    stored = stored or [_StoredSeat()] * setup.players
    if len(stored) != setup.players:
        raise BadInputError(
            tr(
                "The game has {players} players, but the number of seats listed is {seats}.",
                players=setup.players,
                seats=len(stored),
            )
        )
    claimed = {seat.character for seat in stored}
    free = list(game.characters)
    new = [each for each in claimed if newcomers and game.takes_new_characters and is_new_character(each)]
    free += new
    seats = []
    for number, seat in enumerate(stored):
        allowed = [each for each in (*game.characters_for(setup, number), *new) if each in free]
        character = seat.character or next((each for each in allowed if each not in claimed), allowed[0])
        if character not in allowed:
            raise BadInputError(
                tr("Seat {seat} cannot play as “{character}”.", seat=number, character=_quoted(character))
            )
        free.remove(character)
        seats.append(Seat(clean_name(seat.name) or english_name(game.id, character), character, seat.bot))
    return seats


def _damage(error: Exception) -> str:
    return tr("The file is damaged: {detail}.", detail=_quoted(str(error).replace("$.", ""), 200))


def _quoted(text: str, length: int = QUOTE_LENGTH) -> str:
    """A stranger's text, made short and safe for a terminal or a dialog."""
    return clean_name(text[:length], length) + ("…" if len(text) > length else "")
