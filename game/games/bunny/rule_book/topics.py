"""The topics of Bunny Farm."""

from collections.abc import Iterator
from functools import partial

from game.assets.pack import Pack
from game.games.bunny.house_numbers import load_bunny_numbers
from game.games.bunny.pieces.cards import CARD_SHAPE, ODDS_COLOUR, card_art, draw_seed, draw_tile
from game.games.bunny.pieces.families import character_art, portrait
from game.games.bunny.table.fields import Field, draw_field, draw_soil
from game.games.bunny.table.yard import Plot
from game.games.bunny.words.names import FAMILY_NAMES, FAMILY_TEXTS, card_name, card_text, how_often, odds_of
from game.language import tr, tr_count
from game.rules.bunny.cards import (
    FIELD_POINTS,
    FIELD_PRICE,
    GIANT_BUNNY,
    HAND_SIZE,
    ODDS,
    RELIEF_CARROTS,
    SEEDS,
    STARTING_CARROTS,
    STARTING_FIELDS,
    WINNING_SCORE,
    AnyCard,
    Card,
    CardNumbers,
    Family,
)
from game.rules.bunny.farm import NO_BUILDINGS
from game.rules.bunny.setup import BunnySetup
from game.rules.interface import Setup
from game.scenes.rule_book.figures import ARROW, PLUS, captioned, counted, poster, strip, thumbnail
from game.scenes.rule_book.page import Entry, Figure, Paint, Topic, with_house_numbers
from game.ui.box import Box
from game.ui.canvas import CENTRE, Canvas
from game.ui.text import FIGURE

CARROT = "bunny/farm/carrot"
FIELD, LOCKED_FIELD = "bunny/farm/field", "bunny/farm/field_locked"
SEED_BACK = "bunny/frames/seed_back"


def _draw_shop_tile(card: AnyCard, numbers: CardNumbers, canvas: Canvas, box: Box) -> None:
    draw_tile(canvas, box.centred(box.w), card, numbers.price, numbers.points)


def _die(face: int) -> str:
    return f"dice/face_{face}"


def _seed(seed: int) -> Paint:
    def paint(canvas: Canvas, box: Box) -> None:
        width = min(box.w, box.h / CARD_SHAPE)
        draw_seed(canvas, box.centred(width, width * CARD_SHAPE), seed)

    return paint


def _pile(*seeds: int) -> Paint:
    """A field as the table shows it. Its seeds are listed bottom first."""

    def paint(canvas: Canvas, box: Box) -> None:
        bed = box.centred(min(box.w, box.h * 0.85), box.h)
        field = Field(seeds, NO_BUILDINGS, pays=len(seeds), steals=0, threatened=seeds[-1] == GIANT_BUNNY)
        draw_soil(canvas, bed, is_open=True, ring=0, outline=None)
        draw_field(canvas, Plot(bed, bed._replace(h=0)), field, field)

    return paint


def _draw_odds(canvas: Canvas, box: Box) -> None:
    for (total, rolls), column in zip(ODDS.items(), box.centred(600, box.h).columns(len(ODDS)), strict=True):
        label, above = column.cut_bottom(34, 4)
        colour = "bad" if total == GIANT_BUNNY else ODDS_COLOUR
        bar, rest = above.cut_bottom((above.h - 26) * rolls / max(ODDS.values()))
        canvas.frame("ui/bar", bar.inset(10, 0), corner=6, tint=colour)
        canvas.text(how_often(total), rest.cut_bottom(24)[0], FIGURE, align=CENTRE)
        canvas.picture("ui/disc", label, tint="paper")
        canvas.text(str(total), label.inset(0, 5), FIGURE.sized(20), align=CENTRE)
        if total == GIANT_BUNNY:
            canvas.picture("bunny/giant/portrait", bar.centred(42))


def _goal(goal: int) -> list[Entry]:
    return [
        Entry(
            tr("First to {goal} points", goal=goal),
            tr(
                "Sow seeds, harvest them for carrots, and spend the carrots on buildings, tools and fields. "
                "Those are worth points, and the first farm with {goal} wins at once.",
                goal=goal,
            ),
            poster("title/bunny"),
        ),
        Entry(
            tr("Your turn has four parts"),
            tr("Sow your seeds, roll for a harvest, buy something, and draw new seeds."),
            captioned(
                [
                    ("bunny/seeds/seed_5", tr("Sow")),
                    (_die(3), tr("Harvest")),
                    (card_art(Card.MARKET), tr("Purchase")),
                    (SEED_BACK, tr("Draw")),
                ],
                110,
            ),
        ),
        Entry(
            tr("Starting"),
            tr(
                "You begin with {carrots} carrots, {fields} open fields with a seed on each, and {seeds} "
                "seeds in your hand. Put your family’s free building on one of the open fields.",
                carrots=STARTING_CARROTS,
                fields=STARTING_FIELDS,
                seeds=HAND_SIZE,
            ),
            strip(FIELD, FIELD, FIELD, LOCKED_FIELD, LOCKED_FIELD),
        ),
        Entry(
            tr("Shorter, or kinder"),
            tr(
                "When you set up a game, you can play to fewer points, or with open hands that all the "
                "people can see. You can also give someone a head start: more carrots to begin with."
            ),
            strip(CARROT, height=56),
            house=True,
        ),
    ]


def _sowing() -> list[Entry]:
    return [
        Entry(
            tr("Sow your whole hand"),
            tr(
                "Put each seed on an open field: one of yours, or a rival’s. A field takes one seed a turn. "
                "Each seed grows into a plant, and the whole field takes the newest seed’s number."
            ),
            strip(_seed(5), PLUS, _pile(2, 7), ARROW, _pile(2, 7, 5), height=104),
        ),
        Entry(
            tr("Reading a field"),
            tr(
                "The card is the total that harvests it, and its bar shows how likely that is. Beside it "
                "stand the carrots that it would pay."
            ),
            strip(_pile(1, 8, 2, 6, 3), height=124),
        ),
        Entry(
            tr("Some numbers come up more often"),
            tr(
                "A die shows 0, 1, 2, 2, 3 or 4, and two dice are added. The taller a bar, the more often "
                "its number comes. Keep 3 and 5 for yourself, and give the rare numbers away!"
            ),
            Figure(_draw_odds, 170, None, " ".join(map(odds_of, ODDS))),
        ),
        Entry(
            tr("Eight kinds of seeds"),
            tr(
                "The deck holds ten of each. "
                "The fuller a seed’s blue bar, the more often its number is rolled."
            ),
            strip(*map(_seed, SEEDS), height=130, width=None),
        ),
    ]


def _harvesting() -> list[Entry]:
    return [
        Entry(
            tr("The dice pick the fields"),
            tr(
                "Every field that shows the total is harvested, on every farm. Its owner gets one carrot "
                "for each plant, and the field is empty again."
            ),
            strip(_pile(2, 7, 5), ARROW, counted(CARROT, "3"), height=104),
        ),
        Entry(
            tr("Harvest alone"),
            tr("Roll two dice yourself, and keep all your carrots."),
            strip(_die(2), PLUS, _die(3), ARROW, _seed(5)),
        ),
        Entry(
            tr("Harvest together"),
            tr(
                "Everyone rolls one die, and you pick whose die to add to yours. That partner gets half the "
                "carrots from your seeds. You keep an odd one, and all that your buildings add."
            ),
            strip(
                counted(CARROT, "3"),
                ARROW,
                counted(portrait(Family.MACARON), "2"),
                counted(portrait(Family.BISCUIT), "1"),
            ),
        ),
        Entry(
            tr("Empty pockets"),
            tr(
                "If you harvested nothing on your turn and have no carrots, you get {carrots}.",
                carrots=RELIEF_CARROTS,
            ),
            strip("bunny/farm/sack", ARROW, counted(CARROT, str(RELIEF_CARROTS)), height=64),
        ),
    ]


def _giant() -> list[Entry]:
    return [
        Entry(
            tr("Beware of the {number}!", number=GIANT_BUNNY),
            tr(
                "When the total is {number}, the Giant Bunny eats every field that shows a {number}, on "
                "every farm. Nobody is paid for those seeds, and no building works.",
                number=GIANT_BUNNY,
            ),
            strip(_pile(6, 3, GIANT_BUNNY), "bunny/giant/eat_1", height=140),
        ),
        Entry(
            tr("A naughty trick"),
            tr("Sow your {number} on a rival’s fullest field, and hope.", number=GIANT_BUNNY),
            strip(_pile(6, 3, 5), ARROW, _pile(6, 3, 5, GIANT_BUNNY), height=104),
        ),
        Entry(
            tr("A safe place"),
            tr("A field with a Church keeps its seeds. But the Giant Bunny’s number still pays it nothing."),
            strip(card_art(Card.CHURCH), "bunny/farm/shield", height=90),
        ),
    ]


def _buying() -> list[Entry]:
    return [
        Entry(
            tr("Choose one kind, or nothing"),
            tr("After your harvest you may build, open a field or buy a tool."),
        ),
        Entry(
            tr("Build"),
            tr(
                "Put a building on an open field of yours. You may buy a second one that turn, at double "
                "its price."
            ),
            strip("bunny/farm/carrots", ARROW, card_art(Card.FARMHOUSE)),
        ),
        Entry(
            tr("One type on a field"),
            tr(
                "Buildings of one type, big or small, share a field and add up. Build another type there, "
                "and the old ones go back to the shop, with their points."
            ),
            strip(card_art(Card.MARKET), PLUS, card_art(Card.SUPERMARKET)),
        ),
        Entry(
            tr("Open a field"),
            tr_count(
                "Your fourth and fifth fields cost {price} carrots and give {count} point each. Opening "
                "both in one turn costs {both}.",
                "Your fourth and fifth fields cost {price} carrots and give {count} points each. Opening "
                "both in one turn costs {both}.",
                FIELD_POINTS,
                price=FIELD_PRICE,
                both=3 * FIELD_PRICE,
            ),
            strip(LOCKED_FIELD, ARROW, FIELD),
        ),
        Entry(
            tr("Buy a tool"),
            tr("A tool helps your whole farm. You may buy one a turn, and own one of each."),
            strip("bunny/farm/carrots", ARROW, card_art(Card.TRACTOR)),
        ),
    ]


def _families() -> list[Entry]:
    return [
        Entry(
            tr("Four families"), tr("Each family starts with a free building, and has a trick of its own.")
        ),
        *(
            Entry(
                FAMILY_NAMES[family](),
                FAMILY_TEXTS[family](),
                thumbnail(character_art(family, "picture"), 190),
                tile=True,
            )
            for family in Family
        ),
    ]


def _rare_cases() -> list[Entry]:
    return [
        Entry(
            tr("…no field has room?"),
            tr("The seeds left in your hand are discarded."),
            thumbnail("bunny/farm/compost", 64),
            house=True,
        ),
        Entry(
            tr("…the deck runs out?"),
            tr(
                "The discards become the new deck. With no discards, everyone first gives up the seeds of "
                "their fullest field."
            ),
            thumbnail(SEED_BACK, 64),
        ),
        Entry(
            tr("…several Markets are harvested?"),
            tr(
                "Whoever rolled steals first, then the others in turn. Each field steals from one rival, "
                "and can take only what that rival has."
            ),
            thumbnail(card_art(Card.MARKET), 64),
        ),
        Entry(
            tr("…I build a Canning Factory?"),
            tr(
                "It may stand on any open field, and stays when you rebuild there. It copies the strongest "
                "building beside it without asking."
            ),
            thumbnail(card_art(Card.CANNING_FACTORY), 64),
            house=True,
        ),
        Entry(
            tr("…the Giant Bunny comes and I have no carrots?"),
            tr(
                "If you rolled, you still get your {carrots} carrots for empty pockets.",
                carrots=RELIEF_CARROTS,
            ),
            thumbnail("bunny/giant/portrait", 64),
            house=True,
        ),
    ]


def bunny_topics(pack: Pack, setup: Setup | None) -> list[Topic]:
    def shelf(heading: Entry, *, tools: bool) -> Iterator[Entry]:
        yield heading
        numbers = setup.all_cards() if isinstance(setup, BunnySetup) else load_bunny_numbers(pack).all_cards()
        for card in (card for card in numbers if card.is_tool == tools):
            copies = tr("Copies in the shop: {copies}.", copies=numbers[card].copies)
            tile = thumbnail(partial(_draw_shop_tile, card, numbers[card]), 124)
            yield Entry(card_name(card), f"{card_text(card)}\n{copies}", tile, tile=True)

    buildings = Entry(
        tr("A building helps its own field"),
        tr("Its price is on the left, and its points are in the star. Prices and copies are our own choice."),
        house=True,
    )
    tools = Entry(
        tr("A tool helps your whole farm"),
        tr("Their prices, points and copies are our own choice."),
        house=True,
    )
    return [
        Topic(
            tr("How to win"),
            "ui/icons/crown",
            _goal(setup.goal if isinstance(setup, BunnySetup) else WINNING_SCORE),
        ),
        Topic(tr("Sowing"), "bunny/seeds/seed_5", _sowing()),
        Topic(tr("Harvesting"), _die(3), _harvesting()),
        Topic(tr("The Giant Bunny"), "bunny/giant/portrait", _giant()),
        Topic(tr("Buying"), CARROT, _buying()),
        Topic(
            tr("Buildings"),
            card_art(Card.FARMHOUSE),
            [*with_house_numbers(shelf(buildings, tools=False))],
        ),
        Topic(tr("Tools"), card_art(Card.TRACTOR), [*with_house_numbers(shelf(tools, tools=True))]),
        Topic(tr("Families"), portrait(Family.MACARON), _families()),
        Topic(tr("What if…?"), "ui/icons/help", _rare_cases()),
    ]
