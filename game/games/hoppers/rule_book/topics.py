"""The topics of Harvest Hoppers."""

from collections.abc import Iterator

from game.assets.pack import Pack
from game.games.hoppers.house_numbers import load_hoppers_numbers
from game.games.hoppers.pieces.board import building_art
from game.games.hoppers.pieces.couriers import character_art, portrait, riding_frame
from game.games.hoppers.rule_book.figures import (
    RIVAL,
    YOU,
    Plot,
    baskets,
    reputation_track,
    street,
    tally,
)
from game.games.hoppers.words.abilities import ability_name, ability_text
from game.games.hoppers.words.names import (
    courier_name,
    kind_name,
    mode_name,
    mode_text,
)
from game.language import tr, tr_as
from game.rules.hoppers.abilities.catalog import BY_MODE
from game.rules.hoppers.layout import WEDGE
from game.rules.hoppers.setup import DAYS, FULL_BASKET, HoppersSetup, Kind
from game.rules.hoppers.tips import FIRST_TIP, SECOND_TIP, TWO_PLAYER_TIPS
from game.rules.interface import Setup
from game.scenes.rule_book.figures import ARROW, PLUS, captioned, poster, strip, thumbnail
from game.scenes.rule_book.page import Entry, Topic, with_house_numbers

BAKERY, CAFE, DINER, GROCER, TEAHOUSE, TWO_STAR, THREE_STAR, FARM = Kind
VEGETABLE = character_art(YOU, "vegetable")
NEIGHBORHOOD = dict(
    zip(WEDGE, map(Plot, (THREE_STAR, BAKERY, CAFE, DINER, FARM, TWO_STAR, GROCER, TEAHOUSE)), strict=True)
)


def _goal(days: int) -> list[Entry]:
    return [
        Entry(
            tr("Be the Star Courier"),
            tr(
                "You bring vegetables to the shops of a little town, by bicycle. Each delivery earns "
                "Reputation, and the busiest couriers get tips. After day {days}, whoever has the most of "
                "both together wins.",
                days=days,
            ),
            poster("title/hoppers"),
        ),
        Entry(
            tr("Your turn has two parts"),
            tr("First ride: Coast or Rush. Then Deliver a vegetable, or Pass."),
            strip(riding_frame(YOU, 0), ARROW, VEGETABLE, ARROW, building_art(BAKERY), height=90),
        ),
        Entry(
            tr("Look out for the little house"),
            tr(
                "The printed rules leave some things open, such as the points. We filled those gaps, and "
                "marked them."
            ),
            strip("ui/icons/house", height=56),
            house=True,
        ),
        Entry(
            tr("Shorter, or kinder"),
            tr(
                "When you set up a game, you can play for one or two days instead of three. You can also "
                "give someone a head start: coins that count from the very beginning."
            ),
            strip("ui/icons/sun", PLUS, "ui/icons/coin", height=56),
            house=True,
        ),
    ]


def _town() -> list[Entry]:
    return [
        Entry(
            tr("Eight kinds of places"),
            tr(
                "Five kinds of shops and two kinds of starred restaurants want your vegetables. Farms take "
                "none."
            ),
            captioned([(building_art(kind), kind_name(kind)) for kind in Kind]),
        ),
        Entry(
            tr("Neighborhoods"),
            tr(
                "The town is made of neighborhoods around a pond. Each has one place of every kind, a "
                "border and a name. You may ride across borders, but not over the pond."
            ),
            street(NEIGHBORHOOD, height=190),
            house=True,
        ),
        Entry(
            tr("Starting"),
            tr(
                "In turn, everyone picks a Farm that is still free. Every morning your basket holds "
                "{vegetables} vegetables.",
                vegetables=FULL_BASKET,
            ),
            street({(0, 0): Plot(FARM, YOU)}, height=96),
        ),
    ]


def _riding() -> list[Entry]:
    return [
        Entry(
            tr("Coast"),
            tr(
                "Roll gently to a space next to you. It costs nothing. The tag shows what a delivery there "
                "would gain."
            ),
            street({(0, 0): Plot(FARM, YOU), (1, 0): Plot(CAFE, ring="coast")}, [(0, 0), (1, 0)]),
        ),
        Entry(
            tr("Rush"),
            tr(
                "Race 2 or 3 spaces. The ride is so bumpy that one vegetable falls out of your basket, for "
                "good. The falling vegetable on the tag warns you."
            ),
            street(
                {
                    (0, 0): Plot(FARM, YOU),
                    (1, 0): Plot(CAFE),
                    (2, -1): Plot(DINER),
                    (3, -1): Plot(GROCER, ring="rush"),
                },
                [(0, 0), (1, 0), (2, -1), (3, -1)],
            ),
        ),
        Entry(
            tr("Room for everyone"),
            tr("You may ride past other couriers, and stop on the same space."),
            strip(riding_frame(YOU, 0), riding_frame(RIVAL, 1)),
        ),
        Entry(
            tr("A Rush may bend"),
            tr(
                "It may even end next to where it began, but it never visits a space twice. For that, press "
                "your own space first."
            ),
            street(
                {
                    (0, 0): Plot(FARM, YOU),
                    (1, -1): Plot(BAKERY),
                    (2, -1): Plot(DINER),
                    (1, 0): Plot(CAFE, ring="rush"),
                },
                [(0, 0), (1, -1), (2, -1), (1, 0)],
            ),
            house=True,
        ),
    ]


def _delivering() -> list[Entry]:
    return [
        Entry(
            tr("Deliver"),
            tr("Leave one vegetable where you stopped. You earn Reputation for that kind of place at once."),
            street({(0, 0): Plot(BAKERY, YOU, today=YOU)}),
        ),
        Entry(
            tr("Pass"),
            tr(
                "If you cannot deliver, or would rather not, you Pass. One of your vegetables flips over "
                "and starts to wobble. Pass again while it wobbles, and it falls out."
            ),
            baskets((4, False), (4, True), (3, False)),
        ),
        Entry(
            tr("The flipped one goes first"),
            tr(
                "When you Deliver or Rush, the flipped vegetable is the one that leaves. The rest are safe "
                "again."
            ),
            strip("hoppers/marks/flipped", ARROW, building_art(TEAHOUSE)),
            house=True,
        ),
    ]


def _open() -> list[Entry]:
    return [
        Entry(
            tr("One delivery a day"),
            tr(
                "A place takes one vegetable a day, from whoever comes first. Then it shuts, with that "
                "vegetable at its door. Tomorrow it opens again."
            ),
            street({(0, 0): Plot(CAFE, today=RIVAL), (1, 0): Plot(DINER)}),
        ),
        Entry(
            tr("Never the same place twice"),
            tr(
                "A place that you have served stays shut to you for the whole game, with your "
                "crate at its door. A rival’s from an earlier day does not stop you. The eye button "
                "shows them all."
            ),
            street(
                {
                    (0, 0): Plot(GROCER, earlier=YOU),
                    (1, 0): Plot(BAKERY, earlier=RIVAL),
                }
            ),
        ),
        Entry(
            tr("Starred restaurants wait"),
            tr(
                "Count the stars: that many other places in its neighborhood must have had a delivery "
                "today. Anyone’s deliveries count. The lock shows how many more it needs."
            ),
            street(
                {
                    (0, 0): Plot(CAFE, today=YOU),
                    (1, 0): Plot(DINER, today=RIVAL),
                    (2, -1): Plot(TWO_STAR),
                    (3, -1): Plot(THREE_STAR, lacks=1),
                }
            ),
        ),
    ]


def _resting() -> list[Entry]:
    return [
        Entry(
            tr("Time to Rest"),
            tr(
                "If your basket is empty when your turn comes, you Rest: jump to any free Farm, and start "
                "there tomorrow. You may also Rest early instead of riding, but you lose what is left in "
                "your basket."
            ),
            strip(character_art(YOU, "rest"), building_art(FARM), height=104),
        ),
        Entry(
            tr("Last one out"),
            tr("When all the others are resting, you get one more turn. Then you Rest too."),
            strip(character_art(RIVAL, "rest"), riding_frame(YOU, 2)),
        ),
        Entry(
            tr("A new day"),
            tr("Once everyone rests, tips are paid. Then baskets fill up and all places reopen."),
            strip("ui/icons/moon", ARROW, "ui/icons/coin", ARROW, "ui/icons/sun", height=56),
        ),
        Entry(
            tr("Who starts the morning?"),
            tr("With three or more players, it is the one after whoever rested last."),
            strip(portrait(YOU), ARROW, portrait(RIVAL), height=56),
            house=True,
        ),
    ]


def _tips() -> list[Entry]:
    return [
        Entry(
            tr("Every evening, every neighborhood pays"),
            tr(
                "Its sign counts each courier’s deliveries there, from all days so far. The most earns "
                "{first} coins and the second most {second}. You need at least one delivery to get a tip.",
                first=FIRST_TIP,
                second=SECOND_TIP,
            ),
            tally((4, 2, 1)),
        ),
        Entry(
            tr("Two tie for the most"),
            tr("They get {second} coins each, and nobody else is paid.", second=SECOND_TIP),
            tally((4, 4, 2)),
        ),
        Entry(tr("Any other tie"), tr("Those who tie get nothing."), tally((4, 2, 2))),
    ]


def _two_players() -> list[Entry]:
    return [
        Entry(
            tr("Tips grow each day"),
            tr(
                "Only the leader of a neighborhood is paid: {first} coins on day 1, {second} on day 2 and "
                "{third} on day 3. A tie pays nothing.",
                first=TWO_PLAYER_TIPS[1],
                second=TWO_PLAYER_TIPS[2],
                third=TWO_PLAYER_TIPS[3],
            ),
            tally((3, 2), day=2),
        ),
        Entry(
            tr("Double Up"),
            tr(
                "From day 2 you may deliver a second time to a place, if it is open today. That costs two "
                "vegetables: one to deliver and one to lose. There is no third time."
            ),
            strip(VEGETABLE, VEGETABLE, ARROW, building_art(DINER)),
        ),
        Entry(
            tr("The Compost Club"),
            tr(
                "Vegetables lost by a Rush, a Pass or a Double Up go to the Compost Club. It pays tips like "
                "one more neighborhood. Those left in your basket when you Rest do not count."
            ),
            strip(VEGETABLE, ARROW, "ui/icons/compost"),
        ),
        Entry(
            tr("Last to bed, first to rise"),
            tr("Whoever rests last starts the next day."),
            strip(character_art(YOU, "rest"), ARROW, riding_frame(YOU, 0)),
        ),
    ]


def hoppers_topics(pack: Pack, setup: Setup | None) -> list[Topic]:
    in_play = setup if isinstance(setup, HoppersSetup) else None
    return [
        Topic(tr("How to win"), "ui/icons/crown", _goal(in_play.days if in_play else DAYS)),
        Topic(tr("The town"), building_art(BAKERY), _town()),
        Topic(tr("Coast or Rush"), "ui/icons/bicycle", _riding()),
        Topic(tr("Deliver or Pass"), VEGETABLE, _delivering()),
        Topic(tr("Who is open?"), building_art(TWO_STAR), _open()),
        Topic(tr_as("a topic of the rules", "Resting"), "ui/icons/rest", _resting()),
        Topic(tr("Tips"), "ui/icons/coin", _tips()),
        Topic(tr("Scoring"), "ui/icons/star", [*with_house_numbers(_scoring(pack, in_play))]),
        Topic(tr("Two players"), "ui/icons/compost", _two_players()),
        Topic(tr("Abilities"), "ui/icons/sparkle", [*with_house_numbers(_abilities(pack, in_play))]),
    ]


def _scoring(pack: Pack, setup: HoppersSetup | None) -> Iterator[Entry]:
    yield Entry(
        tr("Reputation plus coins"),
        tr(
            "Your score is your Reputation and your coins together. After the last day’s tips, the highest "
            "wins. In a tie, the winner is whoever rested first on that day."
        ),
        strip("ui/icons/star", PLUS, "ui/icons/coin", ARROW, "ceremony/trophy"),
    )
    yield Entry(
        tr("The Reputation Track"),
        tr(
            "Each kind of place has its own row. It shows all the Reputation you hold after 1, 2, 3 or "
            "more deliveries to that kind."
        ),
        reputation_track((setup or load_hoppers_numbers(pack)).tracks),
        house=True,
    )


def _abilities(pack: Pack, setup: HoppersSetup | None) -> Iterator[Entry]:
    yield Entry(
        tr("Three more ways to play"),
        tr("Pick a mode when you set up a game, and each courier gets one ability. All 18 are our own."),
        house=True,
    )
    in_play = {spec.id: spec for spec in setup.abilities} if setup else {}
    numbers = load_hoppers_numbers(pack)
    for mode in BY_MODE:
        yield Entry(mode_name(mode), mode_text(mode), house=True)
        for courier, spec in zip(
            numbers.couriers, numbers.abilities_for(mode, numbers.couriers), strict=True
        ):
            title = tr("{courier}: {ability}", courier=courier_name(courier), ability=ability_name(spec.id))
            text = ability_text(in_play.get(spec.id, spec))
            yield Entry(title, text, thumbnail(portrait(courier)), tile=True)
