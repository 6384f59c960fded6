"""A short code from which a friend's computer sets the same table, with the same dice.

It is one whole number in Crockford's base 32. The number lists the choices that were made at set-up, and
a fingerprint of what they came to, so that other maps or prices cannot pass for the same game.
"""

import hashlib
import json
import unicodedata
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from game.assets.pack import Pack
from game.bots.interface import LADDER, Level
from game.errors import BadInputError
from game.language import tr
from game.match.games import GAMES
from game.match.record import Record, opening
from game.match.seats import Seat
from game.studio.new_game import open_box

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OIL", "011")
GROUP = 5
LONGEST_CODE = 80
"""With its dashes, and room to spare."""
PRIME, REMAINDER = 1021, 7
"""Every code leaves this remainder. One wrong sign, or two neighbours swapped, cannot."""
VERSION, VERSIONS = 1, 4
"""Whatever changes the meaning of a digit needs the next version."""
MOST_GAMES = 8
MOST_IN_AN_OPTION = 99
FINGERPRINTS = 2**20
KINDS: tuple[Level | None, ...] = (None, "easy", "normal", "hard", "random", *LADDER)

T = TypeVar("T")


class _Writer:
    """Packs small numbers into a large one, each with a base of its own."""

    def __init__(self) -> None:
        self.number, self.place = 0, 1

    def digit(self, digit: int, base: int) -> None:
        self.number += digit * self.place
        self.place *= base

    def choice(self, chosen: T, among: tuple[T, ...]) -> None:
        self.digit(among.index(chosen), len(among))

    def count(self, count: int) -> None:
        """Of any size: sevens, and then the rest."""
        for digit in [7] * (count // 7) + [count % 7]:
            self.digit(digit, 8)


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def digit(self, base: int) -> int:
        self.number, digit = divmod(self.number, base)
        return digit

    def choice(self, among: tuple[T, ...]) -> T:
        return among[self.digit(len(among))]

    def count(self) -> int:
        digit = self.digit(8)
        return digit + (self.count() if digit == 7 else 0)


def code_of(record: Record, pack: Pack) -> str | None:
    """None if neither this pack nor the default one could set this table again."""
    for source in (Pack(), pack) if pack.own else (pack,):
        with suppress(BadInputError, ValueError):
            code = _spelled(_number_of(record, source))
            if _rebuilt(_number_in(code), source):
                return code
    return None


def record_of(code: str, pack: Pack) -> Record:
    """The game before its first action. Each seat has its character's name. Raises `BadInputError`."""
    number = _number_in(code)
    for source in (Pack(), pack) if pack.own else (pack,):
        if record := _rebuilt(number, source):
            return record
    raise BadInputError(
        tr("This code is for a game with other maps or numbers. Ask your friend which pack to choose.")
    )


def _number_of(record: Record, pack: Pack) -> int:
    box = open_box(pack, record.game)
    game, out, options = GAMES[record.game], _Writer(), record.setup.family_options()
    out.digit(VERSION, VERSIONS)
    out.digit(list(GAMES).index(game.id), MOST_GAMES)
    out.choice(record.mode, game.modes)
    out.choice(len(record.seats), tuple(game.player_counts))
    for seat in record.seats:
        out.choice(seat.character, box.characters)
        out.choice(seat.bot, KINDS)
    for name in game.setup.FAMILY_OPTIONS:
        out.digit(name in options, 2)
        if name in options and options[name] is not True:
            for amount in options[name] if isinstance(options[name], tuple) else [options[name]]:
                out.digit(amount, MOST_IN_AN_OPTION + 1)
    out.count(len(record.boards))
    for board in record.boards:
        out.count(sorted(box.boards).index(board))
    out.digit(_fingerprint(record), FINGERPRINTS)
    out.digit(2 * abs(record.seed) + (record.seed < 0), 1)  # Being last, it may be of any size.
    return out.number


def _rebuilt(number: int, pack: Pack) -> Record | None:
    digits = _Reader(number)
    if digits.digit(VERSIONS) != VERSION or (index := digits.digit(MOST_GAMES)) >= len(GAMES):
        raise BadInputError(tr("This code is mistyped, or it needs a newer Harvest Table."))
    game = list(GAMES.values())[index]
    try:
        box = open_box(pack, game.id)
    except BadInputError:
        return None
    mode, seats = digits.choice(game.modes), []
    for _ in range(digits.choice(tuple(game.player_counts))):
        character = digits.choice(box.characters)
        seats.append(Seat(game.character_name(character), character, digits.choice(KINDS)))
    usual = {field.name: field.default for field in msgspec.structs.fields(game.setup)}
    options: dict[str, Any] = {}
    for name in game.setup.FAMILY_OPTIONS:
        if not digits.digit(2):
            continue
        if isinstance(usual[name], tuple):
            options[name] = tuple(digits.digit(MOST_IN_AN_OPTION + 1) for _ in seats)
        else:
            options[name] = usual[name] is False or digits.digit(MOST_IN_AN_OPTION + 1)
    places = [digits.count() for _ in range(digits.count())]
    fingerprint = digits.digit(FINGERPRINTS)
    seed = (-1 if digits.digit(2) else 1) * digits.number
    with suppress(BadInputError, IndexError):
        boards = sorted(box.boards)
        record = box.set_out(seats, mode, seed, [boards[at] for at in places], **options)
        if _fingerprint(record) == fingerprint:
            opening(record)
            return record
    return None


def _fingerprint(record: Record) -> int:
    seats = [(seat.character, seat.bot) for seat in record.seats]
    table = [record.game, record.mode, record.seed, seats, msgspec.to_builtins(record.setup)]
    digest = hashlib.sha256(json.dumps(table, sort_keys=True).encode()).digest()
    return int.from_bytes(digest[:8], "big") % FINGERPRINTS


def _spelled(number: int) -> str:
    number, signs = number * PRIME + REMAINDER, ""
    while number:
        number, digit = divmod(number, len(ALPHABET))
        signs = ALPHABET[digit] + signs
    return "-".join(signs[at : at + GROUP] for at in range(0, len(signs), GROUP))


def _number_in(code: str) -> int:
    """Capitals, spaces and dashes do not matter, and O, I and L are read as digits."""
    plain = unicodedata.normalize("NFKC", code[: 2 * LONGEST_CODE]).upper().translate(LOOK_ALIKES)
    signs = [sign for sign in plain if sign.isalnum()]
    if not signs:
        raise BadInputError(tr("Type the letters and numbers of your friend’s code."))
    number = 0
    for sign in signs:
        if sign not in ALPHABET:
            raise BadInputError(tr("No code has “{sign}” in it. Look at that letter again.", sign=sign))
        number = number * len(ALPHABET) + ALPHABET.index(sign)
    if number % PRIME != REMAINDER:
        raise BadInputError(tr("That code is not quite right. Check each letter and number."))
    return number // PRIME
