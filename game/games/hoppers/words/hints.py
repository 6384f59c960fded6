"""The one-line reason that goes with a hint."""

from game.bots.hoppers.motives import HoppersMotive
from game.bots.interface import Hint, Motive

_SENTENCES: dict[Motive, str] = {
    HoppersMotive.GOOD_START: "This Farm has good shops within easy reach.",
    HoppersMotive.REPUTATION: "This delivery is worth {amount} Reputation.",
    HoppersMotive.WORTH_A_RUSH: "A delivery for {amount} Reputation there is worth a dropped vegetable.",
    HoppersMotive.TIPS: "As things stand, this delivery raises your tips tonight by {amount}.",
    HoppersMotive.ABILITY_COINS: "Your ability adds {amount} to your coins for this.",
    HoppersMotive.DOUBLE_UP: "A Double Up gains {amount} Reputation and feeds the compost.",
    HoppersMotive.BETTER_PLACED: "This sets up better deliveries for your next turns.",
    HoppersMotive.COMPOST: "As things stand, the compost raises your tips tonight by {amount}.",
    HoppersMotive.USE_ABILITY: "This is a good moment for your ability.",
    HoppersMotive.CANNOT_DELIVER: "You cannot deliver here.",
    HoppersMotive.SAVE_IT: "Your vegetables will do more good elsewhere.",
    HoppersMotive.GOOD_MORNING: "This Farm gives you the best start tomorrow.",
    HoppersMotive.NOTHING_LEFT: "Your riding is done. On to the ceremony!",
    HoppersMotive.REST_EARLY: "Riding on would gain you less than ending your day now.",
}


def hint_sentence(hint: Hint) -> str:
    return _SENTENCES[hint.motive].format(amount=hint.amount)
