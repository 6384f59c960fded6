"""Why a step is not allowed, said to the player who tried it."""

from game.language import Message
from game.rules.bunny.refusals import BunnyRefusal as Why
from game.rules.interface import Refusal

_SENTENCES: dict[Refusal, Message] = {
    Why.GAME_OVER: Message("The game is over."),
    Why.WAIT_FOR_THE_DECK: Message("A seed must be drawn first."),
    Why.WAIT_FOR_THE_DICE: Message("The dice are still rolling."),
    Why.PLACE_FIRST: Message("Choose a field for your free building first."),
    Why.SOW_FIRST: Message("Sow your seeds first."),
    Why.MOVE_BUNNY_FIRST: Message("Choose the Giant Bunny’s number first."),
    Why.ROLL_FIRST: Message("Choose how to harvest first: alone or together."),
    Why.KEEP_DICE_FIRST: Message("Choose two of the three dice first."),
    Why.CHOOSE_PARTNER_FIRST: Message("Choose a partner’s die first."),
    Why.STEAL_FIRST: Message("First pick a rival for the Market to steal from."),
    Why.TAKE_FIRST: Message("Biscuit must first choose whether to take a rival’s seeds."),
    Why.PURCHASE_NOW: Message("The harvest is over. Buy something, or end your turn."),
    Why.NO_SUCH_SEAT: Message("Nobody sits there."),
    Why.NO_SUCH_FIELD: Message("A farm has only five fields."),
    Why.NO_SUCH_FACE: Message("A die shows 0 to 4."),
    Why.NO_SUCH_TOTAL: Message("The Giant Bunny’s number must be 0 to 8."),
    Why.NOT_IN_DECK: Message("The deck holds no such seed."),
    Why.NOT_IN_HAND: Message("That seed is not in your hand."),
    Why.FIELD_NOT_ACTIVE: Message("That field is not open yet."),
    Why.FIELD_FULL: Message("That field has taken all the seeds it can this turn."),
    Why.TOTAL_NOT_ROLLED: Message("No two of the dice make that total."),
    Why.OWN_PARTNER: Message("Your partner must be another player."),
    Why.OWN_FARM: Message("You can’t take from your own farm."),
    Why.NO_CARROTS_TO_TAKE: Message("That player has no carrots."),
    Why.TAKE_ONE_OR_TWO: Message("Biscuit takes one or two seeds."),
    Why.MORE_THAN_THE_REFILL: Message("This field’s Greenhouse brings only one seed."),
    Why.TOO_FEW_SEEDS: Message("That field has too few seeds."),
    Why.TOO_FEW_CARROTS: Message("You don’t have enough carrots."),
    Why.SOLD_OUT: Message("That card is sold out."),
    Why.NOT_A_BUILDING: Message("A tool doesn’t go on a field."),
    Why.NOT_A_TOOL: Message("A building needs a field to stand on."),
    Why.TOOL_ALREADY_OWNED: Message("You already own that tool."),
    Why.NO_FIELD_LEFT: Message("All five of your fields are already open."),
    Why.ONLY_ANOTHER_BUILDING: Message(
        "After a building, you may buy only one more building, at double its price."
    ),
    Why.ONLY_ANOTHER_FIELD: Message("After a field, you may buy only one more field, at double its price."),
    Why.ONLY_CHOCOLATE: Message("Only the Chocolate family can make a rival pay."),
    Why.ONLY_FOR_MARKETS: Message("A rival pays only toward a Market or a Supermarket."),
    Why.NOTHING_TO_PAY: Message("That card is free, so a rival has nothing to pay."),
}


def refusal_sentence(refusal: Refusal) -> str:
    return _SENTENCES[refusal]()
