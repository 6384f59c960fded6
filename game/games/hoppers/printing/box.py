"""What is in the box of Harvest Hoppers."""

from collections.abc import Sequence
from functools import partial

from game.assets.bounded import in_file
from game.assets.file_names import folder_name
from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.boards.shelf import board_files, load_boards
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.games.hoppers.printing import art
from game.games.hoppers.printing.boards import board_pieces, pond_piece
from game.language import Message
from game.rules.hoppers.couriers import COURIERS, MODES
from game.studio.printing.sheets import (
    BLOCK_GAP,
    FOLD,
    LARGE_CARD,
    MARK_END,
    ROOM,
    Part,
    Piece,
    PrintSet,
    Sheet,
)

VEGETABLE = 15, 15
VEGETABLES_EACH = 30
"""Three baskets, a marker for each column of the track, and spares for the abilities that add to a basket."""
COIN = 20, 20
COINS = {5: 27, 3: 36, 1: 27}
"""By value. A game's tips take at most 18 fives, or 36 threes; abilities pay the rest."""
STAND_UP = 30, 2 * (art.STAND_UP_FACE + art.STAND_UP_FLAP)
TRACK = 246, 186
COMPOST_CLUB = 100, 124
TENTS = Message(
    "Cut out the couriers, fold each into a tent at the dashed lines, and glue one flap over the other."
)


def _neighborhoods(pack: Pack) -> list[Piece]:
    neighborhoods = load_boards(pack).values()
    for board in neighborhoods:
        if board.problem:
            raise BadInputError(in_file(board_files(pack)[board.id], board.problem))
    return [piece for board in neighborhoods for piece in board_pieces(board)]


def _couriers(pack: Pack) -> list[Piece]:
    return [*map(_stand_up, COURIERS), Piece(COMPOST_CLUB, art.draw_compost_club, "grass"), pond_piece()]


def _new_couriers(pack: Pack) -> list[Piece]:
    return [*map(_stand_up, load_hoppers_numbers(pack).new_couriers)]


def _stand_up(courier: str) -> Piece:
    return Piece(STAND_UP, partial(art.draw_stand_up, courier), courier, name=folder_name(courier))


def _arrange_stand_ups(sheet: Sheet, stand_ups: Sequence[Piece]) -> None:
    strips = sheet.add_block(stand_ups)
    for y in (strips.y + art.STAND_UP_FLAP, strips.centre[1], strips.bottom - art.STAND_UP_FLAP):
        sheet.folds.append(((strips.x - MARK_END, y), (strips.right + MARK_END, y)))


def _arrange_couriers(sheet: Sheet, pieces: Sequence[Piece]) -> None:
    *stand_ups, club, pond = pieces
    _arrange_stand_ups(sheet, stand_ups)
    top = ROOM.y + STAND_UP[1] + BLOCK_GAP
    left, right = ROOM.cut_left(COMPOST_CLUB[0], BLOCK_GAP)
    sheet.add_block([club], top, left)
    sheet.add_block([pond], top, right)


def _track(pack: Pack) -> list[Piece]:
    return [Piece(TRACK, partial(art.draw_track, load_hoppers_numbers(pack).tracks), "paper", sideways=True)]


def _vegetables(pack: Pack) -> list[Piece]:
    pieces = []
    for courier in load_hoppers_numbers(pack).couriers:
        back = Piece(VEGETABLE, partial(art.draw_flipped_vegetable, courier), "sand")
        front = Piece(
            VEGETABLE, partial(art.draw_vegetable, courier), courier, name=folder_name(courier), back=back
        )
        pieces += [front] * VEGETABLES_EACH
    return pieces


def _coins(pack: Pack) -> list[Piece]:
    coins = {value: Piece(COIN, partial(art.draw_coin, value), "sand") for value in COINS}
    return [coin for value, coin in coins.items() for _ in range(COINS[value])]


def _abilities(pack: Pack) -> list[Piece]:
    numbers = load_hoppers_numbers(pack)
    return [
        Piece(
            LARGE_CARD,
            partial(art.draw_ability, courier, mode, ability),
            courier,
            name=f"{folder_name(courier)}_{mode}",
        )
        for mode in MODES
        for courier in numbers.couriers
        for ability in numbers.abilities_for(mode, [courier])
    ]


PRINT_SET = PrintSet(
    "harvest-hoppers",
    (
        Part(
            "neighborhoods",
            Message("Neighborhoods"),
            _neighborhoods,
            Message("Cut along the thin black outline."),
        ),
        Part(
            "couriers", Message("Couriers, Compost Club, pond"), _couriers, TENTS, arrange=_arrange_couriers
        ),
        Part("new_couriers", Message("Couriers"), _new_couriers, TENTS, arrange=_arrange_stand_ups),
        Part("track", Message("Reputation Track"), _track),
        Part("vegetables", Message("Vegetables"), _vegetables, FOLD),
        Part("coins", Message("Coins"), _coins),
        Part("abilities", Message("Ability cards"), _abilities, cards=True),
    ),
    Message(
        "Unofficial: not the publisher's art or numbers. Harvest Hoppers is by Joel Sparks, "
        "published by Snowbright Studio.",
        renamable=False,
    ),
    (
        Message(
            "The neighborhoods fit around the pond in any order, each with its Three-Star Restaurant "
            "at the water. No Farm may touch two establishments of one kind."
        ),
        Message(
            "Each courier needs three baskets of six vegetables, and seven more to mark the "
            "Reputation Track. The rest are spares."
        ),
        Message(
            "Chaos mode needs an ordinary die. The faces around the pond show which way the Bell pushes."
        ),
        Message("The rules are in Harvest Table's menu."),
    ),
)
