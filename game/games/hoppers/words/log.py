"""The log: a line for each event, so that the log alone tells the story of a game."""

from collections.abc import Sequence

from game.games.hoppers.words.abilities import ability_name, ability_used_line
from game.games.hoppers.words.names import compost_club, kind_name
from game.language import Message, tr, tr_count
from game.rules.hoppers import events as told
from game.rules.hoppers.events import Loss
from game.rules.interface import Event

_DROPPED = {
    Loss.RUSH: Message("A vegetable falls from {name}’s basket in the rush."),
    Loss.PASS: Message("{name} passes again and loses the flipped vegetable."),
    Loss.DOUBLE_UP: Message("The Double Up costs {name} another vegetable."),
    Loss.TOSS: Message("{name}’s toss misses, and the vegetable is lost."),
}
_COMPOSTED = {
    Loss.RUSH: Message("A vegetable falls from {name}’s basket into the compost."),
    Loss.PASS: Message("{name} passes again, and the flipped vegetable goes to the compost."),
    Loss.DOUBLE_UP: Message("The Double Up sends another of {name}’s vegetables to the compost."),
    Loss.TOSS: Message("{name}’s toss misses and lands in the compost."),
}


def log_line(event: Event, names: Sequence[str], neighborhoods: Sequence[str]) -> str | None:
    """`names` is by seat and `neighborhoods` by number."""
    match event:
        case told.DayEnded(day):
            return tr("Day {day} is over. Time for tips.", day=day)
        case told.TipsCounted(where, _, tips):
            return _tipped(compost_club() if where is None else neighborhoods[where], names, tips)
        case told.DayStarted(day, first):
            return tr("Day {day} begins. {name} goes first.", day=day, name=names[first])
        case told.GameEnded(winner, True):
            return tr("{name} wins the tie by resting earlier, and is the Star Courier!", name=names[winner])
        case told.GameEnded(winner):
            return tr("{name} is the Star Courier!", name=names[winner])
        case told.VegetableGained(seat, dropped_by):
            return tr(
                "{name} gains the vegetable that {rival} dropped.", name=names[seat], rival=names[dropped_by]
            )
    return _deed(event, names[getattr(event, "seat", 0)])


def _deed(event: Event, name: str) -> str | None:
    match event:
        case told.Started():
            return tr("{name} starts at a Farm.", name=name)
        case told.Moved(kind=kind, by_ability=True):
            return tr("{name} ends up at the {place}.", name=name, place=kind_name(kind))
        case told.Moved(_, path, True, kind):
            return tr(
                "{name} rushes {spaces} spaces to the {place}.",
                name=name,
                spaces=len(path) - 1,
                place=kind_name(kind),
            )
        case told.Moved(kind=kind):
            return tr("{name} rides next door to the {place}.", name=name, place=kind_name(kind))
        case told.VegetableFlipped():
            return tr("{name} passes and flips a vegetable.", name=name)
        case told.Passed():
            return tr("{name} passes with an empty basket.", name=name)
        case told.VegetableLost(_, cause, composted):
            return (_COMPOSTED if composted else _DROPPED)[cause](name=name)
        case told.Delivered(_, _, kind, points, True):
            return tr_count(
                "{name} doubles up at the {place} for {count} point.",
                "{name} doubles up at the {place} for {count} points.",
                points,
                name=name,
                place=kind_name(kind),
            )
        case told.Delivered(_, _, kind, points):
            return tr_count(
                "{name} delivers to the {place} for {count} point.",
                "{name} delivers to the {place} for {count} points.",
                points,
                name=name,
                place=kind_name(kind),
            )
        case told.Rested(leftovers=0):
            return tr("{name} rests.", name=name)
        case told.Rested(leftovers=left):
            return tr_count(
                "{name} rests with {count} vegetable left over.",
                "{name} rests with {count} vegetables left over.",
                left,
                name=name,
            )
        case told.LastCall():
            return tr("Last call! {name} gets one more turn.", name=name)
        case told.AbilityUsed(_, ability):
            return ability_used_line(ability, name)
        case told.DieRolled(_, ability, face):
            return tr(
                "{name} rolls a {face} for {ability}.", name=name, face=face, ability=ability_name(ability)
            )
        case told.CoinsEarned(_, coins):
            return tr_count("{name} earns {count} coin.", "{name} earns {count} coins.", coins, name=name)
        case told.ShopReopened(kind=kind):
            return tr("The {place} reopens for {name}.", name=name, place=kind_name(kind))
    return None


def _tipped(tipper: str, names: Sequence[str], coins: Sequence[int]) -> str:
    match sorted((seat for seat, tip in enumerate(coins) if tip), key=lambda seat: -coins[seat]):
        case [only]:
            return tr(
                "{tipper} tips {name} {coins} coins.", tipper=tipper, name=names[only], coins=coins[only]
            )
        case [first, second]:
            return tr(
                "{tipper} tips {name} {coins} coins and {second} {fewer}.",
                tipper=tipper,
                name=names[first],
                coins=coins[first],
                second=names[second],
                fewer=coins[second],
            )
    return tr("{tipper} tips nobody.", tipper=tipper)
