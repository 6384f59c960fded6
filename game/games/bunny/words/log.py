"""The log: it alone tells the story of a game, and it never names a seed in a hand or face down."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from game.games.bunny.words.names import card_name, seed_name
from game.language import listed, tr, tr_count
from game.rules.bunny import events as told
from game.rules.bunny.cards import GIANT_BUNNY
from game.rules.interface import Event

_SEATS = ("seat", "owner", "partner", "victim")
_FIELDS = ("field", "victim_field")


def log_line(event: Event, names: Sequence[str]) -> str | None:
    """`names` is by seat. None for an event that another line covers, or that is secret."""
    blanks = _blanks(event, names)
    for part in (_preparing, _rolling, _harvesting, _buying):
        if line := part(event, blanks):
            return line
    return None


def _blanks(event: Event, names: Sequence[str]) -> dict[str, Any]:
    """The event's values as a player knows them: names for seats and cards, and fields counted from 1."""
    blanks = asdict(event)
    blanks |= {key: names[blanks[key]] for key in _SEATS if blanks.get(key) is not None}
    blanks |= {key: blanks[key] + 1 for key in _FIELDS if key in blanks}
    if "card" in blanks:
        blanks["card"] = card_name(blanks["card"])
    if "cards" in blanks:
        blanks["cards"] = listed(card_name(card) for card in blanks["cards"])
    if blanks.get("seed"):
        blanks["seed"] = seed_name(blanks["seed"])
    return blanks


def _preparing(event: Event, blanks: dict[str, Any]) -> str | None:
    match event:
        case told.FieldDealt(seed=int()):
            return tr("{seat}’s field {field} starts with {seed}.", **blanks)
        case told.BuildingPlaced():
            return tr("{seat} puts a free {card} on field {field}.", **blanks)
        case told.TurnStarted():
            return tr("Round {round}: {seat}’s turn.", **blanks)
        case told.SeedSown() if event.owner == event.seat:
            return tr("{seat} sows {seed} on field {field}.", **blanks)
        case told.SeedSown():
            return tr("{seat} sows {seed} on {owner}’s field {field}.", **blanks)
        case told.LeftoversDiscarded(seeds=seeds):
            return tr_count(
                "No field has room, so {seat} discards the last seed.",
                "No field has room, so {seat} discards the last {count} seeds.",
                len(seeds),
                **blanks,
            )
        case told.TurnEnded(hand_size=size):
            return tr_count(
                "{seat} draws {count} new seed.", "{seat} draws {count} new seeds.", size, **blanks
            )
        case told.SeedShortage():
            return tr("Seed shortage! Every farm gives up its tallest field to make a new deck.")
        case told.FieldCleared(seeds=seeds):
            return tr_count(
                "{seat} gives up the seed on field {field}.",
                "{seat} gives up the {count} seeds on field {field}.",
                len(seeds),
                **blanks,
            )
        case told.DeckReshuffled():
            return tr("The discards are shuffled into a new deck of {size}.", **blanks)
    return None


def _rolling(event: Event, blanks: dict[str, Any]) -> str | None:
    match event:
        case told.BunnyMoved() if event.number == GIANT_BUNNY:
            return tr("{seat} leaves the Giant Bunny on {number}.", **blanks)
        case told.BunnyMoved():
            return tr("{seat} moves the Giant Bunny to {number} for this turn.", **blanks)
        case told.HarvestChosen(together=True):
            return tr("{seat} harvests together: everyone rolls a die.", **blanks)
        case told.HarvestChosen(dice=2):
            return tr("{seat} harvests alone.", **blanks)
        case told.HarvestChosen():
            return tr("{seat} harvests alone, with the Tractor’s three dice.", **blanks)
        case told.DieRolled():
            return tr("{seat} rolls {face}.", **blanks)
        case told.TotalSettled(partner=None, giant_bunny=True):
            return tr("The dice make {total}. Here comes the Giant Bunny!", **blanks)
        case told.TotalSettled(partner=None):
            return tr("The dice make {total}.", **blanks)
        case told.TotalSettled(giant_bunny=True):
            return tr("{seat} takes {partner}’s die to make {total}. Here comes the Giant Bunny!", **blanks)
        case told.TotalSettled():
            return tr("{seat} takes {partner}’s die to make {total}.", **blanks)
    return None


def _harvesting(event: Event, blanks: dict[str, Any]) -> str | None:
    match event:
        case told.FieldHarvested(seeds=seeds):
            return tr_count(
                "{seat} harvests {count} carrot from field {field}.",
                "{seat} harvests {count} carrots from field {field}.",
                len(seeds),
                **blanks,
            )
        case told.BonusPaid(carrots=carrots):
            return tr_count(
                "The {card} gives {seat} {count} more carrot.",
                "The {card} gives {seat} {count} more carrots.",
                carrots,
                **blanks,
            )
        case told.HarvestShared(carrots=carrots):
            return tr_count(
                "{seat} shares {count} carrot with {partner}.",
                "{seat} shares {count} carrots with {partner}.",
                carrots,
                **blanks,
            )
        case told.FieldEaten(seeds=seeds):
            return tr_count(
                "The Giant Bunny eats the seed on {seat}’s field {field}.",
                "The Giant Bunny eats the {count} seeds on {seat}’s field {field}.",
                len(seeds),
                **blanks,
            )
        case told.FieldSaved():
            return tr("The {card} keeps the Giant Bunny off {seat}’s field {field}.", **blanks)
        case told.CarrotsStolen(carrots=carrots):
            return tr_count(
                "{seat}’s {card} steals {count} carrot from {victim}.",
                "{seat}’s {card} steals {count} carrots from {victim}.",
                carrots,
                **blanks,
            )
        case told.SeedsTaken(seeds=seeds):
            return tr_count(
                "{seat} takes a seed from {victim}’s field {victim_field} to refill field {field}.",
                "{seat} takes {count} seeds from {victim}’s field {victim_field} to refill field {field}.",
                len(seeds),
                **blanks,
            )
        case told.FieldRefilled():
            return tr("{seat}’s {card} refills field {field} with {seed}.", **blanks)
        case told.ReliefPaid():
            return tr("With no harvest and no carrots, {seat} takes {carrots} from the bank.", **blanks)
    return None


def _buying(event: Event, blanks: dict[str, Any]) -> str | None:
    match event:
        case told.BuildingsDemolished(points=points):
            return tr_count(
                "{seat} rebuilds field {field}, losing {count} point: {cards}.",
                "{seat} rebuilds field {field}, losing {count} points: {cards}.",
                points,
                **blanks,
            )
        case told.CarrotTaken():
            return tr("{seat} makes {victim} pay 1 carrot of the price.", **blanks)
        case told.BuildingBought(price=price):
            return tr_count(
                "{seat} builds a {card} on field {field} for {count} carrot: score +{points}.",
                "{seat} builds a {card} on field {field} for {count} carrots: score +{points}.",
                price,
                **blanks,
            )
        case told.ToolBought(price=price):
            return tr_count(
                "{seat} buys the {card} for {count} carrot: score +{points}.",
                "{seat} buys the {card} for {count} carrots: score +{points}.",
                price,
                **blanks,
            )
        case told.ScarecrowPaid(carrots=carrots):
            return tr_count(
                "The {card} gives {seat} {count} carrot.",
                "The {card} gives {seat} {count} carrots.",
                carrots,
                **blanks,
            )
        case told.FieldBought():
            return tr(
                "{seat} opens field {field} for {price} carrots and finds {seed}: score +{points}.", **blanks
            )
        case told.GameWon():
            return tr("{seat} wins with {score} points!", **blanks)
    return None
