"""The few words that say why a card or a carrot moves."""

from game.games.bunny.words.names import CARD_NAMES
from game.rules.bunny.cards import Card

GIANT_COMES = "The Giant Bunny!"
NOTHING_TO_EAT = "Nothing to eat!"
SAVED = "Saved by the Church!"
NO_ROOM = "No field has room"
REFILL = "Greenhouse refill"
GIVEN_UP = "Back to the deck"
RESHUFFLED = "Reshuffled"
SHORTAGE = "Seed shortage!"
SHORTAGE_DETAIL = "The deck and discards are empty, so each farm gives up its tallest pile."
CHOCOLATE_PAYMENT = "Pays 1 for Chocolate"


def your_turn(name: str) -> str:
    return f"Your turn, {name}!"


def harvested(number: int) -> str:
    return f"Harvest +{number}"


def paid_by(card: Card, number: int) -> str:
    return f"{CARD_NAMES[card]()} +{number}"


def shared(number: int) -> str:
    return f"Partner’s half +{number}"


def stolen(number: int) -> str:
    return f"Market steals {number}"


def taken(number: int) -> str:
    return "Biscuit takes 1 seed" if number == 1 else f"Biscuit takes {number} seeds"


def relief(number: int) -> str:
    return f"Empty pockets +{number}"


def nobody_grows(total: int) -> str:
    return f"No pile shows {total}"


def giant_on(number: int) -> str:
    return f"Giant Bunny on {number}"


def score_change(points: int) -> str:
    signed = f"{points:+}".replace("-", "−")
    return f"{signed} point" if abs(points) == 1 else f"{signed} points"


def harvesting(total: int) -> str:
    return f"Every pile with {total} on top pays a carrot for each seed."


def giant_remark(total: int) -> str:
    return f"The Giant Bunny eats every pile with {total} on top."


def eaten(number: int) -> str:
    return "Eats 1 seed" if number == 1 else f"Eats {number} seeds"


def reaches(name: str, points: int) -> str:
    return f"{name}: {points} points!"
