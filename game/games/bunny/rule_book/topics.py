"""The topics of Bunny Farm."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.assets.pack import Pack
from game.games.bunny.house_numbers import load_bunny_numbers
from game.games.bunny.pieces.cards import CARD_SHAPE, card_art, draw_seed, draw_tile
from game.games.bunny.rule_book import words
from game.games.bunny.words import CARD_NAMES, CARD_TEXTS, FAMILY_NAMES, FAMILY_TEXTS
from game.games.bunny.words.screen import TURN_PARTS
from game.pieces.characters import character_art, portrait
from game.rules.bunny.cards import (
    BUILDINGS,
    GIANT_BUNNY,
    ODDS,
    RELIEF_CARROTS,
    SEEDS,
    TOOLS,
    Card,
    CardNumbers,
    Family,
)
from game.rules.bunny.setup import BunnySetup
from game.rules.interface import Setup
from game.scenes.rule_book.figures import ARROW, PLUS, captioned, counted, poster, strip, thumbnail
from game.scenes.rule_book.page import Entry, Figure, Paint, Topic, with_house_numbers
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE
from game.words.rule_book import Passage

CARROT = "bunny/farm/carrot"
FIELD, LOCKED_FIELD = "bunny/farm/field", "bunny/farm/field_locked"
PILE_STEP = 8
SEED_BACK = "bunny/frames/seed_back"


def _draw_shop_tile(card: Card, numbers: CardNumbers, canvas: Canvas, box: Box) -> None:
    draw_tile(canvas, box.centred(box.w), card, numbers.price, numbers.points)


def _die(face: int) -> str:
    return f"dice/face_{face}"


def _pile(*seeds: int) -> Paint:
    """Seed cards, bottom first."""

    def paint(canvas: Canvas, box: Box) -> None:
        width = min(box.w, (box.h - PILE_STEP * (len(seeds) - 1)) / CARD_SHAPE)
        for layer, seed in enumerate(seeds):
            lift = PILE_STEP * ((len(seeds) - 1) / 2 - layer)
            draw_seed(canvas, box.centred(width, width * CARD_SHAPE).moved(0, lift), seed)

    return paint


def _draw_odds(canvas: Canvas, box: Box) -> None:
    for (total, rolls), column in zip(ODDS.items(), box.centred(600, box.h).columns(len(ODDS)), strict=True):
        label, above = column.cut_bottom(34, 4)
        colour = "bad" if total == GIANT_BUNNY else "good"
        bar, rest = above.cut_bottom((above.h - 26) * rolls / max(ODDS.values()))
        canvas.frame("ui/bar", bar.inset(10, 0), corner=6, tint=colour)
        canvas.text(words.in_36(rolls), rest.cut_bottom(24)[0], FIGURE, align=CENTRE)
        canvas.picture("ui/disc", label, tint="paper")
        canvas.text(str(total), label.inset(0, 5), FIGURE.sized(20), align=CENTRE)
        if total == GIANT_BUNNY:
            canvas.picture("bunny/giant/portrait", bar.centred(42))


GOAL = (
    Entry(words.GOAL, poster("title/bunny")),
    Entry(
        words.TURN,
        captioned(
            list(
                zip(
                    ("bunny/seeds/seed_5", _die(3), card_art(Card.MARKET), SEED_BACK),
                    TURN_PARTS,
                    strict=True,
                )
            ),
            110,
        ),
    ),
    Entry(words.STARTING, strip(FIELD, FIELD, FIELD, LOCKED_FIELD, LOCKED_FIELD)),
)
SOWING = (
    Entry(words.SOW, strip(_pile(5), PLUS, _pile(2, 7), ARROW, _pile(2, 7, 5), height=104)),
    Entry(words.ODDS, Figure(_draw_odds, 170, None)),
    Entry(words.SEEDS, strip(*map(_pile, SEEDS), height=130, width=None)),
)
HARVESTING = (
    Entry(words.HARVEST, strip(_pile(2, 7, 5), ARROW, counted(CARROT, "3"), height=104)),
    Entry(words.ALONE, strip(_die(2), PLUS, _die(3), ARROW, _pile(5))),
    Entry(
        words.TOGETHER,
        strip(
            counted(CARROT, "3"),
            ARROW,
            counted(portrait(Family.MACARON), "2"),
            counted(portrait(Family.BISCUIT), "1"),
        ),
    ),
    Entry(words.RELIEF, strip("bunny/farm/sack", ARROW, counted(CARROT, str(RELIEF_CARROTS)), height=64)),
)
GIANT = (
    Entry(words.GIANT, strip(_pile(6, 3, GIANT_BUNNY), "bunny/giant/eat_1", height=140)),
    Entry(words.GIANT_TRICK, strip(_pile(1, 6, 3, 5), ARROW, _pile(6, 3, 5, GIANT_BUNNY), height=104)),
    Entry(words.GIANT_CHURCH, strip(card_art(Card.CHURCH), "bunny/farm/shield", height=90)),
)
BUYING = (
    Entry(words.BUYING),
    Entry(words.BUILD, strip("bunny/farm/carrots", ARROW, card_art(Card.FARMHOUSE))),
    Entry(words.ONE_TYPE, strip(card_art(Card.MARKET), PLUS, card_art(Card.SUPERMARKET))),
    Entry(words.EXPAND, strip(LOCKED_FIELD, ARROW, FIELD)),
    Entry(words.TOOL, strip("bunny/farm/carrots", ARROW, card_art(Card.TRACTOR))),
)
FAMILIES = (
    Entry(words.FAMILIES),
    *(
        Entry(
            Passage(FAMILY_NAMES[family], FAMILY_TEXTS[family]),
            thumbnail(character_art(family, "picture"), 190),
            tile=True,
        )
        for family in Family
    ),
)
RARE_CASES = (
    Entry(words.NO_ROOM, thumbnail("bunny/farm/compost", 64)),
    Entry(words.NO_SEEDS, thumbnail(SEED_BACK, 64)),
    Entry(words.MANY_MARKETS, thumbnail(card_art(Card.MARKET), 64)),
    Entry(words.FACTORY, thumbnail(card_art(Card.CANNING_FACTORY), 64)),
    Entry(words.GIANT_RELIEF, thumbnail("bunny/giant/portrait", 64)),
)


def bunny_topics(pack: Pack, setup: Setup | None) -> list[Topic]:
    def shelf(heading: Passage, cards: Sequence[Card]) -> Iterator[Entry]:
        yield Entry(heading)
        numbers = setup.cards if isinstance(setup, BunnySetup) else load_bunny_numbers(pack)
        for card in cards:
            passage = Passage(CARD_NAMES[card], words.card_text(CARD_TEXTS[card], numbers[card]))
            yield Entry(passage, thumbnail(partial(_draw_shop_tile, card, numbers[card]), 124), tile=True)

    return [
        Topic(words.GOAL_TOPIC, "ui/icons/crown", GOAL),
        Topic(words.SOWING_TOPIC, "bunny/seeds/seed_5", SOWING),
        Topic(words.HARVEST_TOPIC, _die(3), HARVESTING),
        Topic(words.GIANT_TOPIC, "bunny/giant/portrait", GIANT),
        Topic(words.BUYING_TOPIC, CARROT, BUYING),
        Topic(
            words.BUILDINGS_TOPIC,
            card_art(Card.FARMHOUSE),
            [*with_house_numbers(shelf(words.BUILDING_NUMBERS, BUILDINGS))],
        ),
        Topic(
            words.TOOLS_TOPIC, card_art(Card.TRACTOR), [*with_house_numbers(shelf(words.TOOL_NUMBERS, TOOLS))]
        ),
        Topic(words.FAMILIES_TOPIC, portrait(Family.MACARON), FAMILIES),
        Topic(words.RARE_TOPIC, "ui/icons/help", RARE_CASES),
    ]
