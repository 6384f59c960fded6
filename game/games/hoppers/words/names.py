"""What things are called."""

from game.language import Message, tr
from game.rules.hoppers.setup import Kind

_KINDS: dict[str, Message] = {
    Kind.BAKERY: Message("Bakery"),
    Kind.CAFE: Message("Café"),
    Kind.DINER: Message("Diner"),
    Kind.GROCER: Message("Grocer"),
    Kind.TEAHOUSE: Message("Teahouse"),
    Kind.TWO_STAR: Message("Two-Star Restaurant"),
    Kind.THREE_STAR: Message("Three-Star Restaurant"),
    Kind.FARM: Message("Farm"),
}
_COURIERS = {
    "pip": Message("Pip"),
    "poppy": Message("Poppy"),
    "barley": Message("Barley"),
    "fig": Message("Fig"),
    "clover": Message("Clover"),
    "misty": Message("Misty"),
}
_MODES = {
    "base": (Message("Base game"), Message("No abilities: every courier plays alike.")),
    "tadpole": (Message("Tadpole"), Message("Each courier has a small goal that shows where to ride first.")),
    "strategic": (Message("Strategic"), Message("Each courier bends one rule, with no luck involved.")),
    "chaos": (Message("Chaos"), Message("Dice, swaps and meddling with your rivals.")),
}


def kind_name(kind: str) -> str:
    return _KINDS[kind]()


def courier_name(courier: str) -> str:
    return _COURIERS[courier]() if courier in _COURIERS else courier


def mode_name(mode: str) -> str:
    return _MODES[mode][0]()


def mode_text(mode: str) -> str:
    return _MODES[mode][1]()


def compost_club() -> str:
    return tr("Compost Club")
