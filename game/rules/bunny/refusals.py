"""Why an action of Bunny Farm may be refused."""

from enum import auto

from game.rules.interface import Refusal


class BunnyRefusal(Refusal):
    GAME_OVER = auto()
    WAIT_FOR_THE_DECK = auto()
    WAIT_FOR_THE_DICE = auto()
    PLACE_FIRST = auto()
    SOW_FIRST = auto()
    MOVE_BUNNY_FIRST = auto()
    ROLL_FIRST = auto()
    KEEP_DICE_FIRST = auto()
    CHOOSE_PARTNER_FIRST = auto()
    STEAL_FIRST = auto()
    TAKE_FIRST = auto()
    PURCHASE_NOW = auto()

    NO_SUCH_SEAT = auto()
    NO_SUCH_FIELD = auto()
    NO_SUCH_FACE = auto()
    NO_SUCH_TOTAL = auto()
    NOT_IN_DECK = auto()
    NOT_IN_HAND = auto()
    FIELD_NOT_ACTIVE = auto()
    FIELD_FULL = auto()
    TOTAL_NOT_ROLLED = auto()
    OWN_PARTNER = auto()
    OWN_FARM = auto()
    NO_CARROTS_TO_TAKE = auto()
    TAKE_ONE_OR_TWO = auto()
    MORE_THAN_THE_REFILL = auto()
    TOO_FEW_SEEDS = auto()

    TOO_FEW_CARROTS = auto()
    SOLD_OUT = auto()
    NOT_A_BUILDING = auto()
    NOT_A_TOOL = auto()
    TOOL_ALREADY_OWNED = auto()
    NO_FIELD_LEFT = auto()
    ONLY_ANOTHER_BUILDING = auto()
    ONLY_ANOTHER_FIELD = auto()
    ONLY_CHOCOLATE = auto()
    ONLY_FOR_MARKETS = auto()
    NOTHING_TO_PAY = auto()
