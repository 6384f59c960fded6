"""What a family can get an award for."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.language import tr, tr_count
from game.match.awards import Feat
from game.rules.bunny import events
from game.rules.interface import Event

E = TypeVar("E", bound=Event)


def bunny_feats(history: Sequence[Event], players: int) -> Iterator[Feat]:
    def total(kind: type[E], worth: Callable[[E, int], int]) -> list[int]:
        found = [event for event in history if isinstance(event, kind)]
        return [sum(worth(event, seat) for event in found) for seat in range(players)]

    piles = [event for event in history if isinstance(event, events.FieldHarvested)]
    yield Feat(
        tr("Happy Harvester"),
        "bunny/farm/carrots",
        total(events.FieldHarvested, lambda event, seat: event.seat == seat),
        lambda n: tr_count("Harvested {count} field.", "Harvested {count} fields.", n),
    )
    yield Feat(
        tr("Bumper Crop"),
        "bunny/farm/carrot",
        [max((len(pile.seeds) for pile in piles if pile.seat == seat), default=0) for seat in range(players)],
        lambda n: tr_count(
            "Picked {count} plant from one field.", "Picked {count} plants from one field.", n
        ),
    )
    yield Feat(
        tr("Busy Builder"),
        "bunny/cards/farmhouse",
        total(events.BuildingBought, lambda event, seat: event.seat == seat),
        lambda n: tr_count("Bought {count} building.", "Bought {count} buildings.", n),
    )
    yield Feat(
        tr("Kind Heart"),
        "bunny/farm/paw",
        total(events.HarvestShared, lambda event, seat: event.carrots * (event.seat == seat)),
        lambda n: tr_count("Shared {count} carrot.", "Shared {count} carrots.", n),
    )
    yield Feat(
        tr("Giant’s Friend"),
        "bunny/giant/portrait",
        total(events.FieldEaten, lambda event, seat: len(event.seeds) * (event.seat == seat)),
        lambda n: tr_count("Fed the Giant Bunny {count} plant.", "Fed the Giant Bunny {count} plants.", n),
    )
    yield Feat(
        tr("Handy Paws"),
        "bunny/cards/tractor",
        total(events.ToolBought, lambda event, seat: event.seat == seat),
        lambda n: tr_count("Bought {count} tool.", "Bought {count} tools.", n),
    )
    yield Feat(
        tr("Big Dreamer"),
        "bunny/farm/field",
        total(events.FieldBought, lambda event, seat: event.seat == seat),
        lambda n: tr_count("Opened {count} new field.", "Opened {count} new fields.", n),
    )
    yield Feat(
        tr("Green Paws"),
        "bunny/crops/sprout",
        total(events.SeedSown, lambda event, seat: event.seat == seat == event.owner),
        lambda n: tr_count("Sowed {count} seed at home.", "Sowed {count} seeds at home.", n),
    )
    yield Feat(
        tr("Seed Sharer"),
        "bunny/cards/seed_bag",
        total(events.SeedSown, lambda event, seat: event.seat == seat != event.owner),
        lambda n: tr_count("Sowed {count} seed for others.", "Sowed {count} seeds for others.", n),
    )
