"""What things are called."""

from game.rules.hoppers.setup import Kind

KIND_NAMES: dict[str, str] = {
    Kind.BAKERY: "Bakery",
    Kind.CAFE: "Café",
    Kind.DINER: "Diner",
    Kind.GROCER: "Grocer",
    Kind.TEAHOUSE: "Teahouse",
    Kind.TWO_STAR: "Two-Star Restaurant",
    Kind.THREE_STAR: "Three-Star Restaurant",
    Kind.FARM: "Farm",
}

COURIER_NAMES = {
    "pip": "Pip",
    "poppy": "Poppy",
    "barley": "Barley",
    "fig": "Fig",
    "clover": "Clover",
    "misty": "Misty",
}

VEGETABLE_NAMES = {
    "pip": "Carrots",
    "poppy": "Tomatoes",
    "barley": "Corn",
    "fig": "Eggplants",
    "clover": "Peas",
    "misty": "Turnips",
}
"""By courier."""

COMPOST_CLUB = "Compost Club"

MODE_NAMES = {"base": "Base game", "tadpole": "Tadpole", "strategic": "Strategic", "chaos": "Chaos"}

MODE_TEXTS = {
    "base": "No abilities: every courier plays alike.",
    "tadpole": "Each courier has a small goal that shows where to ride first.",
    "strategic": "Each courier bends one rule, with no luck involved.",
    "chaos": "Dice, swaps and meddling with your rivals.",
}
