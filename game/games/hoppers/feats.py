"""What a courier can get an award for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.language import tr, tr_count
from game.match.awards import Feat
from game.rules.hoppers import events
from game.rules.interface import Event


def hoppers_feats(history: Sequence[Event], players: int) -> Iterator[Feat]:
    seats = range(players)
    deliveries = [
        [e for e in history if isinstance(e, events.Delivered) and e.seat == seat] for seat in seats
    ]
    moves = [
        [e for e in history if isinstance(e, events.Moved) and e.seat == seat and not e.by_ability]
        for seat in seats
    ]
    tips = [event.coins for event in history if isinstance(event, events.TipsCounted)]
    composted = Counter(e.seat for e in history if isinstance(e, events.VegetableLost) and e.composted)
    bedtimes = (event for event in history if isinstance(event, events.Rested | events.DayEnded))
    evenings = [[e.seat for e in day if isinstance(e, events.Rested)] for _, day in groupby(bedtimes, type)]
    yield Feat(
        tr("Busy Courier"),
        "hoppers/buildings/grocer",
        [len(own) for own in deliveries],
        lambda n: tr_count("Made {count} delivery.", "Made {count} deliveries.", n),
    )
    yield Feat(
        tr("Chef’s Delight"),
        "hoppers/shopkeepers/three_star_happy",
        [sum(each.kind.stars > 0 for each in own) for own in deliveries],
        lambda n: tr_count("Fed a restaurant {count} time.", "Fed a restaurant {count} times.", n),
    )
    yield Feat(
        tr("Town Favorite"),
        "ui/icons/coin",
        [sum(coins[seat] for coins in tips) for seat in seats],
        lambda n: tr_count("Got {count} coin in tips.", "Got {count} coins in tips.", n),
    )
    yield Feat(
        tr("Golden Basket"),
        "ui/icons/star",
        [max((each.points for each in own), default=0) for own in deliveries],
        lambda n: tr_count("Got {count} point for one delivery.", "Got {count} points for one delivery.", n),
    )
    yield Feat(
        tr("Explorer"),
        "ui/icons/magnifier",
        [len({move.path[-1] for move in own}) for own in moves],
        lambda n: tr_count("Rode to {count} place.", "Rode to {count} different places.", n),
    )
    yield Feat(
        tr("Speedy Wheels"),
        "ui/icons/rush",
        [sum(move.rushed for move in own) for own in moves],
        lambda n: tr_count("Rushed {count} time.", "Rushed {count} times.", n),
    )
    yield Feat(
        tr("Smooth Rider"),
        "ui/icons/bicycle",
        [sum(not move.rushed for move in own) for own in moves],
        lambda n: tr_count("Coasted {count} time.", "Coasted {count} times.", n),
    )
    yield Feat(
        tr("Friend to All"),
        "hoppers/shopkeepers/bakery_happy",
        [len({each.kind for each in own}) for own in deliveries],
        lambda n: tr_count("Delivered to {count} kind of place.", "Delivered to {count} kinds of place.", n),
    )
    yield Feat(
        tr("Worms’ Hero"),
        "ui/icons/compost",
        [composted[seat] for seat in seats],
        lambda n: tr_count("Composted {count} vegetable.", "Composted {count} vegetables.", n),
    )
    yield Feat(
        tr("Night Owl"),
        "ui/icons/moon",
        [sum(order[-1:] == [seat] for order in evenings) for seat in seats],
        lambda n: tr_count("Was last to rest {count} time.", "Was last to rest {count} times.", n),
    )
    yield Feat(
        tr("Sweet Dreamer"),
        "ui/icons/rest",
        [sum(order[:1] == [seat] for order in evenings) for seat in seats],
        lambda n: tr_count("Was first to rest {count} time.", "Was first to rest {count} times.", n),
    )
