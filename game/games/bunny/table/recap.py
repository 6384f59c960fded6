"""What has happened to a person since their last turn."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.games.bunny.pieces.cards import card_art
from game.games.bunny.pieces.families import portrait
from game.games.bunny.table.marks import CARROT, DIE, GIANT, MASK, SHIELD, SPROUT
from game.games.bunny.table.note_panel import Line, Note
from game.games.bunny.words.names import card_name
from game.language import listed, tr, tr_count
from game.match.seats import Seat
from game.match.step import Step
from game.rules.bunny import events as told
from game.rules.bunny.cards import AnyCard
from game.rules.interface import Event


def recap(steps: Iterable[Step], seats: Sequence[Seat], seat: int) -> Note | None:
    """`steps` has the latest first. The person's own roll, if they have made it, is told first."""
    events: list[Event] = []
    lines: list[Line] = []
    title, own_harvest = tr("Since your last turn"), 0
    for event in (event for step in steps for event in reversed(step.events)):
        if isinstance(event, told.TurnEnded | told.BuildingPlaced) and event.seat == seat:
            title = title if isinstance(event, told.TurnEnded) else tr("So far")
            break
        if isinstance(event, told.TotalSettled) and event.seat == seat:
            own_harvest = _harvested(events, seat)
            lines.append(_own_roll(event, own_harvest))
        events.append(event)
    if harvested := _harvested(events, seat) - own_harvest:
        paid = tr_count(
            "Others’ rolls paid you {count} carrot.", "Others’ rolls paid you {count} carrots.", harvested
        )
        lines.append((CARROT, paid))
    lines += [*_carrots_and_seeds(events, seats, seat), *_neighbours(events, seats, seat)]
    return Note(title, lines) if lines else None


def _own_roll(roll: told.TotalSettled, harvested: int) -> Line:
    if roll.giant_bunny:
        return GIANT, tr("You just rolled {total}: the Giant Bunny came!", total=roll.total)
    if not harvested:
        return DIE, tr("You just rolled {total}. None of your fields showed it.", total=roll.total)
    return DIE, tr_count(
        "You just rolled {total}, and harvested {count} carrot.",
        "You just rolled {total}, and harvested {count} carrots.",
        harvested,
        total=roll.total,
    )


def _harvested(events: Sequence[Event], me: int) -> int:
    mine = (
        event
        for event in events
        if isinstance(event, told.FieldHarvested | told.BonusPaid) and event.seat == me
    )
    return sum(event.carrots if isinstance(event, told.BonusPaid) else len(event.seeds) for event in mine)


def _carrots_and_seeds(events: Sequence[Event], seats: Sequence[Seat], me: int) -> Iterator[Line]:
    saved: AnyCard | None = None
    eaten = loot = relief = 0
    robbed, uprooted, given, received = (Counter[int]() for _ in range(4))
    for event in events:
        match event:
            case told.FieldEaten(seat, _, seeds) if seat == me:
                eaten += len(seeds)
            case told.FieldSaved(seat, _, card) if seat == me:
                saved = card
            case told.ReliefPaid(seat, carrots) if seat == me:
                relief += carrots
            case told.HarvestShared(seat, partner, carrots) if me in (seat, partner):
                (given if seat == me else received)[partner if seat == me else seat] += carrots
            case told.CarrotsStolen(seat, carrots=carrots) if seat == me:
                loot += carrots
            case told.CarrotsStolen(seat, _, victim, carrots) if victim == me:
                robbed[seat] += carrots
            case told.CarrotTaken(seat, victim) if victim == me:
                robbed[seat] += 1
            case told.SeedsTaken(seat, _, victim, _, seeds) if victim == me:
                uprooted[seat] += len(seeds)
    if eaten:
        yield (
            GIANT,
            tr_count("The Giant Bunny ate {count} seed.", "The Giant Bunny ate {count} seeds.", eaten),
        )
    if saved:
        yield SHIELD, tr("Your {card} saved your seeds.", card=card_name(saved))
    if loot:
        yield MASK, tr_count("You stole {count} carrot.", "You stole {count} carrots.", loot)
    if relief:
        yield CARROT, tr("You had no carrots, so you got {carrots}.", carrots=relief)
    for counts, sentence in (
        (robbed, _robbed),
        (uprooted, _uprooted),
        (received, _received),
        (given, _given),
    ):
        for seat, count in counts.items():
            yield portrait(seats[seat].character), sentence(count, seats[seat].name)


def _robbed(count: int, name: str) -> str:
    return tr_count(
        "{name} took {count} carrot from you.", "{name} took {count} carrots from you.", count, name=name
    )


def _uprooted(count: int, name: str) -> str:
    return tr_count(
        "{name} took {count} of your seeds.", "{name} took {count} of your seeds.", count, name=name
    )


def _received(count: int, name: str) -> str:
    return tr_count(
        "{name} shared {count} carrot with you.", "{name} shared {count} carrots with you.", count, name=name
    )


def _given(count: int, name: str) -> str:
    return tr_count(
        "You shared {count} carrot with {name}.", "You shared {count} carrots with {name}.", count, name=name
    )


def _neighbours(events: Sequence[Event], seats: Sequence[Seat], me: int) -> Iterator[Line]:
    sown = [event for event in events if isinstance(event, told.SeedSown) and event.owner == me != event.seat]
    if sowers := sorted({event.seat for event in sown}):
        names = listed(seats[seat].name for seat in sowers)
        yield (
            SPROUT,
            tr_count(
                "{names} sowed {count} seed on your farm.",
                "{names} sowed {count} seeds on your farm.",
                len(sown),
                names=names,
            ),
        )
    for event in events:
        if isinstance(event, told.BuildingBought | told.ToolBought):
            yield (
                card_art(event.card),
                tr("{name} bought a {card}.", name=seats[event.seat].name, card=card_name(event.card)),
            )
        elif isinstance(event, told.FieldBought):
            yield "bunny/farm/field", tr("{name} opened a field.", name=seats[event.seat].name)
