"""What is in the box of Harvest Hoppers."""

from functools import partial

from game.assets.bounded import in_file
from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.hoppers.boards.reading import board_files, load_boards
from game.games.hoppers.house_numbers import HoppersNumbers, load_hoppers_numbers
from game.games.hoppers.printing import art
from game.games.hoppers.printing.boards import board_piece, pond_piece
from game.language import Message, tr
from game.rules.hoppers.couriers import COURIERS, MODES
from game.studio.printing.sheets import (
    BLOCK_GAP,
    LARGE_CARD,
    MARK_END,
    ROOM,
    Piece,
    PrintSet,
    Sheet,
    folded_sheets_of,
    sheets_of,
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


def hoppers_sheets(pack: Pack) -> list[Sheet]:
    numbers = load_hoppers_numbers(pack)
    neighborhoods = load_boards(pack).values()
    for board in neighborhoods:
        if board.problem:
            raise BadInputError(in_file(board_files(pack)[board.id], board.problem))
    boards = [board_piece(board) for board in neighborhoods]
    track = Piece(TRACK, partial(art.draw_track, numbers.tracks), "paper", sideways=True)
    coins = [
        coin
        for value, count in COINS.items()
        for coin in [Piece(COIN, partial(art.draw_coin, value), "sand")] * count
    ]
    return [
        *sheets_of(tr("Neighborhoods"), tr("Cut along the thin black outline."), boards),
        _couriers_sheet(),
        *sheets_of(tr("Reputation Track"), tr("Cut from mark to mark."), [track]),
        *folded_sheets_of(
            tr("Vegetables"),
            tr("Fold along the dashed line and glue the halves together. Then cut from mark to mark."),
            _vegetables(),
        ),
        *sheets_of(tr("Coins"), tr("Cut from mark to mark."), coins),
        *sheets_of(tr("Ability cards"), tr("Cut from mark to mark."), _abilities(numbers)),
    ]


def _couriers_sheet() -> Sheet:
    sheet = Sheet(
        tr("Couriers, Compost Club, pond"),
        tr(
            "Cut out the couriers, fold each into a tent at the dashed lines, and glue one flap "
            "over the other."
        ),
    )
    strips = sheet.add_block([Piece(STAND_UP, partial(art.draw_stand_up, each), each) for each in COURIERS])
    for y in (strips.y + art.STAND_UP_FLAP, strips.centre[1], strips.bottom - art.STAND_UP_FLAP):
        sheet.folds.append(((strips.x - MARK_END, y), (strips.right + MARK_END, y)))
    left, right = ROOM.cut_left(COMPOST_CLUB[0], BLOCK_GAP)
    sheet.add_block([Piece(COMPOST_CLUB, art.draw_compost_club, "grass")], strips.bottom + BLOCK_GAP, left)
    sheet.add_block([pond_piece()], strips.bottom + BLOCK_GAP, right)
    return sheet


def _vegetables() -> list[tuple[Piece, Piece]]:
    pairs = []
    for courier in COURIERS:
        front = Piece(VEGETABLE, partial(art.draw_vegetable, courier), courier)
        back = Piece(VEGETABLE, partial(art.draw_flipped_vegetable, courier), "sand")
        pairs += [(front, back)] * VEGETABLES_EACH
    return pairs


def _abilities(numbers: HoppersNumbers) -> list[Piece]:
    return [
        Piece(LARGE_CARD, partial(art.draw_ability, courier, mode, ability), courier)
        for mode in MODES
        for courier in COURIERS
        for ability in numbers.abilities_for(mode, [courier])
    ]


PRINT_SET = PrintSet(
    "harvest-hoppers",
    hoppers_sheets,
    Message(
        "Unofficial: not the publisher's art or numbers. Harvest Hoppers is by Joel Sparks, "
        "published by Snowbright Studio."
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
