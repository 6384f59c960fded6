"""The log: a line for each event, so that the log alone tells the story of a game."""

from collections.abc import Sequence

from game.games.hoppers.words.abilities import ability_name, ability_used_line
from game.games.hoppers.words.names import COMPOST_CLUB, KIND_NAMES
from game.rules.hoppers import events as told
from game.rules.hoppers.events import Loss
from game.rules.interface import Event

_DROPPED = {
    Loss.RUSH: "A vegetable falls from {name}’s basket in the rush.",
    Loss.PASS: "{name} passes again and loses the flipped vegetable.",
    Loss.DOUBLE_UP: "The Double Up costs {name} another vegetable.",
    Loss.TOSS: "{name}’s toss misses, and the vegetable is lost.",
}
_COMPOSTED = {
    Loss.RUSH: "A vegetable falls from {name}’s basket into the compost.",
    Loss.PASS: "{name} passes again, and the flipped vegetable goes to the compost.",
    Loss.DOUBLE_UP: "The Double Up sends another of {name}’s vegetables to the compost.",
    Loss.TOSS: "{name}’s toss misses and lands in the compost.",
}


def log_line(event: Event, names: Sequence[str], neighborhoods: Sequence[str]) -> str | None:
    """`names` is by seat and `neighborhoods` by number."""
    match event:
        case told.Started(seat):
            return f"{names[seat]} starts at a Farm."
        case told.Moved(seat):
            return _moved(event, names[seat])
        case told.VegetableFlipped(seat):
            return f"{names[seat]} passes and flips a vegetable."
        case told.Passed(seat):
            return f"{names[seat]} passes with an empty basket."
        case told.VegetableLost(seat, cause, composted):
            return (_COMPOSTED if composted else _DROPPED)[cause].format(name=names[seat])
        case told.Delivered(seat, _, kind, points, True):
            return f"{names[seat]} doubles up at the {KIND_NAMES[kind]}: {points:+} Reputation."
        case told.Delivered(seat, _, kind, points):
            return f"{names[seat]} delivers to the {KIND_NAMES[kind]}: {points:+} Reputation."
        case told.Rested(seat, _, leftovers):
            return _rested(names[seat], leftovers)
        case told.LastCall(seat):
            return f"Last call! {names[seat]} gets one more turn."
        case told.DayEnded(day):
            return f"Day {day} is over. Time for tips."
        case told.TipsCounted(where, _, tips):
            return _tipped(COMPOST_CLUB if where is None else neighborhoods[where], names, tips)
        case told.DayStarted(day, first):
            return f"Day {day} begins. {names[first]} goes first."
        case told.GameEnded(winner, True):
            return f"{names[winner]} wins the tie by resting earlier, and is the Star Courier!"
        case told.GameEnded(winner):
            return f"{names[winner]} is the Star Courier!"
        case told.AbilityUsed(seat, ability):
            return ability_used_line(ability, names[seat])
        case told.DieRolled(seat, ability, face):
            return f"{names[seat]} rolls a {face} for {ability_name(ability)}."
        case told.CoinsEarned(seat, 1):
            return f"{names[seat]} earns 1 coin."
        case told.CoinsEarned(seat, coins):
            return f"{names[seat]} earns {coins} coins."
        case told.VegetableGained(seat, dropped_by):
            return f"{names[seat]} gains the vegetable that {names[dropped_by]} dropped."
        case told.ShopReopened(seat, _, kind):
            return f"The {KIND_NAMES[kind]} reopens for {names[seat]}."
    return None


def _moved(event: told.Moved, name: str) -> str:
    place = KIND_NAMES[event.kind]
    if event.by_ability:
        return f"{name} ends up at the {place}."
    if event.rushed:
        return f"{name} rushes {len(event.path) - 1} spaces to the {place}."
    return f"{name} coasts to the {place}."


def _rested(name: str, leftovers: int) -> str:
    if leftovers == 0:
        return f"{name} rests."
    if leftovers == 1:
        return f"{name} rests with 1 vegetable left over."
    return f"{name} rests with {leftovers} vegetables left over."


def _tipped(tipper: str, names: Sequence[str], coins: Sequence[int]) -> str:
    match sorted((seat for seat, tip in enumerate(coins) if tip), key=lambda seat: -coins[seat]):
        case [only]:
            return f"{tipper} tips {names[only]} {coins[only]} coins."
        case [first, second]:
            return f"{tipper} tips {names[first]} {coins[first]} coins and {names[second]} {coins[second]}."
    return f"{tipper} tips nobody."
