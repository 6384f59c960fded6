"""The badges and personal bests of Harvest Hoppers."""

from collections import Counter
from collections.abc import Callable

from game.album.honours import MOST_POINTS, Badge, Best, Honours, Prize, Story
from game.language import Message, tr_count
from game.rules.hoppers import events
from game.rules.hoppers.setup import FULL_BASKET, SHOPS, HoppersSetup, Kind


def _in_a_day(test: Callable[[Story], object]) -> Callable[[Story], bool]:
    return lambda story: any(map(test, story.split(events.DayStarted)))


def _kinds(story: Story) -> Counter[Kind]:
    return Counter(each.kind for each in story.mine(events.Delivered))


def _neighborhoods(story: Story) -> Counter[int]:
    assert isinstance(story.setup, HoppersSetup)
    numbers = {space.hex: space.neighborhood for space in story.setup.town}
    return Counter(numbers[each.place] for each in story.mine(events.Delivered))


def _tips(story: Story) -> list[events.TipsCounted]:
    return [each for each in story.every(events.TipsCounted) if each.coins[story.seat]]


def _rushes(story: Story) -> list[events.Moved]:
    return [each for each in story.mine(events.Moved) if each.rushed and not each.by_ability]


def _rushed_deliveries(story: Story) -> int:
    rushes = _rushes(story)
    return sum(
        any(each.place == ride.path[-1] for each in stop.mine(events.Delivered))
        for stop in story.split(events.Moved)
        for ride in stop.mine(events.Moved)
        if ride in rushes
    )


def _delivered_at_last_call(day: Story) -> bool:
    return any(part.mine(events.LastCall) and _kinds(part) for part in day.split(events.LastCall))


def _rested_first(day: Story) -> bool:
    return [each.seat for each in day.every(events.Rested)[:1]] == [day.seat]


BADGES = (
    Badge(
        "two_stars",
        "hoppers/buildings/two_star",
        Message("Twinkle twinkle"),
        Message("Make 3 deliveries to Two-Star Restaurants in one game."),
        lambda story: _kinds(story)[Kind.TWO_STAR] >= 3,
    ),
    Badge(
        "three_stars",
        "hoppers/buildings/three_star",
        Message("Top table"),
        Message("Deliver to a Three-Star Restaurant."),
        lambda story: _kinds(story)[Kind.THREE_STAR],
    ),
    Badge(
        "chef",
        "hoppers/shopkeepers/three_star_happy",
        Message("Grand feast"),
        Message("Deliver to a Two-Star and a Three-Star Restaurant on the same day."),
        _in_a_day(lambda day: {Kind.TWO_STAR, Kind.THREE_STAR} <= set(_kinds(day))),
        Prize("hat", "chef_hat", Message("A chef’s hat")),
    ),
    Badge(
        "every_shop",
        "hoppers/buildings/grocer",
        Message("Shopping list"),
        Message("Deliver to all five kinds of shop in one game."),
        lambda story: set(SHOPS) <= set(_kinds(story)),
    ),
    Badge(
        "regular",
        "hoppers/shopkeepers/bakery_happy",
        Message("Old friend"),
        Message("Deliver to the same kind of shop 5 times in one game."),
        lambda story: any(_kinds(story)[kind] >= 5 for kind in SHOPS),
    ),
    Badge(
        "sold_out",
        "hoppers/decor/apple_basket",
        Message("Sold out"),
        Message("Make 6 deliveries in a day, on 2 days of one game."),
        lambda story: sum(_kinds(day).total() >= FULL_BASKET for day in story.split(events.DayStarted)) >= 2,
        Prize("bell", "brass_bell", Message("A brass bell")),
    ),
    Badge(
        "express",
        "ui/icons/rush",
        Message("Speedy wheels"),
        Message("Rush to a door and deliver there, twice in one day."),
        _in_a_day(lambda day: _rushed_deliveries(day) >= 2),
        Prize("bell", "duck_horn", Message("A duck horn")),
    ),
    Badge(
        "steady",
        "hoppers/decor/snail",
        Message("Slow and steady"),
        Message("Win a game without ever rushing."),
        lambda story: story.won and not _rushes(story),
    ),
    Badge(
        "explorer",
        "hoppers/decor/telescope",
        Message("Far and wide"),
        Message("Deliver in 3 different neighborhoods in one day."),
        _in_a_day(lambda day: len(_neighborhoods(day)) >= 3),
    ),
    Badge(
        "local",
        "hoppers/decor/birdhouse",
        Message("Door to door"),
        Message("Make 6 deliveries in one neighborhood in one day."),
        _in_a_day(lambda day: any(count >= 6 for count in _neighborhoods(day).values())),
    ),
    Badge(
        "tip_jar",
        "ui/icons/coin",
        Message("Full tip jar"),
        Message("Get 3 tips in one night."),
        _in_a_day(lambda day: len(_tips(day)) >= 3),
    ),
    Badge(
        "shared_tip",
        "hoppers/buildings/teahouse",
        Message("Tea for two"),
        Message("Tie with a rival in a neighborhood, so that you both get a tip."),
        lambda story: any(tip.coins.count(tip.coins[story.seat]) > 1 for tip in _tips(story)),
    ),
    Badge(
        "last_call",
        "ui/icons/moon",
        Message("By moonlight"),
        Message("Make a delivery when everybody else is resting."),
        _in_a_day(_delivered_at_last_call),
    ),
    Badge(
        "early_bird",
        "ui/icons/sun",
        Message("Home by noon"),
        Message("Make 6 deliveries in a day, and still be the first to rest."),
        _in_a_day(lambda day: _rested_first(day) and _kinds(day).total() >= FULL_BASKET),
    ),
    Badge(
        "double_up",
        "hoppers/shopkeepers/diner_happy",
        Message("Second helping"),
        Message("In a game for two, deliver to the same place a second time."),
        lambda story: any(each.double_up for each in story.mine(events.Delivered)),
    ),
    Badge(
        "compost",
        "ui/icons/compost",
        Message("Nothing wasted"),
        Message("In a game for two, get the Compost Club’s tip."),
        lambda story: any(tip.neighborhood is None for tip in _tips(story)),
    ),
    Badge(
        "ability",
        "ui/icons/sparkle",
        Message("Bag of tricks"),
        Message("Use your courier’s ability 4 times in one game."),
        lambda story: len(story.mine(events.AbilityUsed)) >= 4,
    ),
    Badge(
        "close",
        "hoppers/couriers/pip/ride_1",
        Message("By a whisker"),
        Message("Win by just 1 point, or win a tie."),
        lambda story: story.won and story.leads()[-1] <= 1,
    ),
    Badge(
        "comeback",
        "hoppers/decor/life_ring",
        Message("Never give up"),
        Message("Be 12 points behind, and still win."),
        lambda story: story.won and min(story.leads()) <= -12,
        Prize("hat", "party_hat", Message("A party hat")),
    ),
    Badge(
        "champion",
        "ceremony/trophy",
        Message("Star Courier"),
        Message("Beat the hard computer, or level 8 or more, with no head start."),
        Story.beat_a_strong_bot,
    ),
)
BEST_DAY = Best(
    "day",
    "ui/icons/sun",
    lambda story: max(
        sum(each.points for each in day.mine(events.Delivered)) for day in story.split(events.DayStarted)
    ),
    lambda count: tr_count("{count} Reputation in a day", "{count} Reputation in a day", count),
)
MOST_TIPS = Best(
    "tips",
    "ui/icons/coin",
    lambda story: sum(tip.coins[story.seat] for tip in _tips(story)),
    lambda count: tr_count("{count} coin in tips", "{count} coins in tips", count),
)
HONOURS = Honours(BADGES, (MOST_POINTS, BEST_DAY, MOST_TIPS), {"easy": 2.7, "normal": 7, "hard": 9}, 0.75)
