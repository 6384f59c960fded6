"""What the cards, families and seeds are called, and what they do."""

from game.rules.bunny.cards import Card, Family

CARD_NAMES = {
    Card.WAREHOUSE: "Warehouse",
    Card.BIG_WAREHOUSE: "Big Warehouse",
    Card.GREENHOUSE: "Greenhouse",
    Card.BIG_GREENHOUSE: "Big Greenhouse",
    Card.MARKET: "Market",
    Card.SUPERMARKET: "Supermarket",
    Card.FARMHOUSE: "Farmhouse",
    Card.BIG_FARMHOUSE: "Big Farmhouse",
    Card.CANNING_FACTORY: "Canning Factory",
    Card.CHURCH: "Church",
    Card.TRACTOR: "Tractor",
    Card.FERTILIZER: "Fertilizer",
    Card.SEED_BAG: "Seed Bag",
    Card.TROLLEY: "Trolley",
    Card.SCARECROW: "Scarecrow",
}

CARD_TEXTS = {
    Card.WAREHOUSE: "You may sow 1 more seed on this field each turn.",
    Card.BIG_WAREHOUSE: "You may sow 2 more seeds on this field each turn.",
    Card.GREENHOUSE: "After its harvest, this field gets 1 seed from the deck.",
    Card.BIG_GREENHOUSE: "After its harvest, this field gets 2 seeds from the deck.",
    Card.MARKET: "When this field is harvested, steal 1 carrot from a rival.",
    Card.SUPERMARKET: "When this field is harvested, steal 2 carrots from a rival.",
    Card.FARMHOUSE: "This field’s harvest pays 2 more carrots.",
    Card.BIG_FARMHOUSE: "This field’s harvest pays 4 more carrots.",
    Card.CANNING_FACTORY: "Works like the strongest other building on its field.",
    Card.CHURCH: "The Giant Bunny leaves this field’s seeds alone.",
    Card.TRACTOR: "When you harvest alone, roll 3 dice and keep 2.",
    Card.FERTILIZER: "Each of your fields with a Greenhouse pays 1 more carrot.",
    Card.SEED_BAG: "Draw 1 more seed for every hand.",
    Card.TROLLEY: "Each of your fields with a Market steals 1 more carrot.",
    Card.SCARECROW: "When you buy it, take 1 carrot for each of your Farmhouses, big or small.",
}

FAMILY_NAMES = {
    Family.ICECREAM: "Icecream",
    Family.CHOCOLATE: "Chocolate",
    Family.BISCUIT: "Biscuit",
    Family.MACARON: "Macaron",
}

FAMILY_TEXTS = {
    Family.ICECREAM: "Starts with a Farmhouse, and picks the Giant Bunny’s number on its own turns.",
    Family.CHOCOLATE: "Starts with a Market, and may make a rival pay 1 carrot toward any Market card.",
    Family.BISCUIT: "Starts with a Greenhouse, and once a roll may refill with up to 2 of a rival’s seeds.",
    Family.MACARON: "Starts with a Warehouse, and sows 6 seeds a turn instead of 5.",
}

SEED_NAMES = {
    1: "Pumpkin",
    2: "Radish",
    3: "Lettuce",
    4: "Clover",
    5: "Strawberry",
    6: "Corn",
    7: "Blueberry",
    8: "Sunflower",
}
