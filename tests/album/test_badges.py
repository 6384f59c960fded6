"""Each badge is earned in a real game, and is given for what its sentence says and no less."""

import pytest
from msgspec.structs import replace

from game.album.entry import stories_of
from game.album.honours import Story, honours_of, prizes
from game.assets.pack import Pack
from game.match.games import GAMES
from game.match.seats import Seat
from game.rules.bunny import events as farm
from game.rules.bunny.cards import TOOLS, Card
from game.rules.hoppers import events as town
from game.rules.hoppers.setup import SHOPS, Kind, Space
from tests.album.games import named, played

REAL_GAMES = {
    "hoppers": [
        (4, 8, "easy", "strategic"),
        (2, 3, "easy", "chaos"),
        (4, 5, "easy", "chaos"),
        (3, 7, "normal", "strategic"),
    ],
    "bunny": [(2, 6, "random"), (3, 1, "normal")],
}
TOWN = tuple(Space((number, 0), Kind.CAFE, number) for number in range(3))
DAY, TURN, RIVALS_TURN = town.DayStarted(2, 0, (6, 6)), farm.TurnStarted(0, 2), farm.TurnStarted(1, 2)
LOST, STRONG = {"won": False}, {"seats": [Seat("Ann", "a"), Seat("Bot", "b", "level8")]}


def gave(kind=Kind.CAFE, where=0, double=False):
    return town.Delivered(0, (where, 0), kind, 1, double)


def rode(rushed=True, by_ability=False):
    return town.Moved(0, ((2, 0), (1, 0), (0, 0)), rushed, Kind.CAFE, by_ability)


def tip(coins=(3, 0), where=0):
    return town.TipsCounted(where, (1, 1), coins)


def rested(seat):
    return town.Rested(seat, None, 0)


def reaped(seeds):
    return farm.FieldHarvested(0, 0, (1,) * seeds)


def built(card=Card.MARKET, field=0, price=1):
    return farm.BuildingBought(0, card, field, price, 1)


def eaten(seat, field=0, seeds=1):
    return farm.FieldEaten(seat, field, (4,) * seeds)


def scored(*scores, **more):
    return {"scores": scores, **more}


TWO, THREE, SIX = gave(Kind.TWO_STAR), gave(Kind.THREE_STAR), [gave()] * 6
STEAL, REFILL = farm.CarrotsStolen(0, 0, 1, 1), farm.FieldRefilled(0, 0, 1)
SOWN, RAZED = farm.SeedSown(0, 4, 1, 0), farm.BuildingsDemolished(0, 0, (Card.MARKET,), 1)
CHAMPION = (
    STRONG,
    {**STRONG, **LOST},
    {**STRONG, "head_start": (1, 0)},
    {"seats": [Seat("Ann", "a"), Seat("Bot", "b", "level7")]},
)
# For seat 0: what just earns the badge, and then what just misses it. A list is the events of a won game.
CASES = {
    "hoppers": {
        "two_stars": ([TWO, TWO, DAY, TWO], [TWO, TWO, THREE]),
        "three_stars": ([THREE], [TWO]),
        "chef": ([TWO, THREE], [TWO, DAY, THREE], [TWO, TWO]),
        "every_shop": ([*map(gave, SHOPS)], [*map(gave, SHOPS[1:]), TWO]),
        "regular": (SIX[:5], [*SIX[:4], gave(Kind.DINER)], [TWO] * 5),
        "sold_out": ([*SIX, DAY, *SIX], [*SIX, gave(), DAY, *SIX[:5]]),
        "express": (
            [rode(), gave()] * 2,
            [rode(), gave(), DAY, rode(), gave()],
            [rode(), gave(), rode(), rode(False), gave()],
            [rode(), gave(), rode(), gave(where=1)],
            [rode(by_ability=True), gave()] * 2,
        ),
        "steady": ([rode(False), rode(by_ability=True)], [rode()], LOST),
        "explorer": ([gave(where=n) for n in range(3)], [*SIX, gave(where=1), DAY, gave(where=2)]),
        "local": (SIX, [*SIX[:5], gave(where=1), DAY, gave()]),
        "tip_jar": ([tip()] * 3, [tip(), tip(), tip((0, 3)), DAY, tip()]),
        "shared_tip": ([tip((3, 0, 3))], [tip((5, 3, 0))], [tip((0, 0, 5))]),
        "last_call": ([town.LastCall(0), gave()], [gave(), town.LastCall(0), DAY, gave()]),
        "early_bird": ([*SIX, rested(0), rested(1)], [*SIX, rested(1), rested(0)], [*SIX[:5], rested(0)]),
        "double_up": ([gave(double=True)], [gave(), gave()]),
        "compost": ([tip(where=None)], [tip()], [tip((0, 3), None)]),
        "ability": ([town.AbilityUsed(0, "bell")] * 4, [town.AbilityUsed(0, "bell")] * 3),
        "close": (scored([9, 8]), scored([9, 7]), scored([8, 9], **LOST)),
        "comeback": (scored([0, 12], [20, 12]), scored([1, 12], [20, 12]), scored([0, 12], **LOST)),
        "champion": CHAMPION,
    },
    "bunny": {
        "bumper": ([reaped(14), farm.BonusPaid(0, 0, Card.FARMHOUSE, 2)], [reaped(15), TURN, reaped(15)]),
        "three_fields": ([reaped(1)] * 3, [reaped(9), reaped(9), TURN, reaped(9)]),
        "tall_pile": ([reaped(10)], [reaped(9), reaped(9)]),
        "rivals_roll": ([RIVALS_TURN, reaped(10)], [RIVALS_TURN, reaped(9)], [TURN, reaped(10)]),
        "partner": ([farm.HarvestShared(1, 0, 3)], [farm.HarvestShared(1, 0, 2)] * 2),
        "bait": (
            [SOWN, eaten(1)],
            [SOWN, eaten(1, field=1)],
            [SOWN, RIVALS_TURN, eaten(1)],
            [farm.SeedSown(0, 4, 0, 0), eaten(0)],
        ),
        "eaten": (
            [eaten(0, seeds=4), eaten(0, 1)],
            [eaten(0, seeds=4), TURN, eaten(0)],
            {"events": [eaten(0, seeds=5)], **LOST},
        ),
        "church": ([farm.FieldSaved(0, 0)], [built(Card.CHURCH)]),
        "market": ([STEAL] * 3, [STEAL, STEAL, farm.CarrotTaken(0, 1), TURN, STEAL]),
        "greenhouse": ([REFILL] * 3, [REFILL, REFILL, TURN, REFILL]),
        "scarecrow": ([farm.ScarecrowPaid(0, 2)], [farm.ScarecrowPaid(0, 1)] * 2),
        "five_fields": ([farm.FieldBought(0, 3, 1, 3, 1)] * 2, [farm.FieldBought(0, 3, 1, 3, 1)]),
        "tools": (
            [farm.ToolBought(0, card, 1, 1) for card in TOOLS[:3]],
            [built(), *(farm.ToolBought(0, card, 1, 1) for card in TOOLS[:2])],
        ),
        "village": ([*map(built, [*Card][:5])], [*map(built, [*Card][:4])] * 2),
        "tower": (
            [farm.BuildingPlaced(0, Card.MARKET, 0, 1), *[built()] * 3],
            [*[built()] * 3, built(field=1)],
            [*[built()] * 3, RAZED, built()],
        ),
        "factory": ([built(Card.CANNING_FACTORY)], [built()]),
        "rebuild": ([RAZED, built()], [built(), built()]),
        "spree": ([built(price=8)] * 2, [built(price=15), TURN, built()]),
        "comeback": (scored([0, 5], [16, 5]), scored([1, 5], [16, 5]), scored([0, 5], **LOST)),
        "champion": CHAMPION,
    },
}
BADGES = [
    pytest.param(game, badge, id=f"{game} {badge.id}") for game in CASES for badge in honours_of(game).badges
]


def story(game, case):
    changes = dict(case) if isinstance(case, dict) else {"events": case}
    setup = replace(played(game, *REAL_GAMES[game][1]).setup, head_start=changes.pop("head_start", ()))
    setup = replace(setup, town=TOWN) if game == "hoppers" else setup
    return Story(0, [], setup, [], [[0, 0], [9, 0]], True)._replace(**changes)


@pytest.mark.parametrize(("game", "badge"), BADGES)
def test_a_badge_is_given_for_its_deed_but_not_for_a_near_miss_nor_to_a_rival(game, badge):
    hit, *misses = (story(game, case) for case in CASES[game][badge.id])
    assert badge.earned(hit)
    assert [bool(badge.earned(miss)) for miss in misses] == [False] * len(misses)
    assert not badge.earned(hit._replace(seat=1, won=False))


@pytest.mark.parametrize("game", CASES)
def test_every_badge_is_earned_in_a_game_played_by_the_rules(game):
    matches = [played(game, *table) for table in REAL_GAMES[game]]
    records = [named(match, *[None] * (len(match.seats) - 1), "[hard]") for match in matches]
    stories = [story for record in records for story in stories_of(record)]
    assert [badge.id for badge in honours_of(game).badges if not any(map(badge.earned, stories))] == []


def test_every_picture_and_bell_is_in_the_default_pack():
    things = [*prizes().values()]
    for game in GAMES:
        things += [*honours_of(game).badges, *honours_of(game).bests]
    assert [each.picture for each in things if not Pack().pictures(each.picture)] == []
    bells = [each.id for each in prizes().values() if each.kind == "bell"]
    assert bells
    assert all(Pack().find(f"sounds/effects/{bell}", [".ogg"]) for bell in bells)
