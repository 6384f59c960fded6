"""The badges and personal bests of Bunny Farm."""

from collections import Counter
from collections.abc import Callable

from game.album.honours import Badge, Best, Honours, Prize, Story
from game.language import Message, tr_count
from game.rules.bunny import events
from game.rules.bunny.cards import FIELDS, STARTING_FIELDS, Card


def _in_a_turn(test: Callable[[Story], object]) -> Callable[[Story], bool]:
    return lambda story: any(map(test, story.split(events.TurnStarted)))


def _harvest(turn: Story) -> int:
    bonus = sum(each.carrots for each in turn.mine(events.BonusPaid))
    return bonus + sum(len(each.seeds) for each in turn.mine(events.FieldHarvested))


def _purchases(story: Story) -> list[events.BuildingBought | events.ToolBought | events.FieldBought]:
    return [
        *story.mine(events.BuildingBought),
        *story.mine(events.ToolBought),
        *story.mine(events.FieldBought),
    ]


def _most_on_a_field(story: Story) -> int:
    standing: Counter[int] = Counter()
    most = 0
    for event in story.events:
        match event:
            case events.BuildingPlaced(story.seat) | events.BuildingBought(story.seat):
                standing[event.field] += 1
                most = max(most, standing[event.field])
            case events.BuildingsDemolished(story.seat, field, cards):
                standing[field] -= len(cards)
    return most


def _fed_the_giant(turn: Story) -> bool:
    sown = {(each.owner, each.field) for each in turn.mine(events.SeedSown) if each.owner != turn.seat}
    return any((each.seat, each.field) in sown for each in turn.every(events.FieldEaten))


def _rounds_to_win(story: Story) -> int:
    return story.every(events.TurnStarted)[-1].round if story.won else 0


BADGES = (
    Badge(
        "bumper",
        "bunny/farm/carrots",
        Message("Carrot hill"),
        Message("Harvest 16 carrots with one roll."),
        _in_a_turn(lambda turn: _harvest(turn) >= 16),
        Prize("hat", "carrot_hat", Message("A carrot hat")),
    ),
    Badge(
        "three_fields",
        "bunny/cards/tractor",
        Message("All at once"),
        Message("Harvest 3 of your fields with one roll."),
        _in_a_turn(lambda turn: len(turn.mine(events.FieldHarvested)) >= 3),
    ),
    Badge(
        "tall_pile",
        "bunny/cards/big_warehouse",
        Message("Sky high"),
        Message("Harvest a field with 10 seeds on it."),
        lambda story: any(len(each.seeds) >= 10 for each in story.mine(events.FieldHarvested)),
    ),
    Badge(
        "rivals_roll",
        "dice/face_3",
        Message("Thank you!"),
        Message("Harvest 10 carrots when it is somebody else’s turn."),
        _in_a_turn(lambda turn: not turn.mine(events.TurnStarted) and _harvest(turn) >= 10),
    ),
    Badge(
        "partner",
        "bunny/farm/paw",
        Message("Helping paw"),
        Message("Get 3 carrots at once for being somebody’s partner."),
        lambda story: any(
            each.partner == story.seat and each.carrots >= 3 for each in story.every(events.HarvestShared)
        ),
    ),
    Badge(
        "bait",
        "bunny/giant/eat_1",
        Message("Dinner is served"),
        Message("Sow on a rival’s field, and have the Giant Bunny eat it that same turn."),
        _in_a_turn(_fed_the_giant),
    ),
    Badge(
        "eaten",
        "bunny/giant/portrait",
        Message("Big appetite"),
        Message("Lose 5 seeds to the Giant Bunny at once, and still win."),
        lambda story: (
            story.won
            and _in_a_turn(lambda turn: sum(len(each.seeds) for each in turn.mine(events.FieldEaten)) >= 5)(
                story
            )
        ),
    ),
    Badge(
        "church",
        "bunny/farm/shield",
        Message("Safe and sound"),
        Message("Keep the Giant Bunny off a field with a Church."),
        lambda story: story.mine(events.FieldSaved),
    ),
    Badge(
        "market",
        "bunny/cards/market",
        Message("Market day"),
        Message("Take 3 carrots with your Markets in one turn."),
        _in_a_turn(lambda turn: sum(each.carrots for each in turn.mine(events.CarrotsStolen)) >= 3),
    ),
    Badge(
        "greenhouse",
        "bunny/cards/greenhouse",
        Message("Under glass"),
        Message("Get 3 new seeds from your Greenhouses in one turn."),
        _in_a_turn(lambda turn: len(turn.mine(events.FieldRefilled)) >= 3),
        Prize("hat", "flower_hat", Message("A flowerpot hat")),
    ),
    Badge(
        "scarecrow",
        "bunny/cards/scarecrow",
        Message("Straw friend"),
        Message("Get 2 carrots at once from your Scarecrow."),
        lambda story: any(each.carrots >= 2 for each in story.mine(events.ScarecrowPaid)),
    ),
    Badge(
        "five_fields",
        "bunny/crops/sprout",
        Message("Room to grow"),
        Message("Have all 5 fields on your farm."),
        lambda story: len(story.mine(events.FieldBought)) >= FIELDS - STARTING_FIELDS,
    ),
    Badge(
        "tools",
        "bunny/cards/trolley",
        Message("Tool shed"),
        Message("Buy 3 tools in one game."),
        lambda story: len(story.mine(events.ToolBought)) >= 3,
    ),
    Badge(
        "village",
        "bunny/cards/church",
        Message("Little village"),
        Message("Buy 5 different buildings in one game."),
        lambda story: len({each.card for each in story.mine(events.BuildingBought)}) >= 5,
    ),
    Badge(
        "tower",
        "bunny/cards/big_farmhouse",
        Message("Master builder"),
        Message("Have 4 buildings on one field."),
        lambda story: _most_on_a_field(story) >= 4,
    ),
    Badge(
        "factory",
        "bunny/cards/canning_factory",
        Message("In the can"),
        Message("Build a Canning Factory."),
        lambda story: any(each.card is Card.CANNING_FACTORY for each in story.mine(events.BuildingBought)),
    ),
    Badge(
        "rebuild",
        "bunny/cards/farmhouse",
        Message("A new plan"),
        Message("Knock a building down to build another kind in its place."),
        lambda story: story.mine(events.BuildingsDemolished),
    ),
    Badge(
        "spree",
        "bunny/farm/sack",
        Message("Big spender"),
        Message("Spend 16 carrots in one turn."),
        _in_a_turn(lambda turn: sum(each.price for each in _purchases(turn)) >= 16),
    ),
    Badge(
        "comeback",
        "bunny/farm/finish",
        Message("Never give up"),
        Message("Be 5 points behind, and still win."),
        lambda story: story.won and min(story.leads()) <= -5,
    ),
    Badge(
        "champion",
        "ceremony/trophy",
        Message("Top farmer"),
        Message("Beat the hard computer, or level 8 or more, with no head start."),
        Story.beat_a_strong_bot,
        Prize("hat", "wizard_hat", Message("A wizard’s hat")),
    ),
)
QUICKEST_WIN = Best(
    "rounds",
    "bunny/farm/finish",
    _rounds_to_win,
    lambda count: tr_count("Won in {count} round", "Won in {count} rounds", count),
    min,
)
BEST_HARVEST = Best(
    "harvest",
    "bunny/farm/carrot",
    lambda story: max(map(_harvest, story.split(events.TurnStarted))),
    lambda count: tr_count("{count} carrot in one roll", "{count} carrots in one roll", count),
)
HONOURS = Honours(BADGES, (QUICKEST_WIN, BEST_HARVEST), {"easy": 2.8, "normal": 9.3, "hard": 9.6}, 0.65)
