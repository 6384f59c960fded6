"""The topics of Harvest Hoppers."""

from collections.abc import Iterator

from game.assets.pack import Pack
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.rule_book import words
from game.games.hoppers.rule_book.figures import (
    RIVAL,
    YOU,
    Plot,
    baskets,
    reputation_track,
    street,
    tally,
)
from game.games.hoppers.words import (
    COURIER_NAMES,
    KIND_NAMES,
    MODE_NAMES,
    MODE_TEXTS,
    ability_name,
    ability_text,
)
from game.pieces.characters import character_art, portrait, riding_frame
from game.rules.hoppers.abilities.catalog import BY_MODE
from game.rules.hoppers.couriers import COURIERS
from game.rules.hoppers.layout import WEDGE
from game.rules.hoppers.setup import HoppersSetup, Kind
from game.rules.interface import Setup
from game.scenes.rule_book.figures import ARROW, PLUS, captioned, poster, strip, thumbnail
from game.scenes.rule_book.page import Entry, Topic, with_house_numbers
from game.words.rule_book import Passage

BAKERY, CAFE, DINER, GROCER, TEAHOUSE, TWO_STAR, THREE_STAR, FARM = Kind
VEGETABLE = character_art(YOU, "vegetable")
NEIGHBORHOOD = dict(
    zip(WEDGE, map(Plot, (THREE_STAR, BAKERY, CAFE, DINER, FARM, TWO_STAR, GROCER, TEAHOUSE)), strict=True)
)

GOAL = (
    Entry(words.GOAL, poster("title/hoppers")),
    Entry(words.TURN, strip(riding_frame(YOU, 0), ARROW, VEGETABLE, ARROW, building_art(BAKERY), height=90)),
    Entry(words.HOUSE_RULES, strip("ui/icons/house", height=56)),
)
TOWN = (
    Entry(words.PLACES, captioned([(building_art(kind), KIND_NAMES[kind]) for kind in Kind])),
    Entry(words.NEIGHBORHOODS, street(NEIGHBORHOOD, height=190)),
    Entry(words.STARTING, street({(0, 0): Plot(FARM, YOU)}, height=96)),
)
RIDING = (
    Entry(words.COAST, street({(0, 0): Plot(FARM, YOU), (1, 0): Plot(CAFE, ring="coast")}, [(0, 0), (1, 0)])),
    Entry(
        words.RUSH,
        street(
            {
                (0, 0): Plot(FARM, YOU),
                (1, 0): Plot(CAFE),
                (2, -1): Plot(DINER, ring="rush"),
                (3, -1): Plot(GROCER, ring="rush"),
            },
            [(0, 0), (1, 0), (2, -1), (3, -1)],
        ),
    ),
    Entry(words.SHARING, strip(riding_frame(YOU, 0), riding_frame(RIVAL, 1))),
    Entry(
        words.RUSH_PATH,
        street(
            {
                (0, 0): Plot(FARM, YOU),
                (1, -1): Plot(BAKERY),
                (2, -1): Plot(DINER),
                (1, 0): Plot(CAFE, ring="rush"),
            },
            [(0, 0), (1, -1), (2, -1), (1, 0)],
        ),
    ),
)
DELIVERING = (
    Entry(words.DELIVER, street({(0, 0): Plot(BAKERY, YOU, today=YOU)})),
    Entry(words.PASS, baskets((4, False), (4, True), (3, False))),
    Entry(words.FLIPPED_FIRST, strip("hoppers/marks/flipped", ARROW, building_art(TEAHOUSE))),
)
OPEN = (
    Entry(
        words.ONCE_A_DAY,
        street({(0, 0): Plot(CAFE, today=RIVAL, verdict="cross"), (1, 0): Plot(DINER, verdict="check")}),
    ),
    Entry(
        words.NEVER_TWICE,
        street(
            {
                (0, 0): Plot(GROCER, earlier=YOU, verdict="cross"),
                (1, 0): Plot(BAKERY, earlier=RIVAL, verdict="check"),
            }
        ),
    ),
    Entry(
        words.STARS,
        street(
            {
                (0, 0): Plot(CAFE, today=YOU),
                (1, 0): Plot(DINER, today=RIVAL),
                (2, -1): Plot(TWO_STAR, verdict="check"),
                (3, -1): Plot(THREE_STAR, verdict="lock"),
            }
        ),
    ),
)
RESTING = (
    Entry(words.REST, strip(character_art(YOU, "rest"), building_art(FARM), height=104)),
    Entry(words.LAST_OUT, strip(character_art(RIVAL, "rest"), riding_frame(YOU, 2))),
    Entry(words.NEW_DAY, strip("ui/icons/moon", ARROW, "ui/icons/coin", ARROW, "ui/icons/sun", height=56)),
    Entry(words.WHO_STARTS, strip(portrait(YOU), ARROW, portrait(RIVAL), height=56)),
)
TIPS = (
    Entry(words.TIPS, tally((4, 2, 1))),
    Entry(words.TIED_LEADERS, tally((4, 4, 2))),
    Entry(words.OTHER_TIES, tally((4, 2, 2))),
)
TWO_PLAYERS = (
    Entry(words.TWO_PLAYER_TIP, tally((3, 2), day=2)),
    Entry(words.DOUBLE_UP, strip(VEGETABLE, VEGETABLE, ARROW, building_art(DINER))),
    Entry(words.COMPOST, strip(VEGETABLE, ARROW, "ui/icons/compost")),
    Entry(words.LAST_STARTS, strip(character_art(YOU, "rest"), ARROW, riding_frame(YOU, 0))),
)
SCORE = Entry(words.SCORE, strip("ui/icons/star", PLUS, "ui/icons/coin", ARROW, "ceremony/trophy"))


def hoppers_topics(pack: Pack, setup: Setup | None) -> list[Topic]:
    in_play = setup if isinstance(setup, HoppersSetup) else None
    return [
        Topic(words.GOAL_TOPIC, "ui/icons/crown", GOAL),
        Topic(words.TOWN_TOPIC, building_art(BAKERY), TOWN),
        Topic(words.RIDING_TOPIC, "ui/icons/bicycle", RIDING),
        Topic(words.DELIVERING_TOPIC, VEGETABLE, DELIVERING),
        Topic(words.OPEN_TOPIC, building_art(TWO_STAR), OPEN),
        Topic(words.RESTING_TOPIC, "ui/icons/rest", RESTING),
        Topic(words.TIPS_TOPIC, "ui/icons/coin", TIPS),
        Topic(words.SCORING_TOPIC, "ui/icons/star", [SCORE, *with_house_numbers(_track(pack, in_play))]),
        Topic(words.TWO_PLAYERS_TOPIC, "ui/icons/compost", TWO_PLAYERS),
        Topic(words.ABILITIES_TOPIC, "ui/icons/sparkle", [*with_house_numbers(_abilities(pack, in_play))]),
    ]


def _track(pack: Pack, setup: HoppersSetup | None) -> Iterator[Entry]:
    yield Entry(words.TRACK, reputation_track((setup or load_hoppers_numbers(pack)).tracks))


def _abilities(pack: Pack, setup: HoppersSetup | None) -> Iterator[Entry]:
    yield Entry(words.ABILITIES)
    in_play = {spec.id: spec for spec in setup.abilities} if setup else {}
    numbers = load_hoppers_numbers(pack)
    for mode in BY_MODE:
        yield Entry(Passage(MODE_NAMES[mode], MODE_TEXTS[mode], house=True))
        for courier, spec in zip(COURIERS, numbers.abilities_for(mode, COURIERS), strict=True):
            title = words.ability_of(COURIER_NAMES[courier], ability_name(spec.id))
            passage = Passage(title, ability_text(in_play.get(spec.id, spec)))
            yield Entry(passage, thumbnail(portrait(courier)), tile=True)
