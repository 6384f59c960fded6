"""Why a step is not allowed, said to the player who tried it."""

from game.rules.bunny.refusals import BunnyRefusal as Why
from game.rules.interface import Refusal

_SENTENCES: dict[Refusal, str] = {
    Why.GAME_OVER: "The game is over.",
    Why.WAIT_FOR_THE_DECK: "A seed must be drawn first.",
    Why.WAIT_FOR_THE_DICE: "The dice are still rolling.",
    Why.PLACE_FIRST: "Choose a field for your free building first.",
    Why.SOW_FIRST: "Sow your seeds first.",
    Why.MOVE_BUNNY_FIRST: "Choose the Giant Bunny’s number first.",
    Why.ROLL_FIRST: "Choose how to harvest first: alone or together.",
    Why.KEEP_DICE_FIRST: "Choose two of the three dice first.",
    Why.CHOOSE_PARTNER_FIRST: "Choose a partner’s die first.",
    Why.STEAL_FIRST: "First pick a rival for the Market to steal from.",
    Why.TAKE_FIRST: "Biscuit must first choose whether to take a rival’s seeds.",
    Why.PURCHASE_NOW: "The harvest is over. Buy something, or end your turn.",
    Why.NO_SUCH_SEAT: "Nobody sits there.",
    Why.NO_SUCH_FIELD: "A farm has only five fields.",
    Why.NO_SUCH_FACE: "A die shows 0 to 4.",
    Why.NO_SUCH_TOTAL: "The Giant Bunny’s number must be 0 to 8.",
    Why.NOT_IN_DECK: "The deck holds no such seed.",
    Why.NOT_IN_HAND: "That seed is not in your hand.",
    Why.FIELD_NOT_ACTIVE: "That field is not open yet.",
    Why.FIELD_FULL: "That field has taken all the seeds it can this turn.",
    Why.TOTAL_NOT_ROLLED: "No two of the dice make that total.",
    Why.OWN_PARTNER: "Your partner must be another player.",
    Why.OWN_FARM: "You can’t take from your own farm.",
    Why.NO_CARROTS_TO_TAKE: "That player has no carrots.",
    Why.TAKE_ONE_OR_TWO: "Biscuit takes one or two seeds.",
    Why.MORE_THAN_THE_REFILL: "This field’s Greenhouse brings only one seed.",
    Why.TOO_FEW_SEEDS: "That field has too few seeds.",
    Why.TOO_FEW_CARROTS: "You don’t have enough carrots.",
    Why.SOLD_OUT: "That card is sold out.",
    Why.NOT_A_BUILDING: "A tool doesn’t go on a field.",
    Why.NOT_A_TOOL: "A building needs a field to stand on.",
    Why.TOOL_ALREADY_OWNED: "You already own that tool.",
    Why.NO_FIELD_LEFT: "All five of your fields are already open.",
    Why.ONLY_ANOTHER_BUILDING: "After a building, you may buy only one more building, at double its price.",
    Why.ONLY_ANOTHER_FIELD: "After a field, you may buy only one more field, at double its price.",
    Why.ONLY_CHOCOLATE: "Only the Chocolate family can make a rival pay.",
    Why.ONLY_FOR_MARKETS: "A rival pays only toward a Market or a Supermarket.",
    Why.NOTHING_TO_PAY: "That card is free, so a rival has nothing to pay.",
}


def refusal_sentence(refusal: Refusal) -> str:
    return _SENTENCES[refusal]
