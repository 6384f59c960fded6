"""What is in the box of Bunny Farm."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.assets.pack import Pack
from game.errors import BadInputError
from game.games.bunny.house_numbers import bunny_numbers_file, load_bunny_numbers
from game.games.bunny.pieces.cards import draw_card, draw_family, draw_seed
from game.games.bunny.printing import art
from game.language import Message, tr
from game.rules.bunny.cards import COPIES_OF_A_SEED, DIE_FACES, MAX_PLAYERS, SEEDS, Family
from game.studio.printing.lettering import in_screen_units
from game.studio.printing.sheets import (
    BLOCK_GAP,
    LARGE_CARD,
    ROOM,
    SMALL_CARD,
    Piece,
    PrintSet,
    Sheet,
    folded_sheets_of,
    sheets_of,
)
from game.ui.box import Point
from game.ui.canvas import Canvas

FARM = 246, 92
CARROT = 18, 18
CARROTS = {1: 50, 3: 40}
"""By value."""
DIE_FACE = 14, 14
MOST_SHOP_CARDS = 400
CARD_BORDER = 1.2
"""Around a card's frame, so that a cut may stray a little."""


def bunny_sheets(pack: Pack) -> list[Sheet]:
    back = _card(SMALL_CARD, draw_seed, None)
    seeds = [
        pair for seed in SEEDS for pair in [(_card(SMALL_CARD, draw_seed, seed), back)] * COPIES_OF_A_SEED
    ]
    families = [_card(LARGE_CARD, draw_family, family) for family in Family]
    odds = [Piece(LARGE_CARD, art.draw_odds, "paper")] * MAX_PLAYERS
    farms = [Piece(FARM, partial(art.draw_farm, family), family, sideways=True) for family in Family]
    return [
        *sheets_of(tr("Farms"), tr("Cut from mark to mark."), farms),
        *folded_sheets_of(
            tr("Seeds"),
            tr("Fold along the dashed line and glue the halves together. Then cut from mark to mark."),
            seeds,
        ),
        *sheets_of(tr("Buildings and tools"), tr("Cut from mark to mark."), _shop(pack)),
        *sheets_of(tr("Families and odds"), tr("Cut from mark to mark."), families + odds),
        _carrots_sheet(),
    ]


def _card(size: Point, draw: Callable[..., None], *what: Any) -> Piece:
    def bordered(canvas: Canvas) -> None:
        in_screen_units(canvas, canvas.area.inset(CARD_BORDER), lambda fine, box: draw(fine, box, *what))

    return Piece(size, bordered, "paper")


def _shop(pack: Pack) -> list[Piece]:
    shop = load_bunny_numbers(pack)
    if (count := sum(numbers.copies for numbers in shop.values())) > MOST_SHOP_CARDS:
        path = bunny_numbers_file(pack)
        raise BadInputError(
            tr(
                "{path}: the shop has {count} cards, and no more than {most} can be printed",
                path=path,
                count=count,
                most=MOST_SHOP_CARDS,
            )
        )
    return [
        copy
        for card, numbers in shop.items()
        for copy in [_card(SMALL_CARD, draw_card, card, numbers)] * numbers.copies
    ]


def _carrots_sheet() -> Sheet:
    sheet = Sheet(tr("Carrots and dice"), tr("Cut from mark to mark. Each row of faces covers one die."))
    carrots = []
    for value, count in CARROTS.items():
        carrots += [Piece(CARROT, partial(art.draw_carrots, value), "sand")] * count
    block = sheet.add_block(carrots)
    faces = {face: Piece(DIE_FACE, partial(art.draw_die_face, face), "paper") for face in DIE_FACES}
    a_die_to_a_row = ROOM.centred(DIE_FACE[0] * len(DIE_FACES))
    dice = [faces[face] for face in DIE_FACES] * MAX_PLAYERS
    sheet.add_block(dice, block.bottom + BLOCK_GAP, a_die_to_a_row)
    return sheet


PRINT_SET = PrintSet(
    "bunny-farm",
    bunny_sheets,
    Message(
        "Unofficial: not the publisher's art or numbers. Bunny Farm appears to be by Li Xiao'en "
        "(name given in pinyin)."
    ),
    (
        Message(
            "Seeds lie on the fields, and each field's buildings go above it, along the top of the farm."
        ),
        Message(
            "Stick each row of faces on a 16 mm die. Or roll ordinary dice, and read a 5 as 2 and a 6 as 0."
        ),
        Message("The rules are in Harvest Table's menu."),
    ),
)
