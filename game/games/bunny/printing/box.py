"""What is in the box of Bunny Farm."""

from collections.abc import Callable, Sequence
from dataclasses import replace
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
    FOLD,
    LARGE_CARD,
    ROOM,
    SMALL_CARD,
    Part,
    Piece,
    PrintSet,
    Sheet,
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


def _farms(pack: Pack) -> list[Piece]:
    return [Piece(FARM, partial(art.draw_farm, each), each, sideways=True, name=each) for each in Family]


def _seeds(pack: Pack) -> list[Piece]:
    back = _card("back", SMALL_CARD, draw_seed, None)
    seeds = [replace(_card(f"seed_{seed}", SMALL_CARD, draw_seed, seed), back=back) for seed in SEEDS]
    return [seed for seed in seeds for _ in range(COPIES_OF_A_SEED)]


def _families(pack: Pack) -> list[Piece]:
    odds = Piece(LARGE_CARD, art.draw_odds, "paper", name="odds")
    return [_card(family, LARGE_CARD, draw_family, family) for family in Family] + [odds] * MAX_PLAYERS


def _card(name: str, size: Point, draw: Callable[..., None], *what: Any) -> Piece:
    def bordered(canvas: Canvas) -> None:
        in_screen_units(canvas, canvas.area.inset(CARD_BORDER), lambda fine, box: draw(fine, box, *what))

    return Piece(size, bordered, "paper", name=name)


def _shop(pack: Pack) -> list[Piece]:
    shop = load_bunny_numbers(pack).all_cards()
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
        for copy in [_card(str(card), SMALL_CARD, draw_card, card, numbers)] * numbers.copies
    ]


def _carrots_and_dice(pack: Pack) -> list[Piece]:
    carrots = []
    for value, count in CARROTS.items():
        carrots += [Piece(CARROT, partial(art.draw_carrots, value), "sand")] * count
    die = [Piece(DIE_FACE, partial(art.draw_die_face, face), "paper") for face in DIE_FACES]
    return carrots + die * MAX_PLAYERS


def _arrange_carrots(sheet: Sheet, pieces: Sequence[Piece]) -> None:
    carrots = sum(CARROTS.values())
    block = sheet.add_block(pieces[:carrots])
    a_die_to_a_row = ROOM.centred(DIE_FACE[0] * len(DIE_FACES))
    sheet.add_block(pieces[carrots:], block.bottom + BLOCK_GAP, a_die_to_a_row)


PRINT_SET = PrintSet(
    "bunny-farm",
    (
        Part("farms", Message("Family farms", renamable=False), _farms),
        Part("seeds", Message("Seeds"), _seeds, FOLD, cards=True),
        Part("shop", Message("Buildings and tools"), _shop, cards=True),
        Part("families", Message("Families and odds"), _families, cards=True),
        Part(
            "carrots",
            Message("Carrots and dice"),
            _carrots_and_dice,
            Message("Cut from mark to mark. Each row of faces covers one die."),
            arrange=_arrange_carrots,
        ),
    ),
    Message(
        "Unofficial: not the publisher's art or numbers. Bunny Farm appears to be by Li Xiao'en "
        "(name given in pinyin).",
        renamable=False,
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
