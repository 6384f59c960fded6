"""What the cards, families and seeds are called, and what they do."""

from game.language import Message, tr
from game.rules.bunny.cards import Card, Family

CARD_NAMES = {
    Card.WAREHOUSE: Message("Warehouse"),
    Card.BIG_WAREHOUSE: Message("Big Warehouse"),
    Card.GREENHOUSE: Message("Greenhouse"),
    Card.BIG_GREENHOUSE: Message("Big Greenhouse"),
    Card.MARKET: Message("Market"),
    Card.SUPERMARKET: Message("Supermarket"),
    Card.FARMHOUSE: Message("Farmhouse"),
    Card.BIG_FARMHOUSE: Message("Big Farmhouse"),
    Card.CANNING_FACTORY: Message("Canning Factory"),
    Card.CHURCH: Message("Church"),
    Card.TRACTOR: Message("Tractor"),
    Card.FERTILIZER: Message("Fertilizer"),
    Card.SEED_BAG: Message("Seed Bag"),
    Card.TROLLEY: Message("Trolley"),
    Card.SCARECROW: Message("Scarecrow"),
}

CARD_TEXTS = {
    Card.WAREHOUSE: Message("You may sow 1 more seed on this field each turn."),
    Card.BIG_WAREHOUSE: Message("You may sow 2 more seeds on this field each turn."),
    Card.GREENHOUSE: Message("After its harvest, this field gets 1 seed from the deck."),
    Card.BIG_GREENHOUSE: Message("After its harvest, this field gets 2 seeds from the deck."),
    Card.MARKET: Message("When this field is harvested, steal 1 carrot from a rival."),
    Card.SUPERMARKET: Message("When this field is harvested, steal 2 carrots from a rival."),
    Card.FARMHOUSE: Message("This field’s harvest pays 2 more carrots."),
    Card.BIG_FARMHOUSE: Message("This field’s harvest pays 4 more carrots."),
    Card.CANNING_FACTORY: Message(
        "Build it beside another building, of any kind: it does that one’s job again."
    ),
    Card.CHURCH: Message("The Giant Bunny leaves this field’s seeds alone."),
    Card.TRACTOR: Message("When you harvest alone, roll 3 dice and keep 2."),
    Card.FERTILIZER: Message("Each of your fields with a Greenhouse pays 1 more carrot."),
    Card.SEED_BAG: Message("Draw 1 more seed for every hand."),
    Card.TROLLEY: Message("Each of your fields with a Market steals 1 more carrot."),
    Card.SCARECROW: Message("When you buy it, take 1 carrot for each of your Farmhouses, big or small."),
}

CARD_GISTS = {
    Card.WAREHOUSE: Message("Field takes +1 seed"),
    Card.BIG_WAREHOUSE: Message("Field takes +2 seeds"),
    Card.GREENHOUSE: Message("Regrows 1 seed"),
    Card.BIG_GREENHOUSE: Message("Regrows 2 seeds"),
    Card.MARKET: Message("Harvest steals 1"),
    Card.SUPERMARKET: Message("Harvest steals 2"),
    Card.FARMHOUSE: Message("Field pays 2 more"),
    Card.BIG_FARMHOUSE: Message("Field pays 4 more"),
    Card.CANNING_FACTORY: Message("Doubles a building"),
    Card.CHURCH: Message("Stops the Bunny"),
    Card.TRACTOR: Message("Roll 3 dice, keep 2"),
    Card.FERTILIZER: Message("Greenhouses pay +1"),
    Card.SEED_BAG: Message("Draw 1 more seed"),
    Card.TROLLEY: Message("Markets steal +1"),
    Card.SCARECROW: Message("Carrots now: {carrots}"),
}
"""The same in a few words, for the shop's shelves."""

FAMILY_NAMES = {
    Family.ICECREAM: Message("Icecream"),
    Family.CHOCOLATE: Message("Chocolate"),
    Family.BISCUIT: Message("Biscuit"),
    Family.MACARON: Message("Macaron"),
}

FAMILY_TEXTS = {
    Family.ICECREAM: Message("Starts with a Farmhouse, and picks the Giant Bunny’s number on its own turns."),
    Family.CHOCOLATE: Message(
        "Starts with a Market, and may make a rival pay 1 carrot toward any Market card."
    ),
    Family.BISCUIT: Message(
        "Starts with a Greenhouse, and once a roll may refill with up to 2 of a rival’s seeds."
    ),
    Family.MACARON: Message("Starts with a Warehouse, and sows 6 seeds a turn instead of 5."),
}

SEED_NAMES = {
    1: Message("Pumpkin"),
    2: Message("Radish"),
    3: Message("Lettuce"),
    4: Message("Clover"),
    5: Message("Strawberry"),
    6: Message("Corn"),
    7: Message("Blueberry"),
    8: Message("Sunflower"),
}


def seed_name(seed: int) -> str:
    return tr("{plant} {number}", plant=SEED_NAMES[seed](), number=seed)
