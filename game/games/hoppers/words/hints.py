"""The one-line reason that goes with a hint."""

from game.bots.hoppers.motives import HoppersMotive
from game.bots.interface import Hint, Motive
from game.language import Message

_SENTENCES: dict[Motive, Message] = {
    HoppersMotive.GOOD_START: Message("This Farm has good shops within easy reach."),
    HoppersMotive.REPUTATION: Message("This delivery adds {amount} to your score."),
    HoppersMotive.WORTH_A_RUSH: Message(
        "A delivery there adds {amount} to your score, which is worth a dropped vegetable."
    ),
    HoppersMotive.TIPS: Message("As things stand, this delivery raises your tips tonight by {amount}."),
    HoppersMotive.ABILITY_COINS: Message("Your ability adds {amount} to your coins for this."),
    HoppersMotive.DOUBLE_UP: Message("A Double Up adds {amount} to your score and feeds the compost."),
    HoppersMotive.BETTER_PLACED: Message("This sets up better deliveries for your next turns."),
    HoppersMotive.COMPOST: Message("As things stand, the compost raises your tips tonight by {amount}."),
    HoppersMotive.USE_ABILITY: Message("This is a good moment for your ability."),
    HoppersMotive.CANNOT_DELIVER: Message("You cannot deliver here."),
    HoppersMotive.SAVE_IT: Message("Your vegetables will do more good elsewhere."),
    HoppersMotive.GOOD_MORNING: Message("This Farm gives you the best start tomorrow."),
    HoppersMotive.NOTHING_LEFT: Message("Your riding is done. On to the ceremony!"),
    HoppersMotive.REST_EARLY: Message("Riding on would gain you less than ending your day now."),
}


def hint_sentence(hint: Hint) -> str:
    return _SENTENCES[hint.motive](amount=hint.amount)
