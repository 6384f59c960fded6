"""Why a step is not allowed, said to the player who tried it."""

from game.language import Message
from game.rules.hoppers.refusals import HoppersRefusal as Why
from game.rules.interface import Refusal

_SENTENCES: dict[Refusal, Message] = {
    Why.GAME_OVER: Message("The game is over."),
    Why.CHOOSE_A_FARM_FIRST: Message("Choose a Farm to start from first."),
    Why.ALREADY_STARTED: Message("Everyone has already chosen a starting Farm."),
    Why.MOVE_FIRST: Message("Ride first: press a space in the town."),
    Why.ALREADY_MOVED: Message("You have already moved. Now Deliver or Pass."),
    Why.UNKNOWN_ACTION: Message("That is not a step in Harvest Hoppers."),
    Why.NOT_A_SPACE: Message("Bicycles can’t go there."),
    Why.ALREADY_THERE: Message("You are already there. A move must end on another space."),
    Why.TOO_FAR_TO_COAST: Message("That is too far to Coast. A Coast moves one space."),
    Why.TOO_FAR_TO_RUSH: Message("That is too far, even for a Rush."),
    Why.TOO_NEAR_TO_RUSH: Message("No Rush of two or more steps ends there. Coast instead."),
    Why.BASKET_EMPTY_MUST_REST: Message("Your basket is empty, so you must Rest."),
    Why.LAST_OUT_MUST_REST: Message(
        "Everyone else is resting and you have had your last turn, so you must Rest."
    ),
    Why.NOT_A_FARM: Message("That is not a Farm. Choose a lit space."),
    Why.FARM_TAKEN: Message("Another courier is on that Farm."),
    Why.REST_NEEDS_A_FARM: Message("Choose a free Farm to Rest on."),
    Why.NO_FARM_ON_LAST_DAY: Message("On the last day you Rest at the ceremony, not on a Farm."),
    Why.FARMS_TAKE_NO_DELIVERIES: Message("Farms take no deliveries."),
    Why.NOTHING_TO_DELIVER: Message("You would have no vegetable left to deliver."),
    Why.ALREADY_SERVED: Message("This place has already had its delivery today."),
    Why.DELIVERED_HERE_BEFORE: Message("You have delivered here before."),
    Why.NEEDS_MORE_DELIVERIES: Message(
        "This restaurant waits for more deliveries in its neighborhood today."
    ),
    Why.DOUBLE_UP_NEEDS_TWO: Message("You have delivered here before, and a Double Up takes two vegetables."),
    Why.NO_THIRD_DELIVERY: Message("You have delivered here twice, and there is no third time."),
    Why.DIE_IS_ROLLING: Message("Wait for the die."),
    Why.NO_DIE_TO_ROLL: Message("There is no die to roll now."),
    Why.NO_SUCH_FACE: Message("The die shows 1 to 6."),
    Why.NO_POWER: Message("You have no ability that needs choosing."),
    Why.POWER_SPENT: Message("Your ability is used up for today."),
    Why.POWER_ONCE_A_TURN: Message("You have already used your ability this turn."),
    Why.POWER_NEEDS_A_TARGET: Message("Choose a space for your ability."),
    Why.POWER_TAKES_NO_TARGET: Message("Your ability is not aimed at a space."),
    Why.OUT_OF_REACH: Message("That is out of your ability’s reach."),
    Why.NO_RIVAL_THERE: Message("No rival is riding there."),
    Why.NO_RIVAL_NEAR: Message("No rival is riding near enough."),
    Why.NOT_SERVED_YET: Message("Only a place that a rival has served today can be reopened."),
}


def refusal_sentence(refusal: Refusal) -> str:
    return _SENTENCES[refusal]()
