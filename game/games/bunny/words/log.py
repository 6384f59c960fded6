"""The log: it alone tells the story of a game, and it never names a seed in a hand or face down."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from game.games.bunny.words.names import CARD_NAMES, SEED_NAMES
from game.rules.bunny import events as told
from game.rules.bunny.cards import GIANT_BUNNY, Card
from game.rules.interface import Event

_SEATS = ("seat", "owner", "partner", "victim")
_FIELDS = ("field", "victim_field")


def log_line(event: Event, names: Sequence[str]) -> str | None:
    """`names` is by seat. None for an event that another line covers, or that is secret."""
    sentence = _preparing(event) or _harvesting(event) or _buying(event)
    return sentence.format_map(_blanks(event, names)) if sentence else None


def _blanks(event: Event, names: Sequence[str]) -> dict[str, Any]:
    """The event's values as a player knows them: names for seats and cards, and fields counted from 1."""
    blanks = asdict(event)
    blanks |= {key: names[blanks[key]] for key in _SEATS if blanks.get(key) is not None}
    blanks |= {key: blanks[key] + 1 for key in _FIELDS if key in blanks}
    if "card" in blanks:
        blanks["card"] = CARD_NAMES[blanks["card"]]
    if "cards" in blanks:
        blanks["cards"] = ", ".join(CARD_NAMES[card] for card in blanks["cards"])
    if blanks.get("seed"):
        blanks["seed"] = f"{SEED_NAMES[blanks['seed']]} {blanks['seed']}"
    if "seeds" in blanks:
        blanks["seeds"] = len(blanks["seeds"])
    return blanks


def _preparing(event: Event) -> str | None:
    match event:
        case told.FieldDealt(seed=int()):
            return "{seat}’s field {field} starts with {seed}."
        case told.BuildingPlaced():
            return "{seat} puts a free {card} on field {field}."
        case told.TurnStarted():
            return "Round {round}: {seat}’s turn."
        case told.SeedSown() if event.owner == event.seat:
            return "{seat} sows {seed} on field {field}."
        case told.SeedSown():
            return "{seat} sows {seed} on {owner}’s field {field}."
        case told.LeftoversDiscarded(seeds=[_]):
            return "No field has room, so {seat} discards the last seed."
        case told.LeftoversDiscarded():
            return "No field has room, so {seat} discards the last {seeds} seeds."
        case told.TurnEnded():
            return "{seat}’s next hand is {hand_size} seeds."
        case told.SeedShortage():
            return "Seed shortage! Every farm gives up its tallest field to make a new deck."
        case told.FieldCleared(seeds=[_]):
            return "{seat} gives up the seed on field {field}."
        case told.FieldCleared():
            return "{seat} gives up the {seeds} seeds on field {field}."
        case told.DeckReshuffled():
            return "The discards are shuffled into a new deck of {size}."
    return None


def _harvesting(event: Event) -> str | None:
    match event:
        case told.BunnyMoved() if event.number == GIANT_BUNNY:
            return "{seat} leaves the Giant Bunny on {number}."
        case told.BunnyMoved():
            return "{seat} moves the Giant Bunny to {number} for this turn."
        case told.HarvestChosen(together=True):
            return "{seat} harvests together: everyone rolls a die."
        case told.HarvestChosen(dice=2):
            return "{seat} harvests alone."
        case told.HarvestChosen():
            return "{seat} harvests alone, with the Tractor’s three dice."
        case told.DieRolled():
            return "{seat} rolls {face}."
        case told.TotalSettled(partner=None, giant_bunny=True):
            return "The dice make {total}. Here comes the Giant Bunny!"
        case told.TotalSettled(partner=None):
            return "The dice make {total}."
        case told.TotalSettled(giant_bunny=True):
            return "{seat} takes {partner}’s die to make {total}. Here comes the Giant Bunny!"
        case told.TotalSettled():
            return "{seat} takes {partner}’s die to make {total}."
        case told.FieldHarvested(seeds=[_]):
            return "{seat} harvests 1 carrot from field {field}."
        case told.FieldHarvested():
            return "{seat} harvests {seeds} carrots from field {field}."
        case told.BonusPaid(card=Card.FERTILIZER):
            return "The Fertilizer gives {seat} 1 more carrot."
        case told.BonusPaid():
            return "The Farmhouse gives {seat} {carrots} more carrots."
        case told.HarvestShared(carrots=1):
            return "{seat} shares 1 carrot with {partner}."
        case told.HarvestShared():
            return "{seat} shares {carrots} carrots with {partner}."
        case told.FieldEaten(seeds=[_]):
            return "The Giant Bunny eats the seed on {seat}’s field {field}."
        case told.FieldEaten():
            return "The Giant Bunny eats the {seeds} seeds on {seat}’s field {field}."
        case told.FieldSaved():
            return "The Church keeps the Giant Bunny off {seat}’s field {field}."
        case told.CarrotsStolen(carrots=1):
            return "{seat}’s Market steals 1 carrot from {victim}."
        case told.CarrotsStolen():
            return "{seat}’s Market steals {carrots} carrots from {victim}."
        case told.SeedsTaken(seeds=[_]):
            return "{seat} takes a seed from {victim}’s field {victim_field} to refill field {field}."
        case told.SeedsTaken():
            return "{seat} takes {seeds} seeds from {victim}’s field {victim_field} to refill field {field}."
        case told.FieldRefilled():
            return "{seat}’s Greenhouse refills field {field} with {seed}."
        case told.ReliefPaid():
            return "With no harvest and no carrots, {seat} takes {carrots} from the bank."
    return None


def _buying(event: Event) -> str | None:
    match event:
        case told.BuildingsDemolished(points=1):
            return "{seat} rebuilds field {field}, losing 1 point: {cards}."
        case told.BuildingsDemolished():
            return "{seat} rebuilds field {field}, losing {points} points: {cards}."
        case told.CarrotTaken():
            return "{seat} makes {victim} pay 1 carrot of the price."
        case told.BuildingBought(price=1):
            return "{seat} builds a {card} on field {field} for 1 carrot: score +{points}."
        case told.BuildingBought():
            return "{seat} builds a {card} on field {field} for {price} carrots: score +{points}."
        case told.ToolBought(price=1):
            return "{seat} buys the {card} for 1 carrot: score +{points}."
        case told.ToolBought():
            return "{seat} buys the {card} for {price} carrots: score +{points}."
        case told.ScarecrowPaid(carrots=1):
            return "The Scarecrow gives {seat} 1 carrot."
        case told.ScarecrowPaid():
            return "The Scarecrow gives {seat} {carrots} carrots."
        case told.FieldBought():
            return "{seat} opens field {field} for {price} carrots and finds {seed}: score +{points}."
        case told.GameWon():
            return "{seat} wins with {score} points!"
    return None
