"""Why a step is not allowed, said to the player who tried it."""

from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.interface import Refusal

_SENTENCES: dict[Refusal, str] = {
    Why.GAME_OVER: "The game is over.",
    Why.CHOOSE_A_FARM_FIRST: "Choose a Farm to start from first.",
    Why.ALREADY_STARTED: "Everyone has already chosen a starting Farm.",
    Why.MOVE_FIRST: "Move first: Coast or Rush.",
    Why.ALREADY_MOVED: "You have already moved. Now Deliver or Pass.",
    Why.UNKNOWN_ACTION: "That is not a step in Harvest Hoppers.",
    Why.NOT_A_SPACE: "Bicycles can’t go there.",
    Why.ALREADY_THERE: "You are already there. A move must end on another space.",
    Why.TOO_FAR_TO_COAST: "That is too far to Coast. A Coast moves one space.",
    Why.TOO_FAR_TO_RUSH: "That is too far, even for a Rush.",
    Why.TOO_NEAR_TO_RUSH: "No Rush of two or more steps ends there. Coast instead.",
    Why.BASKET_EMPTY_MUST_REST: "Your basket is empty, so you must Rest.",
    Why.LAST_OUT_MUST_REST: "Everyone else is resting and you have had your last turn, so you must Rest.",
    Why.NOT_A_FARM: "That is not a Farm.",
    Why.FARM_TAKEN: "Another courier is on that Farm.",
    Why.REST_NEEDS_A_FARM: "Choose a free Farm to Rest on.",
    Why.NO_FARM_ON_LAST_DAY: "On the last day you Rest at the ceremony, not on a Farm.",
    Why.FARMS_TAKE_NO_DELIVERIES: "Farms take no deliveries.",
    Why.NOTHING_TO_DELIVER: "You would have no vegetable left to deliver.",
    Why.ALREADY_SERVED: "This place has already had its delivery today.",
    Why.DELIVERED_HERE_BEFORE: "You have delivered here before.",
    Why.NEEDS_MORE_DELIVERIES: "This restaurant waits for more deliveries in its neighborhood today.",
    Why.DOUBLE_UP_NEEDS_TWO: "You have delivered here before, and a Double Up takes two vegetables.",
    Why.NO_THIRD_DELIVERY: "You have delivered here twice, and there is no third time.",
    Why.DIE_IS_ROLLING: "Wait for the die.",
    Why.NO_DIE_TO_ROLL: "There is no die to roll now.",
    Why.NO_SUCH_FACE: "The die shows 1 to 6.",
    Why.NO_POWER: "You have no ability that needs choosing.",
    Why.POWER_SPENT: "Your ability is used up for today.",
    Why.POWER_ONCE_A_TURN: "You have already used your ability this turn.",
    Why.POWER_NEEDS_A_TARGET: "Choose a space for your ability.",
    Why.POWER_TAKES_NO_TARGET: "Your ability is not aimed at a space.",
    Why.OUT_OF_REACH: "That is out of your ability’s reach.",
    Why.NO_RIVAL_THERE: "No rival is riding there.",
    Why.NO_RIVAL_NEAR: "No rival is riding near enough.",
    Why.NOT_SERVED_YET: "Only a place that a rival has served today can be reopened.",
}


def refusal_sentence(refusal: Refusal) -> str:
    return _SENTENCES[refusal]
