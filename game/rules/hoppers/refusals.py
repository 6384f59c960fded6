"""Why a step is not allowed."""

from enum import auto

from game.rules.interface import Refusal


class HoppersRefusal(Refusal):
    GAME_OVER = auto()
    CHOOSE_A_FARM_FIRST = auto()
    ALREADY_STARTED = auto()
    MOVE_FIRST = auto()
    ALREADY_MOVED = auto()
    UNKNOWN_ACTION = auto()

    NOT_A_SPACE = auto()
    ALREADY_THERE = auto()
    TOO_FAR_TO_COAST = auto()
    TOO_FAR_TO_RUSH = auto()
    TOO_NEAR_TO_RUSH = auto()
    BASKET_EMPTY_MUST_REST = auto()
    LAST_OUT_MUST_REST = auto()

    NOT_A_FARM = auto()
    FARM_TAKEN = auto()
    REST_NEEDS_A_FARM = auto()
    NO_FARM_ON_LAST_DAY = auto()

    FARMS_TAKE_NO_DELIVERIES = auto()
    NOTHING_TO_DELIVER = auto()
    ALREADY_SERVED = auto()
    DELIVERED_HERE_BEFORE = auto()
    NEEDS_MORE_DELIVERIES = auto()
    DOUBLE_UP_NEEDS_TWO = auto()
    NO_THIRD_DELIVERY = auto()

    DIE_IS_ROLLING = auto()
    NO_DIE_TO_ROLL = auto()
    NO_SUCH_FACE = auto()
    NO_POWER = auto()
    POWER_SPENT = auto()
    POWER_ONCE_A_TURN = auto()
    POWER_NEEDS_A_TARGET = auto()
    POWER_TAKES_NO_TARGET = auto()
    OUT_OF_REACH = auto()
    NO_RIVAL_THERE = auto()
    NO_RIVAL_NEAR = auto()
    NOT_SERVED_YET = auto()
